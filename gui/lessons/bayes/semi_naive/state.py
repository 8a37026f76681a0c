"""What a run of the semi-naive Bayes lesson has computed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.bayes import SemiNaiveBayes
from algorithms.bayes.dependence import Accuracies, Parents
from algorithms.bayes.intervals import Intervals
from algorithms.bayes.joint import number_cells
from algorithms.bayes.pair_counts import Estimate
from algorithms.bayes.semi_naive import Term
from gui import kit
from gui.lessons.bayes.shared.base import NewSampleLesson


@dataclass(frozen=True, eq=False)
class Factor:
    """Of the new sample."""

    attribute: int
    parent: int | None
    estimate: Estimate


class State(NewSampleLesson):
    model: SemiNaiveBayes
    chosen: int | None  # the attribute that the user has named as the parent
    accuracies: Accuracies | None = None
    codes: Integers  # (d, 1): of the new sample
    terms: list[Term]  # AODE's, one for each attribute
    opened: Term | None  # the one that is worked in full
    parents: Parents  # of the product that is worked in full
    naive_log_joint: Floats
    naive_posteriors: Floats

    @cached_property
    def row_codes(self) -> Integers:
        return self.model.codes(self.samples.X)

    @cached_property
    def naive_predicted(self) -> Integers:
        return self.labels_of(self.model.naive(self.row_codes))

    @property
    def method(self) -> str:
        return self.model.structure.upper()

    @property
    def used_terms(self) -> list[Term]:
        return [term for term in self.terms if term.used[0]]

    @cached_property
    def cuts(self) -> dict[int, Floats]:
        """Of each numeric attribute."""
        attributes = enumerate(self.model.coding_.attributes)
        return {j: each.cuts for j, each in attributes if isinstance(each, Intervals)}

    def code(self, attribute: int) -> int:
        return int(self.codes[attribute, 0])

    def is_known(self, attribute: int) -> bool:
        """The new sample has a value of it that can be counted."""
        return self.code(attribute) < self.model.counts_.sizes[attribute]

    def condition(self, attribute: int) -> str:
        """The new sample's value, or the interval that it lies in."""
        cuts, code = self.cuts.get(attribute, np.empty(0)), self.code(attribute)
        if attribute not in self.cuts or not self.is_known(attribute):
            return self.sample.condition(attribute)
        name, ends = self.samples.names[attribute], [kit.exact(cut, 6) for cut in cuts]
        if not ends:  # a constant column has one interval, which takes any value
            return f"−∞ < {name} < ∞"
        if code == len(cuts):
            return f"{name} > {ends[-1]}"
        return f"{ends[code - 1]} < {name} ≤ {ends[code]}" if code else f"{name} ≤ {ends[0]}"

    def matching_rows(self, attributes: Sequence[int]) -> Mask:
        rows = list(attributes)
        return np.asarray((self.row_codes[rows] == self.codes[rows]).all(axis=0))

    def factor(self, j: int, parent: int | None) -> Factor:
        counts = self.model.counts_
        if parent is None or not self.is_known(parent):
            return Factor(j, None, counts.alone(j).at(self.code(j)))
        return Factor(j, parent, counts.given(j, parent).at(self.code(parent), self.code(j)))

    def factors(self, parents: Sequence[int | None]) -> list[Factor]:
        """Those of (7.21) that follow the prior."""
        return [self.factor(j, parent) for j, parent in enumerate(parents) if self.is_known(j)]

    def term_factors(self, term: Term) -> list[Factor]:
        """Those that follow the joint probability, with the super-parent's own last."""
        i = term.parent
        others = [each for each in self.factors([i] * len(self.codes)) if each.attribute != i]
        return [*others, self.factor(i, i)] if self.model.own_factor else others

    def joint(self, i: int, *, early_printing: bool | None = None) -> Estimate:
        early = self.model.early_printing if early_printing is None else early_printing
        return self.model.counts_.joint(i, early_printing=early).at(self.code(i))

    def opened_factors(self) -> list[Factor]:
        return self.term_factors(self.opened) if self.opened else self.factors(self.parents.of)

    def position_classifier(self) -> Callable[[Floats], Integers]:
        model, shown, values = self.model, self.canvas.shown, self.sample.values

        def classify(xy: Floats) -> Integers:
            """One position stands for all that lie in the same intervals."""
            axes = zip(shown, xy.T, strict=False)
            cells = number_cells(np.column_stack([self.cuts[j].searchsorted(x) for j, x in axes]))
            firsts = np.unique(cells, return_index=True)[1]
            X = np.tile(values, (len(firsts), 1))
            X[:, shown] = self.canvas.lift(xy[firsts])[:, shown]
            return np.asarray(model.predict(X)[cells])

        return classify
