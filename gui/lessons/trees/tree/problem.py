"""A practice problem: the first split of an ID3 tree."""

import numpy as np

from algorithms.trees.tree import Choice
from gui import kit
from gui.lessons.trees.shared.problems import LEAST_GAIN, branch_working, counted_classes, gain_of
from gui.lessons.trees.tree.settings import MAX_DEPTH
from gui.lessons.trees.tree.state import State
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    rows = dice.one_of((9, 10, 11, 12))
    table = _table_with_round_gains(dice) if dice.wants_round else dice.everyday_table(rows, 3)
    *attributes, y = (column.values for column in table.columns)
    kit.require(dice.wants_round or y.mean() != 0.5)  # or Ent(D) = 1 would be a good guess
    gains = [gain_of(y, attribute) for attribute in attributes]
    kit.clear_winner(gains)
    kit.require(min(gains[:2]) > LEAST_GAIN)
    return kit.Given(table, (MAX_DEPTH.to(1),))


def _table_with_round_gains(dice: kit.Dice) -> kit.Dataset:
    """The whole table and each branch of the first two attributes are pure, or half and half."""
    half = dice.one_of((4, 5))
    columns = []
    for pure in dice.shuffled(range(1, half))[:2]:
        mixed, *own_values = dice.shuffled(range(3))
        classes = [[value] * pure + [mixed] * (half - pure) for value in own_values]
        columns.append(np.concatenate([dice.shuffled(each) for each in classes]))
    X = np.column_stack([*columns, dice.codes(2 * half, 2)])
    order = dice.random.permutation(2 * half)
    return dice.in_everyday_words(X[order], order // half)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, root = solved.lesson, solved.lesson.root
    assert isinstance(root, Choice)
    names, candidates, best = lesson.samples.names, root.candidates, root.chosen.split.attribute
    questions = [
        solved.number(
            _("Find Ent(D) for the whole table."),
            root.impurity,
            "impurity",
            after=[kit.Formula("", [counted_classes(lesson, "D", root.node.counts)])],
        ),
        *(
            solved.number(
                _("Find Gain(D, {attribute}).", attribute=names[place]),
                candidates[place].gain,
                f"candidate {place}",
                after=branch_working(lesson, candidates[place]),
            )
            for place in (0, 1)
        ),
        solved.choice(
            _("Which of the three attributes does ID3 split the root on?"),
            names,
            best,
            "choice",
            after=[*branch_working(lesson, candidates[2]), *solved.working("candidate 2")],
            because=_("“{attribute}” has the greatest gain.", attribute=names[best]),
        ),
        solved.why(
            _("What if the row number were a fourth attribute?"),
            _("No attribute would gain more, yet it would predict nothing"),
            [
                _("Its gain would be 0, since it has nothing to do with the class"),
                _("Its gain would be negative, since it has so many values"),
                _("It would gain the most, and so predict new rows best"),
            ],
            "choice",
            _("Each branch would hold one row and be pure, so its gain would be all of Ent(D)."),
        ),
    ]
    statement = _(
        "Grow a decision tree on this table by information gain (ID3), to predict the last "
        "column. Logarithms are to base 2, and 0·log₂0 = 0."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
