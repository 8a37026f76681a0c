"""The support vector machine for two classes (sections 6.1 to 6.4)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Labels
from algorithms.base import Classifier
from algorithms.linear.scaling import Scaling
from algorithms.linear.two_class import LogOddsClassifier
from algorithms.svm.dual import Dual
from algorithms.svm.machine import SupportVectorMachine
from algorithms.svm.smo import SolverStep


@dataclass(eq=False)
class SupportVectorClassifier(SupportVectorMachine, Classifier):
    """Minimises ½‖w‖² + C·Σξ (6.35) through its dual (6.40). `classes_[1]` has y = +1."""

    two_classes_only = True

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Scaling | SolverStep]:
        X = self._training_features(X)
        signs = 2.0 * self._training_classes(y, len(X)) - 1
        X = self._prepare(X)
        yield self.scaling_

        dual = Dual(self.kernel_, X, signs, targets=signs, C=self.C_)
        yield from self._solve(dual, np.arange(len(X)))

    @property
    def alpha_(self) -> Floats:
        """Of every training row."""
        return self.solution_.alpha

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x) for each row of X, shape (m,)."""
        return self._f(X)

    def predict(self, X: ArrayLike) -> Labels:
        positive = self.decision_function(X) > 0
        return self.classes_[positive.astype(np.intp)]


@dataclass(eq=False)
class SupportVectorScorer(SupportVectorClassifier, LogOddsClassifier):
    """For methods that ask for probabilities. It gives the sigmoid of f(x), which ranks samples
    as f does and is one half on the boundary, but is not calibrated.
    """
