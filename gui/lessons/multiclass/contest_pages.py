"""The pages that OvO and OvR have in common. Each lesson supplies its own words and counts."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from algorithms.multiclass import OutputCodeClassifier, codes
from gui.lessons.lesson import QUERY
from gui.lessons.multiclass.card_table import MOST_LINES, CardLine, card_table
from gui.lessons.multiclass.code_lesson import CodeLesson
from gui.lessons.multiclass.columns import Columns, classifier_name
from gui.lessons.multiclass.learner import bending_offers
from gui.lessons.multiclass.poll import COLORS, OpenGround, Poll
from gui.lessons.phrases import accuracy_line
from gui.page.bars import Bar, bar_chart
from gui.page.color import FAINT, MODEL, MUTED
from gui.page.figure import Figure, LegendEntry
from gui.page.marks import Cell, Mark
from gui.page.numbers import percent
from gui.page.page import Formula, Offer, Page, Result, Table, TableRow, Working
from gui.text import Listing, Text, _

MOST_BOUNDARIES = 21  # more at once would only hatch the canvas
BOARD_WEIGHT = 1.7
CODES = {"ovo": codes.one_vs_one, "ovr": codes.one_vs_rest}
ANSWER_RULE = r"p_j > 0.5 \;\Rightarrow\; f_j(x) = {+}1"


@dataclass(frozen=True)
class Telling:
    """The words of one page."""

    title: str
    caption: str
    formulas: Sequence[Formula]


class ContestPages(Columns, ABC):
    lesson: CodeLesson
    open_names: ClassVar[Mapping[int, Text]]  # for each kind of open ground

    def __init__(self, lesson: CodeLesson, model: OutputCodeClassifier) -> None:
        super().__init__(lesson, model)
        self.sizes = np.bincount(self.samples.y)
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
    def tally(self, poll: Poll, asked: int) -> Figure:
        """How the classes stand after so many answers."""

    @abstractmethod
    def outcome(self, poll: Poll) -> Mapping[str, object]:
        """What this method adds to the result."""

    def show_plan(self) -> Page:
        canvas = self.lesson.canvas
        figures = [canvas.figure([canvas.points()]), self.board(), self.accuracy_bars(0)]
        return _page(self.tell_plan(), figures, {"matrix": self.code})

    def show_training(self, column: int) -> Page:
        score, telling = self.scores[column], self.tell_training(column)
        scored = Formula("", [accuracy_line(score.right, score.trained_on)])
        page = _page(
            replace(telling, formulas=[*telling.formulas, scored]),
            [
                self.column_canvas(column),
                self.board(column),
                self.accuracy_bars(column + 1, column),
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
        N, m, canvas = len(self.sizes), len(self.samples), self.lesson.canvas
        plans = {name: make(N) for name, make in CODES.items()}
        counts = {name: code.shape[1] for name, code in plans.items()}
        rows = {name: int((self.sizes @ np.abs(code)).sum()) for name, code in plans.items()}
        stored: Working = [f"OvO:  {N} × {N - 1} / 2 =", Result(str(counts["ovo"]))]
        read: list[Working] = [
            [f"OvO:  {N - 1} × {m} =", Result(str(rows["ovo"]))],
            [f"OvR:  {N} × {m} =", Result(str(rows["ovr"]))],
        ]
        return Page(
            _("The cost of OvO and OvR"),
            _(
                "From four classes on, OvO has more classifiers to store and ask, but each learns "
                "from only two classes, so it reads fewer rows in all."
            ),
            [
                canvas.figure([*self.boundaries(), canvas.points()]),
                self._cost_bars("stored", _("Classifiers to store and ask"), counts),
                self._cost_bars("read", _("Training rows, over all classifiers"), rows),
            ],
            [
                Formula(r"\frac{N(N-1)}{2}, \quad N", [stored, ["OvR: ", Result(str(N))]]),
                Formula(r"(N-1)\,m, \quad N\,m", read),
            ],
            values={"classifiers": counts, "rows": rows},
        )

    def show_answer(self, poll: Poll, column: int) -> Page:
        bit = int(poll.bits[column])
        handle = self.lesson.query_handle(poll.query, self.answer_cell(column, bit).text)
        figures = [
            self.column_canvas(column, [handle], hint=_("Drag the new sample")),
            self.board(column, poll, column + 1),
            self.tally(poll, column + 1),
        ]
        values = {"classifier": column + 1, "output": bit, "p": poll.probabilities[column]}
        return _page(self.tell_answer(poll, column), figures, values)

    def show_winner(self, poll: Poll) -> Page:
        canvas, classes = self.lesson.canvas, self.samples.classes
        ground = self._grounds.setdefault(tuple(canvas.shown), OpenGround(self.model, canvas))
        legend = [
            LegendEntry(str(name), replace(COLORS[kind], alpha=0.7))
            for kind, name in self.open_names.items()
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
            Offer(Text("Move the sample to: {place}", place=self.open_names[kind]), (QUERY.to(at),))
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
                "Every position now has one class. What the answers left open goes to the most "
                "confident class, and to the first of those if that ties too."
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

    def board(self, current: int | None = None, poll: Poll | None = None, asked: int = 0) -> Figure:
        """Figure 3.4: each classifier's two sides, and the first `asked` answers."""
        samples, lines = self.samples, []
        for column, signs in enumerate(self.code.T):
            probability, answer = Cell(), Cell("?", color=MUTED, fill=FAINT.faded(0.5))
            if poll is not None and column < asked:
                probability = Cell(self.lesson.digits.fixed(poll.probabilities[column]))
                answer = self.answer_cell(column, int(poll.bits[column]))
            name = Cell(classifier_name(column), width=0.55, color=MUTED, bold=True)
            sides = [self._side_cell(np.flatnonzero(signs == bit).tolist()) for bit in (1, -1)]
            lines.append(CardLine([name, *sides, probability, answer]))
        header = [
            Cell(width=0.55),
            *(Cell(text, width=1.3, color=MUTED, left=True) for text in ("+", "−")),
            Cell("p(+)", color=MUTED),
            Cell(_("answer"), color=MUTED),
        ]
        if current is not None:
            trained_on = samples.rows[self.code[samples.y, current] != 0]
            lines[current] = replace(lines[current], rows=trained_on)
        return card_table("board", _("Classifiers"), header, lines, current, weight=BOARD_WEIGHT)

    def overflow(self, poll: Poll) -> Table | None:
        """The answers that the board has no room for."""
        rows = [
            TableRow(
                [
                    classifier_name(column),
                    self.lesson.digits.fixed(poll.probabilities[column]),
                    self.answer_cell(column, int(poll.bits[column])).text,
                ]
            )
            for column in range(MOST_LINES, len(poll.bits))
        ]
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
            self.board(None, poll, asked),
            self.tally(poll, asked),
        ]

    def _side_cell(self, labels: Sequence[int]) -> Cell:
        if len(labels) > 1:
            return Cell(_("the rest"), width=1.3, color=MUTED, left=True)
        name, style = self.samples.classes[labels[0]], int(self.samples.styles[labels[0]])
        return Cell(str(name), width=1.3, marker=style, left=True)

    def _cost_bars(self, key: str, title: str, amounts: Mapping[str, int]) -> Figure:
        bars = []
        for code, name in (("ovo", "OvO"), ("ovr", "OvR")):
            own = code == self.model.code
            bars.append(Bar(name, amounts[code], str(amounts[code]), MODEL if own else MUTED, own))
        return bar_chart(key, title, bars, max(amounts.values()))


def _page(telling: Telling, figures: Sequence[Figure], values: Mapping[str, object]) -> Page:
    return Page(telling.title, telling.caption, figures, telling.formulas, values=values)
