"""A labelled bar chart, as a diagram of cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from gui.page.color import FAINT, INK, MUTED, Color
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Mark
from gui.page.parameters import Change
from gui.page.widths import text_width

MOST_BARS = 10
TRACK_END = 0.8  # across the figure; the value comes after it
USUAL_EMS = 24  # the width of a chart beside the canvas


@dataclass(frozen=True)
class Bar:
    name: str
    amount: float | None  # None: not known yet
    text: str
    color: Color = MUTED
    current: bool = False
    click: tuple[Change, ...] = ()


def bar_chart(key: str, title: str, bars: Sequence[Bar], top: float, hint: str = "") -> Figure:
    """Of more bars than fit, those around the current one are shown."""
    current = next((index for index, bar in enumerate(bars) if bar.current), 0)
    first = max(min(current - MOST_BARS // 2, len(bars) - MOST_BARS), 0)
    shown = bars[first : first + MOST_BARS]
    if len(shown) < len(bars):
        title = f"{title}  ({first + 1}–{first + len(shown)} / {len(bars)})"
    start = min((max(text_width(bar.name) for bar in bars) + 2) / USUAL_EMS, 0.46)
    marks: list[Mark] = []
    for line, bar in enumerate(shown):
        cells = (
            Cell(bar.name, width=start, bold=bar.current, left=True, click=bar.click),
            Cell(width=TRACK_END - start, click=bar.click),
            Cell(bar.text, width=1 - TRACK_END, bold=bar.current, color=INK, click=bar.click),
        )
        share = min((bar.amount or 0) / top, 1) if top > 0 else 0
        end = start + share * (TRACK_END - start)
        track = Box(start, -line - 0.76, TRACK_END, -line - 0.24)
        marks += [
            Card(f"track {line}", track, (), fill=FAINT.faded(0.6), radius=3),
            Card(f"bar {line}", track._replace(right=end), (), fill=bar.color, radius=3),
            Card(f"text {line}", Box(0, -line - 1, 1, -line), cells),
        ]
    x, y = Axis("", 0, 1), Axis("", -max(len(shown), 1), 0)
    return Figure(key, title, x, y, marks, unit=Unit(640, 30), hint=hint)
