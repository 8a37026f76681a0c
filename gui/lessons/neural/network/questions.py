"""What "Try it first" asks in the network lesson."""

import numpy as np

from algorithms.neural.layers import parameter_count
from gui import kit
from gui.lessons.neural.network import figures, pages
from gui.lessons.neural.network.diagram import diagram
from gui.lessons.neural.network.state import State
from gui.page.arithmetic import number
from gui.text import Listing, _

NEARLY_SURE = 0.9  # from here on, too little of 1 − ŷ survives the rounding of ŷ


def net_input(lesson: State) -> kit.Question:
    first = lesson.model.start_[0]
    givens: list[kit.Working] = [
        ["x =", number(lesson.model.x_[0])],
        ["v =", number(first.w[:, 0])],
        *kit.left_out_terms("v·x", first.w[:, 0] * lesson.model.x_[0]),
        ["γ =", number(first.theta[0])],
    ]
    return kit.TypeNumber(
        _("What sum z does the first hidden unit get from this row?"),
        _("Multiply each input by its weight, add up, and subtract the threshold."),
        [lesson.canvas.figure([*figures.points(lesson), figures.followed_row(lesson)])],
        formulas=[kit.Formula("", givens)],
        value=float(pages.unit_lines(lesson, 0)[0].result.value),
        slack=3 * 10.0**-lesson.digits.decimals,
    )


def parameters(lesson: State) -> kit.Question:
    sizes = lesson.model.sizes_
    return kit.TypeNumber(
        _(
            "From inputs to outputs, the layers have {sizes} units. How many weights and "
            "thresholds are there?",
            sizes=Listing(sizes, len(sizes)),
        ),
        _("Each unit after the inputs has a weight for every unit before it, and one threshold."),
        [diagram(lesson, lesson.model.start_)],
        value=parameter_count(sizes),
        counted=True,
    )


def error(lesson: State) -> kit.Question:
    y_hat, y = lesson.first_outputs[-1].squeeze(), lesson.model.y_[0].squeeze()
    prompt = _("What is half this row's squared error?")
    hint = "½ (ŷ − y)²"
    if lesson.samples.classes:
        prompt = _("What is this row's cross-entropy error?")
        hint = _("It is −ln of the probability of its own class.")
    givens: list[kit.Working] = [["ŷ =", number(y_hat)], ["y =", number(y)]]
    givens += kit.left_out_terms("y·ŷ", np.ravel(y * y_hat))
    if len(lesson.samples.classes) == 2 and y == 0 and y_hat > NEARLY_SURE:
        givens.append(["1 − ŷ =", number(1 - y_hat)])
    return kit.TypeNumber(
        prompt,
        hint,
        [figures.untrained_surface(lesson)],
        formulas=[kit.Formula("", givens)],
        value=lesson.first_error,
        slack=3 * 10.0**-lesson.digits.decimals,
    )
