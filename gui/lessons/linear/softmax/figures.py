"""The pictures of the softmax lesson. Each `beta` has a row for each class, in the data's units."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.linear.softmax_loss import softmax
from gui.engine.canvas import Canvas, thinned
from gui.engine.samples import Samples
from gui.kit.charts import class_chart
from gui.page.color import ALARM, INK, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Scale, Swatch
from gui.page.marks import Curve, Field, Label, Line, Mark, Point, Segments, Side
from gui.text import _

CLEAR = INK.faded(0)
DISPUTED = ALARM.faded(0.4)
SURE = np.array([0.6, 0.75, 0.9])  # where a class's colour deepens
REGION_DEPTH = 0.08
SURE_DEPTHS = (0.0, 0.05, 0.1, 0.16)
SAMPLES = 90
MOST_SHADED = 10  # with more classes the bands are slow, and too thin to read


def scores_of(beta: Floats, X: Floats) -> Floats:
    """(m, K), laid out class by class, which makes sums across classes several times faster."""
    z: Floats = (beta[:, :-1] @ X.T + beta[:, -1:]).T
    return z


def _lead(weights: Floats, xy: Floats) -> Floats:
    """How far the first class scores above the best of the others."""
    z = scores_of(weights, xy)
    lead: Floats = z[:, 0] - z[:, 1:].max(axis=1)
    return lead


def _probability(weights: Floats, xy: Floats) -> Floats:
    return softmax(scores_of(weights, xy))[:, 0]


def _disagreement(weights: Floats, xy: Floats) -> Floats:
    """Positive where no class leads under both of two models."""

    def leads(model: Floats) -> Floats:
        z = scores_of(model, xy)
        between_top_two: Floats = np.partition(z, -2, axis=1)[:, -2:].mean(axis=1, keepdims=True)
        return z - between_top_two

    disagreement: Floats = -np.minimum(leads(weights[0]), leads(weights[1])).max(axis=1)
    return disagreement


def on_canvas(canvas: Canvas, beta: Floats) -> Floats:
    return np.array([canvas.restrict(row) for row in beta])


def region_marks(canvas: Canvas, beta: Floats, *, shaded: bool = False) -> list[Mark]:
    """Fields and not `Regions`, so that the borders glide from one iteration to the next."""
    weights, count = on_canvas(canvas, beta), len(beta)
    # With all the classes level, none should get the colour.
    opacity = 1.0 if np.ptp(beta, axis=0).any() else 0.0
    marks: list[Mark] = []
    for label in range(count):
        own_first, color = np.roll(weights, -label, axis=0), canvas.samples.color(label)
        if shaded and count <= MOST_SHADED:
            colors = tuple(map(color.faded, SURE_DEPTHS))
            key = f"confidence {label} of {count}"
            marks.append(Field(key, _probability, own_first, SURE, colors, opacity=opacity))
        marks.append(
            Field(
                f"region {label} of {count}",
                _lead,
                own_first,
                np.zeros(1),
                (CLEAR, color.faded(REGION_DEPTH if shaded else 2 * REGION_DEPTH)),
                outline=INK.faded(0.6),
                samples=SAMPLES,
                opacity=opacity,
            )
        )
    return marks


def zero_lines(canvas: Canvas, beta: Floats) -> list[Mark]:
    return [
        Line(f"zero {label}", row, color=canvas.samples.color(label), dashed=True)
        for label, row in enumerate(on_canvas(canvas, beta))
    ]


def region_figure(
    canvas: Canvas,
    beta: Floats,
    extra: Sequence[Mark] = (),
    *,
    shaded: bool = True,
    lines: bool = False,
    hint: str = "",
) -> Figure:
    decided = np.ptp(beta, axis=0).any()
    predicted = scores_of(beta, canvas.samples.X).argmax(axis=1) if decided else None
    marks = [*region_marks(canvas, beta, shaded=shaded), canvas.points(predicted)]
    marks += zero_lines(canvas, beta) if lines else []
    legend = [LegendEntry("z = 0", MUTED, Swatch.DASHES)] if lines else []
    greys = tuple(INK.faded(REGION_DEPTH + depth) for depth in SURE_DEPTHS)
    scale = Scale("max p", greys, "< 0.6", "> 0.9") if shaded and len(beta) <= MOST_SHADED else None
    return canvas.figure([*marks, *extra], legend, scale=scale, hint=hint)


def small_regions(canvas: Canvas, beta: Floats, title: str) -> Figure:
    x_axis, y_axis = canvas.axes
    marks = [*region_marks(canvas, beta), canvas.copies(canvas.xy, size=0.5)]
    equal = canvas.samples.dataset.geometric and canvas.can_be_equal  # as the canvas is
    return Figure("other model", title, x_axis, y_axis, marks, equal=equal, weight=1.4)


def difference_figure(
    canvas: Canvas, ours: Floats, theirs: Floats, differ: Mask, extra: Sequence[Mark]
) -> Figure:
    weights = np.array([on_canvas(canvas, ours), on_canvas(canvas, theirs)])
    # A hair above zero, so that a border which both models share is not painted.
    level = np.array([1e-6])
    disputed = Field(
        f"disputed {len(ours)}", _disagreement, weights, level, (CLEAR, DISPUTED), samples=128
    )
    dimmed = ~differ if differ.any() else None
    marks = [*region_marks(canvas, ours), disputed, canvas.points(dimmed=dimmed), *extra]
    legend = [LegendEntry(_("they differ"), DISPUTED)]
    return canvas.figure(marks, legend, hint=_("Drag the new sample"))


def class_bars(
    samples: Samples, title: str, values: Floats, texts: Sequence[str], top: float
) -> Figure:
    return class_chart(
        "classes", title, samples, values, texts, top, current=[int(values.argmax())]
    )


def corners_figure(canvas: Canvas, p: Floats, *, errors: bool = False) -> Figure:
    """A corner for each class, and each row at the mean of the corners, weighted by its p."""
    samples, count = canvas.samples, p.shape[1]
    angles = np.pi / 2 + 2 * np.pi * np.arange(count) / count + (np.pi / 2 if count == 2 else 0)
    corners = np.column_stack([np.cos(angles), np.sin(angles)])
    # Two corners make only a line, so the rows are spread above and below it.
    spread = np.outer(np.linspace(-0.6, 0.6, len(p)), [0, count == 2])
    xy = p @ corners + spread
    marks: list[Mark] = [Curve("frame", np.vstack([corners, corners[:1]]), color=MUTED, width=1)]
    if errors:
        rows = thinned(len(p))
        aims = (corners[samples.y] + spread)[rows]
        marks.append(Segments("errors", xy[rows], aims, color=ALARM.faded(0.45), width=1))
    marks.append(canvas.copies(xy, size=0.7))
    if not np.ptp(xy, axis=0).any():
        marks.append(Label("heap", Point.of(xy[0]), _("every row"), Side.BELOW, dot=True))
    marks += [
        Label(
            f"corner {label}",
            Point.of(at),
            str(name),
            Side.ABOVE if at[1] > 0.1 else Side.BELOW,
            color=samples.color(label),
            bold=True,
        )
        for label, (name, at) in enumerate(zip(samples.classes, corners, strict=True))
    ]
    half_width = float(corners[:, 0].max()) + 0.14
    x_axis = Axis("", -half_width, half_width, ())
    y_axis = Axis("", min(float(corners[:, 1].min()), -0.5) - 0.25, 1.25, ())
    return Figure(
        "corners", _("Each row's probabilities"), x_axis, y_axis, marks, equal=True, weight=1.4
    )
