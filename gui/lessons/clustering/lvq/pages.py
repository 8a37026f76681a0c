"""The pages of the LVQ lesson."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.clustering.lvq import distances_from
from gui import kit
from gui.lessons.clustering.lvq.settings import FIRST, PROTOTYPES, RATE, START
from gui.lessons.clustering.lvq.state import Frame, State, name_of
from gui.lessons.clustering.shared.prototypes import nearest_few, squared_gap
from gui.page.arithmetic import column, given, number, root, stated, total_over, typed, worked
from gui.text import Text, _

PULL, PUSH = r"p' = p + \eta\,(x - p)", r"p' = p - \eta\,(x - p)"
DISTANCE = r"d_i = \|x - p_i\|_2"
CELL = r"R_i = \{x : \|x - p_i\|_2 \le \|x - p_{i'}\|_2,\ i' \ne i\}"
MOST_LISTED = 6
POOR_ACCURACY, RESTLESS_RATE = 0.75, 0.3


def start(lesson: State) -> kit.Page:
    marks = [lesson.canvas.points(numbered=True), *lesson.prototype_marks(lesson.start, drags=True)]
    return kit.Page(
        _("Start with {count} prototypes", count=lesson.k),
        _(
            "Each prototype has a class, which never changes. Its cell is the part of the space "
            "that is nearer to it than to any other, and everything there is given its class."
        ),
        [lesson.picture(lesson.start, marks, _("Drag a prototype to start it elsewhere"))],
        [kit.Formula(CELL, [], "9.27")],
        _table(lesson, lesson.start),
        values={"start": lesson.in_table_units(lesson.start)},
    )


def sample_figure(lesson: State, frame: Frame, *, is_answered: bool) -> kit.Figure:
    canvas, update, P = lesson.canvas, frame.update, frame.before
    at, places = canvas.xy[update.sample], lesson.on_canvas(P)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        taken = [*lesson.taken[: frame.number - 1], int(lesson.distances_on_screen(to).argmin())]
        return (FIRST.to(tuple(lesson.row_numbers(taken))),)

    name = _("row {row}", row=lesson.samples.row_label(update.sample))
    marks = [
        canvas.points(),
        *lesson.prototype_marks(P),
        kit.Handle("sample", at, drag, name),
    ]
    if not is_answered:
        return lesson.figure(marks)
    spokes = kit.spokes("distances", at, places, color=kit.MUTED, width=1, dashed=True)
    shortest = kit.spokes("shortest", at, places[update.winner], width=2.5)
    return lesson.picture(P, [spokes, shortest, *marks], _("Drag to take another sample"))


def nearest(lesson: State, frame: Frame) -> kit.Page:
    update = frame.update
    d, winner = update.distances, update.winner
    squares = total_over(squared_gap, lesson.X[update.sample], update.before)
    line = worked(kit.indexed("d", winner), root(squares), equals=d[winner])
    listed = nearest_few(d, MOST_LISTED)
    return kit.Page(
        _("Round {n}: the nearest is {name}", n=frame.number, name=name_of(winner)),
        _(
            "One sample is drawn: row {row}, of the class “{name}”. Only the prototype that is "
            "nearest to it will move.",
            row=lesson.samples.row_label(update.sample),
            name=lesson.samples.classes[lesson.samples.y[update.sample]],
        ),
        [sample_figure(lesson, frame, is_answered=True)],
        [kit.Formula(DISTANCE, [line])],
        kit.table(
            [_("Prototype"), _("class"), "d"],
            lesson.k,
            lambda each: [name_of(each), lesson.class_of(each), lesson.digits(d[each])],
            shown=listed,
            current=winner,
        ),
        values={"distances": d},
        quantities=lesson.printed("LVQ distance", {kit.indexed("d", i): d[i] for i in listed}),
    )


def move(lesson: State, frame: Frame) -> kit.Page:
    update, canvas = frame.update, lesson.canvas
    x = lesson.X[update.sample]
    name = name_of(update.winner)
    eta = given(update.eta)
    p = column(given(update.before))
    step = eta * (column(given(x)) - p)
    new = worked(
        f"{name}′", p + step if update.is_pulled else p - step, equals=column(update.after)
    )
    factor = typed(1) - eta if update.is_pulled else typed(1) + eta
    remaining = distances_from(x, frame.after)[update.winner]
    distance = worked("d′", factor * number(update.distances[update.winner]), equals=remaining)
    tail, head = (lesson.on_canvas(P)[update.winner] for P in (frame.before, frame.after))
    row = _("row {row}", row=lesson.samples.row_label(update.sample))
    marks = [
        kit.spokes("shortest", canvas.xy[update.sample], tail, width=1, dashed=True),
        canvas.points(),
        *lesson.prototype_marks(frame.after),
        kit.Arrow("move", tail, head, color=kit.FOCUS, width=2.5),
        kit.spot("sample", canvas.xy[update.sample], row),
    ]
    if update.is_pulled:
        title = _("The same class: {name} is pulled closer", name=name)
        caption = _("The prototype moves the share η of the way to the sample.")
        formulas = [
            kit.Formula(PULL, [new], "9.25"),
            kit.Formula(r"\|p' - x\|_2 = (1 - \eta)\,\|p - x\|_2", [distance], "9.26"),
        ]
    else:
        title = _("Another class: {name} is pushed away", name=name)
        caption = _(
            "The prototype would give this sample the wrong class, so it takes the same step "
            "in the opposite direction."
        )
        formulas = [
            kit.Formula(PUSH, [new]),
            kit.Formula(r"\|p' - x\|_2 = (1 + \eta)\,\|p - x\|_2", [distance]),
        ]
    figures = [lesson.picture(frame.after, marks)]
    if update.distances[update.winner] > 0:
        figures.append(_close_up(frame))
    else:
        title = _("{name} lies on the sample, and stays", name=name)
        caption = _("A move is the share η of the distance between them, which here is 0.")
    return kit.Page(
        title,
        caption,
        figures,
        formulas,
        values={"prototype": update.after},
        quantities=_printed(lesson, name, update.after),
    )


def progress(lesson: State, frame: Frame) -> kit.Page:
    marks = [*lesson.paths(frame.number), lesson.canvas.points()]
    return kit.Page(
        _("After {n} {n:round|rounds}", n=frame.number),
        _("Sample by sample, a prototype is pulled by its own class and pushed by the others."),
        [
            lesson.picture(frame.after, [*marks, *lesson.prototype_marks(frame.after)]),
            _accuracy_chart(lesson, frame.number),
        ],
        [kit.Formula("", [stated("η", given(frame.update.eta))])],
        values={"prototypes": lesson.in_table_units(frame.after)},
    )


def result(lesson: State) -> kit.Page:
    P, samples = lesson.model.prototypes_, lesson.samples
    predicted = lesson.model.prototype_labels_[lesson.labels]
    right = int(np.count_nonzero(predicted == samples.y))
    notes, offers = [], []
    if (lesson.settings[RATE] or 0) > RESTLESS_RATE:
        notes.append(_("With so large an η, the last few samples decide where the prototypes end."))
        offers.append(kit.Offer(Text("Use the book's η = 0.1"), (RATE.to(0.1),)))
    elif right < POOR_ACCURACY * len(samples):
        notes.append(_("A cell is convex, so a class that bends or is scattered needs several."))
        more = min(3 * int(np.bincount(lesson.model.prototype_labels_).max()), int(PROTOTYPES.high))
        changes = (PROTOTYPES.to(more), START.to(None))
        offers.append(kit.Offer(Text("Use more prototypes"), changes))
    return kit.Page(
        _("The prototypes divide the space"),
        _(
            "The cells make a Voronoi tessellation. Each is a cluster, and a new sample takes "
            "the class of its nearest prototype."
        ),
        [lesson.picture(P, [lesson.canvas.points(predicted), *lesson.prototype_marks(P)])],
        [kit.Formula("", [kit.accuracy_line(right, len(samples))])],
        _table(lesson, P),
        notes=notes,
        offers=offers,
    )


def _close_up(frame: Frame) -> kit.Figure:
    """On the canvas, a step of η is often no longer than the prototype's own marker."""
    update, name = frame.update, name_of(frame.update.winner)
    after = 1 - update.eta if update.is_pulled else 1 + update.eta
    marks = [
        kit.Curve("line", ([0, 1], 0), color=kit.MUTED, width=1, dashed=True),
        kit.Arrow("move", (1, 0), (after, 0), color=kit.FOCUS, width=2.5),
        kit.spot("sample", (0, 0), "x"),
        kit.spot("prototype before", (1, 0), name, color=kit.MUTED),
        kit.Label("prototype after", (after, 0), f"{name}′", bold=True),
    ]
    x, y = kit.Axis("", -0.08, max(after, 1) + 0.08), kit.Axis("", -0.3, 0.9)
    return kit.Figure("close-up", _("The move, enlarged"), x, y, marks, unit=kit.Unit(400, 40))


def _table(lesson: State, P: Floats) -> kit.Table:
    """In the table's units: the canvas's features are shown, and all are copied."""
    in_units = lesson.in_table_units(P)
    names = lesson.samples.names
    shown = lesson.canvas.shown
    header = [_("Prototype"), _("class")]

    def line(place: int, numbers: list[str]) -> list[str]:
        return [name_of(place), lesson.class_of(place), *numbers]

    def whole() -> list[list[str]]:
        lines = (line(place, [*map(repr, p)]) for place, p in enumerate(in_units.tolist()))
        return [[*header, *map(str, names)], *lines]

    table = kit.table(
        [*header, *(str(names[each]) for each in shown)],
        len(P),
        lambda place: line(place, [*map(lesson.digits, in_units[place, shown])]),
    )
    return replace(table, whole=whole)


def _accuracy_chart(lesson: State, until: int) -> kit.Figure:
    frames = [frame for frame in lesson.frames if frame.number <= until]
    values = [lesson.first_accuracy, *(frame.accuracy for frame in frames)]
    return kit.iteration_chart(
        "accuracy",
        _("Training accuracy"),
        kit.Axis("", -0.05, 1.2),
        values,
        lesson.model.rounds_,
        iterations=[0, *(frame.number for frame in frames)],
        text=kit.percent(values[-1]),
        logarithmic=True,
    )


def _printed(lesson: State, name: str, p: Floats) -> list[kit.Quantity]:
    """Printings before the 14th have a slip in the second coordinate."""
    coordinates = {f"{name}′[{place}]": value for place, value in enumerate(p[:2], 1)}
    quantities = lesson.printed("LVQ prototype", coordinates)
    label = _("{name} in printings 1 to 13", name=quantities[-1].label)
    return [*quantities, replace(quantities[-1], key="LVQ prototype, early", label=label)]
