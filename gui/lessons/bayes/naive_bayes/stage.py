"""What every page of the naive Bayes lesson draws on: the factors, and the standing figures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.bayes import NaiveBayes
from algorithms.bayes.conditionals import Frequencies, Gaussians
from algorithms.bayes.naive import Factor
from algorithms.bayes.rule import log, posterior
from algorithms.trees.tree import majority
from gui.kit.charts import class_chart
from gui.lessons.bayes.shared.base import BayesianLesson
from gui.lessons.bayes.shared.data_view import DataView
from gui.lessons.bayes.shared.new_sample import NewSample, diagram_weight
from gui.lessons.bayes.shared.wording import from_log, likeliest
from gui.page.figure import Figure
from gui.page.marks import Mark
from gui.page.numbers import percent
from gui.page.page import Table, TableRow
from gui.text import _


@dataclass(frozen=True, eq=False)
class Stage:
    lesson: BayesianLesson
    model: NaiveBayes
    sample: NewSample
    factors: Sequence[Factor]

    @cached_property
    def data(self) -> DataView:
        return DataView(self.lesson, self.sample, range(len(self.factors)))

    @cached_property
    def log_products(self) -> Floats:
        """(features + 1, classes): the prior, then the product after each factor."""
        return np.vstack([log(self.model.prior_.P), *(each.log_product for each in self.factors)])

    @cached_property
    def posteriors(self) -> Floats:
        return posterior(self.log_products, self.model.prior_.P)

    @cached_property
    def worked(self) -> list[int]:
        return likeliest(self.log_products[-1])

    @property
    def impossible(self) -> bool:
        return bool(np.isneginf(self.log_products[-1]).all())

    def figures(
        self, data: Figure, middle: Figure, done: int, current: Sequence[int] = ()
    ) -> list[Figure]:
        """`done` counts the factors that have been multiplied in."""
        return [data, self.sample.figure(current), middle, self.standing(done)]

    def standing(self, done: int) -> Figure:
        shares = self.posteriors[done, self.worked].tolist()
        texts = list(map(percent, shares))
        if np.isneginf(self.log_products[done]).all():
            shares, texts = [None] * len(shares), ["0/0"] * len(shares)
        samples, title = self.lesson.samples, _("Each class's share so far")
        chart = class_chart("standing", title, samples, shares, texts, labels=self.worked)
        return replace(chart, weight=diagram_weight(len(shares) + 1))

    def is_presence(self, feature: int) -> bool:
        """All that counts is whether the value is above 0."""
        conditional = self.model.conditionals_[feature]
        return isinstance(conditional, Frequencies) and conditional.presence

    def condition(self, feature: int) -> str:
        """What the feature's factor is the probability of."""
        value = self.sample.values[feature]
        if self.is_presence(feature) and not np.isnan(value):
            return f"{self.lesson.samples.names[feature]} {'>' if value > 0 else '≤'} 0"
        return self.sample.condition(feature)

    def matching(self, feature: int) -> Mask:
        """The rows that meet that condition."""
        x, value = self.lesson.samples.X[:, feature], self.sample.values[feature]
        same: Mask = (x > 0) == (value > 0) if self.is_presence(feature) else x == value
        return same & ~np.isnan(x)

    def table(self, done: int, listed: int) -> Table:
        """The last `listed` of the `done` factors, between what came before and the product."""
        samples, digits = self.lesson.samples, self.lesson.digits

        def cells(name: str, logarithms: Floats) -> list[str]:
            return [name, *(from_log(logarithms[label], digits) for label in self.worked)]

        def factor_cells(factor: Factor) -> list[str]:
            name = self.condition(factor.feature)
            if factor.used[0]:
                return cells(name, factor.log_likelihood[0])
            return [name, *["–"] * len(self.worked)]

        headers = ["", *(str(samples.classes[label]) for label in self.worked)]
        prior = cells(_("prior"), self.log_products[0])
        product = cells(_("product"), self.log_products[done])
        first = max(done - listed, 0)
        rows = [TableRow(cells(_("all earlier"), self.log_products[first]) if first else prior)]
        rows += [
            TableRow(factor_cells(each), muted=not each.used[0])
            for each in self.factors[first:done]
        ]
        rows.append(TableRow(product, current=True))
        return Table(
            headers,
            rows,
            whole=lambda: [headers, prior, *map(factor_cells, self.factors[:done]), product],
        )

    def outlines(self) -> list[Mark]:
        """The Gaussians on the canvas. Ellipses are upright: independent features cannot lean."""
        shown = [self.model.conditionals_[each] for each in self.lesson.canvas.shown]
        gaussians = [each for each in shown if isinstance(each, Gaussians)]
        if len(gaussians) < 2:
            return self.data.lanes(gaussians[0].mu, gaussians[0].sigma) if gaussians else []
        centres = np.column_stack([each.mu for each in gaussians])
        spreads = np.column_stack([each.sigma for each in gaussians])
        return [
            self.data.ellipse(label, centre, np.diag(spread**2))
            for label, (centre, spread) in enumerate(zip(centres, spreads, strict=True))
        ]

    def classify(self, xy: Floats) -> Integers:
        """Positions on the canvas, with every other feature as in the new sample."""
        log_joint = np.tile(self._off_canvas, (len(xy), 1))
        for feature, x in zip(self.lesson.canvas.shown, xy.T, strict=False):
            log_joint += self.model.conditionals_[feature].log_likelihood(x)
        return majority(posterior(log_joint, self.model.prior_.P))

    @cached_property
    def _off_canvas(self) -> Floats:
        values = self.sample.values.copy()
        values[self.lesson.canvas.shown] = np.nan
        return self.model.predict_joint_log_proba([values])
