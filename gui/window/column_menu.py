"""The choice of a column's role and type, in the table and in the import preview."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from gui.data.dataset import Column, Role
from gui.text import _
from gui.views.table.grid import Grid
from gui.window.widgets import add_action


def add_role_and_type(
    menu: QMenu,
    column: Column,
    set_role: Callable[[Role], object],
    set_numeric: Callable[[bool], object],
) -> None:
    roles = {
        Role.FEATURE: _("Feature: learn from it"),
        Role.TARGET: _("Target: predict it"),
        Role.ID: _("Row label"),
        Role.IGNORED: _("Ignored"),
    }
    for role, name in roles.items():
        add_action(menu, name, partial(set_role, role), checked=column.role is role)
    menu.addSeparator()
    for numeric, name in ((True, _("Numbers")), (False, _("Categories"))):
        add_action(menu, name, partial(set_numeric, numeric), checked=column.is_numeric is numeric)


def below_heading(grid: Grid, position: int) -> QPoint:
    header = grid.horizontalHeader()
    return header.mapToGlobal(QPoint(header.sectionViewportPosition(position), header.height()))
