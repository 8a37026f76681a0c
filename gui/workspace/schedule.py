"""When each step of a run begins during playback."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gui.engine.steps import Phase, Step

LONGEST_SECONDS = 55.0  # at normal speed; a longer run is sped up to fit


@dataclass(frozen=True)
class Span:
    """The steps of one phase."""

    phase: Phase
    first: int
    end: int


class Schedule:
    def __init__(self, steps: Sequence[Step]) -> None:
        seconds = np.array([step.seconds for step in steps], dtype=np.float64)
        seconds *= min(1.0, LONGEST_SECONDS / seconds.sum())
        self.starts = np.concatenate([[0.0], seconds.cumsum()])  # and, last, the end
        self.keys = [index for index, step in enumerate(steps) if step.key]
        self.questions = [index for index, step in enumerate(steps) if step.question]
        firsts = [0, *(i for i in range(1, len(steps)) if steps[i].phase != steps[i - 1].phase)]
        ends = [*firsts[1:], len(steps)]
        self.spans = [
            Span(steps[first].phase, first, end) for first, end in zip(firsts, ends, strict=True)
        ]

    def __len__(self) -> int:
        return len(self.starts) - 1

    def seconds_of(self, index: int) -> float:
        return float(self.starts[index + 1] - self.starts[index])

    def index_at(self, seconds: float) -> int:
        index = int(np.searchsorted(self.starts, seconds, side="right")) - 1
        return min(max(index, 0), len(self) - 1)
