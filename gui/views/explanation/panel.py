"""The panel that explains the step in view, with its offers as buttons."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QToolButton, QToolTip, QVBoxLayout, QWidget

from gui.page.page import Offer, Page, TableRow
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

MARGIN, TOP = 14, 10
SHRINKING = 0.94


class SheetView(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.typeset = False
        self.zoom = 1.0
        self.sheet = Sheet(workspace.player.run, 0, Page("", "", ()), 300)
        self._laid_out_for: tuple[object, ...] = ()
        self._shortenings: list[Shortening] = []
        self.setMouseTracking(True)
        workspace.highlight_changed.connect(self.update)

    def lay_out(self, width: int, zoom: float) -> None:
        player, page = self.workspace.player, self.workspace.display.page
        hoverable = not self.workspace.presenting
        wanted = (page, width, zoom, self.typeset, hoverable)
        if wanted == self._laid_out_for:
            return
        self._laid_out_for, self.zoom = wanted, zoom
        inner = max(int(width / zoom) - 2 * MARGIN, 100)
        self.sheet = Sheet(
            player.run, player.index, page, inner, typeset=self.typeset, hoverable=hoverable
        )
        self.resize(width, math.floor((self.sheet.height + TOP + 4) * zoom))
        self.setAccessibleName(page.title)
        self.setAccessibleDescription(page.caption)
        self.update()

    @contained()
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            surface = Surface(painter, self.theme)
            self.sheet.paint(surface, MARGIN, TOP, self.workspace.highlighted)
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
        return self.sheet.row_at(event.position().y() / self.zoom - TOP)


class ExplanationPanel(QWidget):
    grew = Signal()  # other than with a new page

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
        self.copy_button = QToolButton()  # it stands among the tabs
        self.copy_button.setIcon(icon("copy", theme.muted))
        self.copy_button.setToolTip(_("Copy the whole table"))
        self.copy_button.setAccessibleName(_("Copy the whole table"))
        self.copy_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.copy_button.clicked.connect(self._copy_table)

        self._buttons = QVBoxLayout()
        self._buttons.setContentsMargins(MARGIN, 0, MARGIN, 8)
        self._buttons.setSpacing(4)
        self._buttons.addWidget(self.questions)
        self._buttons.addWidget(self.swap_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.scroller, 1)
        layout.addLayout(self._buttons)
        layout.addStretch()
        workspace.display.changed.connect(self.refresh)

    def start_typesetting(self) -> None:
        self.view.typeset = True
        self.grew.emit()

    def lay_out(self, width: int, zoom: float) -> int:
        """Returns the height at which nothing has to scroll."""
        self.view.lay_out(width, zoom)
        # The answer goes right under its question.
        asking = self.workspace.player.question is not None
        self.scroller.setMaximumHeight(self.view.height() if asking else self.maximumHeight())
        for button, offer in zip(self.offer_buttons, self._offers, strict=False):
            label, room = str(offer.label), width - 60
            button.setText(button_text(label, room))
            button.setToolTip("" if fits_in(room, 13)(label) else tool_tip(label))
        self._buttons.invalidate()  # Qt would only later notice the buttons that have come or gone
        return self.view.height() + max(
            self._buttons.heightForWidth(width), self._buttons.sizeHint().height()
        )

    def shrink_by(self, pixels: float, least_scale: float) -> None:
        """By smaller type, in lines that still fill the width. If that will not do, it scrolls."""
        view, usual = self.view, self.view.zoom
        most = view.height() - pixels
        while view.height() > most and SHRINKING * view.zoom >= least_scale * usual:
            view.lay_out(view.width(), SHRINKING * view.zoom)
        if view.height() > most:
            view.lay_out(view.width(), usual)

    def refresh(self) -> None:
        page = self.workspace.display.page
        presenting = self.workspace.presenting
        self.questions.refresh()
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
            button.setVisible(position < len(page.offers) and not presenting)

    def _accept(self, position: int) -> None:
        self.workspace.accept(self._offers[position])

    def _copy_table(self) -> None:
        from gui.data.csv_export import tab_separated  # it brings the importer's rules with it

        table = self.workspace.display.page.table
        if table is not None and table.whole is not None:
            lines = table.whole()
            QGuiApplication.clipboard().setText(tab_separated(lines))
            self.workspace.remarked.emit(_("Rows copied: {n}.", n=len(lines) - 1))
