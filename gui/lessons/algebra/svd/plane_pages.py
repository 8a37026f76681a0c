"""The pages of the SVD lesson that take a 2 × 2 matrix apart."""

import numpy as np

from algorithms.algebra.plane import determinant, rotation_to
from algorithms.algebra.svd import Singular, gram_spectrum
from algorithms.angles import angle_of, heading
from gui import kit
from gui.kit.eigen_lines import eigenvalue_lines, eigenvector_formulas
from gui.lessons.algebra.shared.charts import chart_handle, length_chart
from gui.lessons.algebra.shared.matrices import ANGLE, degrees, given_matrix
from gui.lessons.algebra.shared.moves import Move, ThreeMoves, overview
from gui.lessons.algebra.shared.plane import IDENTITY
from gui.lessons.algebra.svd import figures
from gui.lessons.algebra.svd.figures import AFTER, BEFORE
from gui.lessons.algebra.svd.settings import PRESETS
from gui.lessons.algebra.svd.state import State
from gui.page.arithmetic import column, given, number, root, stated, worked
from gui.text import Text, _

FACTORS = r"A = U \Sigma V^{\mathrm{T}}"
VALUES = r"\sigma_i = \sqrt{\lambda_i}, \quad A v_i = \sigma_i u_i"


def three_moves(factors: Singular) -> ThreeMoves:
    there = Text("Vᵀ turns v₁ and v₂ onto the axes. The circle stays a circle.")
    stretch = Text("Σ scales each axis by its singular value. Only this move changes lengths.")
    if determinant(factors.U) > 0:
        back = Text("U turns the axes onto u₁ and u₂. The three moves together are A.")
    else:
        back = Text("det A is negative, so U is a reflection. It lays the axes on u₁ and u₂.")
    first, second = factors.sigma
    area = worked(_("factor on areas"), number(first) * second, equals=factors.sigma.prod())
    moves = [
        Move("Vᵀ", factors.V.T, there, ("e₁", "e₂")),
        Move("Σ", np.diag(factors.sigma), stretch, ("σ₁e₁", "σ₂e₂"), [area]),
        Move("U", factors.U, back, AFTER),
    ]
    return ThreeMoves(FACTORS, factors.V, moves)


def circle(lesson: State) -> kit.Page:
    plane = lesson.canvas
    marks = [plane.circle_after(IDENTITY), *plane.deformed(IDENTITY)]
    marks += [*plane.columns_of(IDENTITY, "e"), *plane.column_handles()]
    return kit.Page(
        _("What becomes of a circle?"),
        _(
            "The unit circle holds every direction once, so following its points shows all "
            "that A does."
        ),
        [plane.main_figure(marks)],
        [kit.Formula(FACTORS, [given_matrix(lesson.A)])],
        values={"A": lesson.A},
    )


def ellipse(lesson: State, swept: float | None = None) -> kit.Page:
    """With v at the angle of a sweep, or else where the hand has put it."""
    plane, A = lesson.canvas, lesson.A
    angle = lesson.settings[ANGLE] if swept is None else swept
    v, stretch = heading(angle), lesson.stretch(angle)
    marks = [
        *plane.circles(A),
        *plane.faded_deformed(A, rotation_to(v)),
        *plane.pair("basis", stretch.images, ("Av", "")),
        *plane.named_arrow("v", v, "" if swept is None else "v", kit.FOCUS),
        *plane.column_handles(),
    ]
    lines: list[kit.Working] = [
        ["v =", number(v)],
        stated("Av", stretch.images[:, 0]),
        stated("‖Av‖", stretch.length),
    ]
    title = _("It is flattened")
    if lesson.factors.rank == 2:
        title = _("It stays a circle") if lesson.is_round else _("It becomes an ellipse")
        lines.append(_("the right angle becomes {angle}", angle=degrees(stretch.angle)))
    at = kit.Point(angle % 180, stretch.length)
    now: kit.Mark = kit.spot("v now", at)
    caption, hint = _("As v goes round the circle, Av goes round its image."), ""
    if swept is None:
        snap_angles = [angle_of(each) for each in lesson.factors.V.T]
        marks.append(plane.angle_handle(angle, "v", snap_angles))
        now, hint = chart_handle(at, snap_angles), _("Turn v to make Av longest")
        caption = _(
            "Av is longest at the top of the curve. There, the grid along v keeps its right "
            "angles, unless A flattens it."
        )
        if lesson.is_round:
            hint, caption = _("Turn v"), _("However v is turned, Av has the same length.")
    return kit.Page(
        title,
        caption,
        [plane.main_figure(marks, hint), length_chart(A, [now], 180 if swept is None else swept)],
        [kit.Formula(r"\sigma_1 = \max_{\|v\| = 1} \|A v\|", lines)],
        values={"v": v, "length": stretch.length},
    )


def gram_eigenvalues(lesson: State) -> kit.Page:
    plane, found = lesson.canvas, gram_spectrum(lesson.A)
    marks = [*plane.circles(lesson.A), *plane.faded_deformed(lesson.A), *plane.column_handles()]
    product = worked("AᵀA", given(lesson.A.T) @ given(lesson.A), equals=found.gram)
    return kit.Page(
        _("The eigenvalues of AᵀA"),
        _("They are the greatest and the least ‖Av‖² of any unit vector v."),
        [plane.main_figure(marks), figures.extremes(lesson, "√λ")],
        [
            kit.Formula(r"\|A v\|^2 = v^{\mathrm{T}} A^{\mathrm{T}} A\,v", [product]),
            kit.Formula("", eigenvalue_lines("AᵀA", found.gram, found.eigenvalues)),
        ],
        values={"eigenvalues": found.eigenvalues},
    )


def gram(lesson: State) -> kit.Page:
    found = gram_spectrum(lesson.A)
    heading = kit.Formula(r"A^{\mathrm{T}} A\,v_i = \lambda_i v_i")
    if lesson.is_round:
        caption = _("A stretches all directions alike, so any two at a right angle will do.")
    else:
        caption = _(
            "‖Av‖² is vᵀAᵀAv, so the directions of most and least stretch are the eigenvectors "
            "of AᵀA. It is symmetric, so they meet at a right angle."
        )
    return kit.Page(
        _("The right singular vectors"),
        caption,
        [figures.plane_after(lesson, IDENTITY, BEFORE), figures.extremes(lesson, "v")],
        eigenvector_formulas(heading, "v", found.gram, found.eigenvalues, found.V),
        values={"gram": found.gram, "V": found.V},
    )


def values(lesson: State) -> kit.Page:
    factors, eigenvalues = lesson.factors, gram_spectrum(lesson.A).eigenvalues
    roots = [
        worked(f"σ{i}", root(value), equals=sigma)
        for i, value, sigma in zip("₁₂", eigenvalues, factors.sigma, strict=True)
    ]
    stages = [given(lesson.A) @ column(factors.V[:, 0]) / factors.sigma[0]] if factors.rank else []
    formulas = [
        kit.Formula(VALUES, roots),
        kit.Formula("", [worked("u₁", *stages, equals=factors.U[:, 0])]),
        kit.Formula("", [stated("u₂", factors.U[:, 1])]),
    ]
    return kit.Page(
        _("The singular values"),
        _(
            "A takes v₁ and v₂ to the half-axes of the ellipse. Their lengths are the singular "
            "values, and their directions are u₁ and u₂."
        )
        if factors.rank == 2
        else _("A is singular: σ₂ is 0, so the ellipse has no width and v₂ is sent to 0."),
        [figures.plane_after(lesson, lesson.A, AFTER), figures.extremes(lesson)],
        formulas,
        values={"singular_values": factors.sigma, "U": factors.U},
    )


def basis(lesson: State, three: ThreeMoves) -> kit.Page:
    unmoved = figures.plane_after(lesson, IDENTITY, BEFORE)
    return kit.Page(
        _("Turn, stretch, turn"),
        _("Read the product from the right: Vᵀ acts first, then Σ, then U."),
        [unmoved, overview(lesson.canvas, three, 0)],
        [kit.Formula(FACTORS, [stated(move.name, move.matrix) for move in reversed(three.moves)])],
    )


def flatten(lesson: State) -> kit.Page:
    A1 = lesson.model.rebuilt(1)
    if lesson.factors.rank < 2:
        caption = _(
            "The rank counts the nonzero singular values. Here σ₂ is 0, so nothing is lost."
        )
    elif lesson.is_round:
        caption = _("The two stretches are equal, so dropping either one loses just as much.")
    else:
        caption = _(
            "With σ₂ set to 0, the ellipse closes onto its long axis. No matrix of rank 1 "
            "comes closer to A."
        )
    return kit.Page(
        _("Keep only the first stretch"),
        caption,
        [figures.plane_after(lesson, A1, (AFTER[0], ""))],
        [
            kit.Formula(r"A_1 = \sigma_1 u_1 v_1^{\mathrm{T}}", [stated("A₁", A1)]),
            kit.Formula("", [stated("‖A − A₁‖ = σ₂", lesson.model.error(1))]),
        ],
        values={"A1": A1},
    )


def result(lesson: State) -> kit.Page:
    sigma, moved = lesson.factors.sigma, figures.plane_after(lesson, lesson.A, AFTER)
    area = worked("|det A|", number(sigma[0]) * sigma[1], equals=abs(determinant(lesson.A)))
    return kit.Page(
        _("Every matrix has an SVD"),
        _("Whatever its columns, three moves make A, and no σ is ever negative."),
        [moved, overview(lesson.canvas, three_moves(lesson.factors), 3)],
        [kit.Formula(FACTORS, [stated("σ", sigma), area])],
        values={"singular_values": sigma},
        offers=lesson.offers(PRESETS[1:]),
    )
