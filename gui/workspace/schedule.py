"""When each step of a run begins during playback."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gui.engine.steps import SWEEP_SECONDS, Phase, Step

LONGEST_SECONDS = 55.0  # at normal speed; a longer run is sped up to fit
LONGEST_SWEEP_SECONDS = 6.0


@dataclass(frozen=True)
class Span:
    """The steps of one phase."""

    phase: Phase
    first: int
    end: int


class Schedule:
    def __init__(self, steps: Sequence[Step], longest: float = LONGEST_SECONDS) -> None:
        seconds = np.array([step.seconds for step in steps], dtype=np.float64)
        seconds *= min(1.0, longest / seconds.sum())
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


@dataclass(frozen=True)
class Sweep:
    """The brief steps on the way to a stop, which one press of a clicker plays."""

    frames: list[int]  # indices into the run
    schedule: Schedule  # of the frames alone
    stop: int

    @classmethod
    def between(cls, steps: Sequence[Step], start: int, stop: int) -> "Sweep | None":
        frames = [index for index in range(start + 1, stop) if steps[index].seconds < SWEEP_SECONDS]
        if not frames:
            return None
        return cls(frames, Schedule([steps[each] for each in frames], LONGEST_SWEEP_SECONDS), stop)
