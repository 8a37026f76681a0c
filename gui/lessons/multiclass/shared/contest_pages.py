"""The pages that OvO and OvR have in common. Each lesson supplies its own words and counts."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from algorithms.linear import LogisticRegression
from algorithms.multiclass import OutputCodeClassifier
from gui.engine.lesson import QUERY
from gui.kit.lines import accuracy_line
from gui.kit.phrases import score_line
from gui.lessons.multiclass.shared.board import Board, Entry
from gui.lessons.multiclass.shared.code_lesson import CodeLesson
from gui.lessons.multiclass.shared.columns import Columns, classifier_name
from gui.lessons.multiclass.shared.cost import Cost
from gui.lessons.multiclass.shared.learner import bending_offers
from gui.lessons.multiclass.shared.poll import COLORS, OpenGround, OpenKind, Poll
from gui.page.color import MUTED
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.grid import MOST_LINES
from gui.page.marks import Cell, Mark
from gui.page.numbers import percent
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Listing, _

MOST_BOUNDARIES = 21  # more at once would only hatch the canvas
ANSWER_RULE = r"p_j > 0.5 \;\Rightarrow\; f_j(x) = {+}1"
LOGISTIC = r"p_j = \frac{1}{1 + e^{-z}}, \quad z = w^{\mathrm{T}} x + b"


@dataclass(frozen=True)
class Telling:
    """The words of one page."""

    title: str
    caption: str
    formulas: Sequence[Formula]


class ContestPages(Columns, ABC):
    lesson: CodeLesson
    open_kinds: ClassVar[Mapping[int, OpenKind]]  # by standing

    def __init__(self, lesson: CodeLesson, model: OutputCodeClassifier) -> None:
        super().__init__(lesson, model)
        self.sizes = np.bincount(self.samples.y)
        self.board = Board(self)
        self._grounds: dict[tuple[int, ...], OpenGround] = {}

    @abstractmethod
    def tell_plan(self) -> Telling: ...

    @abstractmethod
    def tell_training(self, column: int) -> Telling: ...

    @abstractmethod
    def tell_answer(self, poll: Poll, column: int) -> Telling: ...

    @abstractmethod
    def tell_winner(self, poll: Poll) -> Telling: ...

    @abstractmethod
    def answer_cell(self, column: int, bit: int) -> Cell:
        """A classifier's answer as figure 3.4 writes it."""

    @abstractmethod
    def progress(self, trained: int, current: int | None = None) -> Figure:
        """How the work is shared among the classifiers, the first `trained` of them done."""

    @abstractmethod
    def tally(self, poll: Poll, asked: int, current: int | None = None) -> Figure:
        """How the classes stand after so many answers."""

    @abstractmethod
    def outcome(self, poll: Poll) -> Mapping[str, object]:
        """What this method adds to the result."""

    def show_plan(self) -> Page:
        canvas = self.lesson.canvas
        figures = [canvas.figure([canvas.points()]), self.board.training(0), self.progress(0)]
        return _page(self.tell_plan(), figures, {"matrix": self.code})

    def show_training(self, column: int) -> Page:
        score, telling = self.scores[column], self.tell_training(column)
        scored = Formula("", [accuracy_line(score.right, score.trained_on)])
        page = _page(
            replace(telling, formulas=[*telling.formulas, *self._weights(column), scored]),
            [
                self.column_canvas(column),
                self.board.training(column + 1, column),
                self.progress(column + 1, column),
            ],
            {"classifier": column + 1, "rows": score.trained_on, "accuracy": score.accuracy},
        )
        if not score.too_hard:
            return page
        caption = _(
            "{name} cannot learn this split: it puts {share} of {worst} on the wrong side.",
            name=classifier_name(column),
            share=percent(score.worst_share),
            worst=self.samples.classes[score.worst_class],
        )
        offers = bending_offers(self.lesson.settings)
        return replace(page, caption=caption, offers=offers, alarm=True)

    def show_cost(self) -> Page:
        canvas = self.lesson.canvas
        figure = canvas.figure([*self.boundaries(), canvas.points()])
        return Cost(self.samples, str(self.model.code)).page(figure)

    def show_answer(self, poll: Poll, column: int) -> Page:
        bit = int(poll.bits[column])
        handle = self.lesson.query_handle(poll.query, self.answer_cell(column, bit).text)
        figures = [
            self.column_canvas(column, [handle], hint=_("Drag the new sample")),
            self.answers(poll, column + 1, column),
            self.tally(poll, column + 1, column),
        ]
        values = {"classifier": column + 1, "output": bit, "p": poll.probabilities[column]}
        telling = self.tell_answer(poll, column)
        formulas = [*self._probability(poll, column), *telling.formulas]
        return _page(replace(telling, formulas=formulas), figures, values)

    def show_winner(self, poll: Poll) -> Page:
        canvas, classes = self.lesson.canvas, self.samples.classes
        ground = self._grounds.setdefault(tuple(canvas.shown), OpenGround(self.model, canvas))
        legend = [
            LegendEntry(str(self.open_kinds[kind].name), COLORS[kind], Swatch.AREA)
            for kind in ground.spots
        ]
        points = canvas.points(dimmed=~np.isin(self.samples.y, poll.leaders))
        page = _page(
            self.tell_winner(poll),
            self._verdict_figures(poll, ground.field, points, legend),
            {**self.outcome(poll), "prediction": classes[poll.winner]},
        )
        if len(poll.most_confident) > 1:
            caption = _(
                "{names} are level in their confidence too, so the choice of {name} is arbitrary.",
                names=Listing(classes[label] for label in poll.most_confident),
                name=classes[poll.winner],
            )
            page = replace(page, caption=caption)
        offers = [
            Offer(self.open_kinds[kind].offer, (QUERY.to(at),))
            for kind, at in ground.spots.items()
            if kind != poll.standing
        ]
        return replace(page, offers=offers)

    def show_regions(self, poll: Poll) -> Page:
        lesson, samples, predicted = self.lesson, self.samples, self.lesson.predicted()
        lines: list[Working] = [
            accuracy_line(int(np.count_nonzero(predicted == samples.y)), len(samples)),
            [_("New sample"), "→", Result(str(samples.classes[poll.winner]))],
        ]
        page = Page(
            _("Classify the whole plane"),
            _(
                "Every position now has one class. Where the answers leave it open, the most "
                "confident class wins, or the first of them if that ties too."
            ),
            self._verdict_figures(poll, lesson.regions(), lesson.canvas.points(predicted)),
            [Formula("", lines)],
            values=lesson.result(),
        )
        hard = Listing(map(classifier_name, self.hard_columns()))
        if not hard.items:
            return page
        note = _("Splits that the base learner could not learn: {names}.", names=hard)
        return replace(page, notes=[note], offers=bending_offers(lesson.settings))

    def answers(self, poll: Poll, asked: int, current: int | None = None) -> Figure:
        """The board with the first `asked` answers."""
        entries = [self._entry(poll, column) for column in range(asked)]
        return self.board.answers(entries, current)

    def overflow(self, poll: Poll) -> Table | None:
        """The answers that the board has no room for."""
        rows = []
        for column in range(MOST_LINES, len(poll.bits)):
            entry = self._entry(poll, column)
            rows.append(TableRow([classifier_name(column), entry.number.text, entry.verdict.text]))
        return Table(["f", "p(+)", _("answer")], rows) if rows else None

    def answer_line(self, poll: Poll, column: int) -> Working:
        bit, name = int(poll.bits[column]), self.samples.classes[self.code[:, column].argmax()]
        p, relation = self.lesson.digits.fixed(poll.probabilities[column]), ">" if bit > 0 else "≤"
        return [f"p({name}) = {p} {relation} 0.5 →", Result(self.answer_cell(column, bit).text)]

    def boundaries(self) -> list[Mark]:
        count, clear = self.code.shape[1], MUTED.faded(0)
        return [
            replace(
                self.sides(column, clear, clear),
                key=f"boundary {column}",
                outline=MUTED.faded(0.6),
                outline_width=1.0,
            )
            for column in range(count if count <= MOST_BOUNDARIES else 0)
        ]

    def _verdict_figures(
        self, poll: Poll, ground: Mark, points: Mark, legend: Sequence[LegendEntry] = ()
    ) -> list[Figure]:
        asked = len(poll.bits)
        handle = self.lesson.query_handle(poll.query, str(self.samples.classes[poll.winner]))
        marks = [ground, *self.boundaries(), points, handle]
        figure = self.lesson.canvas.figure(marks, hint=_("Drag the new sample"))
        return [
            replace(figure, legend=legend or figure.legend),  # the board names the classes too
            self.answers(poll, asked),
            self.tally(poll, asked),
        ]

    def _entry(self, poll: Poll, column: int) -> Entry:
        probability = Cell(self.lesson.digits.fixed(poll.probabilities[column]))
        return Entry(probability, self.answer_cell(column, int(poll.bits[column])))

    def _weights(self, column: int) -> list[Formula]:
        learner, digits = self.model.learners_[column], self.lesson.digits
        if not isinstance(learner, LogisticRegression):
            return []
        return [
            Formula(
                "", [f"w = {digits.vector(learner.coef_)}", f"b = {digits(learner.intercept_)}"]
            )
        ]

    def _probability(self, poll: Poll, column: int) -> list[Formula]:
        """Where p comes from, for the one base learner whose p a calculator can redo."""
        learner, digits = self.model.learners_[column], self.lesson.digits
        if not isinstance(learner, LogisticRegression):
            return []
        z = score_line("z", learner.coef_, poll.query, learner.intercept_, digits)
        return [Formula(LOGISTIC, [z, ["p =", Result(digits.fixed(poll.probabilities[column]))]])]


def _page(telling: Telling, figures: Sequence[Figure], values: Mapping[str, object]) -> Page:
    return Page(telling.title, telling.caption, figures, telling.formulas, values=values)
