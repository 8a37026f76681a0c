"""A step of a run, and how it is named."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from gui.page.page import Page
from gui.page.questions import Question
from gui.text import Text

READING_SECONDS = 3.5
SWEEP_SECONDS = 1.0  # briefer steps are frames of a sweep, which one press of a clicker plays
WHOLE_SWEEP_SECONDS, SLOWEST_FRAME_SECONDS = 5, 0.8


def frame_seconds(count: int) -> float:
    """For each of so many frames of a sweep."""
    return min(WHOLE_SWEEP_SECONDS / count, SLOWEST_FRAME_SECONDS)


@dataclass(frozen=True)
class Phase:
    name: str
    title: Text = field(compare=False)


class Address(NamedTuple):
    """Names a step in a way that outlasts a change of data."""

    phase: str
    number: int  # the iteration, node or column
    part: str


@dataclass(slots=True)
class Step:
    phase: Phase
    part: str
    page: Callable[[], Page]  # built only when the step is shown
    number: int = 0
    seconds: float = READING_SECONDS  # how long playback stays; a long run is sped up as a whole
    key: bool = False
    _: KW_ONLY
    question: Callable[[], Question] | None = None  # asked before the step, in "Try it first"
    # Its page does work that is kept. On a large table that is done while the run is recorded.
    costly: bool = False
    on_paper: bool = True  # False where it only leads up to a later step, as in a sweep
    # For the code view: the algorithm's step that this one shows, or else a call to trace.
    # If that call returns another, only the second is traced.
    made: object = None
    # Of the functions that ran, those that the code view shows. By default, all of them.
    code: Sequence[object] = ()

    @property
    def address(self) -> Address:
        return Address(self.phase.name, self.number, self.part)
