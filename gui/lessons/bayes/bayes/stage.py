"""What every page of the lesson on Bayes' theorem draws on."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.bayes import BayesClassifier
from algorithms.bayes.error import LineRule, bayes_error
from algorithms.bayes.joint import Densities, Matches, Posterior
from algorithms.bayes.rule import log, posterior
from algorithms.trees.tree import majority
from gui.lessons.bayes.bayes.mosaic import Mosaic
from gui.lessons.bayes.shared.base import BayesianLesson
from gui.lessons.bayes.shared.data_view import DataView
from gui.lessons.bayes.shared.densities import ClassDensities
from gui.lessons.bayes.shared.new_sample import NewSample
from gui.lessons.bayes.shared.wording import from_log, likeliest
from gui.page.figure import Figure
from gui.page.marks import Mark
from gui.text import _

MOST_GIVEN = 3


@dataclass(frozen=True, eq=False)
class Stage:
    lesson: BayesianLesson
    model: BayesClassifier
    sample: NewSample
    matches: Matches | None
    densities: Densities | None
    outcome: Posterior

    @cached_property
    def data(self) -> DataView:
        return DataView(self.lesson, self.sample, self.sample.known)

    @cached_property
    def mosaic(self) -> Mosaic:
        return Mosaic(self.lesson.samples, self.model.prior_.P)

    @cached_property
    def worked(self) -> list[int]:
        return likeliest(self.outcome.log_joint[0])

    @property
    def log_evidence(self) -> float:
        return float(np.logaddexp.reduce(self.outcome.log_joint[0]))

    @property
    def impossible(self) -> bool:
        return self.log_evidence == -math.inf

    @property
    def whole_counts(self) -> Integers | None:
        """Each class's matching rows, if the theorem comes down to counting just those."""
        if self.matches is None or self.densities is not None or self.model.priors is not None:
            return None
        complete = (self.matches.totals == self.model.prior_.counts).all()
        return self.matches.counts[0] if complete else None

    def given(self, features: Integers | None = None) -> str:
        """Known values, as they stand in P(…)."""
        known = self.sample.known if features is None else features.tolist()
        texts = [self.sample.text(feature) for feature in known[:MOST_GIVEN]]
        return ", ".join(texts + ["…"] * (len(known) > MOST_GIVEN)) or "x"

    @cached_property
    def matching(self) -> Mask | None:
        if self.matches is None:
            return None
        features = self.matches.features
        matching: Mask = (self.model.X_[:, features] == self.sample.values[features]).all(axis=1)
        return matching

    def rows(self, details: Sequence[str] = ()) -> Figure:
        """With the rows that match the sample lit."""
        focus = self.sample.known
        return self.data.by_class(details, focus, self.matching, self.outlines())

    def figures(
        self, data: Figure, middle: Figure | None, mosaic: Figure, current: Sequence[int] = ()
    ) -> list[Figure]:
        return [data, self.sample.figure(current), *([] if middle is None else [middle]), mosaic]

    def likelihood_mosaic(self, title: str, log_texts: Floats) -> Figure:
        logs, digits = self.outcome.log_likelihood[0], self.lesson.digits
        to_scale = self.densities is None or np.isneginf(logs).all()
        heights = np.exp(logs if to_scale else logs - logs.max())
        texts = [from_log(each, digits) for each in log_texts]
        return self.mosaic.figure(title, heights, texts, to_scale=bool(to_scale))

    def prior_mosaic(self) -> Figure:
        priors = self.model.prior_.P
        texts = [self.lesson.digits(each) for each in priors]
        return self.mosaic.figure(_("Width: the prior"), 0 * priors, texts)

    @cached_property
    def line(self) -> ClassDensities:
        """The Gaussians along one known number: the canvas's horizontal axis, if that is one."""
        assert self.densities is not None
        features, normals = self.densities.features.tolist(), self.densities.normals
        feature = next((each for each in self.lesson.canvas.shown if each in features), features[0])
        place = features.index(feature)
        mu = np.array([each.mu[place] for each in normals])
        sigma = np.sqrt([each.Sigma[place, place] for each in normals])
        return ClassDensities(
            self.lesson.samples, feature, mu, sigma, one_of_several=len(features) > 1
        )

    @cached_property
    def rule(self) -> LineRule:
        return bayes_error(self.model.prior_.P, self.line.mu, self.line.sigma)

    def outlines(self) -> list[Mark]:
        """The Gaussians as the canvas can show them."""
        if self.densities is None:
            return []
        features = self.densities.features.tolist()
        places = [features.index(each) for each in self.lesson.canvas.shown if each in features]
        if len(places) < 2:
            return self.data.lanes(self.line.mu, self.line.sigma)
        return [
            self.data.ellipse(label, normal.mu[places], normal.Sigma[np.ix_(places, places)])
            for label, normal in enumerate(self.densities.normals)
        ]

    def classify(self, xy: Floats) -> Integers:
        """Positions on the canvas, with every other feature as in the new sample."""
        priors = self.model.prior_.P
        log_joint = np.tile(log(priors), (len(xy), 1))
        if self.densities is not None:
            features = self.densities.features
            X = np.tile(self.sample.values[features], (len(xy), 1))
            for feature, x in zip(self.lesson.canvas.shown, xy.T, strict=False):
                X[:, features == feature] = x[:, np.newaxis]
            log_joint += np.column_stack([each.log_density(X) for each in self.densities.normals])
        return majority(posterior(log_joint, priors))
