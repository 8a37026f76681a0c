"""A practice problem: building a k-d tree of seven points, and one search with backtracking."""

from collections.abc import Sequence

import numpy as np

from algorithms.neighbors import KdTree
from algorithms.neighbors.kd_tree import Measurement, Subtree, Verdict, Visit, euclidean
from gui import kit
from gui.kit.posing import Redraw
from gui.lessons.bayes.kd_tree.state import State
from gui.page.spelling import parts_of
from gui.text import Listing, _

ROWS = 7  # a full tree, in which every median is one row's
SIDE = 13  # coordinates are below this
QUERIES = np.mgrid[:SIDE, :SIDE].reshape(2, -1).T.astype(np.float64)
POSSIBLE_COUNTS = range(3, ROWS + 1)  # of distances that a search computes


def given(dice: kit.Dice) -> kit.Given:
    X = np.column_stack([dice.random.permutation(SIDE)[:ROWS] for _axis in range(2)]).astype(float)
    queries = dice.random.permutation(QUERIES)
    distances = np.sort(euclidean(X, queries[:, np.newaxis]), axis=1)
    nearest = distances[:, 0]
    is_usable = (nearest > 0) & (nearest < distances[:, 1])
    if dice.wants_round:
        is_usable &= (nearest % 1 == 0) & (distances[:, 1:] % 1 == 0).any(axis=1)
    model = KdTree().fit(X, np.zeros(ROWS))
    for query in queries[is_usable]:
        if _is_sound(list(model.search(query)), dice):
            return kit.Given(kit.number_table(X), (kit.QUERY.to(tuple(query.tolist())),))
    raise Redraw


def _is_sound(visits: Sequence[Visit], dice: kit.Dice) -> bool:
    """No comparison with a cut ties, and backtracking finds a row nearer than the first leaf."""
    verdicts = (each for each in visits if isinstance(each, Verdict))
    is_untied = all(each.gap > 0 and abs(each.gap - each.radius) > 0.05 for each in verdicts)
    first = next(each for each in visits if isinstance(each, Measurement)).radius
    return is_untied and first > visits[-1].radius and (first % 1 == 0 or not dice.wants_round)


def _narrated(steps: Sequence[kit.Step]) -> kit.Formula:
    """Each step's title, which names the row or the branch, and its first line of working."""
    pages = [step.page() for step in steps]
    lines = [[f"{page.title}:", *parts_of(page.formulas[0].lines[0])] for page in pages]
    return kit.Formula("", lines)


def _rows_of(model: KdTree, half: Subtree) -> Listing:
    return Listing(np.sort(model.rows(half)) + 1)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, model = solved.lesson, solved.lesson.model
    visits, root = lesson.search.visits, model.root_
    search = [step for step in solved.run.steps if step.phase.name == "search"]
    at_leaf = next(index for index, each in enumerate(visits) if isinstance(each, Measurement))
    nearest, count = visits[-1].nearest[0], lesson.search.measured_count
    left, right = root.halves
    on_the_left = _("Left of the root: rows {rows}", rows=_rows_of(model, left))
    on_the_right = _("Right of the root: rows {rows}", rows=_rows_of(model, right))
    right_cut = [kit.Formula("", [on_the_right]), *solved.working(("cut", 3))]
    questions = [
        solved.number(
            _("At what value does the root cut?"), model.median(root), ("cut", 1), counted=True
        ),
        solved.number(
            _("At what value does the root's left child cut?"),
            model.median(left),
            ("cut", 2),
            after=[kit.Formula("", [on_the_left])],
            counted=True,
        ),
        solved.number(
            _("Go down the tree to x's leaf. How far is that row from x?"),
            visits[at_leaf].radius,
            ("measure", at_leaf),
            after=[*right_cut, _narrated(search[:at_leaf])],
        ),
        solved.choice(
            _("To how many rows does the whole search compute the distance?"),
            POSSIBLE_COUNTS,
            POSSIBLE_COUNTS.index(count),
            "result",
            after=[_narrated(search[at_leaf + 1 :])],
            because=_("With the first leaf, that makes {count} rows.", count=count),
        ),
        solved.number(
            _("How far from x is its nearest neighbour?"),
            nearest.distance,
            "measure",
            because=_("It is the least of the distances that the search computed."),
        ),
        solved.why(
            _("Why may the search skip the far side of a cut?"),
            _("Every row there is at least as far from x as the cut is"),
            [
                _("The nearest row is always on x's own side of a cut"),
                _("Every row there is farther from x than the node's row"),
                _("A nearer row there is possible, but unlikely"),
            ],
            "verdict",
            _("So if the cut is farther than the nearest row so far, no row beyond it is nearer."),
        ),
    ]
    statement = _(
        "Build a k-d tree on these rows. The root cuts on x₁, the next level on x₂; the median "
        "row is the node, and smaller values go left. Then find the row nearest to "
        "x = ({x1:g}, {x2:g}) by Euclidean distance. Go down to a leaf and measure it. At each "
        "node on the way back, first measure its row; then search its other side in the same "
        "way, unless the cut is farther from x than the nearest row so far.",
        x1=lesson.sample[0],
        x2=lesson.sample[1],
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
