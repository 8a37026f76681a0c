"""What the model-comparison lesson declares."""

from dataclasses import replace
from functools import partial

from gui import kit
from gui.data.builtin import TABLES
from gui.kit import models
from gui.kit.regressors import REGRESSORS
from gui.lessons.evaluation.shared.rounds import ROWS
from gui.lessons.evaluation.shared.settings import rare_class
from gui.text import Text

IDEA = Text(
    "To compare models fairly, test them all on the same rows, round after round. Then ask "
    "whether the gap between two of them is larger than chance alone would make it."
)
K_FOLD, BOOTSTRAP, NO_TABLE = "k-fold", "bootstrap", "none"

MODEL_A, MODEL_B = (
    kit.Pick(
        f"model_{letter.lower()}",
        Text("Model {letter} of the t-test", letter=letter),
        "",
        form=Text("one of the ticked models"),
        effect=kit.Effect.PREDICTION,
        place=kit.Place.MORE,
        bound_to_data=True,
        help=Text("Left empty, A has the lowest error, and B the lowest of the others."),
    )
    for letter in "AB"
)
MODELS = kit.Ticks(
    "models",
    Text("Models"),
    ("logistic", "kernel-svm", "naive-bayes", "knn", "tree"),
    options=models.CLASSIFIER.options,
    resets=(MODEL_A.name, MODEL_B.name),
)
QUANTITY_MODELS = replace(
    MODELS,
    name="regressors",
    default=("least-squares", "kernel-svr", "boosting-tree"),
    options=tuple(kit.Option(name, kind.label) for name, kind in REGRESSORS.items()),
)
METHOD = kit.Choice(
    "method",
    Text("Split by"),
    K_FOLD,
    options=(
        kit.Option(K_FOLD, Text("k-fold cross-validation")),
        kit.Option(BOOTSTRAP, Text("Bootstrapping")),
    ),
)
FOLDS = kit.Number(
    "folds",
    Text("Number of rounds"),
    10,
    low=2,
    high=100,
    whole=True,
    help=Text("The number of folds, or of bootstrap samples."),
)
ALPHA = kit.Number(
    "alpha",
    Text("Significance level α"),
    0.05,
    low=0.001,
    high=0.5,
    effect=kit.Effect.PREDICTION,
    place=kit.Place.MORE,
)
SECOND_TABLE = kit.Choice(
    "second_table",
    Text("Also compare on"),
    NO_TABLE,
    options=(
        kit.Option(NO_TABLE, Text("No other table")),
        *(kit.Option(each, TABLES[each].title) for each in ("iris", "wine", "breast-cancer")),
    ),
    place=kit.Place.MORE,
    bound_to_data=True,
)
# The other lessons' trees are shallow enough to draw, which would handicap one here.
DEPTH = replace(models.DEPTH, default=8)
_TYPES = (*models.CLASSIFIERS.values(), *REGRESSORS.values())
_OF_MODELS = (*(each for kind in _TYPES for each in kind.parameters), *models.FINE_SETTINGS)
# Each with the parameter that the list of models reads in its place.
MODEL_SETTINGS = {
    DEPTH if each is models.DEPTH else each: each for each in dict.fromkeys(_OF_MODELS)
}
PARAMETERS = (
    MODELS,
    QUANTITY_MODELS,
    METHOD,
    FOLDS,
    *MODEL_SETTINGS,
    kit.POSITIVE,
    MODEL_A,
    MODEL_B,
    ALPHA,
    SECOND_TABLE,
    ROWS,
    kit.SEED,
)


def _ticking(names: str) -> kit.Change:
    return MODELS.to(MODELS.parse(names))


_moons = partial(kit.filling_shape, "moons", kit.Recipe(200, noise=0.6, seed=3))
_EXERCISE = (
    _ticking("svm, kernel-svm, network, tree"),
    models.TREE_ALGORITHM.to("c4.5"),
    FOLDS.to(5),
    SECOND_TABLE.to("wine"),
)
EXAMPLES = (
    kit.Example("moons", Text("Five models on two moons"), _moons),
    kit.Example("bootstrap", Text("Bootstrap samples"), _moons, (METHOD.to(BOOTSTRAP),)),
    kit.built_in("exercise-6.3", Text("Exercise {number}", number="6.3"), "iris", *_EXERCISE),
    kit.built_in(
        "too-few-rows",
        Text("Too few rows to tell"),
        "watermelon-3.0",
        _ticking("logistic, qda, naive-bayes, knn, tree"),
        FOLDS.to(5),
    ),
    kit.Example(
        "rare-class",
        Text("A rare class: accuracy misleads"),
        rare_class,
        (_ticking("logistic, lda, knn"), FOLDS.to(5)),
    ),
    kit.Example(
        "quantity",
        Text("A quantity as the target"),
        partial(kit.filling_shape, "curve", kit.Recipe(60, noise=0.3, seed=1)),
        (FOLDS.to(5),),
    ),
)
REFERENCES = (
    kit.Reference(Text("Exercise {number}", number="6.3"), "split", "exercise-6.3"),
    kit.equation("2.1", "split", "bootstrap"),
    kit.Reference(Text("Bootstrapping"), "split", "bootstrap"),
    kit.Reference(Text("Data leakage"), "prepare"),
    kit.Reference(Text("Paired t-test"), "differences"),
    kit.Reference(Text("Hypothesis test"), "t-test"),
    kit.Reference(Text("Table {number}", number="2.3"), "t-test"),
)
SYMBOLS = (
    kit.Symbol("εᵢ", r"\epsilon_i", Text("A model's error in round i"), ("errors",)),
    kit.Symbol("Δᵢ", r"\Delta_i", Text("A's error less B's, in round i"), ("differences",)),
    kit.Symbol("k", "k", Text("The number of rounds"), ("errors", "differences")),
    kit.Symbol("τ", r"\tau_t", Text("The mean difference, in standard errors"), ("tau",)),
)
SCRIPT_OUTPUTS = {"round_errors": "errors"}
