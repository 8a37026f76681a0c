"""PCA, kernel PCA and LDA as a reduction, against scikit-learn and against their definitions."""

import copy
from dataclasses import fields

import numpy as np
import pytest
import scipy
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import decomposition
from sklearn.base import clone
from sklearn.datasets import load_digits, load_iris, load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import pairwise_kernels
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import KernelCenterer, StandardScaler

from algorithms.arrays import DataError
from algorithms.linear import LinearDiscriminant
from algorithms.reduction.kernel_pca import KernelPCA
from algorithms.reduction.lda import DiscriminantReduction, trace_ratio
from algorithms.reduction.pca import PCA, kept_share, projected_variance, rebuilding_error

IRIS, SPECIES = load_iris(return_X_y=True)
seeds = given(st.integers(0, 10_000))
quick = settings(max_examples=20, deadline=None)
every_estimator = pytest.mark.parametrize(
    "estimator",
    [PCA(2), KernelPCA(3), DiscriminantReduction()],
    ids=lambda each: type(each).__name__,
)


def assert_same_but_for_signs(ours, theirs):
    signs = np.sign((ours * theirs).sum(axis=0))
    np.testing.assert_allclose(ours * signs, theirs, atol=1e-7 * np.abs(theirs).max())


def cloud(seed, features=4):
    random = np.random.default_rng(seed)
    return random.normal(size=(30, features)) @ random.normal(size=(features, features)) + 3


@pytest.mark.parametrize("load", [load_iris, load_wine, load_digits])
@pytest.mark.parametrize("standardize", [False, True])
def test_pca_agrees_with_scikit_learn(load, standardize):
    X = load().data
    scaled = StandardScaler().fit_transform(X) if standardize else X
    ours, theirs = PCA(3, standardize), decomposition.PCA(3, svd_solver="full").fit(scaled)
    _, covariance, _, _ = ours.steps(X)
    np.testing.assert_allclose(covariance.C, np.cov(scaled.T), atol=1e-9)
    assert ours.explained_variance_ == pytest.approx(theirs.explained_variance_)
    assert ours.explained_variance_ratio_ == pytest.approx(theirs.explained_variance_ratio_)
    assert_same_but_for_signs(ours.embedding_, theirs.transform(scaled))


@quick
@seeds
def test_pca_is_a_rotation_and_loses_just_the_dropped_eigenvalues(seed):
    X, whole, part = cloud(seed), PCA(standardize=True), PCA(2)
    np.testing.assert_allclose(whole.inverse_transform(whole.fit_transform(X)), X, atol=1e-9)
    _, _, axes, coordinates = part.steps(X)
    assert np.linalg.det(axes.W) == pytest.approx(1)
    error = ((part.inverse_transform(coordinates.Z) - X) ** 2).sum()
    assert error == pytest.approx(29 * axes.variances[2:].sum())


def test_no_axis_flips_while_a_cloud_turns_through_the_axes_and_diagonals():
    X = np.array([[3, 0], [-3, 0], [0, 1], [0, -1]])
    for angle in np.radians(np.arange(-70, 101, 2)):
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        np.testing.assert_allclose(PCA().fit(X @ turn).components_, turn, atol=1e-9)


@pytest.mark.parametrize("kernel", ["rbf", "polynomial", "sigmoid", "linear"])
@pytest.mark.parametrize("rows", [60, 400])
def test_kernel_pca_agrees_with_scikit_learn(kernel, rows):
    digits = load_digits().data / 16
    X, unseen, name = digits[:rows], digits[-20:], kernel.removesuffix("nomial")
    shape = {"gamma": 0.03, "degree": 2, "coef0": 0.5}
    ours = KernelPCA(3, kernel, **shape)
    theirs = decomposition.KernelPCA(3, kernel=name, eigen_solver="dense", **shape).fit(X)
    matrix, centred, _, _ = ours.steps(X)
    K = pairwise_kernels(X, metric=name, filter_params=True, **shape)
    np.testing.assert_allclose(matrix.K, K, atol=1e-10)
    np.testing.assert_allclose(centred.K_tilde, KernelCenterer().fit_transform(K), atol=1e-10)
    assert ours.eigenvalues_ == pytest.approx(theirs.eigenvalues_)
    assert_same_but_for_signs(
        np.vstack([ours.embedding_, ours.transform(unseen)]),
        theirs.transform(np.vstack([X, unseen])),
    )


@quick
@seeds
def test_the_linear_kernel_is_pca_and_has_no_more_axes_than_features(seed):
    X = cloud(seed, 2)
    model = KernelPCA(3, "linear").fit(X)
    assert_same_but_for_signs(model.embedding_[:, :2], PCA().fit_transform(X))
    assert not model.embedding_[:, 2].any()
    assert not model.transform(X + 1)[:, 2].any()


@pytest.mark.parametrize("load", [load_iris, load_wine, load_digits])
def test_lda_agrees_with_scikit_learn(load):
    X, y = load(return_X_y=True)
    ours, theirs = DiscriminantReduction().fit(X, y), LinearDiscriminantAnalysis().fit(X, y)
    assert ours.eigenvalues_ / ours.eigenvalues_.sum() == pytest.approx(
        theirs.explained_variance_ratio_
    )
    assert_same_but_for_signs(ours.embedding_, theirs.transform(X))


@quick
@seeds
def test_lda_solves_the_generalised_eigenproblem_in_any_units(seed):
    X, y = cloud(seed), np.arange(30) % 4 % 3
    _, total, within, between, axes, _ = DiscriminantReduction().steps(X, y)
    np.testing.assert_allclose(total.S, within.S + between.S, atol=1e-9)
    values = scipy.linalg.eigvalsh(between.S, within.S)[::-1]
    assert axes.values == pytest.approx(values, rel=1e-5, abs=1e-7)
    assert np.count_nonzero(axes.values) == 2
    rescaled = DiscriminantReduction().fit(X * [1e-9, 1, 1e9, 5], y)
    assert rescaled.eigenvalues_ == pytest.approx(axes.values[:2], rel=1e-5)


def test_lda_of_two_classes_finds_fishers_direction():
    w = DiscriminantReduction().fit(IRIS[50:], SPECIES[50:]).scalings_[:, 0]
    ratios = w / LinearDiscriminant().fit(IRIS[50:], SPECIES[50:]).coef_
    assert ratios == pytest.approx(ratios[0])


def test_lda_takes_the_direction_in_which_no_class_spreads():
    model = DiscriminantReduction().fit([[0, 0], [1, 1], [1, 0], [2, 1]], [0, 0, 1, 1])
    assert model.eigenvalues_[0] == np.inf
    assert model.scalings_[0, 0] == pytest.approx(-model.scalings_[1, 0])


@every_estimator
def test_cross_validates_in_a_pipeline(estimator):
    pipeline = make_pipeline(clone(estimator), LogisticRegression(max_iter=1000))
    assert cross_val_score(pipeline, IRIS, SPECIES, cv=3).mean() > 0.85


@every_estimator
def test_transform_repeats_the_embedding_and_no_yielded_array_changes(estimator):
    X, model = IRIS.copy(), clone(estimator)
    X.flags.writeable = False
    for step, as_yielded in [(step, copy.deepcopy(step)) for step in model.steps(X, SPECIES)]:
        for field in fields(step):
            assert np.array_equal(getattr(step, field.name), getattr(as_yielded, field.name))
    np.testing.assert_allclose(model.transform(X), model.embedding_, atol=1e-9)


@every_estimator
def test_one_feature_is_enough(estimator):
    Z = clone(estimator).set_params(n_components=1).fit_transform(IRIS[:, 2:3], SPECIES)
    assert abs(np.corrcoef(Z[:, 0], IRIS[:, 2])[0, 1]) > 0.8


@pytest.mark.parametrize(
    ("estimator", "X", "y", "cause"),
    [
        (PCA(5), IRIS, None, "choose 1 to 4"),
        (PCA(), np.full((7, 2), 0.1), None, "same point"),
        (KernelPCA(kernel="cosine"), IRIS, None, "choose from"),
        (KernelPCA(gamma=0), IRIS, None, "positive"),
        (KernelPCA(degree=0), IRIS, None, "whole number"),
        (KernelPCA(4), IRIS[:3], None, "row count"),
        (KernelPCA(), np.full((7, 2), 0.1), None, "no rows apart"),
        (KernelPCA(2, "polynomial", 1e40, 10), IRIS, None, "overflows"),
        (DiscriminantReduction(), IRIS, None, "to match X"),
        (DiscriminantReduction(0), IRIS, SPECIES, "1 or more"),
        (DiscriminantReduction(), IRIS[:50], SPECIES[:50], "one class"),
        (DiscriminantReduction(), [[0], [2], [0], [2]], [0, 0, 1, 1], "same mean"),
    ],
)
def test_what_cannot_work_is_refused_by_name(estimator, X, y, cause):
    with pytest.raises(DataError, match=cause):
        estimator.fit(X, y)


def test_the_variances_give_scikit_learns_share_and_rebuilding_error():
    theirs, variances = decomposition.PCA(2).fit(IRIS), PCA().fit(IRIS).explained_variance_
    gaps = theirs.inverse_transform(theirs.transform(IRIS)) - IRIS
    assert rebuilding_error(variances, 2, len(IRIS)) == pytest.approx((gaps**2).sum())
    assert kept_share(variances, 2) == pytest.approx(theirs.explained_variance_ratio_.sum())
    along_first = projected_variance(IRIS - theirs.mean_, theirs.components_[0])
    assert along_first == pytest.approx(theirs.explained_variance_[0])


@pytest.mark.parametrize("kernel", ["rbf", "polynomial", "sigmoid", "linear"])
def test_the_kernel_is_the_same_pair_by_pair_and_in_blocks(kernel):
    model = KernelPCA(kernel=kernel, gamma=0.01).fit(IRIS)
    theirs = pairwise_kernels(IRIS, metric=kernel, filter_params=True, gamma=0.01)
    np.testing.assert_allclose(model.kernel_matrix(IRIS), theirs)
    assert model.kappa(model.argument_between(IRIS[3], IRIS[70])) == pytest.approx(theirs[3, 70])


def test_the_trace_ratio_is_that_of_the_projected_rows():
    model = DiscriminantReduction()
    _means, _total, within, between, _axes, _coordinates = model.steps(IRIS, SPECIES)
    Z = LinearDiscriminantAnalysis().fit_transform(IRIS, SPECIES)
    centres = np.array([Z[label == SPECIES].mean(axis=0) for label in range(3)])[SPECIES]
    ratio = trace_ratio(model.scalings_, model.eigenvalues_, between.S, within.S).J
    assert ratio == pytest.approx((centres**2).sum() / ((Z - centres) ** 2).sum())
