"""What the validation lesson declares."""

from dataclasses import replace
from functools import partial

from gui import kit
from gui.kit import models
from gui.lessons.evaluation.shared.rounds import ROWS
from gui.text import Text

IDEA = Text(
    "A model's error on its own training rows flatters it. Hide some rows, learn from the "
    "rest and measure on the hidden ones; then choose the setting that does best there."
)
HOLD_OUT, K_FOLD, LEAVE_ONE_OUT = "hold-out", "k-fold", "leave-one-out"
MOST_LEFT_OUT = 2000  # rows, each of which costs a model

VALUES = kit.Numbers(
    "values",
    Text("Values to try"),
    None,
    help=Text("The candidates for k, the depth or the degree, with commas between them."),
)
CHOSEN: kit.Number[int | None] = kit.Number(
    "chosen",
    Text("Value to use"),
    None,
    low=1,
    high=models.K.high,
    whole=True,
    effect=kit.Effect.PREDICTION,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("Left empty, the one with the lowest validation error."),
)
CLASSIFIER = replace(models.CLASSIFIER, default="knn", resets=(VALUES.name, CHOSEN.name))
METHOD = kit.Choice(
    "method",
    Text("Split by"),
    K_FOLD,
    options=(
        kit.Option(HOLD_OUT, Text("Hold-out")),
        kit.Option(K_FOLD, Text("k-fold cross-validation")),
        kit.Option(LEAVE_ONE_OUT, Text("Leave-one-out")),
    ),
)
COMPARE = kit.Choice(
    "compare",
    Text("Compare the splits"),
    False,
    options=kit.ON_OR_OFF,
    place=kit.Place.MORE,
    help=Text("Estimate the same model's error by hold-out, k-fold and leave-one-out."),
)
DECOMPOSE = kit.Choice(
    "decompose",
    Text("Bias and variance"),
    False,
    options=kit.ON_OR_OFF,
    place=kit.Place.MORE,
    bound_to_data=True,
)
FOLDS = kit.Number(
    "folds",
    Text("Number of folds"),
    10,
    low=2,
    high=100,
    whole=True,
    applies=lambda settings: settings[METHOD] == K_FOLD or settings[COMPARE],
)
SHARE = replace(
    kit.TEST_SHARE,
    place=kit.Place.PANEL,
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
    *models.FINE_SETTINGS,
    ROWS,
    kit.SEED,
)


def _moons(seed: int) -> kit.Dataset:
    return kit.filling_shape("moons", kit.Recipe(100, noise=0.85, seed=seed))


_curve, _iris, _wine = (partial(kit.library.load, name) for name in ("curve", "iris", "wine"))
_COMPARISON = (CLASSIFIER.to("logistic"), COMPARE.to(True))
EXAMPLES = (
    kit.Example("choose-k", Text("Choose k for kNN"), partial(_moons, 6)),
    kit.Example(
        "choose-depth",
        Text("Choose a tree's depth"),
        partial(_moons, 4),
        (CLASSIFIER.to("tree"), FOLDS.to(5)),
    ),
    kit.Example("choose-degree", Text("Choose a degree"), _curve, (FOLDS.to(6),)),
    kit.Example(
        "bias-variance", Text("Bias and variance"), _curve, (FOLDS.to(6), DECOMPOSE.to(True))
    ),
    kit.Example("exercise-3.4", Text("Exercise 3.4: iris"), _iris, _COMPARISON),
    kit.Example("exercise-3.4-wine", Text("Exercise 3.4: wine"), _wine, _COMPARISON),
    kit.built_in(
        "one-split",
        Text("One split is luck"),
        "watermelon-3.0a",
        *_COMPARISON,
        METHOD.to(HOLD_OUT),
        FOLDS.to(5),
    ),
)
REFERENCES = (
    kit.figure("2.2", part="average"),
    kit.equation("2.2", "fold", "choose-degree"),
    kit.Reference(Text("Exercise {number}", number="3.4"), LEAVE_ONE_OUT, "exercise-3.4"),
    kit.Reference(Text("Exercise 3.4: wine"), LEAVE_ONE_OUT, "exercise-3.4-wine"),
    kit.equation("2.42", "decompose", "bias-variance"),
    kit.figure("2.9", "bias-variance", "decompose"),
    kit.Reference(Text("Bias and variance"), "decompose", "bias-variance"),
    kit.Reference(Text("Hold-out"), "deal", None, (METHOD.to(HOLD_OUT),)),
    kit.Reference(Text("k-fold cross-validation"), "deal"),
    kit.Reference(Text("Leave-one-out"), "deal", "one-split", (METHOD.to(LEAVE_ONE_OUT),)),
    kit.Reference(Text("Stratified sampling"), "strata"),
    kit.Reference(Text("Overfitting and underfitting"), "best", "choose-degree"),
    kit.Reference(Text("Model selection and tuning"), "best"),
    kit.Reference(Text("Validation set"), "fold"),
)
SYMBOLS = (
    kit.Symbol("Dᵢ", "D_i", Text("The rows of one fold"), ("block", "tested")),
    kit.Symbol("Eᵢ", "E_i", Text("The error on one fold"), ("block", "error")),
    kit.Symbol("f", "f", Text("The model that learned from the other folds"), ("model", "track")),
    kit.Symbol("n", "n", Text("The number of folds, which the book calls k"), ("block",)),
    kit.Symbol(
        "bias²",
        "bias",
        Text("The squared distance of the mean fit from the truth"),
        ("bias", "mean", "truth"),
    ),
    kit.Symbol(
        "var",
        "var",
        Text("The mean squared distance of a fit from the mean fit"),
        ("variance", "fit"),
    ),
)
SCRIPT_OUTPUTS = {"validation_errors": "errors"}
