"""A practice problem: how mixed a basket of fruit is, before and after one cut."""

import numpy as np

from gui import kit
from gui.lessons.trees.impurity.settings import ATTRIBUTE, MEASURE, THRESHOLD
from gui.lessons.trees.impurity.state import State
from gui.lessons.trees.shared.problems import (
    LEAST_GAIN,
    branch_working,
    counted_classes,
    cross_table,
    gain_of,
)
from gui.lessons.trees.shared.working import ENTROPY, GINI
from gui.text import Text, _

FRUITS = (
    Text("apple", "a fruit"),
    Text("pear", "a fruit"),
    Text("peach", "a fruit"),
    Text("orange", "a fruit"),
)


def given(dice: kit.Dice) -> kit.Given:
    rows = 10 if dice.wants_round else dice.one_of((9, 10, 11, 12))
    y = dice.codes(rows, dice.one_of((3, 4)), least=1)
    is_above = dice.codes(rows, 2, least=4)
    counts = cross_table(y, is_above)
    lower = counts[:, 0]
    kit.require(np.count_nonzero(lower) > 1 and gain_of(y, is_above) > LEAST_GAIN)
    if dice.wants_round:  # halves and quarters have whole logarithms, and tenths short squares
        kit.require(lower.sum() == 4 and 3 not in lower and (counts[:, 1] ** 2).sum() % 3 == 0)
    threshold = dice.one_of((6.5, 7.5, 8.5))
    x = threshold + (2 * is_above - 1) * (0.5 + dice.whole(0, 2, len(y)))
    table = kit.number_table(x, y, FRUITS[: len(counts)])
    return kit.Given(table, (ATTRIBUTE.to("x"), THRESHOLD.to(threshold)))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, by_gini = solved.lesson, solved.what_if(MEASURE.to("gini"))
    assert lesson.choice is not None
    assert by_gini.lesson.choice is not None
    cut, gini_cut = lesson.choice.chosen, by_gini.lesson.choice.chosen
    gini, lower = float(GINI.of(lesson.counts)), cut.counts[:, 0]
    questions = [
        solved.number(
            _("Find Ent(D) for the whole table."),
            float(ENTROPY.of(lesson.counts)),
            "entropy",
            after=[kit.Formula("", [counted_classes(lesson, "D", lesson.counts)])],
        ),
        solved.number(_("Find Gini(D)."), gini, "gini", slips={kit.Slip.COMPLEMENT: 1 - gini}),
        solved.number(
            _("Find Ent(D¹)."),
            float(ENTROPY.of(lower)),
            ("branch", 0),
            after=[kit.Formula("", [counted_classes(lesson, "D¹", lower)])],
        ),
        solved.number(
            _("Find the information gain of the cut."),
            cut.gain,
            "average",
            after=branch_working(lesson, cut, first=1),
        ),
        by_gini.number(
            _("What if the cut is judged by Gini values? Find its Gini index."),
            gini_cut.after,
            "average",
            after=branch_working(by_gini.lesson, gini_cut),
        ),
        solved.why(
            _("What if every row were in the table twice?"),
            _("Ent(D) and Gini(D) would both stay the same"),
            [
                _("Ent(D) and Gini(D) would both double"),
                _("Ent(D) would rise by 1, and Gini(D) stay the same"),
                _("Ent(D) and Gini(D) would both fall"),
            ],
            "count",
            _("Both depend only on the shares of the classes, and those would not change."),
        ),
    ]
    statement = _(
        "The table D lists some fruit and their diameters x in cm. A cut divides it into D¹, "
        "where x ≤ {threshold:g}, and D², the rest. Logarithms are to base 2, and 0·log₂0 = 0.",
        threshold=cut.split.threshold,
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
