"""The settings that logistic and softmax regression share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats
from algorithms.base import ProbabilisticClassifier
from algorithms.linear.iteration import Outcome, report_outcome
from algorithms.linear.scaling import Scaling

SOLVERS = ("newton", "gd")
# Beyond this many deviations from zero, a column is too like the column of ones for the Hessian.
FAR_FROM_ORIGIN = 1e3


@dataclass(eq=False)
class LikelihoodClassifier(ProbabilisticClassifier):
    """Minimises a cross-entropy + l2/2·‖w‖², with w in the data's own units."""

    solver: str = "newton"
    l2: float = 0.0
    learning_rate: float | None = None  # for "gd". None: 1, or less where that would overshoot
    iterations: int | None = None  # None: until the gradient vanishes
    standardize: bool | None = None  # None: where the solver needs it
    mean_loss: bool | None = None  # None: the mean for "gd", the book's sum for "newton"
    start: Sequence[float] | None = None  # (w; b) in the units that the solver runs in

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        super().fit(X, y)
        report_outcome(self.outcome_, count_was_given=self.iterations is not None)
        return self

    def _resolve_settings(self, X: Floats) -> None:
        if self.solver not in SOLVERS:
            raise DataError(f"solver must be one of {SOLVERS}, not {self.solver!r}")
        if self.l2 < 0:
            raise DataError(f"l2 must not be negative; it is {self.l2}")
        descends = self.solver == "gd"
        self.mean_loss_ = descends if self.mean_loss is None else self.mean_loss
        # The penalty curves the loss as variance does, so it counts towards a column's spread.
        standard = Scaling.standard(X, extra_variance=self.l2 / len(X))
        far = bool((np.abs(standard.centre) > FAR_FROM_ORIGIN * standard.spread).any())
        self.standardize_ = descends or far if self.standardize is None else self.standardize
        self.scaling_ = standard if self.standardize_ else Scaling.identity(X.shape[1])
        self._penalty = np.append(self.l2 / self.scaling_.spread**2, 0.0)  # b is not penalised
        self._share = 1 / len(X) if self.mean_loss_ else 1.0

    def _keep(self, beta: Floats, iteration: int, outcome: Outcome) -> None:
        """Record where training stopped. `beta` is in the data's own units."""
        self.coef_ = beta[..., :-1]
        self.intercept_ = beta.T[-1]  # one number, or one for each class
        self.n_iter_: int = iteration
        self.outcome_: Outcome = outcome
