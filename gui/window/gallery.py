"""Every lesson as a picture that the lesson itself has drawn."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QListView, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from gui.engine.entry import Entry
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.lessons.catalogue import CATALOGUE
from gui.page.color import FAINT, PAPER
from gui.page.figure import Figure
from gui.text import _
from gui.views.marks import paint_marks
from gui.views.marks.painting import Painting
from gui.views.plain_text import tool_tip
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.views.viewport import Viewport
from gui.workspace.slices import Slicer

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
            paint_marks(Painting(surface, viewport), figure.untouchable().marks)
    return pixmap


def _thumbnail_score(figure: Figure) -> float:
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
        self.drawn = 0  # tiles
        self._slicer = Slicer(self, self._draw_if_ready)
        self.finished.connect(self._slicer.stop)
        QTimer.singleShot(0, self, self._run_next)

    @property
    def chosen(self) -> Entry:
        return CATALOGUE[self.tiles.currentRow()]

    def _icon(self, figure: Figure | None) -> QIcon:
        picture = thumbnail(figure, self.theme, self.devicePixelRatioF())
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
        return icon

    def _run_next(self) -> None:
        if self.drawn < len(CATALOGUE) and self.isVisible():
            self._run = Run(Scene.of_example(CATALOGUE[self.drawn]))
            self._slicer.start(self._run.advance)

    def _draw_if_ready(self) -> None:
        run, tile = self._run, self.tiles.item(self.drawn)
        if run.finished:
            self._slicer.stop()
            tile.setIcon(
                self._icon(max(run.page(len(run.steps) - 1).figures, key=_thumbnail_score))
            )
            tile.setToolTip(tool_tip(run.lesson.idea))
            self.drawn += 1
            QTimer.singleShot(0, self, self._run_next)
