"""The data with some rows under test: on the canvas or, if all is categories, as a table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.base import ProbabilisticClassifier
from algorithms.evaluation import class_scores
from algorithms.evaluation.candidates import Model
from algorithms.linear.two_class import logit
from gui.engine.canvas import Canvas
from gui.engine.lesson import Lesson
from gui.engine.row_cards import Group, RowCards
from gui.kit.class_regions import regions
from gui.lessons.evaluation.shared.gallery import gallery
from gui.page.color import INK, MODEL
from gui.page.figure import Figure, LegendEntry
from gui.page.marks import Curve, Field, Mark, Points
from gui.text import _

FIELD_SAMPLES = 128
CURVE_SAMPLES = 200


def has_canvas(canvas: Canvas) -> bool:
    return canvas.exists and any(column.is_numeric for column in canvas.samples.sources)


def shows_model(canvas: Canvas) -> bool:
    """A slice would put rows in the wrong colour, which is fatal where errors are counted."""
    return has_canvas(canvas) and not canvas.is_slice


def shows_pictures(canvas: Canvas) -> bool:
    return canvas.picture is not None and bool(canvas.samples.classes)


def within_reach(canvas: Canvas, xy: Floats) -> Floats:
    """A wild polynomial leaves the canvas, but not by far."""
    axis = canvas.axes[1]
    return xy.clip((-np.inf, axis.low - axis.length), (np.inf, axis.high + axis.length))


def _log_odds(p: Floats | float) -> Floats:
    """In these a linear model's boundary is traced exactly between samples."""
    return logit(np.clip(p, 1e-15, 1 - 1e-15))


@dataclass(frozen=True, eq=False)
class Backdrop:
    """A trained model as marks. Kept from page to page, so that it is sampled once."""

    lesson: Lesson
    model: Model

    def marks(self) -> list[Mark]:
        canvas = self.lesson.canvas
        if not shows_model(canvas):
            return []
        if not canvas.regression:
            return [regions(canvas, self.model, key="model", alpha=0.13)]
        return [Curve("model", within_reach(canvas, self.curve()), color=MODEL, width=2.5)]

    def curve(self) -> Floats:
        """A regression's, across the canvas."""
        x_axis = self.lesson.canvas.axes[0]
        x = np.linspace(x_axis.low, x_axis.high, CURVE_SAMPLES)
        return np.column_stack([x, self.model.predict(x[:, np.newaxis])])

    def cut_at(self, threshold: float) -> list[Mark]:
        """Each side of a threshold on the scores, in its class's colour."""
        if not shows_model(self.lesson.canvas):
            return []
        level = _log_odds(threshold) - 1e-9 if threshold <= 1 else 40.0
        colors = tuple(self.lesson.samples.color(label).faded(0.12) for label in (0, 1))
        levels = np.array([level])
        return [
            Field(
                "model", self._odds, np.zeros(1), levels, colors, outline=INK, samples=FIELD_SAMPLES
            )
        ]

    def _odds(self, weights: Floats, xy: Floats) -> Floats:
        assert isinstance(self.model, ProbabilisticClassifier)
        return _log_odds(class_scores(self.model, self.lesson.canvas.lift(xy)))


def _some(points: Points, key: str, chosen: Integers) -> Points:
    assert points.rows is not None
    labels = [points.labels[index] for index in chosen.tolist()] if points.labels else ()
    xy, styles, rows = points.xy[chosen], points.styles[chosen], points.rows[chosen]
    return replace(points, key=key, xy=xy, styles=styles, rows=rows, labels=labels)


def data_figure(
    lesson: Lesson,
    tested: Integers,
    marks: Sequence[Mark] = (),
    *,
    predicted: Integers | None = None,
    lit: Mask | None = None,
    legend: Sequence[LegendEntry] = (),
) -> Figure:
    """`tested` are positions among the samples; `predicted` and `lit` have an entry for each."""
    samples, canvas = lesson.samples, lesson.canvas
    if shows_pictures(canvas) and len(tested):
        return gallery(lesson, tested, predicted, lit)
    trained = np.delete(np.arange(len(samples)), tested)
    if not has_canvas(canvas):
        return _table(lesson, trained, tested, predicted)
    everything, some_of_each = canvas.points(), bool(len(tested) and len(trained))
    training = replace(_some(everything, "training", trained), opacity=0.35 if len(tested) else 1)
    testing = replace(
        _some(everything, "tested", tested),
        predicted=None if predicted is None else samples.styles[predicted],
        dimmed=None if lit is None else ~lit,
    )
    if some_of_each:
        training = replace(training, size=0.7, labels=())
    beneath = [mark for mark in marks if not mark.key.startswith("focus")]
    above = [mark for mark in marks if mark not in beneath]
    figure = canvas.figure([*beneath, training, testing, *above], legend)
    title = str(samples.dataset.title)
    if some_of_each:
        title = _("{title} (faint: training rows)", title=title)
    elif canvas.is_slice:  # no model is drawn, so this is only a view of the rows
        title = _(
            "{title} ({shown} of {count} features)",
            title=title,
            shown=len(canvas.shown),
            count=len(samples.features),
        )
    return replace(figure, title=title)


def _table(
    lesson: Lesson, trained: Integers, tested: Integers, predicted: Integers | None
) -> Figure:
    samples = lesson.samples
    groups = [Group(_("Tested"), tested)]
    if predicted is not None:
        right = predicted == samples.y[tested]
        groups = [
            Group(_("Tested: wrong"), tested[~right]),
            Group(_("Tested: right"), tested[right]),
        ]
    groups.append(Group(_("Trained on"), trained, dimmed=len(tested) > 0))
    groups = [group for group in groups if len(group.samples)]
    return RowCards(samples, samples.sources).figure(str(samples.dataset.title), groups)
