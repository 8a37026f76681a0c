"""The run as a PDF, one step to a page: a worked solution, or a worksheet with its key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from gui.engine.lesson import Lesson
from gui.export.job import Job
from gui.export.omitted_rows import sampling_note
from gui.export.picture import StepPicture
from gui.page.color import INK, MUTED
from gui.page.page import Formula, Page
from gui.page.parameters import Effect, Place
from gui.page.pieces import Result
from gui.page.questions import ChooseOne, Question
from gui.page.spelling import Working
from gui.text import InputError, Text, _
from gui.views.lettering import fitted, lettering
from gui.views.surface import END, Surface
from gui.views.theme import LIGHT
from gui.workspace.shown_run import ShownRun

BOARD = QSize(720, 700)
HEADING_HEIGHT = 42
MOST_VECTOR_ROWS = 1000  # with more, a page is one picture: a path for each point would be huge
BLANK = "_" * 24


@dataclass(frozen=True)
class _PdfPage:
    heading: str
    index: int
    page: Callable[[], Page]


def solution(shown_run: ShownRun) -> Job:
    count = len(shown_run.run.steps)
    pdf_pages = [
        _PdfPage(
            _("Step {n} of {count}", n=index + 1, count=count),
            index,
            partial(shown_run.page, index),
        )
        for index in shown_run.exported_steps(on_paper=True)
    ]
    return _pdf(shown_run, pdf_pages)


def worksheet(shown_run: ShownRun) -> Job:
    asked = {
        index: step.question() for index, step in enumerate(shown_run.run.steps) if step.question
    }
    if not asked:
        raise InputError(
            Text("This run asks no questions, so it has no worksheet. Export the solution.")
        )
    questions, answers = [], []
    for number, (index, question) in enumerate(asked.items(), 1):
        questions.append(
            _PdfPage(_("Worksheet"), index, partial(_with_blank, shown_run, question, number))
        )
        answers.append(
            _PdfPage(
                _("Answer key"), index, partial(_with_answer, shown_run, question, number, index)
            )
        )
    return _pdf(shown_run, [*questions, *answers])


def _with_blank(shown_run: ShownRun, question: Question, number: int) -> Page:
    page = shown_run.run.question_page(question)
    lines: list[Working] = [" ", f"{_('Your answer')}:  {BLANK}"]
    if isinstance(question, ChooseOne):
        lines = [f"○  {option}" for option in question.options]
    formulas, note = [*page.formulas, Formula("", lines)], sampling_note(shown_run.run)
    notes = [] if note is None else [str(note)]
    return replace(page, title=_("Question {n}", n=number), formulas=formulas, notes=notes)


def _with_answer(shown_run: ShownRun, question: Question, number: int, index: int) -> Page:
    page = shown_run.run.page(index)
    answer = Formula(
        "", [question.prompt, [Result(question.solution(shown_run.run.lesson.digits))]]
    )
    return replace(page, title=_("Answer {n}", n=number), formulas=[answer, *page.formulas])


def _settings(lesson: Lesson) -> str:
    """What a teacher needs to repeat the run: the main settings, and any that were changed."""
    wanted = [
        parameter
        for parameter in lesson.parameters()
        if parameter.effect is not Effect.VIEW
        and lesson.has_use_for(parameter)
        and (lesson.settings[parameter] is not None or parameter in lesson.automatic)
        and (parameter.place is Place.PANEL or parameter in lesson.settings.values)
    ]
    return "  ·  ".join(
        _("{setting}: {value}", setting=each.label, value=value)
        for each in wanted
        if (value := lesson.shown(each))
    )


def _pdf(shown_run: ShownRun, pdf_pages: Sequence[_PdfPage]) -> Job:
    scene = shown_run.run.scene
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
        for done, pdf_page in enumerate(pdf_pages):
            if done:
                writer.newPage()
            surface.text(fitted(title, writer.width() - 220, 14, True), 8, 12, INK)
            surface.text(fitted(settings, writer.width() - 16, 12), 8, 31, MUTED)
            surface.text(lettering(pdf_page.heading, 13), writer.width() - 8, 12, MUTED, END)
            _paint_step(
                surface,
                StepPicture(shown_run, pdf_page.index, LIGHT, pdf_page.page(), BOARD),
                writer,
            )
            yield (done + 1) / len(pdf_pages)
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
