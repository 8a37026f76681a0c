"""The parameters, examples, index entries and symbols of the MDS lesson."""

from functools import partial

from gui.data import library
from gui.engine.book import Reference, equation
from gui.engine.lesson import SEED, Example
from gui.kit.space import VIEWPOINT
from gui.lessons.reduction.shared import examples
from gui.lessons.reduction.shared.manifold import COMPONENTS, OTHER, POINT
from gui.page.page import Symbol
from gui.page.parameters import Choice, Effect, Number, Option, Place
from gui.text import Text

START = Choice(
    "start",
    Text("Lower the stress from"),
    "classical",
    options=(
        Option("classical", Text("The classical map")),
        Option("random", Text("Random places")),
    ),
)
ITERATIONS = Number(
    "iterations",
    Text("Iterations at most"),
    300,
    low=0,
    high=10_000,
    whole=True,
    place=Place.MORE,
    help=Text("With 0, the result is that of classical MDS."),
)
TURN = Number(
    "turn",
    Text("Map turned by (°)"),
    0,
    low=-180,
    high=180,
    whole=True,
    effect=Effect.VIEW,
    place=Place.MORE,
    bound_to_data=True,
)
MIRROR = Choice(
    "mirror",
    Text("Mirror image"),
    False,
    options=(Option(False, Text("No")), Option(True, Text("Yes"))),
    effect=Effect.VIEW,
    place=Place.MORE,
    bound_to_data=True,
)
PARAMETERS = (COMPONENTS, START, POINT, OTHER, ITERATIONS, SEED, TURN, MIRROR, *VIEWPOINT)

_CHINA, _WORLD = Text("Cities of China (km)"), Text("Cities of the world (km)")
_ROADS = Text("Roads: not Euclidean")
_china = partial(examples.cities, _CHINA, examples.CHINA)
_NORTH_UP = TURN.to(10)

EXAMPLES = (
    Example("cities", _CHINA, _china, (_NORTH_UP, POINT.to(1), OTHER.to(3))),
    Example("random-start", Text("From random places"), _china, (START.to("random"),)),
    Example(
        "local-minimum",
        Text("Stuck in a local minimum"),
        _china,
        (START.to("random"), SEED.to(219)),
    ),
    Example("roads", _ROADS, partial(examples.roads, _ROADS)),
    Example("world", _WORLD, partial(examples.cities, _WORLD, examples.WORLD)),
    Example("iris", Text("Iris"), partial(library.load, "iris")),
    Example(
        "swiss-roll", Text("The roll stays rolled"), partial(examples.sheet, "swiss-roll", 300)
    ),
)
REFERENCES = (
    equation("10.3", "squares"),
    equation("10.10", "centre"),
    equation("10.11", "coordinate"),
    Reference(Text("Multidimensional scaling"), "distances"),
    Reference(Text("Double centring"), "centre"),
    Reference(Text("Negative eigenvalues"), "eigenvalues", "roads"),
    Reference(Text("Stress majorisation (SMACOF)"), "move", "random-start"),
    Reference(Text("Shepard plot"), "stress", "world"),
)
SCALING_SYMBOLS = (
    Symbol("B", "B", Text("The inner products of the centred points"), ("matrix", "bar")),
    Symbol(
        "Λ", r"\Lambda", Text("B's eigenvalues; a star marks those that are kept"), ("bar", "text")
    ),
    Symbol("V", "V", Text("B's unit eigenvectors"), ("samples",)),
    Symbol("z", "z", Text("A row's place on the map"), ("samples", "pick")),
)
SYMBOLS = (
    Symbol("dist", "dist", Text("A given distance; a dot is a mean"), ("matrix", "straight")),
    *SCALING_SYMBOLS,
    Symbol(
        "σ", r"\sigma", Text("The stress: how wrong the map's distances are"), ("stress", "pairs")
    ),
)
SCRIPT_OUTPUTS = {
    "eigenvalues": "model.eigenvalues_",
    "stress": "model.stress_",
    "embedding": "model.embedding_",
}
