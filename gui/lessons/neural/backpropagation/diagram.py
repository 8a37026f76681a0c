"""The network with its numbers: at most three layers, and three units of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.gradient_check import Weight
from algorithms.neural.layers import Layers
from gui import kit
from gui.lessons.neural.backpropagation.settings import EDGE
from gui.lessons.neural.backpropagation.state import State
from gui.page.parameters import plain
from gui.text import _

# In about the pixels that it has when it leads.
WIDTH, HEIGHT, HEADING, FOOT = 600, 500, 30, 16
UNIT_SIZE, WEIGHT_SIZE, THRESHOLD_SIZE = (96, 30), (52, 19), (96, 19)
NAMED_WEIGHT_SIZE, MOST_NAMED = (76, 19), 2  # with more units in a layer, names have no room
MOST_LAYERS, LARGEST_PITCH = 3, 230
DIGITS = kit.Digits(3)


@dataclass(frozen=True, eq=False)
class Flow:
    """How far the update has come."""

    layers: Layers
    outputs: Sequence[Floats]  # of the inputs, and of the layers that have been reached
    focus: int  # the layer that the step is about
    terms_from: int | None = None  # the first layer that the error has come back to
    forward: int | None = None  # the layer whose edges are arrows to the right
    backward: int | None = None
    moved: int | None = None  # the layer whose weights have just changed
    shows_target: bool = False
    shows_chain: bool = False


def _short(value: float) -> str:
    return kit.exact(round(value, 3), 3 if abs(value) < 1000 else 1)


def _box(centre: Floats, size: tuple[int, int]) -> kit.Box:
    half = np.array(size) / 2
    return kit.Box(*(centre - half), *(centre + half))


def diagram(lesson: State, flow: Flow) -> kit.Figure:
    drawing = _Drawing(lesson, flow)
    weights = [
        Weight(layer, unit, source)
        for layer in drawing.shown[1:]
        for unit, source in product(lesson.units(layer), lesson.units(layer - 1))
    ]
    marks = [*map(drawing.edge, weights), *map(drawing.weight, weights), drawing.heading()]
    for layer in drawing.shown:
        marks += drawing.units(layer)
    x, y = kit.Axis("", 0, WIDTH), kit.Axis("", 0, HEIGHT)
    hint = _("Click a weight or a threshold to follow it")
    return kit.diagram("diagram", _("The network"), x, y, marks, hint)


class _Drawing:
    def __init__(self, lesson: State, flow: Flow) -> None:
        self.lesson, self.flow, self.names = lesson, flow, lesson.names
        first = max(min(flow.focus - 1, self.names.last + 1 - MOST_LAYERS), -1)
        self.shown = range(first, min(first + MOST_LAYERS, self.names.last + 1))
        most = max(len(lesson.units(layer)) for layer in self.shown)
        self.has_names = most <= MOST_NAMED and self.names.last <= 1
        self.pitch = min((HEIGHT - HEADING - FOOT) / most, LARGEST_PITCH)

    def centre(self, layer: int, unit: int) -> Floats:
        units, margin = sorted(self.lesson.units(layer)), UNIT_SIZE[0] / 2 + 8
        x = margin + (WIDTH - 2 * margin) * self.shown.index(layer) / (len(self.shown) - 1)
        below_middle = self.pitch * (units.index(unit) - (len(units) - 1) / 2)
        return np.array([x, (HEIGHT - HEADING + FOOT) / 2 - below_middle])

    def ends(self, weight: Weight) -> tuple[Floats, Floats]:
        side = np.array([UNIT_SIZE[0] / 2, 0])
        start = self.centre(weight.layer - 1, weight.source or 0) + side
        return start, self.centre(weight.layer, weight.unit) - side

    def is_on_chain(self, weight: Weight) -> bool:
        """Whether a change of the followed weight reaches the error through this one."""
        edge = self.lesson.edge
        is_next = weight.layer == edge.layer + 1 and weight.source == edge.unit
        return weight == edge or is_next or weight.layer > edge.layer + 1

    def edge(self, weight: Weight) -> kit.Mark:
        flow, name = self.flow, self.names.weight(weight)
        start, end = self.ends(weight)
        if weight.layer == flow.forward:
            return kit.Arrow(f"forward {name}", start, end, color=kit.MODEL, width=1.5)
        if weight.layer == flow.backward or (flow.shows_chain and self.is_on_chain(weight)):
            return kit.Arrow(f"backward {name}", end, start, color=kit.FOCUS, width=1.5)
        return kit.Segments(f"edge {name}", start, end, color=kit.MUTED.faded(0.6), width=1.2)

    def weight(self, weight: Weight) -> kit.Card:
        name, text = self.names.weight(weight), _short(weight.value_in(self.flow.layers))
        if weight.source is None:
            box = _box(self.centre(weight.layer, weight.unit) - (0, 27), THRESHOLD_SIZE)
            text = f"{name} = {text}"
        else:
            # So far along, the numbers of a layer stand evenly above one another.
            sources = len(self.lesson.units(weight.layer - 1))
            along = max(sources / (sources + 1), 2 / 3)
            if self.names.sizes[weight.layer + 1] == 1:
                along = 0.5
            start, end = self.ends(weight)
            centre = start + (end - start) * along
            box = _box(centre, NAMED_WEIGHT_SIZE if self.has_names else WEIGHT_SIZE)
            text = f"{name}: {text}" if self.has_names else text
        is_followed, has_moved = weight == self.lesson.edge, weight.layer == self.flow.moved
        color = kit.MODEL if has_moved else kit.INK
        return kit.Card(
            f"{name[0]} {name}",
            box,
            (kit.Cell(text, color=color, bold=has_moved, click=(EDGE.to(plain(name)),)),),
            fill=kit.PAPER,
            outline=kit.FOCUS if is_followed else kit.FAINT,
            outline_width=2 if is_followed else 1,
            text_size=12,
        )

    def units(self, layer: int) -> Iterator[kit.Mark]:
        lesson, flow, names = self.lesson, self.flow, self.names
        for unit in lesson.units(layer):
            centre, name = self.centre(layer, unit), names.value(layer, unit)
            yield self.unit(layer, unit)
            if layer >= 0:
                yield self.weight(Weight(layer, unit, None))
            if flow.terms_from is not None and layer >= flow.terms_from:
                term = names.term(layer, unit)
                text = f"{term} = {DIGITS(lesson.terms(layer)[unit])}"
                yield kit.Label(
                    f"{term[0]} {term}", (centre[0], centre[1] + 12), text, color=kit.FOCUS
                )
            if flow.shows_target and layer == names.last:
                text = f"y{kit.subscript(unit + 1)} = {_short(lesson.y[unit])}"
                yield kit.Label(f"target {name}", centre - (0, 33), text, kit.Side.BELOW, bold=True)
        if hidden := names.sizes[layer + 1] - len(lesson.units(layer)):
            at, text = (centre[0], FOOT / 2), _("… {count} more", count=hidden)
            yield kit.Label(f"more {layer}", at, text, kit.Side.CENTRE, color=kit.MUTED)

    def unit(self, layer: int, unit: int) -> kit.Card:
        name, box = self.names.value(layer, unit), _box(self.centre(layer, unit), UNIT_SIZE)
        if layer + 1 >= len(self.flow.outputs):
            cell = kit.Cell(name, color=kit.MUTED)
            return kit.Card(f"empty {name}", box, (cell,), outline=kit.MUTED, radius=15)
        origin = None
        if layer == self.flow.forward:
            origin = _box(self.centre(layer - 1, self.lesson.units(layer - 1)[0]), UNIT_SIZE)
        cell = kit.Cell(f"{name} = {_short(self.flow.outputs[layer + 1][0, unit])}")
        fill = kit.MODEL.faded(0.16)
        return kit.Card(
            f"value {name}", box, (cell,), fill=fill, outline=kit.MODEL, radius=15, origin=origin
        )

    def heading(self) -> kit.Card:
        """Every layer, with those in view shaded. A click follows that layer's first weight."""
        names, cells = self.names, []
        for layer, size in enumerate(names.sizes, -1):
            text = _("hidden: {size}", size=size)
            if layer < 0:
                text = _("input: {size}", size=size)
            elif layer == names.last:
                text = _("output: {size}", size=size)
            first = plain(names.weight(Weight(max(layer, 0), 0, 0)))
            fill = kit.FAINT.faded(0.6) if layer in self.shown else None
            cells.append(kit.Cell(text, fill=fill, color=kit.MUTED, click=(EDGE.to(first),)))
        return kit.Card("layers", kit.Box(0, HEIGHT - 22, WIDTH, HEIGHT), tuple(cells))
