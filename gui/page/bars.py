"""A labelled bar chart, as a diagram."""

from collections.abc import Sequence
from dataclasses import dataclass

from gui.page.color import MUTED, Color
from gui.page.figure import Axis, Figure, Unit
from gui.page.grid import window, window_title
from gui.page.marks import Box, Cell, Gauge, GaugeColumns, GaugeWords, Mark
from gui.page.parameters import Change

MOST_BARS = 10
USUAL_LETTERS = 46  # across a chart beside the canvas
BAR_UNIT = Unit(640, 30, stretch=2)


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
    places = window(len(bars), current, MOST_BARS)
    shown, title = bars[places.start : places.stop], window_title(title, places, len(bars))
    columns = GaugeColumns(tuple(bar.name for bar in shown), tuple(bar.text for bar in shown))
    marks: list[Mark] = []
    for line, bar in enumerate(shown):
        box = Box(0, -line - 1, 1, -line)
        share = min(max((bar.amount or 0) / top, 0), 1) if top > 0 else 0
        cells = tuple(
            Cell(text, bold=bar.current, click=bar.click) for text in (bar.name, bar.text)
        )
        marks += [
            Gauge(f"bar {line}", box, columns, share, bar.color),
            GaugeWords(f"text {line}", box, cells, columns),
        ]
    x, y = Axis("", 0, 1), Axis("", -max(len(shown), 1), 0)
    return Figure(key, title, x, y, marks, unit=BAR_UNIT, hint=hint)
