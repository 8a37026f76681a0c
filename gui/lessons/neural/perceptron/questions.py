"""What "Try it first" asks in the perceptron lesson."""

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.neural.perceptron import figures, pages
from gui.lessons.neural.perceptron.state import State
from gui.page.arithmetic import given
from gui.page.numbers import left_out
from gui.text import _


def _givens(lesson: State, unit: Floats, row: int) -> list[kit.Working]:
    written = lesson.written(unit)
    return [
        ["x =", given(lesson.model.x_[row, :-1])],
        ["w =", given(written[:-1])],
        [f"{lesson.constant_name} =", given(written[-1])],
    ]


def score(lesson: State) -> kit.Question:
    start = lesson.model.start_
    products = start[:-1] * lesson.model.x_[0, :-1]
    givens = [*_givens(lesson, start, 0), *kit.left_out_terms("w·x", products)]
    return kit.TypeNumber(
        _("What is z for row {row}?", row=lesson.samples.row_label(0)),
        "z = w·x + b" if lesson.is_signed else "z = w·x − θ",
        [figures.neuron(lesson, start, 0, answered=False, height=figures.TALL)],
        formulas=[kit.Formula("", givens)],
        value=float(lesson.net_inputs(start)[0]),
        slack=3 * 10.0**-lesson.digits.decimals,
    )


def mistakes(lesson: State) -> kit.Question:
    start = lesson.model.start_
    hint = _("Count the points in the other class's colour. Where z = 0, the neuron fires.")
    if lesson.is_signed:
        hint = _("Count the points in the other class's colour, and all those with z = 0.")
    return kit.TypeNumber(
        _("How many rows are mistakes with these weights?"),
        hint,
        [lesson.canvas.figure(figures.line_marks(lesson, start, rings=False))],
        formulas=[kit.Formula("", _givens(lesson, start, 0)[1:])],
        value=int(np.count_nonzero(lesson.model.mistakes(start))),
        counted=True,
    )


def new_weight(lesson: State, position: int, line: int) -> kit.Question:
    """`line` is 0 for the first weight, and −1 for the constant."""
    made = lesson.corrections[position]
    asked = pages.update_lines(lesson, made)[line]
    givens: list[kit.Working] = [
        *_givens(lesson, made.before, made.row),
        ["y =", given(lesson.label(lesson.samples.y[made.row]))],
        ["η =", given(lesson.model.learning_rate)],
    ]
    feature = lesson.canvas.shown[0]
    if line == 0 and feature in left_out(range(len(made.before) - 1)):
        name, x = kit.subscript(feature + 1), lesson.model.x_[made.row, feature]
        givens.append([f"x{name} =", given(x), f",  w{name} =", given(made.before[feature])])
    hint = _("Add η·(y − ŷ) times its input. The threshold's input is −1.")
    if lesson.is_signed:
        hint = _("Add η·y times its input. The input of b is 1.")
    return kit.TypeNumber(
        _("What is {name} after this mistake has been corrected?", name=asked.name),
        hint,
        [lesson.canvas.figure(figures.line_marks(lesson, made.before))],
        formulas=[kit.Formula("", givens)],
        value=float(asked.result.value),
        slack=2 * 10.0**-lesson.digits.decimals,
    )
