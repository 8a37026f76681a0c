"""t-SNE (van der Maaten and Hinton, 2008): a map on which neighbours stay neighbours."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from algorithms.arrays import DataError, Floats
from algorithms.base import Embedder
from algorithms.reduction.perplexity import joint_shares, search_widths
from algorithms.reduction.spectral import leading_eigenpairs, squared_distances
from algorithms.reduction.tsne_forces import BAND, GAUSSIAN, STUDENT, forces, loss

START_SPREAD = 0.01
LONGEST_MOVE = 5.0  # along each axis; it keeps too high a learning rate from overflowing


@dataclass(frozen=True, slots=True)
class Calibrated:
    rows: int  # how many have their σ so far


@dataclass(frozen=True, eq=False, slots=True)
class Affinities:
    sigma: Floats  # (m,)
    P: Floats  # (m, m): symmetric, and sums to 1


@dataclass(frozen=True, eq=False, slots=True)
class Layout:
    iteration: int  # 0 is the start
    Z: Floats  # (m, 2)
    velocity: Floats  # the move that led here
    gains: Floats  # each coordinate's own multiple of the learning rate


@dataclass(frozen=True, slots=True)
class Pace:
    alpha: float  # P is exaggerated this many times
    eta: float  # the learning rate
    mu: float  # the momentum


def principal_plane(X: Floats) -> Floats:
    """The rows on their first two principal components, shape (m, 2)."""
    centred = X - X.mean(axis=0)
    _, axes = leading_eigenpairs(centred.T @ centred, min(2, X.shape[1]))
    plane = np.zeros((len(X), 2))
    plane[:, : axes.shape[1]] = centred @ axes
    return plane


@dataclass(eq=False)
class TSNE(Embedder):
    """Exact t-SNE into the plane. With the Gaussian kernel it is symmetric SNE."""

    perplexity: float = 30.0
    kernel: str = STUDENT
    exaggeration: float = 4.0  # during the first fifth of the iterations
    learning_rate: float | None = None  # None: m / 4α, the most at which the pull is stable
    iterations: int = 300
    init: str = "pca"  # or "random"
    seed: int = 0

    def steps(
        self, X: ArrayLike, y: ArrayLike | None = None
    ) -> Iterator[Calibrated | Affinities | Layout]:
        # The descent magnifies rounding, so even the order in memory must not vary.
        X = np.ascontiguousarray(self._training_features(X))
        m = len(X)
        self._check(m)

        squares = squared_distances(X)
        sigma, conditional, others = np.empty(m), np.zeros((m, m)), ~np.eye(m, dtype=bool)
        for first in range(0, m, BAND):
            rows = slice(first, first + BAND)
            to_others = squares[rows][others[rows]].reshape(-1, m - 1)
            (found,) = deque(search_widths(to_others, self.perplexity), maxlen=1)
            sigma[rows] = found.sigma
            conditional[rows][others[rows]] = found.p.ravel()  # p(j|i)
            yield Calibrated(first + len(to_others))

        P = joint_shares(conditional)
        del squares, conditional, others
        self.sigma_ = sigma
        yield Affinities(sigma, P)

        layout = self.start(X)
        yield layout
        for _ in range(self.iterations):
            layout = self.advance(P, layout)
            yield layout
        self.embedding_ = layout.Z
        self.kl_divergence_ = loss(P, layout.Z, self.kernel).KL

    @property
    def early_iterations(self) -> int:
        return self.iterations // 5

    def start(self, X: Floats) -> Layout:
        if self.init == "pca":
            Z = principal_plane(X)
        else:
            Z = np.random.default_rng(self.seed).normal(size=(len(X), 2))
        Z = START_SPREAD * (Z - Z.mean(axis=0)) / (Z[:, 0].std() or 1.0)
        return Layout(0, Z, np.zeros_like(Z), np.ones_like(Z))

    def pace(self, iteration: int, m: int) -> Pace:
        early = iteration <= self.early_iterations
        alpha = self.exaggeration if early else 1.0
        return Pace(alpha, self.learning_rate or m / (4 * alpha), 0.5 if early else 0.8)

    def advance(self, P: Floats, old: Layout) -> Layout:
        """One iteration of gradient descent with momentum."""
        pace = self.pace(old.iteration + 1, len(P))
        F = forces(P, old.Z, self.kernel, pace.alpha).net  # minus the gradient

        # A coordinate speeds up while it keeps its direction, and slows down when it overshoots.
        agreement = np.sign(F) * np.sign(old.velocity)
        gains = np.where(agreement < 0, 0.8 * old.gains, old.gains + 0.2 * agreement)
        gains = np.maximum(gains, 0.01)

        velocity = pace.mu * old.velocity + pace.eta * gains * F
        velocity = np.clip(velocity, -LONGEST_MOVE, LONGEST_MOVE)
        # Far from the origin, a map that has shrunk would lose its digits.
        Z = old.Z - old.Z.mean(axis=0) + velocity
        return Layout(old.iteration + 1, Z, velocity, gains)

    def _check(self, m: int) -> None:
        if not 1 <= self.perplexity < m - 1:
            raise DataError(
                f"perplexity must be at least 1 and below the {m - 1} other rows, "
                f"not {self.perplexity:g}; change it or add rows"
            )
        if self.kernel not in (STUDENT, GAUSSIAN):
            raise DataError(f"no kernel {self.kernel!r}; choose {STUDENT!r} or {GAUSSIAN!r}")
        if self.init not in ("pca", "random"):
            raise DataError(f"no init {self.init!r}; choose 'pca' or 'random'")
        if self.exaggeration <= 0 or (self.learning_rate is not None and self.learning_rate <= 0):
            raise DataError("exaggeration and learning_rate must be above 0")
