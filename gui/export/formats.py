"""Which export a file name asks for. Each format's libraries are imported only when it is used."""

from functools import partial
from importlib import import_module

from gui.export.job import Job, in_background
from gui.export.picture import FigurePicture, Picture, StepPicture, png_bytes
from gui.page.figure import Figure
from gui.views.theme import Theme
from gui.workspace.shown_run import ShownRun

STEP_FORMATS = ("png", "svg")
FIGURE_FORMATS = ("png", "svg", "pdf")
RUN_FORMATS = ("pdf", "html", "gif")


def export(
    shown_run: ShownRun, index: int, suffix: str, theme: Theme, *, worksheet: bool = False
) -> Job:
    yield 0.0
    match suffix:
        case "gif":
            from gui.export.animation import gif

            return (yield from gif(shown_run, theme))
        case "pdf":
            from gui.export import document

            return (
                yield from (
                    document.worksheet(shown_run) if worksheet else document.solution(shown_run)
                )
            )
        case "html":
            yield from in_background(partial(import_module, "gui.export.web_page"), 0)  # it is slow
            from gui.export.web_page import html

            return (yield from html(shown_run, theme))
    return (yield from _encoded(StepPicture(shown_run, index, theme), suffix))


def export_figure(shown_run: ShownRun, figure: Figure, suffix: str, theme: Theme) -> Job:
    yield 0.0
    return (yield from _encoded(FigurePicture(shown_run, figure, theme), suffix))


def _encoded(picture: Picture, suffix: str) -> Job:
    if suffix == "png":
        return (yield from in_background(partial(png_bytes, picture.image()), 0.5))
    return picture.svg() if suffix == "svg" else picture.pdf()
