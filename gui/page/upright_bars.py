"""A bar chart stood upright, as a plot, which fills whatever height it is given."""

from collections.abc import Sequence

from gui.page.bars import USUAL_LETTERS, Bar, bar_chart
from gui.page.color import FAINT, FOCUS
from gui.page.figure import Axis, Figure, Tick
from gui.page.letters import most_letters
from gui.page.marks import Box, Card, Label, Mark, Point

HALF_WIDTH = 0.32
VALUE_LETTERS = 6  # kept even for “?”, so that a chart does not turn over as it fills
ROOM_LETTERS = 0.9 * USUAL_LETTERS  # beside the vertical axis
NAME_SCALE = 0.85  # names are ticks, whose type is smaller


def upright_bars(key: str, title: str, bars: Sequence[Bar], top: float) -> Figure:
    """Bars whose words would not fit side by side are laid down instead."""
    names, texts = most_letters(bar.name for bar in bars), most_letters(bar.text for bar in bars)
    if len(bars) * (max(NAME_SCALE * names, texts, VALUE_LETTERS) + 1) > ROOM_LETTERS:
        return bar_chart(key, title, bars, top)
    top = top or 1
    marks: list[Mark] = []
    for place, bar in enumerate(bars):
        track = Box(place - HALF_WIDTH, 0, place + HALF_WIDTH, top)
        height = min(bar.amount or 0, top)
        filled = track._replace(top=height)
        outline = FOCUS if bar.current else None
        marks += [
            Card(f"track {place}", track, (), fill=FAINT.faded(0.45), radius=3),
            Card(f"bar {place}", filled, (), fill=bar.color, radius=3),
            Card(f"outline {place}", filled, (), outline=outline, outline_width=1.5, radius=3),
            Label(f"text {place}", Point(place, top), bar.text, bold=bar.current),
        ]
    ticks = tuple(Tick(place, bar.name) for place, bar in enumerate(bars))
    x = Axis("", -0.6, len(bars) - 0.4, ticks)
    y = Axis("", 0, 1.25 * top, (Tick(0, "0"), Tick(top, f"{top:g}")))
    return Figure(key, title, x, y, marks)
