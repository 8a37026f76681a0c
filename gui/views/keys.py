"""Painting the keys to a figure's colours: its legend and its scale."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from gui.page.color import INK, MUTED, NO_CLASS, PAPER
from gui.page.figure import LegendEntry, Scale, Swatch
from gui.views.lettering import Lettering, fitted, lettering
from gui.views.marks.markers import Form, paint_marker
from gui.views.shortening import Peers
from gui.views.surface import END, Surface

SIZES = (12, 11, 10)  # of a legend's type: the first at which it fits
LINE = 18
SMALL = 11
SWATCH_WIDTH, LONGEST_NAME, GAP = 20, 150, 10
SCALE_WIDTH = 60


def legend_width(entries: Sequence[LegendEntry], peers: Peers) -> float:
    return sum(SWATCH_WIDTH + text.width + GAP for text in _texts(entries, SIZES[0], peers)) - GAP


def paint_legend(
    surface: Surface,
    entries: Sequence[LegendEntry],
    start: QPointF,
    width: float,
    lines: int,
    peers: Peers,
) -> None:
    """Entries that do not fit even in small type go on further lines, over the marks."""
    for size in SIZES:
        texts = _texts(entries, size, peers)
        places = _places(texts, width, size)
        if all(place.y() < lines * LINE for place in places):
            break
    for entry, text, place in zip(entries, texts, places, strict=True):
        at = start + place
        if place.y() >= lines * LINE:
            backing = QRectF(at.x() - 2, at.y() - LINE / 2, SWATCH_WIDTH + text.width + 6, LINE)
            surface.box(backing, PAPER.faded(0.9))
        _paint_swatch(surface, entry, at + QPointF(8, 0))
        surface.text(text, at.x() + SWATCH_WIDTH, at.y(), INK)


def paint_scale(surface: Surface, scale: Scale, right: float, y: float) -> float:
    """Returns its left edge."""
    high, low = lettering(scale.high, SMALL), lettering(scale.low, SMALL)
    surface.text(high, right, y, MUTED, END)
    left = right - high.width - 4 - SCALE_WIDTH
    band = SCALE_WIDTH / len(scale.colors)
    for position, color in enumerate(scale.colors):
        surface.box(QRectF(round(left) + position * band, y - 5, band, 10), color)
    surface.text(low, left - 4, y, MUTED, END)
    label = fitted(scale.label, 90, 12)
    surface.text(label, left - low.width - 10, y, INK, END)
    return left - low.width - 10 - label.width


def _texts(entries: Sequence[LegendEntry], size: int, peers: Peers) -> list[Lettering]:
    return [fitted(entry.text, LONGEST_NAME, size, among=peers) for entry in entries]


def _places(texts: Sequence[Lettering], width: float, size: int) -> list[QPointF]:
    places, x, y = [], 0.0, 0.0
    for text in texts:
        if x > 0 and x + SWATCH_WIDTH + text.width > width:
            x, y = 0, y + LINE
        places.append(QPointF(x, y))
        x += SWATCH_WIDTH + text.width + GAP - 2 * (SIZES[0] - size)
    return places


def _paint_swatch(surface: Surface, entry: LegendEntry, centre: QPointF) -> None:
    match entry.swatch:
        case Swatch.MARKER:
            style = entry.color.base if isinstance(entry.color.base, int) else NO_CLASS
            paint_marker(surface, style, centre, 4.5)
        case Swatch.HOLLOW:
            paint_marker(surface, NO_CLASS, centre, 4, Form.HOLLOW)
        case Swatch.AREA:
            surface.box(QRectF(centre.x() - 7, centre.y() - 6, 14, 12), entry.color, radius=2)
        case Swatch.RING:
            surface.use(entry.color, width=1.5).drawEllipse(centre, 5.5, 5.5)
        case _:
            half, dashed = QPointF(8, 0), entry.swatch is Swatch.DASHES
            surface.line(centre - half, centre + half, entry.color, 2, dashed=dashed)
