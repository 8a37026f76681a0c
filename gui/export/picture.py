"""One step as a picture: its figures, with the explanation beside them."""

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from gui.lessons.run import Run
from gui.page.color import FAINT, PAPER
from gui.views.board import GAP, arrange
from gui.views.explanation.sheet import Sheet
from gui.views.frame import Frame
from gui.views.marks.easel import Easel
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.workspace.deck import View

BOARD_WIDTH, LEAST_HEIGHT = 900, 600
SHEET_WIDTH, SHEET_MARGIN = 330, 16
PNG_SCALE = 2


class StepPicture:
    def __init__(self, run: Run, index: int, theme: Theme, view: View | None = None) -> None:
        self.page, self.theme, self.view = run.page(index), theme, view or View()
        self.sheet = Sheet(run, index, self.page, SHEET_WIDTH)
        height = max(LEAST_HEIGHT, round(self.sheet.height) + 2 * SHEET_MARGIN)
        self.board = QRectF(GAP, GAP, BOARD_WIDTH, height)
        self.panel = QRectF(self.board.right() + GAP, GAP, SHEET_WIDTH + 2 * SHEET_MARGIN, height)
        self.size = QSize(round(self.panel.right()) + GAP, height + 2 * GAP)

    def paint(self, surface: Surface) -> None:
        surface.box(QRectF(0, 0, self.size.width(), self.size.height()), PAPER)
        rectangles = arrange(self.page, self.board, enlarged=self.view.enlarged)
        for figure, rect in zip(self.page.figures, rectangles, strict=False):
            framing = self.view.framings.get(figure.key)
            frame = Frame.lay_out(figure, rect, framing.box if framing else None)
            frame.paint(Easel(surface, frame.viewport))
        surface.box(self.panel.adjusted(0.5, 0.5, -0.5, -0.5), None, FAINT, radius=8)
        self.sheet.paint(surface, self.panel.left() + SHEET_MARGIN, self.panel.top() + SHEET_MARGIN)

    def image(self) -> QImage:
        image = QImage(self.size * PNG_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(PNG_SCALE)
        with QPainter(image) as painter:
            self.paint(Surface(painter, self.theme))
        return image

    def png(self) -> bytes:
        return png_bytes(self.image())

    def svg(self) -> bytes:
        buffer = QBuffer()
        generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # SVG Tiny loses clipping
        generator.setOutputDevice(buffer)
        generator.setResolution(96)
        generator.setSize(self.size)
        generator.setViewBox(QRectF(0, 0, self.size.width(), self.size.height()))
        generator.setTitle(self.page.title)
        generator.setDescription(self.page.caption)
        with QPainter(generator) as painter:
            self.paint(Surface(painter, self.theme, vector=True))
        return bytes(buffer.data().data())


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs want bytes, Qt a string
    return bytes(buffer.data().data())
