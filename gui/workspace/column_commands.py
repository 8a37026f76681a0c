"""Choosing the target and the features. No cell changes, so this is not unsaved work."""

from collections.abc import Collection, Iterable

from gui.data.dataset import Dataset, Role
from gui.data.editing import columns
from gui.engine.samples import MISSING, Missing
from gui.page.parameters import Change
from gui.text import InputError
from gui.workspace.workspace import Workspace


def set_role(workspace: Workspace, name: str, role: Role) -> None:
    dataset, aim = workspace.dataset, workspace.scene.entry.lesson.aim()
    try:
        _show(workspace, columns.set_role(dataset, dataset.column(name), role, aim))
    except InputError as error:
        workspace.remarked.emit(str(error))


def choose_target(workspace: Workspace, name: str) -> None:
    set_role(workspace, name, Role.TARGET)


def choose_columns(
    workspace: Workspace, target: str | None, features: Collection[str], missing: Missing
) -> None:
    dataset, aim = workspace.dataset, workspace.scene.entry.lesson.aim()
    if target is not None:
        dataset = columns.set_role(dataset, dataset.column(target), Role.TARGET, aim)
    elif dataset.target is not None:
        dataset = columns.set_role(dataset, dataset.target, Role.IGNORED)
    chosen = dataset.with_features([dataset.column(name) for name in features])
    _show(workspace, chosen, [MISSING.to(missing)])


def _show(workspace: Workspace, dataset: Dataset, changes: Iterable[Change] = ()) -> None:
    scene = workspace.scene.with_roles(dataset).with_changes(changes)
    workspace.set_deck(workspace.deck.with_scene(scene))
