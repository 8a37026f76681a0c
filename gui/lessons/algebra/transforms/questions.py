"""What "Try it first" asks in the lesson on linear maps."""

import numpy as np

from gui import kit
from gui.lessons.algebra.shared.matrices import given_matrix
from gui.lessons.algebra.shared.plane import IDENTITY
from gui.lessons.algebra.transforms import figures, pages
from gui.lessons.algebra.transforms.state import State
from gui.page.arithmetic import column, given, number
from gui.text import _


def scalar(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("What is the scalar projection of x on w?"),
        _("Multiply matching coordinates, and add."),
        [figures.plane_with_w(lesson, lesson.canvas.deformed(IDENTITY))],
        formulas=[kit.Formula(pages.SCALAR, [["w =", number(lesson.w)], ["x =", given(lesson.x)]])],
        value=lesson.shadow().z,
        slack=10.0**-lesson.digits.decimals * float(np.abs(lesson.x).sum()),
    )


def image(lesson: State) -> kit.Question:
    plane = lesson.canvas
    figure = plane.main_figure([*figures.after_map(plane), *figures.x_with_handle(lesson)])
    givens: list[kit.Working] = [given_matrix(lesson.A), ["x =", column(given(lesson.x))]]
    return kit.ClickSpot(
        _("Where does A send x? Click on the canvas."),
        _("Walk x₁ times along a₁, then x₂ times along a₂."),
        [figure],
        formulas=[kit.Formula(pages.IMAGE, givens)],
        figure=figure.key,
        spot=plane.at(lesson.image()),
        reach=kit.Point(0.12 * plane.reach, 0.12 * plane.reach),
    )


def area(lesson: State) -> kit.Question:
    plane = lesson.canvas
    return kit.TypeNumber(
        _("The unit square has become this shape. What is its area?"),
        _("Work out the determinant, and drop its sign."),
        [plane.main_figure([*figures.square(plane, lesson.A), *figures.after_map(plane)])],
        formulas=[kit.Formula(pages.DETERMINANT, [given_matrix(lesson.A)])],
        value=abs(lesson.model.determinant_),
    )


def orthogonal(lesson: State) -> kit.Question:
    return kit.ChooseOne(
        _("Is A an orthogonal matrix, with AᵀA = I to within 0.001?"),
        _("Do both columns have length 1, and is their inner product 0?"),
        [lesson.canvas.main_figure(figures.after_map(lesson.canvas))],
        formulas=[kit.Formula(pages.ORTHOGONAL, [given_matrix(lesson.A)])],
        options=[_("It is"), _("It is not")],
        right={0 if lesson.model.orthogonal_ else 1},
    )
