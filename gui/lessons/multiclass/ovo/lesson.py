"""One against one: a classifier for each pair of classes, and a vote."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar

import numpy as np

from algorithms.arrays import Integers
from algorithms.multiclass import codes
from gui.engine.book import Reference, figure
from gui.engine.lesson import QUERY, Counterpart, Example
from gui.kit.charts import class_chart
from gui.kit.scikit import scikit_counterpart
from gui.lessons.multiclass.ovo.tournament import MOST_ON_THE_RING, Tournament
from gui.lessons.multiclass.shared.columns import classifier_name
from gui.lessons.multiclass.shared.contest import SYMBOLS, Contest
from gui.lessons.multiclass.shared.contest_pages import ANSWER_RULE, ContestPages, Telling
from gui.lessons.multiclass.shared.examples import FIGURE_3_4, IRIS, RINGS, five_classes
from gui.lessons.multiclass.shared.learner import scikit_learner
from gui.lessons.multiclass.shared.poll import TIED, OpenKind, Poll
from gui.page.figure import Figure
from gui.page.marks import Cell, Mark
from gui.page.numbers import summed
from gui.page.page import Formula, Symbol
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Listing, Text, _

MOST_WORKED = 5  # tied classes whose confidence is written out


class OvoPages(ContestPages):
    open_kinds: ClassVar[Mapping[int, OpenKind]] = {
        TIED: OpenKind(Text("tied votes"), Text("Move the sample to where the votes tie"))
    }

    @cached_property
    def tournament(self) -> Tournament | None:
        return Tournament(self.samples, self.code) if len(self.code) <= MOST_ON_THE_RING else None

    def side(self, column: int, bit: int) -> int:
        """The class that a classifier means by this answer."""
        return int(np.flatnonzero(self.code[:, column] == bit)[0])

    def votes(self, poll: Poll, asked: int | None = None) -> Integers:
        votes: Integers = codes.votes(self.code[:, :asked], poll.decoded.words[:, :asked])[0]
        return votes

    def tell_plan(self) -> Telling:
        N, count = self.code.shape
        line: Working = ["=", Fraction(f"{N} × {N - 1}", "2"), "=", Result(str(count))]
        return Telling(
            _("Pair the classes"),
            _("Each pair gets its own classifier, with the first of the two as positive."),
            [Formula(r"\frac{N(N-1)}{2}", [line])],
        )

    def tell_training(self, column: int) -> Telling:
        first, second = self.side(column, 1), self.side(column, -1)
        classes, sizes = self.samples.classes, self.sizes
        rows = Result(str(self.scores[column].trained_on))
        return Telling(
            _("{first} against {second}", first=classes[first], second=classes[second]),
            _(
                "{name} learns from the rows of these two classes alone.",
                name=classifier_name(column),
            ),
            [Formula("", [[_("Training rows"), f"= {sizes[first]} + {sizes[second]} =", rows]])],
        )

    def tell_answer(self, poll: Poll, column: int) -> Telling:
        classes, bit = self.samples.classes, int(poll.bits[column])
        chosen = self.side(column, bit)
        votes = self.votes(poll, column + 1)[chosen]
        lines: list[Working] = [
            self.answer_line(poll, column),
            [f"v({classes[chosen]}) = {votes - 1} + 1 =", Result(str(votes))],
        ]
        return Telling(
            _("{name} votes for {chosen}", name=classifier_name(column), chosen=classes[chosen]),
            _(
                "It knows only {first} and {second}, so it must name one of them, even if the "
                "sample is neither.",
                first=classes[self.side(column, 1)],
                second=classes[self.side(column, -1)],
            ),
            [Formula(ANSWER_RULE, lines)],
        )

    def tell_winner(self, poll: Poll) -> Telling:
        classes, votes = self.samples.classes, self.votes(poll)
        name, most = classes[poll.winner], votes[poll.winner]
        counted = f"v = ({', '.join(map(str, votes))})"
        rule = r"\hat{y} = \arg\max_k v_k"
        if len(poll.leaders) == 1:
            return Telling(
                _("The sample is {name}", name=name),
                _(
                    "It wins {most} of its {n} {n:pairing|pairings}, more than any other class.",
                    most=most,
                    n=len(votes) - 1,
                ),
                [Formula(rule, [counted, ["ŷ =", Result(str(name))]])],
            )
        margins = [self._margins(poll, label) for label in poll.leaders[:MOST_WORKED]]
        return Telling(
            _("A tie, settled for {name}", name=name),
            _(
                "{names} tie on votes. Each adds up the margins by which it won or lost "
                "its pairings, and the largest sum wins.",
                names=Listing(classes[label] for label in poll.leaders),
            ),
            [Formula(rule, [counted]), Formula(r"\sum_j \pm\,(2\,p_j - 1)", margins)],
        )

    def answer_cell(self, column: int, bit: int) -> Cell:
        label = self.side(column, bit)
        fill = self.samples.color(label).faded(0.22)
        return Cell(str(self.samples.classes[label]), fill=fill, bold=True)

    def progress(self, trained: int, current: int | None = None) -> Figure:
        if self.tournament:
            return self.tournament.pairings(trained, current)
        return self.accuracy_bars(trained, current)

    def tally(self, poll: Poll, asked: int, current: int | None = None) -> Figure:
        if self.tournament:
            bits = poll.bits[:asked].tolist()
            return self.tournament.outcomes(bits, self.votes(poll, asked), current)
        samples, votes = self.samples, self.votes(poll, asked).tolist()
        leaders = [label for label, count in enumerate(votes) if count == max(votes)]
        title, top = _("Votes"), len(votes) - 1
        return class_chart("tally", title, samples, votes, str, top, current=leaders, upright=True)

    def outcome(self, poll: Poll) -> Mapping[str, object]:
        named = [self.side(column, bit) for column, bit in enumerate(poll.bits.tolist())]
        return {
            "answers": [self.samples.classes[label] for label in named],
            "votes": self.votes(poll),
        }

    def column_canvas(
        self, column: int, extra: Sequence[Mark] = (), *, trained: bool = True, hint: str = ""
    ) -> Figure:
        """Each side is a single class, so it keeps its own colour while the others fade."""
        canvas = self.lesson.canvas
        colors = [self.samples.color(self.side(column, bit)).faded(0.16) for bit in (-1, 1)]
        sides = [self.sides(column, *colors)] if trained else []
        points = canvas.points(dimmed=self.code[self.samples.y, column] == 0)
        return canvas.figure([*sides, points, *extra], hint=hint)

    def _margins(self, poll: Poll, label: int) -> Working:
        signs, fixed = self.code[label], self.lesson.digits.fixed
        margins = (signs * (2 * poll.probabilities - 1))[signs != 0]
        total = Result(fixed(poll.decoded.support[0, label]))
        return [f"{self.samples.classes[label]}:  {summed(map(fixed, margins), 5)} =", total]


class Ovo(Contest):
    idea = Text(
        "Train one two-class learner for every pair of classes. A new sample is shown to them "
        "all, and the class with the most votes wins."
    )
    code = "ovo"
    pages_class = OvoPages
    examples = (
        FIGURE_3_4,
        Example("tie", Text("Five classes, tied votes"), five_classes, (QUERY.to((-0.8, -0.1)),)),
        RINGS,
        IRIS,
    )
    references = (
        figure("3.4", "figure-3.4", "winner"),
        Reference(Text("One against one (OvO)"), "plan"),
        Reference(Text("Voting"), "answer"),
        Reference(Text("Tied votes"), "winner", "tie"),
        Reference(Text("The cost of OvO and OvR"), "cost"),
    )
    symbols = (
        *SYMBOLS,
        Symbol("v", "v", Text("A class's votes"), ("vote", "class", "bar", "text")),
    )

    def counterpart(self) -> Counterpart:
        return scikit_counterpart(
            "multiclass.OneVsOneClassifier(learner)",
            Text(
                "scikit-learn settles a tie by summed scores instead of probabilities, so tied "
                "samples can differ."
            ),
            before=scikit_learner(self.settings),
        )
