"""The panel that explains the step in view, with its offers as buttons."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout, QWidget

from gui.page.page import Offer, TableRow
from gui.text import _
from gui.views.explanation.sheet import Sheet
from gui.views.icons import icon
from gui.views.plain_text import button_text
from gui.views.scroller import scroller
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.workspace.workspace import Workspace

MARGIN = 14
SHEET_WIDTH = 310  # on a wider panel the sheet is magnified, so that a large screen reads from afar


class SheetView(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.typeset = False
        self.zoom = 1.0
        self.sheet = self._lay_out()
        self.setMouseTracking(True)
        workspace.highlight_changed.connect(self.update)

    def refresh(self, width: int) -> None:
        self.zoom = width / (SHEET_WIDTH + 2 * MARGIN)
        self.sheet = self._lay_out()
        self.resize(width, math.ceil((self.sheet.height + 2 * MARGIN - 4) * self.zoom))
        page = self.workspace.player.page
        self.setAccessibleName(page.title)
        self.setAccessibleDescription(page.caption)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            self.sheet.paint(
                Surface(painter, self.theme), MARGIN, MARGIN - 2, self.workspace.highlighted
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row = self._row_under(event)
        self.workspace.hover(row.rows if row and self.workspace.shows_current_rows else None)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if row and row.click else Qt.CursorShape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (row := self._row_under(event)):
            self.workspace.change(row.click)

    def leaveEvent(self, event: QEvent) -> None:
        self.workspace.hover(None)

    def _row_under(self, event: QMouseEvent) -> TableRow | None:
        return self.sheet.row_at(event.position().y() / self.zoom - MARGIN + 2)

    def _lay_out(self) -> Sheet:
        player = self.workspace.player
        return Sheet(player.run, player.index, player.page, SHEET_WIDTH, typeset=self.typeset)


class ExplanationPanel(QFrame):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("card")
        self.workspace = workspace
        self.view = SheetView(workspace, theme)
        self.scroller = scroller(self.view)
        self.offer_buttons: list[QPushButton] = []
        self._offers: Sequence[Offer] = ()
        self.copy_button = QPushButton(icon("copy", theme.muted), _("Copy the whole table"))
        self.copy_button.setObjectName("quiet")
        self.copy_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.copy_button.clicked.connect(self._copy_table)

        self._buttons = QVBoxLayout()
        self._buttons.setContentsMargins(MARGIN, 0, MARGIN, 6)
        self._buttons.setSpacing(4)
        self._buttons.addWidget(self.copy_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 2)
        layout.setSpacing(4)
        layout.addWidget(self.scroller, 1)
        layout.addLayout(self._buttons)
        workspace.player.page_changed.connect(self.refresh)

    def start_typesetting(self) -> None:
        self.view.typeset = True
        self.refresh()

    def refresh(self) -> None:
        page = self.workspace.player.page
        self.view.refresh(self.width() - 2)
        self.copy_button.setVisible(page.table is not None and page.table.whole is not None)
        self._offers = page.offers
        while len(self.offer_buttons) < len(page.offers):
            button = QPushButton()
            button.setObjectName("offer")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._accept, len(self.offer_buttons)))
            self._buttons.insertWidget(len(self.offer_buttons), button)
            self.offer_buttons.append(button)
        for position, button in enumerate(self.offer_buttons):
            if position < len(page.offers):
                button.setText(button_text(page.offers[position].label, self.width() - 60))
            button.setVisible(position < len(page.offers))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.refresh()

    def _accept(self, position: int) -> None:
        self.workspace.accept(self._offers[position])

    def _copy_table(self) -> None:
        from gui.data.csv_export import tab_separated  # it brings the importer's rules with it

        table = self.workspace.player.page.table
        if table is not None and table.whole is not None:
            lines = table.whole()
            QGuiApplication.clipboard().setText(tab_separated(lines))
            self.workspace.remarked.emit(_("Rows copied: {n}.", n=len(lines) - 1))
