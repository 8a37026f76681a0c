"""What the three lessons on a 2 × 2 matrix have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from algorithms.arrays import Floats
from gui.engine.lesson import Lesson
from gui.engine.needs import Needs, Task
from gui.lessons.algebra.shared.matrices import MATRIX, Preset
from gui.lessons.algebra.shared.plane import Plane
from gui.page.numbers import Digits, bracketed, exact
from gui.page.page import Offer, Page
from gui.page.parameters import Settings
from gui.page.pieces import Piece
from gui.text import _


class ShortDigits(Digits):
    """Matrices are typed in round numbers, and 1.9 reads better than 1.900."""

    def __call__(self, value: float) -> str:
        return min(exact(value), super().__call__(value), key=len)

    def factor(self, value: float) -> str:
        return bracketed(self(value))

    def degrees(self, angle: float) -> str:
        return f"{exact(round(angle, 1))}°"

    def dot(self, left: Floats, right: Floats) -> str:
        """An inner product, term by term."""
        pairs = zip(left, right, strict=True)
        return " + ".join(f"{self.factor(a)} × {self.factor(b)}" for a, b in pairs)

    def mixture(self, basis: Floats, amounts: Floats) -> list[Piece]:
        """So much of the first column, plus so much of the second."""
        first, second = map(self.column, basis.T)
        return [self(amounts[0]), first, f"+ {self.factor(amounts[1])}", second]

    def determinant(self, A: Floats) -> str:
        (a, b), (c, d) = ([self.factor(entry) for entry in row] for row in A)
        return f"{a} × {d} − {b} × {c}"


class MatrixLesson(Lesson):
    needs = Needs(Task.NO_TARGET, least_features=2)
    predicts = False
    first_share = 0.64
    canvas: Plane
    digits: ShortDigits

    def tune(self, settings: Settings) -> None:
        super().tune(settings)
        self.digits = ShortDigits(self.digits.decimals)
        self.A = self.canvas.A

    def make_canvas(self) -> Plane:
        return Plane(self.samples, self.settings, self.least_reach())

    def least_reach(self) -> float:
        """How many grid squares must be in view on each side of the origin."""
        return 2.2

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [
            f"X = X[:, {self.canvas.shown}]  # the two features on the canvas",
            f"A = np.array({literal(self.A)})",
            f"model = {literal(self.model)}",
            "steps = list(model.steps(A))  # model.fit(A) keeps only the result",
        ]

    def offers(self, presets: Sequence[Preset]) -> list[Offer]:
        return [each.offer() for each in presets if each.entries != self.settings[MATRIX]]

    def on_plane(self, page: Callable[[], Page]) -> Callable[[], Page]:
        """The page, with notes on how this table is put on the grid."""

        def noted() -> Page:
            shown, plane = page(), self.canvas
            notes = list(shown.notes)
            if plane.unit != 1:
                notes.append(
                    _(
                        "To match the data, the grid and the arrows are drawn at {unit} times "
                        "their size.",
                        unit=exact(plane.unit),
                    )
                )
            if len(self.samples.features) > 2:
                notes.append(_("The matrix acts only on the two features on the canvas."))
            return replace(shown, notes=notes)

        return noted
