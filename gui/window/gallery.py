"""Every lesson as a picture that the lesson itself has drawn."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QListView, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from gui.lessons.catalogue import CATALOGUE, Entry
from gui.lessons.run import Run
from gui.lessons.scene import Scene
from gui.page.color import FAINT, PAPER
from gui.page.figure import Figure
from gui.text import _
from gui.views.marks import paint_mark
from gui.views.marks.easel import Easel
from gui.views.plain_text import tool_tip
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.views.viewport import Viewport
from gui.workspace.player import SLICE_SECONDS

THUMBNAIL = QSize(204, 146)
SHRINK = 0.6  # drawn larger and scaled down, so that marks keep their proportions


def thumbnail(figure: Figure | None, theme: Theme, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(THUMBNAIL * pixel_ratio)
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.scale(SHRINK, SHRINK)
        surface = Surface(painter, theme)
        rect = QRectF(0, 0, THUMBNAIL.width() / SHRINK, THUMBNAIL.height() / SHRINK)
        surface.box(rect.adjusted(1, 1, -1, -1), PAPER, FAINT, radius=12, width=2)
        if figure is not None:
            viewport = Viewport.fit(figure, rect.adjusted(8, 8, -8, -8), figure.whole_range)
            painter.setClipRect(viewport.rect)
            for mark in figure.untouchable().marks:
                paint_mark(Easel(surface, viewport), mark)
    return pixmap


def _appeal(figure: Figure) -> float:
    """As a thumbnail, the canvas or a plot says more than a table, whose text is too small."""
    is_plot = figure.unit is None
    return figure.weight + bool(figure.anchor) + 0.8 * is_plot


class Gallery(QDialog):
    def __init__(self, parent: QWidget, theme: Theme, current: Entry) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Lessons"))
        self.resize(940, 620)
        self.theme = theme
        self.tiles = QListWidget()
        self.tiles.setAccessibleName(_("Lessons"))
        self.tiles.setViewMode(QListView.ViewMode.IconMode)
        self.tiles.setMovement(QListView.Movement.Static)
        self.tiles.setResizeMode(QListView.ResizeMode.Adjust)
        self.tiles.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.tiles.setIconSize(THUMBNAIL)
        self.tiles.setGridSize(THUMBNAIL + QSize(20, 44))
        for entry in CATALOGUE:
            QListWidgetItem(self._icon(None), str(entry.title), self.tiles)
        self.tiles.setCurrentRow(CATALOGUE.index(current))
        self.tiles.itemClicked.connect(self.accept)
        self.tiles.itemActivated.connect(self.accept)
        QVBoxLayout(self).addWidget(self.tiles)
        self._drawing = self._draw()
        self.painter = QTimer(self, interval=0)
        self.painter.timeout.connect(self._draw_a_little)
        self.painter.start()

    @property
    def chosen(self) -> Entry:
        return CATALOGUE[self.tiles.currentRow()]

    def _icon(self, figure: Figure | None) -> QIcon:
        picture = thumbnail(figure, self.theme, self.devicePixelRatioF())
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
        return icon

    def _draw_a_little(self) -> None:
        if not next(self._drawing, False):
            self.painter.stop()

    def _draw(self) -> Iterator[bool]:
        for row, entry in enumerate(CATALOGUE):
            run = Run(Scene.of_example(entry))
            while not run.advance(SLICE_SECONDS).finished:
                yield True
            figures = run.page(len(run.steps) - 1).figures
            self.tiles.item(row).setIcon(self._icon(max(figures, key=_appeal)))
            self.tiles.item(row).setToolTip(tool_tip(run.lesson.idea))
            yield True
