"""What the two lessons on nearest neighbours declare and do alike."""

import math

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.text import Text

MOST_COMPARED = 2e9  # numbers, over all the searches
SAMPLED_ROWS = 1000
USUAL_REACH = 8  # rows that a search meets, which doubles with each feature


def listed_points(title: Text, *classes: list[tuple[float, float]]) -> kit.Dataset:
    """For points that are few and round enough to work by hand."""
    labels = np.repeat(np.arange(len(classes)), [len(each) for each in classes])
    return kit.labelled_points(title, np.vstack(classes).astype(np.float64), labels, len(classes))


class NeighborLesson(kit.Lesson):
    sample: Floats  # the one whose neighbours are sought

    def scored_rows(self) -> Integers:
        """Every prediction is a search, so of a large table only some rows are scored."""
        rows, features = self.samples.X.shape
        compared = rows * min(rows, USUAL_REACH << features) * features
        stride = 1 if compared <= MOST_COMPARED else math.ceil(rows / SAMPLED_ROWS)
        return np.arange(0, rows, stride)

    def training_accuracy(self) -> dict[str, object]:
        """For the result."""
        samples, rows = self.samples, self.scored_rows()
        is_right = self.predict(samples.X[rows]) == samples.y[rows]
        return {"accuracy": float(is_right.mean()), "rows_scored": len(rows)}
