"""A practice problem: one vector, projected, mapped, and read in another basis."""

import numpy as np

from algorithms.algebra.plane import adjugate, determinant
from algorithms.angles import angle_of
from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.shared.matrices import ANGLE, given_matrix, with_matrix
from gui.lessons.algebra.transforms.settings import VECTOR
from gui.lessons.algebra.transforms.state import State
from gui.page import arithmetic
from gui.text import _

WHOLE_LENGTHS = [(3, 4), (4, 3), (-3, 4), (-4, 3)]
DIRECTIONS = np.array([*WHOLE_LENGTHS, (1, 2), (2, 1), (-1, 2), (-2, 1), (1, 3), (3, 1), (2, 3)])


def given(dice: kit.Dice) -> kit.Given:
    A, x = dice.whole(-3, 5, 2, 2), dice.whole(-4, 6, 2)
    det = abs(determinant(A))
    kit.require(A.all() and x.all() and A[0, 1] != A[1, 0])
    kit.require(det in (2, 4, 5, 10) if dice.wants_round else 2 <= det <= 15)
    c1, c2 = adjugate(A) @ x
    kit.require(abs(c1) != abs(c2))  # or else two of the last question's options could be true
    u = dice.one_of(WHOLE_LENGTHS if dice.wants_round else DIRECTIONS.tolist())
    kit.require(determinant(np.array([u, x])))  # or else x would be its own projection
    return with_matrix(A, VECTOR.to(tuple(x.tolist())), ANGLE.to(angle_of(np.array(u))))


def _whole_direction(w: Floats) -> Floats:
    u: Floats = DIRECTIONS[np.argmax(DIRECTIONS @ w / np.hypot(*DIRECTIONS.T))]
    return u


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    A, x, shadow, u = lesson.A, lesson.x, lesson.shadow(), _whole_direction(lesson.w)
    questions = [
        solved.number(
            _("Find z, the scalar projection of x on the direction of u."),
            shadow.z,
            "scalar",
            because=_("Here w = u/‖u‖, and ‖u‖ = √{square}.", square=int(u @ u)),
            slips={kit.Slip.NOT_NORMALISED: float(u @ x)},
        ),
        solved.number(
            _("Find the first entry of p, the vector projection of x on that direction."),
            shadow.p[0],
            "flatten",
            slips={kit.Slip.NOT_NORMALISED: shadow.p[0] * (u @ u)},
        ),
        solved.number(
            _("Find the second entry of Ax."),
            lesson.image()[1],
            "image",
            slips={kit.Slip.WRONG_ORDER: (x @ A)[1]},
        ),
        solved.number(_("Find det A."), lesson.model.determinant_, "determinant"),
        solved.number(
            _("Take the columns a₁ and a₂ of A as a basis, so that x = c₁a₁ + c₂a₂. Find c₁."),
            lesson.coordinates()[0],
            "straighten",
            slips={kit.Slip.WRONG_ORDER: np.linalg.solve(A.T, x)[0]},
        ),
        solved.why(
            _("What if the two columns of A changed places?"),
            _("det A would change sign, and c₁ and c₂ would change places"),
            [
                _("det A would stay the same, and c₁ and c₂ would change places"),
                _("det A would change sign, and so would c₁ and c₂"),
                _("det A would stay the same, and so would c₁ and c₂"),
            ],
            "determinant",
            _(
                "The columns span the same parallelogram in the opposite order, which mirrors "
                "the plane. Each coordinate stays with its own basis vector."
            ),
        ),
    ]
    vectors: list[kit.Working] = [
        [f"{name} =", arithmetic.column(arithmetic.given(vector))]
        for name, vector in (("x", x), ("u", u))
    ]
    statement = _(
        "Here are a matrix A and two column vectors, x and u. A scalar projection has a sign: it "
        "is negative where x points against u."
    )
    return kit.Posed(statement, questions, givens=[given_matrix(A), *vectors])
