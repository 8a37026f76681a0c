"""A practice problem: the singular value decomposition of a 2 × 2 matrix, by way of AᵀA."""

import math

from algorithms.algebra.plane import determinant
from algorithms.algebra.svd import gram_spectrum
from gui import kit
from gui.kit.eigen_lines import slope, slope_reason
from gui.lessons.algebra.shared.matrices import given_matrix, with_matrix
from gui.lessons.algebra.svd.state import State
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    A = dice.whole(-7, 8, 2, 2) if dice.wants_round else dice.whole(-4, 6, 2, 2)
    (a, b), (c, d) = A
    # These two lengths are the sum and the difference of the singular values.
    lengths = math.hypot(a + d, b - c), math.hypot(a - d, b + c)
    kit.require(not dice.wants_round or all(each.is_integer() for each in lengths))
    kit.require(b != c and abs(determinant(A)) >= 3)
    for gram in (A.T @ A, A @ A.T):  # so that neither v₁ nor u₁ lies near an axis
        kit.require(4 * abs(gram[0, 1]) > abs(gram[0, 0] - gram[1, 1]))
    return with_matrix(A)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    A, factors = solved.lesson.A, solved.lesson.factors
    v, u = factors.V[:, 0], factors.U[:, 0]
    kit.require(v[0] > 0)
    _product, eigenvalues = solved.working("eigenvalues")
    questions = [
        solved.number(
            _("Find the top right entry of AᵀA."),
            gram_spectrum(A).gram[0, 1],
            "eigenvalues",
            slips={kit.Slip.WRONG_ORDER: A[0] @ A[1]},
        ),
        solved.number(
            _("Find σ₁."),
            factors.sigma[0],
            "values",
            after=[eigenvalues],
            slips={kit.Slip.OTHER_EIGENVALUE: factors.sigma[1]},
        ),
        solved.number(
            _("Find the second entry of v₁."),
            v[1],
            "gram",
            because=slope_reason("AᵀA"),
            slips={kit.Slip.NOT_NORMALISED: slope(v), kit.Slip.WRONG_ORDER: u[1]},
        ),
        solved.number(
            _("Find the first entry of u₁."),
            u[0],
            "values",
            slips={kit.Slip.NOT_NORMALISED: A[0] @ v},
        ),
        solved.number(
            _("A₁ is the matrix of rank 1 that comes closest to A. Find ‖A − A₁‖."),
            solved.lesson.model.error(1),
            "flatten",
            because=_("A₁ = σ₁u₁v₁ᵀ leaves out σ₂u₂v₂ᵀ, in which both vectors have length 1."),
            slips={
                kit.Slip.NO_ROOT: factors.sigma[1] ** 2,
                kit.Slip.OTHER_EIGENVALUE: factors.sigma[0],
            },
        ),
        solved.why(
            _("What if A were replaced by RA, where R is a rotation by 30°?"),
            _("Σ and V would stay the same, and U would turn"),
            [
                _("Σ and U would stay the same, and V would turn"),
                _("Σ would stay the same, and both U and V would turn"),
                _("U and V would stay the same, and Σ would change"),
            ],
            "basis",
            _("RA = (RU)ΣVᵀ, and RU is still orthogonal."),
        ),
    ]
    statement = _(
        "Find the singular value decomposition A = UΣVᵀ, with σ₁ > σ₂. The first columns of U and "
        "V are the unit vectors u₁ and v₁, and v₁ has a positive first entry. ‖·‖ is the "
        "Frobenius norm: the root of the sum of all squared entries."
    )
    return kit.Posed(statement, questions, givens=[given_matrix(A)])
