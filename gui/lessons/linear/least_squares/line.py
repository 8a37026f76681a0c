"""The pages on one feature: a line placed by hand, then w and b in closed form."""

import math
from dataclasses import replace

import numpy as np

from gui.kit.lines import for_row
from gui.kit.phrases import score_line
from gui.lessons.linear.least_squares.stage import Stage, Straight
from gui.lessons.linear.shared.parts import finer, row_table, short, sum_over
from gui.lessons.linear.shared.regression import (
    intercept_line,
    residual_figure,
    with_room_for_legend,
)
from gui.page.color import FOCUS, INK, MINUS, MODEL, MUTED, PLUS, Color
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Boxes, Curve, Label, Line, Mark, Point, Side
from gui.page.numbers import bracketed, exact
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import _

SLOPE_LATEX = r"w = \frac{\sum_i y_i(x_i - \bar{x})}{\sum_i x_i^2 - \frac{1}{m}(\sum_i x_i)^2}"
RIDGE_SLOPE_LATEX = r"w = \frac{\sum_i y_i(x_i - \bar{x})}{\sum_i (x_i - \bar{x})^2 + \lambda}"
INTERCEPT_LATEX = r"b = \frac{1}{m}\sum_i (y_i - w x_i) = \bar{y} - w\bar{x}"
MOST_RECTANGLES = 60


def line(stage: Stage) -> Page:
    hand, digits, x = stage.hand, stage.digits, stage.canvas.xy[:, 0]
    working = score_line("f(x)", np.array([hand.w]), x[:1], hand.b, digits)
    return Page(
        _("Fit a line by hand"),
        _(
            "Drag the grips until the line suits the points. Each miss, or residual, is measured "
            "straight up or down, not at right angles to the line."
        ),
        [
            stage.hand_figure(squares=False),
            replace(residual_figure(stage.canvas, stage.samples.values, hand.at(x)), weight=1.9),
            stage.loss_bars(),
        ],
        [
            Formula(
                r"f(x_i) = w x_i + b \approx y_i",
                [for_row(stage.samples.row_label(0)), working],
                "3.3",
            )
        ],
        values={"w": hand.w, "b": hand.b},
    )


def squares(stage: Stage) -> Page:
    hand, digits = stage.hand, stage.digits
    errors, loss = stage.errors_of(hand), stage.loss_of(hand)
    terms = sum_over(len(errors), lambda row: f"{bracketed(digits(errors[row]))}²")
    latex = r"E = \sum_i (y_i - w x_i - b)^2 \to \min"
    return Page(
        _("Make the squares small"),
        _(
            "Each residual is the side of a square, so a far point counts heavily. The best "
            "line is the one whose squares have the least area in all."
        ),
        [stage.hand_figure(), stage.map_figure(), stage.loss_bars()],
        [Formula(latex, [[f"E = {terms} =", Result(digits(loss))]], "3.4")],
        row_table(stage, {"y": stage.samples.values, "y − f(x)": errors, "(y − f(x))²": errors**2}),
        values={"residuals": errors, "loss": loss},
    )


def derivatives(stage: Stage) -> Page:
    hand, digits, (x, y) = stage.hand, stage.digits, stage.canvas.xy.T
    errors = stage.errors_of(hand)
    by_w, by_b = -2 * float(errors @ x), -2 * float(errors.sum())
    fine = finer(digits)
    w_terms = f"{digits(hand.w)} × {fine(x @ x)} − {bracketed(fine((y - hand.b) @ x))}"
    b_terms = (
        f"{len(x)} × {bracketed(digits(hand.b))} − {bracketed(digits((y - hand.w * x).sum()))}"
    )
    loss = stage.loss_of(hand)
    return Page(
        _("At the bottom both slopes are zero"),
        _(
            "E is a parabola in w and in b. Setting both of its derivatives to zero gives two "
            "equations, and they can be solved outright."
        ),
        [
            stage.hand_figure(),
            _parabola("w", hand.w, loss, by_w, float(x @ x)),
            _parabola("b", hand.b, loss, by_b, len(x)),
        ],
        [
            Formula(
                r"\frac{\partial E}{\partial w} = 2(w\sum_i x_i^2 - \sum_i (y_i - b)x_i)",
                [[f"2 × ({w_terms}) =", Result(digits(by_w))]],
                "3.5",
            ),
            Formula(
                r"\frac{\partial E}{\partial b} = 2(m b - \sum_i (y_i - w x_i))",
                [[f"2 × ({b_terms}) =", Result(digits(by_b))]],
                "3.6",
            ),
        ],
        values={"gradient": [by_w, by_b]},
    )


def _parabola(name: str, at: float, loss: float, slope: float, curvature: float) -> Figure:
    """E as one of w and b moves and the other stays."""
    moves = (
        1.3 * np.sqrt((loss or 1.0) / curvature) * np.linspace(-1, 1, 61) - slope / curvature / 2
    )
    tangent = loss + slope * moves
    losses = tangent + curvature * moves**2
    marks: list[Mark] = [
        Curve("contours", np.column_stack([at + moves, losses]), color=MODEL),
        Curve("tangent", np.column_stack([at + moves, tangent]), color=FOCUS, dashed=True),
        Label("now", Point(at, loss), _("yours"), color=FOCUS, bold=True, dot=True),
    ]
    x_axis, y_axis = Axis.around(name, at + moves, 0), Axis.around("E", losses, 0.15)
    return Figure(f"along {name}", _("E as {name} moves", name=name), x_axis, y_axis, marks)


def _mean_point(stage: Stage) -> Point:
    return Point(float(stage.means.x_mean[0]), stage.means.y_mean)


def _cross(stage: Stage) -> list[Mark]:
    at = _mean_point(stage)
    return [
        Line("mean x", np.array([1.0, 0.0, -at.x]), color=MUTED, width=1, dashed=True),
        Line("mean y", np.array([0.0, 1.0, -at.y]), color=MUTED, width=1, dashed=True),
        Label("mean", at, "(x̄, ȳ)", Side.LEFT, color=INK, bold=True, dot=True),
    ]


def _through_the_mean(stage: Stage, w: float) -> Straight:
    at = _mean_point(stage)
    return Straight(w, at.y - w * at.x)


def means(stage: Stage) -> Page:
    digits, at, count = stage.digits, _mean_point(stage), len(stage.samples)
    shifted = _through_the_mean(stage, stage.hand.w)
    lines: list[Working] = [
        [f"{name} =", Fraction(short(values.sum(), digits), str(count)), "=", Result(digits(mean))]
        for name, values, mean in zip(("x̄", "ȳ"), stage.canvas.xy.T, at, strict=True)
    ]
    return Page(
        _("Go through the mean"),
        _(
            "Whatever the slope, ∂E/∂b is zero when the line passes through the mean point. With "
            "the origin moved there, b would be 0 and could be dropped."
        ),
        [
            stage.line_figure(shifted, _("your line, shifted"), FOCUS, _cross(stage)),
            stage.map_figure(shifted, _("this step")),
            stage.loss_bars(between=shifted),
        ],
        [Formula(r"\bar{x} = \frac{1}{m}\sum_i x_i, \quad \bar{y} = \frac{1}{m}\sum_i y_i", lines)],
        values={"x_mean": at.x, "y_mean": at.y},
    )


def rectangles_figure(stage: Stage) -> Figure:
    canvas, at = stage.canvas, _mean_point(stage)
    xy = canvas.xy[:: math.ceil(len(canvas.xy) / MOST_RECTANGLES)]
    bounds = np.hstack([np.minimum(xy, at), np.maximum(xy, at)])
    styles = np.where((xy - at).prod(axis=1) >= 0, PLUS, MINUS)
    boxes = Boxes("products", bounds, styles, max(0.5 / len(xy) ** 0.5, 0.06))
    legend = [
        LegendEntry(_("raises w"), Color(PLUS), Swatch.LINE),
        LegendEntry(_("lowers w"), Color(MINUS), Swatch.LINE),
    ]
    return with_room_for_legend(
        canvas, canvas.figure([boxes, canvas.points(), *_cross(stage)], legend)
    )


def sums(stage: Stage) -> Page:
    digits, (x, y) = stage.digits, stage.canvas.xy.T
    offsets, Sxy, Sxx = x - _mean_point(stage).x, stage.sums.Sxy[0], stage.sums.Sxx[0]
    products = sum_over(
        len(x), lambda row: f"{short(y[row], digits)} × {bracketed(digits(offsets[row]))}"
    )
    squared = sum_over(len(x), lambda row: f"{bracketed(digits(offsets[row]))}²")
    shifted = _through_the_mean(stage, stage.hand.w)
    return Page(
        _("Two sums"),
        _(
            "Each point spans a rectangle with the mean. The first sum equals their signed area, "
            "and the second measures how widely x spreads."
        ),
        [
            rectangles_figure(stage),
            stage.map_figure(shifted, _("this step")),
            stage.loss_bars(between=shifted),
        ],
        [
            Formula(r"\sum_i y_i(x_i - \bar{x})", [[f"{products} =", Result(digits(Sxy))]]),
            Formula(
                r"\sum_i x_i^2 - \frac{1}{m}(\sum_i x_i)^2 = \sum_i (x_i - \bar{x})^2",
                [[f"{squared} =", Result(digits(Sxx))]],
            ),
        ],
        row_table(stage, {"x − x̄": offsets, "y(x − x̄)": y * offsets, "(x − x̄)²": offsets**2}),
        values={"Sxy": Sxy, "Sxx": Sxx},
    )


def _solved_figures(stage: Stage, extra: list[Mark]) -> list[Figure]:
    best = Straight(float(stage.solution.w[0]), stage.solution.b)
    canvas = stage.line_figure(best, "f(x)", MODEL, extra)
    return [canvas, stage.map_figure(best), stage.loss_bars(solved=True)]


def slope(stage: Stage) -> Page:
    digits, w, ridge = stage.digits, stage.solution.w[0], stage.model.ridge
    fine = finer(digits)
    bottom = fine(stage.sums.Sxx[0]) + (f" + {exact(ridge)}" if ridge else "")
    working: Working = ["w =", Fraction(fine(stage.sums.Sxy[0]), bottom), "=", Result(digits(w))]
    formula = Formula(SLOPE_LATEX, [working], "3.7")
    caption = _("The line turns about the mean point to the slope at which ∂E/∂w is zero too.")
    if ridge:
        formula = Formula(RIDGE_SLOPE_LATEX, [working])
        caption = _("Ridge adds λ to the bottom of the fraction, which pulls the slope towards 0.")
    figures = _solved_figures(stage, _cross(stage))
    return Page(_("The slope"), caption, figures, [formula], values={"w": w})


def intercept(stage: Stage) -> Page:
    digits, at, solution = stage.digits, _mean_point(stage), stage.solution
    working = intercept_line(at.y, solution.w[0], at.x, solution.b, digits)
    marks, legend = stage.beside_hand()
    marks.append(Label("now", Point(0, solution.b), "b", color=MODEL, bold=True, dot=True))
    figures = _solved_figures(stage, marks)
    figures[0] = replace(figures[0], legend=[*legend, *figures[0].legend])
    losses = {
        "least": digits(len(stage.samples) * stage.fit_scores.train.mse),
        "yours": digits(stage.loss_of(stage.hand)),
    }
    caption = _(
        "The mean point fixes b. This line has E = {least} and yours has {yours}: no line "
        "can do better.",
        **losses,
    )
    if stage.model.ridge:
        caption = _(
            "The mean point fixes b. This line has E = {least} and yours has {yours}: ridge gives "
            "up some fit for a gentler slope.",
            **losses,
        )
    return Page(
        _("The intercept"),
        caption,
        figures,
        [Formula(INTERCEPT_LATEX, [working], "3.8")],
        values={"b": solution.b},
    )
