"""A practice problem: five points of the plane, reduced to one dimension."""

import math

import numpy as np

from algorithms.algebra.eigen import characteristic
from algorithms.reduction.spectral import scatter
from gui import kit
from gui.kit.eigen_lines import slope, slope_reason
from gui.lessons.reduction.pca.state import State
from gui.text import _

ROWS = 5


def given(dice: kit.Dice) -> kit.Given:
    # Offsets that sum to 0 keep the mean whole.
    offsets = dice.whole(-3, 3, ROWS, 2)
    offsets[-1] = -offsets[:-1].sum(axis=0)
    S = scatter(offsets)
    kit.require(np.abs(offsets).max() <= 4 and abs(S[0, 1]) >= 4)
    polynomial = characteristic(S)
    kit.require(not dice.wants_round or math.sqrt(polynomial.discriminant).is_integer())
    kit.require(polynomial.det and len(np.unique(offsets, axis=0)) == ROWS)
    return kit.Given(kit.number_table(offsets + dice.whole(4, 6, 2)))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    X = lesson.samples.X
    w = lesson.W[:, 0]
    largest = lesson.variances[0]
    z = lesson.embedding[0, 0]
    kit.require(w[0] > 0)
    other = lesson.W[:, 1] * np.sign(lesson.W[0, 1])  # with a positive first entry too
    questions = [
        solved.number(
            _("Find the covariance of x₁ and x₂, the top right entry of C."),
            lesson.C[0, 1],
            "covariance",
            after=solved.working("centre"),
            slips={kit.Slip.NOT_CENTRED: scatter(X)[0, 1] / (ROWS - 1)},
        ),
        solved.number(
            _("Find λ₁, the larger eigenvalue of C."),
            largest,
            "eigenvalues",
            after=solved.working("covariance")[-1:],
            slips={
                kit.Slip.N_FOR_N_MINUS_1: largest * (ROWS - 1) / ROWS,
                kit.Slip.NO_DIVISION: largest * (ROWS - 1),
                kit.Slip.OTHER_EIGENVALUE: lesson.variances[1],
            },
        ),
        solved.number(
            _("Find the second entry of w₁."),
            w[1],
            "eigen",
            because=slope_reason("C"),
            slips={kit.Slip.NOT_NORMALISED: slope(w), kit.Slip.OTHER_EIGENVALUE: other[1]},
        ),
        solved.number(
            _("What share of the total variance is kept?"),
            lesson.shares[0],
            "scree",
            slips={kit.Slip.OTHER_EIGENVALUE: lesson.shares[1]},
        ),
        solved.number(
            _("Find the new coordinate z of row 1."),
            z,
            "project",
            slips={kit.Slip.NOT_CENTRED: w @ X[0], kit.Slip.NOT_NORMALISED: z / w[0]},
            slack=0.0005 * (1 + np.abs(lesson.centred[0]).sum()),
        ),
        solved.why(
            _("What if x₂ were given in millimetres, not centimetres, so ten times as large?"),
            _("w₁ would turn towards the x₂ axis"),
            [
                _("w₁ would turn towards the x₁ axis"),
                _("w₁ would stay, as centring removes the unit"),
                _("w₁ would stay, as it is scaled to length 1"),
            ],
            "eigen",
            _(
                "The variance of x₂ would grow a hundredfold, and PCA follows the variance. That "
                "is why columns in unlike units are standardised first."
            ),
        ),
    ]
    statement = _(
        "Reduce these m = 5 rows to one dimension by PCA. Centre the columns, but do not "
        "standardise them. The covariance matrix C is divided by m − 1. The first axis w₁ has "
        "length 1 and a positive first entry."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
