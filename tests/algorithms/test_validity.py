"""The validity indices, against the book's definitions and scikit-learn."""

import itertools

import numpy as np
import pytest
from sklearn import metrics

from algorithms.clustering.labels import NOISE, members
from algorithms.clustering.validity import Geometry, PairCounts
from tests.clusters import CASES, MELONS, labels_of, recomputed

LABELS = labels_of(CASES["kmeans"]["rounds"][-1]["clusters"])


def test_the_indices_of_the_books_k_means_example():
    expected = recomputed("validity_indices")
    pairs = PairCounts.of(LABELS, [9 <= row <= 21 for row in range(1, 31)])
    assert [pairs.a, pairs.b, pairs.c, pairs.d] == expected["a, b, c, d"]
    geometry = Geometry.of(MELONS, LABELS)
    found = {
        "JC": pairs.jaccard(),
        "FMI": pairs.fowlkes_mallows(),
        "RI": pairs.rand(),
        "avg": geometry.avg,
        "diam": geometry.diam,
        "DBI (9.12)": geometry.davies_bouldin(),
        "DI (9.13)": geometry.dunn(),
    }
    for name, value in found.items():
        assert value == pytest.approx(expected[name]), name


@pytest.mark.parametrize("seed", range(5))
def test_random_clusterings_without_their_noise(seed):
    random = np.random.default_rng(seed)
    X, classes = random.normal(size=(40, 3)), random.choice(list("abc"), 40)
    labels = random.choice([NOISE, 0, 1, 4], 40)
    pairs, kept = PairCounts.of(labels, classes), labels != NOISE
    assert pairs.rand() == pytest.approx(metrics.rand_score(classes[kept], labels[kept]))
    theirs = metrics.fowlkes_mallows_score(classes[kept], labels[kept])
    assert pairs.fowlkes_mallows() == pytest.approx(theirs)
    within, between = [], []
    for i, j in itertools.combinations(np.flatnonzero(kept), 2):
        (within if labels[i] == labels[j] else between).append(np.linalg.norm(X[i] - X[j]))
    assert Geometry.of(X, labels).dunn() == pytest.approx(min(between) / max(within))


@pytest.mark.parametrize("seed", range(3))
def test_the_least_gap_of_large_clusters(seed):
    X = np.random.default_rng(seed).normal(size=(600, 2))
    labels = np.digitize(X[:, 0], [-0.4, 0.4])
    between = metrics.pairwise_distances(X)[np.not_equal.outer(labels, labels)]
    assert Geometry.of(X, labels).d_min == pytest.approx(between.min())


@pytest.mark.parametrize("labels", [[NOISE] * 3, [0, 0, 0], [0, 1, NOISE]])
def test_an_index_that_would_divide_by_zero_is_none(labels):
    geometry = Geometry.of([[1.0], [1.0], [2.0]], labels)
    assert (geometry.davies_bouldin(), geometry.dunn()) == (None, None)
    assert PairCounts.of([0, 1], [0, 1]).jaccard() is None


def test_members_keep_empty_clusters_and_drop_noise():
    found = members(np.array([2, NOISE, 0, 2]), 4)
    assert [rows.tolist() for rows in found] == [[2], [], [0, 3], []]


def test_a_ring_about_a_point_has_no_db_index_in_any_unit():
    X = np.array(
        [(0.3, 0.3), (0.1, 0.3), (0.5, 0.3), (0.3, 0.1), (0.3, 0.5), (0.2, 0.2), (0.4, 0.4)]
    )
    for shift in (0, 0.1, 0.4, 0.7):
        assert Geometry.of(X + shift, [0, 1, 1, 1, 1, 1, 1]).davies_bouldin() is None
