"""The pages on a vector's shadow, on what a matrix does, and on its columns as a basis."""

import numpy as np

from algorithms.algebra.eigen import null_direction
from algorithms.algebra.plane import adjugate, perpendicular
from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.shared.matrices import determinant_terms, given_matrix
from gui.lessons.algebra.shared.plane import IDENTITY, ORIGIN
from gui.lessons.algebra.transforms import figures
from gui.lessons.algebra.transforms.kinds import kind_of
from gui.lessons.algebra.transforms.settings import PRESETS
from gui.lessons.algebra.transforms.state import State
from gui.page.arithmetic import (
    Expression,
    beside,
    column,
    fraction,
    given,
    named,
    number,
    stated,
    total_over,
    worked,
)
from gui.text import _

SCALAR = r"z = w^{\mathrm{T}} x = \|x\| \cos\theta"
IMAGE = r"A x = x_1 a_1 + x_2 a_2"
DETERMINANT = r"\det\,A = a_{11} a_{22} - a_{12} a_{21}"
ORTHOGONAL = r"A^{\mathrm{T}} A = I"


def _combination(basis: Floats, amounts: Floats) -> Expression:
    return total_over(lambda amount, a: beside(given(amount), column(given(a))), amounts, basis.T)


def vector(lesson: State) -> kit.Page:
    plane, x = lesson.canvas, lesson.x
    marks = [
        *plane.deformed(IDENTITY),
        *figures.coordinate_path(plane, IDENTITY, x),
        *plane.columns_of(IDENTITY, "e"),
        *figures.x_with_handle(lesson),
    ]
    line = worked("x", _combination(IDENTITY, x), equals=column(given(lesson.x_from_basis())))
    return kit.Page(
        _("A point is a vector"),
        _("Its coordinates say how far to go along each of the basis vectors e₁ and e₂."),
        [plane.main_figure(marks, _("Drag x · click to add a point"))],
        [kit.Formula(r"x = x_1 e_1 + x_2 e_2", [line])],
        values={"x": x},
    )


def scalar(lesson: State) -> kit.Page:
    plane, x, w, shadow = lesson.canvas, lesson.x, lesson.w, lesson.shadow()
    across = 0.16 * np.sign((x - shadow.p) @ perpendicular(w)) * perpendicular(w)
    back = -0.16 * np.sign(shadow.z) * w
    right_angle = shadow.p + np.array([across, across + back, back])
    ends = np.array([ORIGIN, shadow.p])
    marks = [
        *plane.faded_deformed(IDENTITY),
        kit.Curve("shadow", plane.unit * ends, color=kit.MODEL.faded(0.55), width=8),
        plane.dashes("drop", np.array([x, shadow.p]), kit.INK),
        kit.Curve("drop corner", plane.unit * right_angle, color=kit.MUTED, width=1.2),
    ]
    terms = total_over(lambda w_i, x_i: number(w_i) * given(x_i), w, x)
    return kit.Page(
        _("The scalar projection"),
        _(
            "Drop x at a right angle onto the line of the unit vector w. The inner product is "
            "the length of its shadow, and is negative if the shadow points against w."
        ),
        [figures.plane_with_w(lesson, marks), figures.shadow_chart(lesson)],
        [kit.Formula(SCALAR, [["w =", number(w)], worked("z", terms, equals=shadow.z)])],
        values={"w": w, "z": shadow.z},
    )


def flatten(lesson: State) -> kit.Page:
    plane, shadow = lesson.canvas, lesson.shadow()
    marks = [
        kit.drops("drops", plane.xy, plane.xy @ shadow.P, color=kit.MUTED.faded(0.25)),
        *plane.deformed(shadow.P),
        plane.dashes("drop", np.array([lesson.x, shadow.p]), kit.INK),
        *plane.named_arrow("shadow arrow", shadow.p, "p", kit.MODEL),
    ]
    line = worked("p", number(shadow.z) * lesson.w, equals=shadow.p)
    return kit.Page(
        _("The vector projection"),
        _(
            "That length times w is the shadow itself. One matrix, wwᵀ, does this to every "
            "point, and folds the whole grid onto the line."
        ),
        [figures.plane_with_w(lesson, marks)],
        [
            kit.Formula(r"p = z\,w = (w w^{\mathrm{T}})\,x", [line]),
            kit.Formula("", [stated("wwᵀ", shadow.P)]),
        ],
        values={"p": shadow.p, "P": shadow.P},
    )


def basis(lesson: State) -> kit.Page:
    plane = lesson.canvas
    marks = [*plane.deformed(IDENTITY), *plane.columns_of(IDENTITY, "e"), *plane.column_handles()]
    return kit.Page(
        _("A matrix is two arrows"),
        _("Its columns a₁ and a₂ say where e₁ and e₂ will land. That settles all the rest."),
        [plane.main_figure(marks), figures.columns(lesson)],
        [kit.Formula(r"A = (a_1 \;\; a_2)")],
        values={"A": lesson.A},
    )


def moved_column(lesson: State, index: int, a: Floats) -> kit.Page:
    plane = lesson.canvas
    M = lesson.A if index else np.column_stack([a, IDENTITY[1]])
    marks = [*plane.deformed(M), *plane.columns_of(M), *plane.column_handles()]
    line = worked("", given(lesson.A) @ column(IDENTITY[index]), equals=column(given(a)))
    return kit.Page(
        _("e{i} goes to a{i}", i=kit.subscript(index + 1)),
        _("With both columns in place, the grid and all the points have been moved by A.")
        if index
        else _("The first basis vector moves to the first column, and the grid follows."),
        [plane.main_figure(marks), figures.columns(lesson, index)],
        [kit.Formula(r"A e_i = a_i", [line])],
        values={"column": a},
    )


def image(lesson: State) -> kit.Page:
    plane, Ax = lesson.canvas, lesson.image()
    marks = [
        *figures.after_map(plane, faded=True),
        *figures.coordinate_path(plane, lesson.A, lesson.x),
        *plane.named_arrow("x image", Ax, "Ax", kit.FOCUS),
        *figures.x_with_handle(lesson),
    ]
    return kit.Page(
        _("The same steps on a new grid"),
        _("Ax goes as far along a₁ and a₂ as x went along e₁ and e₂."),
        [plane.main_figure(marks), figures.before(lesson, figures.x_before_map(lesson))],
        [kit.Formula(IMAGE, [worked("Ax", _combination(lesson.A, lesson.x), equals=Ax)])],
        values={"Ax": Ax},
    )


def area(lesson: State) -> kit.Page:
    plane, det = lesson.canvas, lesson.model.determinant_
    if det > 0:
        caption = _("The unit square, like every shape, has its area multiplied by det A.")
    elif det < 0:
        caption = _("Areas are multiplied by |det A|. The minus sign means a mirror image.")
    else:
        caption = _("The columns lie on one line, so the square is flat and has no area.")
    marks = figures.square(plane, lesson.A, lesson.digits(abs(det)) if det else "")
    marks += figures.after_map(plane, faded=True)
    return kit.Page(
        _("The determinant is an area"),
        caption,
        [plane.main_figure(marks), figures.before(lesson, figures.square(plane, IDENTITY, "1"))],
        [kit.Formula(DETERMINANT, [worked("det A", determinant_terms(lesson.A), equals=det)])],
        values={"determinant": det},
    )


def no_basis(lesson: State) -> kit.Page:
    lost = null_direction(lesson.A)
    dashed = lesson.canvas.line("lost", lost, kit.ALARM, _("sent to 0"))
    line = worked("", named("A", lesson.A) @ lost, equals=lesson.model.transform([lost])[0])
    return kit.Page(
        _("These columns are no basis"),
        _(
            "They cannot reach any point off their line. And A sends the whole dashed line "
            "to the origin, so no matrix can undo it."
        ),
        [lesson.canvas.main_figure([*figures.on_new_grid(lesson), dashed])],
        [kit.Formula(r"\det\,A = 0", [line])],
        values={"null_direction": lost},
    )


def coordinates(lesson: State) -> kit.Page:
    plane, c = lesson.canvas, lesson.coordinates()
    marks = [*figures.on_new_grid(lesson), *figures.coordinate_path(plane, lesson.A, c)]
    lines = [stated("c", c), worked("", _combination(lesson.A, c), equals=given(lesson.x))]
    return kit.Page(
        _("The columns as a new basis"),
        _(
            "Now leave the points where they were, and read them off the new grid. The same x "
            "gets new coordinates c."
        ),
        [plane.main_figure(marks), figures.before(lesson, figures.x_before_map(lesson))],
        [kit.Formula(r"x = c_1 a_1 + c_2 a_2 = A c", lines)],
        values={"c": c},
    )


def straighten(lesson: State, inverse: Floats) -> kit.Page:
    plane, A, c = lesson.canvas, lesson.A, lesson.coordinates()
    marks = [
        *plane.deformed(inverse, A),
        *plane.columns_of(IDENTITY, "a"),
        *figures.coordinate_path(plane, IDENTITY, c),
    ]
    if plane.unit * np.abs(c).max() <= plane.reach:  # a nearly singular A sends c out of sight
        marks += plane.named_arrow("x", c, "c", kit.INK)
    scaled_adjugate = beside(fraction(1, lesson.model.determinant_), given(adjugate(A)))
    lines = [
        worked("A⁻¹", scaled_adjugate, equals=inverse),
        worked("c", named("A⁻¹", inverse) @ column(given(lesson.x)), equals=c),
    ]
    return kit.Page(
        _("Seen from the new basis"),
        _("A⁻¹ pulls the new grid straight, and every point moves to its new coordinates."),
        [plane.main_figure(marks)],
        [kit.Formula(r"c = A^{-1} x", lines)],
        values={"inverse": inverse},
    )


def orthogonal(lesson: State) -> kit.Page:
    plane, model = lesson.canvas, lesson.model
    if model.orthogonal_:
        title, verdict = _("A is orthogonal"), "= I"
        caption = _(
            "AᵀA is I, to within 0.001: the columns have length 1 and meet at a right angle. "
            "Lengths and angles are kept, and Aᵀ undoes A."
        )
    else:
        title, verdict = _("A is not orthogonal"), "≠ I"
        caption = _(
            "Only columns of length 1 at a right angle keep every length. Here AᵀA is not I, "
            "and the unit circle does not land on itself."
        )
    marks = [*plane.circles(lesson.A), *figures.after_map(plane)]
    gram = worked("AᵀA", given(lesson.A.T) @ given(lesson.A), equals=model.gram_)
    return kit.Page(
        title,
        caption,
        [plane.main_figure(marks), figures.lengths(lesson.A)],
        [kit.Formula(ORTHOGONAL, [[gram, kit.Result(verdict)]])],
        values={"gram": model.gram_, "orthogonal": model.orthogonal_},
    )


def result(lesson: State) -> kit.Page:
    kind = kind_of(lesson.model)
    lines = [given_matrix(lesson.A), stated("det A", lesson.model.determinant_)]
    return kit.Page(
        kind.title,
        kind.caption,
        [lesson.canvas.main_figure(figures.after_map(lesson.canvas))],
        [kit.Formula(r"x \to A x", lines)],
        offers=lesson.offers(PRESETS[2:]),
    )
