"""What the MDS lesson declares."""

from functools import partial

from gui import kit
from gui.kit import places
from gui.kit.space import VIEWPOINT
from gui.lessons.reduction.shared import examples, scaling
from gui.lessons.reduction.shared.manifold import COMPONENTS, OTHER, POINT
from gui.text import Text

IDEA = Text(
    "Given only how far apart things are, draw their map. Distances become inner products, "
    "whose eigenvectors give the coordinates; small moves then lower the error that is left."
)
START = kit.Choice(
    "start",
    Text("Lower the stress from"),
    "classical",
    options=(
        kit.Option("classical", Text("The classical map")),
        kit.Option("random", Text("Random places")),
    ),
    applies=lambda settings: settings[ITERATIONS] > 0,
)
ITERATIONS: kit.Number[int] = kit.Number(
    "iterations",
    Text("Iterations at most"),
    300,
    low=0,
    high=10_000,
    whole=True,
    place=kit.Place.MORE,
    help=Text("With 0, the result is that of classical MDS."),
)
TURN = kit.Number(
    "turn",
    Text("Map turned by (°)"),
    0,
    low=-180,
    high=180,
    whole=True,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    bound_to_data=True,
)
MIRROR = kit.Choice(
    "mirror",
    Text("Mirror image"),
    False,
    options=(kit.Option(False, Text("No")), kit.Option(True, Text("Yes"))),
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    bound_to_data=True,
)
PARAMETERS = (COMPONENTS, START, POINT, OTHER, ITERATIONS, kit.SEED, TURN, MIRROR, *VIEWPOINT)

_CHINA, _WORLD = Text("Cities of China (km)"), Text("Cities of the world (km)")
_ROADS = Text("Roads: not Euclidean")
_china = partial(places.cities, _CHINA, places.CHINA)
_NORTH_UP = TURN.to(10)

EXAMPLES = (
    kit.Example("cities", _CHINA, _china, (_NORTH_UP, POINT.to(1), OTHER.to(3))),
    kit.Example("random-start", Text("From random places"), _china, (START.to("random"),)),
    kit.Example(
        "local-minimum",
        Text("Stuck in a local minimum"),
        _china,
        (START.to("random"), kit.SEED.to(219)),
    ),
    kit.Example("roads", _ROADS, partial(places.roads, _ROADS)),
    kit.Example("world", _WORLD, partial(places.cities, _WORLD, places.WORLD)),
    kit.built_in("iris", Text("Iris"), "iris"),
    kit.Example(
        "swiss-roll", Text("The roll stays rolled"), partial(examples.sheet, "swiss-roll", 300)
    ),
)
REFERENCES = (
    kit.equation("10.3", "squares"),
    kit.equation("10.10", "centre"),
    kit.equation("10.12", "coordinate"),
    kit.figure("10.3", part="distances"),
    kit.Reference(Text("Multidimensional scaling"), "distances"),
    kit.Reference(Text("Double centring"), "centre"),
    kit.Reference(Text("Negative eigenvalues"), "eigenvalues", "roads"),
    kit.Reference(Text("Stress majorisation (SMACOF)"), "move", "random-start"),
    kit.Reference(Text("Shepard plot"), "stress", "world"),
)
SYMBOLS = (
    kit.Symbol("dist", "dist", Text("A given distance; a dot is a mean"), ("matrix", "straight")),
    *scaling.SYMBOLS,
    kit.Symbol(
        "σ", r"\sigma", Text("The stress: how wrong the map's distances are"), ("stress", "pairs")
    ),
)
SCRIPT_OUTPUTS = {
    "eigenvalues": "model.eigenvalues_",
    "stress": "model.stress_",
    "embedding": "model.embedding_",
}
