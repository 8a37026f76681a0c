"""The confusion matrix as a figure, into whose cells the test rows drop."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.lessons.evaluation.confusion.settings import CELL
from gui.lessons.evaluation.shared.measures import outcome
from gui.lessons.evaluation.shared.trial import Trial
from gui.page.bars import USUAL_LETTERS
from gui.page.color import ALARM, FAINT, FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.letters import most_letters
from gui.page.marks import Box, Card, Cell, Mark, Points
from gui.text import _

MOST_DROPPED = 200  # more rows than this, or more classes than the next, are only counted
MOST_DRAWN_CLASSES = 4
LINE = 0.085  # the height of a line of text, the figure being 1 by 1
TRAY = 0.14


class Slot(NamedTuple):
    true: int
    predicted: int


def class_order(trial: Trial) -> list[int]:
    """The positive class comes first, as in the book's table."""
    return [1, 0] if trial.two_classes else list(range(len(trial.samples.classes)))


def _packed(count: int, box: Box, room_for: int) -> Floats:
    """In rows from the bottom up, spaced as if there were `room_for`."""
    width, height = box.right - box.left, box.top - box.bottom
    columns = math.ceil(math.sqrt(room_for * width / height))
    lines = math.ceil(room_for / columns)
    line, column = np.divmod(np.arange(count), columns)
    x = box.left + width * (column + 0.5) / columns
    return np.column_stack([x, box.bottom + height * (line + 0.5) / lines])


@dataclass(frozen=True, eq=False)
class Grid:
    trial: Trial
    predicted: Integers  # of each test row
    dropped: Mask  # the rest wait above the matrix

    def members(self, slot: Slot) -> Mask:
        members: Mask = (self.trial.y == slot.true) & (self.predicted == slot.predicted)
        return members

    def figure(self, lit: Collection[Slot] = (), chosen: Slot | None = None) -> Figure:
        """Where some cells are `lit`, the others fade."""
        marks = list(self._headings())
        for slot in self._slots:
            marks += self._cell(slot, faded=bool(lit) and slot not in lit)
        if self._draws_points:
            marks.append(self._points(lit))
        if self.dropped.any():
            marks += [self._button(slot, chosen=slot == chosen) for slot in self._slots]
        hint = _("Click a cell to see its rows") if self.dropped.any() else ""
        axis = Axis("", 0, 1)
        title = _("Rows: true class; columns: predicted")
        return Figure(
            "matrix", title, axis, axis, marks, unit=Unit(700, 520), hint=hint, weight=1.6
        )

    @cached_property
    def _order(self) -> list[int]:
        return class_order(self.trial)

    @cached_property
    def _slots(self) -> list[Slot]:
        return [Slot(true, predicted) for true in self._order for predicted in self._order]

    @cached_property
    def _rows(self) -> dict[Slot, Integers]:
        """The test rows that have dropped into each cell."""
        size = len(self._order)
        dropped = np.flatnonzero(self.dropped)
        cells = self.trial.y[dropped] * size + self.predicted[dropped]
        ends = np.bincount(cells, minlength=size**2).cumsum()
        groups = np.split(dropped[cells.argsort(kind="stable")], ends[:-1])
        return {slot: groups[slot.true * size + slot.predicted] for slot in self._slots}

    @cached_property
    def _largest(self) -> int:
        return int(np.bincount(self.trial.y * len(self._order) + self.predicted).max())

    @property
    def _draws_points(self) -> bool:
        return len(self.predicted) <= MOST_DROPPED and len(self._order) <= MOST_DRAWN_CLASSES

    @cached_property
    def _area(self) -> Box:
        waiting = self._draws_points and not self.dropped.all()
        left = min((most_letters(self.trial.samples.classes) + 5) / USUAL_LETTERS, 0.32)
        return Box(left, 0, 1, 1 - LINE - (TRAY if waiting else 0))

    def _box(self, slot: Slot) -> Box:
        area, size = self._area, len(self._order)
        width, height = (area.right - area.left) / size, area.top / size
        left = area.left + width * self._order.index(slot.predicted)
        top = area.top - height * self._order.index(slot.true)
        gap = 0.012 / size
        return Box(left + gap, top - height + gap, left + width - gap, top - gap)

    def _headings(self) -> Iterator[Mark]:
        samples, area = self.trial.samples, self._area
        for label in self._order:
            box, name = self._box(Slot(label, label)), str(samples.classes[label])
            sign = f" ({'−+'[label]})" if self.trial.two_classes else ""
            side = (Cell(name, marker=int(samples.styles[label])),)
            middle, half = (box.top + box.bottom) / 2, min(box.top - box.bottom, LINE) / 2
            yield Card(f"true {label}", Box(0, middle - half, area.left, middle + half), side)
            above = Box(box.left, area.top, box.right, area.top + LINE)
            yield Card(f"predicted {label}", above, (Cell(name + sign, color=MUTED, bold=True),))

    def _name(self, slot: Slot) -> str:
        return outcome(*slot) if self.trial.two_classes else f"{slot.true},{slot.predicted}"

    def _button(self, slot: Slot, *, chosen: bool) -> Card:
        """Over the points, which would otherwise take the click."""
        place = tuple(float(self._order.index(label) + 1) for label in slot)
        rows = self.trial.samples.rows[self.trial.tested[self._rows[slot]]]
        return Card(
            f"{self._name(slot)} button",
            self._box(slot),
            (Cell(click=(CELL.to(None if chosen else place),)),),
            outline=FOCUS if chosen else None,
            outline_width=2.5,
            rows=rows if len(rows) else None,
        )

    def _cell(self, slot: Slot, *, faded: bool) -> list[Mark]:
        rows, box = self._rows[slot], self._box(slot)
        tone = MODEL if slot.true == slot.predicted else ALARM
        depth = 0.08 + (0.08 if self._draws_points else 0.45) * math.sqrt(len(rows) / self._largest)
        name = self._name(slot)
        text = f"{name} = {len(rows)}" if self.trial.two_classes else str(len(rows))
        words = Cell(text, bold=len(rows) > 0, color=INK if len(rows) else MUTED)
        opacity = 0.45 if faded else 1.0
        fill = tone.faded(depth) if len(rows) else FAINT.faded(0.35)
        body = Card(name, box, (), fill=fill, opacity=opacity)
        half = min(box.top - box.bottom, 1.1 * LINE) / 2
        middle = box.top - half if self._draws_points else (box.top + box.bottom) / 2
        line = box._replace(bottom=middle - half, top=middle + half)
        return [body, Card(f"{name} count", line, (words,), opacity=opacity, text_size=14)]

    def _points(self, lit: Collection[Slot]) -> Points:
        trial, count = self.trial, len(self.predicted)
        xy = _packed(count, Box(0.01, 1.01 - TRAY, 0.99, 0.99), max(count, 8))
        xy[:, 1] = 2 - TRAY - xy[:, 1]  # those that wait are read from the top down
        dimmed = np.zeros(count, dtype=bool)
        for slot, rows in self._rows.items():
            box = self._box(slot)
            room = Box(box.left + 0.015, box.bottom + 0.015, box.right - 0.015, box.top - LINE)
            xy[rows] = _packed(len(rows), room, max(self._largest, 8))
            dimmed[rows] = bool(lit) and slot not in lit
        size = float(np.interp(self._largest * len(self._order) ** 2, [100, 500], [0.9, 0.6]))
        styles = trial.samples.styles[trial.y]
        return Points("tested", xy, styles, rows=trial.test_rows, dimmed=dimmed, size=size)
