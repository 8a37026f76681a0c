"""A table of a few rows, with a footer for the rest."""

import pytest

from gui.kit.tables import table


@pytest.mark.parametrize(
    ("count", "footer"), [(2, ""), (5, ""), (6, "… and 1 more row"), (7, "… and 2 more rows")]
)
def test_the_footer_counts_what_is_left_out(count, footer):
    assert table(["n"], count, lambda n: [str(n)]).footer == footer


def test_rows_that_are_not_shown_are_made_only_for_copying():
    made = []

    def cells(item):
        made.append(item)
        return [item]

    short = table(["letter"], "abc", cells, shown=1)
    assert made == ["a"]
    assert short.whole() == [["letter"], ["a"], ["b"], ["c"]]


def test_chosen_rows_keep_their_data_rows_and_emphasis():
    short = table(
        ["n"], 9, lambda n: [str(n)], shown=[0, 4], rows=lambda n: 10 + n, current=0, muted=bool
    )
    seen = [(row.rows.tolist(), row.current, row.muted) for row in short.rows]
    assert seen == [([10], True, False), ([14], False, True)]
