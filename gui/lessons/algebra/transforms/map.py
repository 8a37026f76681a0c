"""The pages on what a matrix does to the plane, and on its columns as a basis."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.algebra.eigen import null_direction
from algorithms.algebra.plane import angle_of
from algorithms.algebra.transforms import LinearMap
from algorithms.arrays import Floats
from gui.lessons.algebra.shared.charts import columns_figure, length_figure
from gui.lessons.algebra.shared.matrices import Preset
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.plane import CIRCLE, IDENTITY, SQUARE
from gui.lessons.algebra.transforms.kinds import kind_of
from gui.lessons.algebra.transforms.projection import VECTOR, legs, vector_marks
from gui.page.color import ALARM, FOCUS, INK, MUTED
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Line, Mark, Point
from gui.page.numbers import subscript
from gui.page.page import Formula, Page
from gui.page.pieces import Fraction, Piece, Result
from gui.page.questions import ChooseOne, ClickSpot, Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

IMAGE = r"A x = x_1 a_1 + x_2 a_2"
DETERMINANT = r"\det\,A = a_{11} a_{22} - a_{12} a_{21}"
ORTHOGONAL = r"A^{\mathrm{T}} A = I"


class MapPages:
    def __init__(self, lesson: MatrixLesson, model: LinearMap) -> None:
        self.lesson, self.model, self.A = lesson, model, model.matrix_

    @property
    def x(self) -> Floats:
        return np.array(self.lesson.settings[VECTOR])

    @property
    def Ax(self) -> Floats:
        image: Floats = self.model.transform([self.x])[0]
        return image

    def basis(self) -> Page:
        plane = self.lesson.canvas
        marks = [*plane.deformed(IDENTITY), *plane.columns_of(IDENTITY, "e"), *plane.grips()]
        return Page(
            _("A matrix is two arrows"),
            _("Its columns a₁ and a₂ say where e₁ and e₂ will land. That settles all the rest."),
            self._figures(marks),
            [Formula(r"A = (a_1 \;\; a_2)", [["A =", self.lesson.digits.matrix(self.A)]])],
            values={"A": self.A},
        )

    def column(self, index: int) -> Page:
        plane, digits, i = self.lesson.canvas, self.lesson.digits, subscript(index + 1)
        M = self.A if index else np.column_stack([self.A[:, 0], IDENTITY[1]])
        line: list[Piece] = [digits.matrix(self.A), digits.column(IDENTITY[index]), "="]
        return Page(
            _("e{i} goes to a{i}", i=i),
            _("With both columns in place, the grid and all the points have been moved by A.")
            if index
            else _("The first basis vector moves to the first column, and drags the grid along."),
            self._figures(
                [*plane.deformed(M), *plane.columns_of(M), *plane.grips()],
                chart=columns_figure(self.A, digits, index),
            ),
            [Formula(r"A e_i = a_i", [[*line, digits.column(self.A[:, index])]])],
            values={"column": self.A[:, index]},
        )

    def image(self) -> Page:
        plane, digits = self.lesson.canvas, self.lesson.digits
        marks = [
            *legs(plane, self.A, self.x),
            *plane.named("x image", self.Ax, "Ax", FOCUS),
            *vector_marks(plane, self.x),
        ]
        figures = self._figures([*self._moved(faded=True), *marks], self._old_steps())
        lines: list[Working] = [
            digits.mixture(self.A, self.x),
            ["Ax =", Result(digits.vector(self.Ax))],
        ]
        return Page(
            _("The same steps on a new grid"),
            _("Ax goes as far along a₁ and a₂ as x went along e₁ and e₂."),
            figures,
            [Formula(IMAGE, lines)],
            values={"Ax": self.Ax},
        )

    def area(self) -> Page:
        plane, digits, det = self.lesson.canvas, self.lesson.digits, self.model.determinant_
        if det > 0:
            caption = _("The unit square, like every shape, has its area multiplied by det A.")
        elif det < 0:
            caption = _("Areas are multiplied by |det A|. The minus sign means a mirror image.")
        else:
            caption = _("The columns lie on one line, so the square is flat and has no area.")
        marks = [*plane.square(digits(abs(det))), *self._moved(faded=True)]
        return Page(
            _("The determinant is an area"),
            caption,
            self._figures(marks, [plane.outline("square", SQUARE, IDENTITY, FOCUS)]),
            [Formula(DETERMINANT, [[f"{digits.determinant(self.A)} =", Result(digits(det))]])],
            values={"determinant": det},
        )

    def coordinates(self) -> Page:
        plane, digits = self.lesson.canvas, self.lesson.digits
        marks = [*plane.grid(self.A), *plane.carried(IDENTITY), *plane.columns_of(self.A)]
        marks += [*plane.grips(), *vector_marks(plane, self.x)]
        if self.model.inverse_ is None:
            lost = null_direction(self.A)
            return Page(
                _("These columns are no basis"),
                _(
                    "They cannot reach any point off their line. And A sends the whole dashed line "
                    "to the origin, so no matrix can undo it."
                ),
                self._figures([*marks, plane.line("lost", lost, ALARM)]),
                [Formula(r"\det\,A = 0", [f"A {digits.vector(lost)} = (0, 0)"])],
                values={"null_direction": lost},
            )
        c = self.model.inverse_transform([self.x])[0]
        lines: list[Working] = [
            ["c =", Result(digits.vector(c))],
            digits.mixture(self.A, c),
            f"= {digits.vector(self.x)}",
        ]
        return Page(
            _("The columns as a new basis"),
            _(
                "Now leave the points where they were, and read them off the new grid. The same x "
                "gets new coordinates c."
            ),
            self._figures([*marks, *legs(plane, self.A, c)], self._old_steps()),
            [Formula(r"x = c_1 a_1 + c_2 a_2 = A c", lines)],
            values={"c": c},
        )

    def straighten(self) -> Page:
        plane, digits, inverse = self.lesson.canvas, self.lesson.digits, self.model.inverse_
        assert inverse is not None
        c = self.model.inverse_transform([self.x])[0]
        marks = [*plane.deformed(inverse, self.A), *plane.columns_of(IDENTITY, "a")]
        marks += [*legs(plane, IDENTITY, c), *plane.named("x", c, "c", INK)]
        adjugate = np.trace(self.A) * IDENTITY - self.A
        lines: list[Working] = [
            ["A⁻¹ =", Fraction("1", digits(self.model.determinant_)), digits.matrix(adjugate)],
            ["c =", digits.matrix(inverse), digits.column(self.x)],
            ["=", Result(digits.vector(c))],
        ]
        return Page(
            _("Seen from the new basis"),
            _("A⁻¹ pulls the new grid straight, and every point moves to its new coordinates."),
            self._figures(marks, self._old_steps()),
            [Formula(r"c = A^{-1} x", lines)],
            values={"inverse": inverse},
        )

    def orthogonal(self) -> Page:
        plane, digits, model = self.lesson.canvas, self.lesson.digits, self.model
        marks = [plane.dashes("round", CIRCLE), plane.outline("circle", CIRCLE, self.A)]
        if model.orthogonal_:
            title = _("A is orthogonal")
            caption = _(
                "AᵀA is I, to within 0.001: the columns have length 1 and meet at a right angle. "
                "Lengths and angles are kept, and Aᵀ undoes A."
            )
        else:
            title = _("A is not orthogonal")
            caption = _(
                "Only columns of length 1 at a right angle keep every length. Here AᵀA is not I, "
                "and the unit circle does not land on itself."
            )
        verdict = Result("= I" if model.orthogonal_ else "≠ I")
        return Page(
            title,
            caption,
            self._figures(
                [*marks, *self._moved()],
                [plane.outline("circle", CIRCLE, IDENTITY)],
                self._lengths(),
            ),
            [Formula(ORTHOGONAL, [["AᵀA =", digits.matrix(model.gram_), verdict]])],
            values={"gram": model.gram_, "orthogonal": model.orthogonal_},
        )

    def result(self, presets: Sequence[Preset]) -> Page:
        digits = self.lesson.digits
        kind = kind_of(self.model, digits.degrees(angle_of(self.A[:, 0])))
        lines: list[Working] = [
            ["A =", digits.matrix(self.A)],
            ["det A =", Result(digits(self.model.determinant_))],
        ]
        return Page(
            kind.title,
            kind.caption,
            self._figures(self._moved(), chart=self._lengths()),
            [Formula(r"x \to A x", lines)],
            offers=self.lesson.offers(presets),
        )

    def ask_image(self) -> Question:
        plane, digits = self.lesson.canvas, self.lesson.digits
        figure = plane.stage([*self._moved(), *vector_marks(plane, self.x)])
        return ClickSpot(
            _("Where does A send x? Click on the canvas."),
            _("Walk x₁ times along a₁, then x₂ times along a₂."),
            [figure],
            formulas=[
                Formula(IMAGE, [["A =", digits.matrix(self.A)], ["x =", digits.column(self.x)]])
            ],
            figure=figure.key,
            spot=plane.at(self.Ax),
            reach=Point(0.12 * plane.reach, 0.12 * plane.reach),
        )

    def ask_area(self) -> Question:
        plane = self.lesson.canvas
        return TypeNumber(
            _("The unit square has become this shape. What is its area?"),
            _("Work out the determinant, and drop its sign."),
            [plane.stage([plane.outline("square", SQUARE, self.A, FOCUS), *self._moved()])],
            formulas=[Formula(DETERMINANT, [["A =", self.lesson.digits.matrix(self.A)]])],
            value=abs(self.model.determinant_),
        )

    def ask_lengths(self) -> Question:
        return ChooseOne(
            _("Is A an orthogonal matrix?"),
            _("Do both columns have length 1, and is their inner product 0?"),
            [self.lesson.canvas.stage(self._moved())],
            formulas=[Formula(ORTHOGONAL, [["A =", self.lesson.digits.matrix(self.A)]])],
            options=[_("It is"), _("It is not")],
            right={0 if self.model.orthogonal_ else 1},
        )

    def _moved(self, *, faded: bool = False) -> list[Mark]:
        plane = self.lesson.canvas
        moved = plane.backdrop(self.A) if faded else plane.deformed(self.A)
        return [*moved, *plane.columns_of(self.A), *plane.grips()]

    def _old_steps(self) -> list[Mark]:
        plane = self.lesson.canvas
        return [*legs(plane, IDENTITY, self.x), *plane.named("x", self.x, "x", INK)]

    def _lengths(self) -> Figure:
        kept = Line("kept", np.array([0, 1.0, -1]), color=MUTED, width=1.2, dashed=True)
        lengths = length_figure(self.A, [kept])
        y = replace(lengths.y, high=max(lengths.y.high, 1.2))
        return replace(lengths, y=y, legend=[LegendEntry(_("before"), MUTED, Swatch.DASHES)])

    def _figures(
        self, marks: Sequence[Mark], before: Sequence[Mark] = (), chart: Figure | None = None
    ) -> list[Figure]:
        plane = self.lesson.canvas
        reach = max(1.15 * float(np.abs(self.x).max()), 1.5)
        return [
            plane.stage(marks),
            plane.before([*before, *plane.columns_of(IDENTITY, "e")], reach),
            chart or columns_figure(self.A, self.lesson.digits),
        ]
