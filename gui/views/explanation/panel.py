"""The panel that explains the step in view, with its offers as buttons."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QToolTip, QVBoxLayout, QWidget

from gui.page.page import Offer, TableRow
from gui.text import _
from gui.views.explanation.question_box import QuestionBox
from gui.views.explanation.sheet import Sheet
from gui.views.icons import icon
from gui.views.lettering import fits_in
from gui.views.plain_text import button_text, tool_tip
from gui.views.scroller import scroller
from gui.views.surface import Shortening, Surface, full_text_at
from gui.views.theme import Theme
from gui.workspace.containment import contained
from gui.workspace.workspace import Workspace

MARGIN = 14
LARGEST_ZOOM = 1.8
SHEET_WIDTH = 310  # on a wider panel the sheet is magnified, so that a large screen reads from afar


class SheetView(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.typeset = False
        self.zoom = 1.0
        self.sheet = self._lay_out()
        self._shortenings: list[Shortening] = []
        self.setMouseTracking(True)
        workspace.highlight_changed.connect(self.update)

    def refresh(self, width: int, most_height: int | None = None) -> None:
        """With `most_height`, the sheet is made small enough to need no scrolling."""
        self.sheet = self._lay_out()
        height = self.sheet.height + 2 * MARGIN - 4
        self.zoom = min(
            width / (SHEET_WIDTH + 2 * MARGIN),
            LARGEST_ZOOM if most_height is None else most_height / height,
        )
        self.resize(width, math.floor(height * self.zoom))
        page = self.workspace.display.page
        self.setAccessibleName(page.title)
        self.setAccessibleDescription(page.caption)
        self.update()

    @contained()
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            surface = Surface(painter, self.theme)
            self.sheet.paint(surface, MARGIN, MARGIN - 2, self.workspace.highlighted)
        self._shortenings = surface.shortenings

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        symbol = self.sheet.symbol_at(event.position() / self.zoom)
        self.workspace.set_hovered_marks(symbol.marks if symbol else ())
        full_text = full_text_at(self._shortenings, event.position())
        tip = f"{symbol.shown}: {symbol.meaning}" if symbol else full_text
        QToolTip.showText(event.globalPosition().toPoint(), tool_tip(tip), self)
        row = self._row_under(event)
        self.workspace.hover(row.rows if row and self.workspace.shows_current_rows else None)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if row and row.click else Qt.CursorShape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (row := self._row_under(event)):
            self.workspace.change(row.click)

    def leaveEvent(self, event: QEvent) -> None:
        self.workspace.set_hovered_marks(())
        self.workspace.hover(None)

    def _row_under(self, event: QMouseEvent) -> TableRow | None:
        return self.sheet.row_at(event.position().y() / self.zoom - MARGIN + 2)

    def _lay_out(self) -> Sheet:
        player = self.workspace.player
        page, hoverable = self.workspace.display.page, not self.workspace.presenting
        return Sheet(
            player.run, player.index, page, SHEET_WIDTH, typeset=self.typeset, hoverable=hoverable
        )


class ExplanationPanel(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace = workspace
        self.view = SheetView(workspace, theme)
        self.scroller = scroller(self.view)
        self.offer_buttons: list[QPushButton] = []
        self._offers: Sequence[Offer] = ()
        self.questions = QuestionBox(workspace)
        self.swap_button = QPushButton(_("Swap A and B"))
        self.swap_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.swap_button.clicked.connect(workspace.swap_sides)
        self.copy_button = QPushButton(icon("copy", theme.muted), _("Copy the whole table"))
        self.copy_button.setObjectName("quiet")
        self.copy_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.copy_button.clicked.connect(self._copy_table)

        self._buttons = QVBoxLayout()
        self._buttons.setContentsMargins(MARGIN, 0, MARGIN, 6)
        self._buttons.setSpacing(4)
        self._buttons.addWidget(self.questions)
        self._buttons.addWidget(self.swap_button)
        self._buttons.addWidget(self.copy_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 2)
        layout.setSpacing(4)
        layout.addWidget(self.scroller, 1)
        layout.addLayout(self._buttons)
        layout.addStretch()
        workspace.display.changed.connect(self.refresh)

    def start_typesetting(self) -> None:
        self.view.typeset = True
        self.refresh()

    def refresh(self) -> None:
        page = self.workspace.display.page
        presenting = self.workspace.presenting
        self.questions.refresh()
        self.view.refresh(self.width(), self.scroller.height() - 2 if presenting else None)
        # The answer goes right under its question.
        asking = self.workspace.player.question is not None and not presenting
        self.scroller.setMaximumHeight(self.view.height() + 2 if asking else self.maximumHeight())
        self.swap_button.setVisible(page.paired and not presenting)
        self.copy_button.setVisible(bool(page.table and page.table.whole) and not presenting)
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
                label, room = str(page.offers[position].label), self.width() - 60
                button.setText(button_text(label, room))
                button.setToolTip("" if fits_in(room, 13)(label) else tool_tip(label))
            button.setVisible(position < len(page.offers) and not presenting)

    @contained()
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _accept(self, position: int) -> None:
        self.workspace.accept(self._offers[position])

    def _copy_table(self) -> None:
        from gui.data.csv_export import tab_separated  # it brings the importer's rules with it

        table = self.workspace.display.page.table
        if table is not None and table.whole is not None:
            lines = table.whole()
            QGuiApplication.clipboard().setText(tab_separated(lines))
            self.workspace.remarked.emit(_("Rows copied: {n}.", n=len(lines) - 1))
