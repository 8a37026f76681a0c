"""What the nearest-neighbour lesson declares."""

from dataclasses import replace
from functools import partial

import numpy as np

from gui import kit
from gui.lessons.bayes.shared.neighbors import listed_points
from gui.text import Text

IDEA = Text(
    "Samples that lie close together tend to share a class. So find the k training rows "
    "nearest to a new sample, and let them vote."
)
K = kit.Number(
    "k",
    Text("Neighbours k"),
    5,
    low=1,
    high=500,
    whole=True,
    slider=kit.Slider(1, 100),
    effect=kit.Effect.PREDICTION,
)
METRIC = kit.Choice(
    "metric",
    Text("Distance measure"),
    "euclidean",
    options=(
        kit.Option("euclidean", Text("Euclidean distance")),
        kit.Option("manhattan", Text("Manhattan distance")),
        kit.Option("chebyshev", Text("Chebyshev distance")),
        kit.Option("minkowski", Text("Minkowski distance")),
        kit.Option("cosine", Text("Cosine distance")),
        kit.Option("mahalanobis", Text("Mahalanobis distance")),
    ),
)
ORDER = kit.Number(
    "p",
    Text("Order p"),
    3.0,
    low=1,
    high=8,
    slider=kit.Slider(1, 8),
    applies=lambda settings: settings[METRIC] == "minkowski",
)
SCALING = kit.Choice(
    "scaling",
    Text("Feature scaling"),
    "auto",
    options=(
        kit.Option("auto", Text("Automatic")),
        kit.Option("none", Text("None: raw values")),
        kit.Option("standard", Text("Standard scores")),
        kit.Option("minmax", Text("From 0 to 1")),
    ),
    help=Text("Automatic leaves drawn points as they are, and standardises a table's columns."),
)
WEIGHTS = kit.Choice(
    "weights",
    Text("Votes"),
    "uniform",
    options=(
        kit.Option("uniform", Text("One vote each")),
        kit.Option("distance", Text("Weighted by 1/d")),
    ),
    effect=kit.Effect.PREDICTION,
    place=kit.Place.MORE,
)
PARAMETERS = (K, METRIC, ORDER, SCALING, kit.QUERY, WEIGHTS)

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
_overlapping = partial(
    kit.gaussian_classes, _NOISE, [(-0.4, -1.8), (0.4, 1.8)], [_cloud] * 2, 50, 1
)

EXAMPLES = (
    kit.Example("three-or-five", _DISAGREE, _disagreeing, (kit.QUERY.to((4.0, 4.0)),)),
    kit.Example("ties", _TIES, _on_a_grid, (kit.QUERY.to((3.0, 3.0)), K.to(2))),
    kit.built_in(
        "apple",
        Text("Apples: grams decide"),
        "apple",
        SCALING.to("none"),
        K.to(3),
        kit.QUERY.to((0.0, 1.0, 1.0, 1.0, 235.0)),
    ),
    kit.Example(
        "mahalanobis",
        _STREAKS,
        _streaks,
        (METRIC.to("mahalanobis"), K.to(3), kit.QUERY.to((-0.4, 0.5))),
    ),
    kit.Example("noise", _NOISE, _overlapping, (K.to(1), kit.QUERY.to((2.3, -2.9)))),
    kit.Example(
        "outvoted",
        Text("A small class is outvoted"),
        partial(kit.SHAPES["blobs"].generate, kit.Recipe(66, 0.3, ratio=10)),
        (K.to(15), kit.QUERY.to((1.4, 0.7))),
    ),
    kit.built_in(
        "watermelon", Text("Watermelon 3.0α"), "watermelon-3.0a", kit.QUERY.to((0.56, 0.16))
    ),
    kit.built_in("iris", Text("Iris"), "iris"),
)
REFERENCES = (
    # At this query, as in the book, k = 1 and k = 5 give one class and k = 3 the other.
    replace(kit.figure("10.1", "three-or-five", "vote"), changes=(kit.QUERY.to((4.4, 4.3)),)),
    kit.exercise("10.1", "watermelon", SCALING.to("none")),
    kit.Reference(Text("Lazy learning"), "store"),
    kit.Reference(Text("Majority vote of the neighbours"), "vote"),
    kit.Reference(Text("Distance-weighted vote"), "vote", None, (WEIGHTS.to("distance"),)),
    kit.Reference(Text("Feature scaling"), "scale", "apple", (SCALING.to("standard"),)),
    kit.Reference(Text("Choosing k"), "", "noise"),
    *(
        kit.Reference(option.label, "distance", None, (METRIC.to(option.value),))
        for option in METRIC.options
        if isinstance(option.label, Text)
    ),
)
SYMBOLS = (
    kit.Symbol("x", "x", Text("The new sample"), ("query",)),
    kit.Symbol("z", "z", Text("A training row"), ("samples",)),
    kit.Symbol("r", "r", Text("The distance of the last neighbour"), ("ball",)),
    kit.Symbol("Nₖ", "N_k", Text("The k nearest rows"), ("ball", "spokes")),
    kit.Symbol("Σ", r"\Sigma", Text("The covariance matrix of the training rows"), ("samples",)),
)
SCRIPT_OUTPUTS = {"accuracy": "model.score(X, y)", "votes": "vote.votes[0]"}
