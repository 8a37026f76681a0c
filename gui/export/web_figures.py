"""The figures of the web page: pictures whose type can be read on a phone."""

import hashlib
import io
from dataclasses import dataclass, field

from PIL import Image
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from gui.export.animation import pillow_image
from gui.export.picture import blank_image
from gui.page.color import FOCUS, Color
from gui.page.figure import Figure
from gui.page.marks import Box
from gui.views.frame import Frame, height_around
from gui.views.lettering import Lettering
from gui.views.marks.painting import Painting
from gui.views.surface import MIDDLE, START, Surface
from gui.views.theme import LIGHT, Theme

WIDTH = 378  # a phone of 390 pixels shows this much, unscaled
LEGIBLE_TYPE = 11
# A figure whose type would be too small is painted larger, and the reader pans it.
WIDTHS, HEIGHTS = (WIDTH, 460, 580, 760, 1000), (378, 480, 600, 760)
SCALE = 2


@dataclass(frozen=True)
class _Survey(Surface):
    """Notes what is painted."""

    type_sizes: list[int] = field(default_factory=list)
    in_focus: list[QPointF] = field(default_factory=list)

    def text(
        self,
        text: Lettering,
        x: float,
        y: float,
        color: Color,
        across: float = START,
        down: float = MIDDLE,
    ) -> None:
        if text.width:
            self.type_sizes.append(text.layout.font().pixelSize())

    def box(
        self,
        rect: QRectF,
        fill: Color | None,
        outline: Color | None = None,
        radius: float = 0,
        width: float = 1,
    ) -> None:
        if outline == FOCUS:
            self.in_focus.append(rect.center())

    @property
    def smallest_type(self) -> int:
        return min([LEGIBLE_TYPE, *self.type_sizes])


def _survey(frame: Frame) -> _Survey:
    pixel = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(pixel) as painter:
        survey = _Survey(painter, LIGHT)
        frame.paint(Painting(survey, frame.viewport))
    return survey


def legible_frame(figure: Figure, height: int, shown: Box | None = None) -> Frame:
    """As wide as a phone and at most that high, unless more room makes its type legible."""

    def frame(width: int, height: float) -> Frame:
        if figure.unit is not None and not figure.equal:
            height = min(height, figure.y.length * figure.unit.height + around)
        return Frame.lay_out(figure, QRectF(0, 0, width, round(height)), shown)

    around = height_around(figure, hint=False)
    usual = frame(WIDTH, height)
    if figure.unit is None and _survey(usual).smallest_type == LEGIBLE_TYPE:
        return usual
    best = _survey(frame(WIDTHS[-1], HEIGHTS[-1]))

    def is_legible(tried: Frame) -> bool:
        survey = _survey(tried)
        # A diagram leaves out words that would be tiny. A plot only has fewer ticks.
        whole = figure.unit is None or len(survey.type_sizes) >= len(best.type_sizes)
        return whole and survey.smallest_type >= best.smallest_type

    if is_legible(usual):
        return usual
    width = next(each for each in WIDTHS if is_legible(frame(each, HEIGHTS[-1])))
    return next(filter(is_legible, (frame(width, each) for each in (height, *HEIGHTS))))


def focus_of(frame: Frame) -> QPointF:
    """Where to begin in a picture that must be panned."""
    return next(reversed(_survey(frame).in_focus), QPointF())


class Pictures:
    """Each is stored once, however many steps show it."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self._places: dict[bytes, int] = {}

    def add(self, frame: Frame) -> int:
        """Returns its place in `frames`."""
        image = _painted(frame, LIGHT)
        digest = hashlib.sha256(image.constBits()).digest()
        if digest not in self._places:
            self._places[digest] = len(self.frames)
            self.frames.append(frame)
        return self._places[digest]


def webp(frame: Frame, theme: Theme) -> bytes:
    # Flat colours are sharper and smaller this way than with lossy coding.
    indexed = pillow_image(_painted(frame, theme)).quantize(256, Image.Quantize.MAXCOVERAGE)
    file = io.BytesIO()
    indexed.save(file, "WEBP", lossless=True, method=1, quality=25)
    return file.getvalue()


def _painted(frame: Frame, theme: Theme) -> QImage:
    image = blank_image(frame.rect.size().toSize(), SCALE, theme)
    with QPainter(image) as painter:
        frame.paint(Painting(Surface(painter, theme), frame.viewport))
    return image
