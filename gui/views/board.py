"""The widgets for a page's figures: on the board itself, or in the column beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.views.arrangement import Placement
from gui.views.figure_view import FigureView
from gui.views.theme import Theme
from gui.workspace.workspace import Workspace


class Pane(QWidget):
    """Its children are placed by an `Arrangement`."""

    resized = Signal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()


class Board(Pane):
    menu_wanted = Signal(QWidget, QPoint)

    def __init__(self, workspace: Workspace, theme: Theme, column: Pane) -> None:
        super().__init__()
        self.workspace, self.theme, self.column = workspace, theme, column
        self.views: list[FigureView] = []  # in the page's order
        self.setMinimumSize(320, 180)
        workspace.display.changed.connect(self.show_page)
        self.show_page(0)

    def show_page(self, glide_seconds: float) -> None:
        figures = self.workspace.display.page.figures
        for figure in figures[len(self.views) :]:
            self.views.append(FigureView(self.workspace, self.theme, figure, self))
            self.views[-1].menu_wanted.connect(self.menu_wanted)
        for view, figure in zip(self.views, figures, strict=False):
            view.show_figure(figure, glide_seconds)

    def place(self, placements: Sequence[Placement]) -> None:
        for view, placement in zip(self.views, placements, strict=False):
            parent = self.column if placement.in_column else self
            if view.parent() is not parent:
                view.setParent(parent)
            view.place(placement.rect.toRect(), placement.zoom)
        for position, view in enumerate(self.views):
            view.setVisible(position < len(placements))

    def fit(self) -> None:
        for view in self.views:
            view.fit()

    def settle(self) -> None:
        for view in self.views:
            view.settle()
