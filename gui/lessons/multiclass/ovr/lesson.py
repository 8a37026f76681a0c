"""One against the rest: a classifier for each class, and the most confident claim."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

import numpy as np

from gui.data import library
from gui.engine.book import Reference, figure
from gui.engine.lesson import QUERY, Counterpart, Example
from gui.kit.charts import class_chart
from gui.kit.scikit import scikit_counterpart
from gui.lessons.multiclass.shared.columns import BIT_FILLS, classifier_name, signed
from gui.lessons.multiclass.shared.contest import SYMBOLS, Contest
from gui.lessons.multiclass.shared.contest_pages import ANSWER_RULE, ContestPages, Telling
from gui.lessons.multiclass.shared.examples import FIGURE_3_4, IRIS, five_classes
from gui.lessons.multiclass.shared.learner import scikit_learner
from gui.lessons.multiclass.shared.poll import TIED, UNCLAIMED, OpenKind, Poll
from gui.page.color import INK
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Cell, Line
from gui.page.page import Formula
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Listing, Text, _

MOST_COMPARED = 5


class OvrPages(ContestPages):
    open_kinds: ClassVar[Mapping[int, OpenKind]] = {
        UNCLAIMED: OpenKind(Text("no claim"), Text("Move the sample to where nobody claims it")),
        TIED: OpenKind(Text("several claims"), Text("Move the sample to where several claim it")),
    }

    def tell_plan(self) -> Telling:
        return Telling(
            _("Set each class against the rest"),
            _("Each class gets its own classifier, for which all the other classes are negative."),
            [Formula(r"f_1, \ldots, f_N", [["N =", Result(str(len(self.code)))]])],
        )

    def tell_training(self, column: int) -> Telling:
        name, own, total = self.samples.classes[column], self.sizes[column], len(self.samples)
        rows: Working = [_("Training rows"), f"= {own} + {total - own} =", Result(str(total))]
        return Telling(
            _("{name} against the rest", name=name),
            _(
                "{classifier} learns from every row, with {name} as +1 and all the others as −1.",
                classifier=classifier_name(column),
                name=name,
            ),
            [Formula("", [rows])],
        )

    def tell_answer(self, poll: Poll, column: int) -> Telling:
        name, bit = self.samples.classes[column], int(poll.bits[column])
        caption = _("The sample lies on the side of the rest, so {name} makes no claim.", name=name)
        if bit > 0:
            caption = _("The sample lies on the positive side, so {name} claims it.", name=name)
        return Telling(
            _("{name} answers {bit}", name=classifier_name(column), bit=signed(bit)),
            caption,
            [Formula(ANSWER_RULE, [self.answer_line(poll, column)])],
        )

    def tell_winner(self, poll: Poll) -> Telling:
        classes = self.samples.classes
        name = classes[poll.winner]
        verdict: Working = ["ŷ =", Result(str(name))]
        if len(poll.leaders) == 1:
            answers = f"f(x) = ({', '.join(map(signed, poll.bits.tolist()))})"
            return Telling(
                _("The sample is {name}", name=name),
                _("Exactly one classifier answers +1, so its class is the prediction."),
                [Formula(r"f_k(x) = {+}1 \;\Rightarrow\; \hat{y} = C_k", [answers, verdict])],
            )
        title = _("No claim, settled for {name}", name=name)
        caption = _("Every classifier answers −1, so the class with the highest p wins.")
        if poll.standing == TIED:
            title = _("Several claims, settled for {name}", name=name)
            caption = _(
                "Several classes claim the sample ({names}), so the most confident of them wins.",
                names=Listing(classes[label] for label in poll.leaders),
            )
        ranked = sorted(poll.leaders, key=lambda label: -poll.probabilities[label])
        compared = [
            f"p({classes[label]}) = {self.lesson.digits(poll.probabilities[label])}"
            for label in ranked[:MOST_COMPARED]
        ]
        return Telling(title, caption, [Formula(r"\hat{y} = \arg\max_k p_k", [*compared, verdict])])

    def answer_cell(self, column: int, bit: int) -> Cell:
        return Cell(signed(bit), fill=BIT_FILLS[bit], bold=bit > 0)

    def progress(self, trained: int, current: int | None = None) -> Figure:
        """Every classifier reads all the rows, and most of them are usually negative."""
        return self.row_bars(trained, current)

    def tally(self, poll: Poll, asked: int, current: int | None = None) -> Figure:
        outlined = poll.winner if current is None else current
        known = [p if label < asked else None for label, p in enumerate(poll.probabilities)]
        lit = [outlined] if outlined < asked else []
        title, spell = _("Confidence p"), self.lesson.digits.fixed
        chart = class_chart("tally", title, self.samples, known, spell, current=lit, upright=True)
        if chart.unit is not None:  # laid down, with no axis to mark
            return chart
        half = Line("half", np.array([0.0, 1.0, -0.5]), color=INK, width=1, dashed=True)
        legend = [LegendEntry(_("a claim, above 0.5"), INK, Swatch.DASHES)]
        return replace(chart, marks=[*chart.marks, half], legend=legend)

    def outcome(self, poll: Poll) -> Mapping[str, object]:
        return {"claims": [self.samples.classes[label] for label in np.flatnonzero(poll.bits > 0)]}


class Ovr(Contest):
    idea = Text(
        "Train one two-class learner for each class, against all the others together. A new "
        "sample goes to the class that claims it, or else to the most confident one."
    )
    code = "ovr"
    pages_class = OvrPages
    examples = (
        FIGURE_3_4,
        Example("unclaimed", Text("Nobody claims it"), five_classes, (QUERY.to((0.2, 0.3)),)),
        Example("contested", Text("Two classes claim it"), five_classes, (QUERY.to((3.0, 3.5)),)),
        Example("three-blobs", Text("A class in the middle"), partial(library.load, "three-blobs")),
        IRIS,
    )
    references = (
        figure("3.4", "figure-3.4", "winner"),
        Reference(Text("One against the rest (OvR, OvA)"), "plan"),
        Reference(Text("Prediction confidence"), "winner", "contested"),
    )
    symbols = SYMBOLS

    def counterpart(self) -> Counterpart:
        return scikit_counterpart(
            "multiclass.OneVsRestClassifier(learner)",
            Text(
                "scikit-learn also takes the most confident classifier. For two classes it trains "
                "only one."
            ),
            before=scikit_learner(self.settings),
        )
