from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist, squareform
from sklearn import manifold
from sklearn.base import clone
from sklearn.manifold._t_sne import _joint_probabilities, _kl_divergence
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from algorithms.arrays import DataError
from algorithms.reduction.perplexity import search_widths
from algorithms.reduction.trustworthiness import trustworthiness
from algorithms.reduction.tsne import TSNE, Affinities, Layout
from algorithms.reduction.tsne_forces import forces, loss
from tests.book import arrays

_random = np.random.default_rng(0)
X = _random.normal(size=(150, 5))  # more than two bands of rows, and a part of one
Z = 3 * _random.normal(size=(150, 2))
P = next(step for step in TSNE(12).steps(X) if isinstance(step, Affinities)).P


def test_the_affinities_are_scikit_learns():
    theirs = _joint_probabilities(squareform(pdist(X, "sqeuclidean")), 12, 0)
    np.testing.assert_allclose(P, squareform(theirs), atol=1e-7)


def test_the_loss_and_its_gradient_are_scikit_learns():
    KL, gradient = _kl_divergence(Z.ravel(), squareform(P), 1, len(Z), 2)
    acting = forces(P, Z, "student")
    assert pytest.approx(KL) == loss(P, Z, "student").KL
    np.testing.assert_allclose(acting.pull + acting.push, -gradient.reshape(-1, 2), atol=1e-12)


@pytest.mark.parametrize("kernel", ["student", "gaussian"])
def test_the_force_is_minus_the_slope_of_the_loss(kernel):
    nudge = 1e-6 * np.random.default_rng(1).normal(size=Z.shape)
    acting = forces(P, Z / 2, kernel)
    rise = loss(P, Z / 2 + nudge, kernel).KL - loss(P, Z / 2 - nudge, kernel).KL
    assert rise / 2 == pytest.approx(-((acting.pull + acting.push) * nudge).sum(), rel=1e-5)


@given(st.integers(0, 999), st.floats(1.5, 28), st.integers(-20, 20))
def test_the_search_meets_the_perplexity_in_any_unit(seed, perplexity, exponent):
    squares = np.random.default_rng(seed).exponential(size=(3, 30)) * 100.0**exponent
    *_, found = search_widths(squares, perplexity)
    assert found.p.sum(axis=1) == pytest.approx(1)
    assert 2 ** -(found.p * np.log2(found.p)).sum(axis=1) == pytest.approx(perplexity, rel=1e-4)


def test_more_ties_than_the_perplexity_share_equally():
    *_, found = search_widths(np.array([[0.0, 0, 0, 0, 1, 9]]), 2)
    assert found.p[0] == pytest.approx([0.25] * 4 + [0, 0])


@pytest.mark.parametrize("k", [1, 5, 20])
def test_trustworthiness_is_scikit_learns(k):
    theirs = manifold.trustworthiness(X, X[:, :2], n_neighbors=k)
    assert pytest.approx(theirs) == trustworthiness(X, X[:, :2], k).T


@pytest.mark.parametrize("k", [1, 2, 5])
def test_a_map_that_only_rescales_a_grid_is_wholly_trustworthy(k):
    grid = np.array([[across, up] for across in range(7) for up in range(5)][:-2], dtype=float)
    assert trustworthiness(grid, 3 * grid[:, ::-1] + 1, k).T == 1
    assert trustworthiness(grid / 10, grid, k).T == 1


def test_a_thousand_digits_keep_their_neighbours():
    digits = arrays("digits")[0][:1000]
    assert manifold.trustworthiness(digits, TSNE().fit_transform(digits)) > 0.99


def test_the_exaggeration_ends_after_a_fifth_of_the_iterations():
    model = TSNE(12, iterations=10)
    layouts = [step for step in model.steps(X) if isinstance(step, Layout)]
    assert [each.iteration for each in layouts] == list(range(11))
    for number, alpha, mu in ((2, 4, 0.5), (3, 1, 0.8)):
        old, new = layouts[number - 1 : number + 1]
        acting = forces(P, old.Z, "student")
        step = 150 / (4 * alpha) * new.gains * (alpha * acting.pull + acting.push)
        centred = old.Z - old.Z.mean(axis=0)
        np.testing.assert_allclose(new.Z - centred, mu * old.velocity + step, atol=1e-12)


def test_a_random_start_comes_from_its_seed():
    model = TSNE(12, iterations=10, init="random")
    first, again, other = (replace(model, seed=seed).fit_transform(X) for seed in (0, 0, 1))
    assert np.array_equal(first, again)
    assert not np.allclose(first, other)


@pytest.mark.parametrize("kernel", ["student", "gaussian"])
def test_too_high_a_learning_rate_stays_finite(kernel):
    model = TSNE(2, kernel, exaggeration=50, learning_rate=1e4).fit(X[:6])
    assert np.isfinite([*model.embedding_.ravel(), model.kl_divergence_]).all()


def test_it_clones_and_ends_a_pipeline():
    model = TSNE(12, iterations=20)
    piped = make_pipeline(StandardScaler(), clone(model)).fit_transform(X)
    assert np.array_equal(piped, model.fit_transform(StandardScaler().fit_transform(X)))


@pytest.mark.parametrize(
    "settings", [{"perplexity": 149}, {"kernel": "cosine"}, {"init": "x"}, {"learning_rate": -1}]
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(DataError, match=next(iter(settings))):
        TSNE(**settings).fit(X)
