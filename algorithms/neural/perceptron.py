"""The perceptron (section 5.2): one threshold unit, which learns from its mistakes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats, Integers, Labels, Mask
from algorithms.base import Classifier
from algorithms.linear.scaling import Scaling
from algorithms.neural.layers import Layer, Layers

RULES = ("zero-one", "sign")
USUAL_VISITS, EPOCH_RANGE = 50_000, (5, 200)
ROUNDING = 1e-11  # of the terms of a sum
LOOK_AHEAD = 64  # rows that are tried at once

# Figure 5.5
XOR_LAYERS = (
    Layer(np.array([[1.0, -1.0], [-1.0, 1.0]]), np.array([0.5, 0.5])),
    Layer(np.array([[1.0], [1.0]]), np.array([0.5])),
)


class Outcome(StrEnum):
    CONVERGED = "converged"
    CYCLE = "cycle"  # an epoch ended on earlier weights, so no line parts the classes
    STOPPED = "stopped"


@dataclass(frozen=True, eq=False)
class Correction:
    """Each of the two units is (w; θ)."""

    epoch: int  # 0 for the rows that are taken first
    row: int
    before: Floats
    after: Floats


@dataclass(frozen=True, eq=False)
class Epoch:
    number: int
    unit: Floats
    wrong: int  # the rows that it answers wrongly at its end


def settled(total: Floats, size: Floats) -> Floats:
    """0 where it would be 0 on paper, as 0.1 + 0.2 − 0.3 is. The rules turn on exact ties."""
    return np.where(np.abs(total) <= ROUNDING * size, 0.0, total)


def with_dummy(X: Floats) -> Floats:
    """The threshold is the weight of a fixed input −1."""
    return np.column_stack([X, np.full(len(X), -1.0)])


def net_input(x: Floats, unit: Floats) -> Floats:
    z: Floats = settled(x @ unit, np.abs(x) @ np.abs(unit))  # Σ wᵢxᵢ − θ
    return z


def step(z: Floats) -> Floats:
    y_hat: Floats = np.where(z >= 0, 1.0, 0.0)
    return y_hat


def corrected(unit: Floats, x: Floats, error: float, eta: float) -> Floats:
    """`error` is y − ŷ, which at a mistake is the y of the rule on ±1."""
    delta = eta * error * x  # (5.2)
    after: Floats = settled(unit + delta, np.abs(delta))  # (5.1)
    return after


def threshold_outputs(layers: Layers, X: Floats) -> list[Floats]:
    """Of the inputs, and of each layer of threshold units."""
    outputs = [X]
    for layer in layers:
        h = step(net_input(with_dummy(outputs[-1]), np.vstack(layer)))
        outputs.append(h)
    return outputs


@dataclass(eq=False)
class Perceptron(Classifier):
    """The rule "zero-one" corrects where ŷ ≠ y, and "sign" where y·z ≤ 0 for labels ±1.

    `start` is (w; θ), by default zero. The rows in `first` are taken before the epochs, which all
    have one order. If no epoch is free of mistakes, it keeps the best weights that one ended on.
    """

    rule: str = "zero-one"
    learning_rate: float = 0.1
    epochs: int | None = None
    start: Sequence[float] | None = None
    first: Sequence[int] = ()
    standardize: bool = True
    shuffle: bool = True
    seed: int = 0

    two_classes_only = True

    def steps(self, X: ArrayLike, y: ArrayLike) -> Iterator[Correction | Epoch]:
        self._prepare(X, y)
        count, unit = len(self.y_), self.start_
        order = np.random.default_rng(self.seed).permutation(count)
        order = order if self.shuffle else np.arange(count)
        seen: set[bytes] = set()
        self.outcome_, fewest = Outcome.STOPPED, count
        for number in range(self.epochs_ + 1):
            rows, is_clean = order if number else np.array(self.first, dtype=np.intp), True
            for correction in self._corrections(unit, rows, number):
                unit, is_clean = correction.after, False
                yield correction
            wrong = int(np.count_nonzero(step(net_input(self.x_, unit)) != self.y_))
            if wrong <= fewest:
                self.unit_, self.best_epoch_, fewest = unit, number, wrong
            self.n_iter_ = number
            yield Epoch(number, unit, wrong)
            if (fingerprint := self._fingerprint(unit)) in seen:
                self.outcome_ = Outcome.CONVERGED if is_clean else Outcome.CYCLE
                return
            seen.add(fingerprint)

    def mistakes(self, unit: Floats, rows: Integers | slice = slice(None)) -> Mask:
        z, y = net_input(self.x_[rows], unit), self.y_[rows]
        if self.rule == "sign":
            is_wrong: Mask = (2 * y - 1) * z <= 0
        else:
            is_wrong = step(z) != y
        return is_wrong

    def decision_function(self, X: ArrayLike) -> Floats:
        X = self._query_features(X)
        return net_input(with_dummy(self.scaling_.apply(X)), self.unit_)

    def predict(self, X: ArrayLike) -> Labels:
        y_hat = step(self.decision_function(X))
        return np.asarray(self.classes_[y_hat.astype(np.intp)])

    def in_data_units(self, unit: Floats) -> Floats:
        """As (w; b), with b = −θ."""
        return self.scaling_.to_data_units(np.append(unit[:-1], -unit[-1]))

    @property
    def coef_(self) -> Floats:
        return self.in_data_units(self.unit_)[:-1]

    @property
    def intercept_(self) -> float:
        return float(self.in_data_units(self.unit_)[-1])

    def _corrections(self, unit: Floats, rows: Integers, epoch: int) -> Iterator[Correction]:
        """A row that is right changes nothing, so it goes straight to the next mistake."""
        while len(rows):
            is_wrong = self.mistakes(unit, rows[:LOOK_AHEAD])
            if not is_wrong.any():
                rows = rows[LOOK_AHEAD:]
                continue
            place = int(is_wrong.argmax())
            row, rows = int(rows[place]), rows[place + 1 :]
            after = corrected(unit, self.x_[row], 2 * self.y_[row] - 1, self.learning_rate)
            yield Correction(epoch, row, unit, after)
            unit = after

    def _fingerprint(self, unit: Floats) -> bytes:
        """The same for weights that differ only by rounding."""
        moves: Floats = (unit - self.start_) / self._largest_moves
        return (moves.round(12) + 0.0).tobytes()

    def _prepare(self, X: ArrayLike, y: ArrayLike) -> None:
        if self.rule not in RULES:
            raise ValueError(f"rule must be one of {', '.join(RULES)}")
        X = self._training_features(X)
        self.y_ = self._training_classes(y, len(X))
        self.scaling_ = Scaling.standard(X) if self.standardize else Scaling.identity(X.shape[1])
        self.x_ = with_dummy(self.scaling_.apply(X))
        size = self.x_.shape[1]
        self.start_ = np.zeros(size) if self.start is None else np.array(self.start, dtype=float)
        if self.start_.shape != (size,):
            raise DataError(f"start needs {size} numbers: the weights, and then the threshold")
        self.epochs_ = self.epochs or int(np.clip(USUAL_VISITS // len(X), *EPOCH_RANGE))
        reach = np.abs(self.x_).max(axis=0)
        self._largest_moves = self.learning_rate * np.where(reach > 0, reach, 1)
