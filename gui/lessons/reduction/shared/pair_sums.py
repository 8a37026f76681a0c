"""A sum over all pairs of rows, for a worked line."""

from collections.abc import Callable

from algorithms.arrays import Floats
from gui.lessons.reduction.shared.manifold import Pair
from gui.page.arithmetic import Expression, number, total_over


def over_pairs(
    term: Callable[[Pair], Expression], first: Pair, last: Pair, all_terms: Callable[[], Floats]
) -> Expression:
    """Two terms are written. `all_terms` (m, m) is made only if the line is evaluated."""

    def between() -> Expression:
        terms = all_terms()
        terms[first] = terms[last] = 0
        return number(terms.sum())

    parts = [lambda: term(first), between, lambda: term(last)]
    return total_over(lambda make: make(), parts, most=2)
