"""What the practice problems of OvO, OvR and ECOC share."""

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.kit.dice import TITLE
from gui.lessons.multiclass.shared.code_state import CodeState
from gui.text import _


def ring_of_classes(dice: kit.Dice, sizes: Floats, spread: float) -> kit.Dataset:
    """A cloud of rows for each class, in a random order around the origin."""
    count = len(sizes)
    angles = 2 * np.pi * (dice.random.permutation(count) + dice.random.random()) / count
    centres = 3 * np.column_stack([np.cos(angles), np.sin(angles)])
    y = np.repeat(np.arange(count), sizes.astype(np.intp))
    X = dice.random.normal(centres[y], spread).round(1)
    return kit.labelled_points(TITLE, X, y, count)


def size_table(lesson: CodeState) -> kit.Table:
    sizes = zip(lesson.samples.classes, lesson.sizes, strict=True)
    rows = [kit.TableRow([str(name), str(size)]) for name, size in sizes]
    return kit.Table([_("Class"), _("Training rows")], rows)
