"""The coding matrix as figure 3.5 draws it, with the distances to its rows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.multiclass.ecoc.settings import FLIP, MATRIX, spell_matrix
from gui.lessons.multiclass.ecoc.state import State
from gui.lessons.multiclass.shared import code_figures
from gui.lessons.multiclass.shared.code_figures import BIT_FILLS, UNKNOWN, classifier_name, signed
from gui.page.grid import window, window_title
from gui.page.questions import answering
from gui.text import _

MOST_SHOWN = 7  # columns; of a longer code, those around the current one
ENTRY_EMS, DISTANCE_EMS = 1.75, 3.3
ENTRY_PIXELS, WORD_GAP = 56, 0.35
MOST_EDITED = 600  # entries; spelling every edit of a larger matrix would slow each page


@dataclass(frozen=True, eq=False)
class CodeDiagram:
    """A row for each class, and the received word below."""

    lesson: State
    _: KW_ONLY
    trained: int | None = None  # only so many columns can be marked as too hard
    column: int | None = None  # the one being worked on
    rows: Collection[int] = ()  # the classes to outline
    word: Sequence[int] = ()  # as much as has been received
    flipped: Collection[int] = ()
    distances: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by heading
    marks_errors: bool = True
    asking: bool = False  # a click on a row answers with its class

    def figure(self) -> kit.Figure:
        code = self.lesson.code
        class_count, length = code.shape
        shown = window(length, self.column or 0, MOST_SHOWN)
        lines = [self._class_row(label, shown) for label in range(class_count)]
        hint = _("Click an entry to change it") if code.size <= MOST_EDITED else ""
        if self.word:
            lines.append(self._received(shown))
            hint = _("Click a received bit to flip it")
        outlines = [
            kit.Outline(f"outline {place}", label, color=kit.MODEL)
            for place, label in enumerate(self.rows)
        ]
        if self.column is not None:
            outlines.insert(0, kit.Outline("column", column=1 + self.column - shown.start))
        figure = kit.grid(
            "code",
            window_title(_("Coding matrix"), shown, length),
            ["", *self._headings(shown), *self.distances],
            lines,
            outlines=outlines,
            unit=kit.Unit(ENTRY_PIXELS * (3 + len(shown) + 2 * len(self.distances)), 42),
            hint=hint,
        )
        # The received word's line is kept, so that the rows hold still when it comes.
        return replace(figure, y=replace(figure.y, low=-class_count - 2.05 - WORD_GAP))

    def leading(self) -> kit.Figure:
        figure = self.figure()
        return replace(figure, unit=code_figures.leading_unit(figure))

    def _headings(self, shown: range) -> list[kit.Cell]:
        one_sided = [flaw.column for flaw in self.lesson.flaws if flaw.twin is None]
        marked, cells = [*one_sided, *self.lesson.hard_columns(self.trained)], []
        for column in shown:
            cell = kit.Cell(classifier_name(column), width=ENTRY_EMS, color=kit.MUTED, bold=True)
            if column in marked:
                fill = kit.ALARM.faded(0.14)
                cell = replace(cell, text=cell.text + "!", color=kit.ALARM, fill=fill)
            cells.append(cell)
        return cells

    def _class_row(self, label: int, shown: range) -> kit.GridRow:
        samples = self.lesson.samples
        cells = [code_figures.class_cell(samples, label)]
        for column in shown:
            entry = int(self.lesson.code[label, column])
            wrong = self.marks_errors and column < len(self.word) and entry * self.word[column] < 0
            cells.append(_bit_cell(entry, self._edit(label, column), wrong=wrong))
        for texts in self.distances.values():
            cells.append(kit.Cell(texts[label], width=DISTANCE_EMS, bold=label in self.rows))
        if self.asking:
            cells = [replace(cell, click=answering(label)) for cell in cells]
        return kit.GridRow(cells, key=f"class {label}", rows=samples.rows[samples.y == label])

    def _received(self, shown: range) -> kit.GridRow:
        cells = [kit.Cell("f(x)", color=kit.FOCUS, bold=True, left=True)]
        for column in shown:
            if column >= len(self.word):
                cells.append(UNKNOWN)
                continue
            flips = tuple(float(each + 1) for each in sorted({column} ^ set(self.flipped)))
            click = (FLIP.to(flips or None),)
            cells.append(_bit_cell(self.word[column], click, wrong=column in self.flipped))
        return kit.GridRow(cells + [kit.Cell()] * len(self.distances), key="received", gap=WORD_GAP)

    def _edit(self, label: int, column: int) -> tuple[kit.Change, ...]:
        """A click takes an entry from +1 to −1 to 0 and round again."""
        if self.lesson.code.size > MOST_EDITED:
            return ()
        edited = self.lesson.code.copy()
        edited[label, column] = (1, -1, 0)[edited[label, column]]
        return (MATRIX.to(spell_matrix(edited)),)


def _bit_cell(bit: int, click: tuple[kit.Change, ...], *, wrong: bool) -> kit.Cell:
    color = kit.ALARM if wrong else kit.INK
    return kit.Cell(signed(bit), fill=BIT_FILLS[bit], color=color, bold=wrong, click=click)


def nearest(distances: Floats) -> list[int]:
    return [int(label) for label in np.flatnonzero(distances == distances.min())]


def comparison(
    lesson: State, rows: Sequence[int] = (), *, column: int | None = None, euclidean: bool = True
) -> CodeDiagram:
    """The whole received word against the codewords, of which `rows` stand out."""
    texts = {_("Hamming"): list(map(kit.exact, lesson.hamming()))}
    if euclidean:
        texts[_("Euclid")] = [f"{each:.2f}" for each in lesson.euclidean()]
    word, flipped = lesson.bits.tolist(), lesson.flipped
    return CodeDiagram(
        lesson, column=column, rows=rows, word=word, flipped=flipped, distances=texts
    )
