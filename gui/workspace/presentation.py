"""What a lecturer adds to a scene: where the clicker stops, notes, or a title in its place."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gui.engine.run import Run
from gui.engine.steps import Address

LONGEST_TITLE = 200  # characters, and as many for the subtitle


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
        """By default the key steps, those with notes, the first and the last. There is always one.

        A run that is still being recorded has no last step yet.
        """
        ends = (0, len(run.steps) - 1) if run.finished else (0,)
        stops = [
            index
            for index, step in enumerate(run.steps)
            if self.changed_stops.get(
                step.address, step.key or index in ends or step.address in self.notes
            )
        ]
        return stops or [0]

    def with_stop(self, run: Run, index: int, *, wanted: bool) -> "Presentation":
        address = run.steps[index].address
        changed = {each: stops for each, stops in self.changed_stops.items() if each != address}
        if (index in replace(self, changed_stops={}).stops(run)) != wanted:
            changed[address] = wanted
        return replace(self, changed_stops=changed)

    def notes_at(self, address: Address) -> str:
        """A title has the same notes at any address."""
        return self.notes.get(address, "") if self.title_card is None else self.title_card.notes

    def with_notes(self, address: Address, text: str) -> "Presentation":
        if self.title_card is not None:
            return replace(self, title_card=replace(self.title_card, notes=text))
        notes = {**self.notes, address: text}
        return replace(self, notes={each: words for each, words in notes.items() if words})

    def loose_notes(self, run: Run) -> dict[Address, str]:
        """Those for steps that the run lacks, as after a change of lesson, data or settings."""
        if not self.notes or not run.finished:
            return {}
        addresses = {step.address for step in run.steps}
        return {each: words for each, words in self.notes.items() if each not in addresses}
