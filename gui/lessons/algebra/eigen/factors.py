"""The pages that put the eigenvectors to use: A in three moves, and the quadratic form."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.eigen import Spectrum
from algorithms.arrays import Floats
from gui.engine.canvas import two_class_colors
from gui.lessons.algebra.eigen.solving import SolvingPages, parabola
from gui.lessons.algebra.shared.charts import form_figure
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.moves import Move, ThreeMoves
from gui.lessons.algebra.shared.plane import CIRCLE, IDENTITY
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Scale
from gui.page.marks import Field
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import ChooseOne, Question
from gui.page.spelling import Working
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


def quadratic(entries: Floats, xy: Floats) -> Floats:
    values: Floats = (xy @ entries.reshape(2, 2) * xy).sum(axis=1)
    return values


class FactorPages:
    def __init__(self, lesson: MatrixLesson, solving: SolvingPages) -> None:
        self.lesson, self.solving, self.model = lesson, solving, solving.model
        self.A = self.model.matrix_
        self.symmetric = self.A[0, 1] == self.A[1, 0]
        self.diagonal = self.model.spectrum_ in (Spectrum.DISTINCT, Spectrum.UNIFORM)
        self.moves = self._eigen_moves() if self.diagonal else self._other_moves()

    def basis(self) -> Page:
        plane, digits, factors = self.lesson.canvas, self.lesson.digits, self.model.factors_
        last, middle = self.moves.moves[2], self.moves.moves[1]
        if self.symmetric:
            caption = _(
                "A symmetric matrix has eigenvectors at a right angle. On a grid along them, it is "
                "three simple moves: turn, stretch, turn back."
            )
        elif self.diagonal:
            caption = _(
                "A is not symmetric, so its eigenvectors meet at a slant. They still make a grid, "
                "but it takes Q⁻¹, and not Qᵀ, to straighten it."
            )
        else:
            caption = _(
                "Without two independent real eigenvectors there is no real Λ. The next best is a "
                "grid on which A is one simple move M."
            )
        names = ("q₁", "q₂") if self.diagonal else ("p₁", "p₂")
        lines: list[Working] = [
            [f"{last.name} =", digits.matrix(factors.Q)],
            [f"{middle.name} =", digits.matrix(factors.middle)],
        ]
        marks = [*self.moves.marks(IDENTITY, names), *plane.grips()]
        return Page(
            _("A grid that suits A"),
            caption,
            [plane.stage(marks), self.moves.storyboard(0), self.solving.parabola()],
            [Formula(self.moves.latex, lines)],
            values={"Q": factors.Q, "middle": factors.middle},
        )

    def form(self) -> Page:
        plane, digits, bounds = self.lesson.canvas, self.lesson.digits, self.model.form_bounds_
        S, kind = (self.A + self.A.T) / 2, definiteness(bounds)
        # Levels that rise as squares are evenly spaced on the canvas.
        radii = np.linspace(-1, 1, 13)[1:-1] * plane.reach / plane.unit
        levels = (float(np.abs(bounds).max()) or 1.0) * radii * np.abs(radii)
        levels[len(levels) // 2] = -1e-9 * levels[-1]  # so that a true zero counts as not negative
        colors = two_class_colors(FOCUS, MODEL, len(levels) + 1)
        weights, outline = S.ravel() / plane.unit**2, MUTED.faded(0.4)
        field = Field("grid form", quadratic, weights, levels, colors, outline=outline)
        marks = [field, plane.dashes("round", CIRCLE), *plane.faded(IDENTITY), *plane.grips()]
        if self.symmetric:
            marks += plane.pair("basis", self.model.eigenvectors_, ("q₁", "q₂"))
        lines: list[Working] = [
            ["S = A =" if self.symmetric else "S =", digits.matrix(S)],
            [_("eigenvalues of S"), "=", Result(", ".join(map(digits, bounds)))],
        ]
        return Page(
            str(kind),
            str(SHAPES[kind]),
            [
                replace(plane.stage(marks), scale=Scale("xᵀAx", colors, "−", "+")),
                form_figure(self.A, _("xᵀAx on the unit circle")),
                parabola(S, "S", digits),
            ],
            [Formula(FORM, lines)],
            values={"S": S, "bounds": bounds},
            notes=[] if self.symmetric else [_("xᵀAx depends only on S, A's symmetric part.")],
        )

    def ask_form(self) -> Question:
        plane, digits, bounds = self.lesson.canvas, self.lesson.digits, self.model.form_bounds_
        given = f"{_('eigenvalues of S')} = {', '.join(map(digits, bounds))}"
        return ChooseOne(
            _("Which name fits the form xᵀAx best?"),
            _("On the unit circle, xᵀAx runs between the two eigenvalues of S."),
            [plane.stage(plane.deformed(self.A))],
            formulas=[Formula(FORM, [given])],
            options=[str(kind) for kind in SHAPES],
            right={list(SHAPES).index(definiteness(bounds))},
        )

    def _eigen_moves(self) -> ThreeMoves:
        factors = self.model.factors_
        there = Text("The first move lays the two eigenvectors on the axes.")
        stretch = Text("Λ is diagonal: it only multiplies each axis by its own eigenvalue.")
        back = Text("Q takes the axes back to the eigenvectors. The three moves together are A.")
        moves = [
            Move("Qᵀ" if self.symmetric else "Q⁻¹", factors.Q_inverse, there, ("e₁", "e₂")),
            Move("Λ", factors.middle, stretch, ("λ₁e₁", "λ₂e₂")),
            Move("Q", factors.Q, back, ("λ₁q₁", "λ₂q₂")),
        ]
        latex = r"A = Q \Lambda Q^{\mathrm{T}}" if self.symmetric else r"A = Q \Lambda Q^{-1}"
        return ThreeMoves(self.lesson, latex, factors.Q, moves, self.solving.parabola)

    def _other_moves(self) -> ThreeMoves:
        factors = self.model.factors_
        there = Text("P⁻¹ lays the grid on the axes. If it is there already, nothing moves.")
        if self.model.spectrum_ is Spectrum.COMPLEX:
            middle = Text("M turns the plane by the angle of a complex λ, and scales it by |λ|.")
        else:
            middle = Text("M scales by λ, and its corner entry slides the plane along one axis.")
        back = Text("P puts the grid back. The three moves together are A.")
        moves = [
            Move("P⁻¹", factors.Q_inverse, there, ("e₁", "e₂")),
            Move("M", factors.middle, middle, ("Me₁", "Me₂")),
            Move("P", factors.Q, back, ("Ap₁", "Ap₂")),
        ]
        return ThreeMoves(self.lesson, "A = P M P^{-1}", factors.Q, moves, self.solving.parabola)
