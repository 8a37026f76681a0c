"""The parameters that the lessons on iterative methods share."""

from gui.page.parameters import Choice, Number, Numbers, Option, Place, Slider
from gui.text import Text

LEARNING_RATE: Number[float | None] = Number(
    "learning_rate",
    Text("Learning rate η"),
    None,
    low=1e-20,
    high=1000,
    slider=Slider(0.001, 10),
    help=Text("How far each update goes. Left empty, a safe rate is chosen."),
)
ITERATIONS: Number[int | None] = Number(
    "iterations",
    Text("Iterations"),
    None,
    low=0,
    high=100_000,
    whole=True,
    place=Place.MORE,
    help=Text("Make exactly this many updates. Left empty, the method runs until it converges."),
)
START = Numbers(
    "start",
    Text("Start (w, b)"),
    None,
    place=Place.MORE,
    bound_to_data=True,
    help=Text("The first weights, then the first bias; for standardised features if they are on."),
)
DETAIL = Choice(
    "detail",
    Text("Open into parts"),
    "first",
    options=(
        Option("first", Text("The first iteration")),
        Option("every", Text("Every iteration")),
        Option("none", Text("No iteration")),
    ),
    place=Place.MORE,
)
LOSS_OPTIONS = (Option("mean", Text("Mean")), Option("sum", Text("Sum")))
