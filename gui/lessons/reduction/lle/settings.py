"""What the LLE lesson declares."""

from functools import partial

from gui import kit
from gui.kit.space import VIEWPOINT
from gui.lessons.reduction.shared import examples
from gui.lessons.reduction.shared.manifold import COMPONENTS, POINT, K
from gui.text import Text

IDEA = Text(
    "Close up, a curved sheet is flat, so each point is a weighted blend of its neighbours. "
    "LLE finds those weights, and then the flat map on which the same weights still work."
)
REGULARIZATION = kit.Number(
    "regularization",
    Text("Regularisation ε"),
    1e-3,
    low=1e-8,
    high=10,
    slider=kit.Slider(1e-8, 10),
    place=kit.Place.MORE,
    help=Text("The share of C's trace that is added to its diagonal, so that C can be inverted."),
)
PARAMETERS = (K, COMPONENTS, POINT, REGULARIZATION, *VIEWPOINT)

_s_curve, _roll = partial(examples.sheet, "s-curve"), partial(examples.sheet, "swiss-roll")
_SPIRAL, _TWICE = Text("A spiral"), Text("Every point twice")
_TO_A_LINE = COMPONENTS.to(1)
EXAMPLES = (
    kit.Example("s-curve", Text("S-curve"), _s_curve, (K.to(12),)),
    kit.Example("swiss-roll", Text("Swiss roll"), _roll),
    kit.Example("spiral", _SPIRAL, partial(examples.spiral, _SPIRAL), (K.to(2), _TO_A_LINE)),
    kit.Example("duplicates", _TWICE, partial(examples.spiral, _TWICE, 2), (K.to(5), _TO_A_LINE)),
    kit.Example("short-circuit", Text("Short circuit (large k)"), _roll, (K.to(30),)),
    kit.Example("falls-apart", Text("In pieces (small k)"), _s_curve, (K.to(2),)),
)
REFERENCES = (
    kit.Reference(Text("Locally linear embedding"), "data"),
    kit.Reference(Text("Reconstruction weights"), "weights"),
    kit.Reference(Text("Bottom eigenvectors"), "constant"),
    kit.Reference(Text("Duplicate points"), "products", "duplicates"),
    kit.equation("10.26", "rebuild"),
    kit.equation("10.27", "weights"),
    kit.equation("10.28", "weights"),
    kit.equation("10.29", "cost"),
    kit.equation("10.30", "cost"),
    kit.equation("10.31", "cost"),
    kit.figure("10.6", part="data"),
    kit.figure("10.9"),
    kit.figure("10.10", part="neighbors"),
)
SYMBOLS = (
    kit.Symbol("Q", "Q", Text("A row's k nearest neighbours"), ("spokes", "neighbors")),
    kit.Symbol("C", "C", Text("Inner products of the offsets to the neighbours"), ("products",)),
    kit.Symbol("w", "w", Text("A neighbour's weight in the blend"), ("spokes", "weight")),
    kit.Symbol("W", "W", Text("All the weights, a row for each sample"), ("matrix", "edges")),
    kit.Symbol("M", "M", Text("Measures how badly the weights rebuild a map"), ("matrix",)),
    kit.Symbol("z", "z", Text("A row's place on the map"), ("samples", "pick")),
)
SCRIPT_OUTPUTS = {"eigenvalues": "model.eigenvalues_", "embedding": "model.embedding_"}
