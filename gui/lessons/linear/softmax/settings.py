"""The parameters, examples, index entries and symbols of the softmax lesson."""

from functools import partial

from gui.data import library
from gui.data.generators import SHAPES, Recipe
from gui.engine.book import Reference
from gui.engine.lesson import QUERY, Example
from gui.kit.model_settings import AUTOMATIC_L2 as L2
from gui.lessons.linear.logistic.settings import LEARNING_RATE, LOSS, SOLVER, STANDARDIZE
from gui.lessons.linear.shared.iterative_settings import DETAIL, ITERATIONS, START
from gui.page.page import Symbol
from gui.text import Text

PARAMETERS = (SOLVER, LEARNING_RATE, L2, QUERY, ITERATIONS, START, STANDARDIZE, LOSS, DETAIL)

_five_blobs = partial(SHAPES["blobs"].generate, Recipe(100, 0.3, classes=5))

EXAMPLES = (
    Example("three-blobs", Text("Three sheared blobs"), partial(library.load, "three-blobs")),
    Example(
        "descent",
        Text("By gradient descent"),
        partial(SHAPES["blobs"].generate, Recipe(24, 0.55, classes=3)),
        (SOLVER.to("gd"), QUERY.to((-0.5, -3.0))),
    ),
    Example("five-classes", Text("Five classes"), _five_blobs),
    Example("iris", Text("Iris"), partial(library.load, "iris")),
    Example(
        "separable",
        Text("Separable classes"),
        partial(SHAPES["blobs"].generate, Recipe(45, 0.15, classes=3)),
        (L2.to(0.0),),
    ),
    Example("rings", Text("No line will do"), partial(SHAPES["rings"].generate, Recipe(classes=3))),
)

REFERENCES = (
    Reference(Text("Softmax function"), "softmax"),
    Reference(Text("Multinomial logistic regression"), "scores"),
    Reference(Text("Cross-entropy"), "loss"),
    Reference(Text("Softmax against one-vs-rest"), "difference"),
)
SYMBOLS = (
    Symbol("z", "z_k", Text("The score of class k"), ("bar", "zero")),
    Symbol("p", "p_k", Text("The probability of class k"), ("bar", "confidence", "samples")),
    Symbol("β", r"\beta", Text("A row of weights and a bias for each class"), ("region", "zero")),
    Symbol("x̂", r"\hat{x}", Text("A row's features with a 1 added, (x; 1)"), ("samples",)),
    Symbol("ℓ", r"\ell", Text("The loss: the cross-entropy"), ("loss", "profile", "bars")),
    Symbol("H", "H", Text("The Hessian: the second derivatives of the loss"), ("stand-in", "loss")),
    Symbol("η", r"\eta", Text("The learning rate: how far each step goes"), ("loss",)),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "accuracy": "model.score(X, y)"}
