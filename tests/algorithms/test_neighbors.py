"""k-nearest neighbours against scikit-learn and scipy, and its rules for ties."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from algorithms.arrays import DataError
from algorithms.neighbors import KNearestNeighbors
from algorithms.neighbors.metrics import METRICS

_random = np.random.default_rng(0)
Y = np.arange(90) % 3
X = _random.normal(size=(90, 3)) @ [[1, 0.5, 0], [0, 2, 1], [0, 0, 9]] + Y[:, None]
QUERIES = _random.normal(size=(40, 3)) * 3

grid_points = st.tuples(st.integers(-2, 2), st.integers(-2, 2))
grid_rows = st.lists(st.tuples(grid_points, st.integers(0, 2)), min_size=1, max_size=25)


def their_options(metric):
    return {"minkowski": {"p": 3}, "mahalanobis": {"VI": np.linalg.inv(np.cov(X.T))}}.get(metric)


@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("weights", ["uniform", "distance"])
def test_distances_and_votes_are_those_of_scipy_and_scikit_learn(metric, weights):
    ours = KNearestNeighbors(7, metric, weights=weights).fit(X, Y)
    name = "cityblock" if metric == "manhattan" else metric
    distances = cdist(QUERIES, X, name, **their_options(metric) or {})
    theirs = KNeighborsClassifier(7, weights=weights, metric="precomputed")
    theirs.fit(np.zeros((90, 90)), Y)
    assert ours.predict_proba(QUERIES) == pytest.approx(theirs.predict_proba(distances))
    ranking, ball, _vote = ours.classify(QUERIES[0])
    assert ranking.distances == pytest.approx(distances[0, ranking.rows])
    assert ball.radius[0] == pytest.approx(np.sort(distances[0])[6])


@pytest.mark.parametrize(("name", "kind"), [("standard", StandardScaler), ("minmax", MinMaxScaler)])
def test_scaling_is_scikit_learns(name, kind):
    scaler = kind().fit(X)
    theirs = KNeighborsClassifier().fit(scaler.transform(X), Y)
    ours = KNearestNeighbors(scaling=name).fit(X, Y)
    assert ours.predict_proba(QUERIES) == pytest.approx(
        theirs.predict_proba(scaler.transform(QUERIES))
    )


def test_rows_tied_on_the_edge_share_the_remaining_votes():
    rows = [[0.3, 0.2], [0.3, 0.5], [0.5, 0.3], [0.1, 0.3], [0.3, 0.1], [9, 9]]
    model = KNearestNeighbors(2).fit(rows, list("abbbab"))
    assert model.predict_proba([[0.3, 0.3]])[0] == pytest.approx([1.25 / 2, 0.75 / 2])


def test_a_tied_vote_goes_to_the_nearer_class():
    model = KNearestNeighbors(2).fit([[0], [1]], ["a", "b"])
    assert model.predict([[0.4], [0.6]]).tolist() == ["a", "b"]


@settings(max_examples=60, deadline=None)
@given(grid_rows, grid_points, st.integers(1, 8), st.sampled_from(METRICS), st.booleans())
def test_order_never_matters_and_the_bulk_vote_is_the_taught_one(rows, query, k, metric, weighted):
    weights = "distance" if weighted else "uniform"
    model, reordered = (
        KNearestNeighbors(k, metric, weights=weights).fit(*zip(*each, strict=True))
        for each in (rows, sorted(rows, reverse=True))
    )
    *_, vote = model.classify(query)
    for each in (model, reordered):
        assert each.predict_proba([query]) == pytest.approx(vote.votes / vote.votes.sum())
        assert each.predict([query]) == model.classes_[vote.winner]


@pytest.mark.parametrize("weights", ["uniform", "distance"])
def test_leaving_one_out_is_refitting_without_that_row(weights):
    rounded = np.round(X[:, :2] / 2)  # many duplicates and ties
    model = KNearestNeighbors(4, weights=weights)
    refitted = cross_val_predict(model, rounded, Y, cv=LeaveOneOut())
    assert np.array_equal(model.fit(rounded, Y).predict_left_out(np.arange(90)), refitted)


@pytest.mark.parametrize(
    "setting", [{"k": 0}, {"metric": "x"}, {"p": 0.5}, {"weights": "x"}, {"scaling": "x"}]
)
def test_bad_settings_are_refused_by_name(setting):
    with pytest.raises(DataError, match=f"^{next(iter(setting))} must"):
        KNearestNeighbors(**setting).fit(X, Y)
