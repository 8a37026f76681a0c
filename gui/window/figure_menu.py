"""A figure's own menu: enlarging, copying and exporting it alone."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from gui.text import _
from gui.views.figure_view import FigureView
from gui.window.actions import Actions
from gui.window.widgets import add_action


def fill_figure_menu(menu: QMenu, actions: Actions, figure_view: FigureView) -> None:
    workspace, figure = actions.workspace, figure_view.figure
    view, number = workspace.view, workspace.display.page.figures.index(figure) + 1
    enlarge = add_action(menu, _("Enlarge this figure"), figure_view.enlarge)
    enlarge.setEnabled(not view.enlarged)
    if view.enlarged or view.leading is not None:
        usual = replace(view, enlarged=False, leading=None)
        add_action(menu, _("Put the figures back"), partial(workspace.set_view, usual))
    menu.addSeparator()
    add_action(menu, _("Copy this figure"), partial(actions.files.copy_figure, figure))
    add_action(menu, _("Export this figure…"), partial(actions.files.export_figure, figure, number))
