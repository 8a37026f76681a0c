"""The measures and the splits, against scikit-learn and against their definitions."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.datasets import load_wine
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from algorithms.arrays import DataError
from algorithms.evaluation import (
    Candidates,
    Confusion,
    Costs,
    Decomposition,
    Ranking,
    Standardized,
    cost_curve,
    cross_validate,
    hold_out,
    k_fold,
    leave_one_out,
    validation_error,
)
from algorithms.evaluation.bias_variance import noisy_copies
from algorithms.evaluation.costs import normalised_cost
from algorithms.evaluation.validation import FoldScored
from algorithms.linear import LeastSquares, LogisticRegression
from algorithms.multiclass import Rebalanced
from algorithms.neighbors import KNearestNeighbors
from algorithms.trees import DecisionTree

quick = settings(max_examples=40, deadline=None)
strata = st.lists(st.integers(0, 3), min_size=2, max_size=60).map(np.array)


def scored_folds(*arguments, **keywords):
    return [step for step in cross_validate(*arguments, **keywords) if isinstance(step, FoldScored)]


@quick
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(-3, 3)), min_size=2, max_size=30))
def test_curves_with_many_ties_match_scikit_learn_and_the_count_of_pairs(rows):
    y, scores = np.array(rows).T
    assume(np.ptp(y))
    ranking = Ranking.of(y, scores)
    fpr, tpr, thresholds = metrics.roc_curve(y, scores.astype(float), drop_intermediate=False)
    assert ranking.roc_curve() == pytest.approx(np.column_stack([fpr, tpr]))
    assert ranking.thresholds.tolist() == thresholds.tolist()
    P, R, _ = metrics.precision_recall_curve(y, scores)
    assert ranking.pr_curve() == pytest.approx(np.column_stack([R, P])[-2::-1])
    assert ranking.auc() == pytest.approx(metrics.roc_auc_score(y, scores))
    assert ranking.average_precision() == pytest.approx(metrics.average_precision_score(y, scores))
    gaps = np.subtract.outer(scores[y == 1], scores[y == 0])
    assert (ranking.pairs().wrong, ranking.pairs().tied) == ((gaps < 0).sum(), (gaps == 0).sum())
    assert ranking.pairs().rank_loss() == pytest.approx(1 - ranking.auc())
    assert ranking.counts(ranking.cut_at(0.5)) == Confusion.of(y, scores >= 0.5, 2).counts()


def test_the_break_even_point_takes_tied_rows_in_part():
    assert Ranking.of([1, 0, 1, 0], [4, 3, 2, 1]).break_even() == 0.5
    assert Ranking.of([1, 1, 0, 0], [4, 3, 3, 3]).break_even() == pytest.approx((1 + 1 / 3) / 2)


def test_a_ranking_of_one_class_is_refused():
    with pytest.raises(DataError, match="both 0 and 1"):
        Ranking.of([1, 1], [0.2, 0.4])


def test_both_macro_f1_and_micro():
    random = np.random.default_rng(0)
    y = random.choice(4, 200, p=[0.6, 0.2, 0.15, 0.05])
    predicted = np.where(random.random(200) < 0.6, y, random.integers(0, 4, 200))
    confusion = Confusion.of(y, predicted, 5)  # the fifth class occurs nowhere
    assert confusion.matrix[:4, :4].tolist() == metrics.confusion_matrix(y, predicted).tolist()
    P, R, F1, _ = metrics.precision_recall_fscore_support(y, predicted, average="macro")
    macro = confusion.macro()
    assert (macro.P, macro.R, macro.mean_F1) == pytest.approx((P, R, F1))
    assert pytest.approx(2 * P * R / (P + R)) == macro.F1
    assert macro.mean_F1 < macro.F1
    assert confusion.error_rate() == pytest.approx(metrics.zero_one_loss(y, predicted))
    assert confusion.micro().f_score() == pytest.approx(metrics.accuracy_score(y, predicted))
    theirs = metrics.fbeta_score(y == 2, predicted == 2, beta=2)
    assert confusion.counts(2).f_score(2) == pytest.approx(theirs)


def test_what_is_zero_over_zero_has_no_value():
    confusion = Confusion.of([0, 1, 1], [0, 0, 0], 2)
    counts, macro = confusion.counts(), confusion.macro()
    assert (counts.precision(), counts.recall(), counts.f_score()) == (None, 0, 0)
    assert (macro.P, macro.R, macro.F1) == (None, 0.5, None)


@quick
@given(strata, st.integers(2, 10), st.integers(0, 9))
def test_folds_are_even_in_size_and_in_every_class(y, k, seed):
    assume(k <= len(y))
    folds = k_fold(y, k, seed)
    for members in (folds, *(folds[y == label] for label in np.unique(y))):
        assert np.ptp(np.bincount(members, minlength=k)) <= 1


@quick
@given(strata, st.floats(0.05, 0.9), st.integers(0, 9))
def test_a_hold_out_takes_its_share_of_each_class_and_leaves_some(y, share, seed):
    tested = hold_out(y, share, seed) == 0
    for label in np.unique(y):
        size, taken = np.count_nonzero(y == label), np.count_nonzero(tested[y == label])
        assert min(size - 1, 1) <= taken < size
        assert abs(taken - share * size) < 1


def test_a_split_is_independent_of_data_made_from_the_same_seed():
    x = np.random.default_rng(0).random(1000)
    assert x[hold_out(np.zeros(1000), seed=0) == 0].mean() == pytest.approx(0.5, abs=0.05)


def test_every_fold_matches_a_scikit_learn_pipeline():
    X, y = load_wine(return_X_y=True)
    folds = k_fold(y, 10, seed=3)
    ours = [step.error for step in scored_folds(Standardized(KNearestNeighbors(1)), X, y, folds)]
    pipeline = make_pipeline(StandardScaler(), KNeighborsClassifier(1))
    assert ours == pytest.approx(1 - cross_val_score(pipeline, X, y, cv=PredefinedSplit(folds)))


def test_leave_one_out_matches_the_closed_form_for_a_line():
    random = np.random.default_rng(1)
    X, y = random.normal(size=(15, 1)), random.normal(size=15)
    design = np.column_stack([X, np.ones(15)])
    hat = design @ np.linalg.pinv(design)
    expected = np.mean(((y - hat @ y) / (1 - hat.diagonal())) ** 2)
    assert validation_error(LeastSquares(), X, y, leave_one_out(y)) == pytest.approx(expected)


def test_nothing_in_a_fold_reaches_the_model_that_it_tests():
    random = np.random.default_rng(2)
    X, y = random.normal(size=(60, 2)), np.arange(60) < 12
    folds, model = k_fold(y, 4), Standardized(Rebalanced(LogisticRegression(l2=1.0), "smote"))
    spoiled = np.where((folds == 0)[:, np.newaxis], 1000 * X + 50, X)
    before, after = (scored_folds(model, each, y, folds, keep=2) for each in (X, spoiled))
    assert np.array_equal(before[0].model.predict_proba(X), after[0].model.predict_proba(X))
    assert not np.allclose(before[1].model.predict_proba(X), after[1].model.predict_proba(X))


@pytest.mark.parametrize(
    ("make", "setting", "values"),
    [
        (lambda k: Standardized(KNearestNeighbors(k)), "k", [1, 2, 4, 9, 30]),
        (lambda k: KNearestNeighbors(k, weights="distance"), "k", [1, 6, 200]),
        (lambda k: Standardized(Rebalanced(KNearestNeighbors(k), "smote")), "k", [1, 4, 9]),
        (lambda depth: DecisionTree("c4.5", [2], depth), "max_depth", [1, 2, 3, 9]),
        (lambda depth: Rebalanced(DecisionTree(max_depth=depth)), "max_depth", [1, 4]),
        (lambda degree: LeastSquares(degree=degree), "degree", [1, 2, 3]),
    ],
)
def test_candidates_that_share_their_work_answer_as_if_each_were_trained_alone(
    make, setting, values
):
    random = np.random.default_rng(3)
    X = random.integers(0, 6, (150, 3)).astype(float)  # on a lattice, so that distances tie
    y = (X.sum(axis=1) + random.normal(0, 2, 150) > 9).astype(int)
    if make(1).allows_missing:
        X[random.random(X.shape) < 0.1] = np.nan
    folds = k_fold(y, 3)
    together = scored_folds(Candidates(make(1), setting, values), X, y, folds, keep=3)
    for position, value in enumerate(values):
        own = [step for step in together if step.candidate == position]
        for shared, alone in zip(own, scored_folds(make(value), X, y, folds, keep=3), strict=True):
            assert np.array_equal(shared.predicted, alone.predicted)
            assert (shared.error, shared.training_error) == (alone.error, alone.training_error)
            assert np.array_equal(shared.model.predict(X), alone.model.predict(X))


@quick
@given(
    st.lists(st.tuples(st.integers(0, 1), st.integers(-5, 5)), min_size=2, max_size=30),
    st.floats(0.1, 9),
)
def test_the_cost_curve_is_the_lowest_of_all_the_lines(rows, cost01):
    y, scores = np.array(rows).T
    assume(np.ptp(y))
    ranking, costs = Ranking.of(y, scores), Costs(cost01, 2.0)
    paid = [
        np.mean(np.where(y, cost01 * (scores < t), 2.0 * (scores >= t))) for t in ranking.thresholds
    ]
    assert costs.errors(ranking) == pytest.approx(paid)
    x, (FPR, TPR) = costs.positive_cost(y.mean()), ranking.roc_curve().T
    at_stake = np.where(y, cost01, 2.0).mean()
    assert normalised_cost(FPR, 1 - TPR, x) == pytest.approx(np.array(paid) / at_stake)
    assert np.interp(x, *cost_curve(ranking).T) == pytest.approx(min(paid) / at_stake)


def test_bias_and_variance_match_the_theory_of_least_squares():
    X = np.linspace(-1, 1, 20)[:, np.newaxis]
    truth = X[:, 0] ** 2
    fits = np.array([LeastSquares().fit(X, y).predict(X) for y in noisy_copies(truth, 0.25, 600)])
    parts = Decomposition.of(fits, truth, 0.25)
    assert parts.variance == pytest.approx(0.25 * 2 / 20, rel=0.1)  # ε² × weights / rows
    assert parts.squared_bias == pytest.approx(truth.var(), rel=0.01)  # the best line is level
    fresh = noisy_copies(truth, 0.25, 600, seed=1)
    assert parts.error == pytest.approx(np.mean((fits - fresh) ** 2), rel=0.04)
