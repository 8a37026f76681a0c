"""One step as a picture: its figures, with the explanation beside them."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from gui.page.color import FAINT, PAPER
from gui.page.figure import Figure
from gui.page.page import Page
from gui.views.arrangement import GAP, arrange
from gui.views.explanation.sheet import Sheet
from gui.views.frame import Frame
from gui.views.marks.painting import Painting
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.workspace.shown_run import ShownRun

BOARD = QSize(860, 600)  # it grows taller beside a long explanation
SHEET_WIDTH, SHEET_MARGIN = 330, 16
PNG_SCALE = 2


def paint_figure(surface: Surface, shown_run: ShownRun, figure: Figure, rect: QRectF) -> None:
    framing = shown_run.view.framings.get(figure.key)
    frame = Frame.lay_out(figure, rect, framing.box if framing else None)
    frame.paint(Painting(surface, frame.viewport))


def blank_image(size: QSize, scale: float, theme: Theme) -> QImage:
    image = QImage(size * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill(theme.color(PAPER))
    return image


class StepPicture:
    def __init__(
        self,
        shown_run: ShownRun,
        index: int,
        theme: Theme,
        page: Page | None = None,
        board: QSize = BOARD,
    ) -> None:
        """`page` stands in for the step's own."""
        self.shown_run, self.page, self.theme = shown_run, page or shown_run.page(index), theme
        self.sheet = Sheet(shown_run.run, index, self.page, SHEET_WIDTH)
        height = max(board.height(), round(self.sheet.height) + 2 * SHEET_MARGIN)
        self.board = QRectF(GAP, GAP, board.width(), height)
        self.panel = QRectF(self.board.right() + GAP, GAP, SHEET_WIDTH + 2 * SHEET_MARGIN, height)
        self.size = QSize(round(self.panel.right()) + GAP, height + 2 * GAP)

    def paint(self, surface: Surface, figures: Sequence[Figure] = ()) -> None:
        """`figures` stand in for the page's own, as during a glide."""
        surface.box(QRectF(0, 0, self.size.width(), self.size.height()), PAPER)
        rectangles = arrange(self.page, self.board, enlarged=self.shown_run.view.enlarged)
        for figure, rect in zip(figures or self.page.figures, rectangles, strict=False):
            paint_figure(surface, self.shown_run, figure, rect)
        surface.box(self.panel.adjusted(0.5, 0.5, -0.5, -0.5), None, FAINT, radius=8)
        self.sheet.paint(surface, self.panel.left() + SHEET_MARGIN, self.panel.top() + SHEET_MARGIN)

    def image(self, scale: float = PNG_SCALE, figures: Sequence[Figure] = ()) -> QImage:
        image = blank_image(self.size, scale, self.theme)
        with QPainter(image) as painter:
            self.paint(Surface(painter, self.theme), figures)
        return image

    def svg(self) -> bytes:
        buffer = QBuffer()
        generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # SVG Tiny loses clipping
        generator.setOutputDevice(buffer)
        generator.setResolution(96)
        generator.setSize(self.size)
        generator.setViewBox(QRectF(0, 0, self.size.width(), self.size.height()))
        generator.setTitle(_printable(self.page.title))
        generator.setDescription(_printable(self.page.caption))
        with QPainter(generator) as painter:
            self.paint(Surface(painter, self.theme, vector=True, outlines=True))
        return bytes(buffer.data().data())


def _printable(text: str) -> str:
    """XML has no way to write a control character."""
    return "".join(filter(str.isprintable, text))


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs want bytes, Qt a string
    return bytes(buffer.data().data())
