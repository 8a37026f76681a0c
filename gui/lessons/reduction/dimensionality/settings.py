"""What the lesson on many dimensions declares."""

from functools import partial

import numpy as np

from gui import kit
from gui.data.generators import DECIMALS
from gui.kit.space import VIEWPOINT
from gui.text import Text

IDEA = Text(
    "Many methods judge a sample by the samples near it. Each added feature multiplies the "
    "room, until the same samples are spread so thinly that none is near another."
)
PADDED_TO = 500
POINT_COUNT = 200

DIMENSION: kit.Number[int | None] = kit.Number(
    "dimension",
    Text("Dimensions"),
    None,
    low=1,
    high=PADDED_TO,
    whole=True,
    effect=kit.Effect.VIEW,
    help=Text("How many features the last steps measure distances with."),
)
NOISE = kit.Choice(
    "noise",
    Text("After the table's own features"),
    True,
    options=(kit.Option(True, Text("Add random features")), kit.Option(False, Text("Add nothing"))),
)
PARTS = kit.Number("parts", Text("Parts per axis"), 5, low=2, high=10, whole=True)
ROW: kit.Number[int | None] = kit.Number(
    "row",
    Text("Measure from row"),
    None,
    low=1,
    high=1e6,
    whole=True,
    place=kit.Place.MORE,
    bound_to_data=True,
)
PARAMETERS = (DIMENSION, NOISE, PARTS, ROW, kit.SEED, *VIEWPOINT)


def _square(title: Text, features: int) -> kit.Dataset:
    """Points spread over a square. Any further features are waves across that square."""
    random = np.random.default_rng(4)
    xy = random.random((POINT_COUNT, 2))
    slopes, shifts = random.normal(0, 2, (2, features - 2)), random.uniform(0, 7, features - 2)
    X = np.hstack([xy, np.sin(xy @ slopes + shifts)]).round(DECIMALS)
    return kit.labelled_points(title, X, np.zeros(POINT_COUNT, dtype=np.intp), 4)


_UNIFORM, _SHEET = Text("Evenly spread points"), Text("A sheet in 100-D")
EXAMPLES = (
    kit.Example("uniform", _UNIFORM, partial(_square, _UNIFORM, 2)),
    kit.built_in("drowned", Text("Classes drown in noise"), "blobs"),
    kit.Example("sheet", _SHEET, partial(_square, _SHEET, 100), (NOISE.to(False),)),
    kit.built_in("digits", Text("Digits"), "digits", NOISE.to(False)),
)
REFERENCES = (
    kit.equation("10.1", "errors", "drowned"),
    kit.equation("10.2", "bound", "drowned"),
    kit.Reference(Text("Sparse samples"), "count"),
    kit.Reference(Text("Dense sampling"), "needed"),
    kit.Reference(Text("Concentration of distances"), "distances"),
    kit.Reference(Text("Intrinsic dimension"), "choose", "sheet"),
)
SYMBOLS = (
    kit.Symbol("k", "k", Text("The parts that each axis is cut into"), ("walls", "cells")),
    kit.Symbol("d", "d", Text("The number of dimensions"), ("now", "walls")),
    kit.Symbol("r", "r", Text("The distance from the chosen row"), ("ring", "bins")),
)
SCRIPT_OUTPUTS = {"occupied": "model.occupied_", "ratios": "model.ratios_"}
