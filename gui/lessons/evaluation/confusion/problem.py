"""A practice problem: the measures of a table of scores, at two thresholds."""

from dataclasses import astuple

from algorithms.evaluation import Counts, decide
from gui import kit
from gui.lessons.evaluation.confusion.state import State, measures_of
from gui.lessons.evaluation.shared.problems import THRESHOLDS, outcomes, scored_rows
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    rows = 10 if dice.wants_round else dice.one_of((10, 11, 12))
    positives = dice.one_of((4, 5) if dice.wants_round else (4, 5, 6, 7))
    t = dice.one_of(THRESHOLDS)
    dataset = scored_rows(dice, positives, rows - positives)
    scores, y = (column.values for column in dataset.columns)
    counts = Counts.of(y, decide(scores, t))
    # With FP = FN, precision and recall could be mixed up unnoticed.
    kit.require(min(astuple(counts)) > 0 and counts.FP != counts.FN)
    kit.require(100 % (counts.TP + counts.FP) == 0 or not dice.wants_round)
    return kit.Given(dataset, (THRESHOLD.to(t),))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    counts, other = lesson.confusion.counts(), lesson.confusion.counts(0)
    accuracy = counts.accuracy() or 0  # no count is 0, so every measure is defined
    P, R, F1 = (each or 0 for each in measures_of(counts))
    t = round(lesson.threshold - solved.dice.one_of((0.1, 0.2, 0.3)), 2)
    lowered = solved.what_if(THRESHOLD.to(t))
    new_P = lowered.lesson.confusion.counts().precision() or 0
    questions = [
        solved.number(
            _("Find the accuracy."),
            accuracy,
            "accuracy",
            after=[outcomes(lesson)],
            slips={kit.Slip.COMPLEMENT: 1 - accuracy},
        ),
        solved.number(
            _("Find the precision P."),
            P,
            "precision",
            slips={kit.Slip.WRONG_TOTAL: R, kit.Slip.OTHER_CLASS: other.precision() or 0},
        ),
        solved.number(
            _("Find the recall R."),
            R,
            "recall",
            slips={kit.Slip.WRONG_TOTAL: P, kit.Slip.OTHER_CLASS: other.recall() or 0},
        ),
        solved.number(_("Find F1."), F1, "f1", slips={kit.Slip.PLAIN_MEAN: (P + R) / 2}),
        lowered.number(
            _("Find P if the threshold is lowered to {t}.", t=kit.exact(t)),
            new_P,
            "precision",
            after=[outcomes(lowered.lesson)],
        ),
        solved.why(
            _("What if 100 negative rows were added, all with a score of 0?"),
            _("The accuracy would rise, and P, R and F1 would stay"),
            [
                _("The accuracy and P would rise, and R would stay"),
                _("The accuracy and F1 would rise, and P and R would stay"),
                _("The accuracy would stay, and P and F1 would fall"),
            ],
            "f1",
            _("Only TN would grow, and TN has no part in P, R or F1."),
        ),
    ]
    statement = _(
        "The table gives a classifier's score and the true label of each test row. A row is "
        "called positive if its score is at least the threshold, which is {t}.",
        t=kit.exact(lesson.threshold),
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
