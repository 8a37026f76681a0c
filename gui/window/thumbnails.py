"""A lesson's picture for the gallery, which the lesson itself draws."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from gui.engine.run import Run
from gui.page.figure import Figure
from gui.page.marks import Points
from gui.views.marks import paint_marks
from gui.views.marks.painting import Painting
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.views.viewport import Viewport

THUMBNAIL = QSize(176, 116)
SHRINK = 0.5  # drawn larger and scaled down, so that marks keep their proportions


def cover_of(run: Run) -> Figure:
    """The figure that the catalogue names, as the run last shows it, or else the leading one."""
    last, wanted = len(run.steps) - 1, run.scene.entry.cover
    if wanted is not None:
        for index in range(last, -1, -1):
            for figure in run.page(index).figures:
                if figure.key == wanted:
                    return figure
    return run.page(last).figures[0]


def thumbnail(figure: Figure, theme: Theme, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(THUMBNAIL * pixel_ratio)
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    marks = [
        replace(mark, labels=()) if isinstance(mark, Points) and figure.anchor else mark
        for mark in figure.untouchable().marks  # row numbers would be too small to read
    ]
    with QPainter(pixmap) as painter:
        painter.scale(SHRINK, SHRINK)
        rect = QRectF(0, 0, THUMBNAIL.width() / SHRINK, THUMBNAIL.height() / SHRINK)
        viewport = Viewport.fit(figure, rect, figure.whole_range)
        painter.setClipRect(viewport.rect)
        paint_marks(Painting(Surface(painter, theme), viewport), marks)
    return pixmap
