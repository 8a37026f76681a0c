"""The open scene. Every change to it goes through here, and can be undone."""

from collections.abc import Iterable, Mapping

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from algorithms.arrays import Integers
from gui.data.dataset import Dataset
from gui.data.plane import blank_canvas
from gui.lessons.catalogue import Entry
from gui.lessons.scene import Scene
from gui.page.page import Offer
from gui.page.parameters import Change
from gui.text import Listing, _
from gui.workspace.player import Player

NO_ROWS: Integers = np.empty(0, dtype=np.intp)


class _SceneChange(QUndoCommand):
    """Scenes never change, so undoing is only going back to the earlier one."""

    def __init__(self, workspace: "Workspace", after: Scene, gesture: object) -> None:
        super().__init__()
        self.workspace, self.before, self.after = workspace, workspace.scene, after
        self.gesture = gesture
        self.undone = False

    def redo(self) -> None:
        self.workspace.enter(self.after, by_gesture=self.gesture is not None and not self.undone)

    def undo(self) -> None:
        self.undone = True
        self.workspace.enter(self.before)

    def id(self) -> int:
        return -1 if self.gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        """All the changes of one drag or stroke are one step."""
        if not isinstance(other, _SceneChange) or other.gesture is not self.gesture:
            return False
        self.after = other.after
        return True


class Workspace(QObject):
    scene_changed = Signal()
    interrupted = Signal()  # the scene changed, and not by the drag that may be under way
    hover_changed = Signal()
    brush_changed = Signal()
    remarked = Signal(str)  # something that the user should know, but need not answer

    def __init__(self, scene: Scene, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.scene = scene
        self.history = QUndoStack(self)
        self.player = Player(scene, self)
        self.hovered = NO_ROWS  # highlighted in every view
        self.current_class = 0  # of new points

    def enter(self, scene: Scene, *, by_gesture: bool = False) -> None:
        """Show a scene, leaving the history alone."""
        old, self.scene = self.scene, scene
        if not by_gesture:
            self.interrupted.emit()
        afresh = scene.entry is not old.entry or scene.dataset.origin is not old.dataset.origin
        if afresh or scene.dataset.row_count != old.dataset.row_count:
            self.hover(NO_ROWS)
        target = scene.dataset.target
        if scene.dataset.origin is not old.dataset.origin or self.current_class >= len(
            target.classes if target else ()
        ):
            self.current_class = 0
        self.player.load(scene, from_start=afresh)
        self.scene_changed.emit()

    def go_to(self, scene: Scene, gesture: object = None) -> None:
        """Changes that share a `gesture` object are undone together."""
        self.history.push(_SceneChange(self, scene, gesture))

    def open_lesson(self, entry: Entry) -> None:
        if entry is not self.scene.entry:
            self.go_to(self.scene.with_lesson(entry))

    def open_example(self, name: str) -> None:
        self.go_to(Scene.of_example(self.scene.entry, name))

    def set_data(self, dataset: Dataset, gesture: object = None) -> None:
        self.go_to(self.scene.with_data(dataset), gesture)

    def clear(self) -> None:
        self.set_data(blank_canvas())

    def change(self, changes: Iterable[Change], gesture: object = None) -> None:
        # A drag can outlast the lesson that it began in.
        known = self.scene.entry.lesson.parameters()
        scene = self.scene.with_changes(each for each in changes if each.parameter in known)
        if scene.settings != self.scene.settings:
            self.go_to(scene, gesture)

    def accept(self, offer: Offer) -> None:
        if offer.example is not None:
            self.open_example(offer.example)
        self.change(offer.changes)

    @property
    def shows_current_rows(self) -> bool:
        """False while the picture is of an older table, whose row numbers mean other rows."""
        shown, current = self.player.run.scene.dataset, self.scene.dataset
        return shown.origin is current.origin and shown.row_count == current.row_count

    def add_point(self, cells: Mapping[str, float]) -> None:
        dataset, cells = self.scene.dataset, dict(cells)
        if dataset.target is not None and dataset.target.categories:
            cells[dataset.target.name.original] = self.current_class
        hidden = [column.name for column in dataset.features if column.name.original not in cells]
        self.set_data(dataset.with_row(cells))
        if hidden:
            self.remarked.emit(
                _(
                    "The new row has the median or commonest value of {names}.",
                    names=Listing(hidden, 3),
                )
            )

    def move_point(self, row: int, cells: Mapping[str, float], gesture: object) -> None:
        self.set_data(self.scene.dataset.with_cells(row, cells), gesture)

    def remove_point(self, row: int) -> None:
        if self.shows_current_rows:
            self.set_data(self.scene.dataset.without_rows([row]))

    def add_class(self) -> None:
        dataset = self.scene.dataset.with_new_class()
        if dataset is not self.scene.dataset and dataset.target is not None:
            self.set_data(dataset)
            self.choose_class(len(dataset.target.classes) - 1)

    def choose_class(self, position: int) -> None:
        target = self.scene.dataset.target
        if target is not None and position < len(target.classes):
            self.current_class = position
            self.brush_changed.emit()

    def hover(self, rows: Integers | None) -> None:
        rows = NO_ROWS if rows is None else rows
        if not np.array_equal(rows, self.hovered):
            self.hovered = rows
            self.hover_changed.emit()
