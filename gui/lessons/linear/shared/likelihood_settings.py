"""The parameters and symbols that the logistic and softmax lessons share."""

from dataclasses import replace

from gui import kit
from gui.lessons.linear.shared import iterative_settings
from gui.lessons.linear.shared.iterative_settings import LOSS_OPTIONS, START
from gui.text import Text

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
LEARNING_RATE = replace(
    iterative_settings.LEARNING_RATE, applies=lambda settings: settings[SOLVER] == "gd"
)
LOSS = kit.Choice(
    "loss",
    Text("Loss"),
    "auto",
    options=(kit.Option("auto", Text("As suits the solver")), *LOSS_OPTIONS),
    place=kit.Place.MORE,
    help=Text("Newton's method uses the book's sum; gradient descent uses the mean."),
)
TRAINING_SYMBOLS = (
    kit.Symbol("ℓ", r"\ell", Text("The loss: the cross-entropy"), ("profile", "errors")),
    kit.Symbol("H", "H", Text("The Hessian: the second derivatives of the loss"), ("stand-in",)),
    kit.Symbol(
        "η", r"\eta", Text("The learning rate: how far each step goes"), ("boundary", "region")
    ),
)
