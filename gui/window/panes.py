"""The middle of the window: the leading figure and the table, and the column beside them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from gui.views.arrangement import GAP, Column, arrange
from gui.views.board import Board, Pane
from gui.views.theme import Theme
from gui.window.drawing_bar import DrawingBar
from gui.window.learning_bar import LearningBar
from gui.window.side_panel import SidePanel
from gui.workspace.containment import contained
from gui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from gui.window.table_pane import TablePane

# Panes larger than this are magnified, so that their type grows with them.
AT_A_DESK, IN_A_HALL = QSizeF(1080, 680), QSizeF(780, 530)
# Of the width, for the column: with side figures, with text alone, and with code.
USUAL_SHARE, TEXT_SHARE, CODE_SHARE = 0.405, 0.33, 0.6
LEAST_COLUMN = 330
LEAST_TEXT = 290  # of height, which the text keeps even if side figures must fold for it
LEAST_SHRINKING = 0.85  # of a presentation's text, before they do
# How far type shrinks rather than scroll, which a clicker cannot do.
SMALLEST_AT_A_DESK, SMALLEST_IN_A_HALL = 0.88, 0.4


class Panes(QSplitter):
    def __init__(self, workspace: Workspace, theme: Theme, learning: LearningBar) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=GAP)
        self.workspace, self.theme = workspace, theme
        self.column = Pane()
        self.column.setMinimumSize(LEAST_COLUMN, LEAST_TEXT)
        self.board = Board(workspace, theme, self.column)
        self.side = SidePanel(workspace, theme)
        self.side.setParent(self.column)
        self.drawing_bar = DrawingBar(workspace, theme)
        self.table: TablePane | None = None  # made when it is first shown
        self._dragged_shares: dict[float, float] = {}  # by the share that each stands in for

        self._above_table = QSplitter(
            Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP
        )
        self._above_table.addWidget(self.board)
        left = QWidget()
        layout = QVBoxLayout(left)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(learning)
        layout.addWidget(self.drawing_bar)
        layout.addWidget(self._above_table, 1)
        self.addWidget(left)
        self.addWidget(self.column)

        self.splitterMoved.connect(self._remember_share)
        for signal in (workspace.view_changed, workspace.display.changed):
            signal.connect(self._refresh)
        for signal in (self.board.resized, self.column.resized, self.side.explanation.grew):
            signal.connect(self._place)
        self._refresh()

    @property
    def zoom(self) -> float:
        natural = IN_A_HALL if self.workspace.presenting else AT_A_DESK
        fitting = min(self.width() / natural.width(), self.height() / natural.height())
        return max(fitting, 1) * self.workspace.text_scale

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh()

    def _usual_share(self) -> float:
        view = self.workspace.view
        if view.code_shown:
            return CODE_SHARE
        return TEXT_SHARE if view.enlarged or self.workspace.display.page.paired else USUAL_SHARE

    def _remember_share(self) -> None:
        self._dragged_shares[self._usual_share()] = self.column.width() / self.width()

    def _refresh(self) -> None:
        workspace, view = self.workspace, self.workspace.view
        can_draw = any(figure.drawing for figure in workspace.display.page.figures)
        self.drawing_bar.setVisible(can_draw and not workspace.presenting and not view.code_shown)
        self.side.tabs.setVisible(not workspace.presenting)
        if view.table_shown and self.table is None:
            from gui.window.table_pane import TablePane  # it brings the importer with it

            self.table = TablePane(workspace, self.theme)
            self._above_table.addWidget(self.table)
            self._above_table.setSizes([330, 230])
        if self.table is not None:
            self.table.setVisible(view.table_shown)
        share = self._usual_share()
        for_type = min(LEAST_COLUMN * self.zoom / max(self.width(), 1), 0.5)
        width = round(self._dragged_shares.get(share, max(share, for_type)) * self.width())
        self.setSizes([self.width() - GAP - width, width])
        self._place()

    @contained()
    def _place(self) -> None:
        workspace, zoom, rect = self.workspace, self.zoom, QRectF(self.column.rect())
        wanted = self.side.lay_out(self.column.width(), zoom)
        least = LEAST_SHRINKING * wanted if workspace.presenting else min(wanted, LEAST_TEXT)
        # A question's answer may lie in any figure.
        enlarged = workspace.view.enlarged and workspace.player.question is None
        arrangement = arrange(
            workspace.display.page,
            QRectF(self.board.rect()),
            Column(rect, wanted, least),
            enlarged=enlarged,
            zoom=zoom,
        )
        self.board.place(arrangement.figures)
        self.side.setGeometry(arrangement.text.toRect())
        least_scale = SMALLEST_IN_A_HALL if workspace.presenting else SMALLEST_AT_A_DESK
        if workspace.presenting or workspace.text_scale == 1:
            self.side.explanation.shrink_by(wanted - arrangement.text.height(), least_scale)
