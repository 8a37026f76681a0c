"""Figure 3.4 as a table: each classifier's two sides, then how it trained or what it answers."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gui import kit
from gui.lessons.multiclass.shared.code_figures import (
    UNKNOWN,
    class_cell,
    classifier_name,
    leading_unit,
)
from gui.lessons.multiclass.shared.code_state import HARD_SHARE
from gui.lessons.multiclass.shared.one_against_state import OneAgainstState
from gui.page.grid import MOST_LINES
from gui.text import _

NUMBER_EMS, VERDICT_EMS = 3.8, 4.8


def training(lesson: OneAgainstState, trained: int, current: int | None = None) -> kit.Figure:
    endings = []
    for column, score in enumerate(lesson.column_scores[:trained]):
        color = kit.ALARM if lesson.is_too_hard(column) else kit.INK
        accuracy = kit.Cell(kit.percent(score.accuracy), color=color, bold=True)
        endings.append([kit.Cell(str(score.trained_on)), accuracy])
    figure = _grid(lesson, _("rows"), _("accuracy"), endings, current)
    if not lesson.hard_columns(trained):
        return figure
    hint = _("Red: it gets {share} or more of some class wrong", share=f"{HARD_SHARE:.0%}")
    return replace(figure, hint=hint)


def answers(lesson: OneAgainstState) -> kit.Figure:
    endings = [_answer_cells(lesson, column) for column in range(len(lesson.bits))]
    figure = _grid(lesson, "p(+)", _("answer"), endings, None)
    return replace(figure, unit=leading_unit(figure))


def further_answers(lesson: OneAgainstState) -> kit.Table | None:
    """Those that the figure has no room for."""
    rows = [
        kit.TableRow(
            [classifier_name(column), *(cell.text for cell in _answer_cells(lesson, column))]
        )
        for column in range(MOST_LINES, len(lesson.bits))
    ]
    return kit.Table(["f", "p(+)", _("answer")], rows) if rows else None


def _answer_cells(lesson: OneAgainstState, column: int) -> list[kit.Cell]:
    probability = kit.Cell(lesson.digits.fixed(lesson.probabilities[column]))
    return [probability, lesson.answer_cell(column, int(lesson.bits[column]))]


def _grid(
    lesson: OneAgainstState,
    number: str,
    verdict: str,
    endings: Sequence[Sequence[kit.Cell]],
    current: int | None,
) -> kit.Figure:
    """`endings` are the last two cells of the first lines, under `number` and `verdict`."""
    samples, code = lesson.samples, lesson.code
    header: list[kit.Cell | str] = [
        "",
        kit.Cell(_("positive"), color=kit.MUTED, left=True),
        kit.Cell(_("negative"), color=kit.MUTED, left=True),
        kit.Cell(number, width=NUMBER_EMS, color=kit.MUTED),
        kit.Cell(verdict, width=VERDICT_EMS, color=kit.MUTED),
    ]
    classes = [class_cell(samples, label) for label in range(len(code))]
    rest = kit.Cell(_("the rest"), color=kit.MUTED, left=True)
    lines = []
    for column, signs in enumerate(code.T):
        name = kit.Cell(classifier_name(column), color=kit.MUTED, bold=True)
        groups = (np.flatnonzero(signs == bit) for bit in (1, -1))
        sides = [rest if len(labels) > 1 else classes[labels[0]] for labels in groups]
        ending = endings[column] if column < len(endings) else [kit.Cell(), UNKNOWN]
        rows = samples.rows[signs[samples.y] != 0] if column == current else None
        lines.append(kit.GridRow([name, *sides, *ending], rows=rows))
    return kit.grid(
        "board",
        _("Classifiers"),
        header,
        lines,
        current=current,
        most=MOST_LINES,
        # Any class may come to stand on either side, or be the answer.
        reserved=[["", each, each, "", each.text] for each in classes],
    )
