"""The run as a PDF, one step to a page: a worked solution."""

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from gui.engine.lesson import Lesson
from gui.export.job import Job
from gui.export.picture import StepPicture
from gui.page.color import INK, MUTED
from gui.page.parameters import Effect, Place
from gui.text import _
from gui.views.lettering import fitted, lettering
from gui.views.surface import END, Surface
from gui.views.theme import LIGHT
from gui.workspace.shown_run import ShownRun

BOARD = QSize(720, 700)
HEADING_HEIGHT = 42
MOST_VECTOR_ROWS = 1000  # with more, a page is one picture: a path for each point would be huge


def _settings(lesson: Lesson) -> str:
    """What a teacher needs to repeat the run: the main settings, and any that were changed."""
    wanted = [
        parameter
        for parameter in lesson.parameters()
        if parameter.effect is not Effect.VIEW
        and lesson.has_use_for(parameter)
        and (lesson.settings[parameter] not in (None, "") or parameter in lesson.automatic)
        and (parameter.place is Place.PANEL or parameter in lesson.settings.values)
    ]
    return "  ·  ".join(
        _("{setting}: {value}", setting=each.label, value=value)
        for each in wanted
        if (value := lesson.shown(each))
    )


def solution(shown_run: ShownRun) -> Job:
    scene, indices = shown_run.run.scene, shown_run.exported_steps(on_paper=True)
    title, settings = (
        f"{scene.entry.title}  ·  {scene.dataset.title}",
        _settings(shown_run.run.lesson),
    )
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(96)  # so that a unit is a pixel of the screen
    writer.setTitle(title)
    writer.setCreator("MelonLab")
    size, margins = QPageSize(QPageSize.PageSizeId.A4), QMarginsF(10, 10, 10, 10)
    writer.setPageLayout(
        QPageLayout(size, QPageLayout.Orientation.Landscape, margins, QPageLayout.Unit.Millimeter)
    )
    with QPainter(writer) as painter:
        surface = Surface(painter, LIGHT, vector=True)
        for done, index in enumerate(indices):
            if done:
                writer.newPage()
            surface.text(fitted(title, writer.width() - 220, 14, True), 8, 12, INK)
            surface.text(fitted(settings, writer.width() - 16, 12), 8, 31, MUTED)
            heading = _("Step {n} of {count}", n=index + 1, count=len(shown_run.run.steps))
            surface.text(lettering(heading, 13), writer.width() - 8, 12, MUTED, END)
            _paint_step(surface, StepPicture(shown_run, index, LIGHT, board=BOARD), writer)
            yield (done + 1) / len(indices)
    return bytes(buffer.data().data())


def _paint_step(surface: Surface, picture: StepPicture, writer: QPdfWriter) -> None:
    width, height = picture.size.width(), picture.size.height()
    scale = min(writer.width() / width, (writer.height() - HEADING_HEIGHT) / height)
    with surface.saved() as painter:
        painter.translate(0, HEADING_HEIGHT)
        painter.scale(scale, scale)
        if picture.shown_run.run.scene.dataset.row_count > MOST_VECTOR_ROWS:
            painter.drawImage(QRectF(0, 0, width, height), picture.image())
        else:
            picture.paint(surface)
