"""MDS, Isomap and LLE against scikit-learn, and against what must hold for any data."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import pdist
from sklearn import manifold
from sklearn.base import clone
from sklearn.datasets import load_wine, make_swiss_roll
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from algorithms.arrays import DataError
from algorithms.reduction.graph import closed_groups, distances, neighbors, shortest_bridges
from algorithms.reduction.isomap import Isomap, shortest_path
from algorithms.reduction.lle import LocallyLinearEmbedding
from algorithms.reduction.mds import InnerProducts, Layout, MultidimensionalScaling

WINE = StandardScaler().fit_transform(load_wine().data)
seeds = st.integers(0, 10**6)
quick = settings(max_examples=20, deadline=None)


def roll(size, seed=0):
    return make_swiss_roll(size, noise=0.05, random_state=seed)[0]


def signs(ours, theirs):
    return np.sign((ours * theirs).sum(axis=0))


def assert_same_axes(ours, theirs, tolerance=1e-7):
    np.testing.assert_allclose(ours * signs(ours, theirs), theirs, atol=tolerance)


@pytest.mark.parametrize("X", [WINE, roll(400)], ids=["dense", "iterative"])
def test_classical_scaling_is_scikit_learns(X):
    model, theirs = MultidimensionalScaling(max_iterations=0), manifold.ClassicalMDS().fit(X)
    (B,) = (step.B for step in model.steps(X) if isinstance(step, InnerProducts))
    centred = X - X.mean(axis=0)
    np.testing.assert_allclose(B, centred @ centred.T, atol=1e-9)
    assert model.eigenvalues_ == pytest.approx(theirs.eigenvalues_)
    assert_same_axes(model.embedding_, theirs.embedding_)


def test_majorisation_is_scikit_learns():
    ours, theirs = MultidimensionalScaling().fit(WINE), manifold.MDS(init="classical_mds").fit(WINE)
    assert (ours.n_iter_, ours.stress_) == (theirs.n_iter_, pytest.approx(theirs.stress_))
    assert_same_axes(ours.embedding_, theirs.embedding_)


@quick
@given(seeds)
def test_the_stress_never_rises(seed):
    X = np.random.default_rng(seed).integers(4, size=(12, 4))
    steps = MultidimensionalScaling(start="random", seed=seed).steps(X)
    stresses = [step.stress for step in steps if isinstance(step, Layout)]
    assert len(stresses) > 2
    assert (np.diff(stresses) <= 1e-9).all()


@quick
@given(seeds, st.sampled_from([np.nan, 0.0]), st.booleans())
def test_one_triangle_gives_a_flat_shape_back(seed, blank, upper):
    X = np.random.default_rng(seed).normal(size=(7, 2))
    table = np.where(np.tri(7, dtype=bool), blank, distances(X))
    Z = MultidimensionalScaling(precomputed=True).fit_transform(table if upper else table.T)
    assert pdist(Z) == pytest.approx(pdist(X))


@pytest.mark.parametrize(
    "table", [[[0, 1, 2]], [[0, np.nan], [np.nan, 0]], [[0, -1], [-1, 0]], [[1, 2], [2, 1]]]
)
def test_what_is_no_table_of_distances_is_refused(table):
    with pytest.raises(DataError):
        MultidimensionalScaling(1, precomputed=True).fit(table)


@pytest.mark.parametrize("size", [200, 600])
def test_isomap_is_scikit_learns(size):
    X, new = roll(size), roll(30, seed=1)
    ours, theirs = Isomap(8).fit(X), manifold.Isomap(n_neighbors=8).fit(X)
    np.testing.assert_allclose(ours.geodesic_, theirs.dist_matrix_)
    assert_same_axes(ours.embedding_, theirs.embedding_)
    assert_same_axes(ours.transform(new), theirs.transform(new))


@pytest.mark.parametrize("size", [200, 600])
def test_lle_is_scikit_learns(size):
    X, new = roll(size), roll(30, seed=1)
    ours = LocallyLinearEmbedding(10).fit(X)
    theirs = manifold.LocallyLinearEmbedding(n_neighbors=10, eigen_solver="dense").fit(X)
    assert ours.reconstruction_error_ == pytest.approx(theirs.reconstruction_error_, rel=1e-4)
    assert_same_axes(ours.embedding_, theirs.embedding_, 1e-5)
    assert_same_axes(ours.transform(new), theirs.transform(new), 1e-5)


@quick
@given(seeds, st.integers(1, 6))
def test_a_path_is_as_long_as_its_geodesic_even_with_duplicates_and_pieces(seed, k):
    X = np.random.default_rng(seed).integers(5, size=(20, 2)).astype(float)
    (paths,) = (step for step in Isomap(k).steps(X) if hasattr(step, "geodesic"))
    length = np.linalg.norm(np.diff(X[shortest_path(paths.graph, 0, 19)], axis=0), axis=1).sum()
    assert length == pytest.approx(paths.geodesic[0, 19])
    assert (paths.geodesic >= distances(X) - 1e-12).all()
    assert np.isfinite(paths.geodesic).all()


@quick
@given(seeds)
def test_weights_sum_to_one_and_ignore_moving_turning_and_scaling(seed):
    random = np.random.default_rng(seed)
    X, turn = random.normal(size=(20, 3)), np.linalg.qr(random.normal(size=(3, 3))).Q
    W, moved = (LocallyLinearEmbedding(5).fit(each).weights_ for each in (X, 7 * X @ turn + 3))
    assert W.sum(axis=1) == pytest.approx(1)
    np.testing.assert_allclose(W.toarray(), moved.toarray(), atol=1e-8)


def test_pieces_are_joined_by_their_shortest_bridges():
    dist = distances(np.array([[0.0], [1], [20], [21], [5], [6]]))
    near = neighbors(dist, 1)
    assert (near.piece_count, closed_groups(near.Q)) == (3, 3)
    assert shortest_bridges(dist, near.pieces).tolist() == [[1, 4], [5, 2]]


@pytest.mark.parametrize("k", [1, 2, 5])
def test_lle_takes_many_duplicates(k):
    Z = LocallyLinearEmbedding(k).fit_transform(np.repeat(roll(100), 4, axis=0))
    np.testing.assert_allclose(Z.T @ Z, np.eye(2), atol=1e-6)


@pytest.mark.parametrize("kind", [Isomap, LocallyLinearEmbedding])
def test_too_many_neighbours_are_refused(kind):
    with pytest.raises(DataError, match="from 1 to 4"):
        kind(5).fit(WINE[:5])


@pytest.mark.parametrize("kind", [MultidimensionalScaling, Isomap, LocallyLinearEmbedding])
def test_works_in_a_pipeline(kind):
    model = kind(n_components=3)
    Z = make_pipeline(StandardScaler(), clone(model)).fit_transform(load_wine().data)
    np.testing.assert_allclose(Z, model.fit_transform(WINE))
