"""A practice problem: from the distances of four samples to their places on a line."""

import numpy as np
import scipy

from algorithms.reduction.graph import distances_from
from algorithms.reduction.mds import CentringTerms, inner_products
from gui import kit
from gui.kit.dice import TITLE
from gui.kit.distance_table import distance_table
from gui.lessons.reduction.mds.settings import ITERATIONS
from gui.lessons.reduction.mds.state import State
from gui.lessons.reduction.shared import scaling
from gui.lessons.reduction.shared.manifold import COMPONENTS, OTHER, POINT
from gui.page.arithmetic import column, typed
from gui.text import Name, _


def given(dice: kit.Dice) -> kit.Given:
    dist = scipy.spatial.distance.squareform(dice.whole(2, 9, 6))
    B = inner_products(dist)
    lowest, _third, second, first = np.linalg.eigvalsh(B)
    kit.require(lowest > -1e-9 and first > 1.5 * second)  # Euclidean, and with a clear first axis
    kit.require(not dice.wants_round or not (4 * B % 1).any())
    table = distance_table(TITLE, [Name(label) for label in "1234"], dist)
    return kit.Given(table, (COMPONENTS.to(1), ITERATIONS.to(0), POINT.to(1), OTHER.to(2)))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    dist, classical, b = lesson.dist, lesson.classical, lesson.B[0, 1]
    terms = CentringTerms.of(dist, 0, 1)
    eigenvalue = classical.eigenvalues[0]
    v = classical.V[:, 0]
    on_map = distances_from(classical.Z, 0)[1]
    kit.require(on_map < 0.97 * dist[0, 1] and np.abs(v[:2]).min() > 0.1)
    other_means = [scaling.row_mean_line(lesson, dist, row) for row in (1, 2, 3)]
    questions = [
        solved.number(
            _("Find dist²(1, ·), the mean of the squared distances in row 1."),
            terms.row_mean,
            "centre",
        ),
        solved.number(
            _("Find dist²(·, ·), the mean of all the squared distances."),
            terms.overall_mean,
            "centre",
            after=[kit.Formula("", other_means)],
        ),
        solved.number(
            _("Find the entry b(1, 2) of B."),
            b,
            "centre",
            slips={kit.Slip.NOT_CENTRED: -terms.square / 2, kit.Slip.FACTOR_2: 2 * b},
        ),
        solved.number(_("Find the coordinate of sample 1."), classical.Z[0, 0], "coordinate"),
        solved.number(
            _("How far apart are samples 1 and 2 after the reduction?"),
            on_map,
            "coordinate",
            after=[kit.Formula("", scaling.coordinate(lesson, classical, 1, 0).lines)],
            slips={kit.Slip.NO_ROOT: on_map * np.sqrt(eigenvalue)},
        ),
        solved.why(
            _("What if every distance in D were doubled?"),
            _("λ₁ would be four times as great, and the coordinates twice"),
            [
                _("λ₁ would be twice as great, and so would the coordinates"),
                _("λ₁ would be four times as great, and so would the coordinates"),
                _("λ₁ and the coordinates would stay, since B is centred"),
            ],
            "coordinate",
            _("B is made of squares, so it and λ₁ grow fourfold. v₁ stays, and √λ₁ doubles."),
        ),
    ]
    statement = _(
        "D holds the distances between four samples. Reduce them to one dimension by classical "
        "MDS, centred on 0. Means include the zeros on the diagonal. The greatest eigenvalue λ₁ "
        "of the inner product matrix B is given, with its unit eigenvector v₁."
    )
    givens: list[kit.Working] = [
        ["D =", typed(dist)],
        ["λ₁ =", typed(eigenvalue.round(4))],
        ["v₁ =", column(typed(v.round(5)))],
    ]
    return kit.Posed(statement, questions, givens=givens)
