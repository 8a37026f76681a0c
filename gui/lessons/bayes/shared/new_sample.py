"""The sample being classified: in words, and as a figure in which each value can be changed."""

from collections.abc import Collection, Mapping
from functools import cached_property

import numpy as np

from gui import kit
from gui.engine.row_cards import cell_text
from gui.engine.typed_sample import QUERY, TypedSample, spell_cells, spell_value
from gui.page.bars import USUAL_LETTERS
from gui.page.grid import GridColumns, GridLine, window, window_title
from gui.page.letters import most_letters
from gui.page.parameters import spelling
from gui.text import _

MOST_LINES = 8
MOST_VALUES = 4
NAME_EMS, CHIP_EMS = 12, 4
# Across the figure: the name, then the values or a slider and its number, then "?".
NAME_ENDS = (0.25, 0.44)  # for short names and for long ones
SLIDER_GAP, SLIDER_END, VALUES_END = 0.04, 0.69, 0.91


def diagram_weight(lines: int) -> float:
    """The room for a title and so many lines, against a plot's."""
    return (lines + 1.8) / 11


class NewSample:
    def __init__(self, samples: kit.Samples, typed: TypedSample) -> None:
        self.samples, self.typed, self.values = samples, typed, typed.values
        self.known: list[int] = np.flatnonzero(~np.isnan(self.values)).tolist()

    @cached_property
    def _cells(self) -> list[str]:
        return spell_cells(self.samples.features, self.typed)

    @cached_property
    def _name_end(self) -> float:
        return float(np.clip((most_letters(self.samples.names) + 2) / USUAL_LETTERS, *NAME_ENDS))

    @cached_property
    def _name_column(self) -> GridColumns:
        names = [(kit.Cell(str(name), left=True),) for name in self.samples.names]
        return GridColumns(names, name_ems=NAME_EMS)

    def spelled(self) -> str:
        return ", ".join(self._cells)

    def text(self, feature: int) -> str:
        if np.isnan(self.values[feature]):
            return "?"
        column = self.samples.features[feature]
        return self.typed.unseen.get(feature) or cell_text(column, self.values[feature])

    def condition(self, feature: int) -> str:
        return f"{self.samples.features[feature].name} = {self.text(feature)}"

    def key(self, feature: int) -> str:
        """The value as the table spells it, and so as the books' printed values do."""
        categories, value = self.samples.features[feature].categories, float(self.values[feature])
        if categories is None:
            return spelling(value)
        return self.typed.unseen.get(feature) or categories[int(value)].original

    def changed(self, values: Mapping[int, float]) -> tuple[kit.Change, ...]:
        cells = self._cells.copy()
        for feature, value in values.items():
            cells[feature] = spell_value(self.samples.features[feature], value)
        return (QUERY.to(", ".join(cells)),)

    def dragged(self, feature: int, value: float) -> tuple[kit.Change, ...]:
        """Rounded as the column's own values are: a column of whole numbers stays whole."""
        column = self.samples.X[:1000, feature]
        column = column[~np.isnan(column)]
        if (column == np.round(column)).all():
            return self.changed({feature: round(value)})
        return self.changed({feature: kit.rounded(value, self.range_of(feature).length / 500)})

    def range_of(self, feature: int) -> kit.Axis:
        return kit.Axis.around("", self.samples.X[:, feature], margin=0)

    def figure(self, current: Collection[int] = ()) -> kit.Figure:
        count = len(self.values)
        shown = window(count, min(current, default=min(self.known, default=0)), MOST_LINES)
        marks: list[kit.Mark] = []
        for line, feature in enumerate(shown):
            marks += self._line(line, feature, current=feature in current)
        title = window_title(_("New sample"), shown, count)
        x, y = kit.Axis("", 0, 1), kit.Axis("", -len(shown), 0)
        hint = _("Click or drag to change a value; ? leaves it out")
        weight = diagram_weight(len(shown) + 1)
        return kit.Figure(
            "sample", title, x, y, marks, unit=kit.Unit(640, 28), hint=hint, weight=weight
        )

    def _line(self, line: int, feature: int, *, current: bool) -> list[kit.Mark]:
        column, missing = self.samples.features[feature], bool(np.isnan(self.values[feature]))
        name = kit.Cell(
            str(column.name), bold=current, left=True, color=kit.FOCUS if current else kit.INK
        )
        unknown = self._chip("?", feature, np.nan, chosen=missing)
        marks: list[kit.Mark] = [
            GridLine(f"name {feature}", _box(line, 0, self._name_end), (name,), self._name_column),
            kit.Card(f"unknown {feature}", _box(line, VALUES_END, 1), (unknown,)),
        ]
        if column.is_numeric:
            return [*marks, *self._slider(line, feature)]
        value = self.values[feature]
        codes = window(len(column.categories or ()), 0 if missing else int(value), MOST_VALUES)
        chips = [
            self._chip(column.text_of(code), feature, code, chosen=code == value) for code in codes
        ]
        if feature in self.typed.unseen:
            chips.append(
                kit.Cell(self.text(feature), width=CHIP_EMS, fill=kit.FOCUS.faded(0.22), bold=True)
            )
        box = _box(line, self._name_end, VALUES_END)
        values = GridLine(f"values {feature}", box, tuple(chips))
        return [*marks, values]

    def _chip(self, text: str, feature: int, value: float, *, chosen: bool) -> kit.Cell:
        return kit.Cell(
            text,
            width=CHIP_EMS,
            fill=kit.FOCUS.faded(0.22) if chosen else kit.FAINT.faded(0.45),
            color=kit.INK if chosen else kit.MUTED,
            bold=bool(chosen),
            click=self.changed({feature: value}),
        )

    def _slider(self, line: int, feature: int) -> list[kit.Mark]:
        axis, value = self.range_of(feature), self.values[feature]
        start = self._name_end + SLIDER_GAP
        length = SLIDER_END - start

        def drag(to: kit.Point) -> tuple[kit.Change, ...]:
            share = min(max((to.x - start) / length, 0), 1)
            return self.dragged(feature, axis.low + share * axis.length)

        missing = np.isnan(value)
        share = 0.5 if missing else min(max((value - axis.low) / axis.length, 0), 1)
        track = kit.Box(start, -line - 0.58, SLIDER_END, -line - 0.42)
        number = kit.Cell("" if missing else self.text(feature), bold=True)
        at = kit.Point(start + share * length, -line - 0.5)
        return [
            kit.Card(f"track {feature}", track, (), fill=kit.FAINT, radius=2),
            kit.Card(f"number {feature}", _box(line, SLIDER_END + 0.03, VALUES_END), (number,)),
            kit.Handle(f"slider {feature}", at, drag, color=kit.MUTED if missing else kit.FOCUS),
        ]


def _box(line: int, left: float, right: float) -> kit.Box:
    return kit.Box(left, -line - 0.93, right, -line - 0.07)
