"""What a page looks like in the window at 1280×720, without opening one."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from gui.views.arrangement import Column, arrange
from gui.views.explanation.sheet import Sheet
from gui.views.frame import Frame
from gui.views.marks.painting import Painting
from gui.views.surface import Surface
from gui.views.theme import LIGHT

# test_panes.py holds these to the real window.
BOARD, COLUMN = QRectF(0, 0, 617, 581), QRectF(0, 0, 426, 607)
DRAWING_BAR, AROUND_TEXT, TEXT_MARGINS, OFFER = 34, 59, 30, 34


@dataclass(frozen=True)
class Reader(Surface):
    """Notes each text's size on the screen instead of painting it."""

    sizes: dict = field(default_factory=dict)
    shortened: dict = field(default_factory=dict)  # what stands for each full text

    def text(self, text, *place):
        if words := text.layout.text().strip():
            self.sizes[words] = text.layout.font().pixelSize() * self.pixel_ratio
        if text.stands_for:
            self.shortened[text.stands_for] = words


def text_height(run, index, page):
    sheet = Sheet(run, index, page, COLUMN.width() - TEXT_MARGINS, hoverable=True)
    return int(sheet.height) + AROUND_TEXT + OFFER * len(page.offers)


def arranged(page, text=300, board=BOARD):
    board = board.adjusted(0, 0, 0, -DRAWING_BAR * any(figure.drawing for figure in page.figures))
    return arrange(page, board, Column(COLUMN, text, min(text, 290)))


def frame_of(figure, placement):
    return Frame.lay_out(
        figure, QRectF(QPointF(), placement.rect.size() / placement.zoom), hints=True
    )


def read(figure, placement):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(placement.zoom, placement.zoom)
        reader, frame = Reader(painter, LIGHT, interactive=True), frame_of(figure, placement)
        frame.paint(Painting(reader, frame.viewport))
    return reader
