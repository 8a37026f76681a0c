"""The pages of the SVD lesson that take a 2 × 2 matrix apart."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.algebra.plane import angle_of, determinant, heading, product, rotation_to
from algorithms.algebra.svd import Singular, SingularValueDecomposition
from gui.lessons.algebra.shared.charts import angle_grip, length_figure
from gui.lessons.algebra.shared.matrices import ANGLE, Preset
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.moves import Move, ThreeMoves
from gui.lessons.algebra.shared.plane import CIRCLE, IDENTITY
from gui.page.color import FOCUS, MODEL
from gui.page.figure import Figure
from gui.page.marks import Label, Mark, Point, Side
from gui.page.numbers import subscript
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

FACTORS = r"A = U \Sigma V^{\mathrm{T}}"
VALUES = r"\sigma_i = \sqrt{\lambda_i}, \quad A v_i = \sigma_i u_i"
BEFORE, AFTER = ("v₁", "v₂"), ("σ₁u₁", "σ₂u₂")


class PlanePages:
    def __init__(
        self, lesson: MatrixLesson, model: SingularValueDecomposition, found: Singular
    ) -> None:
        self.lesson, self.model, self.A = lesson, model, lesson.A
        self.U, self.sigma, self.V = found.U, found.sigma, found.V
        self.is_round = math.isclose(self.sigma[0], self.sigma[1])
        there = Text("Vᵀ turns v₁ and v₂ onto the axes. The circle stays a circle.")
        stretch = Text("Σ scales each axis by its singular value. Only this move changes lengths.")
        if determinant(self.U) > 0:
            back = Text("U turns the axes onto u₁ and u₂. The three moves together are A.")
        else:
            back = Text("det A is negative, so U is a reflection. It lays the axes on u₁ and u₂.")
        moves = [
            Move("Vᵀ", self.V.T, there, ("e₁", "e₂")),
            Move("Σ", np.diag(self.sigma), stretch, ("σ₁e₁", "σ₂e₂"), self.ask_area),
            Move("U", self.U, back, AFTER),
        ]
        self.moves = ThreeMoves(lesson, FACTORS, self.V, moves, self._extremes)

    def circle(self) -> Page:
        plane = self.lesson.canvas
        marks = [plane.outline("circle", CIRCLE, IDENTITY), *plane.deformed(IDENTITY)]
        return Page(
            _("What becomes of a circle?"),
            _(
                "The unit circle holds every direction once, so following its points shows all "
                "that A does."
            ),
            self._figures([*marks, *plane.columns_of(IDENTITY, "e"), *plane.grips()]),
            [Formula(FACTORS, [["A =", self.lesson.digits.matrix(self.A)]])],
            values={"A": self.A},
        )

    def ellipse(self, swept: float | None = None) -> Page:
        """With v at the angle of a sweep, or else where the hand has put it."""
        plane, digits = self.lesson.canvas, self.lesson.digits
        angle = self.lesson.settings[ANGLE] if swept is None else swept
        v, magnets = heading(angle), [angle_of(each) for each in self.V.T]
        images = product(self.A, rotation_to(v))
        length = float(np.hypot(*images[:, 0]))
        marks = [
            plane.dashes("round", CIRCLE),
            plane.outline("circle", CIRCLE, self.A),
            *plane.backdrop(self.A, rotation_to(v)),
            *plane.pair("basis", images, ("Av", "")),
            *plane.named("v", v, "" if swept is None else "v", FOCUS),
            *plane.grips(),
        ]
        lines: list[Working] = [
            f"v = {digits.vector(v)}",
            f"Av = {digits.vector(images[:, 0])}",
            ["‖Av‖ =", Result(digits(length))],
        ]
        if self.sigma[1]:
            between = math.atan2(abs(determinant(images)), images[:, 0] @ images[:, 1])
            lines.append(
                _("the right angle becomes {angle}", angle=digits.degrees(math.degrees(between)))
            )
        at = Point(angle % 180, length)
        now: Mark = Label("v now", at, "", color=FOCUS, dot=True)
        caption, hint = _("As v goes round the circle, Av goes round its image."), ""
        if swept is None:
            marks.append(plane.turner(angle, "v", magnets))
            now = angle_grip(at, magnets)
            hint = _("Turn v to make Av longest")
            caption = _(
                "Turn v until Av is longest. There, the grid along v keeps its right angles, "
                "unless A flattens it."
            )
            if self.is_round:
                hint, caption = _("Turn v"), _("However v is turned, Av has the same length.")
        return Page(
            self._fate(),
            caption,
            self._figures(
                marks,
                plane.pair("basis", rotation_to(v), ("v", "")),
                length_figure(self.A, [now]),
                hint,
            ),
            [Formula(r"\sigma_1 = \max_{\|v\| = 1} \|A v\|", lines)],
            values={"v": v, "length": length},
        )

    def gram(self) -> Page:
        digits = self.lesson.digits
        gram = product(self.A.T, self.A)
        lines: list[Working] = [["AᵀA =", digits.matrix(gram)]]
        for index, v in enumerate(self.V.T):
            i = subscript(index + 1)
            lines.append(
                [f"λ{i} = {digits(self.sigma[index] ** 2)},", f"v{i} = {digits.vector(v)}"]
            )
        if self.is_round:
            caption = _("A stretches all directions alike, so any two at a right angle will do.")
        else:
            caption = _(
                "‖Av‖² is vᵀAᵀAv, so the directions of most and least stretch are the eigenvectors "
                "of AᵀA. It is symmetric, so they meet at a right angle."
            )
        return Page(
            _("The right singular vectors"),
            caption,
            self._figures(
                self._unmoved(),
                self.lesson.canvas.pair("basis", self.V, BEFORE),
                self._extremes("v"),
            ),
            [Formula(r"A^{\mathrm{T}} A\,v_i = \lambda_i v_i", lines)],
            values={"gram": gram, "V": self.V},
        )

    def values(self) -> Page:
        plane, digits = self.lesson.canvas, self.lesson.digits
        lines: list[Working] = []
        for index, (sigma, u) in enumerate(zip(self.sigma, self.U.T, strict=True)):
            i = subscript(index + 1)
            lines.append([f"σ{i} = √{digits(sigma**2)} =", Result(digits(sigma))])
            lines.append(f"u{i} = {digits.vector(u)}")
        return Page(
            _("The singular values"),
            _(
                "A takes v₁ and v₂ to the half-axes of the ellipse. Their lengths are the singular "
                "values, and their directions are u₁ and u₂."
            )
            if self.sigma[1]
            else _("A is singular: σ₂ is 0, so the ellipse has no width and v₂ is sent to 0."),
            self._figures(
                [*self.moves.marks(self.A, AFTER), *plane.grips()],
                plane.pair("basis", self.V, BEFORE),
                self._extremes(),
            ),
            [Formula(VALUES, lines)],
            values={"singular_values": self.sigma, "U": self.U},
        )

    def basis(self) -> Page:
        matrix = self.lesson.digits.matrix
        lines: list[Working] = [
            ["U =", matrix(self.U)],
            ["Σ =", matrix(np.diag(self.sigma))],
            ["Vᵀ =", matrix(self.V.T)],
        ]
        return Page(
            _("Turn, stretch, turn"),
            _("Read the product from the right: Vᵀ acts first, then Σ, then U."),
            [self.lesson.canvas.stage(self._unmoved()), self.moves.storyboard(0), self._extremes()],
            [Formula(FACTORS, lines)],
        )

    def flatten(self) -> Page:
        plane, digits, A1 = self.lesson.canvas, self.lesson.digits, self.model.rebuilt(1)
        lines: list[Working] = [
            ["A₁ =", digits.matrix(A1)],
            ["‖A − A₁‖ = σ₂ =", Result(digits(self.sigma[1]))],
        ]
        marks = [*self.moves.marks(A1, (AFTER[0], "")), *plane.grips()]
        if not self.sigma[1]:
            caption = _(
                "The rank counts the nonzero singular values. Here σ₂ is 0, so nothing is lost."
            )
        elif self.is_round:
            caption = _("The two stretches are equal, so dropping either one loses just as much.")
        else:
            caption = _(
                "With σ₂ set to 0, the ellipse closes onto its long axis. No matrix of rank 1 "
                "comes closer to A."
            )
        return Page(
            _("Keep only the first stretch"),
            caption,
            self._figures(marks, plane.pair("basis", self.V, BEFORE), self._extremes()),
            [Formula(r"A_1 = \sigma_1 u_1 v_1^{\mathrm{T}}", lines)],
            values={"A1": A1},
        )

    def result(self, presets: Sequence[Preset]) -> Page:
        plane, digits = self.lesson.canvas, self.lesson.digits
        marks = [*self.moves.marks(self.A, AFTER), *plane.grips()]
        lines: list[Working] = [
            ["σ =", Result(", ".join(map(digits, self.sigma)))],
            f"σ₁σ₂ = |det A| = {digits(self.sigma.prod())}",
        ]
        return Page(
            _("Every matrix has an SVD"),
            _("Drag the columns anywhere: three moves always make A, and no σ is ever negative."),
            [plane.stage(marks), self.moves.storyboard(3), self._extremes()],
            [Formula(FACTORS, lines)],
            values={"singular_values": self.sigma},
            offers=self.lesson.offers(presets),
        )

    def ask_value(self) -> Question:
        largest = self.lesson.digits(self.sigma[0] ** 2)
        given = _("AᵀA's largest eigenvalue is λ₁ = {value}", value=largest)
        return TypeNumber(
            _("How long will Av₁ be?"),
            _("Its squared length is the eigenvalue λ₁ of AᵀA."),
            [self.lesson.canvas.stage(self._unmoved())],
            formulas=[Formula(VALUES, [given])],
            value=float(self.sigma[0]),
        )

    def ask_area(self) -> Question:
        plane, digits = self.lesson.canvas, self.lesson.digits
        return TypeNumber(
            _("By what factor will Σ multiply areas?"),
            _("A unit square becomes a rectangle with sides σ₁ and σ₂."),
            [plane.stage(self.moves.marks(self.V.T, ("e₁", "e₂")))],
            formulas=[Formula(FACTORS, [["Σ =", digits.matrix(np.diag(self.sigma))]])],
            value=float(self.sigma.prod()),
        )

    def _fate(self) -> str:
        if not self.sigma[1]:
            return _("It is flattened")
        return _("It stays a circle") if self.is_round else _("It becomes an ellipse")

    def _unmoved(self) -> list[Mark]:
        return [*self.moves.marks(IDENTITY, BEFORE), *self.lesson.canvas.grips()]

    def _extremes(self, letter: str = "σ") -> Figure:
        marks = [
            Label(
                f"sigma {index}",
                Point(angle_of(v) % 180, self.sigma[index]),
                f"{letter}{subscript(index + 1)}",
                Side.BELOW if index else Side.ABOVE,
                color=MODEL,
                bold=True,
                dot=True,
            )
            for index, v in enumerate(self.V.T)
        ]
        return length_figure(self.A, marks)

    def _figures(
        self,
        marks: Sequence[Mark],
        arrows: Sequence[Mark] = (),
        chart: Figure | None = None,
        hint: str = "",
    ) -> list[Figure]:
        plane = self.lesson.canvas
        circle = plane.outline("circle", CIRCLE, IDENTITY)
        before = plane.before([circle, *arrows])
        return [plane.stage(marks, hint), before, chart or length_figure(self.A)]
