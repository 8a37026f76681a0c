"""The working of least squares on one column: from the means to w and b."""

import math

from algorithms.arrays import Floats
from algorithms.linear import LeastSquares
from gui import kit
from gui.page.arithmetic import (
    Value,
    Worked,
    fine,
    fraction,
    given,
    number,
    total_over,
    typed,
    worked,
)

MEAN_NAMES = {"y": "ȳ", "z": "z̄"}


def precise(value: float) -> Value:
    """With more digits than usual, unless it is whole and they would all be zeros."""
    return given(round(value)) if math.isclose(value, round(value), rel_tol=1e-12) else fine(value)


def mean_lines(model: LeastSquares, x: Floats, y: Floats, target: str = "y") -> list[Worked]:
    return [
        worked("x̄", fraction(given(x.sum()), len(x)), equals=model.means_.x_mean[0]),
        worked(MEAN_NAMES[target], fraction(given(y.sum()), len(y)), equals=model.means_.y_mean),
    ]


def products_line(model: LeastSquares, x: Floats, y: Floats, name: str = "") -> Worked:
    offsets = x - model.means_.x_mean[0]
    products = total_over(lambda value, offset: given(value) * offset, y, offsets)
    return worked(name, products, equals=model.sums_.Sxy[0])


def spread_line(model: LeastSquares, x: Floats, name: str = "") -> Worked:
    squares = total_over(lambda offset: number(offset) ** 2, x - model.means_.x_mean[0])
    return worked(name, squares, equals=model.sums_.Sxx[0])


def lines_before_slope(model: LeastSquares, x: Floats, y: Floats, target: str) -> list[kit.Working]:
    x_mean, y_mean = mean_lines(model, x, y, target)
    return [
        [x_mean, ",", y_mean],
        products_line(model, x, y, f"Σ{target}(x − x̄)"),
        spread_line(model, x, "Σ(x − x̄)²"),
    ]


def slope_line(model: LeastSquares) -> Worked:
    """Of a model with one column."""
    top, bottom = precise(model.sums_.Sxy[0]), precise(model.sums_.Sxx[0])
    ratio = fraction(top, bottom + typed(model.ridge) if model.ridge else bottom)
    return worked("w", ratio, equals=model.coef_[0])


def intercept_line(model: LeastSquares) -> Worked:
    means = model.means_
    height = precise(means.y_mean) - precise(model.coef_[0]) * precise(means.x_mean[0])
    return worked("b", height, equals=model.intercept_)
