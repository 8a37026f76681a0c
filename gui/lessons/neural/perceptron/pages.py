"""The neuron, its mistakes, and how its learning ends."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.perceptron import Correction, Outcome, step
from gui import kit
from gui.lessons.neural.perceptron import figures, settings
from gui.lessons.neural.perceptron.state import State
from gui.lessons.neural.shared.rows import row_handle, scaling_page
from gui.page.arithmetic import Worked, given, stated, total_over, typed, worked
from gui.page.numbers import vector_of
from gui.text import Text, _

UNIT = r"\hat{y} = \mathrm{step}(z), \quad z = \textstyle\sum_i w_i x_i - \theta"
SIGNED_UNIT = r"\hat{y} = \mathrm{sign}(z), \quad z = w \cdot x + b"
RULE = r"w_i \leftarrow w_i + \Delta w_i, \quad \Delta w_i = \eta\,(y - \hat{y})\,x_i"
SIGNED_RULE = r"w \leftarrow w + \eta\, y\, x, \quad b \leftarrow b + \eta\, y"
MOST_LISTED = 8  # rows


def task(lesson: State) -> kit.Page:
    canvas, classes = lesson.canvas, lesson.samples.classes
    lines = [
        _("Class “{name}”: y = {label}", name=classes[each], label=kit.exact(lesson.label(each)))
        for each in (1, 0)
    ]
    return kit.Page(
        _("Two classes for one neuron"),
        _("The neuron should fire for every row of “{name}”, and for no other.", name=classes[1]),
        [canvas.figure([canvas.points(numbered=True)])],
        [kit.Formula("", lines)],
    )


def scaling(lesson: State) -> kit.Page:
    caption = _("A mistake adds a multiple of x to w, so a large feature would drown the others.")
    notes = [_("From here on, x means x′.")]
    return scaling_page(lesson, lesson.model.scaling_, 0, caption, notes)


def _answer(lesson: State, unit: Floats, row: int, *more: kit.Working) -> kit.Formula:
    terms = total_over(lambda w, x: given(w) * given(x), unit[:-1], lesson.model.x_[row, :-1])
    constant = given(lesson.written(unit)[-1])
    z = terms + constant if lesson.is_signed else terms - constant
    lines: list[kit.Working] = [
        kit.for_row(lesson.samples.row_label(row)),
        worked("z", z, equals=lesson.net_inputs(unit)[row]),
        stated("ŷ", lesson.label(lesson.answers(unit)[row])),
    ]
    return kit.Formula(SIGNED_UNIT if lesson.is_signed else UNIT, [*lines, *more])


def neuron(lesson: State) -> kit.Page:
    start = lesson.model.start_
    z, low = lesson.net_inputs(start)[0], lesson.label(0)
    reach = 1.5 * abs(z) or 1
    marks = [
        kit.Curve("step", ([-reach, 0, 0, reach], [low, low, 1, 1]), color=kit.MODEL),
        kit.spot("now", (z, lesson.label(float(step(z)))), f"z = {lesson.digits.short(z)}"),
    ]
    y = kit.Axis("ŷ", low - 0.3, 1.6, whole=True)
    return kit.Page(
        _("A neuron weighs its inputs"),
        _("It fires, with the output 1, when z is 0 or more. It has not learnt anything yet."),
        [
            figures.neuron(lesson, start, 0, height=figures.TALL),
            kit.plot("step", _("The step function"), "z", y, marks),
        ],
        [_answer(lesson, start, 0)],
    )


def start(lesson: State) -> kit.Page:
    unit = lesson.model.start_
    caption = _("z = 0 is a straight line, and w points to the side where the neuron fires.")
    if not unit[:-1].any():
        caption = _("With every weight at 0 there is no line yet, and all rows get one answer.")
    marks = [*figures.line_marks(lesson, unit), *figures.start_handles(lesson)]
    wrong = np.count_nonzero(lesson.model.mistakes(unit))
    lines = [*_weights(lesson, unit), stated(_("Mistakes"), wrong)]
    canvas = lesson.canvas.figure(marks, hint=_("Drag the rings to choose another start"))
    figure = figures.neuron(lesson, unit)
    return kit.Page(_("The neuron's line"), caption, [canvas, figure], [kit.Formula("", lines)])


def _weights(lesson: State, unit: Floats) -> list[Worked]:
    written = lesson.written(unit)
    return [stated("w", given(written[:-1])), stated(lesson.constant_name, given(written[-1]))]


def mistake(lesson: State, position: int) -> kit.Page:
    made, samples = lesson.corrections[position], lesson.samples
    y = lesson.label(samples.y[made.row])
    earlier = [float(samples.rows[each.row] + 1) for each in lesson.corrections[:position]]
    is_wrong = lesson.model.mistakes(made.before)
    handle = row_handle(lesson, made.row, lambda row: settings.FIRST.to((*earlier, row)), is_wrong)
    verdict = stated("y", y)
    caption = _("A row that is answered rightly changes nothing. This is the next one with ŷ ≠ y.")
    if lesson.is_signed:
        z = lesson.net_inputs(made.before)[made.row]
        verdict = worked("y·z", typed(y) * given(z), equals=y * z)
        caption = _("A row is a mistake if y·z ≤ 0: on the wrong side, or on the line itself.")
    marks = [*figures.line_marks(lesson, made.before), handle]
    return kit.Page(
        _("Row {row} is a mistake", row=samples.row_label(made.row)),
        caption,
        [
            lesson.canvas.figure(marks, hint=_("Drag the ring to take another mistake next")),
            figures.neuron(lesson, made.before, made.row),
        ],
        [_answer(lesson, made.before, made.row, verdict)],
    )


def update_lines(lesson: State, made: Correction) -> list[Worked]:
    """For the weights of the canvas's features, and then for the constant."""
    model, y = lesson.model, int(lesson.samples.y[made.row])
    error = typed(lesson.label(y)) if lesson.is_signed else typed(y) - typed(1 - y)
    x, before, after = map(lesson.written, (model.x_[made.row], made.before, made.after))
    names = {each: f"w{kit.subscript(each + 1)}" for each in lesson.canvas.shown}
    return [
        worked(
            name,
            given(before[each]) + given(model.learning_rate) * error * given(x[each]),
            equals=after[each],
            sign="←",
        )
        for each, name in {**names, -1: lesson.constant_name}.items()
    ]


def update(lesson: State, position: int) -> kit.Page:
    made, canvas = lesson.corrections[position], lesson.canvas
    row = lesson.samples.row_label(made.row)
    caption = _(
        "The neuron should not have fired, so η·x is taken from w, which turns away from x."
    )
    if lesson.samples.y[made.row]:
        caption = _("The neuron should have fired, so η·x is added to w, which turns towards x.")
    if not lesson.model.x_[made.row, :-1].any():
        caption = _(
            "This row has x = 0, so w stays and only {name} moves.", name=lesson.constant_name
        )
    lines, notes = update_lines(lesson, made), []
    formula = kit.Formula(SIGNED_RULE, lines)
    if not lesson.is_signed:
        formula = kit.Formula(RULE, lines, "5.1, 5.2")
        if position == 0:
            notes.append(_("θ learns as the weight of a dummy input −1."))
    old = lesson.line(made.before)
    legend = _("the line before") if old[:2].any() else ""
    marks = [
        *figures.line_marks(lesson, made.after),
        kit.Line("before", old, color=kit.MUTED, width=1, dashed=True, legend=legend),
        kit.Label(
            "taken",
            canvas.xy[made.row],
            _("row {row}", row=row),
            kit.Side.BELOW,
            color=kit.FOCUS,
            bold=True,
        ),
    ]
    return kit.Page(
        _("Update {number}, by row {row}", number=position + 1, row=row),
        caption,
        [canvas.figure(marks), figures.neuron(lesson, made.after)],
        [formula],
        values={"epoch": made.epoch, "weights": lesson.written(made.after)},
        notes=notes,
    )


def _ending(lesson: State) -> tuple[str, str]:
    match lesson.model.outcome_:
        case Outcome.CONVERGED:
            return _("An epoch with no mistake"), _(
                "Learning stops by itself. It always does where a line can part the classes, "
                "which are then called linearly separable."
            )
        case Outcome.CYCLE:
            return _("The weights go round in a circle"), _(
                "This epoch ends on weights that were there before, so the same mistakes would "
                "come for ever. No line parts these classes."
            )
    if lesson.has_no_mistake:
        return _("No mistake is left"), _(
            "The last epoch's updates put every row right. One more epoch would change nothing."
        )
    return _("Still making mistakes"), _(
        "The epochs have run out. Either no line parts the classes, or the gap between them is so "
        "narrow that more epochs are needed."
    )


def epochs(lesson: State) -> kit.Page:
    last = lesson.model.n_iter_
    counts = np.bincount([each.epoch for each in lesson.corrections], minlength=last + 1)
    lefts = np.linspace(0.6, last - 0.4, last)
    bars = kit.bars_between("updates", lefts, lefts + 0.8, counts[1:], kit.NO_CLASS)
    x = kit.Axis(_("epoch"), 0.4, last + 0.6, whole=True)
    y = kit.Axis.from_zero(_("updates"), counts[1:].astype(float), whole=True)

    def cells(number: int) -> list[str]:
        *w, constant = lesson.written(lesson.epochs[number].unit)
        weights = vector_of(w, lesson.digits.short)
        return [str(number), str(counts[number]), weights, lesson.digits.short(constant)]

    headers = [_("epoch"), _("updates"), "w", lesson.constant_name]
    shown = range(max(last - 5, 0), last + 1)
    return kit.Page(
        *_ending(lesson),
        [
            figures.lines_by_epoch(lesson, shown),
            kit.plot("epochs", _("Updates in each epoch"), x, y, [bars]),
        ],
        table=kit.table(headers, last + 1, cells, shown=shown, current=last),
    )


def result(lesson: State) -> kit.Page:
    model, samples = lesson.model, lesson.samples
    offers, notes = [], []
    answers, z = lesson.answers(model.unit_), lesson.net_inputs(model.unit_)
    title = _("A line that parts the classes")
    caption = _("It is the first that made no mistake. Another start or order may give another.")
    if not lesson.corrections:
        caption = _("These weights are right for every row, so there was nothing to learn.")
        offers = [kit.Offer(Text("Learn from zero weights"), (settings.START.to(None),))]
    if not lesson.has_no_mistake:
        title = _("The best line that it met")
        caption = _(
            "The line never came to rest, so the one with the fewest wrong answers at an epoch's "
            "end is kept. It is that of epoch {epoch}.",
            epoch=model.best_epoch_,
        )
        offers = [kit.Offer(Text("Try a network with hidden layers"), lesson="network")]
    if model.standardize:
        notes.append(_("These weights are for the standardised features."))

    def cells(row: int) -> list[str]:
        labels = (kit.exact(lesson.label(each[row])) for each in (answers, samples.y))
        return [samples.row_label(row), lesson.digits.short(z[row]), *labels]

    table = kit.table(
        ["#", "z", "ŷ", "y"], len(samples), cells, shown=MOST_LISTED, rows=samples.rows.item
    )
    accuracy = kit.accuracy_line(int((answers == samples.y).sum()), len(samples))
    return kit.Page(
        title,
        caption,
        [lesson.canvas.figure(figures.line_marks(lesson, model.unit_))],
        [kit.Formula("", [*_weights(lesson, model.unit_), accuracy])],
        table if len(samples) <= MOST_LISTED else None,
        notes=notes,
        offers=offers,
    )
