"""How likely each point is to pick each other one as its neighbour."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Mask

TOLERANCE = 1e-5  # of the entropy, in bits
MOST_GUESSES = 64  # more ties for nearest than the perplexity put it out of any σ's reach
TIE = 1e-9  # squared distances that differ by less than this share are equal but for rounding
LARGEST_EXPONENT = 300  # beyond it exp(−x) is as good as 0, and slow to compute with


@dataclass(frozen=True, eq=False, slots=True)
class Guess:
    sigma: Floats  # (n,)
    p: Floats  # (n, others): p(j|i); each row sums to 1
    H: Floats  # (n,): its entropy in bits

    @property
    def perplexity(self) -> Floats:
        return 2**self.H

    def meets(self, perplexity: float) -> Mask:
        is_close: Mask = np.abs(self.H - np.log2(perplexity)) < TOLERANCE
        return is_close


def gaussian_weights(squares: Floats, sigma: Floats | float) -> Floats:
    exponents = squares * (-0.5 / sigma**2)  # −d² / 2σ²
    weights: Floats = np.exp(np.maximum(exponents, -LARGEST_EXPONENT, out=exponents))
    return weights


def neighbour_shares(squares: Floats, sigma: Floats) -> Guess:
    """A Gaussian of width σ about each of n points, given its squared distances to the others."""
    # Measured from the nearest, so that one weight is 1 however small σ is. The shift cancels.
    squares = squares - squares.min(axis=1, keepdims=True)
    p = gaussian_weights(squares, sigma[:, np.newaxis])
    total = p.sum(axis=1)
    p *= 1 / total[:, np.newaxis]
    # H = −Σ p log₂ p, where −ln p = d² / 2σ² + ln total.
    H = (np.vecdot(p, squares) / (2 * sigma**2) + np.log(total)) / np.log(2)
    return Guess(sigma, p, H)


def joint_shares(conditional: Floats) -> Floats:
    """P (m, m), from every p(j|i)."""
    m = len(conditional)
    return (conditional + conditional.T) / (2 * m)


def with_exact_ties(squares: Floats, perplexity: float) -> Floats:
    """Where more tie for nearest than the perplexity, σ would shrink until rounding parted them."""
    nearest = squares.min(axis=1, keepdims=True)
    tied = squares <= (1 + TIE) * nearest
    too_many = tied.sum(axis=1, keepdims=True) > perplexity
    return np.where(tied & too_many, nearest, squares)


def search_widths(squares: Floats, perplexity: float) -> Iterator[Guess]:
    """Bisect for each point's σ, all at once. The last guess is the answer."""
    squares = with_exact_ties(squares, perplexity)
    sigma = np.sqrt(squares.mean(axis=1))
    sigma[sigma == 0] = 1
    low, high = np.zeros_like(sigma), np.full_like(sigma, np.inf)
    for _ in range(MOST_GUESSES):
        guess = neighbour_shares(squares, sigma)
        yield guess

        excess = guess.H - np.log2(perplexity)
        settled = guess.meets(perplexity)
        if settled.all():
            return
        low, high = np.where(excess < 0, sigma, low), np.where(excess > 0, sigma, high)
        halfway = np.where(np.isinf(high), 2 * sigma, (low + high) / 2)
        sigma = np.where(settled, sigma, halfway)
