"""The figures, lines and question that OvO, OvR and ECOC all show."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Integers
from algorithms.multiclass.ecoc import EQUAL_WITHIN
from gui import kit
from gui.lessons.multiclass.shared.code_state import CodeState
from gui.page.arithmetic import fixed, total_over, worked
from gui.text import Listing, _

LEADING_WIDTH, LEADING_HEIGHT, TALLEST_LINE = 440, 380, 80  # pixels, before it is magnified
MOST_TIED = 5  # classes whose confidence is written out
BIT_STYLES = np.array([kit.NO_CLASS, kit.PLUS, kit.MINUS])  # indexed by the bit
BIT_FILLS = (kit.FAINT.faded(0.5), kit.Color(kit.PLUS, 0.3), kit.Color(kit.MINUS, 0.16))
SIDE_COLORS = (kit.Color(kit.MINUS, 0.1), kit.Color(kit.PLUS, 0.18))
UNKNOWN = kit.Cell("?", color=kit.MUTED, fill=kit.FAINT.faded(0.5))


def classifier_name(column: int) -> str:
    return f"f{kit.subscript(column + 1)}"


def signed(bit: int) -> str:
    return ("0", "+1", "−1")[bit]


def spell_word(word: Integers, most: int | None = None) -> str:
    bits = word[:most].tolist()
    return f"({', '.join(map(signed, bits))}{', …' * (len(bits) < len(word))})"


def class_cell(samples: kit.Samples, label: int) -> kit.Cell:
    return kit.Cell(str(samples.classes[label]), marker=int(samples.styles[label]), left=True)


def leading_unit(grid: kit.Figure) -> kit.Unit:
    """With which a grid of few lines fills the board."""
    return kit.Unit(LEADING_WIDTH, min(LEADING_HEIGHT / grid.y.length, TALLEST_LINE))


def plain_canvas(lesson: CodeState) -> kit.Figure:
    return lesson.canvas.figure([lesson.canvas.points()])


def sample_canvas(lesson: CodeState, marks: Sequence[kit.Mark], label: str) -> kit.Figure:
    handle = lesson.query_handle(lesson.sample, label)
    return lesson.canvas.figure([*marks, handle], hint=_("Drag the new sample"))


def sample_spot(lesson: CodeState) -> kit.Label:
    """The new sample in a question, where it cannot be dragged."""
    return kit.spot("query", lesson.sample[lesson.canvas.shown], "?")


def first_answer_question(
    lesson: CodeState, figures: Sequence[kit.Figure], options: Sequence[str]
) -> kit.Question:
    """The `options` stand for +1 and −1."""
    givens = []
    if lesson.canvas.is_slice:  # the sample need not lie on the slice that is drawn
        givens = [kit.Formula("", [["p(+) =", fixed(lesson.probabilities[0])]])]
    is_on_boundary = abs(lesson.decoded.leanings[0, 0]) <= EQUAL_WITHIN
    return kit.ChooseOne(
        _("What does {name} answer for the new sample?", name=classifier_name(0)),
        _("See on which side of its boundary the sample lies."),
        figures,
        formulas=givens,
        options=options,
        right={0, 1} if is_on_boundary else {int(lesson.answered[0] < 0)},
    )


def regions_canvas(lesson: CodeState, lines: Sequence[kit.Mark] = ()) -> kit.Figure:
    regions = kit.regions(lesson.canvas, lesson.model, version=lesson.model.distance)
    marks = [regions, *lines, lesson.canvas.points(lesson.predicted())]
    return sample_canvas(lesson, marks, str(lesson.prediction))


def regions_formula(lesson: CodeState) -> kit.Formula:
    right = int(np.count_nonzero(lesson.predicted() == lesson.samples.y))
    verdict: kit.Working = [_("New sample"), "→", kit.Result(str(lesson.prediction))]
    return kit.Formula("", [kit.accuracy_line(right, len(lesson.samples)), verdict])


def confidence_lines(lesson: CodeState) -> list[kit.Working]:
    """The sums that settle a tie. Of many tied classes, the most confident are shown."""
    support = lesson.decoded.support[0]
    received = lesson.bits * np.abs(lesson.decoded.leanings[0])  # a flip changes the sign
    ranked = sorted(lesson.leaders, key=lambda label: -support[label])
    lines: list[kit.Working] = []
    for label in sorted(ranked[:MOST_TIED]):
        name, signs = lesson.samples.classes[label], lesson.code[label]
        margins = total_over(fixed, (signs * received)[signs != 0], most=5)
        lines.append(worked(f"{name}:", margins, equals=fixed(support[label])))
    return lines


def arbitrary_choice(lesson: CodeState) -> str:
    """The caption where not even confidence settles a tie, and else none."""
    if len(lesson.most_confident) == 1:
        return ""
    return _(
        "{names} are level in their confidence too, so the choice of {name} is arbitrary.",
        names=Listing(lesson.samples.classes[label] for label in lesson.most_confident),
        name=lesson.prediction,
    )


def column_canvas(
    lesson: CodeState, column: int, extra: Sequence[kit.Mark] = (), *, trained: bool = True
) -> kit.Figure:
    """The points under one column's labels, and what its classifier makes of the plane."""
    bits = lesson.code[lesson.samples.y, column]
    points = replace(lesson.canvas.points(dimmed=bits == 0), styles=BIT_STYLES[bits])
    sides = [lesson.sides(column, SIDE_COLORS)] if trained else []
    legend = [
        kit.LegendEntry(signed(bit), kit.Color(int(BIT_STYLES[bit])), kit.Swatch.MARKER)
        for bit in (1, -1, 0)
        if bit in bits
    ]
    return replace(lesson.canvas.figure([*sides, points, *extra]), legend=legend)
