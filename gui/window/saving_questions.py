"""The questions that come before any work is given up."""

from collections.abc import Callable

from PySide6.QtWidgets import QMessageBox, QPushButton, QWidget

from gui.text import _
from gui.window.message_box import message_box
from gui.window.widgets import open_dialog

Answer = Callable[[], object]
Button, Role = QMessageBox.StandardButton, QMessageBox.ButtonRole


def ask_before_closing(
    window: QWidget, name: str, others: int, *, save: Answer, discard: Answer, discard_all: Answer
) -> None:
    """About one piece of work, with `others` still to come."""
    box = message_box(
        window, _("Save “{name}” before closing?", name=name), QMessageBox.Icon.Question
    )
    answers = {
        box.addButton(Button.Save): save,
        box.addButton(Button.Discard): discard,
    }
    box.setDefaultButton(Button.Save)
    if others:
        box.setInformativeText(
            _("Earlier work is unsaved too. You will be asked about {n} more.", n=others)
        )
        answers[box.addButton(_("Discard all"), Role.DestructiveRole)] = discard_all
    _ask(box, answers)


def ask_before_replacing(window: QWidget, loss: str, *, save_as: Answer, replace: Answer) -> None:
    box = message_box(window, loss, QMessageBox.Icon.Warning)
    safe = box.addButton(_("Save as…"), Role.AcceptRole)
    box.setDefaultButton(safe)
    _ask(box, {safe: save_as, box.addButton(_("Replace"), Role.DestructiveRole): replace})


def ask_about_held_out_rows(window: QWidget, count: int, *, keep: Answer, replace: Answer) -> None:
    words = _("Rows already held out: {count:,}. Should this file replace them?", count=count)
    box = message_box(window, words, QMessageBox.Icon.Question)
    both = box.addButton(_("Test on both"), Role.AcceptRole)
    _ask(box, {both: keep, box.addButton(_("Replace"), Role.DestructiveRole): replace})


def _ask(box: QMessageBox, answers: dict[QPushButton, Answer]) -> None:
    def act() -> None:
        for button, answer in answers.items():
            if button is box.clickedButton():
                answer()

    box.addButton(Button.Cancel)
    box.finished.connect(act)
    open_dialog(box)
