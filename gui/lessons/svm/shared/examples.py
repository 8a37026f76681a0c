"""Small tables for the examples."""

from collections.abc import Sequence

import numpy as np

from gui import kit
from gui.text import Text

Places = Sequence[tuple[float, float]]


def two_classes(negatives: Places, positives: Places) -> kit.Dataset:
    classes = np.repeat([0, 1], [len(negatives), len(positives)])
    xy = np.array([*negatives, *positives], dtype=np.float64)
    return kit.labelled_points(Text("Two classes"), xy, classes, 2, drawn=True)


def melons() -> kit.Dataset:
    return kit.library.load("watermelon-3.0a")
