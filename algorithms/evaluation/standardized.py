"""Scaling as a part of the model, so that it is learned from the training rows alone."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass

from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Labels
from algorithms.base import Classifier, ProbabilisticClassifier
from algorithms.linear.scaling import Scaling


@dataclass(eq=False)
class Standardized(ProbabilisticClassifier):
    """Gives the learner features of mean 0 and deviation 1, by the rows that `fit` is given."""

    learner: Classifier

    @property
    def two_classes_only(self) -> bool:  # type: ignore[override]
        return self.learner.two_classes_only

    @property
    def is_lazy(self) -> bool:  # type: ignore[override]
        return self.learner.is_lazy

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[object]:
        X = self._training_features(X)
        self.scaling_ = Scaling.standard(X)
        yield self.scaling_

        self.learner_ = copy.deepcopy(self.learner)
        yield from self.learner_.steps(self.scaling_.apply(X), y)
        self.classes_: Labels = self.learner_.classes_

    def predict(self, X: ArrayLike) -> Labels:
        X = self._scaled(X)
        return self.learner_.predict(X)

    def predict_proba(self, X: ArrayLike) -> Floats:
        X = self._scaled(X)
        if not isinstance(self.learner_, ProbabilisticClassifier):
            raise DataError(f"{type(self.learner_).__name__} gives no probabilities; use predict")
        return self.learner_.predict_proba(X)

    def _scaled(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        return self.scaling_.apply(X)
