"""The parameters, examples, index entries and symbols of the logistic-regression lesson."""

from dataclasses import replace
from functools import partial

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import SHAPES, Recipe
from gui.engine.book import Reference, equation, exercise, figure
from gui.engine.lesson import Example
from gui.engine.samples import POSITIVE
from gui.lessons.linear.shared import iterative_settings
from gui.lessons.linear.shared.iterative_settings import DETAIL, ITERATIONS, LOSS_OPTIONS, START
from gui.page.page import Symbol
from gui.page.parameters import Choice, Effect, Number, Numbers, Option, Place, Slider
from gui.text import Text

SOLVER = Choice(
    "solver",
    Text("Solver"),
    "newton",
    options=(Option("newton", Text("Newton's method")), Option("gd", Text("Gradient descent"))),
    resets=(START.name,),
)
LEARNING_RATE = replace(
    iterative_settings.LEARNING_RATE, applies=lambda settings: settings[SOLVER] == "gd"
)
L2 = Number(
    "l2",
    Text("L2 penalty λ"),
    0.0,
    low=0,
    high=1e6,
    slider=Slider(0.001, 100),
    help=Text("Adds λ/2·‖w‖² to the summed loss. scikit-learn's C is 1/λ."),
)
STANDARDIZE: Choice[bool | None] = Choice(
    "standardize",
    Text("Standardise"),
    None,
    options=(
        Option(None, Text("When needed")),
        Option(True, Text("On")),
        Option(False, Text("Off")),
    ),
    place=Place.MORE,
    resets=(START.name,),
)
LOSS = Choice(
    "loss",
    Text("Loss"),
    "auto",
    options=(Option("auto", Text("As suits the solver")), *LOSS_OPTIONS),
    place=Place.MORE,
    help=Text("Newton's method uses the book's sum; gradient descent uses the mean."),
)
BOUNDARY = Numbers(
    "boundary",
    Text("Your boundary"),
    None,
    effect=Effect.VIEW,
    place=Place.MORE,
    bound_to_data=True,
    help=Text("Two points on the line that you place by hand: x, y, x, y."),
)

PARAMETERS = (
    SOLVER,
    LEARNING_RATE,
    L2,
    POSITIVE,
    ITERATIONS,
    START,
    STANDARDIZE,
    LOSS,
    DETAIL,
    BOUNDARY,
)


def _apples_by_weight() -> Dataset:
    apples = library.load("apple")
    return apples.with_features([apples.column("果重")])


_watermelon = partial(library.load, "watermelon-3.0a")

EXAMPLES = (
    Example("exercise-3.3", Text("Exercise 3.3"), _watermelon),
    Example("descent", Text("By gradient descent"), _watermelon, (SOLVER.to("gd"),)),
    Example("one-feature", Text("Apples by weight"), _apples_by_weight),
    Example(
        "separable", Text("Separable classes"), partial(SHAPES["blobs"].generate, Recipe(40, 0.2))
    ),
    Example("rings", Text("No line will do"), partial(library.load, "rings")),
)

REFERENCES = (
    figure("3.2", part="sigmoid"),
    equation("3.16", "score"),
    equation("3.17", "sigmoid"),
    equation("3.18", "sigmoid"),
    equation("3.19", "log-odds"),
    equation("3.20", "odds"),
    equation("3.21", "log-odds"),
    equation("3.22", "log-odds"),
    equation("3.23", "predict"),
    equation("3.24", "predict"),
    equation("3.25", "loss"),
    equation("3.26", "likelihood"),
    equation("3.27", "residuals"),
    equation("3.28", ""),
    equation("3.29", "update"),
    equation("3.30", "gradient"),
    equation("3.31", "hessian"),
    exercise("3.3"),
    Reference(Text("Sigmoid"), "sigmoid"),
    Reference(Text("Log odds"), "log-odds"),
    Reference(Text("Likelihood"), "likelihood"),
    Reference(Text("Cross-entropy"), "loss"),
    Reference(Text("Newton's method"), "hessian"),
    Reference(Text("Separable classes"), "", "separable"),
)
SYMBOLS = (
    Symbol("z", "z", Text("The score: zero on the boundary"), ("boundary", "zero")),
    Symbol("w", "w", Text("The weights: they point across the boundary"), ("boundary",)),
    Symbol("β", r"\beta", Text("The weights and the bias together, (w; b)"), ("boundary",)),
    Symbol("x̂", r"\hat{x}", Text("A row's features with a 1 added, (x; 1)"), ("samples",)),
    Symbol("y", "y", Text("A row's class: 1 for the positive class, else 0"), ("samples",)),
    Symbol(
        "p₁", "p_1", Text("The probability of the positive class"), ("field", "link", "sigmoid")
    ),
    Symbol("ℓ", r"\ell", Text("The loss: the cross-entropy"), ("loss", "profile", "bars")),
    Symbol("H", "H", Text("The Hessian: the second derivatives of the loss"), ("stand-in", "loss")),
    Symbol("η", r"\eta", Text("The learning rate: how far each step goes"), ("loss",)),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "accuracy": "model.score(X, y)"}
