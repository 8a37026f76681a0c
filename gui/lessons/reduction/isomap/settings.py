"""What the Isomap lesson declares."""

from functools import partial

from gui import kit
from gui.kit.space import VIEWPOINT
from gui.lessons.reduction.shared import examples, scaling
from gui.lessons.reduction.shared.manifold import COMPONENTS, OTHER, POINT, K
from gui.text import Text

IDEA = Text(
    "On a curved sheet, the straight line between two points leaves the sheet. Isomap "
    "measures along chains of neighbours instead, and hands those distances to MDS."
)
PARAMETERS = (K, COMPONENTS, POINT, OTHER, *VIEWPOINT)

_roll = partial(examples.sheet, "swiss-roll")
_SPIRAL = Text("A spiral")
_END_TO_END = (POINT.to(7), OTHER.to(800))
EXAMPLES = (
    kit.Example("swiss-roll", Text("Swiss roll"), _roll),
    kit.Example("short-circuit", Text("Short circuit (large k)"), _roll, (K.to(14), *_END_TO_END)),
    kit.Example("falls-apart", Text("In pieces (small k)"), _roll, (K.to(2),)),
    kit.Example("spiral", _SPIRAL, partial(examples.spiral, _SPIRAL), (K.to(4), COMPONENTS.to(1))),
    kit.Example("digits", Text("Digits"), examples.some_digits),
)
REFERENCES = (
    kit.Reference(Text("Isometric mapping"), "data"),
    kit.Reference(Text("Manifold learning"), "data"),
    kit.Reference(Text("Neighbour graph"), "graph"),
    kit.Reference(Text("Geodesic distance"), "path"),
    kit.Reference(Text("Dijkstra's algorithm"), "spread"),
    kit.Reference(Text("Short circuit"), "graph", "short-circuit"),
    kit.Reference(Text("Disconnected graph"), "apart", "falls-apart"),
    kit.equation("10.10", "centre"),
    kit.equation("10.12", "coordinate"),
    kit.figure("10.2"),
    kit.figure("10.7", part="path"),
    kit.figure("10.8", part="data"),
)
SYMBOLS = (
    kit.Symbol("Q", "Q", Text("A row's k nearest neighbours"), ("spokes", "edges")),
    kit.Symbol("g", "g", Text("The geodesic distance, along the graph"), ("path", "reached")),
    *scaling.SYMBOLS,
)
SCRIPT_OUTPUTS = {"eigenvalues": "model.eigenvalues_", "embedding": "model.embedding_"}
