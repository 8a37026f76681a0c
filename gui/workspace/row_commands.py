"""What the canvas, the table and the keyboard can all do to some rows."""

from dataclasses import replace

from algorithms.arrays import Integers
from gui.data.editing import columns
from gui.data.editing import rows as row_edits
from gui.workspace.brush import Tool
from gui.workspace.workspace import Workspace


def remove(workspace: Workspace, rows: Integers, gesture: object = None) -> None:
    if len(rows):
        workspace.edit(lambda dataset: row_edits.remove_rows(dataset, rows), gesture)


def relabel(workspace: Workspace, rows: Integers, label: int, gesture: object = None) -> None:
    target = workspace.dataset.target
    if target is not None and label < len(target.classes) and (target.values[rows] != label).any():
        cells = {target.name.original: float(label)}
        workspace.edit(lambda dataset: row_edits.set_cells(dataset, rows, cells), gesture)


def toggle_held_out(workspace: Workspace, rows: Integers) -> None:
    if len(rows):
        held = not workspace.dataset.is_held_out[rows].all()
        workspace.edit(lambda dataset: row_edits.hold_out(dataset, rows, held))


def choose_class(workspace: Workspace, label: int) -> None:
    """For new points and, under the lasso, for the selected ones."""
    target = workspace.dataset.target
    if target is not None and label < len(target.classes):
        workspace.set_brush(replace(workspace.brush, label=label))
        if workspace.brush.tool is Tool.LASSO:
            relabel(workspace, workspace.selected, label)


def add_class(workspace: Workspace) -> None:
    if workspace.edit(columns.add_class) and workspace.dataset.target is not None:
        choose_class(workspace, len(workspace.dataset.target.classes) - 1)
