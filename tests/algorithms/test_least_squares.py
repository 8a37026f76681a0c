"""Least squares, its powers and its links, against scikit-learn and exact arithmetic."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import mean_squared_error, r2_score

from algorithms.arrays import DataError, with_ones
from algorithms.linear import LeastSquares, LinkedRegression
from algorithms.linear.log_linear import LINKS
from algorithms.linear.squared_error import Score, StraightLine

seeds = st.integers(0, 10_000)
quick = settings(max_examples=25, deadline=None)


def noisy_plane(seed, rows=30, columns=3):
    random = np.random.default_rng(seed)
    X = random.normal(size=(rows, columns)) + random.normal(size=columns)
    return X, X @ random.normal(size=columns) + 2 + random.normal(size=rows)


def exact_solution(X, y):
    """The normal equations, solved in fractions."""
    X_hat, y = (np.vectorize(Fraction, otypes=[object])(each) for each in (with_ones(X), y))
    system = np.column_stack([X_hat.T @ X_hat, X_hat.T @ y])
    for pivot in range(len(system)):
        row = system[pivot] / system[pivot, pivot]
        system -= np.outer(system[:, pivot], row)
        system[pivot] = row
    return system[:, -1].astype(float)


def weights(model):
    return np.append(model.coef_, model.intercept_)


@quick
@given(seeds, st.sampled_from([0, 1e-3, 1, 1e4]), st.sampled_from([(30, 1), (30, 4), (5, 9)]))
def test_matches_scikit_learn(seed, ridge, shape):
    X, y = noisy_plane(seed, *shape)
    theirs = (Ridge(ridge) if ridge else LinearRegression()).fit(X, y)
    assert weights(LeastSquares(ridge).fit(X, y)) == pytest.approx(weights(theirs), abs=1e-8)


def test_the_steps_hold_the_books_sums():
    X, y = noisy_plane(0, columns=1)
    x = X[:, 0]
    _, means, sums, normal, rank, solution = LeastSquares().steps(X, y)
    assert [*means.x_mean, means.y_mean] == pytest.approx([x.mean(), y.mean()])
    assert sums.Sxy == pytest.approx([y @ (x - x.mean())])
    assert sums.Sxx == pytest.approx([x @ x - x.sum() ** 2 / len(x)])
    assert solution.w == pytest.approx(sums.Sxy / sums.Sxx)
    assert np.linalg.solve(normal.XtX, normal.Xty) == pytest.approx([*solution.w, solution.b])
    assert rank.rank == 2


@quick
@given(seeds)
def test_a_lines_derivatives_are_the_slopes_of_its_loss(seed):
    X, y = noisy_plane(seed, columns=1)
    x, (w, b) = X[:, 0], np.random.default_rng(seed).normal(size=2)
    # On a parabola, a central difference is exact.
    by_w = StraightLine(w + 0.5, b).loss(x, y) - StraightLine(w - 0.5, b).loss(x, y)
    by_b = StraightLine(w, b + 0.5).loss(x, y) - StraightLine(w, b - 0.5).loss(x, y)
    assert StraightLine(w, b).derivatives(x, y) == pytest.approx([by_w, by_b])


def test_scores_match_scikit_learn():
    X, y = noisy_plane(0)
    score, fitted = Score.of(LeastSquares(2).fit(X, y), X, y), Ridge(2).fit(X, y).predict(X)
    assert score.mse == pytest.approx(mean_squared_error(y, fitted))
    assert 1 - score.mse / score.variance == pytest.approx(r2_score(y, fitted))


@quick
@given(seeds)
def test_keeps_eight_digits_on_years_beside_totals(seed):
    random = np.random.default_rng(seed)
    years = np.arange(1947.0, 1963)
    trend = (years - 1947)[:, np.newaxis]
    totals = np.round(
        [230_000, 107_000] + trend * [21_000, 1500] + random.normal(size=(16, 2)) * 50
    )
    X = np.column_stack([years, totals, years**2])
    y = np.round(60_000 + 700 * trend[:, 0] + 300 * random.normal(size=16))
    assert np.linalg.cond(with_ones(X)) > 1e10
    assert weights(LeastSquares().fit(X, y)) == pytest.approx(exact_solution(X, y), rel=1e-8)


@quick
@given(
    seeds, st.sampled_from([1, -3, 1000]), st.sampled_from([0, 2000]), st.sampled_from([30, 20_000])
)
def test_a_repeated_column_loses_rank_and_gets_the_shortest_weights(seed, factor, offset, rows):
    X, y = noisy_plane(seed, rows, 2)
    repeated = np.column_stack([X, factor * X[:, 0] + offset])
    model = LeastSquares()
    *_, rank, _ = model.steps(repeated, y)
    first, second = LinearRegression().fit(X, y).coef_
    share = first / (1 + factor**2)
    assert rank.rank == 3
    assert with_ones(repeated) @ rank.free[0] == pytest.approx(np.zeros(rows), abs=1e-8)
    assert model.coef_ == pytest.approx([share, second, factor * share], abs=1e-9)
    assert LeastSquares(1e-9).fit(repeated, y).coef_ == pytest.approx(model.coef_, abs=1e-7)


@pytest.mark.parametrize("decades", [6, 12, 18, 50])
@pytest.mark.parametrize("rows", [3, 20])
def test_dependent_columns_fit_as_well_in_any_units(decades, rows):
    random = np.random.default_rng(0)
    X, y = random.normal(size=(rows, 5)), random.normal(size=rows)
    X[:, 4] = X[:, 0] + X[:, 1]
    rescaled = X * np.logspace(-decades / 2, decades / 2, 5)[::-1]
    fitted = LeastSquares().fit(rescaled, y).predict(rescaled)
    assert fitted == pytest.approx(LeastSquares().fit(X, y).predict(X), abs=1e-5)


@pytest.mark.parametrize("seed", range(10))
def test_a_huge_constant_beside_repeated_columns_gets_no_weight(seed):
    x, z, y = np.random.default_rng(seed).normal(size=(3, 3))
    X = np.column_stack([1e-12 * x, np.full(3, 1e30), z, 1e-12 * x])
    model = LeastSquares().fit(X, y)
    assert model.coef_[1] == 0
    assert model.predict(X) == pytest.approx(y, abs=1e-5)


def test_a_column_of_tiny_numbers_is_not_taken_for_a_repeat():
    X, y = noisy_plane(1, columns=2)
    units = np.array([1e-12, 1e12])
    model = LeastSquares().fit(X * units, y)
    assert model.coef_ * units == pytest.approx(LinearRegression().fit(X, y).coef_)


@quick
@given(seeds, st.integers(2, 6))
def test_polynomials_are_reported_in_the_datas_units(seed, degree):
    X, y = noisy_plane(seed, 40, 2)
    powers = np.hstack([X**power for power in range(1, degree + 1)])
    model = LeastSquares(degree=degree).fit(X, y)
    assert weights(model) == pytest.approx(exact_solution(powers, y), rel=1e-6, abs=1e-8)
    assert model.predict(X) == pytest.approx(powers @ model.coef_ + model.intercept_)


@pytest.mark.parametrize("link", LINKS)
def test_each_link_recovers_its_own_law(link):
    x = np.linspace(0.5, 3, 9)
    z = 0.7 * x + 0.2
    laws = {"log": np.exp(z), "sqrt": z**2, "reciprocal": 1 / z, "logit": 1 / (1 + np.exp(-z))}
    y = laws.get(link, z) - 4
    model = LinkedRegression(link, shift=4).fit(x[:, np.newaxis], y)
    assert weights(model) == pytest.approx([0.7, 0.2])
    assert model.predict(x[:, np.newaxis]) == pytest.approx(y)


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        (LeastSquares(ridge=-1), "negative"),
        (LeastSquares(degree=0), "at least 1"),
        (LinkedRegression("cube"), "one of"),
        (LinkedRegression(), "not defined"),
    ],
)
def test_bad_settings_are_refused_by_name(model, cause):
    with pytest.raises(DataError, match=cause):
        model.fit([[1], [2]], [0, 1])
