"""The coding matrix as figure 3.5 draws it: a row a class, the received word below."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from algorithms.arrays import Integers
from gui.engine.samples import Samples
from gui.lessons.multiclass.ecoc.settings import FLIP, MATRIX, spell_matrix
from gui.lessons.multiclass.shared.columns import BIT_FILLS, classifier_name, signed
from gui.page.color import ALARM, FAINT, FOCUS, INK, MODEL, MUTED
from gui.page.figure import Figure, Unit
from gui.page.grid import GridRow, Outline, grid, window, window_title
from gui.page.marks import Cell
from gui.page.parameters import Change
from gui.page.questions import answering
from gui.text import _

MOST_SHOWN = 7  # columns; of a longer code, those around the current one
ENTRY_EMS, DISTANCE_EMS = 1.75, 3.3
ENTRY_PIXELS, WORD_GAP = 56, 0.35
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

    def figure(self) -> Figure:
        class_count, length = self.code.shape
        shown = window(length, self.column or 0, MOST_SHOWN)
        lines = [self._class_row(label, shown) for label in range(class_count)]
        hint = _("Click an entry to change it") if self.code.size <= MOST_EDITED else ""
        if self.word:
            lines.append(self._received(shown))
            hint = _("Click a received bit to flip it")
        outlines = [
            Outline(f"outline {place}", label, color=MODEL) for place, label in enumerate(self.rows)
        ]
        if self.column is not None:
            outlines.insert(0, Outline("column", column=1 + self.column - shown.start))
        figure = grid(
            "code",
            window_title(_("Coding matrix"), shown, length),
            ["", *map(self._heading, shown), *self.distances],
            lines,
            outlines=outlines,
            unit=Unit(ENTRY_PIXELS * (3 + len(shown) + 2 * len(self.distances)), 42),
            hint=hint,
            weight=1.4,
        )
        # The received word's line is kept, so that the rows hold still when it comes.
        return replace(figure, y=replace(figure.y, low=-class_count - 2.05 - WORD_GAP))

    def _heading(self, column: int) -> Cell:
        name = Cell(classifier_name(column), width=ENTRY_EMS, color=MUTED, bold=True)
        if column in self.troubled:
            return replace(name, text=name.text + "!", color=ALARM, fill=ALARM.faded(0.14))
        return name

    def _class_row(self, label: int, shown: range) -> GridRow:
        samples = self.samples
        cells = [Cell(str(samples.classes[label]), marker=int(samples.styles[label]), left=True)]
        for column in shown:
            entry = int(self.code[label, column])
            wrong = self.marks_errors and column < len(self.word) and entry * self.word[column] < 0
            cells.append(self._bit(entry, self._edit(label, column), wrong=wrong))
        for texts in self.distances.values():
            text = texts[label] if label < len(texts) else ""
            cells.append(Cell(text, width=DISTANCE_EMS, bold=label in self.rows))
        if self.asking:
            cells = [replace(cell, click=answering(label)) for cell in cells]
        return GridRow(cells, key=f"class {label}", rows=samples.rows[samples.y == label])

    def _received(self, shown: range) -> GridRow:
        cells = [Cell("f(x)", color=FOCUS, bold=True, left=True)]
        for column in shown:
            if column >= len(self.word):
                cells.append(Cell("?", color=MUTED, fill=FAINT.faded(0.5)))
                continue
            flips = tuple(float(each + 1) for each in sorted({column} ^ set(self.flipped)))
            click = (FLIP.to(flips or None),)
            cells.append(self._bit(self.word[column], click, wrong=column in self.flipped))
        return GridRow(cells + [Cell()] * len(self.distances), key="received", gap=WORD_GAP)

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
