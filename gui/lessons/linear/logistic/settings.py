"""What the logistic-regression lesson declares."""

from functools import partial

from gui import kit
from gui.lessons.linear.shared import settings as shared
from gui.lessons.linear.shared.settings import DESCENT_RATE, SOLVER, STANDARDIZE
from gui.text import Text

IDEA = Text(
    "A straight boundary, with a probability that changes smoothly across it. Training looks "
    "for the weights under which the true labels are most likely."
)
L2 = kit.Number(
    "l2",
    Text("L2 penalty λ"),
    0.0,
    low=0,
    high=1e6,
    slider=kit.Slider(0.001, 100),
    help=Text("Adds λ/2·‖w‖² to the summed loss. scikit-learn's C is 1/λ."),
)

PARAMETERS = (
    SOLVER,
    STANDARDIZE,
    DESCENT_RATE,
    L2,
    kit.POSITIVE,
    *shared.MORE_TRAINING,
    kit.BOUNDARY,
)


def _apples_by_weight() -> kit.Dataset:
    apples = kit.library.load("apple")
    return apples.with_features([apples.column("果重")])


_watermelon = partial(kit.library.load, "watermelon-3.0a")

EXAMPLES = (
    kit.Example("exercise-3.3", Text("Exercise 3.3"), _watermelon),
    kit.Example("descent", Text("By gradient descent"), _watermelon, (SOLVER.to("gd"),)),
    kit.Example("one-feature", Text("Apples by weight"), _apples_by_weight),
    kit.Example(
        "separable",
        Text("Separable classes"),
        partial(kit.SHAPES["blobs"].generate, kit.Recipe(40, 0.2)),
    ),
    kit.built_in("rings", Text("No line will do"), "rings"),
)

REFERENCES = (
    kit.figure("3.2", part="sigmoid"),
    kit.equation("3.16", "unit-step"),
    kit.equation("3.17", "sigmoid"),
    kit.equation("3.18", "sigmoid"),
    kit.equation("3.19", "log-odds"),
    kit.equation("3.20", "odds"),
    kit.equation("3.21", "log-odds"),
    kit.equation("3.22", "log-odds"),
    kit.equation("3.23", "predict"),
    kit.equation("3.24", "predict"),
    kit.equation("3.25", "loss"),
    kit.equation("3.26", "likelihood"),
    kit.equation("3.27", "residuals"),
    kit.equation("3.28", ""),
    kit.equation("3.29", "update"),
    kit.equation("3.30", "gradient"),
    kit.equation("3.31", "hessian"),
    kit.exercise("3.3"),
    kit.Reference(Text("Sigmoid"), "sigmoid"),
    kit.Reference(Text("Log odds"), "log-odds"),
    kit.Reference(Text("Likelihood"), "likelihood"),
    kit.Reference(Text("Cross-entropy"), "loss"),
    kit.Reference(Text("Newton's method"), "hessian"),
    kit.Reference(Text("Separable classes"), "", "separable"),
)
SYMBOLS = (
    kit.Symbol("z", "z", Text("The score: zero on the boundary"), ("boundary", "zero")),
    kit.Symbol("w", "w", Text("The weights: they point across the boundary"), ("boundary",)),
    kit.Symbol("β", r"\beta", Text("The weights and the bias together, (w; b)"), ("boundary",)),
    kit.Symbol("x̂", r"\hat{x}", Text("A row's features with a 1 added, (x; 1)"), ("samples",)),
    kit.Symbol("y", "y", Text("A row's class: 1 for the positive class, else 0"), ("samples",)),
    kit.Symbol(
        "p₁", "p_1", Text("The probability of the positive class"), ("field", "link", "sigmoid")
    ),
    *shared.TRAINING_SYMBOLS,
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "accuracy": "model.score(X, y)"}
