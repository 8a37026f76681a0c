"""The data with some rows under test: on the canvas or, if all is categories, as a table."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.evaluation.candidates import Model
from gui import kit
from gui.lessons.evaluation.shared.gallery import gallery
from gui.text import _

CURVE_SAMPLES = 200


def has_canvas(canvas: kit.Canvas) -> bool:
    return canvas.exists and any(column.is_numeric for column in canvas.samples.sources)


def shows_model(canvas: kit.Canvas) -> bool:
    """A slice would put rows in the wrong colour, which misleads where errors are counted."""
    return has_canvas(canvas) and not canvas.is_slice


def shows_pictures(canvas: kit.Canvas) -> bool:
    return canvas.picture is not None and bool(canvas.samples.classes)


def near_canvas(canvas: kit.Canvas, xy: Floats) -> Floats:
    """With heights cut off at one canvas's height above it and below."""
    axis = canvas.axes[1]
    return xy.clip((-np.inf, axis.low - axis.length), (np.inf, axis.high + axis.length))


def fitted_curve(canvas: kit.Canvas, model: Model) -> Floats:
    """A regression's, across the canvas."""
    x = np.linspace(canvas.axes[0].low, canvas.axes[0].high, CURVE_SAMPLES)
    return np.column_stack([x, model.predict(x[:, np.newaxis])])


def model_marks(canvas: kit.Canvas, model: Model | None) -> list[kit.Mark]:
    if model is None or not shows_model(canvas):
        return []
    if not canvas.regression:
        return [kit.regions(canvas, model, key="model", alpha=0.13)]
    curve = near_canvas(canvas, fitted_curve(canvas, model))
    return [kit.Curve("model", curve, color=kit.MODEL, width=2.5, legend="f(x)")]


def data_figure(
    canvas: kit.Canvas,
    tested: Integers,
    marks: Sequence[kit.Mark] = (),
    *,
    above: Sequence[kit.Mark] = (),
    predicted: Integers | None = None,
    lit: Mask | None = None,
    side: bool = False,
) -> kit.Figure:
    """`tested` are positions among the samples; `predicted` and `lit` have an entry for each.

    At the `side`, pictures and tables show fewer rows.
    """
    samples = canvas.samples
    if shows_pictures(canvas) and len(tested):
        return gallery(canvas, tested, predicted, lit, side=side)
    trained = np.delete(np.arange(len(samples)), tested)
    if not has_canvas(canvas):
        return _table(samples, trained[:0] if side else trained, tested, predicted)
    training = replace(_points(canvas, "training", trained), opacity=0.35 if len(tested) else 1)
    testing = replace(
        _points(canvas, "tested", tested),
        predicted=None if predicted is None else samples.styles[predicted],
        dimmed=None if lit is None else ~lit,
    )
    title = str(samples.dataset.title)
    if len(tested) and len(trained):
        training = replace(training, size=0.7)
        title = _("{title} (faint: training rows)", title=title)
    elif canvas.is_slice:  # no model is drawn, so this is only a view of the rows
        title = _(
            "{title} ({shown} of {count} features)",
            title=title,
            shown=len(canvas.shown),
            count=len(samples.features),
        )
    return replace(canvas.figure([*marks, training, testing, *above]), title=title)


def _points(canvas: kit.Canvas, key: str, chosen: Integers) -> kit.Points:
    points = canvas.points()
    xy, styles, rows = points.xy[chosen], points.styles[chosen], canvas.samples.rows[chosen]
    return replace(points, key=key, xy=xy, styles=styles, rows=rows)


def _table(
    samples: kit.Samples, trained: Integers, tested: Integers, predicted: Integers | None
) -> kit.Figure:
    groups = [kit.Group(_("Tested"), tested)]
    if predicted is not None:
        right = predicted == samples.y[tested]
        groups = [
            kit.Group(_("Tested: wrong"), tested[~right]),
            kit.Group(_("Tested: right"), tested[right]),
        ]
    groups.append(kit.Group(_("Trained on"), trained, dimmed=len(tested) > 0))
    groups = [group for group in groups if len(group.samples)]
    return kit.RowCards(samples, samples.sources).figure(str(samples.dataset.title), groups)
