"""The weights move, once and then through many epochs."""

from collections.abc import Callable
from functools import partial

from algorithms.neural.gradient_check import Weight, row_slopes
from gui import kit
from gui.lessons.neural.backpropagation import figures, settings
from gui.lessons.neural.backpropagation.diagram import Flow, diagram
from gui.lessons.neural.backpropagation.forward_pages import row_error
from gui.lessons.neural.backpropagation.state import State, Training
from gui.lessons.neural.shared.working import MEAN_ERROR, mean_of
from gui.page.arithmetic import (
    Worked,
    given,
    largest,
    number,
    smallest,
    stated,
    total_over,
    worked,
)
from gui.page.evaluation import evaluate
from gui.text import Text, _

OUTPUT_MOVE = r"\Delta w_{hj} = \eta\, g_j b_h, \quad \Delta\theta_j = -\eta\, g_j"
HIDDEN_MOVE = r"\Delta v_{ih} = \eta\, e_h x_i, \quad \Delta\gamma_h = -\eta\, e_h"
MOVED = r"v \leftarrow v + \Delta v"


def worked_weight(lesson: State, layer: int) -> Weight:
    return Weight(layer, lesson.units(layer)[0], lesson.units(layer - 1)[0])


def change_line(lesson: State, weight: Weight) -> Worked:
    made, rate = lesson.worked, lesson.rule.learning_rate
    g, b = made.terms[weight.layer][:, weight.unit], weight.inputs_in(made)
    if weight.source is None:
        working = -given(rate) * total_over(number, g)
    else:
        working = given(rate) * total_over(lambda g, b: number(g) * given(b), g, b)
    return worked(
        f"Δ{lesson.names.weight(weight)}",
        working / len(g) if len(g) > 1 else working,
        equals=-rate * row_slopes(made, weight).mean(),
    )


def _move_lines(lesson: State, weight: Weight) -> list[Worked]:
    rule, name = lesson.rule, lesson.names.weight(weight)
    old = given(weight.value_in(lesson.start))
    lines = [change_line(lesson, weight)]
    new = old + lines[0].result
    if weight.source is not None and rule.l2:
        new -= given(rule.learning_rate) * given(rule.l2) * old
    if weight.source is not None and rule.l1:
        lines.append(worked(_("Before L1:"), new, equals=evaluate(new).value))
        before, reach = lines[-1].result, given(rule.learning_rate * rule.l1)
        new = before - largest(-reach, smallest(reach, before))
    return [*lines, worked(name, new, equals=weight.value_in(lesson.worked.layers), sign="←")]


def moved_from(lesson: State, layer: int, focus: int | None = None) -> kit.Figure:
    """The diagram with the new weights from a layer on."""
    layers = (*lesson.start[:layer], *lesson.worked.layers[layer:])
    focus = layer if focus is None else focus
    return diagram(lesson, Flow(layers, lesson.worked.outputs, focus, 0, moved=layer))


def move(lesson: State, layer: int) -> kit.Page:
    weight, rule = worked_weight(lesson, layer), lesson.rule
    lines = [*_move_lines(lesson, weight), *_move_lines(lesson, weight._replace(source=None))]
    title, formula = _("Move the output layer"), kit.Formula(OUTPUT_MOVE, lines, "5.11, 5.12")
    caption = _("Each weight moves by η times the term at its end, times the value at its start.")
    if layer < lesson.names.last:
        title = _("Move hidden layer {number}", number=layer + 1)
        formula = kit.Formula(HIDDEN_MOVE, lines, "5.13, 5.14")
        caption = _("The same rule, with e for g. A threshold's input is −1, so its sign turns.")
    notes = []
    if len(lesson.batch) > 1:
        notes.append(_("Each change is the mean over the update's rows."))
    if rule.l1 or rule.l2:
        notes.append(_("The penalty also draws each weight towards 0, but no threshold."))
    return kit.Page(title, caption, [moved_from(lesson, layer)], [formula], notes=notes)


def after(lesson: State) -> kit.Page:
    made, offers = lesson.worked, []
    outputs = lesson.outputs_with(made.layers)
    before, now = lesson.batch_error(lesson.start), lesson.batch_error(made.layers)
    lines = [
        row_error(lesson, _("Eₖ before"), made.outputs[-1]),
        row_error(lesson, _("Eₖ after"), outputs[-1]),
    ]
    if len(lesson.batch) > 1:
        lines += [stated(_("Mean before"), before), stated(_("Mean after"), now)]
    title, caption = _("The error has fallen"), _("With all the new weights, the answer is nearer.")
    if now >= before:
        title = _("The error has not fallen")
        caption = _(
            "The step overshot, or a penalty outweighed it, or there was no slope to follow."
        )
        smaller = settings.RATE.to(max(lesson.rule.learning_rate / 10, settings.RATE.low))
        offers = [kit.Offer(Text("Try a tenth of the rate"), (smaller,))]
    elif len(lesson.batch) > 1:
        caption = _("The answers are nearer on average, though a single row's need not be.")
    flow = Flow(made.layers, outputs, lesson.names.last, shows_target=True)
    return kit.Page(
        title,
        caption,
        [diagram(lesson, flow)],
        [kit.Formula(MOVED, lines, "5.5")],
        values={"error_before": before, "error_after": now},
        offers=offers,
    )


def accumulated(lesson: State) -> kit.Page:
    model, edge, made = lesson.model, lesson.edge, lesson.on_every_row
    name = lesson.names.weight(edge)
    errors = model.criterion.errors(made.outputs[-1], model.y_)
    changes = -lesson.rule.learning_rate * row_slopes(made, edge)
    rows = lesson.samples.rows + 1
    marks = [
        kit.upright_drops("stems", (rows, changes), 0),
        kit.level_line("zero", 0, dashed=False),
        kit.level_line("mean", changes.mean(), color=kit.FOCUS, width=2, legend=_("their mean")),
        lesson.canvas.copies((rows, changes), 1),
    ]
    x = kit.Axis(_("row"), 0, rows[-1] + 1, whole=True)
    figure = kit.plot("changes", _("The change that each row asks for"), x, f"Δ{name}", marks)
    lines = [
        worked("E", mean_of(errors), equals=lesson.standard.errors[0]),
        worked(f"Δ{name}", mean_of(changes), equals=changes.mean()),
    ]
    return kit.Page(
        _("Standard and accumulated BP"),
        _(
            "Rows pull a weight different ways. Standard BP moves after every row. Accumulated BP "
            "descends the mean error E, so it moves once an epoch, by the mean of the changes."
        ),
        [lesson.canvas.keyed(figure)],
        [kit.Formula(MEAN_ERROR, lines, "5.16")],
    )


def _comparison(lesson: State, count: int | None = None) -> kit.Table:
    def cells(training: Training) -> list[str]:
        epoch, error = training.checkpoints[:count][-1].epoch, training.errors[:count][-1]
        updates = epoch * training.updates_per_epoch
        return [str(training.name), str(epoch), str(updates), lesson.digits(error)]

    headers = [_("method"), _("epochs"), _("updates"), "E"]
    return kit.table(headers, lesson.trainings, cells)


def epoch(lesson: State, count: int) -> kit.Page:
    reached = max(each.checkpoints[:count][-1].epoch for each in lesson.trainings)
    return kit.Page(
        _("Epoch {epoch}", epoch=reached),
        _(
            "Both begin at the same weights, with the same η. An epoch reads every row once. The "
            "small figure follows standard BP."
        ),
        [
            figures.error_curves(lesson, count),
            figures.answers(lesson, lesson.standard.checkpoints[:count][-1].layers),
        ],
        table=_comparison(lesson, count),
    )


def trained(lesson: State) -> kit.Page:
    names = lesson.names
    ends = [each.model.layers_ for each in lesson.trainings]

    def cells(weight: Weight, spell: Callable[[float], str] = lesson.digits) -> list[str]:
        values = (weight.value_in(layers) for layers in (lesson.start, *ends))
        return [names.weight(weight), *map(spell, values)]

    headers = [_("weight"), _("at the start"), *(str(each.name) for each in lesson.trainings)]
    every = list(names.every_weight())
    flow = Flow(ends[0], lesson.outputs_with(ends[0]), lesson.edge.layer, shows_target=True)
    return kit.Page(
        _("The trained weights"),
        _(
            "The diagram has the weights of standard BP, and row {row} goes through it.",
            row=lesson.row_label,
        ),
        [diagram(lesson, flow)],
        table=kit.table(headers, every, cells, shown=9, copied=partial(cells, spell=repr)),
    )


def result(lesson: State) -> kit.Page:
    count = len(lesson.samples)
    caption = _(
        "Standard BP has the lower error after as many epochs, since it has made {count} times "
        "as many updates. The canvas shows its answers.",
        count=count,
    )
    if lesson.accumulated.errors[-1] <= lesson.standard.errors[-1]:
        caption = _(
            "Accumulated BP has done at least as well: the single rows' updates undo one "
            "another. The canvas shows standard BP's answers."
        )
    diverged = any(each.model.diverged_ for each in lesson.trainings)
    if diverged:
        caption = _("The weights grew without bound, so training stopped. Choose a smaller η.")
    lines = []
    for each in lesson.trainings:
        score = each.model.score(lesson.samples.X, lesson.targets)
        if lesson.samples.classes:
            name = _("{method}: accuracy", method=each.name)
            lines.append(kit.accuracy_line(round(score * count), count, name))
        else:
            lines.append(stated(_("{method}: R²", method=each.name), score))
    return kit.Page(
        _("Standard BP against accumulated BP"),
        caption,
        [figures.answers(lesson, lesson.model.layers_)],
        [kit.Formula("", lines)],
        _comparison(lesson),
        alarm=diverged,
    )
