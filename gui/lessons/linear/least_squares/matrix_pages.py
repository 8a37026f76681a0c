"""The pages on the matrix form: powers, X, the normal equations and their solution."""

from dataclasses import replace

import numpy as np

from gui import kit
from gui.kit.regression import fit_figure
from gui.lessons.linear.least_squares import figures
from gui.lessons.linear.least_squares.state import State, exponent
from gui.page.arithmetic import column, given, named, number, stated, total_over, worked
from gui.page.figure import legend_of
from gui.text import _

MOST_WRITTEN = 3  # columns of XᵀX whose numbers fit in its picture
WRITTEN_UNIT = kit.Unit(640, 40)
MOST_SHADED = 12
SHADED_EMS = 16  # that the shaded columns keep, however long the names
MOST_LISTED = 11  # weights
MOST_COLORED_POWERS = 4


def _canvas(lesson: State) -> kit.Figure:
    """The fit is shown only if the closed form has found it already."""
    if lesson.one_column:
        return fit_figure(lesson.canvas, lesson.model.predict)
    return figures.with_user_line(lesson, squares=False)


def powers(lesson: State) -> kit.Page:
    canvas, degree = lesson.canvas, lesson.model.degree
    feature, scaling = canvas.shown[0], lesson.model.powers_.scaling
    x = np.linspace(canvas.xy[:, 0].min(), canvas.xy[:, 0].max(), 80)
    scaled = (x - scaling.centre[feature]) / scaling.spread[feature]
    curves = []
    for power in range(1, degree + 1):
        color, name = kit.MUTED.faded(0.4), ""
        if power <= MOST_COLORED_POWERS:
            color, name = kit.Color(power - 1), f"x′{exponent(power)}"
        curves.append(kit.Curve(f"power {power}", (x, scaled**power), color=color, legend=name))
    axes = canvas.axes[0], kit.Axis("", -4, 4)
    figure = kit.Figure("powers", _("Powers"), *axes, curves[::-1], legend=legend_of(curves))
    first = lesson.columns[0, feature :: len(lesson.samples.features)]
    lines: list[kit.Working] = [kit.for_row(lesson.samples.row_label(0)), number(first)]
    return kit.Page(
        _("Powers as more columns"),
        _(
            "The powers of the standardised x, up to degree {degree}, each get a weight. Their sum "
            "is a curve, but it is still linear in the weights.",
            degree=degree,
        ),
        [figure],
        [kit.scaling_formula(lesson, scaling), kit.Formula(r"(x', x'^2, \ldots)", lines)],
        values={"mean": scaling.centre, "deviation": scaling.spread},
    )


def size_of_X(lesson: State) -> str:
    count, width = len(lesson.samples), len(lesson.XtX)
    return _("X has {rows} {rows:row|rows} and {columns} columns.", rows=count, columns=width)


def design(lesson: State) -> kit.Page:
    count, width = len(lesson.samples), len(lesson.XtX)
    lines: list[kit.Working] = [
        size_of_X(lesson),
        "ŵ = (w; b)",
        ["x̂₁ =", number(np.append(lesson.columns[0], 1))],
    ]
    latex = r"\hat{w}^* = \arg\min_{\hat{w}} (y - X\hat{w})^{\mathrm{T}}(y - X\hat{w})"
    return kit.Page(
        _("All the rows as one matrix"),
        _(
            "With a 1 at the end of every row, b is just one more weight, and Xŵ gives every "
            "prediction at once, for any number of features."
        ),
        [figures.design_matrix(lesson), _canvas(lesson)],
        [kit.Formula(latex, lines, "3.9")],
        values={"shape": [count, width]},
    )


def _products_figure(lesson: State) -> kit.Figure:
    """XᵀX over Xᵀy, each entry shaded by how nearly its two columns point the same way."""
    XtX, y = lesson.XtX, lesson.samples.values
    products = np.vstack([XtX, lesson.model.normal_.Xty])
    names = [*lesson.column_names(), "1", "y"]
    lengths = np.sqrt(np.append(np.diag(XtX), y @ y))
    shown = [*range(min(len(XtX), MOST_SHADED) - 1), len(XtX) - 1]
    written = len(XtX) <= MOST_WRITTEN

    def shade(cosine: float) -> kit.Color:
        depth = 0.04 + (0.3 if written else 0.7) * abs(cosine)
        return kit.Color(kit.PLUS if cosine >= 0 else kit.MINUS, depth)

    def cell(row: int, place: int) -> kit.Cell:
        product = products[row, place]
        fill = shade(product / (lengths[row] * lengths[place] or 1.0))
        if written:
            return kit.Cell(kit.exact(product, 6), fill=fill)
        return kit.Cell(width=SHADED_EMS / len(shown), fill=fill)

    lines = [
        kit.GridRow([kit.Cell(names[row], bold=True), *(cell(row, place) for place in shown)])
        for row in (*shown, len(XtX))
    ]
    header = [kit.Cell(name, bold=True) for name in ("", *names[:-1]) if written]
    unit = WRITTEN_UNIT if written else figures.grid_unit(len(lines))
    title = _("XᵀX, with Xᵀy under it")
    figure = kit.grid("products", title, header, lines, matrix=True, unit=unit)
    if written:
        return figure
    alike = kit.LegendEntry(_("columns alike"), shade(1))
    opposite = kit.LegendEntry(_("opposite"), shade(-1))
    return replace(figure, legend=[alike, opposite], legend_lines=1)


def normal(lesson: State) -> kit.Page:
    equations = lesson.model.normal_
    corner = total_over(lambda x: given(x) ** 2, lesson.columns[:, 0])
    lines: list[kit.Working] = [
        worked("(XᵀX)₁₁", corner, equals=equations.XtX[0, 0]),
        _("The column of ones with itself gives m = {m}.", m=len(lesson.samples)),
    ]
    shown = [figures.design_matrix(lesson), _products_figure(lesson)]
    if len(lesson.XtX) > MOST_WRITTEN:
        shown = shown[1:]
        lines += [stated("XᵀX", lesson.XtX), stated("Xᵀy", column(equations.Xty))]
    latex = r"\frac{\partial E}{\partial \hat{w}} = 2X^{\mathrm{T}}(X\hat{w} - y) = 0"
    return kit.Page(
        _("The normal equations"),
        _(
            "The gradient is zero where XᵀXŵ = Xᵀy. Each entry multiplies two columns row by row "
            "and adds up."
        ),
        shown,
        [kit.Formula(latex, lines, "3.10")],
        values={"XtX": equations.XtX, "Xty": equations.Xty},
    )


def solve(lesson: State) -> kit.Page:
    model, w, b = lesson.model, lesson.model.solution_.w, lesson.model.solution_.b
    w_hat = np.append(w, b)
    matrix = lesson.XtX + np.diag(np.append(np.full(len(w), model.ridge), 0))
    lines = [
        worked("", number(matrix) @ named("ŵ", w_hat), equals=column(model.normal_.Xty)),
        stated("ŵ", column(w_hat)),
    ]
    table = None
    if len(w_hat) > MOST_WRITTEN:  # most of the matrix would be left out
        names = [*lesson.column_names(), "b"]
        lines = []
        table = kit.table(
            ["", "ŵ"],
            len(names),
            lambda each: [names[each], lesson.digits(w_hat[each])],
            shown=MOST_LISTED,
        )
    formula = kit.Formula(r"\hat{w}^* = (X^{\mathrm{T}}X)^{-1}X^{\mathrm{T}}y", lines, "3.11")
    caption = _("XᵀX has an inverse, so there is exactly one best ŵ, found in a single step.")
    if model.ridge:
        latex = r"\hat{w}^* = (X^{\mathrm{T}}X + \lambda I)^{-1}X^{\mathrm{T}}y"
        formula = kit.Formula(latex, lines)
        caption = _(
            "λ is added along the diagonal, except in b's place. That matrix always has an "
            "inverse, so there is exactly one solution."
        )
    elif lesson.is_singular:
        formula = kit.Formula(r"X^{\mathrm{T}}X\hat{w} = X^{\mathrm{T}}y", lines)
        caption = _(
            "Of all the solutions we take the one with the shortest w. It is where ridge "
            "leads as λ shrinks to 0."
        )
    note = _(
        "ŵ is computed by factoring X. Inverting XᵀX, especially from these rounded entries, can "
        "lose many digits."
    )
    return kit.Page(
        _("Solve for all the weights"),
        caption,
        [fit_figure(lesson.canvas, model.predict)],
        [formula],
        table,
        values={"w": w, "b": b},
        notes=[note],
    )
