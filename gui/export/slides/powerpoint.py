"""Slides as a PowerPoint file: text that can be edited, pictures, and the speaker's notes."""

import copy
import io
from collections.abc import Callable, Sequence
from functools import partial

from pptx.enum.lang import MSO_LANGUAGE_ID
from pptx.presentation import Presentation
from pptx.shapes.autoshape import Shape
from pptx.shapes.base import BaseShape
from pptx.slide import Slide as PowerPointSlide

from gui.export.job import Job, in_background
from gui.export.picture import png_bytes
from gui.export.slides.layout import Slide, SlidePicture
from gui.export.slides.template import STEP_LAYOUT, TITLE_LAYOUT, length, new_presentation, place
from gui.export.slides.text import SlideText
from gui.text import Language, language

SCALE = 3  # a pixel of a picture for each of a 4K screen's
LANGUAGES = {
    Language.CHINESE: MSO_LANGUAGE_ID.SIMPLIFIED_CHINESE,
    Language.ENGLISH: MSO_LANGUAGE_ID.ENGLISH_UK,
}


def write(title: str, slides: Sequence[Callable[[], Slide]]) -> Job:
    presentation = new_presentation(title)
    for done, make in enumerate(slides):
        slide, progress = make(), 0.95 * (done + 1) / len(slides)
        added = _add_slide(presentation, slide)
        yield progress
        for picture in slide.pictures:
            png = yield from in_background(partial(png_bytes, picture.image(SCALE)), progress)
            _add_picture(added, picture, png)
    file = io.BytesIO()
    yield from in_background(partial(presentation.save, file), 0.95)
    return file.getvalue()


def _add_slide(presentation: Presentation, slide: Slide) -> PowerPointSlide:
    layout = presentation.slide_layouts[TITLE_LAYOUT if slide.footer is None else STEP_LAYOUT]
    added: PowerPointSlide = presentation.slides.add_slide(layout)
    # python-pptx puts neither the layout's footer nor its number on a new slide.
    for shape in list(layout.shapes)[len(added.shapes) :]:
        added.shapes.element.append(copy.deepcopy(shape.element))
    texts = filter(None, (slide.title, slide.caption, slide.footer))
    for shape, text in zip(added.shapes, texts, strict=False):
        _fill(shape, text)
    if slide.notes and (notes := added.notes_slide.notes_text_frame) is not None:
        notes.text = slide.notes
    return added


def _fill(shape: BaseShape, text: SlideText) -> None:
    assert isinstance(shape, Shape)
    frame = shape.text_frame
    frame.text = text.words
    for run in (run for paragraph in frame.paragraphs for run in paragraph.runs):
        run.font.language_id = LANGUAGES[language()]
        if text.size != text.box.size:
            run.font.size = length(text.size)


def _add_picture(slide: PowerPointSlide, picture: SlidePicture, png: bytes) -> None:
    shape = slide.shapes.add_picture(io.BytesIO(png), length(0), length(0))
    place(shape, picture.rect)
    shape.name = picture.title
    shape.element.xpath("p:nvPicPr/p:cNvPr")[0].set("descr", picture.description)
