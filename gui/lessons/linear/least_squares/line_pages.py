"""The pages on one feature: a line placed by hand, then w and b in closed form."""

from dataclasses import replace

import numpy as np

from algorithms.linear.squared_error import StraightLine
from gui import kit
from gui.kit.regression import canvas_figure, prediction_line
from gui.lessons.linear.least_squares import figures
from gui.lessons.linear.least_squares.state import State
from gui.lessons.linear.shared import closed_form
from gui.lessons.linear.shared.closed_form import precise
from gui.lessons.linear.shared.loss_landscape import map_page
from gui.lessons.linear.shared.parts import row_table
from gui.page.arithmetic import number, stated, total_over, worked
from gui.text import _

SLOPE_LATEX = r"w = \frac{\sum_i y_i(x_i - \bar{x})}{\sum_i x_i^2 - \frac{1}{m}(\sum_i x_i)^2}"
RIDGE_SLOPE_LATEX = r"w = \frac{\sum_i y_i(x_i - \bar{x})}{\sum_i (x_i - \bar{x})^2 + \lambda}"
INTERCEPT_LATEX = r"b = \frac{1}{m}\sum_i (y_i - w x_i) = \bar{y} - w\bar{x}"


def line(lesson: State) -> kit.Page:
    line, (x, y) = lesson.user_line, lesson.canvas.xy.T
    fitted = line.at(x)
    first = prediction_line("f(x)", np.array([line.w]), x[:1], line.b, fitted[0])
    lines: list[kit.Working] = [[kit.for_row(lesson.samples.row_label(0)), first]]
    return kit.Page(
        _("Fit a line by hand"),
        _(
            "A line usually misses some of the points. Each miss, or residual, is measured "
            "straight up or down, not at right angles to the line."
        ),
        [figures.with_user_line(lesson, squares=False, numbered=True)],
        [kit.Formula(r"f(x_i) = w x_i + b \approx y_i", lines, "3.3")],
        row_table(lesson, {"x": x, "y": y, "f(x)": fitted}),
        values={"w": line.w, "b": line.b},
    )


def squares(lesson: State) -> kit.Page:
    errors, loss = lesson.user_residuals, lesson.user_loss()
    first = worked("", number(errors[0]) ** 2, equals=errors[0] ** 2)
    lines: list[kit.Working] = [
        [kit.for_row(lesson.samples.row_label(0)), first],
        worked("E", total_over(lambda error: number(error) ** 2, errors), equals=loss),
    ]
    columns = {"y": lesson.samples.values, "y − f(x)": errors, "(y − f(x))²": errors**2}
    return kit.Page(
        _("Make the squares small"),
        _(
            "Each residual is the side of a square, so a far point counts heavily. The best "
            "line is the one whose squares have the least area in all."
        ),
        [figures.with_user_line(lesson, numbered=True)],
        [kit.Formula(r"E = \sum_i (y_i - w x_i - b)^2 \to \min", lines, "3.4")],
        row_table(lesson, columns),
        values={"residuals": errors, "loss": loss},
    )


def loss_map(lesson: State) -> kit.Page:
    line = lesson.user_line
    here = stated(f"E{lesson.digits.vector([line.w, line.b])}", lesson.user_loss())
    return map_page([figures.loss_map(lesson), figures.with_user_line(lesson)], [here])


def derivatives(lesson: State) -> kit.Page:
    line, (x, y) = lesson.user_line, lesson.canvas.xy.T
    w, b, loss = line.w, line.b, lesson.user_loss()
    by_w, by_b = line.derivatives(x, y).tolist()
    return kit.Page(
        _("At the bottom both slopes are zero"),
        _(
            "E is a parabola in w and in b. Setting both of its derivatives to zero gives two "
            "equations, and they can be solved outright."
        ),
        [
            _parabola("w", w, loss, by_w, float(x @ x)),
            _parabola("b", b, loss, by_b, len(x)),
        ],
        [
            kit.Formula(
                r"\frac{\partial E}{\partial w} = 2(w\sum_i x_i^2 - \sum_i (y_i - b)x_i)",
                [worked("", 2 * (w * precise(x @ x) - precise((y - b) @ x)), equals=by_w)],
                "3.5",
            ),
            kit.Formula(
                r"\frac{\partial E}{\partial b} = 2(m b - \sum_i (y_i - w x_i))",
                [worked("", 2 * (len(x) * number(b) - (y - w * x).sum()), equals=by_b)],
                "3.6",
            ),
        ],
        values={"gradient": [by_w, by_b]},
    )


def _parabola(name: str, at: float, loss: float, slope: float, curvature: float) -> kit.Figure:
    """E as one of w and b moves and the other stays."""
    reach = 1.3 * np.sqrt((loss or 1.0) / curvature)
    moves = reach * np.linspace(-1, 1, 61) - slope / curvature / 2
    tangent = loss + slope * moves
    losses = tangent + curvature * moves**2
    marks = [
        kit.Curve("contours", (at + moves, losses), color=kit.MODEL),
        kit.Curve("tangent", (at + moves, tangent), color=kit.FOCUS, dashed=True),
        kit.spot("now", (at, loss), _("your line")),
    ]
    x_axis = kit.Axis.around(name, at + moves, 0)
    y_axis = kit.Axis.around("E", losses, 0.15)
    return kit.plot(f"along {name}", _("E as {name} moves", name=name), x_axis, y_axis, marks)


def means(lesson: State) -> kit.Page:
    at, cross = lesson.mean_point, figures.mean_cross(lesson)
    lines = closed_form.mean_lines(lesson.model, *lesson.canvas.xy.T)
    w = lesson.user_line.w
    shifted = StraightLine(w, lesson.model.means_.intercept(np.array([w])))
    canvas = figures.with_line(lesson, shifted, _("your line, shifted"), kit.FOCUS, cross)
    latex = r"\bar{x} = \frac{1}{m}\sum_i x_i, \quad \bar{y} = \frac{1}{m}\sum_i y_i"
    return kit.Page(
        _("Go through the mean"),
        _(
            "Whatever the slope, ∂E/∂b is zero when the line passes through the mean point. With "
            "the origin moved there, b would be 0 and could be dropped."
        ),
        [canvas, figures.loss_map(lesson, shifted, _("this step"))],
        [kit.Formula(latex, lines)],
        values={"x_mean": at.x, "y_mean": at.y},
    )


def sums(lesson: State) -> kit.Page:
    x, y = lesson.canvas.xy.T
    products = closed_form.products_line(lesson.model, x, y)
    offsets = x - lesson.mean_point.x
    return kit.Page(
        _("How y goes with x"),
        _(
            "The slope takes two sums. Each point spans a rectangle with the mean, and the first "
            "sum equals their signed area."
        ),
        [figures.rectangles(lesson)],
        [kit.Formula(r"\sum_i y_i(x_i - \bar{x})", [products])],
        row_table(lesson, {"x": x, "y": y, "x − x̄": offsets, "y(x − x̄)": y * offsets}),
        values={"Sxy": lesson.model.sums_.Sxy[0], "Sxx": lesson.model.sums_.Sxx[0]},
    )


def spread(lesson: State) -> kit.Page:
    canvas, (Sxx,), x_mean = lesson.canvas, lesson.model.sums_.Sxx, lesson.mean_point.x
    x, y = canvas.xy.T
    offsets = x - x_mean
    gaps = kit.drops("gaps", canvas.xy, (x_mean, y), color=kit.MODEL, width=2, legend="x − x̄")
    marks = [gaps, canvas.points(numbered=True), *figures.mean_cross(lesson)]
    latex = r"\sum_i x_i^2 - \frac{1}{m}(\sum_i x_i)^2 = \sum_i (x_i - \bar{x})^2"
    return kit.Page(
        _("How widely x spreads"),
        _("The second sum adds up the squares of the sideways distances to the mean."),
        [canvas_figure(canvas, marks, [])],
        [kit.Formula(latex, [closed_form.spread_line(lesson.model, x)])],
        row_table(lesson, {"x": x, "x − x̄": offsets, "(x − x̄)²": offsets**2}),
        values={"Sxx": Sxx},
    )


def _solved_figures(lesson: State, extra: list[kit.Mark]) -> list[kit.Figure]:
    best = StraightLine(float(lesson.model.coef_[0]), lesson.model.intercept_)
    canvas = figures.with_line(lesson, best, "f(x)", kit.MODEL, extra)
    return [canvas, figures.loss_map(lesson, best)]


def slope(lesson: State) -> kit.Page:
    model = lesson.model
    formula = kit.Formula(SLOPE_LATEX, [closed_form.slope_line(model)], "3.7")
    caption = _("The line turns about the mean point to the slope at which ∂E/∂w is zero too.")
    if model.ridge:
        formula = kit.Formula(RIDGE_SLOPE_LATEX, formula.lines)
        caption = _("Ridge adds λ to the bottom of the fraction, which pulls the slope towards 0.")
    shown = _solved_figures(lesson, figures.mean_cross(lesson))
    return kit.Page(_("The slope"), caption, shown, [formula], values={"w": model.coef_[0]})


def intercept(lesson: State) -> kit.Page:
    digits, b = lesson.digits, lesson.model.intercept_
    marks = [
        figures.line_mark("hand", lesson.user_line, kit.FOCUS, dashed=True),
        *figures.grip_handles(lesson),
        kit.spot("now", (0, b), "b", color=kit.MODEL),
    ]
    shown = _solved_figures(lesson, marks)
    entry = kit.LegendEntry(_("your line"), kit.FOCUS, kit.Swatch.DASHES)
    shown[0] = replace(shown[0], legend=[entry, *shown[0].legend])
    least, yours = digits(lesson.fit_scores.train.loss), digits(lesson.user_loss())
    caption = _(
        "The mean point fixes b. This line has E = {least} and yours has {yours}: no line "
        "can do better.",
        least=least,
        yours=yours,
    )
    if lesson.model.ridge:
        caption = _(
            "The mean point fixes b. This line has E = {least} and yours has {yours}: ridge gives "
            "up some fit for a gentler slope.",
            least=least,
            yours=yours,
        )
    formula = kit.Formula(INTERCEPT_LATEX, [closed_form.intercept_line(lesson.model)], "3.8")
    return kit.Page(_("The intercept"), caption, shown, [formula], values={"b": b})
