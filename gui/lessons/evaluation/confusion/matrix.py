"""The confusion matrix as a figure, into whose cells the test rows drop."""

import math
from collections.abc import Collection, Iterator

import numpy as np

from algorithms.arrays import Floats, Mask
from gui import kit
from gui.lessons.evaluation.confusion.settings import CELL
from gui.lessons.evaluation.confusion.state import MatrixCell, State
from gui.lessons.evaluation.shared.measures import outcome
from gui.page.bars import USUAL_LETTERS
from gui.page.letters import most_letters
from gui.text import _

MOST_DRAWN_ROWS, MOST_DRAWN_CLASSES = 200, 4  # with more, the cells show only their counts
LINE = 0.085  # the height of a line of text, the figure being 1 by 1
WAITING_HEIGHT = 0.14  # above the matrix, for the rows that have not yet dropped


class MatrixLayout:
    def __init__(self, lesson: State, dropped: Mask) -> None:
        self.lesson, self.dropped, self.order = lesson, dropped, lesson.class_order
        size, places = len(self.order), lesson.y * len(self.order) + lesson.predicted
        self.largest = int(np.bincount(places).max())
        self.draws_points = len(places) <= MOST_DRAWN_ROWS and size <= MOST_DRAWN_CLASSES
        self.left = min((most_letters(lesson.samples.classes) + 5) / USUAL_LETTERS, 0.32)
        self.top = 1 - LINE - (WAITING_HEIGHT if self.draws_points and not dropped.all() else 0)
        by_place = np.flatnonzero(dropped)[places[dropped].argsort(kind="stable")]
        groups = np.split(by_place, np.bincount(places[dropped], minlength=size**2).cumsum())
        self.members = {  # the test rows that have dropped into each cell
            MatrixCell(true, answer): groups[true * size + answer]
            for true in self.order
            for answer in self.order
        }

    def figure(self, lit: Collection[MatrixCell]) -> kit.Figure:
        """Where some cells are `lit`, the others fade."""
        faded = set(self.members).difference(lit) if lit else set()
        marks, hint = list(self._headings()), ""
        for cell in self.members:
            marks += self._cell(cell, opacity=0.45 if cell in faded else 1.0)
        if self.draws_points:
            marks.append(self._points(faded))
        if self.dropped.any():
            marks += [self._button(cell) for cell in self.members]
            hint = _("Click a cell to see its rows")
        title, axis = _("Rows: true class; columns: predicted"), kit.Axis("", 0, 1)
        return kit.Figure("matrix", title, axis, axis, marks, unit=kit.Unit(700, 520), hint=hint)

    def _box(self, cell: MatrixCell) -> kit.Box:
        size = len(self.order)
        width, height, gap = (1 - self.left) / size, self.top / size, 0.012 / size
        left = self.left + width * self.order.index(cell.predicted)
        top = self.top - height * self.order.index(cell.true)
        return kit.Box(left + gap, top - height + gap, left + width - gap, top - gap)

    def _headings(self) -> Iterator[kit.Mark]:
        samples = self.lesson.samples
        for label in self.order:
            box, name = self._box(MatrixCell(label, label)), str(samples.classes[label])
            middle, half = (box.top + box.bottom) / 2, min(box.top - box.bottom, LINE) / 2
            beside = kit.Box(0, middle - half, self.left, middle + half)
            row_name = kit.Cell(name, marker=int(samples.styles[label]))
            yield kit.Card(f"true {label}", beside, (row_name,))
            sign = f" ({'−+'[label]})" if self.lesson.two_classes else ""
            above = kit.Box(box.left, self.top, box.right, self.top + LINE)
            column_name = kit.Cell(name + sign, color=kit.MUTED, bold=True)
            yield kit.Card(f"predicted {label}", above, (column_name,))

    def _name(self, cell: MatrixCell) -> str:
        return outcome(*cell) if self.lesson.two_classes else f"{cell.true},{cell.predicted}"

    def _button(self, cell: MatrixCell) -> kit.Card:
        """Over the points, which would otherwise take the click."""
        chosen = cell == self.lesson.chosen
        place = tuple(float(self.order.index(label) + 1) for label in cell)
        rows = self.lesson.samples.rows[self.lesson.tested[self.members[cell]]]
        return kit.Card(
            f"{self._name(cell)} button",
            self._box(cell),
            (kit.Cell(click=(CELL.to(None if chosen else place),)),),
            outline=kit.FOCUS if chosen else None,
            outline_width=2.5,
            rows=rows if len(rows) else None,
        )

    def _cell(self, cell: MatrixCell, opacity: float) -> list[kit.Mark]:
        count, box, name = len(self.members[cell]), self._box(cell), self._name(cell)
        tone = kit.MODEL if cell.true == cell.predicted else kit.ALARM
        depth = 0.08 + (0.08 if self.draws_points else 0.45) * math.sqrt(count / self.largest)
        fill = tone.faded(depth) if count else kit.FAINT.faded(0.35)
        text = f"{name} = {count}" if self.lesson.two_classes else str(count)
        words = kit.Cell(text, bold=count > 0, color=kit.INK if count else kit.MUTED)
        half = min(box.top - box.bottom, 1.1 * LINE) / 2
        middle = box.top - half if self.draws_points else (box.top + box.bottom) / 2
        line = box._replace(bottom=middle - half, top=middle + half)
        return [
            kit.Card(name, box, (), fill=fill, opacity=opacity),
            kit.Card(f"{name} count", line, (words,), opacity=opacity, text_size=14),
        ]

    def _points(self, faded: Collection[MatrixCell]) -> kit.Points:
        lesson, count = self.lesson, len(self.dropped)
        xy = _packed(count, kit.Box(0.01, 1.01 - WAITING_HEIGHT, 0.99, 0.99), max(count, 8))
        xy[:, 1] = 2 - WAITING_HEIGHT - xy[:, 1]  # those that wait are read from the top down
        dimmed = np.zeros(count, dtype=bool)
        for cell, members in self.members.items():
            box = self._box(cell)
            room = kit.Box(box.left + 0.015, box.bottom + 0.015, box.right - 0.015, box.top - LINE)
            xy[members] = _packed(len(members), room, max(self.largest, 8))
            dimmed[members] = cell in faded
        size = float(np.interp(self.largest * len(self.members), [100, 500], [0.9, 0.6]))
        styles = lesson.samples.styles[lesson.y]
        return kit.Points("tested", xy, styles, rows=lesson.test_rows, dimmed=dimmed, size=size)


def _packed(count: int, box: kit.Box, room_for: int) -> Floats:
    """In rows from the bottom up, spaced as if there were `room_for`."""
    width, height = box.right - box.left, box.top - box.bottom
    columns = math.ceil(math.sqrt(room_for * width / height))
    lines = math.ceil(room_for / columns)
    line, column = np.divmod(np.arange(count), columns)
    x = box.left + width * (column + 0.5) / columns
    return np.column_stack([x, box.bottom + height * (line + 0.5) / lines])
