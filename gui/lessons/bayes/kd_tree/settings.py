"""The parameters, examples, index entries and symbols of the k-d tree lesson."""

from functools import partial

import numpy as np

from gui.data.dataset import Dataset
from gui.data.generators import DECIMALS
from gui.data.plane import labelled_points
from gui.engine.book import Reference
from gui.engine.lesson import QUERY, Example
from gui.lessons.bayes.knn.settings import listed_points
from gui.page.page import Symbol
from gui.page.parameters import Choice, Effect, Number, Option
from gui.text import Text

K = Number("k", Text("Neighbours k"), 1, low=1, high=20, whole=True, effect=Effect.PREDICTION)
AXIS_RULE = Choice(
    "axis_rule",
    Text("Cut along"),
    "cycle",
    options=(
        Option("cycle", Text("Each axis in turn")),
        Option("variance", Text("The largest variance")),
    ),
)
PARAMETERS = (K, AXIS_RULE, QUERY)

_SIX = Text("Six points")
_MANY = Text("127 points")
_RING = Text("A ring: nothing to skip")
_TEN = Text("Ten dimensions")


def _scattered() -> Dataset:
    xy = np.random.default_rng(2).uniform((-3, -5), (3, 5), (127, 2)).round(2)
    return labelled_points(_MANY, xy, (xy.sum(axis=1) > 0).astype(np.intp), 2)


def _ring() -> Dataset:
    angles = np.linspace(0, 2 * np.pi, 15, endpoint=False) + 0.1
    xy = 4 * np.column_stack([np.cos(angles), np.sin(angles)])
    return labelled_points(_RING, xy.round(2), (xy[:, 1] > 0).astype(np.intp), 2)


def _ten_dimensions() -> Dataset:
    X = np.random.default_rng(0).uniform(-4, 4, (63, 10)).round(DECIMALS)
    return labelled_points(_TEN, X, (X[:, 0] + X[:, 1] > 0).astype(np.intp), 2)


_six = partial(listed_points, _SIX, [(2, 3), (5, 4), (4, 7)], [(9, 6), (8, 1), (7, 2)])

EXAMPLES = (
    Example("six-points", _SIX, _six, (QUERY.to((3.0, 4.5)),)),
    Example("many", _MANY, _scattered, (K.to(3),)),
    Example("ring", _RING, _ring, (QUERY.to((0.1, 0.2)),)),
    Example("ten-dimensions", _TEN, _ten_dimensions),
)
REFERENCES = (
    Reference(Text("Building a k-d tree"), "cut"),
    Reference(Text("Searching a k-d tree"), "descend"),
    Reference(Text("Backtracking"), "verdict"),
    Reference(Text("Linear scan (brute force)"), "", "many"),
    Reference(Text("A k-d tree in many dimensions"), "", "ten-dimensions"),
)
SYMBOLS = (
    Symbol("x", "x", Text("The new sample"), ("query",)),
    Symbol("z", "z", Text("A training row"), ("samples",)),
    Symbol("m", "m", Text("The number of rows"), ("samples",)),
    Symbol("t", "t", Text("Where the node cuts its axis"), ("cut", "plane")),
    Symbol("r", "r", Text("The k-th smallest distance so far"), ("ball",)),
)
SCRIPT_OUTPUTS = {"distances": "[each.distance for each in visits[-1].nearest]"}
