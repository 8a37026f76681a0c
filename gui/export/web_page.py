"""The run as one HTML file that needs nothing else, and fits a phone."""

import base64
import io
from dataclasses import dataclass
from functools import partial

import jinja2
from fontTools import subset
from fontTools.ttLib import TTFont
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

import resources
from gui.export.animation import pillow_image
from gui.export.job import Job, in_background
from gui.export.picture import blank_image, paint_figure
from gui.page.figure import Figure
from gui.page.page import Page
from gui.text import _, language
from gui.views.explanation.typesetting import svg_source
from gui.views.lettering import FAMILIES
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.workspace.shown_run import ShownRun

FIGURE_WIDTH, FIRST_HEIGHT, HEIGHT_PER_WEIGHT, LEAST_HEIGHT = 420, 480, 180, 230
SCALE = 2


@dataclass(frozen=True)
class _Image:
    title: str
    source: str
    width: int
    height: int


@dataclass(frozen=True)
class _Slide:
    phase: str
    page: Page
    images: list[_Image]


def _data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _image(shown_run: ShownRun, figure: Figure, height: int, theme: Theme) -> _Image:
    image = blank_image(QSize(FIGURE_WIDTH, height), SCALE, theme)
    with QPainter(image) as painter:
        paint_figure(Surface(painter, theme), shown_run, figure, QRectF(0, 0, FIGURE_WIDTH, height))
    file = io.BytesIO()
    pillow_image(image).save(file, "WEBP", quality=85, method=2)
    return _Image(figure.title, _data_address("image/webp", file.getvalue()), FIGURE_WIDTH, height)


def _font_subsets(text: str) -> dict[str, str]:
    """Just the characters in use, so that Chinese shows on a device that has no font for it."""
    addresses = {}
    for family in FAMILIES:
        path = next(resources.FOLDER.glob(f"fonts/{family.replace(' ', '')}-Regular.*"))
        with TTFont(path) as font:
            used = {ord(letter) for letter in text} & set(font.getBestCmap())
            if not used:
                continue
            subsetter = subset.Subsetter(subset.Options(name_IDs=["*"]))
            subsetter.populate(unicodes=used)
            subsetter.subset(font)
            font.flavor = "woff"
            file = io.BytesIO()
            font.save(file)
        addresses[family] = _data_address("font/woff", file.getvalue())
    return addresses


def html(shown_run: ShownRun, theme: Theme) -> Job:
    indices, slides = shown_run.exported_steps(), []
    for done, index in enumerate(indices):
        page, images = shown_run.page(index), []
        for position, figure in enumerate(page.figures):
            leads = position == 0 or (page.paired and position == 1)
            height = (
                FIRST_HEIGHT
                if leads
                else max(round(HEIGHT_PER_WEIGHT * figure.weight), LEAST_HEIGHT)
            )
            images.append(_image(shown_run, figure, height, theme))
            yield 0.9 * done / len(indices)
        for formula in page.formulas:
            if formula.latex:
                svg_source(formula.latex, theme.ink)  # it is kept, so the template need not wait
        slides.append(_Slide(str(shown_run.run.steps[index].phase.title), page, images))

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resources.FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    scene = shown_run.run.scene
    render = partial(
        environment.get_template("lesson.html").render,
        slides=slides,
        theme=theme,
        language=language(),
        title=f"{scene.entry.title} · {scene.dataset.title}",
        idea=shown_run.run.lesson.idea,
        back=_("Step back"),
        forward=_("Step forward"),
        timeline=_("Timeline"),
        typeset=lambda latex: _data_address("image/svg+xml", svg_source(latex, theme.ink).encode()),
    )
    fonts = yield from in_background(partial(_font_subsets, "".join(set(render(fonts={})))), 0.93)
    return render(fonts=fonts).encode(errors="replace")
