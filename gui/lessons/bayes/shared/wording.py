"""Numbers, formulas and keys that the Bayes lessons write alike."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.engine.samples import Samples
from gui.kit.lines import accuracy_line
from gui.page.numbers import Digits, bracketed, exact, power_of_ten, superscript
from gui.page.page import Formula, Quantity
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Listing, _

MOST_WORKED = 3  # classes whose arithmetic is written out
LOG_SMALLEST = math.log(5e-324)  # below this, a floating-point number is 0
DENSITY = r"p(x_i \mid c) = \frac{1}{\sqrt{2\pi}\,\sigma} e^{-\frac{(x_i-\mu)^2}{2\sigma^2}}"


def from_log(logarithm: float, digits: Digits) -> str:
    """A product, even one that is too small or too large for a floating-point number."""
    if logarithm == -math.inf or abs(logarithm) < 700:
        return digits(math.exp(logarithm))
    if abs(logarithm) > 1e9:
        return f"exp({digits(logarithm)})"
    exponent, rest = divmod(logarithm / math.log(10), 1)
    return f"{10**rest:.{max(digits.decimals - 1, 1)}f}×{power_of_ten(int(exponent))}"


def from_logs(logarithms: Floats) -> Floats:
    with np.errstate(over="ignore"):
        return np.exp(logarithms)


def short(value: float, digits: Digits) -> str:
    """220 and not 220.000."""
    return min(exact(value), digits(value), key=len)


def power(exponent: float) -> str:
    return superscript(int(exponent)) if exponent.is_integer() else f"^{exact(exponent)}"


def likeliest(scores: Floats) -> list[int]:
    """The classes to write out, in their usual order."""
    return sorted(np.argsort(-scores, kind="stable")[:MOST_WORKED].tolist())


def leaders(probabilities: Floats) -> list[int]:
    """Several on a tie."""
    return np.flatnonzero(probabilities >= probabilities.max() - 1e-9).tolist()


def class_key(samples: Samples, label: int) -> str:
    """The class as the table spells it, and so as the books' printed values do."""
    categories = samples.target.categories if samples.target else None
    assert categories is not None
    return categories[int(samples.styles[label])].original


def probability(key: str, label: str, value: float, digits: Digits) -> Quantity:
    return Quantity(f"P({key})", f"P({label})", float(value), digits(value))


def counted(
    count: float | np.integer, total: float | np.integer, alpha: float = 0.0, values: int = 0
) -> Fraction:
    count, total = float(count), float(total)
    if alpha == 0:
        return Fraction(exact(count), exact(total))
    added = str(values) if alpha == 1 else f"{exact(alpha)} × {values}"
    return Fraction(f"{exact(count)} + {exact(alpha)}", f"{exact(total)} + {added}")


def density_line(
    name: object, x: float, mu: float, sigma: float, log_density: float, digits: Digits
) -> Working:
    gap = f"({exact(x)} − {bracketed(short(mu, digits))})²"
    return [
        f"{name}:",
        Fraction("1", f"√(2π) × {short(sigma, digits)}"),
        "exp(−",
        Fraction(gap, f"2 × {short(sigma, digits)}²"),
        ") =",
        Result(from_log(log_density, digits)),
    ]


def moments_formula(
    samples: Samples, labels: Sequence[int], mu: Floats, sigma: Floats, ddof: int, digits: Digits
) -> Formula:
    lines: list[Working] = [
        [
            f"{samples.classes[label]}: μ =",
            Result(short(mu[label], digits)),
            " σ =",
            Result(short(sigma[label], digits)),
        ]
        for label in labels
    ]
    divisor = "n-1" if ddof else "n"
    return Formula(
        rf"\mu = \frac{{\sum x}}{{n}},\quad \sigma^2 = \frac{{\sum (x-\mu)^2}}{{{divisor}}}", lines
    )


def stand_in_note(names: object) -> str:
    return _(
        "{names}: the values do not spread, and a Gaussian needs a width. A tenth of the deviation "
        "over all rows stands in.",
        names=names,
    )


def tie_notes(samples: Samples, tied: Sequence[int]) -> list[str]:
    names = Listing(samples.classes[label] for label in tied)
    return [_("{names} tie, and the last of them is taken.", names=names)] if len(tied) > 1 else []


def summary(
    samples: Samples, predicted: Integers, posteriors: Floats, *, impossible: bool
) -> Formula:
    """The training accuracy, and the new sample's class."""
    right = int(np.count_nonzero(predicted == samples.y))
    winner = str(samples.classes[leaders(posteriors)[-1]])
    answer = _("{name}, by the priors alone", name=winner) if impossible else winner
    return Formula("", [accuracy_line(right, len(samples)), [_("New sample"), "→", Result(answer)]])


def omitted_classes(samples: Samples) -> list[str]:
    if len(samples.classes) <= MOST_WORKED:
        return []
    return [
        _(
            "Of the {count} classes, the {shown} likeliest are written out.",
            count=len(samples.classes),
            shown=MOST_WORKED,
        )
    ]
