"""The pictures of the softmax lesson. Each `beta` has a row for each class, in the data's units."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.iteration import Evaluation
from algorithms.linear.softmax_loss import class_scores, softmax
from gui import kit
from gui.lessons.linear.softmax.state import Prediction, State
from gui.text import _

CLEAR = kit.INK.faded(0)
SURE = np.array([0.6, 0.75, 0.9])  # where a class's colour deepens
REGION_DEPTH = 0.08
SURE_DEPTHS = (0.0, 0.05, 0.1, 0.16)
MOST_SHADED = 10  # with more classes the bands are slow, and too thin to read


def _lead(weights: Floats, xy: Floats) -> Floats:
    """How far the first class scores above the best of the others."""
    z = class_scores(weights, xy)
    lead: Floats = z[:, 0] - z[:, 1:].max(axis=1)
    return lead


def _probability(weights: Floats, xy: Floats) -> Floats:
    return softmax(class_scores(weights, xy))[:, 0]


def on_canvas(canvas: kit.Canvas, beta: Floats) -> Floats:
    return np.array([canvas.restrict(row) for row in beta])


def region_marks(canvas: kit.Canvas, beta: Floats, *, shaded: bool = False) -> list[kit.Mark]:
    """Fields and not `Regions`, so that the borders glide from one iteration to the next."""
    weights, count = on_canvas(canvas, beta), len(beta)
    # With all the classes level, none should get the colour.
    opacity = 1.0 if np.ptp(beta, axis=0).any() else 0.0
    marks: list[kit.Mark] = []
    for label in range(count):
        own_first = np.roll(weights, -label, axis=0)
        color = canvas.samples.color(label)
        if shaded and count <= MOST_SHADED:
            colors = tuple(map(color.faded, SURE_DEPTHS))
            key = f"confidence {label} of {count}"
            marks.append(kit.Field(key, _probability, own_first, SURE, colors, opacity=opacity))
        region = kit.Field(
            f"region {label} of {count}",
            _lead,
            own_first,
            np.zeros(1),
            (CLEAR, color.faded(REGION_DEPTH if shaded else 2 * REGION_DEPTH)),
            outline=kit.INK.faded(0.6),
            samples=90,
            opacity=opacity,
        )
        marks.append(region)
    return marks


def region_figure(
    lesson: State,
    beta: Floats,
    *,
    sample: Floats | None = None,
    shaded: bool = True,
    lines: bool = False,
) -> kit.Figure:
    """`lines` are those on which a class scores zero. The new `sample` can be dragged."""
    canvas, samples = lesson.canvas, lesson.samples
    decided = np.ptp(beta, axis=0).any()
    predicted = class_scores(beta, samples.X).argmax(axis=1) if decided else None
    marks = [*region_marks(canvas, beta, shaded=shaded), canvas.points(predicted)]
    legend, scale, hint = [], None, ""
    if lines:
        for label, row in enumerate(on_canvas(canvas, beta)):
            marks.append(kit.Line(f"zero {label}", row, color=samples.color(label), dashed=True))
        legend.append(kit.LegendEntry("z = 0", kit.MUTED, kit.Swatch.DASHES))
    if shaded and len(beta) <= MOST_SHADED:
        greys = tuple(kit.INK.faded(REGION_DEPTH + depth) for depth in SURE_DEPTHS)
        scale = kit.Scale("max p", greys, "< 0.6", "> 0.9")
    if sample is not None:
        marks.append(lesson.query_handle(sample))
        hint = _("Drag the new sample")
    return canvas.figure(marks, legend, scale=scale, hint=hint)


def class_columns(lesson: State, title: str, name: str, values: Floats, winner: int) -> kit.Figure:
    """A column for each class. They keep their keys, so z grows into eᶻ and then into p."""
    samples = lesson.samples
    places = np.arange(len(values), dtype=np.float64)
    tops, bottoms = np.maximum(values, 0), np.minimum(values, 0)
    marks: list[kit.Mark] = [
        kit.bars_between("bar", places - 0.35, places + 0.35, tops, samples.styles, bottoms=bottoms)
    ]
    for label, value in enumerate(values.tolist()):
        if len(values) <= 5 or label == winner:
            key, text = f"value {label}", lesson.digits(value)
            side = kit.Side.ABOVE if value >= 0 else kit.Side.BELOW
            marks.append(kit.Label(key, (label, value), text, side, bold=label == winner))
    x = kit.Axis.of_names("", list(map(str, samples.classes)))
    y = kit.Axis.from_zero(name, values, 0.2)
    if values.min() < 0:
        y = kit.Axis.around(name, np.append(values, 0), 0.2)
    return kit.Figure("columns", title, x, y, marks)


def score_columns(lesson: State, prediction: Prediction) -> kit.Figure:
    return class_columns(lesson, _("The new sample's scores"), "z", prediction.z, prediction.winner)


def sideways_figure(lesson: State, prediction: Prediction) -> kit.Figure:
    """Each class's probability, as the new sample moves from left to right."""
    canvas, sample = lesson.canvas, prediction.x
    x, feature = canvas.axes[0], canvas.shown[0]
    X = np.tile(sample, (80, 1))
    X[:, feature] = np.linspace(x.low, x.high, len(X))
    heights = softmax(class_scores(prediction.beta, X))
    y = kit.Axis.around("p", [0, 1], 0.14)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        moved = sample.copy()
        moved[feature] = canvas.snap(to).x
        return (kit.QUERY.to(tuple(moved.tolist())),)

    curves = [
        kit.Curve(f"across {label}", (X[:, feature], each), color=lesson.samples.color(label))
        for label, each in enumerate(heights.T)
    ]
    here = kit.upright_line("here", sample[feature], color=kit.FOCUS, width=1.2)
    grip = kit.Handle("sideways", (sample[feature], y.low + 0.06 * y.length), drag)
    title, hint = _("As the sample moves sideways"), _("Drag the new sample")
    return canvas.keyed(kit.Figure("across", title, x, y, [*curves, here, grip], hint=hint))


def corners_figure(canvas: kit.Canvas, p: Floats, *, errors: bool = False) -> kit.Figure:
    """A corner for each class, and each row at the mean of the corners, weighted by its p."""
    samples, count = canvas.samples, p.shape[1]
    angles = np.pi / 2 + 2 * np.pi * np.arange(count) / count + (np.pi / 2 if count == 2 else 0)
    corners = np.column_stack([np.cos(angles), np.sin(angles)])
    # Two corners make only a line, so the rows are spread above and below it.
    spread = np.outer(np.linspace(-0.6, 0.6, len(p)), [0, count == 2])
    xy = p @ corners + spread
    outline = np.vstack([corners, corners[:1]])
    marks: list[kit.Mark] = [kit.Curve("frame", outline, color=kit.MUTED, width=1)]
    if errors:
        aims = corners[samples.y] + spread
        marks.append(kit.drops("errors", xy, aims, color=kit.ALARM.faded(0.45)))
    marks.append(canvas.copies(xy))
    if not np.ptp(xy, axis=0).any():
        marks.append(kit.Label("heap", xy[0], _("every row"), kit.Side.BELOW, dot=True))
    for label, at in enumerate(corners):
        name, color = str(samples.classes[label]), samples.color(label)
        side = kit.Side.ABOVE if at[1] > 0.1 else kit.Side.BELOW
        marks.append(kit.Label(f"corner {label}", at, name, side, color=color, bold=True))
    half_width = float(corners[:, 0].max()) + 0.14
    x = kit.Axis("", -half_width, half_width, ())
    y = kit.Axis("", min(float(corners[:, 1].min()), -0.5) - 0.25, 1.25, ())
    return kit.Figure("corners", _("Each row's probabilities"), x, y, marks, equal=True)


def training_corners(lesson: State, evaluation: Evaluation, *, errors: bool = True) -> kit.Figure:
    return corners_figure(lesson.canvas, lesson.probabilities(evaluation), errors=errors)
