"""A practice problem: the weights that rebuild one point from its two neighbours."""

import numpy as np

from algorithms.reduction.graph import distances
from algorithms.reduction.lle import local_fit, rebuilt
from gui import kit
from gui.lessons.reduction.lle.pages import product_line
from gui.lessons.reduction.lle.settings import REGULARIZATION
from gui.lessons.reduction.lle.state import State
from gui.lessons.reduction.shared.manifold import COMPONENTS, POINT, K
from gui.lessons.reduction.shared.manifold_problems import (
    BATCH,
    first_sound,
    is_round,
    neighbor_line,
)
from gui.page.arithmetic import column, fraction, number, stated, typed, worked
from gui.text import _

EPSILON = 0.1


def given(dice: kit.Dice) -> kit.Given:
    pairs = dice.whole(-3, 3, BATCH, 2, 2)  # row 1's neighbours, as seen from it
    fit = local_fit(np.zeros(2), pairs, EPSILON)
    nearest, second = fit.C[:, 0, 0], fit.C[:, 1, 1]
    is_sound = (nearest > 0) & (nearest < second) & (fit.C[:, 0, 1] != 0) & (abs(fit.w[:, 1]) > 0.1)
    if dice.wants_round:
        is_sound &= is_round(fit.w[:, 0])
    pair, others = first_sound(pairs, is_sound), dice.whole(-4, 4, BATCH, 2, 2)
    is_farther = (np.linalg.norm(others, axis=2) > np.linalg.norm(pair[1]) + 0.01).all(axis=1)
    around = dice.random.permutation(np.vstack([pair, first_sound(others, is_farther)]))
    X = np.vstack([[0, 0], around]) + dice.whole(4, 5, 2)
    gaps = np.diff(np.sort(distances(X)))
    kit.require(gaps[:, [0, 2]].min() > 1e-9)  # no duplicates, and no tie for second nearest
    changes = (K.to(2), COMPONENTS.to(1), POINT.to(1), REGULARIZATION.to(EPSILON))
    return kit.Given(kit.number_table(X), changes)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    X, Q, fit, z = lesson.samples.X, lesson.Q, lesson.fit(), lesson.embedding[:, 0]
    blend, on_map = rebuilt(fit.w, X[Q])[0], rebuilt(fit.w, lesson.embedding[Q])[0]
    kit.require(abs(blend - X[0, 0]) > 0.1 and abs(z[Q[0]] - z[Q[1]]) > 0.2)
    offsets = [
        worked(
            f"x(1) − {lesson.entry('x', row)}", typed(X[0]) - typed(X[row]), equals=X[0] - X[row]
        )
        for row in Q
    ]
    other_weight = worked(lesson.entry("w", 0, Q[1]), 1 - number(fit.w[0]), equals=fit.w[1])
    questions = [
        solved.number(
            _("Find the entry of C that is off its diagonal."),
            fit.C[0, 1],
            "products",
            after=[
                kit.Formula("", [neighbor_line(lesson, 0), *offsets, product_line(lesson, 1, 1)])
            ],
        ),
        solved.number(
            _("Find the weight of the nearest neighbour."),
            fit.w[0],
            "weights",
            after=[_solving(lesson)],
            slips={kit.Slip.NOT_NORMALISED: fit.u[0], kit.Slip.COMPLEMENT: fit.w[1]},
        ),
        solved.number(
            _("Find the first coordinate of row 1 as its neighbours rebuild it."),
            blend,
            "rebuild",
            after=[kit.Formula("", [other_weight])],
        ),
        solved.number(
            _(
                "Reduced to one dimension, rows 2 to 5 have z = {places}. Find row 1's z as the "
                "same weights rebuild it.",
                places=kit.Digits(4).vector(z[1:]),
            ),
            on_map,
            "result",
            because=_("Row 1's own z may differ, since the map must suit all rows at once."),
        ),
        solved.why(
            _("What if every point were doubled, and then moved by (1, 1)?"),
            _("C would be four times as great, and the weights would stay"),
            [
                _("C would be twice as great, and the weights would stay"),
                _("C would be four times as great, and the weights a quarter"),
                _("C and the weights would both change with the move"),
            ],
            "weights",
            _(
                "The move cancels in every offset. C and r grow fourfold, so u falls to a "
                "quarter, which normalising undoes."
            ),
        ),
    ]
    statement = _(
        "LLE rebuilds row 1 from its k = 2 nearest other rows, by Euclidean distance. For "
        "neighbours a and b, C(a, b) = (x(1) − x(a))ᵀ(x(1) − x(b)). Solve (C + rI)u = (1, 1)ᵀ "
        "with r = {epsilon}·tr(C); the weights are u, scaled to sum to 1.",
        epsilon=EPSILON,
    )
    return kit.Posed(statement, questions, tables=[solved.table()])


def _solving(lesson: State) -> kit.Formula:
    fit = lesson.fit()
    solvable = fit.C + fit.ridge * np.eye(2)
    (a, b), (_same, d) = solvable
    u = fraction(1, number(a) * d - number(b) ** 2) * column(np.array([d - b, a - b]))
    return kit.Formula("", [stated("C + rI", solvable), worked("u", u, equals=column(fit.u))])
