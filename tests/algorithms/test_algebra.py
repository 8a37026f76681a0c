"""The linear algebra, against numpy and scikit-learn."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.base import clone
from sklearn.datasets import load_iris
from sklearn.decomposition import TruncatedSVD
from sklearn.metrics import pairwise_distances
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from algorithms.algebra.dimensionality import (
    Distances,
    GrowingDimensions,
    measure_from,
    nearest_rows,
)
from algorithms.algebra.eigen import Eigendecomposition, Spectrum, complex_root, image_of
from algorithms.algebra.svd import SingularValueDecomposition, gram_spectrum, stretch_along
from algorithms.algebra.transforms import LinearMap, project
from algorithms.arrays import DataError

TENTHS = st.integers(-30, 30).map(lambda tenths: tenths / 10)
matrices = given(st.tuples(*[TENTHS] * 4).map(lambda entries: np.reshape(entries, (2, 2))))
quickly = settings(max_examples=200, deadline=None)
X = np.random.default_rng(0).normal(size=(40, 6))


def test_a_projection_leaves_a_remainder_at_a_right_angle():
    shadow = project(np.array([1.0, 2.0]), np.array([-0.6, -0.8]))
    assert shadow.z == pytest.approx(-2.2)
    assert shadow.p == pytest.approx([1.32, 1.76])
    assert np.dot(shadow.P, [1, 2]) == pytest.approx([1.32, 1.76])


@quickly
@matrices
def test_a_map_has_numpys_determinant_and_can_be_undone_unless_singular(A):
    model = LinearMap().fit(A)
    assert model.determinant_ == pytest.approx(np.linalg.det(A), abs=1e-12)
    if np.linalg.matrix_rank(A) == 2:
        assert model.inverse_transform(model.transform(X[:, :2])) == pytest.approx(X[:, :2])
    else:
        with pytest.raises(DataError, match="no basis"):
            model.inverse_transform(X[:, :2])


@quickly
@matrices
def test_eigenpairs_are_numpys_and_the_three_moves_make_the_matrix(A):
    model, theirs = Eigendecomposition().fit(A), np.linalg.eigvals(A)
    real = sorted(theirs.real, reverse=True) if abs(theirs[0].imag) < 1e-6 else []
    assert model.eigenvalues_ == pytest.approx(real, abs=1e-6)
    for value, q in zip(model.eigenvalues_, model.eigenvectors_.T, strict=False):
        assert A @ q == pytest.approx(value * q, abs=1e-9)
        assert q @ q == pytest.approx(1)
        assert (image_of(A, q).along, image_of(A, q).off) == pytest.approx((value, 0), abs=1e-9)
    factors = model.factors_
    assert factors.Q @ factors.middle @ factors.Q_inverse == pytest.approx(A, abs=1e-9)
    assert model.form_bounds_ == pytest.approx(np.linalg.eigvalsh(A + A.T)[::-1] / 2, abs=1e-9)
    if A[0, 1] == A[1, 0]:
        assert factors.Q_inverse == pytest.approx(factors.Q.T)
        assert np.linalg.det(factors.Q) == pytest.approx(1)


@pytest.mark.parametrize(
    ("A", "spectrum", "lines"),
    [
        ([[2, 1], [1, 2]], Spectrum.DISTINCT, 2),
        ([[0, 0], [0, 0]], Spectrum.UNIFORM, 2),
        ([[0.7, 0.1], [-0.1, 0.9]], Spectrum.DEFECTIVE, 1),  # its Δ is 0 only before rounding
        ([[0, -1], [1, 0]], Spectrum.COMPLEX, 0),
    ],
)
def test_each_kind_of_spectrum(A, spectrum, lines):
    model = Eigendecomposition().fit(A)
    assert (model.spectrum_, model.eigenvectors_.shape) == (spectrum, (2, lines))


@quickly
@matrices
def test_in_the_plane_v_is_a_rotation_and_u_mirrors_only_if_the_matrix_does(A):
    model = SingularValueDecomposition().fit(A)
    assert model.rebuilt(2) == pytest.approx(A, abs=1e-9)
    assert np.linalg.det(model.components_) == pytest.approx(1)
    assert np.linalg.det(model.left_) == pytest.approx(-1 if np.linalg.det(A) < -1e-9 else 1)


def test_a_complex_root_is_numpys():
    A = np.array([[1.2, -1.0], [0.9, 0.5]])
    polynomial = next(Eigendecomposition().steps(A))
    assert complex_root(polynomial) == pytest.approx(max(np.linalg.eigvals(A), key=np.imag))


@quickly
@matrices
def test_the_first_eigenvector_of_the_gram_matrix_is_stretched_most(A):
    found = gram_spectrum(A)
    assert found.eigenvalues == pytest.approx(np.linalg.eigvalsh(A.T @ A)[::-1], abs=1e-9)
    stretch = stretch_along(A, found.V[:, 0])
    assert stretch.length == pytest.approx(np.linalg.norm(A, 2))
    if np.linalg.matrix_rank(A) == 2:
        assert stretch.angle == pytest.approx(90)


def test_layers_agree_with_scikit_learn_and_state_their_true_error():
    model = SingularValueDecomposition(3)
    _, *layers = model.steps(X)
    theirs = TruncatedSVD(3, algorithm="arpack", random_state=0).fit(X)
    assert [layer.sigma for layer in layers] == pytest.approx(theirs.singular_values_)
    assert model.rebuilt(3) == pytest.approx(theirs.inverse_transform(theirs.transform(X)))
    assert model.transform(X) == pytest.approx(model.embedding_)
    for layer in layers:
        assert layer.error == pytest.approx(np.linalg.norm(X - model.rebuilt(layer.k)))


def test_cells_and_distances_agree_with_a_direct_count():
    model = GrowingDimensions(padded_to=30, parts=3, row=7)
    *_, found = model.steps(np.column_stack([np.ones(len(X)), X]))
    Z = model.embedding_
    assert isinstance(found, Distances)
    assert Z[:, :6] == pytest.approx(MinMaxScaler().fit_transform(X))
    for d in (1, 2, 4):
        assert model.occupied_[d - 1] == np.count_nonzero(np.histogramdd(Z[:, :d], 3)[0])
    for d in (1, 6, 30):
        distances = np.delete(pairwise_distances(Z[:, :d])[7], 7)
        assert model.ratios_[d - 1] == pytest.approx(distances.min() / distances.max())
        assert np.delete(measure_from(Z, 7, d).r, 7) == pytest.approx(distances)


@pytest.mark.parametrize("model", [SingularValueDecomposition(2), GrowingDimensions(padded_to=8)])
def test_embedders_work_in_a_pipeline(model):
    piped = make_pipeline(MinMaxScaler(), clone(model)).fit_transform(X)
    assert piped == pytest.approx(model.fit_transform(MinMaxScaler().fit_transform(X)))


@pytest.mark.parametrize(
    ("model", "data"),
    [
        (LinearMap(), X),
        (Eigendecomposition(), [[1, np.nan], [0, 1]]),
        (SingularValueDecomposition(0), X),
        (GrowingDimensions(), np.ones((5, 2))),
        (GrowingDimensions(row=40), X),
    ],
)
def test_what_cannot_work_is_refused(model, data):
    with pytest.raises(DataError):
        clone(model).fit(data)


@pytest.mark.parametrize("unit", [10, 1000, 2.54])
def test_cells_and_nearest_rows_do_not_depend_on_the_unit(unit):
    def outcome(X):
        model = GrowingDimensions(parts=6).fit(X)
        nearest = nearest_rows(model.embedding_, np.arange(len(X)), [1, 2, 3, 4])
        return model.occupied_, [each.tolist() for each in nearest.values()]

    X = load_iris().data
    assert outcome(unit * X) == outcome(X)
