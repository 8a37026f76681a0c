"""The imbalance lesson's pages that change the training rows, and that train on them."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Integers
from algorithms.multiclass.resampling import Synthesised, standard_distances
from gui import kit
from gui.engine.canvas import MOST_NUMBERED
from gui.lessons.multiclass.imbalance import resampling_figures as figures
from gui.lessons.multiclass.imbalance.resampling_figures import TrainingRows
from gui.lessons.multiclass.imbalance.settings import REMEDIES
from gui.lessons.multiclass.imbalance.state import State
from gui.page.arithmetic import Value, named, stated, typed, worked
from gui.text import _

MOST_EXTRA_DECIMALS = 6
NEW_POINT = r"x_{\mathrm{new}} = x + \delta\,(x_{\mathrm{nb}} - x)"


def training(lesson: State, method: str, make_rows: Callable[[], TrainingRows]) -> kit.Page:
    rows = make_rows()
    title = _("Train on the rows as they are")
    caption = _(
        "A sample is called positive where its odds exceed 1, as if both classes were equally "
        "common and every mistake cost the same."
    )
    if method != "none":
        title = _("{remedy}: train again", remedy=REMEDIES[method].name)
        caption = _(
            "The same learner now sees {n} {n:row|rows} of each class. The grey line is "
            "its boundary with no remedy.",
            n=rows.sizes[0],
        )
    rule: kit.Working = ["y > 0.5 →", kit.Result(str(lesson.samples.classes[1]))]
    return kit.Page(
        title,
        caption,
        figures.overview(lesson, method, rows, trained=True),
        [kit.Formula(r"\frac{y}{1-y} > 1", [rule], "3.46")],
        values={"sizes": rows.sizes},
    )


def already_equal(lesson: State, method: str) -> kit.Page:
    return kit.Page(
        _("{remedy}: nothing to do", remedy=REMEDIES[method].name),
        _("The classes are equally large already. Raise the ratio to see this remedy work."),
        figures.overview(lesson, method, TrainingRows(lesson.sizes)),
        [kit.Formula("m^+ = m^-", [worked("", lesson.sizes[1], equals=lesson.sizes[0])])],
    )


def undersampling(lesson: State, rows: Integers) -> kit.Page:
    if not lesson.counted.shortfall():
        return already_equal(lesson, "undersample")
    few, many = sorted(lesson.sizes)
    return kit.Page(
        _("Drop rows of the large class"),
        _(
            "Of the {many} rows of {name}, {few} {few:is|are} kept at random. Training "
            "gets quicker, but whatever the faded rows could have taught is lost.",
            many=many,
            few=few,
            name=lesson.samples.classes[1 - lesson.small],
        ),
        figures.overview(lesson, "undersample", figures.resampled(lesson, rows)),
        [kit.Formula("m^+ = m^-", [worked(_("Rows left"), typed(few) + few, equals=len(rows))])],
        values={"rows": lesson.samples.rows[rows] + 1},
    )


def oversampling(lesson: State, rows: Integers) -> kit.Page:
    if not lesson.counted.shortfall():
        return already_equal(lesson, "oversample")
    uses, small = np.bincount(rows), np.flatnonzero(lesson.samples.y == lesson.small)
    labels = {row: f"×{uses[row]}" for row in small[:MOST_NUMBERED].tolist()}
    return kit.Page(
        _("Repeat rows of the small class"),
        _(
            "Rows of {name} are copied at random until the classes are equal. Copies add "
            "weight but nothing new, so a flexible learner may overfit them.",
            name=lesson.samples.classes[lesson.small],
        ),
        figures.close_up(lesson, figures.resampled(lesson, rows), labels=labels),
        [_shortfall(lesson)],
        values={"rows": lesson.samples.rows[rows] + 1},
    )


def neighbours(lesson: State, batch: Synthesised) -> kit.Page:
    samples, origin, nearest = lesson.samples, int(batch.origins[0]), batch.neighbours[0]
    distances = standard_distances(samples.X, origin, nearest)
    rows = [
        kit.TableRow([samples.row_label(row), lesson.digits(distance)], rows=samples.rows[[row]])
        for row, distance in zip(nearest.tolist(), distances, strict=True)
    ]
    caption = _(
        "SMOTE picks a row of {name} at random, here row {row}, and finds its nearest "
        "neighbours in the same class.",
        name=samples.classes[lesson.small],
        row=samples.row_label(origin),
    )
    if lesson.sizes[lesson.small] == 1:
        caption = _("The small class has one training row, so SMOTE can only repeat it.")
    return kit.Page(
        _("Find a row's neighbours"),
        caption,
        figures.neighbourhood(lesson, batch, 0, TrainingRows(lesson.sizes))[:1],
        [kit.Formula(r"\|(x_{\mathrm{nb}} - x) / \sigma\|", [stated("k", len(nearest))])],
        kit.Table([_("Row"), _("Distance")], rows),
        values={"neighbours": samples.rows[nearest] + 1, "distances": distances},
        notes=[_("Each feature is divided by its deviation σ, so its unit does not matter.")],
    )


def new_point(lesson: State, batch: Synthesised, index: int) -> kit.Page:
    samples, shown, point = lesson.samples, lesson.canvas.shown, batch.points[index]
    origin, partner = int(batch.origins[index]), int(batch.partners[index])
    lines: list[kit.Working] = []
    for feature in shown:
        x, x_nb = map(typed, samples.X[[origin, partner], feature])
        x_new = x + share(lesson, batch, index) * (x_nb - x)
        lines += [f"{samples.names[feature]}:", worked("", x_new, equals=point[feature])]
    rows = figures.synthesised(lesson, [batch], index + 1)
    marks = [figures.segment(lesson, batch, index), kit.Label("new", point[shown], "", dot=True)]
    caption = _(
        "It lies a random share δ of the way from row {origin} to row {partner}, one of "
        "its neighbours.",
        origin=samples.row_label(origin),
        partner=samples.row_label(partner),
    )
    if origin == partner:
        caption = _("The small class has one training row, so SMOTE can only repeat it.")
    return kit.Page(
        _("New point {n}", n=index + 1),
        caption,
        figures.neighbourhood(lesson, batch, index, rows, *marks),
        [kit.Formula(NEW_POINT, lines)],
        values={"share": batch.shares[index], "point": point},
    )


def new_points(lesson: State, batches: Sequence[Synthesised]) -> kit.Page:
    samples, count = lesson.samples, sum(len(batch.points) for batch in batches)
    notes = []
    if any(column not in samples.dataset.columns for column in samples.features):
        notes.append(_("An encoded category gets values in between, which no real row has."))
    return kit.Page(
        _("New points so far: {n}", n=count),
        _(
            "All lie on lines between neighbours. Where such a line crosses the other class, "
            "SMOTE puts misleading points there."
        ),
        figures.close_up(lesson, figures.synthesised(lesson, batches)),
        [_shortfall(lesson)],
        values={"added": count},
        notes=notes,
    )


def share(lesson: State, batch: Synthesised, index: int) -> Value:
    """δ, with digits enough for a calculator to reach the new point's last decimal."""
    start, end = lesson.samples.X[[batch.origins[index], batch.partners[index]]]
    gap = max(np.abs(end - start)[lesson.canvas.shown].max(), 1)
    more = min(math.ceil(math.log10(gap)) + 1, MOST_EXTRA_DECIMALS)
    delta = batch.shares[index]
    return named(kit.Digits(lesson.digits.decimals + more).fixed(delta), delta)


def _shortfall(lesson: State) -> kit.Formula:
    few, many = sorted(lesson.sizes)
    line = worked(_("Rows to add"), typed(many) - few, equals=lesson.counted.shortfall())
    return kit.Formula("m^+ = m^-", [line])
