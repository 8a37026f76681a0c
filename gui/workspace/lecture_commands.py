"""What the menu, the timeline and the keyboard can all do to prepare a lecture."""

from dataclasses import replace

from gui.engine.scene import Scene
from gui.text import _
from gui.workspace.deck import MOST_SCENES, SceneState
from gui.workspace.presentation import TitleCard
from gui.workspace.workspace import Workspace


def has_room(workspace: Workspace) -> bool:
    return len(workspace.deck.scene_states) < MOST_SCENES


def add_scene(workspace: Workspace) -> None:
    """After the current one, on the same lesson and data, but with nothing prepared."""
    deck = workspace.snapshot()
    if deck.nearest_lesson is None:
        state = SceneState(Scene.of_example(workspace.scene.entry))
    else:
        model = deck.scene_states[deck.nearest_lesson]
        state = SceneState(model.scene, data_revision=model.data_revision)
    if has_room(workspace):
        workspace.set_deck(deck.with_new(state, deck.current + 1))


def add_title(workspace: Workspace) -> None:
    """Before the current scene, which it introduces."""
    deck = workspace.snapshot()
    card = TitleCard("" if workspace.shows_title else str(workspace.scene.entry.title))
    workspace.set_deck(deck.with_new(SceneState.of_title(card), deck.current))
    workspace.title_added.emit()


def toggle_stop(workspace: Workspace, index: int) -> None:
    presentation, run = workspace.presentation, workspace.player.run
    if workspace.player.is_leaving or index >= len(run.steps):  # the step was another run's
        return
    stops = presentation.stops(run)
    if stops == [index]:
        workspace.remarked.emit(_("A scene needs at least one stop."))
    else:
        workspace.set_presentation(presentation.with_stop(run, index, wanted=index not in stops))


def reset_stops(workspace: Workspace) -> None:
    workspace.set_presentation(replace(workspace.presentation, changed_stops={}))


def gather_loose_notes(workspace: Workspace) -> None:
    """Add the notes that have lost their steps to those of the step on show."""
    presentation, player = workspace.presentation, workspace.player
    loose, here = presentation.loose_notes(player.run), player.step.address
    texts = filter(None, (presentation.notes_at(here), *loose.values()))
    kept = {address: text for address, text in presentation.notes.items() if address not in loose}
    workspace.set_presentation(
        replace(presentation, notes=kept).with_notes(here, "\n\n".join(texts))
    )
