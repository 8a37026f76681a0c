"""A table or a matrix as a figure. The painter measures the words and shares out the columns."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from algorithms.arrays import Integers
from gui.page.color import FOCUS, INK, MUTED, Color
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Mark

MOST_LINES = 10
LINE_UNIT = Unit(640, 32)
NAME_EMS = 7
MARGIN = 0.04  # of a line's height, above it and below

Cells = tuple[Cell, ...]


@dataclass(frozen=True, eq=False)
class GridRow:
    cells: Sequence[Cell | str]  # here a cell's width is the least for its column, in ems
    _: KW_ONLY
    key: str = ""  # with one, it glides to its new place on the next page
    rows: Integers | None = None  # the data rows behind it
    fill: Color | None = None
    opacity: float = 1.0
    spans: bool = False  # a heading or a remark, which ignores the columns
    gap: float = 0.0  # above it, in lines


@dataclass(frozen=True)
class Outline:
    """Around a row, a column, or the cell where they meet. Both count from 0."""

    key: str
    row: int | None = None
    column: int | None = None
    color: Color = FOCUS


@dataclass(frozen=True, eq=False)
class GridColumns:
    """All the cells that the painter measures."""

    lines: Sequence[Cells]
    header: Cells = ()
    reserved: Sequence[Cells] = ()
    matrix: bool = False
    name_ems: float = NAME_EMS


@dataclass(frozen=True, eq=False)
class GridLine(Card):
    """With no columns, or if it `spans` them, its cells share its width by their own words."""

    columns: GridColumns | None = None
    spans: bool = False


@dataclass(frozen=True, eq=False)
class GridOutline(Card):
    """The left and right of its box count columns, of a grid that reaches from 0 to 1."""

    columns: GridColumns


def grid(
    key: str,
    title: str,
    header: Sequence[Cell | str],
    rows: Sequence[GridRow],
    *,
    current: int | None = None,
    most: int | None = None,
    outlines: Sequence[Outline] = (),
    matrix: bool = False,
    reserved: Sequence[Sequence[Cell | str]] = (),
    name_ems: float = NAME_EMS,
    unit: Unit = LINE_UNIT,
    hint: str = "",
) -> Figure:
    """The `current` row is outlined. Of more rows than `most`, those around it are shown.

    In a `matrix`, all columns but the first are equally wide. `reserved` lines are measured but
    not shown, so that columns hold still from step to step; a leading figure claims room for them.
    Where room is short, long texts are cut down to `name_ems` before the type shrinks.
    """
    shown = window(len(rows), current or 0, most or len(rows))
    cells = {index: _cells(rows[index].cells) for index in shown}
    columns = GridColumns(
        [cells[index] for index in shown if not rows[index].spans],
        _cells(header, MUTED),
        [_cells(line) for line in reserved],
        matrix,
        name_ems,
    )
    marks: list[Mark] = []
    bottom, bottoms = 0.0, {}
    if header:
        bottom -= 1
        marks.append(GridLine("header", _line_box(bottom), columns.header, columns))
    for place, index in enumerate(shown, 1):
        row = rows[index]
        bottoms[index] = bottom = bottom - row.gap - 1
        marks.append(
            GridLine(
                row.key or f"line {place}",
                _line_box(bottom),
                cells[index],
                columns,
                row.spans,
                rows=row.rows,
                fill=row.fill,
                opacity=row.opacity,
            )
        )
    for outline in outlines if current is None else [*outlines, Outline("current", current)]:
        if outline.row is not None and outline.row not in shown:
            continue
        box = Box(0, bottom, 1, 0) if outline.row is None else _line_box(bottoms[outline.row])
        box = box._replace(right=len(columns.header or columns.lines[0]))
        if outline.column is not None:
            box = box._replace(left=outline.column, right=outline.column + 1)
        marks.append(
            GridOutline(outline.key, box, (), columns, outline=outline.color, outline_width=2)
        )
    x, y = Axis("", -0.004, 1.004), Axis("", bottom - MARGIN, MARGIN)
    title = window_title(title, shown, len(rows))
    return Figure(key, title, x, y, marks, unit=unit, hint=hint)


def window(count: int, around: int, most: int) -> range:
    """At most `most` of `count` places, with `around` as near their middle as may be."""
    first = max(min(around - most // 2, count - most), 0)
    return range(first, min(first + most, count))


def window_title(title: str, shown: range, count: int) -> str:
    return title if len(shown) == count else f"{title}  ({shown.start + 1}–{shown.stop} / {count})"


def _cells(cells: Sequence[Cell | str], color: Color = INK) -> Cells:
    return tuple(Cell(cell, color=color) if isinstance(cell, str) else cell for cell in cells)


def _line_box(bottom: float) -> Box:
    return Box(0, bottom + MARGIN, 1, bottom + 1 - MARGIN)
