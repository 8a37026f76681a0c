"""What a lecturer adds to a scene: where the clicker stops, notes, or a title in its place."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gui.engine.run import Run
from gui.engine.steps import Address


@dataclass(frozen=True)
class TitleCard:
    """It is shown instead of the scene's run."""

    title: str
    subtitle: str = ""
    notes: str = ""


@dataclass(frozen=True)
class Presentation:
    # Where the lecturer differs from the lesson: True adds a stop, and False removes one.
    changed_stops: Mapping[Address, bool] = field(default_factory=dict)
    notes: Mapping[Address, str] = field(default_factory=dict)
    title_card: TitleCard | None = None

    def stops(self, run: Run) -> list[int]:
        """By default the key steps, the first and the last. There is always one."""
        ends = (0, len(run.steps) - 1)
        stops = [
            index
            for index, step in enumerate(run.steps)
            if self.changed_stops.get(step.address, step.key or index in ends)
        ]
        return stops or [0]
