"""Numbers are rounded as a student rounds them."""

import numpy as np
import pytest

from gui.page.numbers import Digits, matrix_of, percent


@pytest.mark.parametrize(
    ("value", "shown"),
    [(5 / 16, "0.313"), (-5 / 16, "−0.313"), (1.0005, "1.001"), (0.31249999, "0.312")],
)
def test_a_half_rounds_away_from_zero(value, shown):
    assert Digits(3)(value) == Digits(3).fixed(value) == shown


@pytest.mark.parametrize(
    ("share", "shown"),
    [(73 / 80, "91.3%"), (1, "100.0%"), (0.9998, ">99.9%"), (0, "0.0%"), (1e-4, "<0.1%")],
)
def test_percentages(share, shown):
    assert percent(share) == shown


def test_a_matrix_of_four_is_whole_where_it_fits():
    values = np.arange(16.0).reshape(4, 4) + 1
    assert matrix_of(values, Digits(3)).rows[2] == ("9.000", "10.000", "11.000", "12.000")
    assert matrix_of(values, Digits(9)).rows[1] == ("⋮", "⋱", "⋮")
