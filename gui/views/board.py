"""A page's figures side by side."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.page.page import Page
from gui.views.figure_view import FigureView
from gui.views.theme import Theme
from gui.workspace.workspace import Workspace

GAP = 8


def arrange(page: Page, rect: QRectF, *, enlarged: bool = False) -> list[QRectF]:
    """The first figure on the left; the others share the right by their weights."""
    others = page.figures[1:]
    if enlarged or not others:
        return [rect]
    left = QRectF(
        rect.left(), rect.top(), round((rect.width() - GAP) * page.first_share), rect.height()
    )
    rectangles, top = [left], rect.top()
    room = rect.height() - GAP * (len(others) - 1)
    for figure in others:
        height = room * figure.weight / sum(each.weight for each in others)
        rectangles.append(
            QRectF(left.right() + GAP, round(top), rect.right() - left.right() - GAP, round(height))
        )
        top += height + GAP
    return rectangles


class Board(QWidget):
    def __init__(self, workspace: Workspace, theme: Theme) -> None:
        super().__init__()
        self.workspace, self.theme = workspace, theme
        self.views: list[FigureView] = []
        self.setMinimumSize(420, 260)
        workspace.player.page_changed.connect(self.show_page)
        workspace.view_changed.connect(self._place_views)
        self.show_page(0)

    def show_page(self, glide_seconds: float) -> None:
        figures = self.workspace.player.page.figures
        for figure in figures[len(self.views) :]:
            self.views.append(FigureView(self.workspace, self.theme, figure, self))
        for view, figure in zip(self.views, figures, strict=False):
            view.show_figure(figure, glide_seconds)
        self._place_views()

    def fit(self) -> None:
        for view in self.views:
            view.fit()

    def settle(self) -> None:
        for view in self.views:
            view.settle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_views()

    def _place_views(self) -> None:
        workspace = self.workspace
        rectangles = arrange(
            workspace.player.page, QRectF(self.rect()), enlarged=workspace.view.enlarged
        )
        for view, rect in zip(self.views, rectangles, strict=False):
            view.setGeometry(rect.toRect())
        for position, view in enumerate(self.views):
            view.setVisible(position < len(rectangles))
