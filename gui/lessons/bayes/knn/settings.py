"""The parameters, examples, index entries and symbols of the nearest-neighbour lesson."""

from functools import partial

import numpy as np

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import SHAPES, Recipe, gaussian_classes
from gui.data.plane import labelled_points
from gui.engine.book import Reference, exercise
from gui.engine.lesson import QUERY, Example
from gui.page.page import Symbol
from gui.page.parameters import Choice, Effect, Number, Option, Place, Slider
from gui.text import Text

K = Number(
    "k",
    Text("Neighbours k"),
    5,
    low=1,
    high=500,
    whole=True,
    slider=Slider(1, 100),
    effect=Effect.PREDICTION,
)
METRIC = Choice(
    "metric",
    Text("Distance measure"),
    "euclidean",
    options=(
        Option("euclidean", Text("Euclidean distance")),
        Option("manhattan", Text("Manhattan distance")),
        Option("chebyshev", Text("Chebyshev distance")),
        Option("minkowski", Text("Minkowski distance")),
        Option("cosine", Text("Cosine distance")),
        Option("mahalanobis", Text("Mahalanobis distance")),
    ),
)
ORDER = Number(
    "p",
    Text("Order p"),
    3.0,
    low=1,
    high=8,
    slider=Slider(1, 8),
    applies=lambda settings: settings[METRIC] == "minkowski",
)
SCALING = Choice(
    "scaling",
    Text("Feature scaling"),
    "auto",
    options=(
        Option("auto", Text("Automatic")),
        Option("none", Text("None: raw values")),
        Option("standard", Text("Standard scores")),
        Option("minmax", Text("From 0 to 1")),
    ),
    help=Text("Automatic leaves drawn points as they are, and standardises a table's columns."),
)
WEIGHTS = Choice(
    "weights",
    Text("Votes"),
    "uniform",
    options=(
        Option("uniform", Text("One vote each")),
        Option("distance", Text("Weighted by 1/d")),
    ),
    effect=Effect.PREDICTION,
    place=Place.MORE,
)
PARAMETERS = (K, METRIC, ORDER, SCALING, QUERY, WEIGHTS)


def listed_points(title: Text, *classes: list[tuple[float, float]]) -> Dataset:
    """Few and round enough to work by hand."""
    labels = np.repeat(np.arange(len(classes)), [len(each) for each in classes])
    return labelled_points(title, np.vstack(classes).astype(np.float64), labels, len(classes))


_DISAGREE = Text("3 and 5 disagree")
_TIES = Text("Ties")
_STREAKS = Text("Correlated features")
_NOISE = Text("k = 1 follows the noise")

_disagreeing = partial(
    listed_points,
    _DISAGREE,
    [(3.4, 4.8), (3.0, 3.3), (1.0, 5.5), (1.5, 2.0), (2.5, 7.0), (0.8, 3.7), (4.8, 7.2)],
    [(5.1, 4.3), (5.2, 2.7), (3.7, 2.1), (7.0, 5.0), (6.8, 1.4), (6.4, 6.6), (4.6, 0.6)],
)
_on_a_grid = partial(
    listed_points,
    _TIES,
    [(2, 3), (3, 5), (1, 1), (0, 4), (1, 6)],
    [(5, 3), (3, 1), (6, 1), (6, 5), (5, 6)],
)
_streaks = partial(
    listed_points,
    _STREAKS,
    [
        (-3.37, -3.61),
        (-2.63, -2.94),
        (-2.16, -1.83),
        (-1.49, -1.12),
        (0.61, 2.29),
        (1.33, 3.02),
        (1.87, 4.21),
    ],
    [
        (-2.02, -4.33),
        (-1.24, -2.87),
        (-0.55, -2.21),
        (0.27, -0.68),
        (0.94, 0.11),
        (1.71, 1.58),
        (2.58, 2.46),
        (3.12, 3.77),
    ],
)
_cloud = np.diag([1.3, 1.9])
_overlapping = partial(gaussian_classes, _NOISE, [(-0.4, -1.8), (0.4, 1.8)], [_cloud] * 2, 50, 1)

EXAMPLES = (
    Example("three-or-five", _DISAGREE, _disagreeing, (QUERY.to((4.0, 4.0)),)),
    Example("ties", _TIES, _on_a_grid, (QUERY.to((3.0, 3.0)), K.to(2))),
    Example(
        "apple",
        Text("Apples: grams decide"),
        partial(library.load, "apple"),
        (SCALING.to("none"), K.to(3), QUERY.to((0.0, 1.0, 1.0, 1.0, 235.0))),
    ),
    Example(
        "mahalanobis",
        _STREAKS,
        _streaks,
        (METRIC.to("mahalanobis"), K.to(3), QUERY.to((-0.4, 0.5))),
    ),
    Example("noise", _NOISE, _overlapping, (K.to(1), QUERY.to((2.3, -2.9)))),
    Example(
        "outvoted",
        Text("A small class is outvoted"),
        partial(SHAPES["blobs"].generate, Recipe(66, 0.3, ratio=10)),
        (K.to(15), QUERY.to((1.4, 0.7))),
    ),
    Example(
        "watermelon",
        Text("Watermelon 3.0α"),
        partial(library.load, "watermelon-3.0a"),
        (QUERY.to((0.56, 0.16)),),
    ),
    Example("iris", Text("Iris"), partial(library.load, "iris")),
)
REFERENCES = (
    exercise("10.1", "watermelon", SCALING.to("none")),
    Reference(Text("Lazy learning"), "store"),
    Reference(Text("Majority vote of the neighbours"), "vote"),
    Reference(Text("Distance-weighted vote"), "vote", None, (WEIGHTS.to("distance"),)),
    Reference(Text("Feature scaling"), "scale", "apple", (SCALING.to("standard"),)),
    Reference(Text("Choosing k"), "", "noise"),
    *(
        Reference(option.label, "distance", None, (METRIC.to(option.value),))
        for option in METRIC.options
        if isinstance(option.label, Text)
    ),
)
SYMBOLS = (
    Symbol("x", "x", Text("The new sample"), ("query",)),
    Symbol("z", "z", Text("A training row"), ("samples",)),
    Symbol("r", "r", Text("The distance of the last neighbour"), ("ball",)),
    Symbol("Nₖ", "N_k", Text("The k nearest rows"), ("ball", "spokes")),
    Symbol("Σ", r"\Sigma", Text("The covariance matrix of the training rows"), ("samples",)),
)
SCRIPT_OUTPUTS = {"accuracy": "model.score(X, y)", "votes": "vote.votes[0]"}
