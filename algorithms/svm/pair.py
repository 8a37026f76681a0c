"""One update of SMO (section 6.2): the best values of two multipliers, with the rest held."""

from dataclasses import dataclass

from algorithms.svm.dual import Multipliers, onto_bounds

FLAT = 1e-12  # the curvature that counts as none, as a share of the kernel's values


@dataclass(frozen=True, eq=False, slots=True)
class PairMove:
    i: int
    j: int
    eta: float  # the dual's curvature along the pair's segment
    low: float  # the ends of that segment, as values of αⱼ
    high: float
    peak: float  # αⱼ before clipping; infinite where the dual has no peak along the line
    alpha_i: float  # the new values
    alpha_j: float


def segment(alpha_i: float, alpha_j: float, same_sign: bool, C: float) -> tuple[float, float]:
    """The values of αⱼ for which αᵢyᵢ + αⱼyⱼ = c (6.16) leaves both between 0 and C."""
    if same_sign:
        low = max(0.0, alpha_i + alpha_j - C)
        high = min(C, alpha_i + alpha_j)
    else:
        low = max(0.0, alpha_j - alpha_i)
        high = min(C, C + alpha_j - alpha_i)
    return low, high


def parabola(now: Multipliers, i: int, j: int) -> tuple[float, float]:
    """The dual along the segment: its curvature η, and the αⱼ at which it is highest."""
    K_i, K_j = now.kernel_row(i), now.kernel_row(j)
    eta = float(K_i[i] + K_j[j] - 2 * K_i[j])
    slope = float(now.dual.y[j] * (now.E[i] - now.E[j]))
    if eta > FLAT * abs(K_i[j]):
        peak = float(now.alpha[j]) + slope / eta
    else:
        # Equal rows make it a line, and a kernel that is not positive definite can make it a
        # valley. Either way the dual rises for as far as αⱼ can go uphill.
        peak = slope * float("inf") if slope else float(now.alpha[j])
    return eta, peak


def best_move(now: Multipliers, i: int, j: int) -> PairMove:
    y, C = now.dual.y, now.dual.C
    old_i, old_j = float(now.alpha[i]), float(now.alpha[j])
    low, high = segment(old_i, old_j, y[i] == y[j], C)
    eta, peak = parabola(now, i, j)
    alpha_j = min(max(peak, low), high)
    alpha_i = old_i + float(y[i] * y[j]) * (old_j - alpha_j)  # keeps (6.16)
    alpha_i, alpha_j = (onto_bounds(each, C, old_i + old_j) for each in (alpha_i, alpha_j))
    return PairMove(i, j, eta, low, high, peak, alpha_i, alpha_j)
