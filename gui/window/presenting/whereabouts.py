"""In words, where a lecture is and what comes next."""

from bisect import bisect_right

from gui.text import _
from gui.workspace.clicker import Clicker
from gui.workspace.containment import contained
from gui.workspace.deck import SceneState


def scene_name(state: SceneState) -> str:
    if (card := state.presentation.title_card) is not None:
        return state.name or card.title or _("Title")
    return state.name or f"{state.scene.entry.title}: {state.scene.dataset.title}"


def progress(clicker: Clicker) -> str:
    deck, parts = clicker.workspace.deck, []
    if len(deck.scene_states) > 1:
        count = len(deck.scene_states)
        parts.append(_("Scene {number} / {count}", number=deck.current + 1, count=count))
    if clicker.is_waiting:
        parts.append(_("Computing…"))
    elif not deck.scene_state.is_title:
        number, count = bisect_right(clicker.stops, clicker.place), len(clicker.stops)
        parts.append(_("Stop {number} / {count}", number=number, count=count))
    return "    ".join(parts)


def title_here(clicker: Clicker) -> str:
    if clicker.workspace.shows_title or clicker.player.is_leaving:
        return scene_name(clicker.workspace.deck.scene_state)
    return _title_of_step(clicker, clicker.place)


def what_comes_next(clicker: Clicker) -> str:
    deck, player = clicker.workspace.deck, clicker.player
    if not deck.scene_state.is_title:
        if player.question is not None:
            return _("Next: the answer")
        if clicker.next_stop is not None and not player.is_leaving:
            return _("Next: {title}", title=_title_of_step(clicker, clicker.next_stop))
        if player.recording is not None:
            return _("Computing…")
    if deck.current + 1 < len(deck.scene_states):
        return _("Next scene: {name}", name=scene_name(deck.scene_states[deck.current + 1]))
    return _("This is the end of the lecture.")


def _title_of_step(clicker: Clicker, index: int) -> str:
    player = clicker.player
    if index == player.index and player.question is None:
        return player.page.title
    with contained():
        return player.run.steps[index].page().title
    return ""
