"""The error's way back, the chain rule for one weight, and its numerical check."""

import math
from itertools import pairwise

import numpy as np

from algorithms.neural.activations import ACTIVATIONS
from algorithms.neural.gradient_check import row_slopes
from gui import kit
from gui.lessons.neural.backpropagation import settings
from gui.lessons.neural.backpropagation.diagram import Flow, diagram
from gui.lessons.neural.backpropagation.forward_pages import MOST_WORKED
from gui.lessons.neural.backpropagation.state import State
from gui.lessons.neural.shared.working import mean_of
from gui.page.arithmetic import (
    Expression,
    Worked,
    fine,
    fraction,
    given,
    number,
    product,
    stated,
    total_over,
    typed,
    worked,
)
from gui.text import Text, _

SIGMOID_SLOPE = r"f' = f\,(1 - f)"
OUTPUT_TERM = r"g_j = \hat{y}_j (1 - \hat{y}_j)(y_j - \hat{y}_j)"
PLAIN_TERM = r"g_j = y_j - \hat{y}_j"
HIDDEN_TERMS = {
    name: rf"e_h = {slope} \textstyle\sum_j w_{{hj}}\, g_j"
    for name, slope in {
        "sigmoid": "b_h (1 - b_h)",
        "tanh": "(1 - b_h^2)",
        "relu": "[b_h > 0]",
        "linear": "",
    }.items()
}
DESCENT = r"\Delta w = -\eta\, \partial E_k / \partial w"
CHECK = r"\partial E / \partial w \approx \frac{E(w + ε) - E(w - ε)}{2ε}"
FLAT, FADED = 0.01, 0.01  # a sigmoid's slope, and a share of the output layer's largest term
CURVE_REACH = 3.0


def _chain_rule(*links: str) -> str:
    """Through the links from the error to the weight."""
    pairs = [(links[0], links[-1]), *pairwise(links)]
    whole, *factors = (rf"\frac{{\partial {top}}}{{\partial {bottom}}}" for top, bottom in pairs)
    return whole + " = " + r" \cdot ".join(factors)


OUTPUT_CHAIN = _chain_rule("E_k", r"\hat{y}_j", r"\beta_j", "w_{hj}")
PLAIN_CHAIN = _chain_rule("E_k", r"\beta_j", "w_{hj}")
HIDDEN_CHAIN = _chain_rule("E_k", "b_h", r"\alpha_h", "v_{ih}")


def returned(lesson: State, layer: int, focus: int | None = None) -> kit.Figure:
    """The diagram with the terms back to a layer, and with arrows into the one in focus."""
    focus = layer if focus is None else focus
    flow = Flow(
        lesson.start, lesson.worked.outputs, focus, layer, backward=focus + 1, shows_target=True
    )
    return diagram(lesson, flow)


def _slope(activation: str, b: float) -> Expression:
    match activation:
        case "sigmoid":
            return number(b) * (1 - number(b))
        case "tanh":
            return 1 - number(b) ** 2
    return typed(int(activation == "linear" or b > 0))


def _sent_back(lesson: State, layer: int, unit: int) -> Expression:
    w, g = lesson.start[layer + 1].w[unit], lesson.terms(layer + 1)
    return total_over(lambda w, g: given(w) * number(g), w, g)


def term_line(lesson: State, layer: int, unit: int) -> Worked:
    b = lesson.values(layer)[unit]
    if layer < lesson.names.last:
        working = _slope(lesson.model.activation, b) * _sent_back(lesson, layer, unit)
    else:
        working = given(lesson.y[unit]) - number(b)
        working = _slope("sigmoid", b) * working if lesson.has_book_output else working
    return worked(lesson.names.term(layer, unit), working, equals=lesson.terms(layer)[unit])


def _term_lines(lesson: State, layer: int) -> list[Worked]:
    return [term_line(lesson, layer, unit) for unit in lesson.units(layer)[:MOST_WORKED]]


def output_term(lesson: State) -> kit.Page:
    last, offers = lesson.names.last, []
    y_hat, lines = lesson.values(last), _term_lines(lesson, last)
    formulas = [kit.Formula(PLAIN_TERM, lines)]
    caption = _("With this error and this output, g is just the gap that is left to the target.")
    if lesson.has_book_output:
        formulas = [kit.Formula(SIGMOID_SLOPE, [], "5.9"), kit.Formula(OUTPUT_TERM, lines, "5.10")]
        caption = _("g is the gap to the target, times the sigmoid's slope at the output.")
        if ((y_hat * (1 - y_hat) < FLAT) & (np.abs(lesson.y - y_hat) > 0.5)).any():
            caption = _(
                "The output is far off, but the sigmoid is flat there. So g is tiny, and the row "
                "teaches almost nothing."
            )
            offers = [kit.Offer(Text("Use cross-entropy"), (settings.LOSS.to("cross-entropy"),))]
    return kit.Page(
        _("The output's gradient term"),
        caption,
        [returned(lesson, last)],
        formulas,
        values={"g": lesson.terms(last)},
        offers=offers,
    )


def hidden_term(lesson: State, layer: int) -> kit.Page:
    activation = lesson.model.activation
    e, g = lesson.terms(layer), lesson.terms(-1)
    caption = _(
        "A hidden unit has no target. It collects the next layer's terms through its outgoing "
        "weights, which have not moved yet, and multiplies by its own slope."
    )
    notes = []
    if layer < lesson.names.last - 1:
        notes.append(_("Here w and g are the next hidden layer's v and e."))
    if np.abs(e).max() < FADED * np.abs(g).max():
        notes.append(_("Under 1% of the output's term is left, so this layer hardly learns."))
    elif len(e) > 1 and np.ptp(e) == np.ptp(lesson.values(layer)) == 0:
        notes.append(_("These units have the same output and the same term, so they move alike."))
    number_in_book = "5.15" if activation == "sigmoid" else ""
    return kit.Page(
        _("Back to hidden layer {number}", number=layer + 1),
        caption,
        [returned(lesson, layer)],
        [kit.Formula(HIDDEN_TERMS[activation], _term_lines(lesson, layer), number_in_book)],
        values={"e": e},
        notes=notes,
    )


def _links(lesson: State) -> list[Worked]:
    """The chain rule's factors for the followed weight."""
    edge, names = lesson.edge, lesson.names
    layer, unit = edge.layer, edge.unit
    value, net = names.value(layer, unit), names.net(layer, unit)
    b = lesson.values(layer)[unit]
    last = stated(f"∂{net}/∂{names.weight(edge)}", given(edge.inputs_in(lesson.worked)[0]))
    if layer < names.last:
        pull = -lesson.start[layer + 1].w[unit] @ lesson.terms(layer + 1)
        first = worked(f"∂Eₖ/∂{value}", -_sent_back(lesson, layer, unit), equals=pull)
        activation = lesson.model.activation
    else:
        through = value if lesson.has_book_output else net
        gap = number(b) - given(lesson.y[unit])
        first = worked(f"∂Eₖ/∂{through}", gap, equals=b - lesson.y[unit])
        if not lesson.has_book_output:
            return [first, last]
        activation = "sigmoid"
    slope = ACTIVATIONS[activation].slope(np.array(b))
    return [first, worked(f"∂{value}/∂{net}", _slope(activation, b), equals=slope), last]


def chain(lesson: State) -> kit.Page:
    edge, links = lesson.edge, _links(lesson)
    name, slope = lesson.names.weight(edge), row_slopes(lesson.worked, edge)[0]
    lines = [*links, worked(f"∂Eₖ/∂{name}", product(each.result for each in links), equals=slope)]
    formula = kit.Formula(HIDDEN_CHAIN, lines)
    if edge.layer == lesson.names.last:
        latex = OUTPUT_CHAIN if lesson.has_book_output else PLAIN_CHAIN
        formula = kit.Formula(latex, lines, "5.7, 5.8" if lesson.has_book_output else "")
    rate = lesson.rule.learning_rate
    change = worked(f"Δ{name}", -given(rate) * number(slope), equals=-rate * slope)
    flow = Flow(lesson.start, lesson.worked.outputs, edge.layer, 0, shows_chain=True)
    note = _("A threshold counts as the weight of a fixed input −1.")
    return kit.Page(
        _("The chain rule for {name}", name=name),
        _(
            "The weight reaches the error along the pink path. The slopes on the way multiply to "
            "−{term} times its input.",
            term=lesson.names.term(edge.layer, edge.unit),
        ),
        [diagram(lesson, flow)],
        [formula, kit.Formula(DESCENT, [change], "5.6")],
        values={"weight": name, "slope": slope},
        notes=[note] if edge.source is None else [],
    )


def _error_along_edge(lesson: State, slope: float) -> kit.Figure:
    edge, name = lesson.edge, lesson.names.weight(lesson.edge)
    w, centre = edge.value_in(lesson.start), edge.value_in(lesson.untyped)
    # About the weight as it was, so that the curve holds still while the weight is dragged.
    values = np.linspace(min(centre - CURVE_REACH, w), max(centre + CURVE_REACH, w), 61)
    at = (w, lesson.error_at(w))

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        value = kit.rounded(float(np.clip(to.x, values[0], values[-1])), 0.01)
        return (settings.TYPED.to(lesson.names.spell_values({**lesson.typed, edge: value})),)

    marks = [
        kit.Curve("error", (values, [*map(lesson.error_at, values)]), color=kit.MODEL),
        kit.line_through("tangent", at, (1, slope), color=kit.FOCUS, legend=_("slope by BP")),
        kit.Handle("weight", at, drag, name),
    ]
    title = _("The error, as only {name} changes", name=name)
    return kit.plot("along", title, name, "E", marks, hint=_("Drag the weight along the curve"))


def check(lesson: State) -> kit.Page:
    edge, epsilon = lesson.edge, lesson.settings[settings.EPSILON]
    w, slopes = edge.value_in(lesson.start), row_slopes(lesson.worked, edge)
    tried, slope = lesson.tried_slope(), float(slopes.mean())
    above, below = (fine(lesson.error_at(w + nudge)) for nudge in (epsilon, -epsilon))
    mean = [mean_of(slopes)] if len(slopes) > 1 else []
    lines = [
        worked(_("By nudging:"), fraction(above - below, 2 * typed(epsilon)), equals=tried),
        worked(_("By BP:"), *mean, equals=slope),
        stated(_("Difference"), abs(tried - slope)),
    ]
    caption = _(
        "Nudging the weight both ways gives the same slope as backpropagation. But it takes two "
        "forward passes for every weight, where one backward pass serves them all."
    )
    if not math.isclose(tried, slope, rel_tol=0.01, abs_tol=1e-12):
        caption = _(
            "The two slopes differ. Either the error bends within ε of the weight, or it changes "
            "by so little that rounding hides it."
        )
    return kit.Page(
        _("Check the slope numerically"),
        caption,
        [_error_along_edge(lesson, slope)],
        [kit.Formula(CHECK, lines)],
        values={"numerical": tried, "backpropagated": slope},
    )
