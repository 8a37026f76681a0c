"""The pages of the LDA lesson that look for the best direction, and project onto it."""

import math
from dataclasses import replace

import numpy as np

from algorithms.linear.lda import scatter_along
from gui import kit
from gui.lessons.linear.lda import figures
from gui.lessons.linear.lda.figures import canvas_figure, criterion_figure, histogram, turnable
from gui.lessons.linear.lda.state import FOUR_ANGLES, CanvasProjection, State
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
    projection = lesson.turned(lesson.settings[kit.W_ANGLE] or 0)
    marks = [
        *figures.dropped_points(projection),
        kit.row_name(lesson.samples, lesson.canvas.xy),
    ]
    return kit.Page(
        _("Which line separates them best?"),
        _(
            "Dropping every point onto a line leaves one number for each. On a good line the "
            "classes do not mix."
        ),
        [turnable(lesson, projection, marks), histogram(projection)],
        [first_row_formula(lesson, projection)],
        values={"w": projection.w},
    )


def criterion(lesson: State) -> kit.Page:
    best = lesson.best_of_four()[0]
    projection = lesson.turned(best)
    scores = kit.TableRow(["J", *(lesson.digits(lesson.turned(angle).J) for angle in FOUR_ANGLES)])
    return kit.Page(
        _("Of four directions, none beats {angle}°", angle=best),
        _(
            "J divides the squared gap between the projected means by the projected "
            "scatter. Larger is better."
        ),
        [canvas_figure(lesson, figures.dropped_points(projection)), histogram(projection)],
        [criterion_formula(lesson, projection)],
        kit.Table(["", *(f"{angle}°" for angle in FOUR_ANGLES)], [scores]),
        values={"w": projection.w, "J": projection.J},
    )


def sweep(lesson: State, angle: int) -> kit.Page:
    projection = lesson.turned(angle)
    caption = _("As w turns, the gap and the scatter both change, and J traces a curve.")
    if angle == 180:
        caption = _(
            "Half a turn gives the same line as at 0°, and the same J: w and −w are equally good."
        )
    marks = figures.dropped_points(projection)
    formula = criterion_formula(lesson, projection)
    return kit.Page(
        _("Try w at {angle}°", angle=angle),
        caption,
        [canvas_figure(lesson, marks), criterion_figure(lesson, projection, swept=angle)],
        [replace(formula, lines=[["w =", number(projection.w)], *formula.lines])],
        values={"w": projection.w, "J": projection.J},
    )


def peak(lesson: State) -> kit.Page:
    projection, J = lesson.optimum(), lesson.best.J
    multiple = worked(
        "", J * column(lesson.means.gap), equals=column(lesson.between.Sb @ projection.w)
    )
    denominator = stated("wᵀSw·w", scatter_along(projection.w, lesson.within.Sw))
    rescaled: list[kit.Working] = [[_("After rescaling,"), denominator], multiple]
    problem = r"\min_w {-}w^{\mathrm{T}}S_b\,w, \quad w^{\mathrm{T}}S_w\,w = 1"
    return kit.Page(
        _("At the peak of J"),
        _(
            "With the denominator held at 1, the peak is where Sw·w points along Sb·w, and so "
            "along the gap between the means. Only w's direction matters, so we then rescale w "
            "until Sb·w is λ times that gap."
        ),
        [criterion_figure(lesson, projection)],
        [
            kit.Formula(problem, [], "3.36"),
            kit.Formula(r"S_b\,w = \lambda\,S_w\,w", [stated("λ = J", J)], "3.37"),
            kit.Formula(r"S_b\,w = \lambda\,(\mu_0 - \mu_1)", rescaled, "3.38"),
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
    marks = [
        *figures.ellipses(lesson),
        *figures.direction_marks(lesson, projection),
        lesson.canvas.points(),
        figures.gap_arrow(lesson),
    ]
    page = kit.Page(
        _("The best direction"),
        caption,
        [turnable(lesson, projection, marks), criterion_figure(lesson, projection)],
        [formula],
        values={"w": best.w, "J": best.J},
        notes=[unit],
    )
    return noting_hand_turn(lesson, page)


def _how_solved(lesson: State) -> tuple[str, kit.Formula]:
    """The caption, and the working."""
    best = lesson.best
    Sw = number(lesson.within.Sw)
    gap = column(lesson.means.gap)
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
    marks = [
        *figures.slid_points(lesson, projection),
        kit.row_name(lesson.samples, lesson.canvas.xy),
    ]
    page = kit.Page(
        _("The points slide onto w"),
        _("Each sample becomes one number, wᵀx. All that remains is to cut this line in two."),
        [turnable(lesson, projection, marks), histogram(projection)],
        [first_row_formula(lesson, projection)],
        values={"projections": projection.z},
    )
    return noting_hand_turn(lesson, page)
