"""Parameters that hold the table's row numbers, read as positions among the samples."""

from typing import Any

import numpy as np

from gui.engine.lesson import Lesson
from gui.page.numbers import exact
from gui.page.parameters import Parameter
from gui.text import Text


def picked_samples(lesson: Lesson, parameter: Parameter[Any]) -> tuple[int, ...]:
    """If one of its rows is not in use, the parameter is ignored."""
    typed = np.ravel(lesson.settings[parameter] or ())
    in_use = lesson.samples.rows + 1
    if len(absent := typed[~np.isin(typed, in_use)]):
        reason = Text("Row {row} is not among the rows in use.", row=exact(absent[0]))
        lesson.ignored[parameter] = reason
        return ()
    return tuple(in_use.searchsorted(typed).tolist())


def picked_sample(lesson: Lesson, parameter: Parameter[Any]) -> int | None:
    return next(iter(picked_samples(lesson, parameter)), None)
