"""From one unit to one update, and the epochs."""

from dataclasses import asdict

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.layers import Layer, Layers, flattened
from algorithms.neural.propagation import CrossEntropy
from gui import kit
from gui.engine.canvas import two_class_colors
from gui.lessons.neural.network import figures
from gui.lessons.neural.network.diagram import diagram
from gui.lessons.neural.network.settings import LAYERS
from gui.lessons.neural.network.state import Moment, OpenedUpdate, State
from gui.lessons.neural.shared.working import (
    MEAN_ERROR,
    activated,
    mean_of,
    parameters_line,
    softmax_of,
)
from gui.page.arithmetic import Expression, Worked, given, ln, number, stated, total_over, worked
from gui.page.parameters import spelling
from gui.text import Text, _

UNIT = r"b_h = f\left(\textstyle\sum_i v_{ih} x_i - \gamma_h\right)"
OUTPUT = r"\hat{y} = f\left(\textstyle\sum_h w_h b_h - \theta\right)"
UPDATE = r"w \leftarrow w + \eta\,\overline{g\,b_h}"
FIELD_LEVELS = np.array([-0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75])


def task(lesson: State) -> kit.Page:
    trained, tested = len(lesson.trained), len(lesson.test_rows)
    caption = _(
        "The network learns from the solid points. The hollow ones are kept back, to test it."
    )
    if not tested:
        caption = _("The network learns from all these points.")
    line = _(
        "Rows to train on: {trained}. Rows to test on: {tested}.", trained=trained, tested=tested
    )
    figure = lesson.canvas.figure(figures.points(lesson))
    return kit.Page(_("What is to be learnt"), caption, [figure], [kit.Formula("", [line])])


def _net_input(layer: Layer, x: Floats, unit: int) -> Expression:
    return kit.weighted_sum(layer.w[:, unit], x) - number(layer.theta[unit])


def unit_lines(lesson: State, unit: int) -> list[Worked]:
    model, first = lesson.model, lesson.model.start_[0]
    (x,), (b,) = lesson.first_outputs[:2]
    z = x @ first.w[:, unit] - first.theta[unit]
    name = kit.subscript(unit + 1)
    return [
        worked(f"z{name}", _net_input(first, x, unit), equals=z),
        worked(f"b{name}", activated(model.activation, number(z)), equals=b[unit]),
    ]


def unit_field(lesson: State, unit: int) -> kit.Figure:
    model, canvas = lesson.model, lesson.canvas

    def output(weights: Floats, xy: Floats) -> Floats:
        b = np.nan_to_num(model.outputs(canvas.lift(xy), model.start_)[1][:, int(weights[0])])
        return 2 * b - 1 if model.activation == "sigmoid" else b

    colors = two_class_colors(kit.Color(kit.MINUS), kit.Color(kit.PLUS), 8)
    field = kit.Field(
        f"field {unit}", output, np.array([unit], dtype=float), FIELD_LEVELS + 1e-9, colors
    )
    scale = kit.Scale(f"b{kit.subscript(unit + 1)}", colors, _("low"), _("high"))
    return canvas.figure(
        [field, *figures.points(lesson), figures.followed_row(lesson)], scale=scale
    )


def unit(lesson: State, place: int) -> kit.Page:
    lines = unit_lines(lesson, place)
    z, b = (float(line.result.value) for line in lines)
    inputs = np.linspace(-1, 1, 81) * max(3, 1.2 * abs(z))
    curve = kit.Curve("f", (inputs, lesson.model.hidden.f(inputs)), color=kit.MODEL)
    marks = [curve, kit.spot("now", (z, b), lesson.digits(b))]
    caption = _("A unit weighs its inputs and bends the sum: one soft cut through the data.")
    if not lesson.model.start_[0].w[:, place].any():
        caption = _("With all its weights at 0, this unit gives every row the same output.")
    elif lesson.model.activation == "linear":
        caption = _("With no activation, a unit passes its weighted sum on unbent.")
    elif place:
        caption = _("With other weights, the next unit cuts elsewhere.")
    return kit.Page(
        _("Hidden unit {number}", number=place + 1),
        caption,
        [unit_field(lesson, place), kit.plot("activation", _("The activation f"), "z", "b", marks)],
        [kit.Formula(UNIT, [kit.for_row(lesson.row_label), *lines])],
    )


def layers(lesson: State) -> kit.Page:
    model, last = lesson.model, lesson.model.start_[-1]
    (b,), (y_hat,) = lesson.first_outputs[-2:]
    z = b @ last.w - last.theta
    lines = [worked("z" if lesson.samples.classes else "ŷ", _net_input(last, b, 0), equals=z[0])]
    if len(z) > 1:
        lines.append(worked("ŷ₁", softmax_of(z, 0), equals=y_hat[0]))
    elif lesson.samples.classes:
        lines.append(worked("ŷ", activated("sigmoid", number(z[0])), equals=y_hat[0]))
    count = parameters_line(_("All w and θ"), model.sizes_)
    return kit.Page(
        _("Layers combine the cuts") if model.layers else _("No hidden layer"),
        _("Each square is one untrained unit's output on the canvas."),
        [diagram(lesson, model.start_), figures.untrained_surface(lesson)],
        [kit.Formula(OUTPUT, lines), kit.Formula("", [count])],
    )


def error_lines(lesson: State, moment: Moment) -> list[Worked]:
    model, rows = lesson.model, lesson.measured(moment.epoch)
    y_hat = model.outputs(lesson.X[rows], moment.layers)[-1]
    errors = model.criterion.errors(y_hat, model.y_[rows])
    lines = [worked("E", mean_of(errors), equals=moment.training_error)]
    return lines if moment.test_error is None else [*lines, stated(_("Test E"), moment.test_error)]


def error(lesson: State) -> kit.Page:
    criterion = lesson.model.criterion
    y_hat, y = lesson.first_outputs[-1], lesson.model.y_[:1]
    own = 0.5 * (number(y_hat[0, 0]) - number(y[0, 0])) ** 2
    caption = _("A row's error is half the square of how far the output is from its value.")
    if isinstance(criterion, CrossEntropy):
        own = -ln(criterion.right_class(y_hat, y)[0])
        caption = _("A row's error is −ln of the probability that its own class gets.")
    name = _("Row {row}: E", row=lesson.row_label)
    lines = [worked(name, own, equals=lesson.first_error), *error_lines(lesson, lesson.moments[0])]
    figure = figures.untrained_surface(lesson)
    return kit.Page(
        _("How wrong is it?"), caption, [figure], [kit.Formula(MEAN_ERROR, lines, "5.16")]
    )


def opening(lesson: State, layers: Layers, epoch: int, batch: int, label: Text) -> kit.Offer:
    """The other lesson gets the inputs as this network sees them, and these very weights."""
    model, rule = lesson.model, lesson.model.stage_of(epoch - 1).rule
    settings = {
        "layers": LAYERS.spell(tuple(model.layers)),
        "activation": model.activation,
        "loss": "cross-entropy",
        "standardize": "off",
        "weights": spelling(tuple(flattened(layers).tolist())),
        "batch": spelling(tuple((lesson.batch_rows(epoch, batch) + 1).tolist())),
        **{name: spelling(float(value)) for name, value in asdict(rule).items()},
    }
    return kit.Offer(
        label, lesson="backpropagation", lesson_settings=settings, lesson_data=lesson.input_table
    )


def update(lesson: State, opened: OpenedUpdate) -> kit.Page:
    made, rule = opened.made, lesson.model.stage_of(opened.epoch - 1).rule
    g, b, w = made.terms[-1][:, 0], made.outputs[-2][:, 0], opened.before[-1].w[0, 0]
    mean = float(np.mean(g * b))
    after = number(w) + given(rule.learning_rate) * number(mean)
    if rule.l2:
        after -= given(rule.learning_rate) * given(rule.l2) * number(w)
    products = total_over(lambda g, b: number(g) * number(b), g, b)
    lines = [worked(_("mean"), products / len(g), equals=mean)]
    new = made.layers[-1].w[0, 0]
    lines.append(stated("w", new) if rule.l1 else worked("w", after, equals=new))
    label = Text("Follow this update through backpropagation")
    return kit.Page(
        _("Epoch {epoch}, batch {batch}", epoch=opened.epoch, batch=opened.batch),
        _(
            "One batch moves the weights downhill. The pink one moves by η times the batch's mean "
            "of its input b times g = y − ŷ."
        ),
        [diagram(lesson, made.layers, marks_edge=True)],
        [kit.Formula(UPDATE, lines)],
        offers=[opening(lesson, opened.before, opened.epoch, opened.batch, label)],
    )


def epoch(lesson: State, position: int) -> kit.Page:
    moment = lesson.moments[position]
    strip = figures.error_strip(lesson, position + 1)
    caption = _(
        "An epoch uses each training row once. A new rate or point takes effect from here on."
    )
    if moment.epoch == lesson.model.stages_[-1].until:
        caption = _("An epoch uses each training row once. This was the last.")
    return kit.Page(
        _("Epoch {epoch}", epoch=moment.epoch),
        caption,
        [
            diagram(lesson, moment.layers, strip, bottom=figures.STRIP),
            figures.surface(lesson, moment.layers),
        ],
        [kit.Formula("", error_lines(lesson, moment))],
        values={
            "epoch": moment.epoch,
            "loss": moment.training_error,
            "test_loss": moment.test_error,
        },
        offers=[opening(lesson, moment.layers, moment.epoch + 1, 1, Text("Open the next update"))],
    )
