"""The table as a figure: one card a row, so that rows can glide into groups."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.data.dataset import Column
from gui.engine.samples import Samples
from gui.page.color import FAINT, FOCUS, INK, MUTED, Color
from gui.page.figure import Axis, Figure, Unit
from gui.page.grid import GridRow, grid
from gui.page.marks import Cell
from gui.page.numbers import exact
from gui.page.parameters import Change
from gui.page.short_table import more_rows
from gui.text import _

ROWS_KEY = "rows"
MOST_LINES = 27
MOST_SHORT_LINES = 7
MOST_COLUMNS = 8
MOST_GROUPS = 9
GROUP_GAP = 0.3
WIDEST_CELL = 9  # ems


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

    def figure(
        self, title: str, groups: Sequence[Group], hint: str = "", top_line: GridRow | None = None
    ) -> Figure:
        omitted = groups[MOST_GROUPS:]
        groups = groups[:MOST_GROUPS]
        allowance = _fair_allowance(
            [len(group.samples) for group in groups], MOST_LINES - len(groups)
        )
        lines = [top_line] if top_line else []
        placed: set[int] = set()
        for position, group in enumerate(groups):
            if group.heading:
                lines.append(_heading(f"heading {position}", group))
            shown = len(group.samples) if len(group.samples) <= allowance else allowance - 1
            for place, sample in enumerate(group.samples[:shown].tolist()):
                # A row with a missing value stands in several groups; its first card glides.
                key = f"row {sample} in {position}" if sample in placed else f"row {sample}"
                placed.add(sample)
                weight = 1.0 if group.weights is None else float(group.weights[place])
                dimmed = group.dimmed or (group.lit is not None and not group.lit[place])
                lines.append(self._row(key, sample, weight, dimmed))
            if more := len(group.samples) - shown:
                lines.append(_remark(f"more {position}", more_rows(more)))
        if omitted:
            lines.append(_remark("more groups", _("… and {n} more groups", n=len(omitted))))
        # The first rows always count, so that columns hold still as other rows come and go.
        header, first = self._header(), range(min(len(self.samples), MOST_LINES))
        figure = grid(
            ROWS_KEY,
            self._title(title),
            header,
            lines,
            reserved=[header, *map(self._plain_cells, first)],
            name_ems=WIDEST_CELL,
            unit=Unit(900, 34, stretch=1.15),
            hint=hint,
        )
        # A fixed height, so that rows do not change size as headings come and go.
        height = min(len(self.samples) + 1 + 4 * (1 + GROUP_GAP), MOST_LINES + 2)
        return replace(figure, x=Axis("", 0, 1), y=Axis("", min(figure.y.low, -height), 0))

    def short_figure(
        self, title: str, group: Group, remark: Callable[[int], Cell] | None = None
    ) -> Figure:
        """A few rows, to stand under the text. Each may end in a `remark`."""
        count = len(group.samples)
        lit = np.ones(count, dtype=bool) if group.lit is None else group.lit
        places = np.arange(count)
        if count > MOST_SHORT_LINES:
            places = np.argsort(~lit, kind="stable")[: MOST_SHORT_LINES - 1]
        lines = []
        for place in places.tolist():
            sample = int(group.samples[place])
            weight = 1.0 if group.weights is None else float(group.weights[place])
            line = self._row(f"row {sample}", sample, weight, not lit[place])
            lines.append(replace(line, cells=[*line.cells, remark(sample)]) if remark else line)
        if more := count - len(places):
            lines.append(_remark("more", more_rows(more)))
        header = [*self._header(), ""] if remark else self._header()
        return grid("few rows", self._title(title), header, lines, name_ems=WIDEST_CELL)

    def _title(self, title: str) -> str:
        if not self.hidden_columns:
            return title
        total = len(self.columns) + self.hidden_columns
        return _("{title} ({n} of {total} columns)", title=title, n=len(self.columns), total=total)

    def _texts(self, sample: int) -> list[str]:
        samples, row = self.samples, self.samples.rows[sample]
        values = [cell_text(column, column.values[row]) for column in self.columns]
        if samples.classes:
            values.append(str(samples.classes[samples.y[sample]]))
        elif samples.target is not None:
            values.append(cell_text(samples.target, samples.values[sample]))
        return [samples.row_label(sample), *values]

    def _plain_cells(self, sample: int) -> list[Cell | str]:
        *texts, last = self._texts(sample)
        return [*texts, Cell(last, marker=0 if self.samples.classes else None)]

    def _is_focus(self, position: int) -> bool:
        return 0 < position <= len(self.columns) and self.columns[position - 1] in self.focused

    def _header(self) -> list[Cell | str]:
        target = [] if self.samples.target is None else [self.samples.target]
        names = ["#", *(str(column.name) for column in [*self.columns, *target])]
        return [
            Cell(name, bold=True, color=FOCUS) if self._is_focus(position) else name
            for position, name in enumerate(names)
        ]

    def _row(self, key: str, sample: int, weight: float, dimmed: bool) -> GridRow:
        samples, texts = self.samples, self._texts(sample)
        style = int(samples.styles[samples.y[sample]])
        if weight < 1:
            texts[0] += f" ×{weight:.2f}"
        click = self.click(sample) if self.click else ()
        cells = tuple(
            Cell(
                text,
                color=MUTED if position == 0 else INK,
                bold=self._is_focus(position),
                fill=FOCUS.faded(0.16) if self._is_focus(position) and not dimmed else None,
                marker=style if samples.classes and position == len(texts) - 1 else None,
                click=click,
            )
            for position, text in enumerate(texts)
        )
        rows, opacity = samples.rows[sample : sample + 1], 0.35 if dimmed else 1.0
        return GridRow(cells, key=key, rows=rows, fill=Color(style, 0.14), opacity=opacity)


def cell_text(column: Column, value: float) -> str:
    if np.isnan(value):
        return "–"
    if not column.is_numeric:
        return column.text_of(value)
    # A large amount keeps all its whole digits, which is also shorter than a power of ten.
    return exact(value, 6 if abs(value) < 1e6 else 9)


def _fair_allowance(sizes: list[int], lines: int) -> int:
    """The most lines that any one group may take: small groups leave theirs to large ones."""
    allowance = lines
    while allowance > 1 and sum(min(size, allowance) for size in sizes) > lines:
        allowance -= 1
    return allowance


def _heading(key: str, group: Group) -> GridRow:
    color = MUTED if group.dimmed else INK
    cells = [Cell(group.heading, bold=True, left=True, color=color)]
    if group.detail:
        cells.append(Cell(group.detail, color=color))
    fill = None if group.dimmed else FAINT.faded(0.6)
    return GridRow(cells, key=key, fill=fill, spans=True, gap=GROUP_GAP)


def _remark(key: str, text: str) -> GridRow:
    return GridRow([Cell(text, color=MUTED)], key=key, spans=True)


def plain_table(samples: Samples) -> Figure:
    """The rows as they are, for a table that cannot be drawn on a canvas."""
    features = [column for column in samples.dataset.features if column is not samples.target]
    everything = Group("", np.arange(len(samples)))
    return RowCards(samples, features).figure(str(samples.dataset.title), [everything])
