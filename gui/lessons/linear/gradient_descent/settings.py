"""The parameters, examples, index entries and symbols of the gradient-descent lesson."""

from functools import partial

from gui.data import library
from gui.data.dataset import Dataset
from gui.engine.book import Reference, equation
from gui.engine.lesson import SEED, Example
from gui.lessons.linear.shared.iterative_settings import (
    DETAIL,
    ITERATIONS,
    LEARNING_RATE,
    LOSS_OPTIONS,
    START,
)
from gui.page.page import Symbol
from gui.page.parameters import Choice, Number, Option, Place
from gui.text import Text

METHOD = Choice(
    "method",
    Text("Method"),
    "batch",
    options=(
        Option("batch", Text("Batch")),
        Option("stochastic", Text("Stochastic")),
        Option("mini-batch", Text("Mini-batch")),
        Option("momentum", Text("With momentum")),
    ),
)
BATCH_SIZE = Number(
    "batch_size",
    Text("Batch size"),
    4,
    low=1,
    high=10_000,
    whole=True,
    applies=lambda settings: settings[METHOD] == "mini-batch",
)
MOMENTUM = Number(
    "momentum",
    Text("Momentum γ"),
    0.8,
    low=0,
    high=0.999,
    applies=lambda settings: settings[METHOD] == "momentum",
    help=Text("The share of the last move that is added to the next."),
)
STANDARDIZE = Choice(
    "standardize",
    Text("Standardise"),
    True,
    options=(Option(True, Text("On")), Option(False, Text("Off"))),
    resets=(START.name,),
)
LOSS = Choice("loss", Text("Loss"), "mean", options=LOSS_OPTIONS, place=Place.MORE)

PARAMETERS = (
    LEARNING_RATE,
    METHOD,
    BATCH_SIZE,
    MOMENTUM,
    STANDARDIZE,
    ITERATIONS,
    START,
    LOSS,
    DETAIL,
    SEED,
)


def diabetes_by_bmi() -> Dataset:
    diabetes = library.load("diabetes")
    return diabetes.with_features([diabetes.column("bmi")])


_line = partial(library.load, "line")
_ASKEW = START.to((-1.5, 2.0))
_RAW = (STANDARDIZE.to(False), START.to((-1.0, 7.0)))

EXAMPLES = (
    Example("line", Text("A noisy line"), _line, (_ASKEW,)),
    Example("unscaled", Text("Without scaling"), _line, _RAW),
    Example("momentum", Text("Momentum in a valley"), _line, (*_RAW, METHOD.to("momentum"))),
    Example("stochastic", Text("One row at a time"), _line, (_ASKEW, METHOD.to("stochastic"))),
    Example("overshoot", Text("Overshooting"), _line, (_ASKEW, LEARNING_RATE.to(0.9))),
    Example("diverge", Text("Diverging"), _line, (START.to((1.0, 5.0)), LEARNING_RATE.to(1.1))),
    Example("diabetes", Text("Diabetes by BMI"), diabetes_by_bmi),
)

REFERENCES = (
    equation("3.2", "line"),
    equation("3.3", "predict"),
    equation("3.4", "line"),
    equation("3.5", "gradient"),
    equation("3.6", "gradient"),
    Reference(Text("Learning rate"), "update"),
    Reference(Text("Standardisation"), "scaling"),
    Reference(Text("Stochastic gradient descent"), "gradient", "stochastic"),
    Reference(Text("Momentum"), "", "momentum"),
    Reference(Text("Divergence"), "", "diverge"),
)
SYMBOLS = (
    Symbol("f(x)", "f", Text("The line's prediction"), ("line", "fitted")),
    Symbol("w", "w", Text("The weight: the slope of the line"), ("line", "now")),
    Symbol("b", "b", Text("The bias: the line's height at x = 0"), ("line", "now")),
    Symbol("y", "y", Text("A row's true value"), ("samples",)),
    Symbol("m", "m", Text("The number of rows"), ("samples",)),
    Symbol("E", "E", Text("The loss: the squared error"), ("residuals", "contours", "loss")),
    Symbol("∇E", r"\nabla", Text("The gradient: the direction of steepest rise"), ("gradient",)),
    Symbol("η", r"\eta", Text("The learning rate: how far each step goes"), ("path",)),
    Symbol(
        "γ", r"\gamma", Text("The share of the last move that is added to the next."), ("path",)
    ),
    Symbol("v", "v", Text("The last move"), ("path",)),
    Symbol("μ", r"\mu", Text("A feature's mean"), ("samples",)),
    Symbol("σ", r"\sigma", Text("A feature's standard deviation"), ("samples",)),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "iterations": "model.n_iter_"}
