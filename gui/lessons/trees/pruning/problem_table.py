"""Rows whose tree has three splits, none of which ties on the validation rows."""

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.data.editing.rows import hold_out
from gui.lessons.trees.shared.problems import LEAST_GAIN, gain_of

ROWS = 16
ATTEMPTS = 400  # at the validation rows, which are drawn all at once


def draw_table(dice: kit.Dice) -> kit.Dataset:
    """The root splits on a, into one pure branch and two that b divides into pure leaves."""
    majorities = dice.whole(0, 1, 3)  # by the value of a
    leaves = np.column_stack([majorities, majorities])  # by the values of a and b
    sizes = dice.random.multinomial(dice.one_of((1, 2, 3)), [0.5, 0.5], 3)  # of the leaves
    mixed = dice.shuffled(range(3))[:2]
    for value in mixed:
        rarer = dice.one_of((0, 1))
        leaves[value, rarer] = 1 - majorities[value]
        sizes[value] = dice.one_of((2, 2, 3))
        sizes[value, rarer] = 1
    a, b = np.divmod(dice.random.permutation(np.arange(6).repeat(sizes.ravel())), 2)
    training = np.column_stack([a, b, leaves[a, b]])
    y = training[:, 2]
    kit.require(len(y) <= 10 and y.mean() != 0.5)
    kit.require(gain_of(y, training[:, 0]) > gain_of(y, training[:, 1]) + LEAST_GAIN)

    count = 5 if dice.wants_round else ROWS - len(y)
    validation = _validation_rows(dice, count, round(y.mean()), majorities, leaves)
    rows = np.vstack([training, validation])
    table = dice.in_everyday_words(rows[:, :2], rows[:, 2])
    return hold_out(table, list(range(len(y), len(rows))))


def _validation_rows(
    dice: kit.Dice, count: int, majority: int, majorities: Floats, leaves: Floats
) -> Floats:
    """The last three arguments are the classes that the tree gives at depths 0, 1 and 2."""
    a, b, y = (dice.random.integers(values, size=(ATTEMPTS, count)) for values in (3, 2, 2))
    is_right = np.array([y == majority, y == majorities[a], y == leaves[a, b]], dtype=np.intp)
    as_leaf, as_stump, as_whole = right = is_right.sum(axis=2)
    # What each branch's own split adds to the rows that are right.
    rises = np.array([((is_right[2] - is_right[1]) * (a == value)).sum(1) for value in range(3)])
    at_best = as_stump + rises.clip(0).sum(axis=0)
    is_untied = (as_leaf != [as_stump, as_whole, at_best]).all(axis=0) & (as_stump != as_whole)
    is_sound = is_untied & (np.count_nonzero(rises, axis=0) == 2) & (5 * right >= count).all(axis=0)
    is_sound &= as_leaf < count
    kit.require(is_sound.any())
    # Each outcome is as likely as another, so that the rarer and more telling ones turn up too.
    outcomes = np.column_stack([as_leaf, as_stump, *rises])[is_sound]
    chosen = dice.random.choice(np.unique(outcomes, axis=0, return_index=True)[1])
    rows: Floats = np.stack([a, b, y], axis=2, dtype=np.float64)[is_sound][chosen]
    return rows
