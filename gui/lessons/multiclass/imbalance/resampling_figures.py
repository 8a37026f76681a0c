"""The training rows as resampling leaves them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Integers, Mask
from algorithms.multiclass.resampling import Synthesised
from gui import kit
from gui.engine.canvas import MOST_NUMBERED
from gui.lessons.multiclass.imbalance import figures
from gui.lessons.multiclass.imbalance.state import State
from gui.text import _

MOST_NEW_DRAWN = 5000


@dataclass(frozen=True, eq=False)
class TrainingRows:
    sizes: Sequence[int]  # negative, positive
    added: Sequence[kit.Mark] = ()
    dropped: Mask | None = None


def resampled(lesson: State, rows: Integers) -> TrainingRows:
    canvas, uses = lesson.canvas, np.bincount(rows, minlength=len(lesson.samples))
    copies = kit.Points(
        "copies", canvas.xy[uses > 1], canvas.styles[uses > 1], size=1.7, opacity=0.35
    )
    return TrainingRows(np.bincount(lesson.samples.y[rows]).tolist(), [copies], uses == 0)


def synthesised(
    lesson: State, batches: Sequence[Synthesised], count: int | None = None
) -> TrainingRows:
    """With SMOTE's first `count` points; by default, with all."""
    count = count or sum(len(batch.points) for batch in batches)
    canvas, sizes = lesson.canvas, list(lesson.sizes)
    sizes[lesson.small] += count
    if count == 0:
        return TrainingRows(sizes)
    ids = np.arange(0, count, math.ceil(count / MOST_NEW_DRAWN))
    xy = np.vstack([batch.points[:, canvas.shown] for batch in batches])[ids]
    starts = canvas.xy[np.concatenate([batch.origins for batch in batches])[ids]]
    ends = canvas.xy[np.concatenate([batch.partners for batch in batches])[ids]]
    styles = np.full(len(ids), lesson.samples.styles[lesson.small])
    marks = [
        kit.drops("paths", starts, ends, color=lesson.samples.color(lesson.small).faded(0.2)),
        kit.Points("synthetic", xy, styles, ids=ids, origins=starts, size=0.6),
    ]
    return TrainingRows(sizes, marks)


def overview(
    lesson: State, method: str, rows: TrainingRows, *, trained: bool = False
) -> list[kit.Figure]:
    """Until it is `trained` the old boundary stays, so that training is seen to move it."""
    model = figures.model_marks(lesson, method) if trained else [lesson.sides("none")]
    points = lesson.canvas.points(dimmed=rows.dropped)
    return [
        figures.training_canvas(lesson, [*model, *rows.added, points]),
        figures.size_bars(lesson, rows.sizes),
    ]


def close_up(
    lesson: State,
    rows: TrainingRows,
    lines: Sequence[kit.Mark] = (),
    labels: Mapping[int, str] | None = None,
) -> list[kit.Figure]:
    """Of the small class. Only a few rows can have `labels`."""
    samples, canvas = lesson.samples, lesson.canvas
    small, texts = np.flatnonzero(samples.y == lesson.small), []
    if labels and len(small) <= MOST_NUMBERED:
        texts = [labels.get(row, "") for row in small.tolist()]
    xy, styles = canvas.xy[small], canvas.styles[small]
    points = kit.Points("samples", xy, styles, rows=samples.rows[small], labels=texts)
    large = np.flatnonzero(samples.y != lesson.small)
    behind = kit.Points("large class", canvas.xy[large], canvas.styles[large], opacity=0.2)
    title = _("Close up on {name}", name=samples.classes[lesson.small])
    x, y = (kit.Axis.around(axis.label, xy[:, i], 0.15) for i, axis in enumerate(canvas.axes))
    figure = kit.plot("close-up", title, x, y, [behind, *rows.added, points, *lines])
    return [canvas.keyed(figure), figures.size_bars(lesson, rows.sizes)]


def neighbourhood(
    lesson: State, batch: Synthesised, index: int, rows: TrainingRows, *marks: kit.Mark
) -> list[kit.Figure]:
    """The close-up, with lines from one new point's origin to each of its neighbours."""
    xy, origin, neighbours = lesson.canvas.xy, int(batch.origins[index]), batch.neighbours[index]
    lines = [
        kit.spokes("spokes", xy[origin], xy[neighbours], color=kit.FOCUS.faded(0.6), width=1.2),
        kit.Label("origin", xy[origin], "", color=kit.FOCUS, dot=True),
    ]
    labels = {row: lesson.samples.row_label(row) for row in [origin, *neighbours.tolist()]}
    return close_up(lesson, rows, [*lines, *marks], labels)


def segment(lesson: State, batch: Synthesised, index: int) -> kit.Mark:
    """On which one new point lies."""
    start, end = lesson.canvas.xy[[batch.origins[index], batch.partners[index]]]
    return kit.spokes("segment", start, end, width=2.5)
