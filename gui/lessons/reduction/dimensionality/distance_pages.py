"""The pages on which the distances become alike, and on what that does to nearest neighbours."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.dimensionality import Measurement, nearest_rows
from gui import kit
from gui.lessons.reduction.dimensionality import figures
from gui.lessons.reduction.dimensionality.settings import NOISE
from gui.lessons.reduction.dimensionality.state import State, evenly_picked
from gui.page.arithmetic import Expression, fraction, number, root, total_over, worked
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
    chart = figures.ratio_chart(lesson, d, kit.spot("now", (np.log10(d), measured.ratio)))
    rings = figures.rings(lesson, measured)
    return _page(lesson, measured, figures.dimensions(d), caption, rings, chart)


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
    rings, chart = figures.rings(lesson, measured), figures.whole_ratio_chart(lesson)
    page = _page(lesson, measured, title, caption, rings, chart)
    padding = kit.Offer(Text("Add random features"), (NOISE.to(True),))
    return page if lesson.settings[NOISE] else replace(page, offers=[padding])


def errors(lesson: State) -> kit.Page:
    d, by_dimension = lesson.dimension, lesson.nearest_labelled()
    rates = {each: lesson.error(nearest).rate for each, nearest in by_dimension.items()}
    error, styles = lesson.error(by_dimension[d]), lesson.canvas.styles
    rows, nearest = lesson.labelled[lesson.tried], lesson.labelled[by_dimension[d]]
    predicted, misled = styles.copy(), styles[nearest] != styles[rows]
    predicted[rows] = styles[nearest]
    points = replace(figures.small_points(lesson), predicted=predicted)
    lines: list[kit.Working] = [
        worked(_("counted"), fraction(error.wrong, len(rows)), equals=error.rate),
        _("By chance, if z said nothing about x:"),
        worked("", 1 - total_over(_square, error.shares), equals=error.chance),
    ]
    bound = _("Twice the least possible error. This needs z to lie very near x.")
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
            figures.histogram(lesson, lesson.measure(d)),
            figures.error_chart(lesson, rates, error.chance),
        ],
        [kit.Formula(ERROR, lines, "10.1"), kit.Formula(BOUND, [bound], "10.2")],
        values={"d": d, "wrong": error.wrong, "tried": len(rows), "chance": error.chance},
        notes=lesson.origin_note(d),
    )


def result(lesson: State) -> kit.Page:
    d, measured = lesson.dimension, lesson.measure(lesson.dimension)
    pair = [lesson.distances.row, measured.neighbour]
    (here, there), (row, other) = lesson.canvas.xy[pair], map(lesson.samples.row_label, pair)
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
            "At d = {d}, the nearest to row {row} is row {other}. Raise d, and see whether it "
            "stays the nearest.",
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
    chart = figures.whole_ratio_chart(lesson)
    return _page(lesson, measured, _("Who is the nearest now?"), caption, canvas, chart)


def _page(
    lesson: State,
    measured: Measurement,
    title: str,
    caption: str,
    lead: kit.Figure,
    chart: kit.Figure,
) -> kit.Page:
    """It works out the distance to the nearest row, and that over the farthest."""
    d, found, pair = measured.d, lesson.distances, [lesson.distances.row, measured.neighbour]
    nearest, farthest = found.nearest[d - 1], found.farthest[d - 1]
    (z, other_z), (row, other) = lesson.Z[pair, :d], map(lesson.samples.row_label, pair)
    lines: list[kit.Working] = [
        _("From row {row} to its nearest, row {other}:", row=row, other=other),
        worked("", root(total_over(_square, np.abs(other_z - z), most=4)), equals=nearest),
    ]
    ratio = worked("", fraction(nearest, farthest), equals=measured.ratio)
    return kit.Page(
        title,
        caption,
        [lead, figures.histogram(lesson, measured), chart],
        [kit.Formula(DISTANCE, lines), kit.Formula(RATIO, [ratio])],
        values={"d": d, "nearest": nearest, "farthest": farthest},
        notes=lesson.origin_note(d),
    )


def _square(value: float) -> Expression:
    return number(value) ** 2
