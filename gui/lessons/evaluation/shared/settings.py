"""The parameters and example tables that more than one evaluation lesson has."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from gui.data.dataset import Column, Dataset, Role
from gui.data.generators import SHAPES, Recipe
from gui.page.parameters import LARGEST_NUMBER, Effect, Number
from gui.text import Name, Text

THRESHOLD: Number[float | None] = Number(
    "threshold",
    Text("Threshold t"),
    None,
    low=-LARGEST_NUMBER,
    high=LARGEST_NUMBER,
    effect=Effect.PREDICTION,
    bound_to_data=True,
    help=Text("A sample is called positive if its score is at least this."),
)


def shape(name: str, recipe: Recipe) -> Dataset:
    """No angle or distance is read off here, so the points may fill a tall canvas."""
    return replace(SHAPES[name].generate(recipe), geometric=False)


def score_table(scores: Sequence[float], signs: str) -> Dataset:
    classes = (Name("negative", chinese="反例"), Name("positive", chinese="正例"))
    labels = np.array([sign == "+" for sign in signs], dtype=np.float64)
    columns = (
        Column(Name("score", chinese="得分"), np.array(scores)),
        Column(Name("label", chinese="标记"), labels, classes, Role.TARGET),
    )
    return Dataset(Text("A table of scores"), columns)


homework = partial(
    score_table, (0.55, 0.9, 0.3, 0.7, 0.52, 0.1, 0.8, 0.35, 0.6, 0.2, 0.65, 0.4), "-+--+-+++-+-"
)
overlapping = partial(shape, "blobs", Recipe(100, noise=0.85, ratio=1.3, seed=4))
rare_class = partial(shape, "blobs", Recipe(400, noise=1.0, ratio=15, seed=5))
