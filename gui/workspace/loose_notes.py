"""Telling the lecturer when a change has left notes without their steps."""

from PySide6.QtCore import QObject

from gui.engine.steps import Address
from gui.text import _
from gui.workspace.workspace import Workspace


class LooseNotesWatch(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self._known: set[Address] = set()
        workspace.player.run_changed.connect(self._look)

    def _look(self) -> None:
        workspace, run = self.workspace, self.workspace.player.run
        if workspace.presenting or not run.finished:
            return
        known, self._known = self._known, set(workspace.presentation.loose_notes(run))
        if self._known - known:
            workspace.remarked.emit(
                _("Some notes are for steps that this run lacks. They are kept; N shows them.")
            )
