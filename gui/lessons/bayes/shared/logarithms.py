"""Numbers that are kept as logarithms, since they may be too small or too large for a float."""

import fractions
import math
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.bayes.rule import log_evidence
from gui import kit
from gui.page.arithmetic import Expression, Value, fraction, named, number
from gui.page.numbers import power_of_ten
from gui.page.spelling import simple_fraction

LARGEST_DENOMINATOR = 10**12


def _fits_a_float(logarithm: float) -> bool:
    return logarithm == -math.inf or abs(logarithm) < 700


def from_logs(logarithms: Floats | float) -> Floats:
    with np.errstate(over="ignore"):
        return np.asarray(np.exp(logarithms))


def text_from_log(logarithm: float, digits: kit.Digits) -> str:
    if _fits_a_float(logarithm):
        return digits(math.exp(logarithm))
    if abs(logarithm) > 1e9:
        return f"exp({digits(logarithm)})"
    exponent, rest = divmod(logarithm / math.log(10), 1)
    return f"{10**rest:.{max(digits.decimals - 1, 1)}f}×{power_of_ten(int(exponent))}"


def value_from_log(logarithm: float, digits: kit.Digits) -> Value:
    value = from_logs(logarithm)
    if _fits_a_float(logarithm):
        return number(value)
    return named(text_from_log(logarithm, digits), value)


def exact_product(logarithms: Sequence[float]) -> fractions.Fraction | None:
    """None unless every factor is a fraction and the product is short enough to read."""
    product = fractions.Fraction(1)
    for logarithm in (each for each in logarithms if each != 0):
        factor = simple_fraction(float(from_logs(logarithm)))
        if factor is None or product.denominator * factor.denominator > LARGEST_DENOMINATOR:
            return None
        product *= factor
    return product


def joint_over_evidence(log_joint: Floats, label: int, digits: kit.Digits) -> Expression:
    top, bottom = log_joint[label], log_evidence(log_joint)
    if _fits_a_float(top) and _fits_a_float(bottom):
        return fraction(from_logs(top), from_logs(bottom))
    # As floats they could be 0/0, so both count in units of the evidence.
    share = named(text_from_log(top, digits), from_logs(top - bottom))
    return fraction(share, named(text_from_log(bottom, digits), 1))
