"""The coding matrix as figure 3.5 draws it: a row a class, the received word below."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from algorithms.arrays import Integers
from gui.engine.samples import Samples
from gui.lessons.multiclass.ecoc.settings import FLIP, MATRIX, spell_matrix
from gui.lessons.multiclass.shared.columns import BIT_FILLS, classifier_name, signed
from gui.page.color import ALARM, FAINT, FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Mark
from gui.page.parameters import Change
from gui.page.questions import answering
from gui.page.widths import text_width
from gui.text import _

MOST_SHOWN = 7  # columns; of a longer code, those around the current one
ENTRY_EMS = 1.6  # the width of one entry, which is the figure's unit
LONGEST_NAME = 7  # ems
DISTANCE_WIDTH = 2.1
MOST_EDITED = 600  # entries; spelling every edit of a larger matrix would slow each page


@dataclass(frozen=True, eq=False)
class CodeDiagram:
    samples: Samples
    code: Integers
    column: int | None = None  # the one being worked on
    rows: Collection[int] = ()  # the classes to outline
    troubled: Collection[int] = ()  # the columns to mark
    word: Sequence[int] = ()  # as much as has been received
    flipped: Collection[int] = ()
    distances: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by heading
    marks_errors: bool = True
    asking: bool = False  # a click on a row answers with its class

    @property
    def _name_width(self) -> float:
        longest = max(text_width(str(name)) for name in self.samples.classes)
        return (min(longest, LONGEST_NAME) + 2.2) / ENTRY_EMS

    def figure(self) -> Figure:
        class_count, length = self.code.shape
        first = max(min((self.column or 0) - MOST_SHOWN // 2, length - MOST_SHOWN), 0)
        shown = range(first, min(first + MOST_SHOWN, length))
        right = self._name_width + len(shown)
        marks: list[Mark] = [self._header(shown)]
        marks += [self._class_row(label, shown) for label in range(class_count)]
        if self.word:
            marks.append(self._received(shown, class_count + 1.35))
        for position, (heading, texts) in enumerate(self.distances.items()):
            marks += self._distance_column(right + position * DISTANCE_WIDTH, heading, texts)
        width = right + DISTANCE_WIDTH * len(self.distances)
        if self.column is not None:
            left = self._name_width + self.column - first
            box = Box(left, -class_count - (2.35 if self.word else 1), left + 1, 0)
            marks.append(Card("column", box, (), outline=FOCUS, outline_width=2))
        for place, label in enumerate(self.rows):
            box = Box(0, -label - 2, width, -label - 1)
            marks.append(Card(f"outline {place}", box, (), outline=MODEL, outline_width=2))

        title = _("Coding matrix")
        if len(shown) < length:
            title = f"{title}  ({shown.start + 1}–{shown.stop} / {length})"
        hint = _("Click an entry to change it") if self.code.size <= MOST_EDITED else ""
        if self.word:
            hint = _("Click a received bit to flip it")
        x, y = Axis("", -0.05, width + 0.05), Axis("", -class_count - 2.4, 0.05)
        return Figure("code", title, x, y, marks, unit=Unit(56, 42), hint=hint, weight=1.4)

    def _line(
        self, key: str, line: float, cells: Sequence[Cell], rows: Integers | None = None
    ) -> Card:
        width = sum(cell.width for cell in cells)
        box = Box(0, -line - 0.96, width, -line - 0.04)
        return Card(key, box, tuple(cells), rows=rows, text_size=14, ems=ENTRY_EMS * width)

    def _header(self, shown: range) -> Card:
        cells = [
            Cell(classifier_name(column) + "!", color=ALARM, bold=True, fill=ALARM.faded(0.14))
            if column in self.troubled
            else Cell(classifier_name(column), color=MUTED, bold=True)
            for column in shown
        ]
        return self._line("header", 0, [Cell(width=self._name_width), *cells])

    def _class_row(self, label: int, shown: range) -> Card:
        samples = self.samples
        style = int(samples.styles[label])
        cells = [Cell(str(samples.classes[label]), width=self._name_width, marker=style, left=True)]
        for column in shown:
            entry = int(self.code[label, column])
            wrong = self.marks_errors and column < len(self.word) and entry * self.word[column] < 0
            cells.append(self._bit(entry, self._edit(label, column), wrong=wrong))
        if self.asking:
            cells = [replace(cell, click=answering(label)) for cell in cells]
        return self._line(f"class {label}", label + 1, cells, samples.rows[samples.y == label])

    def _received(self, shown: range, line: float) -> Card:
        cells = [Cell("f(x)", width=self._name_width, color=FOCUS, bold=True, left=True)]
        for column in shown:
            if column >= len(self.word):
                cells.append(Cell("?", color=MUTED, fill=FAINT.faded(0.5)))
                continue
            flips = tuple(float(each + 1) for each in sorted({column} ^ set(self.flipped)))
            click = (FLIP.to(flips or None),)
            cells.append(self._bit(self.word[column], click, wrong=column in self.flipped))
        return self._line("received", line, cells)

    def _distance_column(self, left: float, heading: str, texts: Sequence[str]) -> list[Mark]:
        cells = [Cell(heading, color=MUTED)]
        cells += [Cell(text, bold=label in self.rows) for label, text in enumerate(texts)]
        return [
            Card(
                f"{heading} {line}",
                Box(left, -line - 1, left + DISTANCE_WIDTH, -line),
                (cell,),
                ems=ENTRY_EMS * DISTANCE_WIDTH if line else 4.8,
            )
            for line, cell in enumerate(cells)
        ]

    def _bit(self, bit: int, click: tuple[Change, ...], *, wrong: bool) -> Cell:
        color = ALARM if wrong else INK
        return Cell(signed(bit), fill=BIT_FILLS[bit], color=color, bold=wrong, click=click)

    def _edit(self, label: int, column: int) -> tuple[Change, ...]:
        """A click takes an entry from +1 to −1 to 0 and round again."""
        if self.code.size > MOST_EDITED:
            return ()
        edited = self.code.copy()
        edited[label, column] = (1, -1, 0)[edited[label, column]]
        return (MATRIX.to(spell_matrix(edited)),)
