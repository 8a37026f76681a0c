"""A practice problem: the ROC curve of about ten scores, and what sums it up."""

from algorithms.evaluation import Ranking
from gui import kit
from gui.lessons.evaluation.roc.settings import FN_COST
from gui.lessons.evaluation.roc.state import State
from gui.lessons.evaluation.shared.problems import THRESHOLDS, outcomes, scored_rows
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.text import _

SIZES, ROUND_SIZES = ((4, 5), (5, 4), (4, 6), (6, 4), (5, 6), (6, 5)), ((5, 5), (4, 5), (5, 4))


def given(dice: kit.Dice) -> kit.Given:
    dataset = scored_rows(dice, *dice.one_of(ROUND_SIZES if dice.wants_round else SIZES))
    scores, y = (column.values for column in dataset.columns)
    ranking, t = Ranking.of(y, scores), dice.one_of(THRESHOLDS)
    counts = ranking.counts(ranking.cut_at(t))
    kit.require(min(counts.TP, counts.FN, counts.FP, counts.TN) > 0 and ranking.auc() > 0.55)
    return kit.Given(dataset, (THRESHOLD.to(t), FN_COST.to(float(dice.whole(2, 6)))))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    ranking, t, counts = lesson.ranking, kit.exact(lesson.threshold), lesson.counts_at_threshold()
    FPR, auc = lesson.roc_points[lesson.cut, 0], ranking.auc()
    signs = " ".join("−+"[label] for label in lesson.y[ranking.order])
    questions = [
        solved.number(
            _("Find the false positive rate FPR at the threshold {t}.", t=t),
            FPR,
            ("cut", lesson.cut),
            after=[outcomes(lesson)],
            slips={
                kit.Slip.WRONG_TOTAL: counts.FP / (counts.FP + counts.TP),
                kit.Slip.COMPLEMENT: 1 - FPR,
            },
        ),
        solved.number(
            _("Draw the ROC curve, and find AUC."),
            auc,
            "auc",
            after=[kit.Formula("", [_("From the highest score down: {signs}", signs=signs)])],
            because=_(
                "The curve steps up for each + and right for each −. Σ counts the cells under it: "
                "for each −, the + before it."
            ),
            slips={kit.Slip.COMPLEMENT: 1 - auc},
        ),
        solved.number(
            _("Find the break-even point BEP of the P-R curve."),
            ranking.break_even(),
            "break-even",
            because=_("P = R when the {m} highest rows are called positive.", m=ranking.m_plus),
        ),
        solved.number(
            _(
                "A false negative costs {cost} and a false positive 1. Find the cost-sensitive "
                "error (the mean cost of a row) at the threshold {t}.",
                cost=kit.exact(lesson.costs.cost01),
                t=t,
            ),
            lesson.errors[lesson.cut],
            "cost",
        ),
        solved.why(
            _("What if every score were squared?"),
            _("The ROC curve and AUC would both stay the same"),
            [
                _("AUC would fall, since every score would be lower"),
                _("AUC would rise, since high scores would stand out"),
                _("The ROC curve would change, but AUC would not"),
            ],
            "sort",
            _("Squaring keeps the order of positive numbers, and the curve depends on that alone."),
        ),
    ]
    statement = _(
        "The table gives a classifier's score and the true label of each test row. A row is "
        "called positive if its score is at least the threshold."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
