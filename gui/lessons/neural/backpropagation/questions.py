"""What "Try it first" asks in the backpropagation lesson."""

from collections.abc import Sequence

from gui import kit
from gui.lessons.neural.backpropagation import backward_pages, forward_pages, update_pages
from gui.lessons.neural.backpropagation.state import State
from gui.page.arithmetic import Worked, fine, given
from gui.text import _

SLACK = 0.02  # of the answer, for working from the diagram's rounded numbers


def _find(
    line: Worked, hint: str, figure: kit.Figure, givens: Sequence[kit.Working]
) -> kit.Question:
    value = float(line.result.value)
    return kit.TypeNumber(
        _("What is {name}?", name=line.name),
        hint,
        [figure],
        formulas=[kit.Formula("", givens)],
        value=value,
        slack=SLACK * abs(value),
    )


def net_input(lesson: State) -> kit.Question:
    unit = lesson.units(0)[0]
    x, v = lesson.values(-1), lesson.start[0].w[:, unit]
    return _find(
        forward_pages.unit_lines(lesson, 0, unit)[0],
        _("Multiply each value by its weight, and add up. The threshold comes afterwards."),
        forward_pages.reached(lesson, -1, focus=0),
        [[_("Values:"), given(x)], [_("Weights:"), given(v)], *kit.left_out_terms("v·x", v * x)],
    )


def output_term(lesson: State) -> kit.Question:
    last = lesson.names.last
    unit = lesson.units(last)[0]
    hint = _("Subtract the output from the target.")
    if lesson.has_book_output:
        hint = _("Multiply the gap y − ŷ by the sigmoid's slope ŷ(1 − ŷ).")
    return _find(
        backward_pages.term_line(lesson, last, unit),
        hint,
        backward_pages.returned(lesson, last + 1, focus=last),
        ["g = −∂Eₖ/∂β", ["ŷ =", fine(lesson.values(last)[unit])], ["y =", given(lesson.y[unit])]],
    )


def hidden_term(lesson: State, layer: int) -> kit.Question:
    unit = lesson.units(layer)[0]
    w, g = lesson.start[layer + 1].w[unit], lesson.terms(layer + 1)
    return _find(
        backward_pages.term_line(lesson, layer, unit),
        _("Add up w·g over the unit's outgoing edges, and multiply by the slope of its f."),
        backward_pages.returned(lesson, layer + 1, focus=layer),
        [
            "e = −∂Eₖ/∂α",
            ["b =", fine(lesson.values(layer)[unit])],
            ["w =", given(w.squeeze())],
            ["g =", fine(g.squeeze())],
            *kit.left_out_terms("w·g", w * g),
        ],
    )


def change(lesson: State) -> kit.Question:
    last, made = lesson.names.last, lesson.worked
    weight = update_pages.worked_weight(lesson, last)
    return _find(
        update_pages.change_line(lesson, weight),
        _("Multiply η, the term at the edge's end and the value at its start."),
        update_pages.moved_from(lesson, last + 1, focus=last),
        [
            ["η =", given(lesson.rule.learning_rate)],
            ["g =", fine(made.terms[last][0, weight.unit])],
            [_("Value at its start:"), fine(weight.inputs_in(made)[0])],
        ],
    )
