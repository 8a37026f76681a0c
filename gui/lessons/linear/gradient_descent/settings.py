"""What the gradient-descent lesson declares."""

from dataclasses import replace
from functools import partial

import numpy as np

from gui import kit
from gui.data.plane import measured_points
from gui.kit.regression import diabetes_by_bmi
from gui.lessons.linear.shared import settings as shared
from gui.lessons.linear.shared.settings import LEARNING_RATE, START
from gui.text import Text

IDEA = Text(
    "Every line has a loss: how far it misses the points. Gradient descent starts from any "
    "line and keeps nudging it in the direction in which the loss falls fastest."
)
METHOD = kit.Choice(
    "method",
    Text("Method"),
    "batch",
    options=(
        kit.Option("batch", Text("Batch")),
        kit.Option("stochastic", Text("Stochastic")),
        kit.Option("mini-batch", Text("Mini-batch")),
        kit.Option("momentum", Text("With momentum")),
    ),
)
BATCH_SIZE = kit.Number(
    "batch_size",
    Text("Batch size"),
    4,
    low=1,
    high=10_000,
    whole=True,
    applies=lambda settings: settings[METHOD] == "mini-batch",
)
MOMENTUM = kit.Number(
    "momentum",
    Text("Momentum γ"),
    0.8,
    low=0,
    high=0.999,
    applies=lambda settings: settings[METHOD] == "momentum",
    help=Text("The share of the last move that is added to the next."),
)
# The first example turns it off, and a table that is opened next must not inherit that.
STANDARDIZE = replace(shared.STANDARDIZE, bound_to_data=True)
LOSS = kit.Choice("loss", Text("Loss"), "mean", options=shared.LOSS_OPTIONS, place=kit.Place.MORE)

PARAMETERS = (
    LEARNING_RATE,
    METHOD,
    BATCH_SIZE,
    MOMENTUM,
    STANDARDIZE,
    shared.ITERATIONS,
    START,
    LOSS,
    shared.DETAIL,
    kit.SEED,
)


def _five_points() -> kit.Dataset:
    """Near enough to the origin that the plain descent is quick."""
    x, y = np.array([[-1.0, 0, 1, 2, 3], [1, 1, 4, 4, 6]])
    return measured_points(Text("Five points"), x, y)


_line = partial(kit.library.load, "line")
_START = START.to((-1.5, 2.0))
_RAW = (STANDARDIZE.to(False), START.to((-1.0, 7.0)))

EXAMPLES = (
    kit.Example(
        "five-points",
        Text("Five points"),
        _five_points,
        (STANDARDIZE.to(False), START.to((-1.0, 5.0))),
    ),
    kit.Example("unscaled", Text("Without scaling"), _line, _RAW),
    kit.Example("line", Text("With scaling"), _line, (_START,)),
    kit.Example("momentum", Text("Momentum in a valley"), _line, (*_RAW, METHOD.to("momentum"))),
    kit.Example("stochastic", Text("One row at a time"), _line, (_START, METHOD.to("stochastic"))),
    kit.Example("overshoot", Text("Overshooting"), _line, (_START, LEARNING_RATE.to(0.9))),
    kit.Example("diverge", Text("Diverging"), _line, (START.to((1.0, 5.0)), LEARNING_RATE.to(1.1))),
    kit.Example("diabetes", Text("Diabetes by BMI"), diabetes_by_bmi),
)

REFERENCES = (
    kit.equation("3.2", "line"),
    kit.equation("3.3", "predict"),
    kit.equation("3.4", "line"),
    kit.equation("3.5", "gradient"),
    kit.equation("3.6", "gradient"),
    kit.Reference(Text("Learning rate"), "update"),
    kit.Reference(Text("Standardisation"), "scaling", "line"),
    kit.Reference(Text("Stochastic gradient descent"), "gradient", "stochastic"),
    kit.Reference(Text("Momentum"), "", "momentum"),
    kit.Reference(Text("Divergence"), "", "diverge"),
)
SYMBOLS = (
    *shared.LINE_SYMBOLS,
    kit.Symbol(
        "∇E", r"\nabla", Text("The gradient: the direction of steepest rise"), ("gradient",)
    ),
    kit.Symbol("η", r"\eta", Text("The learning rate: how far each step goes"), ("path",)),
    kit.Symbol(
        "γ", r"\gamma", Text("The share of the last move that is added to the next."), ("path",)
    ),
    kit.Symbol("v", "v", Text("The last move"), ("path",)),
    kit.Symbol("μ", r"\mu", Text("A feature's mean"), ("samples",)),
    kit.Symbol("σ", r"\sigma", Text("A feature's standard deviation"), ("samples",)),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "iterations": "model.n_iter_"}
