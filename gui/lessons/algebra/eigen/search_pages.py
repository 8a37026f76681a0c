"""The first pages of the eigenvector lesson: turning a vector until it keeps its line."""

import numpy as np

from algorithms.angles import angle_of, heading
from gui import kit
from gui.lessons.algebra.eigen import figures
from gui.lessons.algebra.eigen.solving_pages import TITLES
from gui.lessons.algebra.eigen.state import State
from gui.lessons.algebra.shared.charts import chart_handle
from gui.lessons.algebra.shared.matrices import ANGLE, degrees, given_matrix
from gui.lessons.algebra.shared.plane import IDENTITY
from gui.page.arithmetic import number, stated
from gui.text import _

DEFINITION = r"A v = \lambda v"
ON_THE_LINE = 2e-5  # against the size of A; a snapped handle is off by a thousandth of a degree


def circle(lesson: State) -> kit.Page:
    return kit.Page(
        _("Which directions keep their line?"),
        _("Here is a unit vector in every direction. Watch where A takes each of them."),
        [_all_directions(lesson, moved=False)],
        [kit.Formula(DEFINITION, [given_matrix(lesson.A)])],
        values={"A": lesson.A},
    )


def deform(lesson: State) -> kit.Page:
    return kit.Page(
        _("A moves them all"),
        _(
            "Each small arrow leads from a unit vector v to Av. We look for a v whose arrow "
            "runs along the line of v itself."
        ),
        [_all_directions(lesson, moved=True)],
        [kit.Formula(DEFINITION, [given_matrix(lesson.A)])],
    )


def one_direction(lesson: State, swept: float | None = None) -> kit.Page:
    """With v at the angle of a sweep, or else where the hand has put it."""
    angle = lesson.settings[ANGLE] if swept is None else swept
    plane, A, eigenvalues = lesson.canvas, lesson.A, lesson.model.eigenvalues_
    v, image = heading(angle), lesson.image(angle)
    along, off = float(image.along), float(image.off)
    # A multiple of I moves no vector off its line, so that part of A does not count to its size.
    size = np.linalg.norm(A - lesson.polynomial.trace / 2 * IDENTITY)
    found = abs(off) <= ON_THE_LINE * size and len(eigenvalues) > 0
    marks = [
        *figures.moved_circle(plane, A),
        plane.line("v line", v, kit.MODEL if found else kit.FOCUS.faded(0.6)),
        plane.dashes("miss", np.array([image.Av, along * v]), kit.INK),
        *plane.named_arrow("image", image.Av, "Av", kit.MODEL if found else kit.INK),
    ]
    at, hint = kit.Point(angle % 180, off), ""
    if swept is None:
        title = _("You found an eigenvector") if found else _("Find one by hand")
        hint = _("Turn v until Av lies on the dashed line")
        snap_angles = [angle_of(q) for q in lesson.model.eigenvectors_.T]
        handle = plane.angle_handle(angle, "v", snap_angles)
        marks += [plane.arrow("v", v, kit.FOCUS), *plane.column_handles(), handle]
        chart = figures.off_chart(A, [chart_handle(at, snap_angles)])
    else:
        title = _("v at {angle}", angle=degrees(angle))
        marks += plane.named_arrow("v", v, "v", kit.FOCUS)
        chart = figures.off_chart(A, [kit.spot("v now", at)], swept)
    if found:
        outcome = stated("λ", min(eigenvalues, key=lambda each: abs(each - along)))
        caption = _("Av lies on the line of v, so v is an eigenvector.")
    else:
        outcome = stated(_("distance from the line"), abs(off))
        caption = _("Av is off the line of v, so this v is not an eigenvector.")
    return kit.Page(
        title,
        caption,
        [plane.main_figure(marks, hint), chart],
        [kit.Formula(DEFINITION, [["v =", number(v)], stated("Av", image.Av), outcome])],
        values={"v": v, "Av": image.Av, "eigenvector": bool(found)},
    )


def kept_lines(lesson: State) -> kit.Page:
    model, zeros = lesson.model, []
    lines: list[kit.Working] = []
    for i, q in zip("₁₂", model.eigenvectors_.T, strict=False):
        zeros.append(kit.spot(f"basis {i}", (angle_of(q) % 180, 0), f"q{i}"))
        lines.append([f"q{i} = {lesson.digits.vector(q)},", stated(f"Aq{i}", lesson.A @ q)])
    return kit.Page(
        str(TITLES[model.spectrum_]),
        _(
            "Where the curve is at 0, A only stretches the vector. Such a vector q is an "
            "eigenvector, and the factor λ is its eigenvalue."
        )
        if zeros
        else _("The curve is never at 0: A turns every vector off its line."),
        [figures.with_eigenvectors(lesson), figures.off_chart(lesson.A, zeros)],
        [kit.Formula(r"A q = \lambda q", lines)],
    )


def _all_directions(lesson: State, *, moved: bool) -> kit.Figure:
    plane = lesson.canvas
    marks = plane.faded_deformed(lesson.A if moved else IDENTITY)
    marks += [*figures.unit_vectors(plane, moved=moved), *plane.column_handles()]
    return plane.main_figure(marks)
