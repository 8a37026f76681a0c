"""A practice problem: distances along six points that bend round."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.graph import distances, neighbors
from algorithms.reduction.isomap import shortest_path
from algorithms.reduction.mds import CentringTerms
from gui import kit
from gui.lessons.reduction.isomap.pages import path_length
from gui.lessons.reduction.isomap.state import State
from gui.lessons.reduction.shared import scaling
from gui.lessons.reduction.shared.manifold import COMPONENTS, OTHER, POINT, K, Pair
from gui.lessons.reduction.shared.manifold_problems import neighbor_line
from gui.text import _

ROWS = 6
# Along the axes, lengths are whole.
SQUARE_TURNS = ((0, 0, 1, 2, 2), (0, 1, 1, 2, 2), (0, 0, 1, 1, 2), (0, 1, 1, 1, 2), (0, 1, 2, 2, 3))


def given(dice: kit.Dice) -> kit.Given:
    bend = _bend(dice)
    kit.require(bend.max() <= 9)
    order = dice.random.permutation(ROWS)
    X, ends = bend[order], np.sort(np.argsort(order)[[0, -1]]) + 1
    dist = distances(X)
    gaps = np.diff(np.sort(dist))
    kit.require(gaps[:, [0, 2, 3]].min() > 1e-9)  # no duplicates, and no tie for k = 2 or 3
    near = neighbors(dist, 2)
    kit.require(near.piece_count == 1)
    kit.require(len(near.edges) != 7 or dice.random.random() < 0.1)  # or 7 would be a safe guess
    changes = (K.to(2), COMPONENTS.to(1), POINT.to(int(ends[0])), OTHER.to(int(ends[1])))
    return kit.Given(kit.number_table(X), changes)


def _bend(dice: kit.Dice) -> Floats:
    """A walk on the grid that keeps turning left."""
    if dice.wants_round:
        headings = np.pi / 2 * (np.array(dice.one_of(SQUARE_TURNS)) + dice.whole(0, 3))
    else:
        headings = dice.random.uniform(0, 2 * np.pi) + dice.random.uniform(0.5, 1.4, 5).cumsum()
    steps = dice.whole(1, 4, 5, 1) * np.column_stack([np.cos(headings), np.sin(headings)])
    points = np.vstack([[0, 0], steps.round().cumsum(axis=0)])
    bend: Floats = points - points.min(axis=0)
    return bend


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    pair, geodesic = lesson.picked_rows(), lesson.paths.geodesic
    i, j = map(lesson.row_number, pair)
    kit.require(geodesic[pair] > 1.4 * lesson.dist[pair])
    wider = solved.what_if(K.to(3))
    shortened = wider.lesson.paths.geodesic[pair]
    kit.require(shortened < geodesic[pair] - 0.5)
    questions = [
        solved.number(
            _("How many edges has the neighbour graph?"),
            len(lesson.near.edges),
            "graph",
            after=[kit.Formula("", [neighbor_line(lesson, row) for row in range(ROWS)])],
            counted=True,
        ),
        solved.number(
            _("Find the geodesic distance g({i}, {j}).", i=i, j=j),
            geodesic[pair],
            "path",
            after=[
                kit.Formula(
                    "", [*_lengths(lesson, lesson.near.edges), _route(lesson, lesson.path())]
                )
            ],
            slips={kit.Slip.STRAIGHT_LINE: lesson.dist[pair]},
        ),
        solved.number(
            _(
                "Isomap hands g to MDS as dist. Find dist²({i}, ·), the mean of g({i}, j)² over "
                "all six rows j.",
                i=i,
            ),
            CentringTerms.of(geodesic, *pair).row_mean,
            "centre",
            after=[_other_paths(lesson)],
        ),
        wider.number(
            _("What would g({i}, {j}) be with k = 3?", i=i, j=j),
            shortened,
            "path",
            after=[_widened(wider.lesson)],
            slips={kit.Slip.STRAIGHT_LINE: lesson.dist[pair]},
        ),
        solved.why(
            _("What would Isomap become with k = 5?"),
            _("Classical MDS on the Euclidean distances"),
            [
                _("MDS on truer distances along the curve"),
                _("MDS on distances that are all the same"),
                _("MDS on the longest paths of the graph"),
            ],
            "geodesics",
            _("Every two rows would be joined, and no path is shorter than the straight edge."),
        ),
    ]
    statement = _(
        "Apply Isomap to these points with k = 2. An edge joins two points if either is among "
        "the other's k nearest (a point is not its own neighbour), and its length is their "
        "Euclidean distance. A sketch will help."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])


def _lengths(lesson: State, edges: Iterable[Sequence[int]]) -> list[kit.Working]:
    return [scaling.straight_distance(lesson, Pair(*edge)).lines[0] for edge in edges]


def _route(lesson: State, rows: Integers) -> str:
    return _("Shortest path: {rows}", rows=" → ".join(map(lesson.samples.row_label, rows)))


def _other_paths(lesson: State) -> kit.Formula:
    """From row i to each row but j."""
    pair = lesson.picked_rows()
    goals = [row for row in range(ROWS) if row not in pair]
    paths = [shortest_path(lesson.paths.graph, pair.i, goal) for goal in goals]
    return kit.Formula(
        "", [[_route(lesson, rows), "⇒", path_length(lesson, rows)] for rows in paths]
    )


def _widened(lesson: State) -> kit.Formula:
    third = ", ".join(f"{row + 1}–{other + 1}" for row, other in enumerate(lesson.near.Q[:, 2]))
    joined = _("Each row is now joined to its third nearest too: {edges}", edges=third)
    rows = lesson.path()
    return kit.Formula("", [joined, _route(lesson, rows), *_lengths(lesson, pairwise(rows))])
