"""What the LVQ lesson declares."""

from dataclasses import replace
from functools import partial

from gui import kit
from gui.kit.model_settings import LVQ_PROTOTYPES
from gui.lessons.clustering.shared.clustering import STANDARDIZE
from gui.lessons.clustering.shared.examples import labelled_melons
from gui.text import Text

IDEA = Text(
    "A few labelled prototypes stand for all the rows. Each sample draws its nearest prototype "
    "closer if their classes agree, and drives it away if they do not."
)
PROTOTYPES = replace(LVQ_PROTOTYPES, place=kit.Place.PANEL, resets=("start", "positions"))
START = kit.Numbers(
    "start",
    Text("Starting rows"),
    None,
    bound_to_data=True,
    resets=("positions",),
    help=Text("The rows, counted from 1, whose places and classes the prototypes start with."),
)
POSITIONS = kit.Numbers(
    "positions",
    Text("Starting places"),
    None,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("The coordinates of the first prototype, then of the second, and so on."),
)
RATE: kit.Number[float | None] = kit.Number(
    "learning_rate",
    Text("Learning rate η"),
    None,
    low=0.0001,
    high=0.99,
    slider=kit.Slider(0.01, 0.9),
    help=Text("Left empty, η falls evenly from 0.03 towards 0, so the prototypes come to rest."),
)
ROUNDS: kit.Number[int | None] = kit.Number(
    "rounds", Text("Number of rounds"), None, low=1, high=50_000, whole=True, bound_to_data=True
)
FIRST = kit.Numbers(
    "first",
    Text("Rows to take first"),
    None,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("Row numbers, from 1. After these, the samples are drawn at random."),
)
PARAMETERS = (PROTOTYPES, START, RATE, ROUNDS, FIRST, POSITIONS, STANDARDIZE, kit.SEED)


def _shape(name: str) -> kit.Dataset:
    return kit.SHAPES[name].generate(kit.Recipe(160, noise=0.25, seed=2))


_BOOK = (START.to((5.0, 12.0, 18.0, 23.0, 29.0)), FIRST.to((1.0,)), ROUNDS.to(400))
EXAMPLES = (
    kit.Example("melons", Text("Watermelon 4.0"), labelled_melons, (*_BOOK, RATE.to(0.1))),
    kit.Example("moons", Text("Moons"), partial(_shape, "moons"), (PROTOTYPES.to(4),)),
    kit.Example(
        "too-few", Text("Too few prototypes"), partial(_shape, "rings"), (PROTOTYPES.to(1),)
    ),
    kit.Example("large-rate", Text("Too large a rate"), labelled_melons, (*_BOOK, RATE.to(0.9))),
    kit.built_in("wine", Text("Wine"), "wine"),
)
REFERENCES = (
    kit.equation("9.25", "pull"),
    kit.equation("9.26", "pull"),
    kit.equation("9.27", "start"),
    kit.figure("9.4", part="nearest"),
    kit.figure("9.5"),
    kit.Reference(Text("Prototype vector"), "start"),
    kit.Reference(Text("Voronoi tessellation"), "result"),
)
SYMBOLS = (
    kit.Symbol("p", "p", Text("A prototype"), ("prototype",)),
    kit.Symbol("x", "x", Text("This round's sample"), ("sample",)),
    kit.Symbol("η", r"\eta", Text("The share of the way that the prototype moves"), ("move",)),
    kit.Symbol("Rᵢ", "R_i", Text("Where prototype i is the nearest"), ("cell",)),
)
SCRIPT_OUTPUTS = {
    "prototypes": "model.prototypes_ * scaling.spread + scaling.centre",
    "accuracy": "model.score(scaling.apply(X), y)",
}
