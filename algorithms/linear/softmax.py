"""Softmax regression: logistic regression for any number of classes, trained all at once."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from algorithms.arrays import Floats, Integers, Labels, with_ones
from algorithms.linear.likelihood import LikelihoodClassifier
from algorithms.linear.softmax_loss import SoftmaxLoss, class_scores, softmax


@dataclass(eq=False)
class SoftmaxRegression(LikelihoodClassifier):
    """Minimises −Σ ln p(y | x) + l2/2·Σ‖wₖ‖². β has a row (wₖ; bₖ) for each class.

    By default the penalty is l2 = 0.1 on the weights of the standardised features.
    scikit-learn's C is 1 / l2; for two classes, where it keeps one row only, 2 / l2.
    """

    l2: float | None = None

    def decision_function(self, X: ArrayLike) -> Floats:
        """Each row's score for each class, shape (m, classes)."""
        X = self._query_features(X)
        return class_scores(self.beta_, X)

    def predict_proba(self, X: ArrayLike) -> Floats:
        return softmax(self.decision_function(X))

    def predict(self, X: ArrayLike) -> Labels:
        winners: Integers = self.decision_function(X).argmax(axis=1)
        return self.classes_[winners]

    def objective(self, X: Floats, y: Integers) -> SoftmaxLoss:
        return SoftmaxLoss(with_ones(self.scaling_.apply(X)), y, self._penalty, self._share)
