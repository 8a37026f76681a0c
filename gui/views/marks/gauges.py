"""Painting the lines of a bar chart. In a tall line, the words stand over the bar."""

from dataclasses import dataclass
from functools import lru_cache, partial

from PySide6.QtCore import QRectF

from gui.page.color import FAINT
from gui.page.marks import Gauge, GaugeColumns, GaugeWords
from gui.views.lettering import fitted, lettering
from gui.views.marks.cards import SMALLEST_TEXT, paint_highlight, tallest_text
from gui.views.marks.painting import Painting
from gui.views.surface import END

SIZE, SMALLEST_FOR_WIDTH = 13, 10
MARGIN, GAP = 4, 8
LEAST_VALUE_EMS = 2.8  # kept even for “?”, so that the bars hold still as a chart fills
LEAST_TRACK = 0.22  # of the line's width
TWO_STOREYS = 42  # a line this tall has room for its words over its bar
THICKEST = 20


@dataclass(frozen=True)
class _Parts:
    size: int
    name: QRectF
    track: QRectF
    value: QRectF


def paint_gauge(painting: Painting, gauge: Gauge) -> None:
    track = _parts(painting.viewport.rectangle(gauge.box), gauge.columns).track
    painting.surface.box(track, FAINT.faded(0.6), radius=3)
    track.setWidth(gauge.share * track.width())
    painting.surface.box(track, gauge.color, radius=3)


def paint_gauge_words(painting: Painting, words: GaugeWords) -> None:
    surface, rect = painting.surface, painting.viewport.rectangle(words.box)
    parts, (name, value) = _parts(rect, words.columns), words.cells
    if parts.size >= SMALLEST_TEXT and rect.intersects(painting.viewport.rect):
        y = parts.name.center().y()
        fit = partial(fitted, size=parts.size, among=painting.peers)
        text = fit(name.text, int(parts.name.width()) + 1, bold=name.bold)
        surface.text(text, parts.name.left(), y, name.color)
        text = fit(value.text, int(parts.value.width()) + 1, bold=value.bold)
        surface.text(text, parts.value.right(), y, value.color, END)
    paint_highlight(painting, words, rect)


def _parts(rect: QRectF, columns: GaugeColumns) -> _Parts:
    """All the lines of a chart get the same size of type and the same columns."""
    line = rect.adjusted(MARGIN, 0, -MARGIN, 0)
    name_ems, value_ems = _ems(columns.names), max(_ems(columns.values), LEAST_VALUE_EMS)
    two_storeys = round(line.height()) >= TWO_STOREYS
    for_words = line.width() - GAP if two_storeys else (1 - LEAST_TRACK) * line.width() - 2 * GAP
    for_width = max(for_words / (name_ems + value_ems), SMALLEST_FOR_WIDTH)
    size = int(min(SIZE, tallest_text(line.height()), for_width))
    value_width = min(value_ems * size, for_words / 2)
    name_width = min(name_ems * size, for_words - value_width)

    words, track = QRectF(line), QRectF(line)
    if two_storeys:
        thickness = min(0.36 * line.height(), THICKEST)
        words.setHeight(1.6 * size)
        words.translate(0, (line.height() - words.height() - thickness) / 2 - 2)
        track.setTop(words.bottom())
    else:
        thickness = 0.52 * line.height()
        track.adjust(name_width + GAP, (line.height() - thickness) / 2, -value_width - GAP, 0)
    track.setHeight(thickness)
    name = words.adjusted(0, 0, name_width - words.width(), 0)
    value = words.adjusted(words.width() - value_width, 0, 0, 0)
    return _Parts(size, name, track, value)


@lru_cache(maxsize=64)
def _ems(texts: tuple[str, ...]) -> float:
    """Of the widest, in bold, since any line may become the current one."""
    return max(lettering(text, SIZE, True).width for text in texts) / SIZE
