"""A small table as a figure, a card to a line."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from algorithms.arrays import Integers
from gui.page.color import FOCUS
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Mark

MOST_LINES = 10  # of more, those around the current one


@dataclass(frozen=True, eq=False)
class CardLine:
    cells: Sequence[Cell]
    rows: Integers | None = None  # the data rows behind it


def card_table(
    key: str,
    title: str,
    header: Sequence[Cell],
    lines: Sequence[CardLine],
    current: int | None = None,
    *,
    hint: str = "",
    weight: float = 1.0,
    most: int = MOST_LINES,
) -> Figure:
    """The header's widths are in ems, and hold for every line, so all the type is one size."""
    first = max(min((current or 0) - most // 2, len(lines) - most), 0)
    shown = lines[first : first + most]
    if len(shown) < len(lines):
        title = f"{title}  ({first + 1}–{first + len(shown)} / {len(lines)})"

    def box(place: int) -> Box:
        return Box(0, -place - 0.95, 1, -place - 0.05)

    ems = sum(cell.width for cell in header)
    marks: list[Mark] = [Card("header", box(0), tuple(header), text_size=12, ems=ems)]
    for place, line in enumerate(shown, 1):
        pairs = zip(line.cells, header, strict=True)
        cells = tuple(replace(cell, width=heading.width) for cell, heading in pairs)
        marks.append(Card(f"line {place}", box(place), cells, rows=line.rows, ems=ems))
    if current is not None:
        marks.append(Card("current", box(current - first + 1), (), outline=FOCUS, outline_width=2))
    x, y = Axis("", -0.01, 1.01), Axis("", -len(shown) - 1.05, 0)
    return Figure(key, title, x, y, marks, unit=Unit(640, 32), hint=hint, weight=weight)
