"""What the three lessons on a 2 × 2 matrix have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gui import kit
from gui.lessons.algebra.shared.matrices import MATRIX, Preset
from gui.lessons.algebra.shared.plane import Plane
from gui.text import _


class ShortDigits(kit.Digits):
    """Matrices are typed in round numbers, and 1.9 reads better than 1.900."""

    def __call__(self, value: float) -> str:
        return min(kit.exact(value), super().__call__(value), key=len)


class MatrixLesson(kit.Lesson):
    needs = kit.Needs(kit.Task.NO_TARGET, least_features=2)
    predicts = False
    canvas: Plane

    def tune(self, settings: kit.Settings) -> None:
        super().tune(settings)
        self.digits = ShortDigits(self.digits.decimals, self.digits.fractions)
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

    def offers(self, presets: Sequence[Preset]) -> list[kit.Offer]:
        return [each.offer() for each in presets if each.entries != self.settings[MATRIX]]

    def with_notes(self, step: kit.Step) -> kit.Step:
        """Its page also says how this table is put on the grid."""
        return replace(step, page=lambda: self._noted(step.page()))

    def _noted(self, page: kit.Page) -> kit.Page:
        notes = list(page.notes)
        if self.canvas.unit != 1:
            scaled = _(
                "To match the data, the grid and the arrows are drawn at {unit} times their size.",
                unit=kit.exact(self.canvas.unit),
            )
            notes.append(scaled)
        if len(self.samples.features) > 2:
            notes.append(_("The matrix acts only on the two features on the canvas."))
        return replace(page, notes=notes)
