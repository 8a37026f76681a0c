"""What the k-d tree lesson declares."""

from functools import partial

import numpy as np

from gui import kit
from gui.data.generators import DECIMALS
from gui.lessons.bayes.shared.neighbors import listed_points
from gui.text import Text

IDEA = Text(
    "Finding a nearest neighbour need not mean measuring every distance. A k-d tree cuts "
    "space into cells, and a whole cell can be ruled out by one comparison."
)
K = kit.Number(
    "k", Text("Neighbours k"), 1, low=1, high=20, whole=True, effect=kit.Effect.PREDICTION
)
AXIS_RULE = kit.Choice(
    "axis_rule",
    Text("Cut along"),
    "cycle",
    options=(
        kit.Option("cycle", Text("Each axis in turn")),
        kit.Option("variance", Text("The largest variance")),
    ),
)
PARAMETERS = (K, AXIS_RULE, kit.QUERY)

_SIX = Text("Six points")
_MANY = Text("127 points")
_RING = Text("A ring: nothing to skip")
_TEN = Text("Ten dimensions")


def _scattered() -> kit.Dataset:
    xy = np.random.default_rng(2).uniform((-3, -5), (3, 5), (127, 2)).round(2)
    return kit.labelled_points(_MANY, xy, (xy.sum(axis=1) > 0).astype(np.intp), 2)


def _ring() -> kit.Dataset:
    angles = np.linspace(0, 2 * np.pi, 15, endpoint=False) + 0.1
    xy = 4 * np.column_stack([np.cos(angles), np.sin(angles)])
    return kit.labelled_points(_RING, xy.round(2), (xy[:, 1] > 0).astype(np.intp), 2)


def _ten_dimensions() -> kit.Dataset:
    X = np.random.default_rng(0).uniform(-4, 4, (63, 10)).round(DECIMALS)
    return kit.labelled_points(_TEN, X, (X[:, 0] + X[:, 1] > 0).astype(np.intp), 2)


_six = partial(listed_points, _SIX, [(2, 3), (5, 4), (4, 7)], [(9, 6), (8, 1), (7, 2)])

EXAMPLES = (
    kit.Example("six-points", _SIX, _six, (kit.QUERY.to((3.0, 4.5)),)),
    kit.Example("many", _MANY, _scattered, (K.to(3),)),
    kit.Example("ring", _RING, _ring, (kit.QUERY.to((0.1, 0.2)),)),
    kit.Example("ten-dimensions", _TEN, _ten_dimensions),
)
REFERENCES = (
    kit.Reference(Text("Building a k-d tree"), "cut"),
    kit.Reference(Text("Searching a k-d tree"), "descend"),
    kit.Reference(Text("Backtracking"), "verdict"),
    kit.Reference(Text("Linear scan (brute force)"), "", "many"),
    kit.Reference(Text("A k-d tree in many dimensions"), "", "ten-dimensions"),
)
SYMBOLS = (
    kit.Symbol("x", "x", Text("The new sample"), ("query",)),
    kit.Symbol("z", "z", Text("A training row"), ("samples",)),
    kit.Symbol("m", "m", Text("The number of rows"), ("samples",)),
    kit.Symbol("t", "t", Text("Where the node cuts its axis"), ("cut", "plane")),
    kit.Symbol("r", "r", Text("The k-th smallest distance so far"), ("ball",)),
)
SCRIPT_OUTPUTS = {"distances": "[each.distance for each in visits[-1].nearest]"}
