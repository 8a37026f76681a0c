"""Logistic regression by Newton's method or gradient descent (section 3.3)."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers, with_ones
from algorithms.linear.cross_entropy import CrossEntropy
from algorithms.linear.likelihood import LikelihoodClassifier
from algorithms.linear.two_class import LogOddsClassifier, linear_score


@dataclass(eq=False)
class LogisticRegression(LikelihoodClassifier, LogOddsClassifier):
    """Minimises the cross-entropy (3.27) + l2/2·‖w‖², with w in the data's own units.

    The minimum is the same for either solver, scaled or not; scikit-learn's C is 1 / l2.
    l2 = None stands for l2 = 0.1 on the weights of the standardised features.
    """

    def decision_function(self, X: ArrayLike) -> Floats:
        return linear_score(self._query_features(X), self.coef_, self.intercept_)

    def objective(self, X: Floats, y: Integers) -> CrossEntropy:
        return CrossEntropy(with_ones(self.scaling_.apply(X)), y, self._penalty, self._share)
