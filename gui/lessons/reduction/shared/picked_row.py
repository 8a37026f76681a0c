"""The row that a parameter singles out for a lesson to follow."""

import numpy as np

from gui import kit
from gui.text import Text


def picked_sample(lesson: kit.Lesson, parameter: kit.Number[int | None]) -> int | None:
    """Its position among the samples. A row that is not one of them is reported as ignored."""
    row = lesson.settings[parameter]
    if row is None:
        return None
    found = np.flatnonzero(lesson.samples.rows == row - 1)
    if len(found):
        return int(found[0])
    lesson.ignored[parameter] = Text("Row {row} is not among the rows in use.", row=row)
    return None
