"""The canvas with the network's surface, and the error curves."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.layers import Layers, flattened, unflattened
from gui import kit
from gui.engine.canvas import two_class_colors
from gui.lessons.neural.network.diagram import NAMES, WIDTH
from gui.lessons.neural.network.state import Moment, State
from gui.text import _

STRIP = 118  # the height that the curves take under the diagram
MOST_RINGED = 2000  # rows
PROBABILITY_LEVELS = np.linspace(0.1, 0.9, 9)


def points(lesson: State, layers: Layers | None = None) -> list[kit.Mark]:
    """Test rows are hollow. With weights, a ring marks each wrong answer."""
    samples, whole = lesson.samples, lesson.canvas.points()
    is_trained = np.isin(np.arange(len(samples)), lesson.trained)
    predicted = None
    if layers and samples.classes and len(samples) <= MOST_RINGED:
        predicted = samples.styles[lesson.answers(samples.X, layers)]

    def part(key: str, own: np.ndarray) -> kit.Points:
        rings = None if predicted is None else predicted[own]
        return replace(
            whole,
            key=key,
            xy=whole.xy[own],
            styles=whole.styles[own],
            rows=samples.rows[own],
            predicted=rings,
        )

    tested = replace(part("tested", ~is_trained), hollow=True, legend=_("test rows"))
    return [tested, part("samples", is_trained)]


def surface(
    lesson: State, layers: Layers, extra: Sequence[kit.Mark] = (), *, rings: bool = False
) -> kit.Figure:
    model, canvas, samples = lesson.model, lesson.canvas, lesson.samples

    def probability(weights: Floats, xy: Floats) -> Floats:
        y_hat = model.outputs(canvas.lift(xy), unflattened(weights, model.sizes_))[-1]
        return np.nan_to_num(y_hat[:, 0])

    shape: kit.Mark
    scale = None
    if len(samples.classes) == 2:
        colors = two_class_colors(samples.color(0), samples.color(1))
        shape = kit.Field(
            "surface", probability, flattened(layers), PROBABILITY_LEVELS, colors, samples=56
        )
        scale = kit.Scale(f"p({samples.classes[1]})", colors, "0", "1")
    else:
        shape = lesson.answer_mark(layers)
    return canvas.figure([shape, *points(lesson, layers if rings else None), *extra], scale=scale)


def followed_row(lesson: State) -> kit.Mark:
    at = lesson.canvas.xy[lesson.followed]
    return kit.spot("row", at, _("row {row}", row=lesson.row_label))


def untrained_surface(lesson: State) -> kit.Figure:
    return surface(lesson, lesson.model.start_, [followed_row(lesson)])


def _curves(moments: Sequence[Moment]) -> list[kit.Curve]:
    rows = np.array(
        [(each.epoch, each.training_error, each.test_error) for each in moments], dtype=float
    )
    curves = [kit.Curve("training", rows[:, :2], color=kit.MODEL, legend=_("training"))]
    if moments[0].test_error is not None:
        curves.append(kit.Curve("test", rows[:, ::2], color=kit.FOCUS, legend=_("test", "rows")))
    return curves


def _top(curves: Sequence[kit.Curve]) -> float:
    """A test error that soars would flatten the rest."""
    errors = np.concatenate([curve.xy[:, 1] for curve in curves])
    highest = errors[np.isfinite(errors)].max(initial=0)
    return float(min(highest, 4 * np.nan_to_num(errors[0]))) or 1.0


def error_chart(lesson: State, best: Moment | None) -> kit.Figure:
    curves = _curves(lesson.moments)
    marks: list[kit.Mark] = [*curves]
    if best is not None:
        marks.append(
            kit.spot("best", (best.epoch, best.test_error or 0), _("stop here"), kit.Side.BELOW)
        )
    x = kit.Axis.from_zero(_("epoch"), lesson.moments[-1].epoch, 0.04, whole=True)
    return kit.plot("errors", _("The error"), x, kit.Axis.from_zero("E", _top(curves)), marks)


def error_strip(lesson: State, count: int) -> list[kit.Mark]:
    """The curves so far, in the diagram's coordinates, with a line at each change."""
    curves = _curves(lesson.moments[:count])
    last, top = lesson.model.stages_[-1].until, _top(curves)
    box = kit.Box(NAMES + 4, 20, WIDTH - 4, STRIP - 14)
    corner, size = np.array(box[:2]), np.array([box.right - box.left, box.top - box.bottom])
    changes = np.array([each.until for each in lesson.model.earlier if each.until < last])
    places = box.left + size[0] * changes / last
    marks: list[kit.Mark] = [
        kit.Card("strip", box, (), outline=kit.FAINT),
        kit.Segments(
            "changes",
            (places, box.bottom),
            (places, box.top),
            color=kit.MUTED,
            width=1,
            dashed=True,
        ),
        kit.Label(
            "axis",
            (box.left + size[0] / 2, box.bottom),
            _("epochs 0 to {last}", last=last),
            kit.Side.BELOW,
            color=kit.MUTED,
        ),
    ]
    for place, curve in enumerate(curves):
        shares = np.clip(np.nan_to_num(curve.xy / (last, 1.04 * top)), 0, 1)
        marks.append(kit.Curve(curve.key, corner + size * shares, color=curve.color))
        at, text = (box.left, box.top - 22 - 24 * place), _("{rows} E", rows=curve.legend)
        marks.append(kit.Label(f"{curve.key} name", at, text, kit.Side.LEFT, color=curve.color))
    return marks
