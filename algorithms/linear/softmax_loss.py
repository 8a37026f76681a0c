"""The softmax function, and the cross-entropy of many classes with its derivatives."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.linear.cross_entropy import CrossEntropy


def class_scores(beta: Floats, X: Floats) -> Floats:
    """(m, K), laid out class by class, which makes sums across classes several times faster."""
    W, b = beta[:, :-1], beta[:, -1:]  # a row for each class
    z: Floats = W @ X.T + b
    return z.T


def exponentials(z: Floats, offset: Floats | float) -> Floats:
    return np.exp(z - offset)  # an offset changes no p, and keeps exp from overflowing


def softmax(z: Floats) -> Floats:
    """pₖ = exp(zₖ) / Σ exp(zⱼ), along the last axis."""
    powers = exponentials(z, offset=z.max(axis=-1, keepdims=True))
    p: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return p


def row_losses(z: Floats, y: Integers) -> Floats:
    """−ln p(y | x) for each row."""
    z = z - z.max(axis=1, keepdims=True)  # the same p, and no overflow
    own = z[np.arange(len(y)), y]  # each row's score for its own class
    losses: Floats = np.log(np.exp(z).sum(axis=1)) - own  # −ln(exp(own) / Σ exp(z))
    return losses


@dataclass(frozen=True, eq=False)
class SoftmaxLoss(CrossEntropy):
    """y counts from 0 to K − 1, and β has shape (K, d+1)."""

    @cached_property
    def one_hot(self) -> Mask:
        """(m, K): whether each row is of each class."""
        return np.equal.outer(np.arange(self.y.max() + 1), self.y).T

    @property
    def shape(self) -> tuple[int, ...]:
        return int(self.y.max()) + 1, self.X_hat.shape[1]

    def probabilities(self, z: Floats) -> Floats:
        return softmax(z)

    def loss(self, beta: Floats, z: Floats) -> float:
        cross_entropy = float(row_losses(z, self.y).sum())
        return self.share * (cross_entropy + self.penalty_term(beta))

    def gradient(self, beta: Floats, p: Floats) -> Floats:
        errors = p - self.one_hot
        gradient: Floats = errors.T @ self.X_hat + self.penalty * beta
        # Equal classes start with ∂ℓ/∂b = 0, which rounding would show as 1e-14.
        gradient[np.abs(gradient[:, -1]) < 1e-14 * len(p), -1] = 0
        return self.share * gradient

    def hessian(self, p: Floats) -> Floats:
        """For β's rows laid end to end. Block (k, j) is Σ x̂x̂ᵀ·pₖ(δₖⱼ − pⱼ)."""
        K, n = p.shape[1], self.X_hat.shape[1]
        blocks = np.zeros((K, n, K, n))
        for k in range(K):
            for j in range(k + 1):
                weighted = self.X_hat.T * (p[:, k] * ((k == j) - p[:, j]))
                blocks[k, :, j] = blocks[j, :, k] = weighted @ self.X_hat
        hessian = blocks.reshape(K * n, K * n) + np.diag(np.tile(self.penalty, K))
        return self.share * hessian

    def most_curvature(self) -> float:
        """The Hessian's top eigenvalue where it is largest: with two classes at one half each."""
        sharpest = self.X_hat.T @ self.X_hat / 2 + np.diag(self.penalty)
        return self.share * float(np.linalg.eigvalsh(sharpest)[-1])

    def margins(self, z: Floats) -> Floats:
        own = z[np.arange(len(z)), self.y]
        margins: Floats = (own[:, np.newaxis] - z)[~self.one_hot]
        return margins

    def newton_move(self, beta: Floats, gradient: Floats, hessian: Floats) -> Floats:
        ridge = np.diag(np.tile(self.ridge, len(beta)))
        move = -np.linalg.solve(hessian + ridge, gradient.ravel()).reshape(beta.shape)
        # Adding one vector to every class changes no probability, so along such moves H is flat
        # but for the penalty, and solving gives rounding error. Their part is known exactly.
        common = np.where(self.penalty > 0, -beta.mean(axis=0), 0.0)
        centred: Floats = move - move.mean(axis=0) + common
        return centred
