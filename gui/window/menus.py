"""The menus of the top bar: files, data and scenes."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from gui.data import library
from gui.data.builtin import TABLES
from gui.file_names import readable
from gui.lessons.catalogue import CATALOGUE
from gui.text import _
from gui.views.plain_text import button_text
from gui.window.actions import Actions
from gui.window.presenting.whereabouts import scene_name
from gui.window.widgets import add_action, ask_for_text, key_names
from gui.workspace import lecture_commands
from gui.workspace.preferences import recent_files
from gui.workspace.workspace import Workspace


def fill_file_menu(menu: QMenu, actions: Actions) -> None:
    menu.addActions([actions.new_window, actions.open])
    recent = menu.addMenu(_("Open recent"))
    for path in recent_files():
        text = f"{button_text(readable(path.name))}\t{button_text(readable(path.parent))}"
        add_action(recent, text, partial(actions.files.open, path))
    recent.setEnabled(not recent.isEmpty())
    menu.addSeparator()
    menu.addActions([actions.save, actions.save_as])
    menu.addSeparator()
    menu.addActions([actions.slides, *actions.exports, actions.export_table])
    if actions.workspace.player.run.product() is not None:
        menu.addAction(actions.export_product)
    menu.addSeparator()
    menu.addActions([actions.copy_picture, actions.copy_text, actions.copy_latex])
    menu.addSeparator()
    menu.addAction(actions.close)


def fill_data_menu(menu: QMenu, actions: Actions) -> None:
    workspace = actions.workspace

    def loader(name: str) -> Callable[[], None]:
        return lambda: workspace.load_data(library.load(name))

    for table in TABLES.values():
        add_action(menu, f"{table.title}\t{table.credit}", loader(table.name))
    menu.addSeparator()
    menu.addActions([actions.open, actions.paste, actions.blank_table])
    if workspace.player.run.product() is not None:
        fill_passing_on_menu(menu.addMenu(_("Use the result in")), workspace)
    menu.addSeparator()
    menu.addActions([actions.choose_columns, actions.test_file])


def fill_passing_on_menu(menu: QMenu, workspace: Workspace) -> None:
    for chapter, entries in itertools.groupby(CATALOGUE, lambda entry: entry.chapter):
        lessons = menu.addMenu(str(chapter))
        for entry in entries:
            add_action(lessons, str(entry.title), partial(workspace.open_lesson_on_product, entry))


def fill_practice_menu(menu: QMenu, actions: Actions) -> None:
    menu.addActions([actions.practice, actions.checking])
    menu.addSeparator()
    menu.addActions([actions.homework, actions.marking])


def fill_help_menu(menu: QMenu, actions: Actions) -> None:
    display = actions.workspace.display
    menu.addActions([actions.gallery, actions.shortcuts])
    add_action(
        menu,
        _("Glide between steps"),
        lambda: display.set_motion(not display.motion),
        checked=display.motion,
    )
    menu.addSeparator()
    menu.addAction(actions.about)


def fill_scene_menu(menu: QMenu, actions: Actions) -> None:
    workspace, deck = actions.workspace, actions.workspace.deck
    for position, state in enumerate(deck.scene_states):
        text = button_text(f"{position + 1}.  {scene_name(state)}", 360)
        turn = partial(workspace.turn_to_scene, position)
        add_action(menu, text, turn, checked=position == deck.current)
    menu.addSeparator()
    _add_scene_commands(menu, actions)
    menu.addSeparator()
    _add_stop_commands(menu, actions)


def _add_scene_commands(menu: QMenu, actions: Actions) -> None:
    workspace, deck = actions.workspace, actions.workspace.deck
    count, name = len(deck.scene_states), scene_name(deck.scene_state)

    def rename(typed: str) -> None:
        workspace.set_deck(
            workspace.deck.with_scene_state(replace(workspace.deck.scene_state, name=typed.strip()))
        )

    def move(by: int) -> None:
        workspace.set_deck(workspace.snapshot().with_current_moved(by))

    adding: dict[str, Callable[[], None]] = {
        _("New scene") + key_names("\tCtrl+M"): partial(lecture_commands.add_scene, workspace),
        _("Add a scene like this one"): lambda: workspace.set_deck(
            workspace.snapshot().with_copy()
        ),
        _("Add a title before this scene"): partial(lecture_commands.add_title, workspace),
    }
    for text, add in adding.items():
        add_action(menu, text, add).setEnabled(lecture_commands.has_room(workspace))
    add_action(
        menu,
        _("Rename this scene…"),
        lambda: ask_for_text(actions.owner, _("Name of the scene"), name, rename),
    )
    add_action(menu, _("Move this scene earlier"), partial(move, -1)).setEnabled(deck.current > 0)
    later = add_action(menu, _("Move this scene later"), partial(move, 1))
    later.setEnabled(deck.current < count - 1)
    remove = add_action(
        menu, _("Remove this scene"), lambda: workspace.set_deck(workspace.deck.without_current())
    )
    remove.setEnabled(count > 1)


def _add_stop_commands(menu: QMenu, actions: Actions) -> None:
    workspace, index = actions.workspace, actions.workspace.player.index
    is_stop = index in actions.document.clicker.stops
    toggle = add_action(
        menu,
        (_("Remove this stop") if is_stop else _("Add a stop here")) + "\tK",
        partial(lecture_commands.toggle_stop, workspace, index),
    )
    toggle.setEnabled(not workspace.shows_title)
    reset = add_action(
        menu, _("Restore the lesson's stops"), partial(lecture_commands.reset_stops, workspace)
    )
    reset.setEnabled(bool(workspace.presentation.changed_stops))
    add_action(
        menu, _("Speaker's notes") + "\tN", workspace.toggle_notes, checked=workspace.notes_shown
    )
