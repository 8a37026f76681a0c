"""What the AGNES lesson declares."""

from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.clustering.agnes import Linkage
from gui import kit
from gui.kit import places
from gui.lessons.clustering.shared.clustering import SHARED_OUTPUTS, SHARED_PARAMETERS
from gui.lessons.clustering.shared.examples import melons
from gui.text import Text

MOST_ROWS = 5000  # the distances of all pairs then take 100 MB

IDEA = Text(
    "Start with every sample as a cluster, and merge the two closest again and again. The merges "
    "make a tree, and a cut through it gives any number of clusters."
)
LINKAGE_NAMES: dict[Linkage, Text] = {
    "single": Text("Single linkage"),
    "complete": Text("Complete linkage"),
    "average": Text("Average linkage"),
}
LINKAGE: kit.Choice[Linkage] = kit.Choice(
    "linkage",
    Text("Distance between clusters"),
    "complete",
    options=tuple(kit.Option(value, name) for value, name in LINKAGE_NAMES.items()),
    help=Text("Single takes their closest pair, complete their farthest, and average all pairs."),
)
K: kit.Number[int | None] = kit.Number(
    "k",
    Text("Clusters k"),
    None,
    low=1,
    high=MOST_ROWS,
    whole=True,
    effect=kit.Effect.PREDICTION,
    bound_to_data=True,
    help=Text("Left empty, the cut goes through the widest gap between two merges."),
)
PARAMETERS = (LINKAGE, K, *SHARED_PARAMETERS)

_FEW, _CHAIN = Text("Six points"), Text("A bridge: single linkage chains")
_MOONS, _CHINA = Text("Moons: complete linkage fails"), Text("Cities of China (km)")


def _six_points() -> kit.Dataset:
    return replace(kit.number_table([(1, 1), (2, 1), (1, 3), (5, 4), (6, 2), (9, 5)]), title=_FEW)


def _bridge() -> kit.Dataset:
    """Two round groups, a row of points between them, and one stray."""
    random = np.random.default_rng(2)
    left, right = (random.normal((x, 0), 0.55, (20, 2)) for x in (-3, 3))
    bridge = np.column_stack([np.linspace(-2, 2, 9), random.normal(0, 0.06, 9)])
    xy = np.vstack([left, bridge, right, [(4.4, 2.4)]]).round(2)
    return kit.labelled_points(_CHAIN, xy, (xy[:, 0] > 0).astype(np.intp), 2)


def _moons() -> kit.Dataset:
    return replace(kit.SHAPES["moons"].generate(kit.Recipe(160, 0.1)), title=_MOONS)


EXAMPLES = (
    kit.Example("watermelon", Text("Watermelon 4.0"), melons, (K.to(7),)),
    kit.Example("six-points", _FEW, _six_points),
    kit.Example("cities", _CHINA, partial(places.cities, _CHINA, places.CHINA), (K.to(4),)),
    kit.Example("chaining", _CHAIN, _bridge, (LINKAGE.to("single"), K.to(2))),
    kit.Example("moons", _MOONS, _moons, (K.to(2),)),
)
REFERENCES = (
    *(kit.equation(number, "linkage") for number in ("9.41", "9.42", "9.43")),
    kit.figure("9.11", "six-points", "start"),
    kit.figure("9.12", part="cut"),
    kit.figure("9.13"),
    kit.Reference(Text("Exercise {number}", number="9.6"), "compare", "chaining"),
    kit.Reference(Text("Dendrogram"), "cut"),
    *(
        kit.Reference(name, "linkage", changes=(LINKAGE.to(linkage),))
        for linkage, name in LINKAGE_NAMES.items()
    ),
    kit.Reference(Text("Chaining"), "compare", "chaining"),
)
SYMBOLS = (
    kit.Symbol("M", "M", Text("The matrix of distances between clusters"), ("entry",)),
    kit.Symbol("k", "k", Text("How many branches the cut crosses"), ("level", "cut")),
)
SCRIPT_OUTPUTS = {**SHARED_OUTPUTS, "heights": "model.dendrogram_.heights"}
