"""The parameters and examples of the logistic-regression lesson."""

from dataclasses import replace
from functools import partial

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import SHAPES, Recipe
from gui.lessons.lesson import Example
from gui.lessons.linear import iterative
from gui.lessons.linear.iterative import DETAIL, ITERATIONS, LOSS_OPTIONS, START
from gui.lessons.samples import POSITIVE
from gui.page.parameters import Choice, Effect, Number, Numbers, Option, Place, Slider
from gui.text import Text

SOLVER = Choice(
    "solver",
    Text("Solver"),
    "newton",
    options=(Option("newton", Text("Newton's method")), Option("gd", Text("Gradient descent"))),
    resets=(START.name,),
)
LEARNING_RATE = replace(iterative.LEARNING_RATE, applies=lambda settings: settings[SOLVER] == "gd")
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
    place=Place.FIGURE,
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
