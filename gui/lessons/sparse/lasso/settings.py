"""What the lasso lesson declares."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from gui import kit
from gui.kit.model_settings import AUTOMATIC_STANDARDIZE
from gui.text import Name, Text

IDEA = Text(
    "Charge for the size of the weights, by the sum of their absolute values. A feature that does "
    "not pay its way gets a weight of exactly 0, so the fit selects features as it learns."
)
L1: kit.Number[float | None] = kit.Number(
    "l1",
    Text("L1 penalty λ"),
    None,
    low=0,
    high=1e30,
    slider=kit.Slider(0.01, 100_000),
    bound_to_data=True,
    help=Text(
        "Adds λ‖w‖₁ to the summed squares, in the data's own units unless they are standardised. "
        "Left empty, λ is chosen by cross-validation."
    ),
)
STANDARDIZE = replace(
    AUTOMATIC_STANDARDIZE,
    bound_to_data=True,
    help=Text(
        "When needed: unless you have typed λ. A feature in small numbers needs a large weight, "
        "and so pays more for it."
    ),
)
ITERATIONS: kit.Number[int | None] = kit.Number(
    "iterations",
    Text("Iterations"),
    None,
    low=1,
    high=10_000,
    whole=True,
    place=kit.Place.MORE,
    help=Text("Make exactly this many proximal steps. Left empty, the exact minimum is found."),
)
PARAMETERS = (L1, STANDARDIZE, ITERATIONS)

_PLOTS, _ALIKE = Text("Six melon plots"), Text("Two features that say the same")
_WIDE, _UNITS = Text("More features than rows"), Text("A feature in small numbers")
_YIELD, _WATER, _FEED = Name("yield", "产量"), Name("water", "浇水"), Name("feed", "施肥")


def _table(title: Text, names: Sequence[Name], *columns: ArrayLike) -> kit.Dataset:
    """The last column is the target."""
    *features, target = (
        kit.Column(name, np.asarray(values, dtype=np.float64).round(5))
        for name, values in zip(names, columns, strict=True)
    )
    return kit.Dataset(title, (*features, replace(target, role=kit.Role.TARGET)))


def _plots() -> kit.Dataset:
    """L is 32, and least squares gives w = (2, 0.5)."""
    water, feed, crop = [1, 2, 3, 3, 4, 5], [2, 3, 1, 4, 3, 5], [2, 3, 5, 7, 8, 11]
    return _table(_PLOTS, [_WATER, _FEED, _YIELD], water, feed, crop)


def _alike_features() -> kit.Dataset:
    size, first, second, noise = np.random.default_rng(4).normal(size=(4, 40))
    length, width = (30 + 4 * size + 0.3 * error for error in (first, second))
    names = [Name("length", "长度"), Name("width", "宽度"), Name("weight", "重量")]
    return _table(_ALIKE, names, length.round(1), width.round(1), (6 + size + 0.6 * noise).round(1))


def _small_numbers() -> kit.Dataset:
    water, feed, noise = np.random.default_rng(3).normal(size=(3, 30)).round(1)
    crop = 20 + 3 * water + 3 * feed + noise / 2
    return _table(_UNITS, [_WATER, _FEED, _YIELD], 10 + 2 * water, 2 + feed / 2, crop)


def _wide() -> kit.Dataset:
    """Only the first three features count."""
    noise, *features = np.random.default_rng(0).normal(size=(61, 60)).round(2)
    y = 4 * features[0] - 3 * features[1] + 2 * features[2] + noise
    names = [Name(f"x{kit.subscript(place + 1)}") for place in range(len(features))]
    return replace(_table(_WIDE, [*names, Name("y")], *features, y), held_out=np.arange(40, 60))


EXAMPLES = (
    kit.Example("plots", _PLOTS, _plots, (L1.to(24.0),)),
    kit.built_in("diabetes", Text("Diabetes"), "diabetes"),
    kit.Example("wide", _WIDE, _wide, (L1.to(50.0), STANDARDIZE.to(True))),
    kit.Example("correlated", _ALIKE, _alike_features, (L1.to(20.0), STANDARDIZE.to(True))),
    kit.Example("units", _UNITS, _small_numbers, (L1.to(120.0),)),
)
REFERENCES = (
    kit.equation("11.5", "squares"),
    kit.equation("11.6", "circle"),
    kit.equation("11.7", "diamond"),
    kit.equation("11.8", "bound"),
    kit.equation("11.9", "bound"),
    kit.equation("11.10", "bound"),
    kit.equation("11.11", "gradient"),
    kit.equation("11.12", "proximal"),
    kit.equation("11.13", "proximal"),
    kit.equation("11.14", "threshold"),
    kit.figure("11.2", part="diamond"),
    kit.Reference(Text("L1 regularisation"), "diamond"),
    kit.Reference(Text("Sparse solution"), "diamond"),
    kit.Reference(Text("Embedded feature selection"), "", "wide"),
    kit.Reference(Text("Lipschitz condition"), "bound"),
    kit.Reference(Text("Proximal gradient descent (PGD)"), "proximal"),
    kit.Reference(Text("Soft threshold"), "threshold"),
    kit.Reference(Text("Regularisation path"), "path", "diabetes"),
)
SYMBOLS = (
    kit.Symbol("f", "f", Text("The sum of the squared errors"), ("contours", "error")),
    kit.Symbol("λ", r"\lambda", Text("The price of a unit of weight"), ("diamond", "circle", "l1")),
    kit.Symbol("L", "L", Text("The most that f curves in any direction"), ("bound",)),
    kit.Symbol("z", "z", Text("Where a plain gradient step leads"), ("z",)),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "l1": "model.l1_"}
