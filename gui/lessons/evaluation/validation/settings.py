"""The parameters, examples, index entries and symbols of the validation lesson."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import Recipe
from gui.engine.book import Reference, equation, figure
from gui.engine.lesson import SEED, TEST_SHARE, Example
from gui.kit import models as classifiers
from gui.lessons.evaluation.shared.settings import shape
from gui.page.page import Symbol
from gui.page.parameters import Choice, Effect, Number, Numbers, Option, Place
from gui.text import Text

HOLD_OUT, K_FOLD, LEAVE_ONE_OUT = "hold-out", "k-fold", "leave-one-out"
MOST_LEFT_OUT = 2000  # rows, each of which costs a model

VALUES = Numbers(
    "values",
    Text("Values to try"),
    None,
    help=Text("The candidates for k, the depth or the degree, with commas between them."),
)
CHOSEN: Number[int | None] = Number(
    "chosen",
    Text("Value to use"),
    None,
    low=1,
    high=classifiers.K.high,
    whole=True,
    effect=Effect.PREDICTION,
    place=Place.MORE,
    bound_to_data=True,
    help=Text("Left empty, the one with the lowest validation error."),
)
CLASSIFIER = replace(classifiers.CLASSIFIER, default="knn", resets=(VALUES.name, CHOSEN.name))
METHOD = Choice(
    "method",
    Text("Split by"),
    K_FOLD,
    options=(
        Option(HOLD_OUT, Text("Hold-out")),
        Option(K_FOLD, Text("k-fold cross-validation")),
        Option(LEAVE_ONE_OUT, Text("Leave-one-out")),
    ),
)
_OFF_OR_ON = (Option(False, Text("Off")), Option(True, Text("On")))
COMPARE = Choice(
    "compare",
    Text("Compare the splits"),
    False,
    options=_OFF_OR_ON,
    place=Place.MORE,
    help=Text("Estimate the same model's error by hold-out, k-fold and leave-one-out."),
)
DECOMPOSE = Choice(
    "decompose",
    Text("Bias and variance"),
    False,
    options=_OFF_OR_ON,
    place=Place.MORE,
    bound_to_data=True,
)
FOLDS = Number(
    "folds",
    Text("Number of folds"),
    10,
    low=2,
    high=100,
    whole=True,
    applies=lambda settings: settings[METHOD] == K_FOLD or settings[COMPARE],
)
SHARE = replace(
    TEST_SHARE,
    place=Place.PANEL,
    help=None,
    applies=lambda settings: settings[METHOD] == HOLD_OUT or settings[COMPARE],
)
PARAMETERS = (
    CLASSIFIER,
    METHOD,
    FOLDS,
    SHARE,
    VALUES,
    CHOSEN,
    COMPARE,
    DECOMPOSE,
    *classifiers.FINE_SETTINGS,
    SEED,
)


def _moons(seed: int) -> Callable[[], Dataset]:
    return partial(shape, "moons", Recipe(100, noise=0.85, seed=seed))


_COMPARISON = (CLASSIFIER.to("logistic"), COMPARE.to(True))
EXAMPLES = (
    Example("choose-k", Text("Choose k for kNN"), _moons(6)),
    Example(
        "choose-depth",
        Text("Choose a tree's depth"),
        _moons(4),
        (CLASSIFIER.to("tree"), FOLDS.to(5)),
    ),
    Example(
        "choose-degree", Text("Choose a degree"), partial(library.load, "curve"), (FOLDS.to(6),)
    ),
    Example(
        "bias-variance",
        Text("Bias and variance"),
        partial(library.load, "curve"),
        (FOLDS.to(6), DECOMPOSE.to(True)),
    ),
    Example("exercise-3.4", Text("Exercise 3.4: iris"), partial(library.load, "iris"), _COMPARISON),
    Example(
        "exercise-3.4-wine", Text("Exercise 3.4: wine"), partial(library.load, "wine"), _COMPARISON
    ),
    Example(
        "one-split",
        Text("One split is luck"),
        partial(library.load, "watermelon-3.0a"),
        (*_COMPARISON, METHOD.to(HOLD_OUT), FOLDS.to(5)),
    ),
)
REFERENCES = (
    figure("2.2", part="average"),
    equation("2.2", "fold", "choose-degree"),
    Reference(Text("Exercise {number}", number="3.4"), LEAVE_ONE_OUT, "exercise-3.4"),
    Reference(Text("Exercise 3.4: wine"), LEAVE_ONE_OUT, "exercise-3.4-wine"),
    equation("2.42", "decompose", "bias-variance"),
    figure("2.9", "bias-variance", "decompose"),
    Reference(Text("Bias and variance"), "decompose", "bias-variance"),
    Reference(Text("Hold-out"), "deal", None, (METHOD.to(HOLD_OUT),)),
    Reference(Text("k-fold cross-validation"), "deal"),
    Reference(Text("Leave-one-out"), "deal", "one-split", (METHOD.to(LEAVE_ONE_OUT),)),
    Reference(Text("Stratified sampling"), "deal"),
    Reference(Text("Overfitting and underfitting"), "best", "choose-degree"),
    Reference(Text("Model selection and tuning"), "best"),
    Reference(Text("Validation set"), "fold"),
)
SYMBOLS = (
    Symbol("Dᵢ", "D_i", Text("The rows of one fold"), ("block", "tested")),
    Symbol("Eᵢ", "E_i", Text("The error on one fold"), ("block", "error")),
    Symbol("f", "f", Text("The model that learned from the other folds"), ("model", "track")),
    Symbol("n", "n", Text("The number of folds, which the book calls k"), ("block",)),
    Symbol(
        "bias²",
        "bias",
        Text("The squared distance of the mean fit from the truth"),
        ("bias", "mean", "truth"),
    ),
    Symbol(
        "var",
        "var",
        Text("The mean squared distance of a fit from the mean fit"),
        ("variance", "fit"),
    ),
)
SCRIPT_OUTPUTS = {"validation_errors": "errors"}
