"""What a run of OvO or OvR has computed, and what each of the two must supply."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property

from gui import kit
from gui.lessons.multiclass.shared.code_state import CodeState
from gui.lessons.multiclass.shared.undecided import DECIDED, UndecidedAreas, standings


class OneAgainstState(CodeState):
    @abstractmethod
    def answer_cell(self, column: int, bit: int) -> kit.Cell:
        """A classifier's answer as figure 3.4 writes it."""

    @abstractmethod
    def column_canvas(self, column: int, extra: Sequence[kit.Mark] = ()) -> kit.Figure:
        """A classifier's training rows, and its two sides."""

    @abstractmethod
    def tally(self, asked: int, current: int | None = None) -> kit.Figure:
        """How the classes stand after so many answers."""

    @abstractmethod
    def outcome(self) -> Mapping[str, object]:
        """What this method adds to the result."""

    @property
    def standing(self) -> int:
        return int(standings(self.decoded)[0])

    def undecided_areas(self) -> UndecidedAreas:
        areas = UndecidedAreas(self.model, self.canvas)
        return self._areas_by_axes.setdefault(tuple(self.canvas.shown), areas)

    def result(self) -> Mapping[str, object]:
        return {
            "classes": self.samples.classes,
            "classifiers": self.code.shape[1],
            "accuracy": (self.predicted() == self.samples.y).mean(),
            "query": self.sample,
            "outputs": self.bits,
            "probabilities": self.probabilities,
            **self.outcome(),
            "settled_by_confidence": self.standing != DECIDED,
            "prediction": self.prediction,
        }

    @cached_property
    def _areas_by_axes(self) -> dict[tuple[int, ...], UndecidedAreas]:
        return {}
