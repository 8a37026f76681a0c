"""A row's way from the table to its error."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.propagation import CrossEntropy
from gui import kit
from gui.lessons.neural.backpropagation.diagram import Flow, diagram
from gui.lessons.neural.backpropagation.settings import BATCH
from gui.lessons.neural.backpropagation.state import State
from gui.lessons.neural.shared.rows import row_handle
from gui.lessons.neural.shared.working import activated, parameters_line, softmax_of
from gui.page.arithmetic import Worked, given, ln, number, total_over, worked
from gui.text import _

HIDDEN = r"b_h = f(\alpha_h - \gamma_h), \quad \alpha_h = \textstyle\sum_i v_{ih} x_i"
OUTPUT = r"\hat{y}_j = f(\beta_j - \theta_j), \quad \beta_j = \textstyle\sum_h w_{hj} b_h"
SQUARED = r"E_k = \frac{1}{2} \textstyle\sum_j (\hat{y}_j - y_j)^2"
CROSS_ENTROPY = r"E_k = -\ln p_k"
MOST_WORKED = 2  # units of a layer
MOST_TERMS = 4  # of a longer sum, the zeros and the middle are left out


def reached(lesson: State, layer: int, focus: int | None = None) -> kit.Figure:
    """The diagram with the values up to a layer, and with arrows into the one in focus."""
    focus = layer if focus is None else focus
    outputs = lesson.worked.outputs[: layer + 2]
    return diagram(lesson, Flow(lesson.start, outputs, focus, forward=focus))


def sample(lesson: State) -> kit.Page:
    canvas, first = lesson.canvas, lesson.followed
    caption = _("The network will make one update, from row {row} alone.", row=lesson.row_label)
    if len(lesson.batch) > 1:
        caption = _(
            "This update learns from {count} rows. Row {row} is followed; the others go alike.",
            count=len(lesson.batch),
            row=lesson.row_label,
        )
    handle = row_handle(lesson, first, lambda row: BATCH.to((row,)))
    figure = canvas.figure([canvas.points(), handle], hint=_("Drag the ring to another row"))
    y = lesson.y.squeeze() if lesson.samples.classes else lesson.samples.values[first]
    lines: list[kit.Working] = [["x =", given(lesson.samples.X[first])], ["y =", given(y)]]
    return kit.Page(_("One row to learn from"), caption, [figure], [kit.Formula("", lines)])


def network(lesson: State) -> kit.Page:
    sizes = lesson.names.sizes
    line = parameters_line(_("Parameters"), sizes)
    latex = "(d + 1)\\,q + (q + 1)\\,l" if len(sizes) == 3 else ""
    caption = _(
        "Each edge has a weight, and each unit after the inputs has a threshold. vᵢₕ leads from "
        "unit i into hidden unit h, and wₕⱼ from unit h of the last hidden layer to output j."
    )
    if len(sizes) == 2:
        caption = _(
            "With no hidden layer, each weight w leads from an input straight to an output."
        )
    figure = diagram(lesson, Flow(lesson.start, lesson.worked.outputs[:1], 0))
    return kit.Page(_("The weights at the start"), caption, [figure], [kit.Formula(latex, [line])])


def unit_lines(lesson: State, layer: int, unit: int) -> list[Worked]:
    names, own = lesson.names, lesson.start[layer]
    b = lesson.values(layer - 1)
    net = b @ own.w  # α or β, which are without the threshold
    used = np.flatnonzero(b) if len(b) > MOST_TERMS and b.any() else slice(None)
    terms = total_over(
        lambda w, b: given(w) * given(b), own.w[used, unit], b[used], most=MOST_TERMS
    )
    z = number(net[unit]) - given(own.theta[unit])
    if layer < names.last:
        value = activated(lesson.model.activation, z)
    elif lesson.has_cross_entropy and len(net) > 1:
        value = softmax_of(net - own.theta, unit)
    else:
        value = activated("sigmoid" if lesson.samples.classes else "linear", z)
    return [
        worked(names.net(layer, unit), terms, equals=net[unit]),
        worked(names.value(layer, unit), value, equals=lesson.values(layer)[unit]),
    ]


def _layer_lines(lesson: State, layer: int) -> list[Worked]:
    units = lesson.units(layer)[:MOST_WORKED]
    return [line for unit in units for line in unit_lines(lesson, layer, unit)]


def hidden(lesson: State, layer: int) -> kit.Page:
    caption = _("Each hidden unit weighs its inputs, subtracts its threshold, and applies f.")
    if layer:
        caption = _("The same again, with the outputs of the layer before as the inputs x.")
    return kit.Page(
        _("Forward to hidden layer {number}", number=layer + 1),
        caption,
        [reached(lesson, layer)],
        [kit.Formula(HIDDEN, _layer_lines(lesson, layer))],
        values={"b": lesson.values(layer)},
    )


def output(lesson: State) -> kit.Page:
    last, caption = lesson.names.last, _("The output layer weighs the values before it in turn.")
    if not lesson.samples.classes:
        caption = _("The output is a quantity, so its f leaves the sum as it is.")
    elif lesson.has_cross_entropy and len(lesson.y) > 1:
        caption = _("Here f is softmax, which compares each output's β − θ with all the others'.")
    return kit.Page(
        _("Forward to the output"),
        caption,
        [reached(lesson, last)],
        [kit.Formula(OUTPUT, _layer_lines(lesson, last), "5.3")],
        values={"y_hat": lesson.values(last)},
    )


def row_error(lesson: State, name: str, y_hat: Floats) -> Worked:
    """Of the followed row, given the outputs for the whole batch."""
    criterion, y = lesson.model.criterion, lesson.y
    working = given(0.5) * total_over(
        lambda output, target: (number(output) - given(target)) ** 2, y_hat[0], y
    )
    if isinstance(criterion, CrossEntropy):
        working = -ln(criterion.right_class(y_hat[:1], y[None])[0])
    return worked(name, working, equals=criterion.errors(y_hat[:1], y[None])[0])


def error(lesson: State) -> kit.Page:
    outputs = lesson.worked.outputs
    line = row_error(lesson, "Eₖ", outputs[-1])
    formula = kit.Formula(SQUARED, [line], "5.4")
    caption = _("The row's error is half the squared gap between the output ŷ and the target y.")
    if lesson.has_cross_entropy:
        formula = kit.Formula(CROSS_ENTROPY, [line])
        caption = _("The row's error is −ln of the probability p that its own class gets.")
    figure = diagram(lesson, Flow(lesson.start, outputs, lesson.names.last, shows_target=True))
    values = {"error": float(line.result.value)}
    return kit.Page(_("How wrong is it?"), caption, [figure], [formula], values=values)
