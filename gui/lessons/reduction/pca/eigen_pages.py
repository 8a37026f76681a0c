"""The pages of the PCA lesson that introduce eigenvectors, and find the axes with them."""

import math
from dataclasses import replace

import numpy as np

from algorithms.angles import angle_of, heading
from algorithms.arrays import Floats
from gui import kit
from gui.kit.eigen_lines import eigenvalue_lines, eigenvector_formulas
from gui.lessons.reduction.pca import figures
from gui.lessons.reduction.pca.state import State
from gui.lessons.reduction.shared.straight_axes import eigenpair_lines
from gui.page.arithmetic import number, stated, worked
from gui.text import Text, _

ORIGIN = np.zeros(2)
DIRECTIONS = heading(np.arange(0.0, 360, 15)).T


def directions(lesson: State) -> kit.Page:
    """C as a map of the plane on the canvas."""
    w, pairs, Cw = heading(lesson.angle), lesson.shown_eigenpairs, lesson.turned_w()
    divisor, M = _divisor(lesson), _letter(lesson)
    turn = abs((angle_of(Cw) - lesson.angle + 180) % 360 - 180)
    lines: list[kit.Working] = [
        [f"w = {lesson.digits.vector(w)},", stated(f"{M}w", Cw / divisor)],
        _("{M} turns this w by {angle}°, but only stretches these:", M=M, angle=round(turn))
        if round(turn) and Cw.any()
        else _("To the nearest degree, {M} does not turn this w, nor these:", M=M),
    ]
    if divisor != 1:
        lines.insert(0, _matrix_name(lesson))
    for i, value, v in zip("₁₂", pairs.variances / divisor, pairs.W.T, strict=True):
        # With columns in unlike units, multiplying by the matrix would cancel away Cv₂'s digits.
        lines.append(worked(f"{M}v{i}", number(value) * v, equals=value * v))
    caption = _(
        "Multiplying by C turns most directions, as the small arrows show. A direction v that "
        "it only stretches is an eigenvector of C, and the factor λ is its eigenvalue."
    )
    if math.isclose(*pairs.variances):
        caption = _(
            "A direction v that C only stretches is an eigenvector, and the factor λ is its "
            "eigenvalue. This cloud is round, so every direction is one."
        )
    return kit.Page(
        _("Directions that C only stretches"),
        caption,
        [_map_figure(lesson)],
        [kit.Formula(r"C\,v = \lambda\,v", lines)],
        notes=_notes(lesson),
        offers=[_link(lesson)],
        values={"w": w, "Cw": Cw},
    )


def _notes(lesson: State) -> list[str]:
    notes = []
    if _divisor(lesson) != 1:
        first, second = map(lesson.digits, lesson.shown_eigenpairs.variances)
        notes.append(
            _(
                "A is C scaled to fit the picture, and has the same eigenvectors. C's own "
                "eigenvalues are {first} and {second}.",
                first=first,
                second=second,
            )
        )
    if not lesson.is_planar:
        notes.append(
            _("This is C for two of the columns. All of C has one eigenvector for each column.")
        )
    return notes


def _divisor(lesson: State) -> float:
    """The power of ten that puts λ₁ between 0.5 and 5, so that a unit circle shows beside it."""
    largest = float(lesson.shown_eigenpairs.variances[0])
    return 10.0 ** math.floor(math.log10(2 * largest)) if largest > 0 else 1.0


def _letter(lesson: State) -> str:
    """Of the matrix that the picture and the working both use."""
    return "C" if _divisor(lesson) == 1 else "A"


def _matrix_name(lesson: State) -> str:
    divisor = _divisor(lesson)
    return "C" if divisor == 1 else "A = C ÷ " + kit.exact(divisor).removeprefix("1×")


def _map_figure(lesson: State) -> kit.Figure:
    pairs = lesson.shown_eigenpairs
    divisor = _divisor(lesson)
    w = heading(lesson.angle)
    C, stretches = lesson.shown_C / divisor, pairs.variances / divisor
    marks: list[kit.Mark] = [
        kit.Curve("circle", kit.unit_circle(72), color=kit.MUTED, width=1, legend=_("length 1"))
    ]
    for index, v in enumerate(DIRECTIONS):
        marks.append(kit.Arrow(f"moved {index}", v, C @ v, color=kit.MUTED.faded(0.6), width=1.2))
    for axis, (stretch, v) in enumerate(zip(stretches, pairs.W.T, strict=True)):
        legend = _("eigenvectors")
        marks += [
            kit.line_through(f"kept {axis}", ORIGIN, v, color=kit.MODEL, legend=legend),
            kit.Arrow(f"kept {axis} image", ORIGIN, stretch * v, color=kit.MODEL, width=3),
            kit.spot(
                f"kept {axis} name", v, kit.indexed("v", axis), kit.Side.LEFT, color=kit.MODEL
            ),
        ]

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (kit.W_ANGLE.to(round(angle_of(np.array(to)) % 360, 1)),)

    marks += [
        kit.Arrow("turn arrow", ORIGIN, w, color=kit.FOCUS, width=2.6),
        kit.Arrow("image", ORIGIN, C @ w, width=2.6),
        kit.Label("image name", C @ w, f"{_letter(lesson)}w", kit.Side.RIGHT, bold=True),
        kit.Handle("turn", w, drag, "w"),
    ]
    reaches: Floats = 1.15 * np.maximum(np.linalg.norm(C, axis=1), 1)
    x, y = (kit.Axis("", -reach, reach) for reach in reaches)
    title = _("Unit vectors, multiplied by {matrix}", matrix=_matrix_name(lesson))
    return kit.plot("map", title, x, y, marks, equal=True, hint=_("Drag w onto a dashed line"))


def _link(lesson: State) -> kit.Offer:
    if not lesson.is_planar:
        return kit.Offer(Text("Open the lesson on eigenvectors"), lesson="eigen")
    entries = (lesson.shown_C / _divisor(lesson)).ravel()
    return kit.Offer(
        Text("Explore {matrix} in the lesson on eigenvectors", matrix=_matrix_name(lesson)),
        lesson="eigen",
        lesson_settings={"matrix": " ".join(f"{entry:.4g}" for entry in entries)},
    )


def eigenvalues(lesson: State) -> kit.Page:
    lines = eigenvalue_lines("C", lesson.C, lesson.variances)
    return kit.Page(
        _("Solve for the eigenvalues"),
        _("Cw = λw holds for some w other than 0 just where the determinant of C − λI is 0."),
        [figures.centred(lesson, [figures.outline(lesson.shown_C)]), _peaks_chart(lesson)],
        [kit.Formula(r"\det(C - \lambda I) = 0", lines)],
        values={"eigenvalues": lesson.variances},
    )


def eigen(lesson: State) -> kit.Page:
    variances, W = lesson.variances, lesson.W
    notes = [_("The watermelon book uses XXᵀ = (m − 1)C: the same axes, with λ times m − 1.")]
    if variances[1] > 0.95 * variances[0]:
        notes.append(_("λ₁ and λ₂ are nearly equal, so a small change can swing the axes far."))
    formulas = [kit.Formula(r"C\,w_i = \lambda_i\,w_i", eigenpair_lines(variances, W), "10.17")]
    if lesson.is_by_hand:
        formulas = eigenvector_formulas(formulas[0], "w", lesson.C, variances, W)
    arrows = figures.arrows(lesson, lesson.shown_axes)
    cloud = figures.centred(lesson, [figures.outline(lesson.shown_C)], arrows)
    if lesson.is_planar:
        shown = [cloud, _peaks_chart(lesson)]
    else:
        shown = [replace(cloud, hint=_("The arrows are the axes' shadows on this plane"))]
    return kit.Page(
        _("The peak is an eigenvector"),
        _(
            "Along an eigenvector, the variance wᵀCw is its eigenvalue. The largest gives the "
            "first axis, the next the second, and so on."
        ),
        shown,
        formulas,
        notes=notes,
        values={"eigenvalues": variances, "eigenvectors": W.T},
    )


def _peaks_chart(lesson: State) -> kit.Figure:
    readings = [
        kit.Reading(f"peak {axis + 1}", angle_of(w), kit.indexed("λ", axis), kit.MODEL)
        for axis, w in enumerate(lesson.shown_axes.T)
    ]
    return figures.variance_chart(lesson, readings)
