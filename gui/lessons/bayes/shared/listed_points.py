"""Points that are few and round enough to work by hand."""

import numpy as np

from gui import kit
from gui.text import Text


def listed_points(title: Text, *classes: list[tuple[float, float]]) -> kit.Dataset:
    labels = np.repeat(np.arange(len(classes)), [len(each) for each in classes])
    return kit.labelled_points(title, np.vstack(classes).astype(np.float64), labels, len(classes))
