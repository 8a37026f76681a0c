"""A run as it is shown or exported: alone, or beside the run that was pinned."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from gui.engine.comparison import side_by_side
from gui.engine.run import Run
from gui.page.page import Page
from gui.workspace.deck import SceneState, View
from gui.workspace.schedule import Schedule

MOST_STEPS = 60  # in an export; a longer run gives its key steps
WORTH_A_LOOK_SECONDS = 0.5


@dataclass(frozen=True, eq=False)
class ShownRun:
    run: Run
    pinned: Run | None = None
    view: View = field(default_factory=View)

    @classmethod
    def of(cls, state: SceneState, run: Run | None = None) -> "ShownRun":
        pinned = Run(state.pinned.beside(state.scene)).advance() if state.pinned else None
        return cls(run or Run(state.scene).advance(), pinned, state.view)

    def page(self, index: int, own: Page | None = None) -> Page:
        """`own` is the run's page at that step, if it has been built already."""
        own = (own or self.run.page(index)).led_by(self.view.leading)
        if self.pinned is None:
            return own
        other = self.pinned.page(self._matching(self.pinned, index)).led_by(self.view.leading)
        return side_by_side(self.run, own, self.pinned, other)

    def exported_steps(self, *, on_paper: bool = False) -> list[int]:
        """Every step or, of a long run, the key ones and as many of the slowest others as fit."""
        steps = self.run.steps
        wanted = [index for index, step in enumerate(steps) if step.on_paper or not on_paper]
        if len(wanted) <= MOST_STEPS:
            return wanted
        keys = sorted({0, len(steps) - 1, *(index for index, step in enumerate(steps) if step.key)})
        if len(keys) >= MOST_STEPS:
            return [keys[place] for place in np.linspace(0, len(keys) - 1, MOST_STEPS, dtype=int)]
        others = [
            index
            for index in wanted
            if steps[index].seconds >= WORTH_A_LOOK_SECONDS and index not in keys
        ]
        others.sort(key=lambda index: -steps[index].seconds)
        return sorted(keys + others[: MOST_STEPS - len(keys)])

    @cached_property
    def _schedules(self) -> list[Schedule]:
        return [Schedule(run.steps) for run in (self.run, self.pinned or self.run)]

    def _matching(self, pinned: Run, index: int) -> int:
        """The same iteration or node where both runs have one; else as far through its time."""
        if index == len(self.run.steps) - 1:
            return len(pinned.steps) - 1
        if pinned.scene.entry is self.run.scene.entry:
            found = pinned.find(self.run.steps[index].address)
            if found is not None:
                return found
        own, other = self._schedules
        return other.index_at(own.starts[index] / own.starts[-1] * other.starts[-1] + 1e-9)
