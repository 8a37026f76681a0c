"""AdaBoost (figure 8.3). In the formulas, y and every learner's answer h are −1 or +1."""

import copy
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels
from algorithms.base import ProbabilisticClassifier
from algorithms.ensembles.repeated_growth import Stumps
from algorithms.linear.two_class import sigmoid
from algorithms.multiclass.learners import Learner, trained_copy
from algorithms.trees import DecisionTree, SortedColumns, Split

CHANCE = 0.5 - 1e-10  # an error of ½, in whatever order its terms were added
LEAST_WEIGHT = 1e-300  # so that ε is 0 only if no row is wrong
BALANCED = 1e-12  # far below the α of any learner that is kept
MOST_DRAWS = 10  # in one round of re-sampling


class Verdict(StrEnum):
    KEPT = "kept"
    PERFECT = "perfect"  # ε = 0
    DISCARDED = "discarded"  # ε ≥ ½


@dataclass(frozen=True, eq=False, slots=True)
class Attempt:
    learner: Learner  # it answers 0 or 1
    h: Floats  # (m,): its answer for each row
    epsilon: float
    drawn: Integers | None = None  # with re-sampling: the rows that it was trained on
    restarts: int = 0  # the draws that were discarded before this one


@dataclass(frozen=True, eq=False, slots=True)
class Round:
    iteration: int  # t, from 1
    attempt: Attempt
    verdict: Verdict
    epsilon: float
    alpha: float
    Z: float
    D: Floats  # (m,): the weights that the learner was trained on
    D_next: Floats


def equal_weights(m: int) -> Floats:
    return np.full(m, 1 / m)  # line 1


def weighted_error(D: Floats, h: Floats, y: Floats) -> float:
    wrong = h != y
    return float(D @ wrong)  # line 4


def learner_weight(epsilon: float) -> float:
    return math.log((1 - epsilon) / epsilon) / 2  # (8.11)


def reweighted(D: Floats, alpha: float, h: Floats, y: Floats) -> tuple[Floats, float]:
    """The next round's weights, and the Z that made them add up to 1."""
    scaled = D * np.exp(-alpha * y * h)  # (8.19)
    Z = float(scaled.sum())
    D_next = scaled / Z
    return np.maximum(D_next, LEAST_WEIGHT), Z


def exponential_loss(H: Floats, y: Floats) -> float:
    losses = np.exp(-y * H)
    return float(losses.mean())  # (8.5)


def without_rounding(H: Floats) -> Floats:
    """Votes that cancel give exactly 0, in whatever order they were added."""
    return np.where(np.abs(H) < BALANCED, 0.0, H)


def answers(learner: Learner, X: Floats) -> Floats:
    h: Floats = 2.0 * learner.predict(X) - 1
    return h


def _stump() -> DecisionTree:
    return DecisionTree("error", max_depth=1)


@dataclass(eq=False)
class AdaBoost(ProbabilisticClassifier):
    """A weighted vote of learners, each trained to mend the mistakes of those before it.

    A `DecisionTree` is given the weights. Any other learner gets rows drawn by those weights.
    Training ends early at a learner with ε ≥ ½, which is discarded, or with ε = 0, which decides.
    """

    two_classes_only = True

    learner: Learner | None = None  # None: a stump of least weighted error
    rounds: int = 50
    resample: bool = False  # draw rows for a tree too
    forced: Mapping[int, Split] | None = None  # the split that a tree must start with, by round
    seed: int = 0

    @property
    def draws_rows(self) -> bool:
        return self.resample or not isinstance(self.learner, DecisionTree | None)

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Round]:
        if self.rounds < 1:
            raise DataError(f"rounds must be at least 1, not {self.rounds}")
        X = np.asfortranarray(self._training_features(X))
        labels = self._training_classes(y, len(X))
        y = 2.0 * labels - 1
        columns, random = SortedColumns(X), np.random.default_rng(self.seed)
        stumps = Stumps(columns, labels) if self._takes_plain_stumps else None
        self.learners_: list[Learner] = []
        self.alphas_: list[float] = []
        self.epsilons_: list[float] = []

        D = equal_weights(len(X))
        for t in range(1, self.rounds + 1):
            if self.draws_rows:
                attempt = self._on_drawn_rows(t, X, labels, D, random)
            else:
                if stumps and t not in (self.forced or ()):
                    tree, h = stumps.fit(D)  # the same as below, but sooner
                else:
                    tree = self._tree(t).fit(columns, labels, sample_weight=D)  # line 3
                    h = answers(tree, X)
                attempt = Attempt(tree, h, weighted_error(D, h, y))
            epsilon = attempt.epsilon
            if epsilon >= CHANCE:  # line 5; at exactly ½, α is 0 and the weights would stay
                yield Round(t, attempt, Verdict.DISCARDED, epsilon, 0.0, 1.0, D, D)
                return
            if epsilon == 0:  # α would be infinite; outweighing all the others comes to the same
                alpha = 1 + sum(self.alphas_)
                self._keep(attempt, alpha)
                yield Round(t, attempt, Verdict.PERFECT, epsilon, alpha, math.exp(-alpha), D, D)
                return
            alpha = learner_weight(epsilon)
            D_next, Z = reweighted(D, alpha, attempt.h, y)
            self._keep(attempt, alpha)
            yield Round(t, attempt, Verdict.KEPT, epsilon, alpha, Z, D, D_next)
            D = D_next

    def decision_function(self, X: ArrayLike, rounds: int | None = None) -> Floats:
        """H(x), of all the learners or of the first `rounds`."""
        X = np.asfortranarray(self._query_features(X))  # as trees read it
        H = np.zeros(len(X))
        for alpha, learner in zip(self.alphas_[:rounds], self.learners_, strict=False):
            h = answers(learner, X)
            H += alpha * h  # (8.4)
        return without_rounding(H)

    def predict(self, X: ArrayLike) -> Labels:
        H = self.decision_function(X)
        return np.asarray(self.classes_[(H > 0).astype(np.intp)])

    def predict_proba(self, X: ArrayLike) -> Floats:
        H = self.decision_function(X)
        p = sigmoid(2 * H)  # H is half the log odds (8.7)
        return np.column_stack([1 - p, p])

    @property
    def _takes_plain_stumps(self) -> bool:
        return not self.draws_rows and self._tree(0).get_params() == _stump().get_params()

    def _keep(self, attempt: Attempt, alpha: float) -> None:
        self.learners_.append(attempt.learner)
        self.alphas_.append(alpha)
        self.epsilons_.append(attempt.epsilon)

    def _tree(self, t: int) -> DecisionTree:
        tree = copy.copy(self.learner) or _stump()
        assert isinstance(tree, DecisionTree)
        if self.forced and t in self.forced:
            tree.forced = {(): self.forced[t]}
        return tree

    def _on_drawn_rows(
        self, t: int, X: Floats, labels: Integers, D: Floats, random: np.random.Generator
    ) -> Attempt:
        """A learner that is no better than chance is discarded, and the rows are drawn again."""
        learner = self._tree(t) if isinstance(self.learner, DecisionTree | None) else self.learner
        attempt, refusal = None, None
        for restarts in range(MOST_DRAWS):
            drawn = random.choice(len(X), size=len(X), p=D)
            try:
                trained = trained_copy(learner, X[drawn], labels[drawn])
                h = answers(trained, X)
            except ValueError as error:  # as when the draw holds only one class
                refusal = error
                continue
            attempt = Attempt(trained, h, weighted_error(D, h, 2.0 * labels - 1), drawn, restarts)
            if attempt.epsilon < CHANCE:
                break
        if attempt is None:
            raise DataError(f"the learner refused each draw of rows in round {t}: {refusal}")
        return attempt
