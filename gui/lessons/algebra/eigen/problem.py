"""A practice problem: the eigenvalues and eigenvectors of a symmetric matrix."""

import math
from dataclasses import replace

import numpy as np

from algorithms.algebra.eigen import characteristic
from gui import kit
from gui.kit.eigen_lines import slope, slope_reason
from gui.lessons.algebra.eigen import factor_pages
from gui.lessons.algebra.eigen.state import State
from gui.lessons.algebra.shared.matrices import given_matrix, matrix_change, with_matrix
from gui.page.arithmetic import largest, number, worked
from gui.text import _

FORMS = (factor_pages.POSITIVE_DEFINITE, factor_pages.INDEFINITE, factor_pages.NEGATIVE_DEFINITE)


def given(dice: kit.Dice) -> kit.Given:
    # A shared offset on the diagonal makes the three kinds of form about equally common.
    a, d = dice.whole(-4, 4, 2) + dice.one_of((-5, 0, 5))
    b = dice.one_of((-4, -3, -2, -1, 1, 2, 3, 4))
    A = np.array([[a, b], [b, d]])
    polynomial = characteristic(A)
    kit.require(polynomial.trace and polynomial.det and a != d)
    kit.require(not dice.wants_round or math.sqrt(polynomial.discriminant).is_integer())
    return with_matrix(A)


def _squared(solved: kit.Solved[State]) -> kit.Asked:
    """The lesson solves A² afresh, but the printed solution takes the short way."""
    A, (first, second) = solved.lesson.A, solved.lesson.model.eigenvalues_
    twice = solved.what_if(matrix_change(A @ A))
    value = twice.lesson.model.eigenvalues_[0]
    asked = twice.number(
        _("What if A were applied twice? Find the larger eigenvalue of A²."),
        value,
        "eigenvalues",
        because=_("If Aq = λq, then A²q = λ²q. So A² has the eigenvalues λ₁² and λ₂²."),
        slips={kit.Slip.OTHER_EIGENVALUE: twice.lesson.model.eigenvalues_[1]},
    )
    line = worked("", largest(number(first) ** 2, number(second) ** 2), equals=value)
    return replace(asked, working=[kit.Formula("", [line])])


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    A, model = lesson.A, lesson.model
    form = factor_pages.definiteness(model.form_bounds_)
    questions = [
        solved.number(
            _("Find the constant term of the characteristic polynomial det(A − λI)."),
            lesson.polynomial.det,
            "polynomial",
        ),
        solved.number(
            _("Find λ₁."),
            model.eigenvalues_[0],
            "eigenvalues",
            slips={kit.Slip.OTHER_EIGENVALUE: model.eigenvalues_[1]},
        ),
        solved.number(
            _("(1, k)ᵀ is an eigenvector for λ₁. Find k."),
            slope(model.eigenvectors_[:, 0]),
            ("eigenvector", 1),
            because=slope_reason("A"),
            slips={kit.Slip.OTHER_EIGENVALUE: slope(model.eigenvectors_[:, 1])},
        ),
        solved.choice(
            _("What kind of quadratic form is xᵀAx?"),
            FORMS,
            FORMS.index(form),
            "form",
            after=solved.working("form"),
            because=str(factor_pages.SHAPES[form]),
        ),
        _squared(solved),
        solved.why(
            _("Why do the eigenvectors for λ₁ and λ₂ meet at a right angle?"),
            _("A is symmetric, and the two eigenvalues differ"),
            [
                _("Any matrix's eigenvectors do, if the eigenvalues differ"),
                _("A has an inverse, so its columns are independent"),
                _("Scaling both to length 1 makes their inner product 0"),
            ],
            "basis",
            _("As Aᵀ = A, λ₁q₁ᵀq₂ = (Aq₁)ᵀq₂ = q₁ᵀAq₂ = λ₂q₁ᵀq₂. As λ₁ ≠ λ₂, q₁ᵀq₂ must be 0."),
        ),
    ]
    statement = _("The matrix A has the eigenvalues λ₁ > λ₂.")
    return kit.Posed(statement, questions, givens=[given_matrix(A)])
