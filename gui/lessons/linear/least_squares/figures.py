"""The pictures that several pages of the least-squares lesson show."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.linear.squared_error import StraightLine
from gui import kit
from gui.kit import regression
from gui.kit.regression import RESIDUAL
from gui.lessons.linear.least_squares.settings import LINE
from gui.lessons.linear.least_squares.state import State
from gui.lessons.linear.shared.loss_landscape import Landscape
from gui.page.marks import Squares
from gui.text import _

MOST_SQUARES = 30
SOME_SQUARES = 12  # of more rows than that
MOST_RECTANGLES = 60
MOST_ROWS = 9
MOST_COLUMNS = 2  # of X, besides its ones
GRID_HEIGHT = 480


def line_mark(key: str, line: StraightLine, color: kit.Color, *, dashed: bool = False) -> kit.Line:
    coefficients = np.array([line.w, -1.0, line.b])
    return kit.Line(key, coefficients, color=color, width=1.5 if dashed else 2.5, dashed=dashed)


def grip_handles(lesson: State) -> list[kit.Mark]:
    grips = lesson.grips

    def drag(index: int, to: kit.Point) -> tuple[kit.Change, ...]:
        moved = grips.copy()
        moved[index, 1] = lesson.canvas.snap(to).y
        return (LINE.to(tuple(moved.ravel().tolist())),)

    return [kit.Handle(f"grip {index}", at, partial(drag, index)) for index, at in enumerate(grips)]


def mean_cross(lesson: State) -> list[kit.Mark]:
    at = lesson.mean_point
    name = kit.spot("mean", at, "(x̄, ȳ)", kit.Side.RIGHT, color=kit.INK)
    return [kit.upright_line("mean x", at.x), kit.level_line("mean y", at.y), name]


def with_line(
    lesson: State,
    line: StraightLine,
    name: str,
    color: kit.Color,
    extra: Sequence[kit.Mark],
    *,
    squares: bool = True,
    numbered: bool = False,
) -> kit.Figure:
    """The canvas with a line, and with its residuals or their squares."""
    canvas, count = lesson.canvas, len(lesson.samples)
    gaps = regression.residual_stems(canvas.xy, line.at(canvas.xy[:, 0]))
    entry, dimmed = regression.residual_entry(count), None
    if squares:
        stride = 1 if count <= MOST_SQUARES else math.ceil(count / SOME_SQUARES)
        x, y = canvas.xy[::stride].T
        gaps = Squares("squares", (x, y), (x, line.at(x)), color=RESIDUAL.faded(0.8), width=1)
        entry = kit.LegendEntry(_("squares") if stride == 1 else _("some squares"), RESIDUAL)
        dimmed = np.arange(count) % stride != 0
    marks = [
        gaps,
        canvas.points(dimmed=dimmed, numbered=numbered),
        line_mark("yours", line, color),
        *extra,
    ]
    return regression.canvas_figure(canvas, marks, [kit.LegendEntry(name, color), entry])


def with_user_line(lesson: State, *, squares: bool = True, numbered: bool = False) -> kit.Figure:
    handles = grip_handles(lesson)
    figure = with_line(
        lesson,
        lesson.user_line,
        _("your line"),
        kit.FOCUS,
        handles,
        squares=squares,
        numbered=numbered,
    )
    return replace(figure, hint=_("Drag the pink {count:grip|grips} to move the line", count=2))


def rectangles(lesson: State) -> kit.Figure:
    canvas, at = lesson.canvas, lesson.mean_point
    xy = canvas.xy[kit.thinned(len(canvas.xy), MOST_RECTANGLES)]
    bounds = np.hstack([np.minimum(xy, at), np.maximum(xy, at)])
    styles = np.where((xy - at).prod(axis=1) >= 0, kit.PLUS, kit.MINUS)
    boxes = kit.Boxes("products", bounds, styles, max(0.5 / len(xy) ** 0.5, 0.06))
    legend = [
        kit.LegendEntry(_("raises w"), kit.Color(kit.PLUS)),
        kit.LegendEntry(_("lowers w"), kit.Color(kit.MINUS)),
    ]
    marks = [boxes, canvas.points(numbered=True), *mean_cross(lesson)]
    return regression.canvas_figure(canvas, marks, legend)


def loss_map(lesson: State, reached: StraightLine | None = None, name: str = "") -> kit.Figure:
    """The loss of every line. Its grip moves the user's line."""
    canvas, grips_x, line = lesson.canvas, lesson.grips[:, 0], lesson.user_line
    X = canvas.xy[:, :1]
    best = regression.best_weights(X, lesson.samples.values)
    landscape = Landscape(X, best, 0, lesson.fit_scores.train.variance)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        moved = np.column_stack([grips_x, StraightLine(*to).at(grips_x)])
        snapped = [(x, canvas.snap(kit.Point(x, y)).y) for x, y in moved.tolist()]
        return (LINE.to((*snapped[0], *snapped[1])),)

    marks: list[kit.Mark] = [kit.Handle("guess", (line.w, line.b), drag, _("your line"))]
    if reached is not None:
        at = (reached.w, reached.b)
        marks.append(kit.Label("now", at, name, kit.Side.BELOW, color=kit.MODEL, dot=True))
    figure = landscape.figure(best, landscape.axes(np.array([line.w, line.b]), ["w", "b"]), marks)
    return replace(figure, equal=False, hint=_("Drag your line's w and b"))


def agreement(lesson: State) -> kit.Figure:
    fitted = lesson.model.predict(lesson.samples.X)
    y = lesson.samples.values
    axis = kit.Axis.around("y", np.append(y, fitted))
    ends = [axis.low, axis.high]
    diagonal = kit.Curve("diagonal", (ends, ends), color=kit.MUTED, width=1, dashed=True)
    marks = [diagonal, lesson.canvas.copies((fitted, y), size=0.7)]
    x_axis = replace(axis, label="f(x)")
    return kit.plot("agreement", _("True against fitted"), x_axis, axis, marks)


def grid_unit(lines: int) -> kit.Unit:
    return kit.Unit(640, min(max(GRID_HEIGHT / lines, 40), 96))


def design_matrix(lesson: State) -> kit.Figure:
    samples, names = lesson.samples, lesson.column_names()

    def line(
        label: str, entries: Sequence[str], one: str, y: str, *, head: bool = False
    ) -> list[kit.Cell]:
        shown = entries if len(entries) <= MOST_COLUMNS else [entries[0], "…", entries[-1]]
        fill = None if head else kit.MODEL.faded(0.12)
        return [
            kit.Cell(label, color=kit.MUTED),
            *(kit.Cell(text, fill=fill, bold=head) for text in shown),
            kit.Cell(one, width=1.6, fill=None if head else kit.FOCUS.faded(0.15)),
            kit.Cell(width=0.4),
            kit.Cell(y, width=3, fill=None if head else kit.FAINT.faded(0.6), bold=head),
        ]

    def row_line(row: int) -> kit.GridRow:
        entries = [kit.exact(value, 6 if abs(value) > 1e3 else 4) for value in lesson.columns[row]]
        cells = line(samples.row_label(row), entries, "1", kit.exact(samples.values[row], 4))
        return kit.GridRow(cells, rows=samples.rows[row : row + 1])

    count = len(samples)
    lines = list(map(row_line, range(count if count <= MOST_ROWS else MOST_ROWS - 2)))
    if count > MOST_ROWS:
        lines += [kit.GridRow(line("", ["⋮"] * len(names), "⋮", "⋮")), row_line(count - 1)]
    header = line("", names, "", "y", head=True)
    unit = grid_unit(len(lines) + 1)
    return kit.grid("design", _("X and y"), header, lines, unit=unit)
