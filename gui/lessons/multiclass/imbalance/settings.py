"""The parameters, examples, index entries and symbols of the class-imbalance lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import DECIMALS
from gui.data.plane import labelled_points
from gui.engine.book import Reference, equation
from gui.engine.canvas import X_AXIS, Y_AXIS
from gui.engine.lesson import SEED, TEST_SHARE, Example
from gui.engine.samples import POSITIVE
from gui.lessons.multiclass.shared.learner import L2, LEARNER
from gui.page.color import INK, MINUS, MODEL, MUTED, PLUS, Color
from gui.page.page import Symbol
from gui.page.parameters import Change, Choice, Effect, Number, Option, Place, Slider
from gui.text import Text


@dataclass(frozen=True)
class Remedy:
    name: Text
    color: Color  # of its boundary


REMEDIES = {
    "none": Remedy(Text("No remedy"), MUTED),
    "undersample": Remedy(Text("Undersample"), Color(PLUS)),
    "oversample": Remedy(Text("Oversample"), Color(MINUS)),
    "smote": Remedy(Text("SMOTE"), MODEL),
    "rescale": Remedy(Text("Rescale"), INK),
}
USUAL_THRESHOLD = 0.5

RATIO: Number[float | None] = Number(
    "ratio",
    Text("Negatives per positive"),
    None,
    low=1,
    high=1000,
    slider=Slider(1, 50),
    bound_to_data=True,
    help=Text("Sets rows aside at random to reach this ratio. Left empty, every row is used."),
)
METHOD = Choice(
    "method",
    Text("Final model"),
    "smote",
    options=tuple(Option(method, remedy.name) for method, remedy in REMEDIES.items()),
    effect=Effect.PREDICTION,
    help=Text("Every remedy is tried. This one is used in the last two steps and in the result."),
)
THRESHOLD = Number(
    "threshold",
    Text("Threshold"),
    USUAL_THRESHOLD,
    low=0.001,
    high=0.999,
    effect=Effect.PREDICTION,
    help=Text("The final model calls a sample positive if its probability is above this."),
)
NEIGHBOURS = Number(
    "k", Text("SMOTE's neighbours k"), 5, low=1, high=20, whole=True, place=Place.MORE
)
PARAMETERS = (RATIO, METHOD, THRESHOLD, LEARNER, POSITIVE, NEIGHBOURS, TEST_SHARE, L2, SEED)


@dataclass(frozen=True)
class _Group:
    """A cloud of positive points."""

    size: int
    centre: tuple[float, float]
    spread: float


def _rare_class(title: Text, negatives: int, groups: Sequence[_Group], seed: int) -> Dataset:
    random = np.random.default_rng(seed)
    clouds = [random.normal(0, (1.0, 1.6), (negatives, 2))]
    clouds += [random.normal(group.centre, group.spread, (group.size, 2)) for group in groups]
    xy = np.vstack(clouds).round(DECIMALS)
    return labelled_points(title, xy, (np.arange(len(xy)) >= negatives).astype(np.intp), 2)


def _generated(
    name: str, title: Text, negatives: int, groups: list[_Group], seed: int, *changes: Change
) -> Example:
    return Example(name, title, partial(_rare_class, title, negatives, groups, seed), changes)


EXAMPLES = (
    _generated("rare", Text("A rare class"), 184, [_Group(16, (1.0, 2.8), 1.1)], 0),
    _generated("95-to-5", Text("95 against 5"), 95, [_Group(5, (1.0, 2.4), 1.0)], 11),
    _generated(
        "two-groups",
        Text("SMOTE bridges a gap"),
        110,
        [_Group(5, (-1.6, -4.2), 0.4), _Group(5, (1.6, 4.2), 0.4)],
        5,
        LEARNER.to("tree"),
    ),
    Example(
        "breast-cancer",
        Text("Breast cancer"),
        partial(library.load, "breast-cancer"),
        # The usual axes have outliers that press most rows into a corner.
        (RATIO.to(10.0), X_AXIS.to("worst perimeter"), Y_AXIS.to("worst texture")),
    ),
)

REFERENCES = (
    equation("3.46", "plain"),
    equation("3.47", "odds"),
    equation("3.48", "rescale"),
    Reference(Text("Undersampling"), "undersample"),
    Reference(Text("Oversampling"), "oversample"),
    Reference(Text("SMOTE"), "neighbours"),
    Reference(Text("Rescaling"), "rescale"),
    Reference(Text("Threshold moving"), "odds"),
)
SYMBOLS = (
    Symbol("m⁺", "m^+", Text("The number of positive training rows"), ("samples",)),
    Symbol("m⁻", "m^-", Text("The number of negative training rows"), ("samples",)),
    Symbol("y", "y", Text("The predicted probability of the positive class"), ("sides", "tested")),
    Symbol("TP", "TP", Text("Positive rows that are found"), ("tested", "TP")),
    Symbol("FN", "FN", Text("Positive rows that are missed"), ("tested", "FN")),
    Symbol("FP", "FP", Text("False alarms: negative rows called positive"), ("tested", "FP")),
    Symbol("t", "t", Text("The threshold on that probability"), ("threshold", "cut", "sides")),
    Symbol("δ", r"\delta", Text("A random share of the way, from 0 to 1"), ("segment", "new")),
)
SCRIPT_OUTPUTS = {
    "accuracy": "np.mean(predicted == y_test)",
    "TP": "np.sum(predicted & (y_test == 1))",
    "FP": "np.sum(predicted & (y_test == 0))",
}
