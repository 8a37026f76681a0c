"""The pages that calculate the eigenvalues and eigenvectors."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.algebra.eigen import (
    Eigendecomposition,
    Eigenvector,
    Spectrum,
    characteristic,
    real_roots,
)
from algorithms.algebra.plane import angle_of
from algorithms.arrays import Floats
from gui.lessons.algebra.eigen.search import SearchPages
from gui.lessons.algebra.shared.charts import ZERO
from gui.lessons.algebra.shared.matrices import Preset
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.plane import CIRCLE
from gui.page.color import FOCUS, MODEL
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Label, Mark, Point, Side
from gui.page.numbers import Digits, subscript, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

POLYNOMIAL = r"\det(A - \lambda I) = \lambda^2 - t\,\lambda + \det\,A"
ROOTS = r"\lambda = \frac{t \pm \sqrt{\Delta}}{2}, \quad \Delta = t^2 - 4\,\det\,A"
TITLES = {
    Spectrum.DISTINCT: Text("Two lines are kept"),
    Spectrum.UNIFORM: Text("Every line is kept"),
    Spectrum.DEFECTIVE: Text("Only one line is kept"),
    Spectrum.COMPLEX: Text("No real eigenvector"),
}
CAPTIONS = {
    Spectrum.DISTINCT: Text(
        "The parabola crosses zero twice. Each root is the factor by which A stretches one line."
    ),
    Spectrum.UNIFORM: Text(
        "The eigenvalue is repeated, and A is a multiple of I. It scales all directions alike, so "
        "every vector but 0 is an eigenvector."
    ),
    Spectrum.DEFECTIVE: Text(
        "The eigenvalue is repeated, but as in a shear it has only one line of eigenvectors. That "
        "is too few for a basis, so A cannot be diagonalised."
    ),
    Spectrum.COMPLEX: Text(
        "The parabola never reaches zero, so the eigenvalues are complex. Like a rotation, A turns "
        "every vector off its line."
    ),
}


def parabola(
    M: Floats, name: str, digits: Digits, *, solved: bool = True, current: int | None = None
) -> Figure:
    """The characteristic polynomial of a matrix, with its roots once they are solved for."""
    terms = characteristic(M)
    half = math.sqrt(abs(terms.discriminant)) or max(abs(terms.trace) / 2, 1)
    offsets = np.linspace(-half, half, 61)
    xy = np.column_stack([terms.trace / 2 + offsets, offsets**2 - terms.discriminant / 4])
    marks: list[Mark] = [ZERO, Curve("polynomial", xy, color=MODEL)]
    for index, value in enumerate(dict.fromkeys(real_roots(terms)) if solved else ()):
        color = FOCUS if current in (None, index) else MODEL
        marks.append(
            Label(f"root {index}", Point(value, 0), digits(value), color=color, bold=True, dot=True)
        )
    x, y = Axis.around("λ", xy[:, 0]), Axis.around("", np.append(xy[:, 1], 0), 0.15)
    return Figure("polynomial", f"det({name} − λI)", x, y, marks)


class SolvingPages:
    def __init__(self, lesson: MatrixLesson, model: Eigendecomposition) -> None:
        self.lesson, self.model, self.A = lesson, model, model.matrix_
        self.terms = characteristic(self.A)

    def polynomial(self) -> Page:
        plane, digits, terms = self.lesson.canvas, self.lesson.digits, self.terms
        marks = [
            *plane.backdrop(self.A),
            *plane.square("|det A|"),
            *plane.columns_of(self.A),
            *plane.grips(),
        ]
        lines: list[Working] = [
            f"t = {summed(map(digits, np.diag(self.A)))} = {digits(terms.trace)}",
            f"det A = {digits.determinant(self.A)} = {digits(terms.det)}",
            [Result(self._equation())],
        ]
        return Page(
            _("Characteristic polynomial"),
            _(
                "Av = λv means that A − λI sends v to 0. It must then flatten the plane, so its "
                "determinant is 0. Here t is the trace, the sum of A's diagonal."
            ),
            self._figures(marks, solved=False),
            [Formula(POLYNOMIAL, lines)],
            values={"trace": terms.trace, "determinant": terms.det},
        )

    def eigenvalues(self) -> Page:
        plane, digits, terms = self.lesson.canvas, self.lesson.digits, self.terms
        square = f"{digits.factor(terms.trace)}² − 4 × {digits.factor(terms.det)}"
        quotient = Fraction(f"{digits(terms.trace)} ± √{digits.factor(terms.discriminant)}", "2")
        lines: list[Working] = [
            f"Δ = {square} = {digits(terms.discriminant)}",
            ["λ =", quotient, "=", Result(self._roots())],
        ]
        marks = [*self._moved(), *self._kept_lines(), *plane.grips()]
        return Page(
            str(TITLES[self.model.spectrum_]),
            str(CAPTIONS[self.model.spectrum_]),
            self._figures(marks),
            [Formula(ROOTS, lines)],
            values={"discriminant": terms.discriminant, "eigenvalues": self.model.eigenvalues_},
        )

    def eigenvector(self, index: int, found: Eigenvector) -> Page:
        plane, digits, i = self.lesson.canvas, self.lesson.digits, subscript(index + 1)
        marks = [
            *self._moved(found.shifted),
            plane.line(f"kept {index}", found.q, FOCUS),
            *plane.named(f"basis {index}", found.q, f"q{i}", FOCUS),
        ]
        lines: list[Working] = [
            f"λ{i} = {digits(found.value)}",
            [f"A − λ{i}I =", digits.matrix(found.shifted)],
            [f"q{i} =", Result(digits.vector(found.q))],
        ]
        return Page(
            _("The eigenvector of λ{i}", i=i),
            _(
                "A − λI flattens the plane, and crushes the dashed line into the origin. That line "
                "stands at a right angle to its rows, and holds the eigenvector."
            )
            if found.shifted.any()
            else _("A − λI is all zeros and sends everything to the origin. Any q will do."),
            self._figures(marks, current=index),
            [Formula(r"(A - \lambda I)\,q = 0", lines)],
            values={"eigenvalue": found.value, "eigenvector": found.q},
        )

    def result(self, presets: Sequence[Preset]) -> Page:
        plane, digits, model = self.lesson.canvas, self.lesson.digits, self.model
        Q, values = model.eigenvectors_, model.eigenvalues_
        indices = [subscript(index + 1) for index in range(Q.shape[1])]
        lines: list[Working] = [
            [f"q{i} = {digits.vector(q)},", Result(f"λ{i} = {digits(value)}")]
            for i, value, q in zip(indices, values, Q.T, strict=False)
        ]
        arrows = plane.pair("basis", self.A @ Q, [f"λ{i}q{i}" for i in indices])
        return Page(
            str(TITLES[model.spectrum_]),
            self._summary(),
            self._figures([*self._moved(), *self._kept_lines(), *arrows, *plane.grips()]),
            [Formula(r"A q = \lambda q", lines or [["λ =", Result(self._roots())]])],
            offers=self.lesson.offers(presets),
        )

    def ask_root(self) -> Question:
        figures = [self.lesson.canvas.stage(self._moved()), self.parabola(solved=False)]
        real = len(self.model.eigenvalues_) > 0
        return TypeNumber(
            _("What is the largest eigenvalue?") if real else _("What is the discriminant Δ?"),
            _("Read t and det A off the equation, and put them into the formula."),
            figures,
            formulas=[Formula(POLYNOMIAL, [self._equation()]), Formula(ROOTS)],
            value=float(self.model.eigenvalues_[0]) if real else self.terms.discriminant,
        )

    def parabola(self, *, solved: bool = True, current: int | None = None) -> Figure:
        return parabola(self.A, "A", self.lesson.digits, solved=solved, current=current)

    def _summary(self) -> str:
        values = self.model.eigenvalues_
        if self.model.spectrum_ is not Spectrum.DISTINCT:
            return str(CAPTIONS[self.model.spectrum_])
        if not values.all():
            return _("An eigenvalue of 0 crushes its line into the origin: A is singular.")
        if values[1] < 0:
            return _("A negative eigenvalue keeps its line too, but reverses each vector on it.")
        return _("Along each dashed line, A is only a multiplication by that line's eigenvalue.")

    def _equation(self) -> str:
        digits, terms = self.lesson.digits, self.terms
        return summed(["λ²", f"{digits(-terms.trace)}λ", digits(terms.det)]) + " = 0"

    def _roots(self) -> str:
        digits, terms = self.lesson.digits, self.terms
        if terms.discriminant < 0:
            return f"{digits(terms.trace / 2)} ± {digits(math.sqrt(-terms.discriminant) / 2)}i"
        return ", ".join(map(digits, self.model.eigenvalues_))

    def _moved(self, M: Floats | None = None) -> list[Mark]:
        plane, M = self.lesson.canvas, self.A if M is None else M
        return [
            plane.dashes("round", CIRCLE),
            plane.outline("circle", CIRCLE, M),
            *plane.backdrop(M),
        ]

    def _kept_lines(self) -> list[Mark]:
        vectors = enumerate(self.model.eigenvectors_.T)
        return [self.lesson.canvas.line(f"kept {index}", q, FOCUS) for index, q in vectors]

    def _figures(
        self, marks: Sequence[Mark], *, solved: bool = True, current: int | None = None
    ) -> list[Figure]:
        zeros = [
            Label(
                f"basis {index}",
                Point(angle_of(q) % 180, 0),
                f"q{subscript(index + 1)}",
                Side.ABOVE,
                color=FOCUS,
                dot=True,
            )
            for index, q in enumerate(self.model.eigenvectors_.T if solved else ())
        ]
        off_line = SearchPages(self.lesson, self.model).charts(zeros)[0]
        parabola = self.parabola(solved=solved, current=current)
        return [self.lesson.canvas.stage(marks), off_line, parabola]
