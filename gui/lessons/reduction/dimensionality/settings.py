"""The parameters, examples, index entries and symbols of the lesson on many dimensions."""

from functools import partial

import numpy as np

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import DECIMALS
from gui.data.plane import labelled_points
from gui.engine.book import Reference, equation
from gui.engine.lesson import SEED, Example
from gui.kit.space import VIEWPOINT
from gui.page.page import Symbol
from gui.page.parameters import Choice, Effect, Number, Option, Place
from gui.text import Text

PADDED_TO = 500
POINT_COUNT = 200

DIMENSION: Number[int | None] = Number(
    "dimension",
    Text("Dimensions"),
    None,
    low=1,
    high=PADDED_TO,
    whole=True,
    effect=Effect.VIEW,
    help=Text("How many features the last steps measure distances with."),
)
NOISE = Choice(
    "noise",
    Text("After the table's own features"),
    True,
    options=(Option(True, Text("Add random features")), Option(False, Text("Add nothing"))),
)
PARTS = Number("parts", Text("Parts per axis"), 5, low=2, high=10, whole=True)
ROW: Number[int | None] = Number(
    "row",
    Text("Measure from row"),
    None,
    low=1,
    high=1e6,
    whole=True,
    place=Place.MORE,
    bound_to_data=True,
)
PARAMETERS = (DIMENSION, NOISE, PARTS, ROW, SEED, *VIEWPOINT)


def _square(title: Text, features: int) -> Dataset:
    """Points spread over a square. Any further features are waves across that square."""
    random = np.random.default_rng(4)
    xy = random.random((POINT_COUNT, 2))
    slopes, shifts = random.normal(0, 2, (2, features - 2)), random.uniform(0, 7, features - 2)
    X = np.hstack([xy, np.sin(xy @ slopes + shifts)]).round(DECIMALS)
    return labelled_points(title, X, np.zeros(POINT_COUNT, dtype=np.intp), 4)


_UNIFORM, _SHEET = Text("Evenly spread points"), Text("A sheet in 100-D")
EXAMPLES = (
    Example("uniform", _UNIFORM, partial(_square, _UNIFORM, 2)),
    Example("drowned", Text("Classes drown in noise"), partial(library.load, "blobs")),
    Example("sheet", _SHEET, partial(_square, _SHEET, 100), (NOISE.to(False),)),
    Example("digits", Text("Digits"), partial(library.load, "digits"), (NOISE.to(False),)),
)
REFERENCES = (
    equation("10.1", "errors", "drowned"),
    equation("10.2", "errors", "drowned"),
    Reference(Text("Sparse samples"), "count"),
    Reference(Text("Dense sampling"), "needed"),
    Reference(Text("Concentration of distances"), "distances"),
    Reference(Text("Intrinsic dimension"), "choose", "sheet"),
)
SYMBOLS = (
    Symbol("k", "k", Text("The parts that each axis is cut into"), ("walls", "cells")),
    Symbol("d", "d", Text("The number of dimensions"), ("now", "walls")),
    Symbol("r", "r", Text("The distance from the chosen row"), ("ring", "bins")),
)
