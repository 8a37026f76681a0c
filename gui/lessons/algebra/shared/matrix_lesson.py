"""What the three lessons on a 2 × 2 matrix have in common."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from gui import kit
from gui.engine.steps import READING_SECONDS
from gui.lessons.algebra.shared.matrices import MATRIX, Preset
from gui.lessons.algebra.shared.plane import Plane
from gui.text import _

SWEEP_DEGREES, FRAME_SECONDS = 15, 0.35


class ShortDigits(kit.Digits):
    """Matrices are typed in round numbers, and 1.9 reads better than 1.900."""

    def __call__(self, value: float) -> str:
        return min(kit.exact(value), super().__call__(value), key=len)


class MatrixLesson(kit.Lesson):
    needs = kit.Needs(kit.Task.NO_TARGET, least_features=2)
    predicts = False
    canvas_kind = Plane
    canvas: Plane

    def tune(self, settings: kit.Settings) -> None:
        super().tune(settings)
        self.digits = ShortDigits(self.digits.decimals, self.digits.fractions)
        self.A = self.canvas.A

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [
            f"X = X[:, {self.canvas.shown}]  # the two features on the canvas",
            f"A = np.array({literal(self.A)})",
            f"model = {literal(self.model)}",
            "steps = list(model.steps(A))  # model.fit(A) keeps only the result",
        ]

    def offers(self, presets: Sequence[Preset]) -> list[kit.Offer]:
        """Unlike the examples, they keep the points."""
        others = [each for each in presets if each.entries != self.settings[MATRIX]]
        return [kit.Offer(each.title, (MATRIX.to(each.entries),)) for each in others]

    def sweep(
        self,
        page: Callable[[Self, float], kit.Page],
        measure: Callable[[float], object],
        code: object,
    ) -> Iterator[kit.Step]:
        """The unit vector goes through half a turn. Only its start is a step to read."""
        for angle in range(0, 180, SWEEP_DEGREES):
            yield self.step(
                "sweep",
                page,
                angle,
                number=angle,
                seconds=FRAME_SECONDS if angle else READING_SECONDS,
                key=not angle,
                on_paper=not angle,
                traced=partial(measure, angle),
                code=[code],
            )

    def with_notes(self, step: kit.Step) -> kit.Step:
        """For the first step, whose page also says how this table is put on the grid."""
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
