"""The first screen: three ways in, then every lesson as a picture, by chapter."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from gui.data.plane import blank_canvas
from gui.engine.entry import Chapter, Entry
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.lessons.catalogue import CATALOGUE, by_chapter, find
from gui.text import _
from gui.views.lettering import font
from gui.views.plain_text import tool_tip
from gui.views.scroller import scroller
from gui.views.theme import Theme
from gui.window.gallery_cards import TILE, Tile, WayIn
from gui.window.logo import logo
from gui.window.thumbnails import cover_of, thumbnail
from gui.window.widgets import key_names, label, rule
from gui.workspace.slices import Slicer
from gui.workspace.workspace import Workspace

MARGIN, GAP, HEADING_WIDTH = 24, 10, 126
MOST_COLUMNS = 5
BESIDE_THE_TILES = 2 * MARGIN + HEADING_WIDTH
AROUND_THE_DIALOG = QSize(24, 56)  # of the window, which leaves room for a title bar


def _columns_within(width: int) -> int:
    return max((width - BESIDE_THE_TILES) // (TILE.width() + GAP), 1)


def _heading(chapter: Chapter) -> QWidget:
    heading, title = QWidget(), label(str(chapter.title), wrap=True)
    title.setFont(font(15, True))
    heading.setFixedWidth(HEADING_WIDTH)
    layout = QVBoxLayout(heading)
    layout.setContentsMargins(0, 4, 0, 0)
    layout.setSpacing(2)
    layout.addWidget(label(str(chapter.place), "label"))
    layout.addWidget(title)
    layout.addStretch()
    return heading


def _veil(window: QWidget, theme: Theme) -> QWidget:
    """Dims the lesson that shows around the gallery."""
    veil, color, palette = QWidget(window), QColor(theme.faint), QPalette()
    color.setAlphaF(0.9)
    palette.setColor(QPalette.ColorRole.Window, color)
    veil.setPalette(palette)
    veil.setAutoFillBackground(True)
    veil.resize(window.screen().size().expandedTo(window.size()))  # the window may yet grow
    veil.show()
    return veil


class Gallery(QDialog):
    def __init__(
        self, window: QWidget, workspace: Workspace, theme: Theme, open_file: Callable[[], object]
    ) -> None:
        super().__init__(window)
        self.setWindowTitle(_("MelonLab"))
        self.workspace, self.theme = workspace, theme
        self._cards = QButtonGroup(self)  # within a group, the arrow keys go to the nearest button
        self.draw = WayIn("add", _("Draw points"), _("Click, and see a model follow you"), theme)
        self.open_table = WayIn(
            "table", _("Open a table"), _("Your own CSV, Excel or text file"), theme
        )
        self.follow_book = WayIn(
            "book",
            _("Follow the book"),
            _("Start at chapter {number}, step by step", number=CATALOGUE[0].chapter.number),
            theme,
        )
        self._on_click(self.draw, self._start_drawing)
        self._on_click(self.open_table, open_file)
        self._on_click(self.follow_book, self._start_the_book)
        self.tiles = {entry: Tile(entry, theme) for entry in CATALOGUE}
        self._grids = {chapter: QGridLayout() for chapter in by_chapter()}
        self._columns = 0
        self.scroller = scroller(self._shelves())
        self.scroller.setWidgetResizable(True)
        for entry, tile in self.tiles.items():
            self._on_click(tile, partial(workspace.open_lesson, entry))
            tile.reached.connect(partial(self.scroller.ensureWidgetVisible, tile, 0, MARGIN))
        self._lay_out()
        room = window.size().boundedTo(window.screen().availableSize()) - AROUND_THE_DIALOG
        columns = min(_columns_within(room.width()), MOST_COLUMNS)
        self._arrange(columns)
        self.resize(BESIDE_THE_TILES + columns * (TILE.width() + GAP), room.height())
        self._slicer = Slicer(self, self._draw_if_ready)
        self.finished.connect(self._slicer.stop)
        self.finished.connect(_veil(window, theme).deleteLater)
        QTimer.singleShot(0, self, self._run_next)

    def point_at(self, entry: Entry) -> None:
        tile = self.tiles[entry]
        tile.setFocus()
        self.scroller.ensureWidgetVisible(tile, 0, TILE.height() // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(_columns_within(self.width()))

    def _on_click(self, card: QAbstractButton, action: Callable[[], object]) -> None:
        """The gallery closes first, since the action may open a dialog of its own."""
        self._cards.addButton(card)
        card.clicked.connect(self.accept)
        card.clicked.connect(lambda: action())

    def _start_drawing(self) -> None:
        """The nearest neighbour takes classes of any shape, and every new point shows in it."""
        entry = find("knn")
        scene = Scene.of_table(entry, blank_canvas()).with_changes([entry.change("k", "1")])
        self.workspace.start_afresh(scene)

    def _start_the_book(self) -> None:
        self.workspace.start_afresh(Scene.of_example(CATALOGUE[0]))

    def _lay_out(self) -> None:
        name = label(_("MelonLab"))
        name.setFont(font(24, True))
        purpose = _("Watch the watermelon book's algorithms work on your own data, step by step.")
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(name)
        words.addWidget(label(purpose, wrap=True))
        brand = QHBoxLayout()
        brand.setSpacing(14)
        brand.addWidget(logo(56))
        brand.addLayout(words, 1)
        way_back = _("{keys} brings this page back", keys=key_names("Ctrl+L"))
        brand.addWidget(label(way_back, "label"), alignment=Qt.AlignmentFlag.AlignBottom)
        ways_in = QHBoxLayout()
        ways_in.setSpacing(GAP)
        for way_in in (self.draw, self.open_table, self.follow_book):
            ways_in.addWidget(way_in)
        top = QVBoxLayout()
        top.setContentsMargins(MARGIN, 14, MARGIN, 14)
        top.setSpacing(12)
        top.addLayout(brand)
        top.addLayout(ways_in)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(top)
        layout.addWidget(rule())
        layout.addWidget(self.scroller, 1)

    def _shelves(self) -> QWidget:
        shelves = QWidget()
        layout = QVBoxLayout(shelves)
        layout.setContentsMargins(MARGIN, 14, 0, MARGIN)
        layout.setSpacing(22)
        for chapter, grid in self._grids.items():
            grid.setSpacing(GAP)
            shelf = QHBoxLayout()
            shelf.setSpacing(GAP)
            shelf.addWidget(_heading(chapter))
            shelf.addLayout(grid)
            shelf.addStretch()
            layout.addLayout(shelf)
        layout.addStretch()
        return shelves

    def _arrange(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            for chapter, entries in by_chapter().items():
                for place, entry in enumerate(entries):
                    self._grids[chapter].removeWidget(self.tiles[entry])
                    self._grids[chapter].addWidget(self.tiles[entry], *divmod(place, columns))

    def _run_next(self) -> None:
        """The tiles in sight are drawn first."""
        waiting = [tile for tile in self.tiles.values() if tile.picture is None]
        if waiting and self.isVisible():
            tile = min(waiting, key=lambda each: each.visibleRegion().isEmpty())
            self._run = Run(Scene.of_example(tile.entry))
            self._slicer.start(self._run.advance)

    def _draw_if_ready(self) -> None:
        run = self._run
        if run.finished:
            self._slicer.stop()
            tile = self.tiles[run.scene.entry]
            tile.picture = thumbnail(cover_of(run), self.theme, self.devicePixelRatioF())
            tile.setToolTip(tool_tip(run.lesson.idea))
            tile.update()
            QTimer.singleShot(0, self, self._run_next)
