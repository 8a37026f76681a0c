"""A step as a picture, laid out as in the window; or one of its figures alone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from gui.page.color import FAINT, PAPER
from gui.page.figure import Figure
from gui.page.page import Page
from gui.views.arrangement import GAP, Column, Placement, arrange, column_height, filling
from gui.views.explanation.sheet import Sheet
from gui.views.frame import Frame
from gui.views.marks.painting import Painting
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.workspace.shown_run import ShownRun

BOARD = QSize(720, 620)  # it grows taller beside a long explanation
SHEET_WIDTH, SHEET_MARGIN = 420, 16
PAIRED_SHEET_WIDTH = 310  # two runs need the width for their figures
FIGURE_ALONE = QSize(640, 520)
PNG_SCALE = 2


def paint_figure(surface: Surface, shown_run: ShownRun, figure: Figure, rect: QRectF) -> None:
    framing = shown_run.view.framings.get(figure.key)
    frame = Frame.lay_out(figure, rect, framing.box if framing else None)
    frame.paint(Painting(surface, frame.viewport))


def paint_placed(surface: Surface, shown_run: ShownRun, figure: Figure, at: Placement) -> None:
    with surface.saved() as painter:
        painter.translate(at.rect.topLeft())
        painter.scale(at.zoom, at.zoom)
        paint_figure(surface, shown_run, figure, QRectF(QPointF(), at.rect.size() / at.zoom))


def blank_image(size: QSize, scale: float, theme: Theme) -> QImage:
    image = QImage(size * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill(theme.color(PAPER))
    return image


class Picture(ABC):
    size: QSize
    theme: Theme
    title: str
    description = ""

    @abstractmethod
    def paint(self, surface: Surface) -> None: ...

    def image(self, scale: float = PNG_SCALE) -> QImage:
        image = blank_image(self.size, scale, self.theme)
        with QPainter(image) as painter:
            self.paint(Surface(painter, self.theme))
        return image

    def pdf(self) -> bytes:
        """One page, of the picture's own size."""
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setResolution(72)  # so that a pixel is a point
        writer.setTitle(self.title)
        writer.setCreator("MelonLab")
        writer.setPageSize(QPageSize(self.size, "", QPageSize.SizeMatchPolicy.ExactMatch))
        writer.setPageMargins(QMarginsF())
        with QPainter(writer) as painter:
            self.paint(Surface(painter, self.theme, vector=True))
        return bytes(buffer.data().data())

    def svg(self) -> bytes:
        buffer = QBuffer()
        generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # SVG Tiny loses clipping
        generator.setOutputDevice(buffer)
        generator.setResolution(96)
        generator.setSize(self.size)
        generator.setViewBox(QRectF(0, 0, self.size.width(), self.size.height()))
        generator.setTitle(_printable(self.title))
        generator.setDescription(_printable(self.description))
        with QPainter(generator) as painter:
            self.paint(Surface(painter, self.theme, vector=True, outlines=True))
        return bytes(buffer.data().data())


class FigurePicture(Picture):
    def __init__(self, shown_run: ShownRun, figure: Figure, theme: Theme) -> None:
        self.shown_run, self.figure, self.theme = shown_run, figure, theme
        self.title = figure.title
        height = min(column_height([figure], 2 * FIGURE_ALONE.width()), FIGURE_ALONE.height())
        self.size = QSize(FIGURE_ALONE.width(), height)

    def paint(self, surface: Surface) -> None:
        rect = QRectF(QPointF(), self.size)
        surface.box(rect, PAPER)
        paint_placed(surface, self.shown_run, self.figure, filling(self.figure, rect))


class StepPicture(Picture):
    def __init__(
        self,
        shown_run: ShownRun,
        index: int,
        theme: Theme,
        page: Page | None = None,
        board: QSize = BOARD,
    ) -> None:
        """`page` stands in for the step's own."""
        self.shown_run, self.theme = shown_run, theme
        self.page = page = page or shown_run.page(index)
        self.title, self.description = page.title, page.caption
        self.figures: Sequence[Figure] = page.figures  # a glide replaces them
        enlarged = shown_run.view.enlarged
        sheet_width = PAIRED_SHEET_WIDTH if page.paired else SHEET_WIDTH
        self.sheet = Sheet(shown_run.run, index, page, sheet_width)
        width, text = sheet_width + 2 * SHEET_MARGIN, round(self.sheet.height) + 2 * SHEET_MARGIN
        beside = () if enlarged or page.paired else page.figures[1:]
        height = max(board.height(), text + column_height(beside, width, least=True))
        self.board = QRectF(GAP, GAP, board.width() + SHEET_WIDTH - sheet_width, height)
        column = Column(QRectF(self.board.right() + GAP, GAP, width, height), text, text)
        self.arrangement = arrange(page, self.board, column, enlarged=enlarged)
        self.size = QSize(round(column.rect.right()) + GAP, height + 2 * GAP)

    def paint(self, surface: Surface) -> None:
        surface.box(QRectF(QPointF(), self.size), PAPER)
        for figure, placement in zip(self.figures, self.arrangement.figures, strict=False):
            paint_placed(surface, self.shown_run, figure, placement)
        text = self.arrangement.text
        surface.box(text.adjusted(0.5, 0.5, -0.5, -0.5), None, FAINT, radius=8)
        self.sheet.paint(surface, text.left() + SHEET_MARGIN, text.top() + SHEET_MARGIN)


def _printable(text: str) -> str:
    """XML has no way to write a control character."""
    return "".join(filter(str.isprintable, text))


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs want bytes, Qt a string
    return bytes(buffer.data().data())
