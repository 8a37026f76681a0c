"""What the web page shows at each step, and in the question before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF

from gui.export.web_answers import Ellipse, OptionCell, Options, Range, accepted, option_cells
from gui.export.web_figures import WIDTH, Pictures, focus_of, legible_frame
from gui.page.figure import Figure
from gui.page.page import Page
from gui.page.questions import ANSWER, ChooseOne, ClickSpot, Question, verdict
from gui.text import _
from gui.views.frame import Frame
from gui.workspace.shown_run import ShownRun

LEADING_HEIGHT, SIDE_HEIGHT = 330, 280
TALLEST_IN_VIEW = 378  # of a leading picture, so that some text shows below them
SHORTEST_SECONDS = 0.15


@dataclass(frozen=True)
class WebFigure:
    frame: Frame
    picture: int  # its place among the page's pictures
    shown_height: float  # the rest is panned to
    focus: QPointF | None  # set if it must be panned
    option_cells: Sequence[OptionCell]


@dataclass(frozen=True)
class Screen:
    page: Page
    leading: Sequence[WebFigure]  # one, or one from each side of a comparison
    others: Sequence[WebFigure]

    @property
    def leading_shape(self) -> float:
        """Width over height."""
        return WIDTH / max(each.shown_height for each in self.leading)


@dataclass(frozen=True)
class WebQuestion:
    screen: Screen
    options: Sequence[str]
    accepted: Options | Range | Ellipse
    hint: str
    if_right: str
    if_missed: str


@dataclass(frozen=True)
class WebStep:
    number: int  # in the whole run, counted from 1
    phase: str
    seconds: float
    screen: Screen
    question: WebQuestion | None


def web_step(shown_run: ShownRun, index: int, pictures: Pictures) -> WebStep:
    step = shown_run.run.steps[index]
    return WebStep(
        index + 1,
        str(step.phase.title),
        max(step.seconds, SHORTEST_SECONDS),
        _screen(shown_run, shown_run.page(index), pictures),
        _question(shown_run, step.question(), pictures) if step.question else None,
    )


def _question(shown_run: ShownRun, question: Question, pictures: Pictures) -> WebQuestion:
    page, digits = shown_run.run.question_page(question), shown_run.run.lesson.digits
    if isinstance(question, ClickSpot):  # the figure to tap leads
        figures = sorted(page.figures, key=lambda figure: figure.key != question.figure)
        page = replace(page, figures=figures)
    screen = _screen(shown_run, page, pictures)
    return WebQuestion(
        screen,
        question.options if isinstance(question, ChooseOne) else (),
        accepted(question, screen.leading[0].frame),
        _("Not quite. {hint}", hint=question.hint),
        verdict(question, digits, right=True),
        verdict(question, digits, right=False),
    )


def _screen(shown_run: ShownRun, page: Page, pictures: Pictures) -> Screen:
    def web_figure(figure: Figure, height: int, tallest: float) -> WebFigure:
        framing = shown_run.view.framings.get(figure.key)
        still = figure.untouchable(keep=ANSWER)  # a picture has no handles to drag
        frame = legible_frame(still, height, framing.box if framing else None)
        is_panned = frame.rect.width() > WIDTH or frame.rect.height() > tallest
        return WebFigure(
            frame,
            pictures.add(frame),
            min(frame.rect.height(), tallest),
            focus_of(frame) if is_panned else None,
            list(option_cells(frame)),
        )

    count = 2 if page.paired else 1
    return Screen(
        page,
        [web_figure(each, LEADING_HEIGHT, TALLEST_IN_VIEW) for each in page.figures[:count]],
        [web_figure(each, SIDE_HEIGHT, float("inf")) for each in page.figures[count:]],
    )
