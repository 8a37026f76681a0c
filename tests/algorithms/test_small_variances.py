"""PCA on columns of very different sizes, against exact arithmetic."""

from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from algorithms.reduction.pca import PCA

MS_TIME = np.loadtxt(
    Path(__file__).parents[1] / "data" / "inputs" / "ms_time.csv", delimiter=",", skiprows=1
)[:, :4]


def count_above(C, bound):
    """Of C's eigenvalues: by Sylvester's law of inertia, the positive pivots of C − bound·I."""
    rest, count = C - np.diag([Fraction(bound)] * len(C)), 0
    while len(rest):
        count += rest[0, 0] > 0
        rest = rest[1:, 1:] - np.outer(rest[1:, 0], rest[0, 1:]) / rest[0, 0]
    return count


def check_variances(X, rank):
    exact = np.vectorize(Fraction)(X)
    centred = exact - exact.sum(axis=0) / len(X)
    C = centred.T @ centred / (len(X) - 1)
    model = PCA().fit(X)
    variances = model.explained_variance_
    for larger, variance in enumerate(variances[:rank]):
        assert count_above(C, variance * (1 + 1e-5)) == larger
        assert count_above(C, variance * (1 - 1e-5)) == larger + 1
    assert not variances[rank:].any()
    along_axes = model.embedding_.var(axis=0, ddof=1)
    assert along_axes[:rank] == pytest.approx(variances[:rank], rel=1e-4, abs=0)


def test_times_in_milliseconds_hide_no_other_column():
    check_variances(MS_TIME, 4)


@given(st.integers(0, 10_000), st.lists(st.integers(-12, 12), min_size=2, max_size=5))
@settings(max_examples=20, deadline=None)
def test_correlated_columns_of_any_sizes(seed, exponents):
    random, d = np.random.default_rng(seed), len(exponents)
    X = random.normal(size=(20, d)) + random.normal(size=(20, 1))
    check_variances(X * 10.0 ** np.array(exponents), d)


@pytest.mark.parametrize(
    "extra", [MS_TIME[:, 0] / 1000, MS_TIME[:, 2] - MS_TIME[:, 3], np.full(len(MS_TIME), 1e20)]
)
def test_a_dependent_column_adds_a_zero(extra):
    check_variances(np.column_stack([MS_TIME, extra]), 4)


def test_a_small_difference_between_two_large_columns():
    start, duration = MS_TIME[:, 0].round(), (50 + 10 * MS_TIME[:, 2]).round()
    check_variances(np.column_stack([start, start + duration]), 2)
    check_variances(np.column_stack([start, duration, start + duration]), 2)


def test_fewer_rows_than_columns():
    check_variances(MS_TIME[:3], 2)
