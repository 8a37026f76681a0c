"""A practice problem: the best axis for three classes of two points each."""

import math

import numpy as np

from algorithms.algebra.eigen import characteristic
from algorithms.algebra.plane import adjugate, determinant, inverse
from algorithms.reduction.spectral import scatter
from gui import kit
from gui.kit.eigen_lines import can_be_worked, slope, slope_reason
from gui.lessons.reduction.lda_reduction.state import State
from gui.text import _

CLASSES = ("1", "2", "3")
CLASS_SIZE = 2


def given(dice: kit.Dice) -> kit.Given:
    # A class is its mean ± one spoke, and the means' offsets sum to 0: every mean is whole.
    spokes, offsets = dice.whole(-1, 2, 3, 2), dice.whole(-3, 3, 3, 2)
    offsets[-1] = -offsets[:-1].sum(axis=0)
    within, between = scatter(spokes), scatter(offsets)
    det = determinant(within)
    kit.require(det and within[0, 1] and determinant(between) and np.abs(offsets).max() <= 3)
    whole_M = adjugate(within) @ between  # Sw⁻¹Sb times det, in whole numbers
    spread = math.sqrt(characteristic(whole_M).discriminant)
    kit.require(not dice.wants_round or spread.is_integer())
    kit.require(min(abs(whole_M[0, 1]), spread) >= det)  # so that rounding hardly moves the axis
    X = np.hstack([offsets - spokes, offsets + spokes]).reshape(-1, 2)
    kit.require(len(np.unique(X, axis=0)) == len(X))
    X += dice.whole(0, 1, 2) - X.min(axis=0)
    return kit.Given(kit.number_table(X, np.repeat(range(3), CLASS_SIZE), CLASSES))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    Sw, Sb, values = lesson.Sw, lesson.Sb, lesson.axes.values
    kit.require(can_be_worked(inverse(Sw) @ Sb, values))
    class_scatters = [each for label in range(3) for each in solved.working(("class", label))]
    questions = [
        solved.number(
            _("Find the top right entry of Sw."),
            Sw[0, 1],
            "within",
            after=class_scatters,
            slips={kit.Slip.EXTRA_DIVISION: Sw[0, 1] / CLASS_SIZE},
        ),
        solved.number(
            _("Find the top left entry of Sb."),
            Sb[0, 0],
            "between",
            after=solved.working("total")[:1],
            slips={kit.Slip.FACTOR_2: Sb[0, 0] / CLASS_SIZE},
        ),
        solved.number(
            _("Find λ₁, the largest λ with Sb·w = λ·Sw·w."),
            values[0],
            "eigen",
            slips={kit.Slip.FACTOR_2: values[0] / CLASS_SIZE, kit.Slip.OTHER_EIGENVALUE: values[1]},
        ),
        solved.number(
            _("The best axis runs along w₁ = (1, k)ᵀ. Find k."),
            slope(lesson.axes.W[:, 0]),
            "eigen",
            because=slope_reason("M"),
            slips={kit.Slip.OTHER_EIGENVALUE: slope(lesson.axes.W[:, 1])},
        ),
        solved.why(
            _("If these classes had five features and many rows, how many λ could exceed 0?"),
            _("2, as that is the highest rank that Sb can have"),
            [
                _("3, as each of the classes gives one axis"),
                _("4, as centring costs the features one dimension"),
                _("5, as that is the highest rank that Sw can have"),
            ],
            "limit",
            _("The three mᵢ(μᵢ − μ) sum to 0, so they span at most N − 1 = 2 dimensions."),
        ),
    ]
    statement = _(
        "Reduce these three classes to one dimension by LDA. Class i has mᵢ rows and the mean μᵢ, "
        "and μ is the mean of all rows. Sw sums (x − μᵢ)(x − μᵢ)ᵀ over all rows, each with its own "
        "class's mean, and Sb = Σ mᵢ(μᵢ − μ)(μᵢ − μ)ᵀ. Neither is divided by any count."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
