"""What a run of the naive Bayes lesson has computed."""

from collections.abc import Callable

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.bayes import NaiveBayes
from algorithms.bayes.conditionals import Frequencies, Gaussians
from algorithms.bayes.naive import Factor
from gui import kit
from gui.lessons.bayes.naive_bayes.settings import NUMERIC
from gui.lessons.bayes.shared import data_view
from gui.lessons.bayes.shared.base import NewSampleLesson


class State(NewSampleLesson):
    model: NaiveBayes
    factors: list[Factor]  # of the new sample
    log_products: Floats  # (features + 1, classes): the prior, then the product after each factor
    running_posteriors: Floats  # likewise

    @property
    def on_canvas(self) -> bool:
        return super().on_canvas and self.settings[NUMERIC] == "gaussian"

    def log_factor(self, feature: int) -> Floats:
        return np.asarray(self.factors[feature].log_likelihood[0])

    def value_position(self, feature: int, table: Frequencies) -> int:
        """The row of the table that has the new sample's value."""
        return int(table.positions(self.sample.values[[feature]])[0])

    def is_presence(self, feature: int) -> bool:
        """All that counts is whether the value is above 0."""
        conditional = self.model.conditionals_[feature]
        return isinstance(conditional, Frequencies) and conditional.presence

    def condition(self, feature: int) -> str:
        """What the feature's factor is the probability of."""
        value = self.sample.values[feature]
        if self.is_presence(feature) and not np.isnan(value):
            return f"{self.samples.names[feature]} {'>' if value > 0 else '≤'} 0"
        return self.sample.condition(feature)

    def matching_rows(self, feature: int) -> Mask:
        """Those that meet that condition."""
        x, value = self.samples.X[:, feature], self.sample.values[feature]
        same: Mask = (x > 0) == (value > 0) if self.is_presence(feature) else x == value
        return same & ~np.isnan(x)

    def gaussian_marks(self) -> list[kit.Mark]:
        """Ellipses are upright, since the features are taken to be independent."""
        shown = [self.model.conditionals_[each] for each in self.canvas.shown]
        match [each for each in shown if isinstance(each, Gaussians)]:
            case [only]:
                return data_view.lane_bells(self.canvas, only.mu, only.sigma)
            case [x, y]:
                mu, sigma = np.column_stack([x.mu, y.mu]), np.column_stack([x.sigma, y.sigma])
                return data_view.ellipses(self.samples, list(mu), list(map(np.diag, sigma**2)))
        return []

    def position_classifier(self) -> Callable[[Floats], Integers]:
        model, shown = self.model, self.canvas.shown
        hidden = (each.log_likelihood for each in self.factors if each.feature not in shown)
        log_hidden = sum(hidden, self.log_products[:1])

        def classify(xy: Floats) -> Integers:
            log_joint = np.tile(log_hidden, (len(xy), 1))
            for feature, x in zip(shown, xy.T, strict=False):
                log_joint += model.conditionals_[feature].log_likelihood(x)
            return self.labels_of(log_joint)

        return classify
