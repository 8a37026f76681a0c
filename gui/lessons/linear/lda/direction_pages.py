"""The pages of the LDA lesson that look for the best direction, and project onto it."""

import math
from dataclasses import replace

import numpy as np

from algorithms.linear.lda import scatter_along
from gui import kit
from gui.lessons.linear.lda import figures
from gui.lessons.linear.lda.figures import projection_figures
from gui.lessons.linear.lda.state import CanvasProjection, State
from gui.page.arithmetic import column, fraction, number, stated, worked
from gui.text import Text, _

PROJECTION_LATEX = r"z = w^{\mathrm{T}}x"


def criterion_formula(lesson: State, projection: CanvasProjection) -> kit.Formula:
    w, J = projection.w, projection.J
    between = scatter_along(w, lesson.between.Sb)
    within = 0.0 if math.isinf(J) else scatter_along(w, lesson.within.Sw)
    # Along a constant column the fraction would be 0/0.
    line = worked("J", fraction(between, within), equals=J) if between or within else stated("J", J)
    latex = r"J = \frac{w^{\mathrm{T}}S_b\,w}{w^{\mathrm{T}}S_w\,w}"
    return kit.Formula(latex, [line], "3.32, 3.35")


def first_row_formula(lesson: State, projection: CanvasProjection) -> kit.Formula:
    line = worked("z", kit.weighted_sum(projection.w, lesson.samples.X[0]), equals=projection.z[0])
    return kit.Formula(PROJECTION_LATEX, [kit.for_row(lesson.samples.row_label(0)), line])


def noting_hand_turn(lesson: State, page: kit.Page) -> kit.Page:
    if lesson.settings[kit.W_ANGLE] is None:
        return page
    note = _(
        "Turned by hand, w has J = {J}. The best direction has {best}.",
        J=lesson.digits(lesson.chosen().J),
        best=lesson.digits(lesson.best.J),
    )
    offer = kit.Offer(Text("Back to the best w"), (kit.W_ANGLE.to(None),))
    return replace(page, notes=[*page.notes, note], offers=[offer])


def opening(lesson: State) -> kit.Page:
    angle = lesson.settings[kit.W_ANGLE] or 0
    projection = lesson.turned(angle)
    marks = figures.dropped_points(lesson, projection)
    return kit.Page(
        _("Which line separates them best?"),
        _(
            "Dropping every point onto a line leaves one number for each. Turn w: the score J "
            "is high where the classes land far apart and each stays tight."
        ),
        projection_figures(lesson, projection, marks, turnable=True, swept=angle),
        [first_row_formula(lesson, projection)],
        values={"w": projection.w},
    )


def sweep(lesson: State, angle: int) -> kit.Page:
    projection = lesson.turned(angle)
    caption = _(
        "J divides the squared gap between the projected means by the projected "
        "scatter. Larger is better."
    )
    if angle == 180:
        caption = _(
            "Half a turn gives the same line as at 0°, and the same J: w and −w are equally good."
        )
    marks = figures.dropped_points(lesson, projection)
    return kit.Page(
        _("Try w at {angle}°", angle=angle),
        caption,
        projection_figures(lesson, projection, marks, swept=angle),
        [kit.Formula("", [["w =", number(projection.w)]]), criterion_formula(lesson, projection)],
        values={"w": projection.w, "J": projection.J},
    )


def peak(lesson: State) -> kit.Page:
    projection, J = lesson.optimum(), lesson.best.J
    line, points = figures.axis_line(projection), lesson.canvas.points()
    marks = [*figures.ellipses(lesson), line, points, figures.gap_arrow(lesson)]
    multiple = worked(
        "", J * column(lesson.means.gap), equals=column(lesson.between.Sb @ projection.w)
    )
    problem = r"\min_w {-}w^{\mathrm{T}}S_b\,w, \quad w^{\mathrm{T}}S_w\,w = 1"
    return kit.Page(
        _("At the peak of J"),
        _(
            "Only w's direction matters, so fix the denominator at 1. At the peak, Sw·w must "
            "then point along Sb·w, and that always points along the gap between the means."
        ),
        projection_figures(lesson, projection, marks),
        [
            kit.Formula(problem, [], "3.36"),
            kit.Formula(r"S_b\,w = \lambda\,S_w\,w", [stated("λ = J", J)], "3.37"),
            kit.Formula(r"S_b\,w = \lambda\,(\mu_0 - \mu_1)", [multiple], "3.38"),
        ],
        values={"lambda": J},
    )


def solution(lesson: State) -> kit.Page:
    best, projection = lesson.best, lesson.chosen()
    caption, formula = _how_solved(lesson)
    unit = _(
        "Every nonzero multiple of w gives the same line. At length 1 it is {w}.",
        w=lesson.digits.vector(best.w / np.linalg.norm(best.w)),
    )
    marks = [*figures.direction_marks(lesson, projection), lesson.canvas.points()]
    page = kit.Page(
        _("The best direction"),
        caption,
        projection_figures(lesson, projection, marks, turnable=True),
        [formula],
        values={"w": best.w, "J": best.J},
        notes=[unit],
    )
    return noting_hand_turn(lesson, page)


def _how_solved(lesson: State) -> tuple[str, kit.Formula]:
    """The caption, and the working."""
    best, Sw, gap = lesson.best, number(lesson.within.Sw), column(lesson.means.gap)
    answer = stated("w", best.w)
    if math.isinf(best.J):
        caption = _(
            "Sw has no inverse: in some direction neither class spreads at all. The means "
            "differ there, so that direction separates perfectly and J is infinite."
        )
        return caption, kit.Formula(r"S_w\,w = 0", [[Sw, "w = 0"], answer])
    lines: list[kit.Working] = [[Sw, "w =", gap], answer]
    if best.rank < len(best.w):
        caption = _(
            "Sw has no inverse: its rank is only {rank}, since a column is constant or follows "
            "from others. A pseudo-inverse picks one of the equally good w.",
            rank=best.rank,
        )
        return caption, kit.Formula(r"S_w\,w = \mu_0 - \mu_1", lines)
    caption = _(
        "No search is needed: J peaks where w is the gap between the means, corrected for the "
        "way the classes spread."
    )
    if len(best.w) == 2:  # as large as anybody inverts by hand
        inverse = number(np.linalg.inv(lesson.within.Sw))
        lines = [["Sw =", Sw], worked("w", inverse @ gap, equals=best.w)]
    return caption, kit.Formula(r"w = S_w^{-1}(\mu_0 - \mu_1)", lines, "3.39")


def slide(lesson: State) -> kit.Page:
    projection = lesson.chosen()
    marks = figures.slid_points(lesson, projection)
    page = kit.Page(
        _("The points slide onto w"),
        _("Each sample becomes one number, wᵀx. Turn w by hand: no direction beats the best J."),
        projection_figures(lesson, projection, marks, turnable=True),
        [
            kit.Formula("", [stated("w", projection.w)]),
            first_row_formula(lesson, projection),
            criterion_formula(lesson, projection),
        ],
        values={"projections": projection.z},
    )
    return noting_hand_turn(lesson, page)
