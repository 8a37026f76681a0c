"""The network as a diagram: each unit shows its own field, and each edge its weight."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.inputs import SPELLINGS, Input, derived
from algorithms.neural.layers import Layers
from gui import kit
from gui.lessons.neural.network.settings import INPUTS, LAYERS
from gui.lessons.neural.network.state import State
from gui.lessons.neural.shared.settings import MOST_LAYERS, MOST_UNITS
from gui.text import _

# In about the pixels that it has when it leads.
WIDTH, TOP, HEADING, NAMES = 600, 470, 40, 78
LARGEST_TILE, MOST_SHOWN, CELLS = 56, 8, 20
EDGE_WIDTHS = np.array([0.5, 1.2, 2.2, 3.4, 5.0])
WEIGHT_LEVELS = np.array([0.4, 1.0, 2.0, 3.5])


@dataclass(frozen=True)
class _Column:
    x: float
    heights: Floats  # of the units that are shown
    size: float

    def box(self, place: int) -> kit.Box:
        y, half = self.heights[place], self.size / 2
        return kit.Box(self.x - half, y - half, self.x + half, y + half)

    def edge_ends(self, places: Sequence[int] | np.ndarray, side: int) -> Floats:
        x = np.full(len(places), self.x + side * self.size / 2)
        return np.column_stack([x, self.heights[places]])


def input_name(each: Input) -> str:
    first, last = (f"x{kit.subscript(each.features[end] + 1)}" for end in (0, -1))
    return {"square": f"{first}²", "product": first + last, "sine": f"sin π{first}"}.get(
        each.kind, first
    )


def diagram(
    lesson: State,
    layers: Layers,
    extra: Sequence[kit.Mark] = (),
    *,
    bottom: float = 0,
    marks_edge: bool = False,
) -> kit.Figure:
    """`extra` marks may use the room below `bottom`. The marked edge is the output's first."""
    offered = _offered_inputs(lesson)
    counts = [len(offered), *(len(layer.theta) for layer in layers)]
    columns = _columns(counts, bottom)
    used = [offered.index(each) for each in lesson.inputs if each in offered]
    sources = [used, *(list(range(len(column.heights))) for column in columns[1:])]
    marks = [
        *_edges(lesson, layers, columns, sources, offered),
        *_tiles(lesson, layers, columns, offered),
        *_input_switches(lesson, columns[0], offered),
        *_size_switches(lesson, columns, counts),
    ]
    if marks_edge:
        start = columns[-2].edge_ends(sources[-2][:1], 1)
        end = columns[-1].edge_ends([0], -1)
        marks.append(kit.Segments("marked", start, end, color=kit.FOCUS, width=4))
    legend = [
        kit.LegendEntry(_("positive", "number"), kit.Color(kit.PLUS)),
        kit.LegendEntry(_("negative", "number"), kit.Color(kit.MINUS)),
    ]
    return kit.Figure(
        "diagram",
        _("The network"),
        kit.Axis("", 0, WIDTH),
        kit.Axis("", 0, TOP + HEADING),
        [*marks, *extra],
        equal=True,
        unit=kit.Unit(math.inf, math.inf),
        legend=legend,
        hint=_("Click + or − for units and layers, and an input's name to switch it"),
    )


def _offered_inputs(lesson: State) -> list[Input]:
    """Those in use come first where not all can be shown, then those of the canvas's features."""
    shown = lesson.canvas.shown
    others = [Input(kind, (feature,)) for kind in ("plain", "square", "sine") for feature in shown]
    if len(shown) == 2:
        others.insert(4, Input("product", tuple(sorted(shown))))  # before the sines
    offered = list(dict.fromkeys([*lesson.inputs, *others]))[:MOST_SHOWN]
    kinds = list(SPELLINGS)
    return sorted(offered, key=lambda each: (kinds.index(each.kind), each.features))


def _columns(counts: Sequence[int], bottom: float) -> list[_Column]:
    places = np.linspace(NAMES + 26, WIDTH - 34, len(counts))
    columns: list[_Column] = []
    for x, count in zip(places.tolist(), counts, strict=True):
        shown = min(count, MOST_SHOWN)
        pitch = min((TOP - bottom) / shown, 1.3 * LARGEST_TILE)
        heights = (TOP + bottom) / 2 - pitch * (np.arange(shown) - (shown - 1) / 2)
        size = min(0.84 * pitch, LARGEST_TILE, 0.62 * (places[1] - places[0]))
        columns.append(_Column(x, heights, size if columns else min(size, 44)))
    return columns


def _edges(
    lesson: State,
    layers: Layers,
    columns: list[_Column],
    sources: list[list[int]],
    offered: list[Input],
) -> list[kit.Mark]:
    """One mark for each sign and width, however many edges there are."""
    starts, ends, weights = [], [], []
    for position, layer in enumerate(layers):
        rows = sources[position]
        if position == 0:
            rows = [place for place, each in enumerate(lesson.inputs) if each in offered]
        before, after = np.meshgrid(sources[position], sources[position + 1], indexing="ij")
        starts.append(columns[position].edge_ends(before.ravel(), 1))
        ends.append(columns[position + 1].edge_ends(after.ravel(), -1))
        weights.append(layer.w[np.ix_(rows, sources[position + 1])].ravel())
    w, start, end = np.concatenate(weights), np.vstack(starts), np.vstack(ends)
    levels = WEIGHT_LEVELS.searchsorted(np.abs(w))
    marks: list[kit.Mark] = [
        kit.Segments("edges 0", start[w == 0], end[w == 0], color=kit.FAINT, width=1)
    ]
    for level, width in enumerate(EDGE_WIDTHS.tolist()):
        for style, has_sign in ((kit.PLUS, w > 0), (kit.MINUS, w < 0)):
            own = has_sign & (levels == level)
            color = kit.Color(style, 0.4 + 0.12 * level)
            marks.append(
                kit.Segments(
                    f"edges {style} {level}", start[own], end[own], color=color, width=width
                )
            )
    return marks


def _tiles(
    lesson: State, layers: Layers, columns: list[_Column], offered: list[Input]
) -> list[kit.Mark]:
    model, samples, (x_axis, y_axis) = lesson.model, lesson.samples, lesson.canvas.axes
    x, y = np.meshgrid(
        np.linspace(x_axis.low, x_axis.high, CELLS), np.linspace(y_axis.high, y_axis.low, CELLS)
    )
    X = lesson.canvas.lift(np.column_stack([x.ravel(), y.ravel()]))
    _inputs, *hidden, y_hat = model.outputs(X, layers)
    if model.activation == "sigmoid":
        hidden = [2 * each - 1 for each in hidden]
    if samples.classes and y_hat.shape[1] == 1:
        y_hat = 2 * y_hat - 1
    fields = [derived(model.scaling_.apply(X), offered), *hidden, y_hat]
    marks: list[kit.Mark] = []
    for position, (column, field) in enumerate(zip(columns, fields, strict=True)):
        for place, values in enumerate(np.nan_to_num(field.T[:MOST_SHOWN])):
            colors = [kit.Color(kit.PLUS), kit.Color(kit.MINUS)]
            if samples.classes and column is columns[-1]:
                colors = [samples.color(place if len(field.T) > 1 else 1), samples.color(0)]
            is_off = position == 0 and offered[place] not in lesson.inputs
            shades = 0.85 * values.reshape(CELLS, CELLS) / max(np.abs(values).max(), 1)
            key, box = f"unit {position} {place}", column.box(place)
            opacity = 0.25 if is_off else 1
            marks.append(
                kit.Heat(key, box, shades, positive=colors[0], negative=colors[1], opacity=opacity)
            )
    return marks


def _input_switches(lesson: State, column: _Column, offered: list[Input]) -> list[kit.Mark]:
    marks: list[kit.Mark] = []
    for place, each in enumerate(offered):
        is_on = each in lesson.inputs
        others = [other for other in lesson.inputs if other != each]
        after = others if is_on else [*others, each]
        click = (INPUTS.to(", ".join(map(str, after))),) if after else ()
        cell = kit.Cell(
            input_name(each), color=kit.INK if is_on else kit.MUTED, bold=is_on, click=click
        )
        fill = kit.MODEL.faded(0.16) if is_on else None
        y = column.heights[place]
        box = kit.Box(2, y - 12, NAMES - 6, y + 12)
        marks.append(kit.Card(f"input {place}", box, (cell,), fill=fill, outline=kit.FAINT))
    return marks


def _size_switches(lesson: State, columns: list[_Column], counts: Sequence[int]) -> list[kit.Mark]:
    sizes = tuple(counts[1:-1])

    def switch(
        key: str, x: float, half: float, text: str, *others: tuple[int, ...] | None
    ) -> kit.Card:
        fewer, more = (
            kit.Cell(sign, color=kit.FAINT)
            if each is None
            else kit.Cell(sign, bold=True, click=(LAYERS.to(each),))
            for sign, each in zip("−+", others, strict=True)
        )
        cells = (fewer, kit.Cell(text, width=half / 12 - 1.6), more)
        box = kit.Box(x - half, TOP + 10, x + half, TOP + HEADING - 4)
        return kit.Card(key, box, cells, fill=kit.FAINT.faded(0.5))

    deeper = (*sizes, sizes[-1] if sizes else 4) if len(sizes) < MOST_LAYERS else None
    words = _("{count} {count:layer|layers}", count=len(sizes))
    marks: list[kit.Mark] = [switch("depth", 62, 60, words, sizes[:-1] if sizes else None, deeper)]
    for place, size in enumerate(sizes):
        fewer, more = (
            (*sizes[:place], each, *sizes[place + 1 :]) if 1 <= each <= MOST_UNITS else None
            for each in (size - 1, size + 1)
        )
        marks.append(switch(f"size {place}", columns[place + 1].x, 31, str(size), fewer, more))
    top = columns[-1].box(0).top
    return [*marks, kit.Label("output", (columns[-1].x, top), _("output"), color=kit.MUTED)]
