"""k-nearest neighbours against scikit-learn and scipy, and its rules for ties."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.model_selection import LeaveOneOut, cross_val_predict, cross_val_score
from sklearn.neighbors import KDTree, KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from algorithms.arrays import DataError
from algorithms.neighbors import KdTree, KNearestNeighbors, places
from algorithms.neighbors.kd_tree import AXIS_RULES, Measurement, Verdict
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


def test_small_batches_and_a_shared_search_give_the_taught_vote(monkeypatch):
    monkeypatch.setattr(places, "BATCH", 200)
    rounded, queries, ks = np.round(X[:, :2]), np.round(QUERIES[:, :2]), [1, 4, 15]
    model = KNearestNeighbors().fit(rounded, Y)
    for k, predicted in zip(ks, model.predict_for_each_k(queries, ks), strict=True):
        votes = [list(model.set_params(k=k).classify(query))[-1] for query in queries]
        assert predicted.tolist() == [vote.winner[0] for vote in votes]
    accuracy = cross_val_score(KNearestNeighbors(15), rounded, Y, cv=LeaveOneOut()).mean()
    assert model.score_left_out(np.arange(90)) == pytest.approx(accuracy)


@pytest.mark.parametrize(
    "setting", [{"k": 0}, {"metric": "x"}, {"p": 0.5}, {"weights": "x"}, {"scaling": "x"}]
)
def test_bad_settings_are_refused_by_name(setting):
    with pytest.raises(DataError, match=f"^{next(iter(setting))} must"):
        KNearestNeighbors(**setting).fit(X, Y)


def test_distances_that_overflow_are_refused_in_bulk_too():
    model = KNearestNeighbors(2, "minkowski", p=20).fit([[0], [1e20], [3e20]], [0, 1, 1])
    with pytest.raises(DataError, match="overflow"):
        model.predict([[1.0]])


def test_the_six_points_make_the_well_known_tree():
    six = [(2, 3), (5, 4), (9, 6), (4, 7), (8, 1), (7, 2)]
    tree = KdTree().fit(six, np.zeros(6))

    def nested(subtree):
        return [six[tree.row(subtree)], *(nested(half) for half in subtree.halves if half.size)]

    assert nested(tree.root_) == [(7, 2), [(5, 4), [(2, 3)], [(4, 7)]], [(9, 6), [(8, 1)]]]


@pytest.mark.parametrize("rule", AXIS_RULES)
def test_every_node_parts_its_rows_along_the_axis_of_its_rule(rule):
    tree = KdTree(axis_rule=rule).fit(X, Y)
    pending = [tree.root_]
    for subtree in pending:
        axis = tree.axis(subtree)
        widest = X[tree.order_[subtree.low : subtree.high]].var(axis=0).argmax()
        assert axis == (subtree.depth % 3 if rule == "cycle" else widest)
        lower, upper = (X[tree.order_[half.low : half.high], axis] for half in subtree.halves)
        assert lower.max(initial=-np.inf) <= tree.median(subtree) <= upper.min(initial=np.inf)
        pending += [half for half in subtree.halves if half.size]
    assert len(pending) == len(X)


@pytest.mark.parametrize("rows", [[[0.1, 0.2], [0.3, 0.4]], [[0.2, 0.1], [0.4, 0.3]]])
def test_of_equal_variances_the_first_axis_is_cut_whatever_the_rounding(rows):
    tree = KdTree(axis_rule="variance").fit(rows, [0, 0])
    assert tree.axis(tree.root_) == 0


@settings(max_examples=100, deadline=None)
@given(grid_rows, grid_points, st.integers(1, 5), st.sampled_from(AXIS_RULES))
def test_a_search_equals_brute_force_and_accounts_for_every_row(rows, query, k, rule):
    tree = KdTree(k, rule).fit(*zip(*rows, strict=True))
    visits = list(tree.search(query))
    assert visits[-1].nearest == tree.brute_force(query)
    measured = sum(isinstance(visit, Measurement) for visit in visits)
    skipped = [each.far.size for each in visits if isinstance(each, Verdict) and not each.crosses]
    assert measured + sum(skipped) == len(rows)


def test_a_search_finds_scikit_learns_neighbours_and_skips_most_rows():
    points = np.random.default_rng(1).normal(size=(5000, 2))
    visits = list(KdTree(4).fit(points, np.zeros(5000)).search([0.3, -0.2]))
    distances, rows = KDTree(points).query([[0.3, -0.2]], 4)
    assert [each.row for each in visits[-1].nearest] == rows[0].tolist()
    assert [each.distance for each in visits[-1].nearest] == pytest.approx(distances[0])
    assert sum(isinstance(visit, Measurement) for visit in visits) < 100
