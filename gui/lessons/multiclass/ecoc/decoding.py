"""The second half of the ECOC lesson: one sample's bits, their distances, and the winner."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.multiclass import codes
from algorithms.multiclass.ecoc import Decoded
from gui.kit.charts import class_chart
from gui.kit.lines import accuracy_line
from gui.lessons.multiclass.ecoc.code_diagram import CodeDiagram
from gui.lessons.multiclass.ecoc.encoding import Encoder
from gui.lessons.multiclass.ecoc.settings import FLIP, spell_matrix
from gui.lessons.multiclass.shared.columns import classifier_name, signed
from gui.page.figure import Figure
from gui.page.marks import Regions
from gui.page.numbers import exact, summed
from gui.page.page import Formula, Offer, Page, Quantity
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Listing, Text, _

HAMMING = r"d_H = \sum_j \frac{1 - M_{kj}\,f_j(x)}{2}"
EUCLIDEAN = r"d_E = \sqrt{\sum_j \left(M_{kj} - f_j(x)\right)^2}"
MOST_WORKED = 6  # classes whose sums are written out


class Decoder:
    def __init__(
        self, encoder: Encoder, query: Floats, flipped: Sequence[int], decoded: Decoded
    ) -> None:
        self.encoder, self.lesson, self.samples = encoder, encoder.lesson, encoder.samples
        self.code, self.query, self.flipped, self.decoded = encoder.code, query, flipped, decoded
        self.received: Integers = decoded.words[0]
        self.answered = self.received.copy()
        self.answered[list(flipped)] *= -1
        self.winner = int(decoded.winners[0])
        self.hamming = self._hamming(self.received)
        self.euclidean = codes.euclidean_distances(self.code, decoded.words)[0]

    def show_bit(self, column: int) -> Page:
        word, name = self.answered[: column + 1], classifier_name(column)
        bit, distances = int(word[-1]), self._hamming(word)
        before = self._hamming(word[:-1])
        sums = [
            f"{exact(old)} + {exact(new - old)}" for old, new in zip(before, distances, strict=True)
        ]
        lines = self._worked(sums, distances, exact)
        caption = _("Every class whose entry in this column disagrees moves 1 further away.")
        if not self.code[:, column].all():
            caption = _(
                "A class whose entry disagrees moves 1 further away; an entry of 0 adds 0.5."
            )
        handle = self.lesson.query_handle(self.query, signed(bit))
        canvas = self.encoder.column_canvas(column, [handle], hint=_("Drag the new sample"))
        diagram = replace(self._diagram(word, distances), column=column)
        return Page(
            _("{name} answers {bit}", name=name, bit=signed(bit)),
            caption,
            [canvas, diagram.figure(), self._hamming_bars(distances)],
            [Formula(HAMMING, lines)],
            values={"column": column + 1, "bit": bit, "hamming": distances},
        )

    def show_noise(self) -> Page:
        if not self.flipped:
            page = self._page(
                _("The codeword is complete"),
                _(
                    "Every classifier has answered. Click one of the answers to make that "
                    "classifier err."
                ),
                [Formula("", [f"f(x) = {self._spelled(self.received)}"])],
            )
            return replace(page, values={"codeword": self.received})
        names = Listing(classifier_name(column) for column in self.flipped)
        lines = [
            _("Answered: {word}", word=self._spelled(self.answered)),
            _("Received: {word}", word=self._spelled(self.received)),
        ]
        page = self._page(
            _("One classifier errs") if len(self.flipped) == 1 else _("Several classifiers err"),
            _(
                "Suppose that {names} gave the opposite answer. Will the code survive it?",
                names=names,
            ),
            [Formula("", lines)],
            column=self.flipped[0],
        )
        offer = Offer(Text("Flip nothing"), (FLIP.to(None),))
        return replace(page, values={"codeword": self.received}, offers=[offer])

    def show_hamming(self) -> Page:
        terms = (1 - self.code * self.received) / 2
        sums = [summed(map(exact, row), 7) for row in terms]
        lines = self._worked(sums, self.hamming, exact)
        page = self._page(
            _("Hamming distances: {distances}", distances=Listing(map(exact, self.hamming))),
            _(
                "For each row, count the entries that disagree with the answers. They are "
                "shown in red."
            ),
            [Formula(HAMMING, lines)],
            rows=self._nearest(self.hamming),
        )
        return replace(
            page,
            notes=[] if self.code.all() else [_("An entry of 0 counts as half a disagreement.")],
            values={"hamming": self.hamming},
            quantities=self._quantities("Hamming", self.hamming, exact),
        )

    def show_euclidean(self) -> Page:
        terms = (self.code - self.received) ** 2
        sums = [f"√({summed(map(str, row), 7)})" for row in terms]
        lines = self._worked(sums, self.euclidean, self.lesson.digits)
        page = self._page(
            _("Euclidean distances"),
            _(
                "The same comparison as a straight-line distance: a disagreement adds 4 under the "
                "root, and an entry of 0 in the matrix adds 1."
            ),
            [Formula(EUCLIDEAN, lines)],
            rows=self._nearest(self.euclidean),
            last="euclidean",
        )
        return replace(
            page,
            values={"euclidean": self.euclidean},
            quantities=self._quantities("Euclidean", self.euclidean, self.lesson.digits),
        )

    def show_winner(self) -> Page:
        samples, name = self.samples, self.samples.classes[self.winner]
        distances = self.decoded.distances[0]
        nearest = self._nearest(distances)
        caption = _(
            "Its codeword is nearest to the answers, at distance {d}.",
            d=exact(distances[self.winner], 4),
        )
        formulas = [
            Formula(r"\hat{y} = \arg\min_k d\left(M_k,\,f(x)\right)", [["ŷ =", Result(str(name))]])
        ]
        if len(nearest) > 1:
            caption = _(
                "{names} are equally near. The classifiers' confidence settles the tie.",
                names=Listing(samples.classes[label] for label in nearest),
            )
            support = [
                f"{samples.classes[label]}:  {self.lesson.digits(self.decoded.support[0, label])}"
                for label in nearest
            ]
            formulas.append(Formula(r"\sum_j M_{kj}\,(2p_j - 1)", support))
        page = self._page(
            _("The sample is {name}", name=name),
            caption,
            formulas,
            rows=[self.winner],
            last=self.encoder.model.distance,
            label=str(name),
        )
        return replace(page, values={"prediction": name}, notes=self._correction_notes())

    def show_regions(self, regions: Regions, predicted: Integers) -> Page:
        samples, canvas = self.samples, self.lesson.canvas
        right = int(np.count_nonzero(predicted == samples.y))
        line = accuracy_line(right, len(samples))
        name = str(samples.classes[self.winner])
        page = self._page(
            _("Decode the whole plane"),
            _(
                "Every position gets the class of its nearest codeword. Drag the new sample, or "
                "flip one of its bits."
            ),
            [Formula("", [line, [_("New sample"), "→", Result(name)]])],
            rows=[self.winner],
            last=self.encoder.model.distance,
        )
        marks = [regions, canvas.points(predicted), self.lesson.query_handle(self.query, name)]
        hard = Listing(map(classifier_name, self.encoder.hard_columns()))
        notes = (
            [_("Columns that the base learner could not learn: {names}.", names=hard)]
            if hard.items
            else []
        )
        if self.flipped:
            notes.append(
                _("Flipped bits affect only the new sample, not the colours of the plane.")
            )
        return replace(
            page,
            figures=[canvas.figure(marks, hint=_("Drag the new sample")), *page.figures[1:]],
            values=self.lesson.result(),
            notes=notes,
        )

    def _page(
        self,
        title: str,
        caption: str,
        formulas: Sequence[Formula],
        *,
        rows: Sequence[int] = (),
        column: int | None = None,
        last: str | None = None,
        label: str = "?",
    ) -> Page:
        """Once both distances are known, `last` names the one that the bars show."""
        canvas = self.lesson.canvas
        dimmed = ~np.isin(self.samples.y, rows) if rows else None
        marks = [canvas.points(dimmed=dimmed), self.lesson.query_handle(self.query, label)]
        diagram = replace(
            self._diagram(self.received, self.hamming),
            rows=rows,
            column=column,
            flipped=self.flipped,
        )
        if last is not None:
            texts = [f"{distance:.2f}" for distance in self.euclidean]
            diagram = replace(diagram, distances={**diagram.distances, _("Euclid"): texts})
        figures = [
            canvas.figure(marks, hint=_("Drag the new sample")),
            diagram.figure(),
            self._euclidean_bars() if last == "euclidean" else self._hamming_bars(self.hamming),
        ]
        return Page(title, caption, figures, formulas)

    def _correction_notes(self) -> list[str]:
        if not self.flipped:
            return []
        clean = int(self.encoder.model.predict([self.query])[0])
        name = self.samples.classes[clean]
        if clean == self.winner:
            return [_("The error is corrected: without it, the answer is also {name}.", name=name)]
        return [_("The error is not corrected: without it, the answer is {name}.", name=name)]

    def _quantities(
        self, kind: str, distances: Floats, spell: Callable[[float], str]
    ) -> list[Quantity]:
        """Keyed by a row and the received word, which is all that a distance depends on."""
        word = spell_matrix(self.received[np.newaxis])
        return [
            Quantity(
                f"{kind}({spell_matrix(row[np.newaxis])}, {word})",
                str(name),
                distance,
                spell(distance),
            )
            for row, name, distance in zip(
                self.code, self.samples.classes, distances.tolist(), strict=True
            )
        ]

    def _hamming(self, word: Integers) -> Floats:
        """Over the columns that have answered so far."""
        distances: Floats = codes.hamming_distances(self.code[:, : len(word)], word[np.newaxis])[0]
        return distances

    def _diagram(self, word: Integers, distances: Floats) -> CodeDiagram:
        texts = {_("Hamming"): [exact(distance) for distance in distances]}
        return replace(self.encoder.diagram(), word=word.tolist(), distances=texts)

    def _hamming_bars(self, distances: Floats) -> Figure:
        return self._bars(_("Hamming distance"), distances, exact, self.code.shape[1])

    def _euclidean_bars(self) -> Figure:
        top = math.ceil(self.euclidean.max())
        return self._bars(_("Euclidean distance"), self.euclidean, self.lesson.digits, top)

    def _bars(
        self, title: str, distances: Floats, spell: Callable[[float], str], top: int
    ) -> Figure:
        samples, nearest = self.samples, self._nearest(distances)
        return class_chart(
            "distances", title, samples, distances, spell, top, current=nearest, upright=True
        )

    def _nearest(self, distances: Floats) -> list[int]:
        return [int(label) for label in np.flatnonzero(distances == distances.min())]

    def _worked(
        self, sums: Sequence[str], totals: Floats, spell: Callable[[float], str]
    ) -> list[Working]:
        """A line for each of the nearest classes."""
        labels = sorted(np.argsort(totals, kind="stable")[:MOST_WORKED].tolist())
        return [
            [f"{self.samples.classes[label]}:  {sums[label]} =", Result(spell(totals[label]))]
            for label in labels
        ]

    def _spelled(self, word: Integers) -> str:
        return f"({', '.join(map(signed, word.tolist()))})"
