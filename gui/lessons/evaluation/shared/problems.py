"""What the practice problems of the confusion and ROC lessons share."""

import numpy as np

from algorithms.evaluation import decide
from gui import kit
from gui.lessons.evaluation.shared.measures import outcome
from gui.lessons.evaluation.shared.settings import score_table
from gui.lessons.evaluation.shared.state import ClassifierTest
from gui.text import Listing, _

# A threshold is a multiple of 0.05, so no score equals it.
SCORES = [hundredths / 100 for hundredths in range(6, 98) if hundredths % 5]
THRESHOLDS = (0.45, 0.55, 0.65)


def scored_rows(dice: kit.Dice, positives: int, negatives: int) -> kit.Dataset:
    """Different scores in no order, of a classifier that is better than chance but errs."""
    scores = np.array(dice.shuffled(SCORES)[: positives + negatives])
    ranks = dice.random.normal(scores, 0.3).argsort().argsort()
    return score_table(scores.tolist(), "".join(np.where(ranks >= negatives, "+", "-")))


def outcomes(lesson: ClassifierTest) -> kit.Formula:
    """The rows behind each of the four counts."""
    predicted, lines = decide(lesson.test_scores, lesson.threshold), []
    for true, answer in ((1, 1), (1, 0), (0, 1), (0, 0)):
        rows = np.flatnonzero((lesson.y == true) & (predicted == answer)) + 1
        count = f"{outcome(true, answer)} = {len(rows)}"
        listed = _("{count} (No. {rows})", count=count, rows=Listing(rows, len(rows)))
        lines.append(listed if len(rows) else count)
    return kit.Formula("", lines)
