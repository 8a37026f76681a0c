"""Carrying on after an unexpected error, with something to show in place of what failed."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Label, Point, Side
from gui.page.page import Page
from gui.text import _


@contextmanager
def contained() -> Iterator[None]:
    """Report an error as Qt does one in a slot, and carry on after the block.

    Also a decorator, for events that Qt may send from inside a call to it. PySide leaves an error
    of theirs pending until that call returns, and the other events meanwhile can crash on it.
    """
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)


@contextmanager
def uncontained() -> Iterator[None]:
    """For the command line: the first error of a slot or a thread is raised at the end."""
    errors: list[BaseException] = []
    hooks = sys.excepthook, threading.excepthook
    sys.excepthook = lambda kind, error, trace: errors.append(error)
    threading.excepthook = lambda failure: errors.append(failure.exc_value or failure.exc_type())
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = hooks
        if errors:
            raise errors[0]


def failed_page() -> Page:
    title, axis = _("This step cannot be shown"), Axis("", -1, 1)
    words = Label("failed", Point(0, 0), title, Side.CENTRE)
    return Page(
        title,
        _("An unexpected error stopped it. Try another step, undo, or choose another lesson."),
        [Figure("failed", "", axis, axis, [words], unit=Unit(200, 200))],
        alarm=True,
    )
