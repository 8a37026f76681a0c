"""The whole explanation of one step, laid out for the panel or for an export."""

from PySide6.QtCore import QPointF

from algorithms.arrays import Integers
from gui.engine.run import Run
from gui.page.color import ALARM, INK, MODEL, MUTED, PLUS, Color
from gui.page.page import Page, Symbol, TableRow
from gui.text import Listing, _
from gui.views.explanation.blocks import (
    PADDING,
    Block,
    Chip,
    boxed,
    formula_block,
    paragraph,
    stacked,
    ticked,
)
from gui.views.explanation.table_block import TableBlock
from gui.views.surface import Surface

GAP = 8


def _sources(run: Run) -> str:
    entry = run.scene.entry
    sources = [_("Watermelon book {sections}", sections=Listing(entry.zhou))] if entry.zhou else []
    if entry.kan:
        sources.append(_("Kan Daohong {sections}", sections=Listing(entry.kan)))
    return "  ·  ".join(sources)


class Sheet:
    def __init__(
        self,
        run: Run,
        index: int,
        page: Page,
        width: float,
        *,
        typeset: bool = True,
        hoverable: bool = False,
    ) -> None:
        self._chips: list[Chip] = []
        accent = ALARM if page.alarm else MODEL
        heading = [
            paragraph(
                f"{run.scene.entry.title}  ·  {run.steps[index].phase.title}",
                width,
                12,
                accent,
                bold=True,
            ),
            paragraph(page.title, width, 18, ALARM if page.alarm else INK, bold=True),
        ]
        blocks: list[Block | None] = [stacked(heading, 1), paragraph(page.caption, width, 15)]
        if index == 0 and run.problem is None and not page.paired:
            inner = width - 2 * PADDING
            idea = [
                paragraph(str(run.lesson.idea), inner, 13),
                paragraph(_sources(run), inner, 11, MUTED),
            ]
            blocks.insert(0, boxed(stacked(idea, 3), width, MODEL.faded(0.1)))
        chips = self._chips if hoverable else None
        blocks += [
            formula_block(each, width, typeset=typeset, chips=chips) for each in page.formulas
        ]
        blocks += [ticked(line, width) for line in page.agreements()]
        if printed := page.disagreements():
            lines = [paragraph(line, width - 2 * PADDING, 12) for line in printed]
            blocks.append(boxed(stacked(lines, 2), width, Color(PLUS, 0.14)))

        self._above = stacked([block for block in blocks if block is not None], GAP)
        self._table = None if page.table is None else TableBlock(page.table, width)
        self._notes = stacked([paragraph(note, width, 13, MUTED) for note in page.notes], 4)
        self._table_top = self._above.height + GAP
        self._notes_top = self._table_top + (self._table.height + GAP if self._table else 0)
        self.height = self._notes_top + self._notes.height - (0 if page.notes else GAP)

    def paint(
        self, surface: Surface, x: float, y: float, highlighted: Integers | None = None
    ) -> None:
        self._chips.clear()
        self._above.paint(surface, x, y)
        if self._table is not None:
            self._table.paint(surface, x, y + self._table_top, highlighted)
        self._notes.paint(surface, x, y + self._notes_top)

    def row_at(self, y: float) -> TableRow | None:
        return None if self._table is None else self._table.row_at(y - self._table_top)

    def symbol_at(self, painted_at: QPointF) -> Symbol | None:
        return next((chip.symbol for chip in self._chips if chip.rect.contains(painted_at)), None)
