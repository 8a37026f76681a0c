"""What a run of the lesson on kernels has computed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.linear.scaling import Scaling
from algorithms.svm import SupportVectorClassifier
from algorithms.svm.lifting import onto_bowl, onto_saddle
from gui.lessons.svm.shared.expansion import kernel_values
from gui.lessons.svm.shared.machine import ClassifierLesson

MOST_LIFTED, MOST_IN_MATRIX = 300, 80  # rows
TIED = 1e-9  # f counts as 0 below this share of its terms


@dataclass(frozen=True, eq=False)
class Lift:
    """Rows with a third coordinate, and the plane that parts them best."""

    phi: Callable[[Floats], Floats]
    rows: Integers  # positions in the samples
    to_box: Scaling  # brings each coordinate of φ(x) to between −1 and 1
    box: Floats  # (n, 3): the rows in that box
    plane: SupportVectorClassifier  # in the box
    right: int  # how many of the rows it classifies rightly


class State(ClassifierLesson):
    sample: Floats  # the one to classify

    @cached_property
    def lift(self) -> Lift:
        """Whichever of the two maps lets a plane do better."""
        rows = self._some_of_each_class(MOST_LIFTED)
        lifts, y = [], self.samples.y[rows]
        for phi in (onto_saddle, onto_bowl):
            lifted = phi(self.X[rows])
            middle, size = (lifted.max(axis=0) + lifted.min(axis=0)) / 2, np.ptp(lifted, axis=0)
            to_box = Scaling(middle, np.where(size > 0, size / 2, 1))
            box = to_box.apply(lifted)
            plane = SupportVectorClassifier(100.0, iterations=2000).fit(box, y)
            right = int((plane.predict(box) == y).sum())
            lifts.append(Lift(phi, rows, to_box, box, plane, right))
        return max(lifts, key=lambda each: each.right)

    @cached_property
    def partner(self) -> int:
        """The row that the first is compared with: the nearest of the other class."""
        others = np.flatnonzero(self.y != self.y[0])
        return int(others[np.linalg.norm(self.X[others] - self.X[0], axis=1).argmin()])

    @property
    def pair(self) -> Floats:
        """x and z: the first row and its partner."""
        return self.X[[0, self.partner]]

    def pair_kappa(self) -> float:
        return self.model.kernel_(self.pair[:1], self.pair[1:]).item()

    @cached_property
    def matrix(self) -> Floats:
        """Of at most MOST_IN_MATRIX rows, class by class."""
        X = self.X[self._some_of_each_class(MOST_IN_MATRIX)]
        return self.model.kernel_(X, X)

    @cached_property
    def weights(self) -> Floats:
        """αᵢyᵢ of every row."""
        return self.model.alpha_ * self.y

    @property
    def is_sample_tied(self) -> bool:
        """It lies on the boundary, so that only rounding gives f a sign."""
        model, b = self.model, self.model.solution_.b
        terms = model.dual_coef_ * kernel_values(model, model.scaling_.apply(self.sample))
        return bool(abs(terms.sum() + b) <= TIED * (np.abs(terms).sum() + abs(b)))

    def _some_of_each_class(self, most: int) -> Integers:
        by_class = np.argsort(self.y, kind="stable")
        return by_class[np.linspace(0, len(by_class) - 1, min(most, len(by_class)), dtype=np.intp)]
