"""The first half of the ECOC lesson: the code, and the classifier that each column trains."""

from dataclasses import replace

import numpy as np

from algorithms.multiclass import OutputCodeClassifier, codes
from gui.engine.lesson import Lesson
from gui.kit.lines import accuracy_line
from gui.lessons.multiclass.ecoc.code_diagram import CodeDiagram
from gui.lessons.multiclass.shared.columns import Columns, classifier_name, signed
from gui.lessons.multiclass.shared.learner import bending_offers
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MUTED
from gui.page.figure import Figure
from gui.page.numbers import exact, percent
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Listing, _

MOST_PAIRS = 6


class Encoder(Columns):
    def __init__(self, lesson: Lesson, model: OutputCodeClassifier) -> None:
        super().__init__(lesson, model)
        self.flaws = codes.bad_columns(self.code)

    def diagram(self, reached: int | None = None) -> CodeDiagram:
        """With the marks that the first `reached` columns have earned; by default, all."""
        useless = [flaw.column for flaw in self.flaws if flaw.flaw is codes.Flaw.ONE_SIDED]
        return CodeDiagram(
            self.samples, self.code, troubled=[*useless, *self.hard_columns(reached)]
        )

    def show_code(self) -> Page:
        class_count, length = self.code.shape
        canvas = self.lesson.canvas
        word = ", ".join(signed(bit) for bit in self.code[0, :10].tolist()) + ", …" * (length > 10)
        return Page(
            _("Give every class a codeword"),
            _(
                "Each of the {classes} classes gets a row of {length} {length:entry|entries}. "
                "Each column is one "
                "yes-or-no question, for a two-class learner to answer.",
                classes=class_count,
                length=length,
            ),
            [canvas.figure([canvas.points()]), self.diagram(0).figure(), self.row_bars(length)],
            [
                Formula(
                    r"M \in \{{-}1, 0, {+}1\}^{N \times L}",
                    [f"N = {class_count},  L = {length}", f"{self.samples.classes[0]}:  ({word})"],
                )
            ],
            values={"matrix": self.code},
        )

    def show_separation(self) -> Page:
        samples, canvas, code = self.samples, self.lesson.canvas, self.code
        separations = codes.hamming_distances(code, code)
        firsts, seconds = np.triu_indices(len(code), k=1)
        nearest = np.argsort(separations[firsts, seconds], kind="stable")
        pairs = [(int(firsts[index]), int(seconds[index])) for index in nearest]
        distance, corrected = codes.minimum_distance(code), codes.errors_corrected(code)
        values = {
            "first": samples.classes[pairs[0][0]],
            "second": samples.classes[pairs[0][1]],
            "d": exact(distance),
        }
        caption = _(
            "The nearest two rows, {first} and {second}, are at distance {d}, so this code is not "
            "sure to survive even one wrong answer.",
            **values,
        )
        if corrected:
            caption = _(
                "The nearest two rows, {first} and {second}, are at distance {d}. This code "
                "always survives {errors} wrong {errors:answer|answers}.",
                errors=corrected,
                **values,
            )
        bars = [
            Bar(
                f"{samples.classes[first]}, {samples.classes[second]}",
                float(separations[first, second]),
                exact(separations[first, second]),
                FOCUS if (first, second) == pairs[0] else MUTED,
                current=(first, second) == pairs[0],
            )
            for first, second in pairs[:MOST_PAIRS]
        ]
        chart = bar_chart("pairs", _("Hamming distances between rows"), bars, code.shape[1])
        points = canvas.points(dimmed=~np.isin(samples.y, pairs[0]))
        diagram = replace(self.diagram(0), rows=pairs[0])
        return Page(
            _("How many errors can it correct?"),
            caption,
            [canvas.figure([points]), diagram.figure(), chart],
            [self._correction_formula(distance, corrected)],
            values={"minimum_distance": distance, "errors_corrected": corrected},
            notes=[self._describe(flaw) for flaw in self.flaws[:3]],
        )

    def show_relabelling(self, column: int) -> Page:
        signs, samples = self.code[:, column], self.samples
        lines = []
        for bit in (1, -1, 0):
            names = [samples.classes[label] for label in np.flatnonzero(signs == bit)]
            if names:
                count = np.count_nonzero(signs[samples.y] == bit)
                lines.append(
                    _(
                        "{bit}:  {names} ({n} {n:row|rows})",
                        bit=signed(bit),
                        names=Listing(names),
                        n=count,
                    )
                )
        caption = _("This column sorts the classes into two sides, +1 and −1.")
        if not signs.all():
            caption = _(
                "This column sorts the classes into +1 and −1, and leaves out those marked 0."
            )
        return Page(
            _("Column {n}: relabel the points", n=column + 1),
            caption,
            self._figures(column, column, self.column_canvas(column, trained=False)),
            [Formula(r"y_i' = M_{y_i,\,j}", lines)],
            values={"column": column + 1, "signs": signs},
        )

    def show_training(self, column: int) -> Page:
        score, name = self.scores[column], classifier_name(column)
        caption = _(
            "A two-class learner is trained on the relabelled points. Its answer will be bit {n}.",
            n=column + 1,
        )
        offers: list[Offer] = []
        if self.model.learners_[column] is None:
            caption = self._describe(codes.BadColumn(column, codes.Flaw.ONE_SIDED))
        elif score.too_hard:
            caption = _(
                "{name} cannot learn this split: it gives the wrong bit to {share} of {worst}. "
                "The column is marked, since it will add errors.",
                name=name,
                share=percent(score.worst_share),
                worst=self.samples.classes[score.worst_class],
            )
            offers = bending_offers(self.lesson.settings)
        return Page(
            _("Column {n}: train {name}", n=column + 1, name=name),
            caption,
            self._figures(column, column + 1, self.column_canvas(column)),
            [
                Formula(
                    r"f_j(x) \in \{{-}1, {+}1\}",
                    [accuracy_line(score.right, score.trained_on)] if score.trained_on else [],
                )
            ],
            values={
                "column": column + 1,
                "accuracy": score.accuracy,
                "learned": not score.too_hard,
            },
            offers=offers,
            alarm=score.too_hard,
        )

    def _correction_formula(self, distance: float, corrected: int) -> Formula:
        lines: list[Working] = [[_("Minimum distance"), "=", Result(exact(distance))]]
        if not self.code.all():
            return Formula("", lines)  # the rule holds for binary codes alone
        if distance:
            half = Fraction(f"{exact(distance)} − 1", "2")
            lines.append(["⌊", half, "⌋ =", Result(str(corrected))])
        return Formula(r"\left\lfloor \frac{d_{\min} - 1}{2} \right\rfloor", lines)

    def _figures(self, column: int, reached: int, canvas: Figure) -> list[Figure]:
        diagram = replace(self.diagram(reached), column=column)
        # Until the first classifier is trained there is no accuracy to show.
        third = self.accuracy_bars(reached, column) if reached else self.row_bars(1, column)
        return [canvas, diagram.figure(), third]

    def _describe(self, flaw: codes.BadColumn) -> str:
        name = classifier_name(flaw.column)
        if flaw.twin is None:
            return _("{name} lacks a +1 or a −1, so it has nothing to learn.", name=name)
        return _(
            "{name} splits the classes just as {twin} does, so the two will err together.",
            name=name,
            twin=classifier_name(flaw.twin),
        )
