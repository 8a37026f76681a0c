"""The figures, marks and lines that OvO, OvR and ECOC all show."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Integers
from gui import kit
from gui.lessons.multiclass.shared.code_state import CodeState
from gui.text import _

MOST_TICKS = 10
BIT_STYLES = np.array([kit.NO_CLASS, kit.PLUS, kit.MINUS])  # indexed by the bit
BIT_FILLS = (kit.FAINT.faded(0.5), kit.Color(kit.PLUS, 0.3), kit.Color(kit.MINUS, 0.16))
SIDE_COLORS = (kit.Color(kit.MINUS, 0.1), kit.Color(kit.PLUS, 0.18))
UNKNOWN = kit.Cell("?", color=kit.MUTED, fill=kit.FAINT.faded(0.5))


def classifier_name(column: int) -> str:
    return f"f{kit.subscript(column + 1)}"


def signed(bit: int) -> str:
    return ("0", "+1", "−1")[bit]


def spell_word(word: Integers) -> str:
    return f"({', '.join(map(signed, word.tolist()))})"


def class_cell(samples: kit.Samples, label: int) -> kit.Cell:
    return kit.Cell(str(samples.classes[label]), marker=int(samples.styles[label]), left=True)


def plain_canvas(lesson: CodeState) -> kit.Figure:
    return lesson.canvas.figure([lesson.canvas.points()])


def sample_canvas(lesson: CodeState, marks: Sequence[kit.Mark], label: str) -> kit.Figure:
    handle = lesson.query_handle(lesson.sample, label)
    return lesson.canvas.figure([*marks, handle], hint=_("Drag the new sample"))


def sample_spot(lesson: CodeState) -> kit.Label:
    """The new sample in a question, where it cannot be dragged."""
    return kit.spot("query", lesson.sample[lesson.canvas.shown], "?")


def regions_canvas(lesson: CodeState, lines: Sequence[kit.Mark] = ()) -> kit.Figure:
    regions = kit.regions(lesson.canvas, lesson.model, version=lesson.model.distance)
    marks = [regions, *lines, lesson.canvas.points(lesson.predicted())]
    return sample_canvas(lesson, marks, str(lesson.prediction))


def regions_formula(lesson: CodeState) -> kit.Formula:
    right = int(np.count_nonzero(lesson.predicted() == lesson.samples.y))
    verdict: kit.Working = [_("New sample"), "→", kit.Result(str(lesson.prediction))]
    return kit.Formula("", [kit.accuracy_line(right, len(lesson.samples)), verdict])


def column_canvas(
    lesson: CodeState, column: int, extra: Sequence[kit.Mark] = (), *, trained: bool = True
) -> kit.Figure:
    """The points under one column's labels, and what its classifier makes of the plane."""
    bits = lesson.code[lesson.samples.y, column]
    points = replace(lesson.canvas.points(dimmed=bits == 0), styles=BIT_STYLES[bits])
    sides = [lesson.sides(column, SIDE_COLORS)] if trained else []
    legend = [_bit_entry(bit, kit.Swatch.MARKER) for bit in (1, -1, 0) if bit in bits]
    return replace(lesson.canvas.figure([*sides, points, *extra]), legend=legend)


def stacked_bars(key: str, parts: Integers, styles: Integers, first_place: float = 0) -> kit.Boxes:
    """An upright bar for each classifier. `parts` (styles, classifiers) are its rows."""
    kinds, columns = np.nonzero(parts)
    places, tops = first_place + columns, parts.cumsum(axis=0)[kinds, columns]
    bottoms = tops - parts[kinds, columns]
    return kit.bars_between(
        key, places - 0.4, places + 0.4, tops, styles[kinds], bottoms=bottoms, alpha=0.85
    )


def row_bars(lesson: CodeState, trained: int, current: int | None = None) -> kit.Figure:
    """The rows on each side of each column. Those after the first `trained` are pale."""
    count, m = lesson.code.shape[1], len(lesson.samples)
    parts = np.array([lesson.sizes @ (lesson.code == bit) for bit in (1, -1)])
    styles, done = np.array([kit.PLUS, kit.MINUS]), np.arange(count) < trained
    marks: list[kit.Mark] = [
        replace(stacked_bars("waiting", parts, styles), alpha=0.25),
        stacked_bars("read", parts * done, styles),
    ]
    if current is not None:
        box = kit.Box(current - 0.45, 0, current + 0.45, 1.02 * m)
        marks.append(kit.Card("current", box, (), outline=kit.FOCUS, outline_width=2))
    named = range(0, count, math.ceil(count / MOST_TICKS))
    ticks = tuple(kit.Tick(column, classifier_name(column)) for column in named)
    x = kit.Axis(_("classifier"), -0.6, count - 0.4, ticks)
    y = kit.Axis("", 0, 1.08 * m, whole=True)
    legend = [_bit_entry(bit, kit.Swatch.AREA) for bit in (1, -1)]
    return kit.Figure("reading", _("Training rows"), x, y, marks, legend=legend)


def accuracy_bars(lesson: CodeState, trained: int, current: int | None = None) -> kit.Figure:
    def bar(column: int) -> kit.Bar:
        name, is_current = classifier_name(column), column == current
        if column >= trained:
            return kit.Bar(name, None, "?", kit.MUTED, is_current)
        accuracy = lesson.column_scores[column].accuracy
        color = kit.ALARM if lesson.is_too_hard(column) else kit.MODEL
        return kit.Bar(name, accuracy, kit.percent(accuracy), color, is_current)

    bars = [bar(column) for column in range(lesson.code.shape[1])]
    return kit.upright_bars("bars", _("Training accuracy"), bars, 1.0)


def _bit_entry(bit: int, swatch: kit.Swatch) -> kit.LegendEntry:
    return kit.LegendEntry(signed(bit), kit.Color(int(BIT_STYLES[bit])), swatch)
