import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import neighbors, svm
from sklearn.model_selection import cross_val_score

from algorithms.arrays import DataError
from algorithms.multiclass import Rebalanced
from algorithms.multiclass.imbalance import METHODS
from algorithms.multiclass.resampling import BATCH, smote
from tests.scikit import their_logistic


def clouds(negatives, positives, seed=0):
    y = np.repeat([0, 1], [negatives, positives])
    return np.random.default_rng(seed).normal(size=(len(y), 2)) + y[:, None], y


class Recorder:
    def fit(self, X, y):
        self.X, self.y = X, y

    def predict(self, X):
        return np.zeros(len(X))


@given(st.integers(1, 30), st.integers(1, 30), st.sampled_from(METHODS))
def test_the_learner_sees_only_what_comes_from_the_given_rows(negatives, positives, method):
    X, y = clouds(negatives, positives)
    seen = Rebalanced(Recorder(), method).fit(X, y).learner_
    sizes = [negatives, positives]
    expected = {"none": sizes, "rescale": sizes, "undersample": [min(sizes)] * 2}
    assert np.bincount(seen.y).tolist() == expected.get(method, [max(sizes)] * 2)
    for label in (0, 1):
        given_rows = set(map(tuple, X[y == label]))
        seen_rows = set(map(tuple, seen.X[seen.y == label]))
        if method == "undersample":
            assert seen_rows <= given_rows
            assert len(seen_rows) == min(sizes)
        elif method == "smote" and 1 < sizes[label] < max(sizes):
            assert seen_rows > given_rows
        else:
            assert seen_rows == given_rows


def test_smote_draws_between_a_row_and_one_of_its_nearest_neighbours():
    X, y = clouds(50, 20)
    small = np.flatnonzero(y)
    batches = list(smote(X, small, BATCH + 7, 3, np.random.default_rng(0)))
    assert [len(batch.points) for batch in batches] == [BATCH, 7]
    standard = X[small] / X.std(axis=0)
    nearest = neighbors.NearestNeighbors(n_neighbors=3).fit(standard).kneighbors()[1]
    for batch in batches:
        assert np.array_equal(batch.neighbours, small[nearest[batch.origins - 50]])
        assert (batch.neighbours == batch.partners[:, None]).any(axis=1).all()
        start, end = X[batch.origins], X[batch.partners]
        length = np.linalg.norm(end - start, axis=1)
        assert np.linalg.norm(batch.points - start, axis=1) == pytest.approx(batch.shares * length)
        assert np.linalg.norm(end - batch.points, axis=1) == pytest.approx(
            (1 - batch.shares) * length
        )


def test_among_duplicates_a_row_is_not_its_own_neighbour():
    (batch,) = smote(np.ones((9, 2)), np.arange(9), 50, 2, np.random.default_rng(0))
    assert (batch.neighbours != batch.origins[:, None]).all()


def test_with_three_positives_to_seven_rescaling_moves_the_threshold_to_three_tenths():
    X, y = clouds(70, 30)
    p = their_logistic().fit(X, y).predict_proba(X)[:, 1]
    model = Rebalanced(method="rescale").fit(X, y)
    assert np.array_equal(model.predict(X), p > 0.3)
    rescaled = model.predict_proba(X)
    assert rescaled[:, 1] / rescaled[:, 0] == pytest.approx(p / (1 - p) * 7 / 3, rel=1e-5)
    assert Rebalanced(method="none").fit(X, y).predict_proba(X)[:, 1] == pytest.approx(p, abs=1e-6)


@pytest.mark.parametrize("method", METHODS[1:])
@pytest.mark.parametrize("learner", [None, svm.LinearSVC()])
def test_every_remedy_raises_the_cross_validated_recall(method, learner):
    X, y = clouds(380, 20)
    before, after = (
        cross_val_score(Rebalanced(learner, each), X, y, scoring="recall").mean()
        for each in ("none", method)
    )
    assert after > before + 0.3


@pytest.mark.parametrize("method", ["undersample", "oversample", "smote"])
def test_the_seed_alone_decides_the_draw(method):
    X, y = clouds(40, 8)
    first, again, other = (Rebalanced(Recorder(), method, s).fit(X, y).learner_ for s in (1, 1, 2))
    assert np.array_equal(first.X, again.X)
    assert not np.array_equal(first.X, other.X)


@pytest.mark.parametrize(("settings", "cause"), [({"method": "best"}, "method"), ({"k": 0}, "k")])
def test_an_unusable_setting_is_refused(settings, cause):
    with pytest.raises(DataError, match=f"{cause} must"):
        Rebalanced(**settings).fit(*clouds(5, 2))
