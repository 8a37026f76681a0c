"""The pages of k-means itself: the start, assigning and moving, and the result."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Integers
from algorithms.clustering.k_means import TIED, Round, chances, squared_distances
from algorithms.clustering.labels import UNASSIGNED, members
from gui import kit
from gui.lessons.clustering.k_means.state import State
from gui.lessons.clustering.shared import closing
from gui.lessons.clustering.shared.clustering import cluster_name
from gui.lessons.clustering.shared.prototypes import mean_name, nearest_few, squared_gap
from gui.page.arithmetic import fraction, given, number, root, stated, total, total_over, worked
from gui.page.color import SHADES, shades
from gui.text import _

ERROR = r"E = \sum_{i=1}^{k} \sum_{x \in C_i} \|x - \mu_i\|_2^2"
DISTANCE = r"d_{ji} = \|x_j - \mu_i\|_2"
NEAREST = r"\lambda_j = \arg\min_i d_{ji}"
MEAN = r"\mu_i' = \frac{1}{|C_i|} \sum_{x \in C_i} x"
MOST_WORKED = 3  # clusters


def data(lesson: State) -> kit.Page:
    m, d = lesson.samples.X.shape
    return kit.Page(
        _("Which rows belong together?"),
        _(
            "No row comes with a label. We look for k clusters, each gathered tightly about "
            "its mean."
        ),
        [lesson.figure([lesson.points(numbered=True)])],
        [kit.Formula(r"D = C_1 \cup C_2 \cup \dots \cup C_k", [f"m = {m},  d = {d}"])],
    )


def draw(lesson: State, earlier: Integers, drawn: int) -> kit.Page:
    D2 = squared_distances(lesson.X, lesson.X[earlier]).min(axis=0)
    row, xy = lesson.samples.row_label(drawn), lesson.canvas.xy
    marks = [
        replace(lesson.points(), styles=shades(D2)),
        *(kit.spot(f"drawn {each}", xy[each], _("drawn"), color=kit.INK) for each in earlier),
        kit.spot(f"drawn {drawn}", xy[drawn], _("row {row}", row=row)),
    ]
    scale = kit.Scale(
        _("chance", "of being drawn"), tuple(map(kit.Color, SHADES)), _("low"), _("high")
    )
    chance = worked(f"P({row})", fraction(D2[drawn], D2.sum()), equals=chances(D2)[drawn])
    return kit.Page(
        _("k-means++ draws row {row}", row=row),
        _(
            "The first starting row is drawn at random. After that, a row's chance goes with the "
            "square of its distance D from the nearest one drawn, so the start tends to spread out."
        ),
        [replace(lesson.figure(marks), scale=scale)],
        [kit.Formula(r"P(x) = \frac{D(x)^2}{\sum_j D(x_j)^2}", [chance])],
    )


def start(lesson: State) -> kit.Page:
    caption = _("The means start where they have been put.")
    if lesson.start_rows is not None:
        rows = lesson.listed_rows(lesson.start_rows)
        caption = _("The means start on rows {rows}. No row has a cluster yet.", rows=rows)
    lines = [stated(mean_name(label), given(mu)) for label, mu in enumerate(lesson.start[:6])]
    marks = [lesson.points(numbered=True), *lesson.start_handles()]
    return kit.Page(
        _("Start with k = {k} means", k=lesson.k),
        caption,
        [lesson.figure(marks, hint=_("Drag a mean to start elsewhere"))],
        [kit.Formula(r"\{\mu_1, \mu_2, \dots, \mu_k\}", lines)],
        values={"means": lesson.in_table_units(lesson.start)},
        notes=[_("Ten starts were drawn. This one had the least E in a short trial.")]
        * lesson.is_best_of_many,
    )


def distances(lesson: State) -> kit.Page:
    j, mu = lesson.worked_row, lesson.start
    d, nearest = lesson.distances_of(j), lesson.rounds[0].labels[j]
    row = lesson.samples.row_label(j)
    names = {i: f"d({row}, {mean_name(i)})" for i in nearest_few(d, MOST_WORKED)}
    lines = [
        worked(name, root(total_over(squared_gap, lesson.X[j], mu[i], most=2)), equals=d[i])
        for i, name in names.items()
    ]
    labels = np.where(np.arange(len(lesson.X)) == j, nearest, UNASSIGNED)
    marks = [
        kit.spokes("distances", lesson.canvas.xy[j], lesson.on_canvas(mu), dashed=True, width=1.2),
        kit.spokes("nearest", lesson.canvas.xy[j], lesson.on_canvas(mu[nearest])),
        lesson.points(labels, numbered=True),
        *lesson.start_handles(),
    ]
    return kit.Page(
        _("Row {row} joins {cluster}", row=row, cluster=cluster_name(nearest)),
        _(
            "Measure its distance from every mean. It goes to the nearest, {mean}.",
            mean=mean_name(nearest),
        ),
        [lesson.figure(marks, hint=_("Drag a mean to start elsewhere"))],
        [kit.Formula(DISTANCE, lines)],
        values={"distances": d},
        quantities=lesson.printed("k-means distance", {name: d[i] for i, name in names.items()}),
    )


def assignment_figure(
    lesson: State, made: Round, means: list[kit.Mark], hint: str = ""
) -> kit.Figure:
    marks = [
        *lesson.cells(made.before),
        kit.drops("spokes", lesson.canvas.xy, lesson.on_canvas(made.before)[made.labels]),
        *lesson.trails(lesson.history(made.iteration - 1)),
        lesson.points(made.labels, numbered=True),
        *means,
    ]
    return lesson.figure(marks, made.labels, hint)


def assign(lesson: State, made: Round) -> kit.Page:
    if made.iteration == 1:
        caption = _("Every row goes to its nearest mean. Borders run halfway between two means.")
        hint = _("Drag a mean to start elsewhere")
        figure = assignment_figure(lesson, made, lesson.start_handles(), hint)
        notes = closing.hidden_feature_notes(lesson)
    else:
        changed = np.flatnonzero(made.labels != lesson.rounds[made.iteration - 2].labels)
        caption = _("The means have moved, but 0 rows change: each is still nearest to its own.")
        if len(changed):
            caption = _(
                "{n:,} {n:row now goes|rows now go} to another mean: {rows}.",
                n=len(changed),
                rows=lesson.listed_rows(changed),
            )
        figure = assignment_figure(lesson, made, lesson.mean_marks(made.before))
        d2 = squared_distances(lesson.X[changed], made.before)
        has_tie = np.count_nonzero(d2 <= d2.min(axis=0) * TIED) > len(changed)
        notes = [_("A tie goes to the earlier mean.")] if has_tie else []
    return kit.Page(
        _("Round {n}: assign the rows", n=made.iteration),
        caption,
        [figure],
        [kit.Formula(NEAREST)],
        closing.cluster_table(lesson, made.labels, shown=6),
        values={"clusters": [lesson.row_numbers(rows) for rows in members(made.labels, lesson.k)]},
        notes=notes,
    )


def moved_marks(lesson: State, made: Round) -> list[kit.Mark]:
    return [
        *lesson.cells(made.mu),
        *lesson.trails(lesson.history(made.iteration)),
        lesson.points(made.labels, numbered=True),
        *lesson.mean_marks(made.mu),
    ]


def error_chart(lesson: State, count: int) -> kit.Figure:
    errors = lesson.errors[: count + 1]
    y = kit.Axis.from_zero("E", lesson.errors, 0.2)
    title, text = _("The squared error"), lesson.digits(errors[-1])
    return kit.iteration_chart("E", title, y, errors, len(lesson.rounds), text=text)


def _mean_line(lesson: State, made: Round, label: int) -> kit.Working:
    own, name = lesson.X[made.labels == label], f"{mean_name(label)}′"
    if not len(own):
        return _("{cluster} has no rows, so its mean stays.", cluster=cluster_name(label))
    is_in_full = made.iteration == 1 and label == 0
    rows = total_over(given, own, most=2) if is_in_full else number(own.sum(axis=0))
    return worked(name, rows / len(own), equals=made.mu[label])


def move(lesson: State, made: Round) -> kit.Page:
    is_first = made.iteration == 1
    figures = [lesson.figure(moved_marks(lesson, made), made.labels)]
    title = _("Round {n}: move the means", n=made.iteration)
    caption = _("Each mean moves to the middle of its rows, and the borders move with it.")
    quantities = lesson.printed_means("k-means mean", made.mu) if is_first else []
    if made.is_settled:
        title = _("Round {n}: no mean moves", n=made.iteration)
        caption = _(
            "The same rows give the same means, so every further round would repeat this one."
        )
        key = f"k-means rounds to E = {lesson.errors[-1]:.6f}"
        quantities.append(kit.Quantity(key, _("Rounds"), made.iteration, str(made.iteration)))
    lines = [_mean_line(lesson, made, label) for label in range(min(lesson.k, MOST_WORKED))]
    return kit.Page(
        title,
        caption,
        figures if is_first else [*figures, error_chart(lesson, made.iteration)],
        [kit.Formula(MEAN, lines)],
        values={"means": lesson.in_table_units(made.mu), "loss": lesson.errors[made.iteration]},
        quantities=quantities,
    )


def error(lesson: State) -> kit.Page:
    made = lesson.rounds[0]
    spokes = kit.drops("spokes", lesson.canvas.xy, lesson.on_canvas(made.mu)[made.labels])
    line = worked("E", total(lesson.cluster_errors(made)), equals=lesson.errors[1])
    return kit.Page(
        _("How tight are the clusters?"),
        _(
            "E adds up each row's squared distance from its mean, cluster by cluster. Neither "
            "assigning nor moving can raise it, so the rounds must come to an end."
        ),
        [lesson.figure([spokes, *moved_marks(lesson, made)], made.labels), error_chart(lesson, 1)],
        [kit.Formula(ERROR, [line], "9.24")],
    )


def result(lesson: State) -> kit.Page:
    last = lesson.rounds[-1]
    marks = moved_marks(lesson, replace(last, labels=lesson.labels))
    caption = _(
        "It settled in round {n}. A cluster is all that lies nearest to its mean, so it is convex.",
        n=last.iteration,
    )
    if not last.is_settled:
        caption = _(
            "It was stopped after {n} rounds, with a few rows still changing.", n=last.iteration
        )
    elif lesson.misses_the_classes:
        caption = _(
            "These are not the table's classes. With its straight borders, k-means finds only "
            "round groups of like size."
        )
    hint = _("Drag a starting point")
    return closing.result(
        lesson,
        _("The clusters of k-means"),
        caption,
        [lesson.figure([*marks, *lesson.start_handles(named=False)], lesson.labels, hint)],
        lines=[stated("E", lesson.model.inertia_)],
    )
