"""The pages that put the eigenvectors to use: A in three moves, and the quadratic form."""

from algorithms.algebra.eigen import QuadraticForm, Spectrum
from algorithms.arrays import Floats
from gui import kit
from gui.lessons.algebra.eigen import figures
from gui.lessons.algebra.eigen.state import State
from gui.lessons.algebra.shared.moves import Move, ThreeMoves, marks_after, overview
from gui.lessons.algebra.shared.plane import IDENTITY
from gui.page.arithmetic import given, stated, worked
from gui.text import Text, _

FORM = r"x^{\mathrm{T}} A x, \quad S = (A + A^{\mathrm{T}}) / 2"
POSITIVE_DEFINITE = Text("Positive definite")
POSITIVE_SEMIDEFINITE = Text("Positive semidefinite")
INDEFINITE = Text("Indefinite")
NEGATIVE_SEMIDEFINITE = Text("Negative semidefinite")
NEGATIVE_DEFINITE = Text("Negative definite")
SHAPES = {
    POSITIVE_DEFINITE: Text(
        "Both eigenvalues of S are positive, so xᵀAx is a bowl: above 0 everywhere but at the "
        "origin. A covariance matrix is like this, or else semidefinite."
    ),
    POSITIVE_SEMIDEFINITE: Text(
        "No eigenvalue of S is negative, so xᵀAx is never below 0. Along an eigenvector whose "
        "eigenvalue is 0, it stays flat."
    ),
    INDEFINITE: Text(
        "The eigenvalues of S differ in sign, so xᵀAx is a saddle: it rises one way and falls "
        "another. No covariance matrix is like this."
    ),
    NEGATIVE_SEMIDEFINITE: Text(
        "One eigenvalue of S is negative and the other is 0, so xᵀAx is a ridge, never above 0."
    ),
    NEGATIVE_DEFINITE: Text(
        "Both eigenvalues of S are negative, so xᵀAx is a dome: below 0 everywhere but at the "
        "origin."
    ),
}


def definiteness(bounds: Floats) -> Text:
    highest, lowest = bounds
    if lowest >= 0:
        return POSITIVE_DEFINITE if lowest else POSITIVE_SEMIDEFINITE
    if highest <= 0:
        return NEGATIVE_DEFINITE if highest else NEGATIVE_SEMIDEFINITE
    return INDEFINITE


def three_moves(lesson: State) -> ThreeMoves:
    if not lesson.is_diagonalisable:
        return _next_best_moves(lesson)
    factors = lesson.model.factors_
    there = Text("The first move lays the two eigenvectors on the axes.")
    stretch = Text("Λ is diagonal: it only multiplies each axis by its own eigenvalue.")
    back = Text("Q takes the axes back to the eigenvectors. The three moves together are A.")
    moves = [
        Move("Qᵀ" if lesson.is_symmetric else "Q⁻¹", factors.Q_inverse, there, ("e₁", "e₂")),
        Move("Λ", factors.middle, stretch, ("λ₁e₁", "λ₂e₂")),
        Move("Q", factors.Q, back, ("λ₁q₁", "λ₂q₂")),
    ]
    latex = r"A = Q \Lambda Q^{\mathrm{T}}" if lesson.is_symmetric else r"A = Q \Lambda Q^{-1}"
    return ThreeMoves(latex, factors.Q, moves)


def _next_best_moves(lesson: State) -> ThreeMoves:
    factors = lesson.model.factors_
    there = Text("P⁻¹ lays the grid on the axes. If it is there already, nothing moves.")
    if lesson.model.spectrum_ is Spectrum.COMPLEX:
        middle = Text("M turns the plane by the angle of a complex λ, and scales it by |λ|.")
    else:
        middle = Text("M scales by λ, and its corner entry slides the plane along one axis.")
    back = Text("P puts the grid back. The three moves together are A.")
    moves = [
        Move("P⁻¹", factors.Q_inverse, there, ("e₁", "e₂")),
        Move("M", factors.middle, middle, ("Me₁", "Me₂")),
        Move("P", factors.Q, back, ("Ap₁", "Ap₂")),
    ]
    return ThreeMoves("A = P M P^{-1}", factors.Q, moves)


def basis(lesson: State, three: ThreeMoves) -> kit.Page:
    plane, (_first, middle, last) = lesson.canvas, three.moves
    if lesson.is_symmetric:
        caption = _(
            "A symmetric matrix has eigenvectors at a right angle. On a grid along them, it is "
            "three simple moves: turn, stretch, turn back."
        )
    elif lesson.is_diagonalisable:
        caption = _(
            "A is not symmetric, so its eigenvectors meet at a slant. They still make a grid, "
            "but it takes Q⁻¹, and not Qᵀ, to straighten it."
        )
    else:
        caption = _(
            "Without two independent real eigenvectors there is no real Λ. The next best is a "
            "grid on which A is one simple move M."
        )
    names = ("q₁", "q₂") if lesson.is_diagonalisable else ("p₁", "p₂")
    marks = [*marks_after(plane, IDENTITY, three.basis, names), *plane.column_handles()]
    return kit.Page(
        _("A grid that suits A"),
        caption,
        [plane.main_figure(marks), overview(plane, three, 0)],
        [kit.Formula(three.latex, [stated(move.name, move.matrix) for move in (last, middle)])],
        values={"Q": last.matrix, "middle": middle.matrix},
    )


def form(lesson: State, found: QuadraticForm) -> kit.Page:
    S, kind = found.S, definiteness(found.bounds)
    mean = worked("S", (given(lesson.A) + given(lesson.A.T)) / 2, equals=S)
    lines = [
        stated("S = A", S) if lesson.is_symmetric else mean,
        stated(_("eigenvalues of S"), found.bounds),
    ]
    return kit.Page(
        str(kind),
        str(SHAPES[kind]),
        [figures.form_levels(lesson, S), figures.form_chart(lesson.A)],
        [kit.Formula(FORM, lines)],
        values={"S": S, "bounds": found.bounds},
        notes=[] if lesson.is_symmetric else [_("xᵀAx depends only on S, A's symmetric part.")],
    )
