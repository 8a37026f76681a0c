"""What a run of the lesson on Bayes' theorem has computed."""

from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Floats, Integers, Labels, Mask
from algorithms.bayes import BayesClassifier
from algorithms.bayes.joint import Densities, Matches
from algorithms.bayes.rule import log_joint_probability
from gui import kit
from gui.lessons.bayes.shared import data_view
from gui.lessons.bayes.shared.base import NewSampleLesson
from gui.lessons.bayes.shared.densities import ClassDensities

MOST_SPELLED = 3  # values inside P(…)


class State(NewSampleLesson):
    model: BayesClassifier
    matches: Matches | None  # of the sample's categories
    densities: Densities | None  # of its numbers
    log_likelihood: Floats  # (classes,)
    # Only with densities: the Gaussians along one known number, and those times the priors.
    curves: ClassDensities
    weighted_curves: ClassDensities

    @property
    def copied_features(self) -> Sequence[int]:
        return self.sample.known

    @property
    def has_error_area(self) -> bool:
        return self.densities is not None and self.matches is None

    @property
    def has_ellipses(self) -> bool:
        """The sample has a value on both axes of the canvas."""
        return self.on_canvas and len(set(self.canvas.shown) & set(self.sample.known)) == 2

    @property
    def whole_counts(self) -> Integers | None:
        """Each class's matching rows, if the theorem comes down to counting just those."""
        if self.matches is None or self.densities is not None or self.model.priors is not None:
            return None
        complete = (self.matches.totals == self.model.prior_.counts).all()
        return self.matches.counts[0] if complete else None

    def matching_rows(self) -> Mask:
        """Those that have all the sample's categories."""
        features = [] if self.matches is None else self.matches.features.tolist()
        return np.asarray((self.model.X_[:, features] == self.sample.values[features]).all(axis=1))

    def condition(self, features: Integers | None = None) -> str:
        """Known values, as they stand in P(…)."""
        known = self.sample.known if features is None else features.tolist()
        texts = [self.sample.text(feature) for feature in known[:MOST_SPELLED]]
        return ", ".join(texts + ["…"] * (len(known) > MOST_SPELLED)) or "x"

    def predict(self, X: Floats) -> Labels:
        """By the features that the new sample has."""
        return self.model.predict(np.where(np.isnan(self.sample.values), np.nan, X))

    def gaussian_marks(self) -> list[kit.Mark]:
        if self.densities is None:
            return []
        features, normals = self.densities.features.tolist(), self.densities.normals
        places = [features.index(each) for each in self.canvas.shown if each in features]
        if len(places) < 2:
            return data_view.lane_bells(self.canvas, self.curves.mu, self.curves.sigma)
        covariances = [each.Sigma[np.ix_(places, places)] for each in normals]
        return data_view.ellipses(self.samples, [each.mu[places] for each in normals], covariances)

    def position_classifier(self) -> Callable[[Floats], Integers]:
        priors, densities = self.model.prior_.P, self.densities
        values, shown = self.sample.values, self.canvas.shown

        def classify(xy: Floats) -> Integers:
            log_density = np.zeros((len(xy), len(priors)))
            if densities is not None:
                X = np.tile(values[densities.features], (len(xy), 1))
                for feature, x in zip(shown, xy.T, strict=False):
                    X[:, densities.features == feature] = x[:, np.newaxis]
                log_density = np.column_stack([each.log_density(X) for each in densities.normals])
            return self.labels_of(log_joint_probability(priors, log_density))

        return classify

    def curves_of(self, densities: Densities) -> ClassDensities:
        """Along the canvas's horizontal axis, if the sample has that feature."""
        features, normals = densities.features.tolist(), densities.normals
        feature = next((each for each in self.canvas.shown if each in features), features[0])
        place = features.index(feature)
        mu = np.array([each.mu[place] for each in normals])
        sigma = np.sqrt([each.Sigma[place, place] for each in normals])
        return ClassDensities(self.samples, feature, mu, sigma, one_of_several=len(features) > 1)
