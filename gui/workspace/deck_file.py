"""The .melon file that a piece of work belongs to, and what a save would destroy in it."""

from dataclasses import dataclass
from pathlib import Path

from gui.file_names import readable
from gui.text import InputError, Listing, Text
from gui.workspace.deck import Deck


class WouldReplace(InputError):
    """Saving would destroy work that is only in the file, so the user must agree to it first."""


@dataclass(frozen=True)
class Stamp:
    """Tells one state of a file from another."""

    modified_nanoseconds: int
    size: int

    @classmethod
    def of(cls, path: Path) -> "Stamp | None":
        try:
            status = path.stat()
        except OSError:
            return None
        return cls(status.st_mtime_ns, status.st_size)


@dataclass(frozen=True)
class DeckFile:
    """A file, as it was when this window last read or wrote it."""

    path: Path
    stamp: Stamp | None
    revision: object = None  # of the deck in it, if this window has had that deck
    data_revisions: frozenset[object] = frozenset()

    @classmethod
    def holding(cls, deck: Deck, path: Path, stamp: Stamp | None) -> "DeckFile":
        data_revisions = frozenset(state.data_revision for state in deck.scene_states)
        return cls(path, stamp, deck.revision, data_revisions)

    @property
    def was_changed_elsewhere(self) -> bool:
        """False for a deleted file, since saving then overwrites nothing."""
        return Stamp.of(self.path) not in (self.stamp, None)

    def check_before_saving(self, deck: Deck) -> None:
        name = readable(self.path.name)
        if self.was_changed_elsewhere:
            raise WouldReplace(
                Text(
                    "“{name}” has changed since this work was opened or saved, perhaps in another "
                    "window. Replacing it loses those changes.",
                    name=name,
                )
            )
        titles = [
            piece.scene_state.name or piece.scene_state.scene.dataset.title
            for piece in deck.displaced
            if piece.revision in self.data_revisions
        ]
        if titles:
            raise WouldReplace(
                Text(
                    "You have given a scene other data. Replacing “{name}” loses the data that "
                    "was saved for it: {titles}.",
                    name=name,
                    titles=Listing(titles),
                )
            )
