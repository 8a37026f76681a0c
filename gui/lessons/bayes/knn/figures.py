"""The ball on the canvas, the bars, and the table of the nearest rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.neighbors.metrics import Space, minkowski
from gui import kit
from gui.lessons.bayes.knn.state import State
from gui.lessons.bayes.shared.distances import BALL_FILL, CIRCLE, ball_outline
from gui.page.bars import MOST_BARS
from gui.text import _

MOST_LISTED = 7
MOST_RANKED = 15  # where the table has the column to itself


def ball_mark(lesson: State, radius: float) -> kit.Mark:
    """With more features than axes, it is the ball's cross-section through the query."""
    space, shown, query = lesson.model.space_, lesson.canvas.shown, lesson.sample
    if len(shown) == 2 and space.metric != "cosine":
        directions = np.zeros((len(CIRCLE), len(query)))
        directions[:, shown] = CIRCLE
        embedded = directions if space.whitening is None else directions @ space.whitening
        lengths = minkowski(embedded, space.p)[:, np.newaxis]
        if lengths.min() > 1e-6 * lengths.max():
            spreads = space.scaling.spread[shown]
            return ball_outline(query[shown], radius * CIRCLE / lengths * spreads)
    # A wedge or a band has no closed outline.
    weights, colors = np.append(query, radius), (BALL_FILL, kit.FOCUS.faded(0))
    beyond = _BeyondBall(space, tuple(shown))
    return kit.Field("ball", beyond, weights, np.zeros(1), colors, outline=kit.FOCUS, samples=160)


@dataclass(frozen=True)
class _BeyondBall:
    """How far positions lie outside the ball. While it is equal, the painter keeps its contours."""

    space: Space
    shown: tuple[int, ...]

    def __call__(self, weights: Floats, xy: Floats) -> Floats:
        query, radius = weights[:-1], float(weights[-1])
        X = np.tile(query, (len(xy), 1))
        X[:, self.shown] = xy[:, : len(self.shown)]
        return self.space.measure(X, query) - radius


def spokes(lesson: State, rows: Integers, *, faint: bool = False) -> kit.Mark:
    centre, ends = lesson.query_handle(lesson.sample).at, lesson.canvas.xy[rows]
    color, width = kit.FOCUS.faded(0.3 if faint else 0.9), 1 if faint else 1.6
    return kit.spokes("spokes", centre, ends[kit.thinned(len(ends))], color=color, width=width)


def query_canvas(
    lesson: State,
    marks: Sequence[kit.Mark],
    lit: Integers | None = None,
    label: str = "?",
    *,
    numbered: bool = True,
) -> kit.Figure:
    dimmed = None if lit is None else ~np.isin(np.arange(len(lesson.samples)), lit)
    return lesson.canvas.figure(
        [
            *marks,
            lesson.canvas.points(dimmed=dimmed, numbered=numbered),
            lesson.query_handle(lesson.sample, label),
        ],
        hint=_("Drag the new sample"),
        equal=not lesson.is_scaled,
    )


def gap_bars(lesson: State, amounts: Floats) -> kit.Figure:
    """Of many features, those that differ most."""
    shown = np.sort(np.argsort(-amounts, kind="stable")[:MOST_BARS])
    names, title = lesson.samples.names, _("The difference in each feature")
    bars = [
        kit.Bar(str(names[each]), amounts[each], lesson.digits.short(amounts[each]), kit.MODEL)
        for each in shown.tolist()
    ]
    if len(shown) < len(amounts):
        title = _("{title} ({n} of {total} columns)", title=title, n=len(shown), total=len(amounts))
    return kit.bar_chart("gaps", title, bars, float(amounts.max()))


def ranked_bars(lesson: State, k: int, inside: int) -> kit.Figure:
    """The stretch of the ranking where the ball ends. With ties, more than k are `inside`."""
    samples, first = lesson.samples, max(k + 2 - MOST_BARS, 0)
    listed = lesson.ranking.rows[first : first + MOST_BARS]
    distances = lesson.ranking.distances
    bars = [
        kit.Bar(
            _("row {row}", row=samples.row_label(sample)),
            distances[place],
            lesson.digits(distances[place]),
            samples.color(samples.y[sample]).faded(1 if place < inside else 0.3),
            current=place == k - 1,
        )
        for place, sample in enumerate(listed.tolist(), first)
    ]
    title = _("Nearest first, from place {n}", n=first + 1) if first else _("Nearest first")
    chart = kit.bar_chart("distances", title, bars, distances[: first + MOST_BARS].max())
    rows = {f"text {line}": samples.rows[[each]] for line, each in enumerate(listed)}
    marks = [
        replace(mark, rows=rows.get(mark.key)) if isinstance(mark, kit.Card) else mark
        for mark in chart.marks
    ]
    return replace(chart, marks=marks)


def nearest_table(
    lesson: State, count: int, votes: Floats | None = None, most: int = MOST_LISTED
) -> kit.Table:
    """`votes` is what each of the first few rows casts. A copy has the whole ranking."""
    samples, ranking, digits = lesson.samples, lesson.ranking, lesson.digits
    headers = ["#", _("class"), "d", *([] if votes is None else [_("votes")])]

    def cells(place: int) -> list[str]:
        sample = ranking.rows[place]
        name = samples.classes[samples.y[sample]]
        texts = [samples.row_label(sample), str(name), digits(ranking.distances[place])]
        if votes is not None:
            texts.append(digits.short(votes[place]) if place < len(votes) else "0")
        return texts

    table = kit.table(
        headers, count, cells, shown=most, rows=lambda at: samples.rows[ranking.rows[at]]
    )
    return replace(table, whole=lambda: [headers, *map(cells, range(len(samples)))])
