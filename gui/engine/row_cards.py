"""The table as a figure: one card a row, so that rows can glide into groups."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.data.dataset import Column
from gui.engine.samples import Samples
from gui.page.color import FAINT, FOCUS, INK, MUTED, Color
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Mark
from gui.page.numbers import exact
from gui.page.parameters import Change
from gui.page.widths import text_width
from gui.text import _

ROWS_KEY = "rows"
MOST_LINES = 27
MOST_COLUMNS = 8
MOST_GROUPS = 9
GROUP_GAP = 0.3
LEGIBLE_TYPE = 11  # pixels
WIDEST_CELL, CELL_PADDING, MARKER_WIDTH = 9, 0.55, 1.3  # ems


@dataclass(frozen=True, eq=False)
class Group:
    heading: str
    samples: Integers
    weights: Floats | None = None  # of rows that are here only in part
    detail: str = ""
    dimmed: bool = False
    lit: Mask | None = None  # of `samples`: these stand out, and the others are dimmed


class RowCards:
    def __init__(
        self,
        samples: Samples,
        columns: Sequence[Column],
        focus: Column | None = None,
        click: Callable[[int], tuple[Change, ...]] | None = None,
        also_focus: Sequence[Column] = (),
    ) -> None:
        self.samples, self.click = samples, click
        self.focused = [focus, *also_focus]
        self.columns = list(columns[:MOST_COLUMNS])
        if focus is not None and focus not in self.columns:
            self.columns[-1] = focus
        self.hidden_columns = len(columns) - len(self.columns)

    def figure(self, title: str, groups: Sequence[Group], hint: str = "") -> Figure:
        omitted = groups[MOST_GROUPS:]
        groups = groups[:MOST_GROUPS]
        allowance = _fair_allowance(
            [len(group.samples) for group in groups], MOST_LINES - len(groups)
        )
        # The first rows always count, so that columns hold still as other rows come and go.
        first = np.arange(min(len(self.samples), MOST_LINES))
        listed = np.concatenate([group.samples[:allowance] for group in groups])
        usual = self._widths(first)
        widths = list(map(max, usual, self._widths(np.setdiff1d(listed, first))))
        if any(group.weights is not None and (group.weights < 1).any() for group in groups):
            widths[0] += text_width(" ×0.00")
        marks: list[Mark] = [self._header(widths)]
        line = 1.0
        placed: set[int] = set()
        for position, group in enumerate(groups):
            if group.heading:
                line += GROUP_GAP
                marks.append(_heading(f"heading {position}", line, group, sum(widths)))
                line += 1
            shown = len(group.samples) if len(group.samples) <= allowance else allowance - 1
            for place, sample in enumerate(group.samples[:shown].tolist()):
                # A row with a missing value stands in several groups; its first card glides.
                key = f"row {sample} in {position}" if sample in placed else f"row {sample}"
                placed.add(sample)
                weight = 1.0 if group.weights is None else float(group.weights[place])
                dimmed = group.dimmed or (group.lit is not None and not group.lit[place])
                marks.append(self._row(key, line, sample, weight, widths, dimmed))
                line += 1
            if more := len(group.samples) - shown:
                marks.append(_remark(f"more {position}", line, _("… and {n} more rows", n=more)))
                line += 1
        if omitted:
            marks.append(_remark("more groups", line, _("… and {n} more groups", n=len(omitted))))
            line += 1
        if self.hidden_columns:
            total = len(self.columns) + self.hidden_columns
            title = _(
                "{title} ({n} of {total} columns)", title=title, n=len(self.columns), total=total
            )
        # A fixed height, so that rows do not change size as headings come and go.
        height = max(line, min(len(self.samples) + 1 + 4 * (1 + GROUP_GAP), MOST_LINES + 2))
        x, y = Axis("", 0, 1), Axis("", -height, 0)
        unit, least_width = Unit(900, 34, stretch=1.15), LEGIBLE_TYPE * sum(usual)
        return Figure(ROWS_KEY, title, x, y, marks, unit=unit, hint=hint, least_width=least_width)

    def _texts(self, sample: int) -> list[str]:
        samples, row = self.samples, self.samples.rows[sample]
        values = [cell_text(column, column.values[row]) for column in self.columns]
        if samples.classes:
            values.append(str(samples.classes[samples.y[sample]]))
        elif samples.target is not None:
            values.append(cell_text(samples.target, samples.values[sample]))
        return [samples.row_label(sample), *values]

    def _headings(self) -> list[str]:
        target = [] if self.samples.target is None else [self.samples.target]
        return ["#", *(str(column.name) for column in [*self.columns, *target])]

    def _widths(self, shown: Integers) -> list[float]:
        lines = [self._headings(), *(self._texts(sample) for sample in shown.tolist())]
        widest = [
            min(max(map(text_width, texts)), WIDEST_CELL) for texts in zip(*lines, strict=True)
        ]
        widths = [max(width, 1) + CELL_PADDING for width in widest]
        if self.samples.classes:
            widths[-1] += MARKER_WIDTH
        return widths

    def _is_focus(self, position: int) -> bool:
        return 0 < position <= len(self.columns) and self.columns[position - 1] in self.focused

    def _header(self, widths: list[float]) -> Card:
        cells = tuple(
            Cell(text, width=width, bold=True, color=FOCUS)
            if self._is_focus(position)
            else Cell(text, width=width, color=MUTED)
            for position, (text, width) in enumerate(zip(self._headings(), widths, strict=True))
        )
        return Card("header", _line_box(0), cells, ems=sum(widths))

    def _row(
        self, key: str, line: float, sample: int, weight: float, widths: list[float], dimmed: bool
    ) -> Card:
        samples, texts = self.samples, self._texts(sample)
        style = int(samples.styles[samples.y[sample]])
        if weight < 1:
            texts[0] += f" ×{weight:.2f}"
        click = self.click(sample) if self.click else ()
        cells = tuple(
            Cell(
                text,
                width=width,
                color=MUTED if position == 0 else INK,
                bold=self._is_focus(position),
                fill=FOCUS.faded(0.16) if self._is_focus(position) and not dimmed else None,
                marker=style if samples.classes and position == len(texts) - 1 else None,
                click=click,
            )
            for position, (text, width) in enumerate(zip(texts, widths, strict=True))
        )
        rows = samples.rows[sample : sample + 1]
        fill = Color(style, 0.14)
        return Card(
            key,
            _line_box(line),
            cells,
            fill=fill,
            rows=rows,
            ems=sum(widths),
            opacity=0.35 if dimmed else 1.0,
        )


def cell_text(column: Column, value: float) -> str:
    if np.isnan(value):
        return "–"
    return exact(value, 6) if column.is_numeric else column.text_of(value)


def _fair_allowance(sizes: list[int], lines: int) -> int:
    """The most lines that any one group may take: small groups leave theirs to large ones."""
    allowance = lines
    while allowance > 1 and sum(min(size, allowance) for size in sizes) > lines:
        allowance -= 1
    return allowance


def _line_box(line: float) -> Box:
    return Box(0, -line - 0.95, 1, -line - 0.05)


def _heading(key: str, line: float, group: Group, table_ems: float) -> Card:
    color = MUTED if group.dimmed else INK
    cells = [
        Cell(group.heading, width=text_width(group.heading) + 1, bold=True, left=True, color=color)
    ]
    if group.detail:
        cells.append(Cell(group.detail, width=text_width(group.detail) + 1, color=color))
    fill = None if group.dimmed else FAINT.faded(0.6)
    return Card(key, _line_box(line), tuple(cells), fill=fill, ems=0.85 * table_ems)


def _remark(key: str, line: float, text: str) -> Card:
    return Card(key, _line_box(line), (Cell(text, color=MUTED),))


def plain_table(samples: Samples) -> Figure:
    """The rows as they are, for a table that cannot be drawn on a canvas."""
    features = [column for column in samples.dataset.features if column is not samples.target]
    everything = Group("", np.arange(len(samples)))
    return RowCards(samples, features).figure(str(samples.dataset.title), [everything])
