"""What the lesson on many dimensions says of a small table."""

from tests.book import last_page, run_of, table


def test_d_is_not_to_be_raised_beyond_the_features():
    run = run_of("dimensionality", table([[0, 0], [1, 0], [3, 2]], [0, 0, 0]), noise="off")
    assert run.result()["dimension"] == run.lesson.top
    assert last_page(run).caption.endswith("With more features, it need not stay the nearest.")
