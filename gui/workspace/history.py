"""One undoable change: from one deck to another."""

from dataclasses import replace
from typing import Protocol

from PySide6.QtGui import QUndoCommand

from gui.data.dataset import Dataset
from gui.data.patch import Patch
from gui.text import Name
from gui.workspace.deck import Deck

_ABSENT = Dataset(Name(""), ())


class DeckHolder(Protocol):
    def snapshot(self) -> Deck: ...

    def enter(self, deck: Deck, *, by_gesture: bool) -> None: ...


def _with_dataset(deck: Deck, dataset: Dataset) -> Deck:
    return deck.with_scene(replace(deck.scene_state.scene, dataset=dataset))


class _Packed:
    """A deck whose open table is kept only as its difference from a neighbour's."""

    def __init__(self, deck: Deck, neighbour: Deck) -> None:
        dataset, base = deck.scene_state.scene.dataset, neighbour.scene_state.scene.dataset
        self.patch = None if dataset is base else Patch(base, dataset)
        self.deck = _with_dataset(deck, _ABSENT)

    def unpack(self, neighbour: Deck) -> Deck:
        base = neighbour.scene_state.scene.dataset
        return _with_dataset(self.deck, base if self.patch is None else self.patch.apply(base))


class DeckChange(QUndoCommand):
    """Holds whichever of its two decks is not on show. Undo and redo both swap them."""

    def __init__(self, holder: DeckHolder, after: Deck, gesture: object) -> None:
        super().__init__()
        self.holder, self.gesture = holder, gesture
        self._unseen: Deck | None = after
        self._other: _Packed

    def redo(self) -> None:
        shown, first = self.holder.snapshot(), self._unseen
        wanted = first or self._other.unpack(shown)
        self._unseen, self._other = None, _Packed(shown, wanted)
        self.holder.enter(wanted, by_gesture=first is not None and self.gesture is not None)

    def undo(self) -> None:
        self.redo()

    def id(self) -> int:
        return -1 if self.gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        """All the changes of one drag or stroke are one step."""
        if not isinstance(other, DeckChange) or other.gesture is not self.gesture:
            return False
        shown = self.holder.snapshot()
        self._other = _Packed(self._other.unpack(other._other.unpack(shown)), shown)
        return True
