"""The parameters and symbols that several lessons on linear models declare."""

from dataclasses import replace

from gui import kit
from gui.kit.model_settings import AUTOMATIC_STANDARDIZE
from gui.text import Text

LEARNING_RATE: kit.Number[float | None] = kit.Number(
    "learning_rate",
    Text("Learning rate η"),
    None,
    low=1e-20,
    high=1000,
    slider=kit.Slider(0.001, 10),
    help=Text("How far each update goes. Left empty, a safe rate is chosen."),
)
ITERATIONS: kit.Number[int | None] = kit.Number(
    "iterations",
    Text("Iterations"),
    None,
    low=0,
    high=100_000,
    whole=True,
    place=kit.Place.MORE,
    help=Text("Make exactly this many updates. Left empty, the method runs until it converges."),
)
START = kit.Numbers(
    "start",
    Text("Start (w, b)"),
    None,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("The first weights, then the first bias; for standardised features if they are on."),
)
STANDARDIZE = replace(
    AUTOMATIC_STANDARDIZE,
    resets=(START.name,),
    help=Text(
        "When needed: gradient descent standardises a table, and takes drawn points as they are."
    ),
)
DETAIL = kit.Choice(
    "detail",
    Text("Open into parts"),
    "first",
    options=(
        kit.Option("first", Text("The first iteration")),
        kit.Option("every", Text("Every iteration")),
        kit.Option("none", Text("No iteration")),
    ),
    place=kit.Place.MORE,
)
LOSS_OPTIONS = (kit.Option("mean", Text("Mean")), kit.Option("sum", Text("Sum")))

# Of logistic and softmax regression.
SOLVER = kit.Choice(
    "solver",
    Text("Solver"),
    "newton",
    options=(
        kit.Option("newton", Text("Newton's method")),
        kit.Option("gd", Text("Gradient descent")),
    ),
    resets=(START.name,),
)
DESCENT_RATE = replace(LEARNING_RATE, applies=lambda settings: settings[SOLVER] == "gd")
LOSS = kit.Choice(
    "loss",
    Text("Loss"),
    "auto",
    options=(kit.Option("auto", Text("As suits the solver")), *LOSS_OPTIONS),
    place=kit.Place.MORE,
    help=Text("Newton's method uses the book's sum; gradient descent uses the mean."),
)
MORE_TRAINING = (ITERATIONS, START, LOSS, DETAIL)  # under "More settings"
TRAINING_SYMBOLS = (
    kit.Symbol("ℓ", r"\ell", Text("The loss: the cross-entropy"), ("profile", "errors")),
    kit.Symbol("H", "H", Text("The Hessian: the second derivatives of the loss"), ("stand-in",)),
    kit.Symbol(
        "η", r"\eta", Text("The learning rate: how far each step goes"), ("boundary", "region")
    ),
)

# Of a line that is fitted by its squared error.
LINE_SYMBOLS = (
    kit.Symbol("f(x)", "f", Text("The line's prediction"), ("line", "yours", "fitted")),
    kit.Symbol("w", "w", Text("The weight: the slope of the line"), ("line", "yours", "now")),
    kit.Symbol("b", "b", Text("The bias: the line's height at x = 0"), ("line", "yours", "now")),
    kit.Symbol("y", "y", Text("A row's true value"), ("samples",)),
    kit.Symbol("m", "m", Text("The number of rows"), ("samples",)),
    kit.Symbol("E", "E", Text("The loss: the squared error"), ("squares", "residuals", "contours")),
)
