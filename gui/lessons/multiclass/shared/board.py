"""Figure 3.4 as a table: each classifier's two sides, then how it trained or what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from gui.lessons.multiclass.shared.columns import HARD_SHARE, Columns, classifier_name
from gui.page.color import ALARM, FAINT, INK, MUTED
from gui.page.figure import Figure
from gui.page.grid import MOST_LINES, GridRow, grid
from gui.page.marks import Cell
from gui.page.numbers import percent
from gui.text import _

WEIGHT = 1.25
NUMBER_EMS, VERDICT_EMS = 3.8, 4.8
UNKNOWN = Cell("?", color=MUTED, fill=FAINT.faded(0.5))


@dataclass(frozen=True)
class Entry:
    """The last two cells of a classifier's line."""

    number: Cell
    verdict: Cell


@dataclass(frozen=True, eq=False)
class Board:
    columns: Columns

    def training(self, trained: int, current: int | None = None) -> Figure:
        entries = [
            Entry(
                Cell(str(score.trained_on)),
                Cell(percent(score.accuracy), color=ALARM if score.too_hard else INK, bold=True),
            )
            for score in self.columns.scores[:trained]
        ]
        figure = self._figure(_("rows"), _("accuracy"), entries, current)
        if not self.columns.hard_columns(trained):
            return figure
        hint = _("Red: it gets {share} or more of some class wrong", share=f"{HARD_SHARE:.0%}")
        return replace(figure, hint=hint)

    def answers(self, entries: Sequence[Entry], current: int | None = None) -> Figure:
        return self._figure("p(+)", _("answer"), entries, current)

    def _figure(
        self, number: str, verdict: str, entries: Sequence[Entry], current: int | None
    ) -> Figure:
        samples, code = self.columns.samples, self.columns.code
        header: list[Cell | str] = [
            "",
            Cell(_("positive"), color=MUTED, left=True),
            Cell(_("negative"), color=MUTED, left=True),
            Cell(number, width=NUMBER_EMS, color=MUTED),
            Cell(verdict, width=VERDICT_EMS, color=MUTED),
        ]
        # Any class may come to stand on either side, or be the answer.
        classes = [self._side([label]) for label in range(len(samples.classes))]
        reserved: list[list[Cell | str]] = [["", each, each, "", each.text] for each in classes]
        lines = []
        for column, signs in enumerate(code.T):
            entry = entries[column] if column < len(entries) else Entry(Cell(), UNKNOWN)
            name = Cell(classifier_name(column), color=MUTED, bold=True)
            sides = [self._side(np.flatnonzero(signs == bit).tolist()) for bit in (1, -1)]
            lines.append(GridRow([name, *sides, entry.number, entry.verdict]))
        if current is not None:
            trained_on = samples.rows[code[samples.y, current] != 0]
            lines[current] = replace(lines[current], rows=trained_on)
        return grid(
            "board",
            _("Classifiers"),
            header,
            lines,
            current=current,
            most=MOST_LINES,
            reserved=reserved,
            weight=WEIGHT,
        )

    def _side(self, labels: Sequence[int]) -> Cell:
        samples = self.columns.samples
        if len(labels) > 1:
            return Cell(_("the rest"), color=MUTED, left=True)
        name, style = samples.classes[labels[0]], int(samples.styles[labels[0]])
        return Cell(str(name), marker=style, left=True)
