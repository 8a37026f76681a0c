"""The neuron, its line on the canvas, and the grips on that line."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.layers import Layer, Layers
from gui import kit
from gui.lessons.neural.perceptron import settings
from gui.lessons.neural.perceptron.state import State
from gui.text import _

ARROW_SHARE = 0.2  # of the canvas
# The diagram, in about the pixels that it has at the side.
WIDTH, LOW, TALL, HALF_CARD = 420, 170, 320, np.array([44, 13])
MOST_INPUTS = 3
DIGITS = kit.Digits(2)


@dataclass(frozen=True, eq=False)
class Normal:
    """The arrow of w, from the line's point that is nearest to the middle of the data."""

    foot: Floats
    tip: Floats


def _screen_units(lesson: State) -> Floats:
    """Lengths along the two axes that look about alike."""
    lengths = np.array([axis.length for axis in lesson.canvas.axes])
    is_equal = lesson.samples.dataset.geometric and lesson.canvas.can_be_equal
    return np.full(2, lengths.min()) if is_equal else lengths


def _middle(lesson: State) -> Floats:
    return np.array([axis.low + axis.length / 2 for axis in lesson.canvas.axes])


def _normal(lesson: State, unit: Floats) -> Normal | None:
    """None where the line is not in view."""
    units = _screen_units(lesson)
    line, middle = lesson.line(unit), _middle(lesson)
    across = line[:2] * units
    if not (length := np.hypot(*across)):
        return None
    distance = (line[:2] @ middle + line[2]) / length
    foot = middle - distance * units * across / length
    tip = foot + min(ARROW_SHARE, 0.5 + distance) * units * across / length
    return Normal(foot, tip) if abs(distance) < 0.45 else None


def line_marks(lesson: State, unit: Floats, *, rings: bool = True) -> list[kit.Mark]:
    canvas, normal = lesson.canvas, _normal(lesson, unit)
    # With all weights at 0, z is 0 everywhere, which is on the side that fires.
    beta = lesson.model.in_data_units(unit) if unit.any() else np.append(unit[:-1], 1)
    marks = kit.linear_sides(canvas, beta)
    if normal is not None:
        marks.append(kit.Arrow("w", normal.foot, normal.tip, color=kit.MODEL, legend="w"))
    return [*marks, canvas.points(lesson.answers(unit) if rings else None, numbered=True)]


def lines_by_epoch(lesson: State, epochs: range) -> kit.Figure:
    """The line that each epoch ended on. The earlier ones are the fainter."""
    *earlier, last = epochs
    marks = line_marks(lesson, lesson.epochs[last].unit)
    for age, epoch in enumerate(reversed(earlier)):
        line = lesson.line(lesson.epochs[epoch].unit)
        color, legend = kit.MUTED.faded(0.8**age), _("earlier epochs")
        marks.append(
            kit.Line(f"epoch {epoch}", line, color=color, width=1, dashed=True, legend=legend)
        )
    return lesson.canvas.figure(marks)


def start_handles(lesson: State) -> list[kit.Mark]:
    """The tip turns the line about its foot, and the foot shifts it."""
    model, canvas, units = lesson.model, lesson.canvas, _screen_units(lesson)
    normal, w = _normal(lesson, model.start_), model.start_[:-1]
    foot = _middle(lesson) if normal is None else normal.foot

    def through(point: Floats, w: Floats) -> tuple[kit.Change, ...]:
        resolution = (np.abs(w).max() or 1) / 20
        w = np.array([kit.rounded(each, resolution) for each in w])
        theta = model.scaling_.apply(canvas.lift(point[np.newaxis]))[0] @ w
        unit = np.append(w, kit.rounded(theta, resolution))
        return (settings.START.to(tuple(lesson.written(unit).tolist())),)

    def turn(to: kit.Point) -> tuple[kit.Change, ...]:
        shown, turned = canvas.shown, w.copy()
        direction = ((to - foot) / units**2)[: len(shown)] * model.scaling_.spread[shown]
        length = np.linalg.norm(w[shown]) or 1.0
        turned[shown] = length * direction / (np.linalg.norm(direction) or 1.0)
        return through(foot, turned)

    if normal is None:
        return [kit.Handle("turn", foot, turn, "w")]
    shift = kit.Handle("shift", foot, lambda to: through(np.array(to), w), lesson.constant_name)
    return [shift, kit.Handle("turn", normal.tip, turn, "w")]


def neuron(
    lesson: State, unit: Floats, row: int | None = None, *, answered: bool = True, height: int = LOW
) -> kit.Figure:
    """With a row's values in it, if one is given."""
    written, count = lesson.written(unit), len(unit) - 1
    shown = list(range(count))
    if count > MOST_INPUTS:
        shown = sorted({0, *lesson.canvas.shown})
    inputs, output = [f"x{kit.subscript(each + 1)}" for each in shown], "ŷ"
    if row is not None:
        values = map(DIGITS.short, lesson.model.x_[row, shown])
        inputs = [f"{name} = {value}" for name, value in zip(inputs, values, strict=True)]
        if answered:
            output += f" = {kit.exact(lesson.label(lesson.answers(unit)[row]))}"
    title = _("The neuron")
    if len(shown) < count:
        title = _("The neuron, with {shown} of its {count} inputs", shown=len(shown), count=count)
    layer = Layer(written[shown, np.newaxis], written[-1:])
    return diagram(title, (layer,), [inputs, [output]], lesson.constant_name, height)


def diagram(
    title: str, layers: Layers, names: Sequence[Sequence[str]], constant: str, height: int = LOW
) -> kit.Figure:
    """`names` has the words in each unit, from the inputs on."""
    columns = np.linspace(HALF_CARD[0] + 8, WIDTH - HALF_CARD[0] - 8, len(names))
    centres = [
        np.array([(x, 8 + height * (1 - (place + 0.5) / len(own))) for place in range(len(own))])
        for x, own in zip(columns, names, strict=True)
    ]
    side = np.array([HALF_CARD[0], 0])
    marks: list[kit.Mark] = []
    for depth, layer in enumerate(layers):
        for (source, unit), w in np.ndenumerate(layer.w):
            tail, head = centres[depth][source] + side, centres[depth + 1][unit] - side
            key, at = f"{depth} {source} {unit}", tail + 0.3 * (head - tail)
            marks.append(kit.Arrow(f"w {key}", tail, head, color=kit.MUTED, width=1.5))
            marks.append(
                kit.Label(f"w label {key}", at, DIGITS.short(w), kit.Side.CENTRE, bold=True)
            )
        for unit, theta in enumerate(layer.theta):
            at, text = centres[depth + 1][unit] - (0, 10), f"{constant} = {DIGITS.short(theta)}"
            marks.append(
                kit.Label(f"threshold {depth} {unit}", at, text, kit.Side.BELOW, bold=True)
            )
    for depth, own in enumerate(names):
        for place, (centre, name) in enumerate(zip(centres[depth], own, strict=True)):
            box, cells = kit.Box(*(centre - HALF_CARD), *(centre + HALF_CARD)), (kit.Cell(name),)
            fill = kit.MODEL.faded(0.16) if depth else None
            key = f"unit {depth} {place}"
            marks.append(kit.Card(key, box, cells, fill=fill, outline=kit.MODEL, radius=13))
    x, y = kit.Axis("", 0, WIDTH), kit.Axis("", 0, height)
    return kit.diagram("neuron", title, x, y, marks)
