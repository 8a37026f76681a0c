"""Which export a file name asks for. Each format's libraries are imported only when it is used."""

from functools import partial
from importlib import import_module

from gui.export.job import Job, in_background
from gui.export.picture import StepPicture, png_bytes
from gui.views.theme import Theme
from gui.workspace.shown_run import ShownRun

STEP_FORMATS = ("png", "svg")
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
    picture = StepPicture(shown_run, index, theme)
    if suffix == "svg":
        return picture.svg()
    return (yield from in_background(partial(png_bytes, picture.image()), 0.5))
