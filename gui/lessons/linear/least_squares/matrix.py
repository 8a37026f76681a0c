"""The pages on the matrix form: powers, X, the normal equations and their solution."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.kit.lines import for_row
from gui.lessons.linear.least_squares.stage import Stage
from gui.lessons.linear.shared.parts import brief, scaling_formula, short, sum_over
from gui.lessons.linear.shared.regression import fit_figure
from gui.page.color import FAINT, FOCUS, MINUS, MODEL, MUTED, PLUS, Color
from gui.page.figure import Axis, Figure, LegendEntry, Unit
from gui.page.grid import GridRow, grid
from gui.page.marks import Cell, Curve, Mark
from gui.page.numbers import bracketed, exact, superscript
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import _

MOST_ROWS = 9
MOST_WRITTEN = 3  # columns of XᵀX whose numbers fit in its picture
MOST_SHADED = 12
MOST_POWERS = 4
GRID_HEIGHT = 300


def _grid(
    key: str, title: str, header: Sequence[Cell], lines: Sequence[GridRow], *, matrix: bool = False
) -> Figure:
    unit = Unit(640, min(max(GRID_HEIGHT / (len(lines) + bool(header)), 40), 70))
    return grid(key, title, header, lines, matrix=matrix, unit=unit, weight=1.9)


def _backdrop(stage: Stage, middle: Figure) -> list[Figure]:
    """One column has been solved already. More are still waiting for it."""
    if stage.one_column:
        return [fit_figure(stage.canvas, stage.model.predict), middle, stage.loss_bars(solved=True)]
    return [stage.hand_figure(squares=False), middle, stage.loss_bars()]


def powers(stage: Stage) -> Page:
    canvas, digits, degree = stage.canvas, stage.digits, stage.model.degree
    feature, scaling = canvas.shown[0], stage.model.powers_.scaling
    x = np.linspace(canvas.xy[:, 0].min(), canvas.xy[:, 0].max(), 80)
    scaled = (x - scaling.centre[feature]) / scaling.spread[feature]
    marks: list[Mark] = []
    legend = []
    for power in range(1, degree + 1):
        color = Color(power - 1) if power <= MOST_POWERS else MUTED.faded(0.4)
        marks.append(Curve(f"power {power}", np.column_stack([x, scaled**power]), color=color))
        if power <= MOST_POWERS:
            legend.append(LegendEntry(f"x′{superscript(power) if power > 1 else ''}", color))
    figure = Figure(
        "powers",
        _("Powers"),
        canvas.axes[0],
        Axis("", -4, 4),
        marks[::-1],
        legend=legend,
        weight=1.9,
    )
    first = stage.columns[0, feature :: len(stage.samples.features)]
    return Page(
        _("Powers as more columns"),
        _(
            "The powers of the standardised x, up to degree {degree}, each get a weight. Their sum "
            "is a curve, but it is still linear in the weights.",
            degree=degree,
        ),
        _backdrop(stage, figure),
        [
            scaling_formula(stage, scaling),
            Formula(
                r"(x', x'^2, \ldots)",
                [for_row(stage.samples.row_label(0)), digits.vector(first)],
            ),
        ],
        values={"mean": scaling.centre, "deviation": scaling.spread},
    )


def design_figure(stage: Stage) -> Figure:
    samples, names = stage.samples, stage.column_names()

    def line(
        label: str, entries: Sequence[str], one: str, y: str, *, head: bool = False
    ) -> list[Cell]:
        shown = entries if len(entries) <= 2 else [entries[0], "…", entries[-1]]
        fill = None if head else MODEL.faded(0.12)
        return [
            Cell(label, color=MUTED),
            *(Cell(text, fill=fill, bold=head) for text in shown),
            Cell(one, width=1.6, fill=None if head else FOCUS.faded(0.15)),
            Cell(width=0.4),
            Cell(y, width=3, fill=None if head else FAINT.faded(0.6), bold=head),
        ]

    def row_line(row: int) -> GridRow:
        entries = [exact(value, 6 if abs(value) > 1e3 else 4) for value in stage.columns[row]]
        cells = line(samples.row_label(row), entries, "1", exact(samples.values[row], 4))
        return GridRow(cells, rows=samples.rows[row : row + 1])

    count = len(samples)
    lines = list(map(row_line, range(count if count <= MOST_ROWS else MOST_ROWS - 2)))
    if count > MOST_ROWS:
        lines += [GridRow(line("", ["⋮"] * len(names), "⋮", "⋮")), row_line(count - 1)]
    return _grid("design", _("X and y"), line("", names, "", "y", head=True), lines)


def design(stage: Stage) -> Page:
    count, width = len(stage.samples), len(stage.normal.XtX)
    lines = [
        _("X has {rows} {rows:row|rows} and {columns} columns.", rows=count, columns=width),
        "ŵ = (w; b)",
        f"x̂₁ = {stage.digits.vector(np.append(stage.columns[0], 1))}",
    ]
    return Page(
        _("All the rows as one matrix"),
        _(
            "With a 1 at the end of every row, b is just one more weight, and Xŵ gives every "
            "prediction at once, for any number of features."
        ),
        _backdrop(stage, design_figure(stage)),
        [
            Formula(
                r"\hat{w}^* = \arg\min_{\hat{w}} (y - X\hat{w})^{\mathrm{T}}(y - X\hat{w})",
                lines,
                "3.9",
            )
        ],
        values={"shape": [count, width]},
    )


def _products_figure(stage: Stage) -> Figure:
    """XᵀX over Xᵀy, each entry shaded by how nearly its two columns point the same way."""
    XtX, y = stage.XtX, stage.samples.values
    products, names = np.vstack([XtX, stage.normal.Xty]), [*stage.column_names(), "1", "y"]
    lengths = np.sqrt(np.append(np.diag(XtX), y @ y))
    shown = [*range(min(len(XtX), MOST_SHADED) - 1), len(XtX) - 1]
    written = len(XtX) <= MOST_WRITTEN

    def shade(cosine: float) -> Color:
        return Color(PLUS if cosine >= 0 else MINUS, 0.04 + (0.3 if written else 0.7) * abs(cosine))

    def cell(row: int, column: int) -> Cell:
        product = products[row, column]
        fill = shade(product / (lengths[row] * lengths[column] or 1.0))
        return Cell(brief(product) if written else "", fill=fill)

    lines = [
        GridRow([Cell(names[row], bold=True), *(cell(row, each) for each in shown)])
        for row in (*shown, len(XtX))
    ]
    header = [Cell(name, bold=True) for name in ("", *names[:-1]) if written]
    figure = _grid("products", _("XᵀX, with Xᵀy under it"), header, lines, matrix=True)
    if written:
        return figure
    legend = [LegendEntry(_("columns alike"), shade(1)), LegendEntry(_("opposite"), shade(-1))]
    return replace(figure, legend=legend, legend_lines=1)


def normal(stage: Stage) -> Page:
    digits, equations, first = stage.digits, stage.normal, stage.columns[:, 0]
    corner = sum_over(len(first), lambda row: f"{bracketed(short(first[row], digits))}²")
    lines: list[Working] = [
        ["XᵀX =", digits.matrix(stage.XtX)],
        ["Xᵀy =", digits.column(equations.Xty)],
        [f"(XᵀX)₁₁ = {corner} =", Result(digits(equations.XtX[0, 0]))],
    ]
    latex = r"\frac{\partial E}{\partial \hat{w}} = 2X^{\mathrm{T}}(X\hat{w} - y) = 0"
    return Page(
        _("The normal equations"),
        _(
            "The gradient is zero where XᵀXŵ = Xᵀy. Each entry multiplies two columns row by row "
            "and adds up."
        ),
        _backdrop(stage, _products_figure(stage)),
        [Formula(latex, lines, "3.10")],
        values={"XtX": equations.XtX, "Xty": equations.Xty},
    )


def agreement_figure(stage: Stage) -> Figure:
    fitted, y = stage.model.predict(stage.samples.X), stage.samples.values
    axis = Axis.around("y", np.append(y, fitted))
    diagonal = np.array([[axis.low, axis.low], [axis.high, axis.high]])
    marks = [
        Curve("diagonal", diagonal, color=MUTED, width=1, dashed=True),
        stage.canvas.copies(np.column_stack([fitted, y]), size=0.7),
    ]
    x_axis = Axis("f(x)", axis.low, axis.high)
    return Figure("agreement", _("True against fitted"), x_axis, axis, marks, weight=1.9)


def solve(stage: Stage) -> Page:
    digits, equations, ridge = stage.digits, stage.normal, stage.model.ridge
    w_hat: Floats = np.append(stage.solution.w, stage.solution.b)
    matrix = stage.XtX + np.diag(np.append(np.full(len(w_hat) - 1, ridge), 0))
    lines: list[Working] = [
        [digits.matrix(matrix), "ŵ =", digits.column(equations.Xty)],
        ["ŵ =", digits.column(w_hat)],
    ]
    formula = Formula(r"\hat{w}^* = (X^{\mathrm{T}}X)^{-1}X^{\mathrm{T}}y", lines, "3.11")
    caption = _("XᵀX has an inverse, so there is exactly one best ŵ, found in a single step.")
    if ridge:
        formula = Formula(r"\hat{w}^* = (X^{\mathrm{T}}X + \lambda I)^{-1}X^{\mathrm{T}}y", lines)
        caption = _(
            "λ is added along the diagonal, except in b's place. That matrix always has an "
            "inverse, so there is exactly one solution."
        )
    elif len(stage.rank.free):
        formula = Formula(r"X^{\mathrm{T}}X\hat{w} = X^{\mathrm{T}}y", lines)
        caption = _(
            "Of all the solutions we take the one with the shortest w. It is where ridge "
            "leads as λ shrinks to 0."
        )
    note = _(
        "ŵ is computed by factoring X. Inverting XᵀX, especially from these rounded entries, can "
        "lose many digits."
    )
    canvas = fit_figure(stage.canvas, stage.model.predict)
    rows = [
        TableRow([name, digits(value)])
        for name, value in zip([*stage.column_names(), "b"], w_hat, strict=True)
    ]
    return Page(
        _("Solve for all the weights"),
        caption,
        [canvas, agreement_figure(stage), stage.loss_bars(solved=True)],
        [formula],
        Table(["", "ŵ"], rows) if MOST_WRITTEN < len(rows) <= 2 * MOST_SHADED else None,
        values={"w": stage.solution.w, "b": stage.solution.b},
        notes=[note],
    )
