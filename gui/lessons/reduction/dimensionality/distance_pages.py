"""The pages on which the distances become alike, and on what that does to nearest neighbours."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.dimensionality import Measurement, nearest_rows
from gui import kit
from gui.lessons.reduction.dimensionality import figures
from gui.lessons.reduction.dimensionality.settings import NOISE
from gui.lessons.reduction.dimensionality.state import State, evenly_picked
from gui.page.arithmetic import Expression, Worked, fraction, number, root, total_over, worked
from gui.text import Text, _

DISTANCE = r"r = \sqrt{\sum_{j=1}^{d} (z_j - z'_j)^2}"
RATIO = r"r_{\min} \,/\, r_{\max}"
ERROR = r"P(\mathrm{err}) = 1 - \sum_c P(c \mid x)\,P(c \mid z)"
BOUND = r"P(\mathrm{err}) \le 2\,(1 - P(c^* \mid x))"
ALIKE = 0.6  # from this ratio on, the text calls the distances alike
MOST_LINKS = 60


def distances(lesson: State, d: int) -> kit.Page:
    measured = lesson.measure(d)
    if d <= 2:
        caption = _(
            "Stand on one row, and draw each other row at its true distance. The picture is "
            "scaled so that the farthest lies on the outer circle."
        )
    else:
        caption = _(
            "Each feature adds a term to every squared distance. The nearest row is now "
            "{share} as far away as the farthest.",
            share=kit.percent(measured.ratio),
        )
    shown = [figures.rings(lesson, measured), figures.histogram(lesson, measured)]
    formula = _distance(lesson, measured, _ratio(measured))
    return kit.Page(figures.dimensions(d), caption, shown, [formula], values=_values(measured))


def choose(lesson: State) -> kit.Page:
    measured = lesson.measure(lesson.dimension)
    if measured.ratio >= ALIKE:
        title = _("Everything is about equally far")
        caption = _(
            "At d = {d} the nearest row is {share} as far away as the farthest, so being "
            "nearest says little. This is why we reduce dimensions.",
            d=measured.d,
            share=kit.percent(measured.ratio),
        )
    else:
        title = _("Near and far still differ")
        caption = _(
            "At d = {d} the nearest row is only {share} as far away as the farthest. The curse "
            "needs many features that vary independently.",
            d=measured.d,
            share=kit.percent(measured.ratio),
        )
    padding = kit.Offer(Text("Add random features"), (NOISE.to(True),))
    return kit.Page(
        title,
        caption,
        [figures.rings(lesson, measured), figures.ratio_chart(lesson)],
        [kit.Formula(RATIO, [_ratio(measured)])],
        values=_values(measured),
        notes=lesson.origin_note(measured.d),
        offers=[] if lesson.settings[NOISE] else [padding],
    )


def errors(lesson: State) -> kit.Page:
    d, by_dimension = lesson.dimension, lesson.nearest_labelled()
    found = {each: lesson.error(nearest) for each, nearest in by_dimension.items()}
    error, styles = found[d], lesson.canvas.styles
    rows, nearest = lesson.labelled[lesson.tried], lesson.labelled[by_dimension[d]]
    predicted, misled = styles.copy(), styles[nearest] != styles[rows]
    predicted[rows] = styles[nearest]
    points = replace(figures.small_points(lesson), predicted=predicted)
    lines: list[kit.Working] = [
        worked(_("counted"), fraction(error.wrong, len(rows)), equals=error.rate),
        worked(_("chance"), 1 - total_over(_square, error.shares), equals=error.chance),
    ]
    return kit.Page(
        _("Does the nearest know the class?"),
        _(
            "Give each row x the class of its nearest row z. At d = {d}, that is wrong for "
            "{wrong} of the {count} rows tried.",
            d=d,
            wrong=error.wrong,
            count=len(rows),
        ),
        [
            figures.linked(lesson, rows[misled], nearest[misled], points),
            figures.error_chart(lesson, found),
        ],
        [kit.Formula(ERROR, lines, "10.1")],
        values={"d": d, "wrong": error.wrong, "tried": len(rows), "chance": error.chance},
    )


def bound(lesson: State) -> kit.Page:
    found = {d: lesson.error(nearest) for d, nearest in lesson.nearest_labelled().items()}
    best = min(found, key=lambda d: found[d].rate)
    lines = [
        worked(f"d = {d}:", fraction(found[d].wrong, len(lesson.tried)), equals=found[d].rate)
        for d in sorted({best, lesson.dimension})
    ]
    return kit.Page(
        _("The guarantee needs dense samples"),
        _(
            "If z lies very near x, the nearest neighbour errs at most twice as often as the "
            "best possible classifier. If z says nothing about x, it does no better than chance."
        ),
        [figures.error_chart(lesson, found)],
        [kit.Formula(BOUND, lines, "10.2")],
    )


def result(lesson: State) -> kit.Page:
    d, measured = lesson.dimension, lesson.measure(lesson.dimension)
    pair = [lesson.distances.row, measured.neighbour]
    here, there = lesson.canvas.xy[pair]
    row, other = map(lesson.samples.row_label, pair)
    own_side, other_side = kit.Side.BELOW, kit.Side.ABOVE
    if there[1] < here[1]:
        own_side, other_side = other_side, own_side
    marks = [
        figures.small_points(lesson),
        kit.Arrow("now", here, there, color=kit.FOCUS, width=3),
        kit.spot("from", here, row, own_side),
        kit.Label("to", there, other, other_side, color=kit.FOCUS, bold=True),
    ]
    if d <= 2:
        caption = _(
            "At d = {d}, the nearest to row {row} is row {other}. With more features, it need "
            "not stay the nearest.",
            d=d,
            row=row,
            other=other,
        )
    else:
        caption = _(
            "At d = {d}, the nearest to row {row} is row {other}. Features that this picture "
            "does not show count too. If they are noise, the nearest may be anywhere.",
            d=d,
            row=row,
            other=other,
        )
    rows = evenly_picked(len(lesson.Z), MOST_LINKS)
    canvas = figures.linked(lesson, rows, nearest_rows(lesson.Z, rows, [d])[d], *marks)
    shown = [canvas, figures.ratio_chart(lesson)]
    formula = _distance(lesson, measured)
    return kit.Page(
        _("Who is the nearest now?"), caption, shown, [formula], values=_values(measured)
    )


def _values(measured: Measurement) -> dict[str, float]:
    r = measured.r
    return {"d": measured.d, "nearest": r[measured.neighbour], "farthest": r.max()}


def _distance(lesson: State, measured: Measurement, *more: Worked) -> kit.Formula:
    """To the nearest row."""
    z, other_z = lesson.Z[[lesson.distances.row, measured.neighbour], : measured.d]
    squares = total_over(_square, np.abs(other_z - z))
    line = worked(_("nearest"), root(squares), equals=measured.r[measured.neighbour])
    return kit.Formula(DISTANCE, [line, *more])


def _ratio(measured: Measurement) -> Worked:
    share = number(measured.r[measured.neighbour]) / measured.r.max()
    return worked(f"{_('nearest')} / {_('farthest')}", share, equals=measured.ratio)


def _square(value: float) -> Expression:
    return number(value) ** 2
