"""The evaluation problems, solved by scikit-learn from nothing but what a student is shown."""

import numpy as np
from sklearn import metrics
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

from tests.gui.practice.shown_classes import cells_of, check_answers, every_problem, numbers_in


def scores_and_labels(posed):
    _numbers, scores, labels = np.array(cells_of(posed.tables[0])).T
    return scores.astype(float), labels == "positive"


@every_problem("confusion")
def test_confusion(posed):
    scores, y = scores_and_labels(posed)
    (t,), (lowered,) = numbers_in(posed.statement), numbers_in(posed.questions[4].prompt)
    check_answers(
        posed,
        metrics.accuracy_score(y, scores >= t),
        metrics.precision_score(y, scores >= t),
        metrics.recall_score(y, scores >= t),
        metrics.f1_score(y, scores >= t),
        metrics.precision_score(y, scores >= lowered),
    )


@every_problem("roc")
def test_roc(posed):
    scores, y = scores_and_labels(posed)
    cost_of_FN, cost_of_FP, t = numbers_in(posed.questions[3].prompt)
    TN, FP, FN, _TP = metrics.confusion_matrix(y, scores >= t).ravel()
    P, R, _thresholds = metrics.precision_recall_curve(y, scores)
    check_answers(
        posed,
        FP / (FP + TN),
        metrics.roc_auc_score(y, scores),
        P[np.isclose(P, R)].max(),
        (FN * cost_of_FN + FP * cost_of_FP) / len(y),
    )


@every_problem("validation")
def test_validation(posed):
    _numbers, x, y, folds = np.array(cells_of(posed.tables[0])).T

    def errors(k, split):
        return 1 - cross_val_score(KNeighborsClassifier(k), x.astype(float)[:, None], y, cv=split)

    one, three = (errors(k, PredefinedSplit(folds.astype(int))) for k in (1, 3))
    best = "A" if one.mean() < three.mean() else "B"
    check_answers(posed, one[0], one.mean(), three.mean(), best, errors(1, LeaveOneOut()).mean())
