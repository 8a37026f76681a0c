"""Figure 5.5: two layers of threshold units make XOR."""

from itertools import chain

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.neural.perceptron import XOR_LAYERS, threshold_outputs
from gui import kit
from gui.lessons.neural.perceptron import figures
from gui.lessons.neural.perceptron.state import State
from gui.text import Text, _

UNITS = [["x₁", "x₂"], ["h₁", "h₂"], ["ŷ"]]
HIDDEN = r"h_1 = \mathrm{step}(x_1 - x_2 - 0.5), \; h_2 = \mathrm{step}(x_2 - x_1 - 0.5)"
OUTPUT = r"\hat{y} = \mathrm{step}(h_1 + h_2 - 0.5)"


def hidden_space(lesson: State) -> kit.Page:
    X, h, y_hat = threshold_outputs(XOR_LAYERS, lesson.samples.X)
    columns = dict(zip(chain(*UNITS), np.hstack([X, h, y_hat]).T, strict=True))
    w, theta = XOR_LAYERS[1]
    marks = [kit.Line("boundary", np.append(w, -theta)), lesson.canvas.copies(h, 1.2)]
    x, y = (kit.Axis(name, -0.3, 1.3, whole=True) for name in UNITS[1])
    figure = kit.plot("hidden", _("The rows as the hidden units see them"), x, y, marks, equal=True)
    return kit.Page(
        _("A hidden layer moves the points"),
        _(
            "Two hidden units each fire for one row of class 1. Both rows of class 0 land on "
            "(0, 0), so now one line parts the classes."
        ),
        [lesson.canvas.keyed(figure)],
        [kit.Formula(HIDDEN)],
        kit.row_table(lesson, columns),
    )


def two_layers(lesson: State) -> kit.Page:
    canvas, (w, theta) = lesson.canvas, XOR_LAYERS[0]

    def classes(xy: Floats) -> Integers:
        return threshold_outputs(XOR_LAYERS, canvas.lift(xy))[-1][:, 0].astype(np.intp)

    lines = [
        kit.Line(f"cut {unit}", canvas.restrict(np.append(w[:, unit], -theta[unit])))
        for unit in range(2)
    ]
    marks = [kit.regions_by_position(canvas, classes), *lines, canvas.points(numbered=True)]
    return kit.Page(
        _("Two layers solve XOR"),
        _(
            "Each hidden unit draws a line, and the output fires beyond either. These weights "
            "are set by hand: the perceptron's rule has no target for a hidden unit."
        ),
        [canvas.figure(marks), figures.diagram(_("Two layers"), XOR_LAYERS, UNITS, "θ")],
        [kit.Formula(OUTPUT)],
        offers=[kit.Offer(Text("See how hidden units learn"), lesson="backpropagation")],
    )
