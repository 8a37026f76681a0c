"""Slides as a PDF, in vectors and without the speaker's notes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from gui.export.job import Job
from gui.export.slides.layout import Slide
from gui.export.slides.text import NUMBER, POINTS_PER_UNIT, SLIDE, SlideText
from gui.views.surface import Surface
from gui.views.theme import LIGHT


def write(title: str, slides: Sequence[Callable[[], Slide]]) -> Job:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(round(72 / POINTS_PER_UNIT))
    writer.setTitle(title)
    writer.setCreator("MelonLab")
    writer.setPageSize(QPageSize(SLIDE * POINTS_PER_UNIT, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for number, slide in enumerate(slides, 1):
            if number > 1:
                writer.newPage()
            _paint_slide(Surface(painter, LIGHT, vector=True), slide(), number)
            yield number / len(slides)
    return bytes(buffer.data().data())


def _paint_slide(surface: Surface, slide: Slide, number: int) -> None:
    texts = [slide.title, slide.caption]
    if slide.footer is not None:
        texts += [slide.footer, SlideText.fitted(NUMBER, str(number))]
    for text in texts:
        _paint_text(surface, text)
    for picture in slide.pictures:
        picture.paint_on_slide(surface)


def _paint_text(surface: Surface, text: SlideText) -> None:
    box, paragraphs = text.box, text.paragraphs()
    top = box.rect.top() + box.down * (box.rect.height() - sum(each.height for each in paragraphs))
    painter = surface.use(box.color)
    for paragraph in paragraphs:
        for line in map(paragraph.layout.lineAt, range(paragraph.layout.lineCount())):
            left = box.rect.left() + box.across * (box.rect.width() - line.naturalTextWidth())
            line.draw(painter, QPointF(left, top))
        top += paragraph.height
