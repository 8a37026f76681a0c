"""A table of rows that stays legible beside the canvas."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gui.data.dataset import Column
from gui.engine.row_cards import Group, RowCards
from gui.engine.samples import Samples
from gui.page.figure import Axis, Figure
from gui.page.letters import most_letters
from gui.text import _

MOST_ROWS = 17
EXCERPT_ROWS = 12
MOST_LETTERS = 32  # for the features
NUMBER_LETTERS = 6


def row_excerpt(
    samples: Samples, columns: Sequence[Column], title: str, on_axes: Sequence[int] = ()
) -> Figure:
    """Of a long table, rows from all through it. Of a wide one, the columns `on_axes`, if any."""
    count = len(samples) if len(samples) <= MOST_ROWS else EXCERPT_ROWS
    shown = np.linspace(0, len(samples) - 1, count).round().astype(np.intp)
    letters = sum(max(most_letters([column.name]), NUMBER_LETTERS) for column in columns)
    narrowed = letters > MOST_LETTERS and 0 < len(on_axes) < len(columns)
    if narrowed:
        columns = [columns[position] for position in on_axes]
    if narrowed or count < len(samples):
        title = _("{title} (an excerpt)", title=title)
    figure = RowCards(samples, columns).figure(title, [Group("", shown)])
    return replace(figure, y=Axis("", -count - 1, 0), weight=2)
