"""What the softmax lesson declares."""

from functools import partial

from gui import kit
from gui.kit.model_settings import AUTOMATIC_L2 as L2
from gui.lessons.linear.shared import settings as shared
from gui.lessons.linear.shared.settings import DESCENT_RATE, SOLVER, STANDARDIZE
from gui.text import Text

IDEA = Text(
    "Logistic regression for many classes. Each class scores a point, the scores become "
    "probabilities that add up to 1, and all the weights are trained together."
)
PARAMETERS = (SOLVER, DESCENT_RATE, L2, STANDARDIZE, kit.QUERY, *shared.MORE_TRAINING)

_five_blobs = partial(kit.SHAPES["blobs"].generate, kit.Recipe(100, 0.3, classes=5))

EXAMPLES = (
    kit.built_in("three-blobs", Text("Three sheared blobs"), "three-blobs"),
    kit.Example(
        "descent",
        Text("By gradient descent"),
        partial(kit.SHAPES["blobs"].generate, kit.Recipe(24, 0.55, classes=3)),
        (SOLVER.to("gd"), kit.QUERY.to((-0.5, -3.0))),
    ),
    kit.Example("five-classes", Text("Five classes"), _five_blobs),
    kit.built_in("iris", Text("Iris"), "iris"),
    kit.Example(
        "separable",
        Text("Separable classes"),
        partial(kit.SHAPES["blobs"].generate, kit.Recipe(45, 0.15, classes=3)),
        (L2.to(0.0),),
    ),
    kit.Example(
        "rings",
        Text("No line will do"),
        partial(kit.SHAPES["rings"].generate, kit.Recipe(classes=3)),
    ),
)

REFERENCES = (
    kit.Reference(Text("Softmax function"), "softmax"),
    kit.Reference(Text("Multinomial logistic regression"), "scores"),
    kit.Reference(Text("Cross-entropy"), "loss"),
    kit.Reference(Text("Softmax against one-vs-rest"), "difference"),
)
SYMBOLS = (
    kit.Symbol("z", "z_k", Text("The score of class k"), ("bar", "zero")),
    kit.Symbol("p", "p_k", Text("The probability of class k"), ("bar", "confidence", "samples")),
    kit.Symbol(
        "β", r"\beta", Text("A row of weights and a bias for each class"), ("region", "zero")
    ),
    kit.Symbol("x̂", r"\hat{x}", Text("A row's features with a 1 added, (x; 1)"), ("samples",)),
    *shared.TRAINING_SYMBOLS,
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "accuracy": "model.score(X, y)"}
