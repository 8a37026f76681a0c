"""What "Try it first" asks in the ECOC lesson."""

import itertools

from algorithms.multiclass import codes
from gui import kit
from gui.lessons.multiclass.ecoc.decoding_pages import HAMMING
from gui.lessons.multiclass.ecoc.figures import MOST_SHOWN, CodeDiagram
from gui.lessons.multiclass.ecoc.state import State
from gui.lessons.multiclass.shared import code_figures
from gui.text import _

# What an entry of 0 adds, in disagreements. Under the Euclidean root it is 1 against 4.
ZERO_COUNTS = {"hamming": 0.5, "euclidean": 0.25}


def minimum_distance(lesson: State) -> kit.Question:
    code, classes, givens = lesson.code, lesson.samples.classes, []
    if code.shape[1] > MOST_SHOWN:
        distances = codes.hamming_distances(code, code)
        pair = min(itertools.combinations(range(len(code)), 2), key=lambda each: distances[each])
        hidden = code[:, MOST_SHOWN:]
        line = _(
            "They are {first} and {second}. The columns not shown add {d}.",
            first=classes[pair[0]],
            second=classes[pair[1]],
            d=kit.exact(codes.hamming_distances(hidden, hidden)[pair]),
        )
        givens = [kit.Formula("", [line])]
    return kit.TypeNumber(
        _("What is the Hamming distance between the two most similar rows?"),
        _(
            "For each pair of rows, count 1 where the signs are opposite, and 0.5 where "
            "either is 0."
        ),
        [CodeDiagram(lesson, trained=0).leading()],
        formulas=givens,
        value=codes.minimum_distance(lesson.code),
        counted=True,
    )


def first_bit(lesson: State) -> kit.Question:
    canvas = code_figures.column_canvas(lesson, 0, [code_figures.sample_spot(lesson)])
    diagram = CodeDiagram(lesson, column=0).figure()
    return code_figures.first_answer_question(lesson, [canvas, diagram], ["+1", "−1"])


def distance(lesson: State) -> kit.Question:
    name = lesson.samples.classes[0]
    return kit.TypeNumber(
        _("What is the Hamming distance from the answers to {name}?", name=name),
        _("Go along that row: a disagreement adds 1, and an entry of 0 adds 0.5."),
        _unmarked(lesson),
        formulas=[kit.Formula(HAMMING)],
        value=float(lesson.hamming()[0]),
        counted=True,
    )


def winner(lesson: State) -> kit.Question:
    hint = _("It is the row that disagrees least with the answers.")
    if not lesson.code.all():
        hint = _(
            "It is the row that disagrees least, if a 0 counts as {share} of a disagreement.",
            share=kit.exact(ZERO_COUNTS[lesson.model.distance]),
        )
    return kit.class_question(
        lesson.samples,
        _("Which class is decoded?"),
        hint,
        _unmarked(lesson, asking=True),
        lesson.leaders,
    )


def _unmarked(lesson: State, *, asking: bool = False) -> list[kit.Figure]:
    """With no red entries, and no distances but what the columns that are not shown add."""
    hidden, others = lesson.code[:, MOST_SHOWN:], {}
    if hidden.size:
        zero = ZERO_COUNTS[lesson.model.distance if asking else "hamming"]
        disagreements = (hidden * lesson.bits[MOST_SHOWN:] < 0).sum(axis=1)
        parts = disagreements + zero * (hidden == 0).sum(axis=1)
        others[_("the rest")] = [f"+{kit.exact(part)}" for part in parts]
    word = lesson.bits.tolist()
    diagram = CodeDiagram(lesson, word=word, distances=others, marks_errors=False, asking=asking)
    return [diagram.leading()]
