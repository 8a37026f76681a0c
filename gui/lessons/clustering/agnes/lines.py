"""The distance between two clusters, as working."""

from algorithms.clustering.agnes import Linkage, cluster_distance
from gui.lessons.clustering.agnes.figures import Pair
from gui.lessons.clustering.agnes.state import State
from gui.lessons.clustering.shared.pair_distance import pair_distance_line, pair_name
from gui.page.arithmetic import (
    Worked,
    fraction,
    given,
    largest,
    smallest,
    stated,
    total_over,
    worked,
)

MOST_TERMS = 6


def samples_apart(lesson: State, i: int, j: int) -> Worked:
    if lesson.from_table:
        return stated(pair_name(lesson, i, j), given(lesson.X[i, j]))
    return pair_distance_line(lesson, i, j)


def entry_name(lesson: State, pair: Pair) -> str:
    first, second = (lesson.name_of(node) for node in pair)
    return f"d({first}, {second})"


def clusters_apart(lesson: State, pair: Pair, linkage: Linkage) -> Worked:
    """Of many pairs, the least or the greatest is only stated."""
    dist = lesson.pairs(*pair)
    stages = []
    if linkage == "average" and dist.size > 1:
        stages = [fraction(total_over(given, dist.ravel(), most=4), dist.size)]
    elif 1 < dist.size <= MOST_TERMS:
        stages = [(smallest if linkage == "single" else largest)(*map(given, dist.ravel()))]
    name = entry_name(lesson, pair)
    return worked(name, *stages, equals=given(cluster_distance(dist, linkage)))


def members(lesson: State, node: int) -> str:
    return f"{lesson.name_of(node)}: {lesson.listed_rows(lesson.tree.members(node))}"
