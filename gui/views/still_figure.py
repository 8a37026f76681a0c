"""A figure that is only to be looked at, as in a dialog's preview."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.page.figure import Figure
from gui.views.frame import Frame
from gui.views.marks.painting import Painting
from gui.views.surface import Surface
from gui.views.theme import Theme


class StillFigure(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.figure: Figure | None = None

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.figure is not None:
            frame = Frame.lay_out(self.figure, QRectF(self.rect()))
            with QPainter(self) as painter:
                frame.paint(Painting(Surface(painter, self.theme), frame.viewport))
