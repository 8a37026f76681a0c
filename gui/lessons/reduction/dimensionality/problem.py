"""A practice problem: five rows in two dimensions, and then in four."""

import numpy as np

from algorithms.algebra.dimensionality import cells_of
from algorithms.arrays import Floats
from gui import kit
from gui.lessons.reduction.dimensionality.distance_pages import DISTANCE
from gui.lessons.reduction.dimensionality.settings import NOISE, PARTS, ROW
from gui.lessons.reduction.dimensionality.state import State
from gui.lessons.reduction.shared.manifold_problems import BATCH, first_sound, is_round
from gui.lessons.reduction.shared.scaling import length_line
from gui.text import _

ROWS = 5


def given(dice: kit.Dice) -> kit.Given:
    X = _with_two_more_features(dice, _with_two_more_features(dice, np.empty((ROWS, 0))))
    parts = 5 if dice.wants_round else dice.one_of((3, 4, 5))
    return kit.Given(kit.number_table(X), (NOISE.to(False), PARTS.to(parts), ROW.to(1)))


def _with_two_more_features(dice: kit.Dice, X: Floats) -> Floats:
    """Each runs from 0 to 1, so that scaling leaves it as it is."""
    tenths = dice.whole(1, 9, BATCH, ROWS, 2)
    tenths[:, 0], tenths[:, 1] = 0, 10
    added = dice.random.permuted(tenths, axis=1) / 10
    drawn = np.concatenate([np.broadcast_to(X, (BATCH, *X.shape)), added], axis=2)
    r = np.sort(np.linalg.norm(drawn[:, 1:] - drawn[:, :1], axis=2))
    is_sound = (r[:, 0] > 0.15) & (r[:, 1] - r[:, 0] > 0.02)
    if dice.wants_round:
        is_sound[is_sound] = is_round(r[is_sound, 0] / r[is_sound, -1])
    return first_sound(drawn, is_sound)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    parts = lesson.model.parts
    ratios = lesson.model.ratios_
    labels = lesson.samples.row_label
    kit.require(ratios[3] > ratios[1] + 0.05)
    cells = [
        _("Row {row} is in the cell ({first}, {second}).", row=labels(row), first=a, second=b)
        for row, (a, b) in enumerate(cells_of(lesson.Z[:, :2], parts) + 1)
    ]
    ratio_questions = [
        solved.number(
            _("On the first {d} features, find r(nearest) / r(farthest).", d=d),
            ratios[d - 1],
            ("distances", d),
            after=[_distances(lesson, d)],
            slips={kit.Slip.NO_ROOT: ratios[d - 1] ** 2},
        )
        for d in (2, 4)
    ]
    questions = [
        solved.number(
            _("On the first 2 features, what share of the cells holds at least one row?"),
            lesson.counts[1].share,
            ("count", 2),
            after=[kit.Formula("", cells)],
            slips={kit.Slip.COMPLEMENT: 1 - lesson.counts[1].share},
        ),
        solved.number(
            _("On all 4 features, at least how many rows would it take to leave no cell empty?"),
            lesson.counts[3].cells,
            "needed",
            counted=True,
        ),
        *ratio_questions,
        solved.choice(
            _("On all 4 features, which row is nearest to row 1?"),
            [_("row {row}", row=labels(row)) for row in range(1, ROWS)],
            lesson.measure(4).neighbour - 1,
            "result",
            because=_(
                "Its distance, {r:.3f}, is the least of the four.", r=lesson.distances.nearest[3]
            ),
        ),
        solved.why(
            _("What if hundreds of independent, evenly spread random features were added?"),
            _("The ratio would near 1: all rows would be about equally far"),
            [
                _("The ratio would near 0: the farthest row would recede fastest"),
                _("The ratio would stay: every distance would grow by one factor"),
                _("The ratio would pass 1: near and far would change places"),
            ],
            "choose",
            _(
                "A squared distance is a sum of d terms. It grows as d, and its spread only as "
                "√d, so the distances differ by an ever smaller share."
            ),
        ),
    ]
    statement = _(
        "These features are already scaled to [0, 1]. Cut each axis into {parts} equal parts, to "
        "make cells; a value on a cut belongs to the upper part. r is the Euclidean distance from "
        "row 1 to another row.",
        parts=parts,
    )
    return kit.Posed(statement, questions, tables=[solved.table()])


def _distances(lesson: State, d: int) -> kit.Formula:
    Z, r = lesson.Z[:, :d], lesson.measure(d).r
    lines = [length_line(f"r(1, {row + 1})", Z[0], Z[row], r[row]) for row in range(1, ROWS)]
    return kit.Formula(DISTANCE, lines)
