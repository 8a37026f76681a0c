"""What a run of the model-comparison lesson has computed."""

from algorithms.evaluation import PairedTest
from gui import kit
from gui.lessons.evaluation.model_comparison.settings import ALPHA
from gui.lessons.evaluation.model_comparison.study import Entrant, Study
from gui.lessons.evaluation.shared.rounds import RoundsLesson


class State(RoundsLesson):
    study: Study
    second: Study | None  # of the same models on another table
    best: Entrant
    a: Entrant  # the two of the t-test
    b: Entrant
    # By model and the canvas's columns: its answers over the canvas, in a unit square.
    surfaces: dict[tuple[Entrant, tuple[int, ...]], kit.Mark]

    @property
    def alpha(self) -> float:
        return self.settings[ALPHA]

    @property
    def test(self) -> PairedTest:
        return self.a.against(self.b)

    @property
    def rivals(self) -> list[Entrant]:
        """Of A, the best first."""
        return [entrant for entrant in self.study.ranked if entrant is not self.a]
