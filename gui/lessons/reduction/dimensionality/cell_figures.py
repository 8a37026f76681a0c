"""Pictures of the unit cube's cells, in one to four dimensions."""

import itertools
import math
from dataclasses import replace

import numpy as np

from algorithms.algebra.dimensionality import cells_of
from algorithms.arrays import Floats, Integers
from gui import kit
from gui.kit.space import Space
from gui.lessons.reduction.dimensionality.figures import dimensions, main_figure
from gui.lessons.reduction.dimensionality.state import State
from gui.text import _

WHOLE = kit.Box(-1, -1, 1, 1)
STRIP = kit.Box(-1, -1, 1, -0.8)
LAYERS_ACROSS = 5
PALEST, DEEPEST = 0.16, 0.42  # the shades of occupied cells, from the emptiest to the fullest


def in_dimensions(lesson: State, d: int) -> kit.Figure:
    draw = (_line, _square, _cube, _nested)[d - 1]
    return lesson.canvas.keyed(draw(lesson))


def _line(lesson: State) -> kit.Figure:
    """The rows hide each other, so a bar above each cell counts them."""
    k, z = lesson.model.parts, lesson.Z[:, 0]
    counts = np.bincount(cells_of(z, k), minlength=k)
    marks = [
        _shading("cells 1", STRIP, counts[:, np.newaxis]),
        _walls("walls", STRIP, k, 1, 0.7),
        lesson.canvas.copies((2 * z - 1, (STRIP.bottom + STRIP.top) / 2)),
    ]
    edges, foot = np.linspace(-1, 1, k + 1), STRIP.top + 0.04
    for cell, count in enumerate(counts):
        top = foot + 1.55 * count / counts.max()
        bar = kit.Box(edges[cell] + 0.02, foot, edges[cell + 1] - 0.02, top)
        marks += [
            kit.Card(f"cells bar {cell}", bar, (), fill=kit.MODEL.faded(DEEPEST)),
            kit.Label(f"cells count {cell}", ((bar.left + bar.right) / 2, top), str(count)),
        ]
    hint = _("Rows in each part of {name}", name=_name(lesson, 0))
    return main_figure(dimensions(1), marks, hint)


def _square(lesson: State) -> kit.Figure:
    k, Z = lesson.model.parts, lesson.Z[:, :2]
    marks = [
        _shading("cells 2", WHOLE, _tally(cells_of(Z, k), k)),
        _walls("walls", WHOLE, k, k, 0.7),
        lesson.canvas.copies(2 * Z - 1),
    ]
    hint = _("Across: {first} · up: {second}", first=_name(lesson, 0), second=_name(lesson, 1))
    return main_figure(dimensions(2), marks, hint)


def _cube(lesson: State) -> kit.Figure:
    xyz, cuts = lesson.Z[:, :3], np.linspace(0, 1, lesson.model.parts + 1)
    space = Space(np.array(list(itertools.product((0.0, 1.0), repeat=3))), lesson.settings)
    face = np.array([(0, a, b) for a in cuts for b in cuts])
    starts = np.vstack([np.roll(face, axis, axis=1) for axis in range(3)])
    ends = starts + np.repeat(np.eye(3), len(face), axis=0)
    edge = np.isin(starts, (0, 1)).all(axis=1)
    starts, ends = space.project(starts), space.project(ends)
    marks = [
        kit.Segments("walls inner", starts, ends, color=kit.MUTED.faded(0.18), width=1),
        kit.Segments("walls outer", starts[edge], ends[edge], color=kit.MUTED.faded(0.7), width=1),
        replace(lesson.canvas.copies(space.project(xyz)), depths=space.depths(xyz)),
    ]
    return space.figure("room", dimensions(3), marks)


def layers(lesson: State) -> kit.Figure:
    """The cube cut along its third axis, so that its empty cells can be seen and counted."""
    k = lesson.model.parts
    cells, across = cells_of(lesson.Z[:, :3], k), min(k, LAYERS_ACROSS)
    marks: list[kit.Mark] = []
    for layer in range(k):
        line, place = divmod(layer, across)
        box = kit.Box(place + 0.06, -1.3 * line - 1.2, place + 0.94, -1.3 * line - 0.32)
        counts = _tally(cells[cells[:, 2] == layer], k)
        marks += [
            _shading(f"cells layer {layer}", box, np.sign(counts)),
            _walls(f"walls layer {layer}", box, k, k, 0.4),
            kit.Label(f"layer {layer}", (place + 0.5, box.top), str(layer + 1), color=kit.MUTED),
        ]
    x, y = kit.Axis("", 0, across), kit.Axis("", -1.3 * math.ceil(k / across), 0)
    return replace(main_figure(_("The cube, layer by layer"), marks), key="layers", x=x, y=y)


def _nested(lesson: State) -> kit.Figure:
    """Four dimensions: each cell of a square holds a smaller square."""
    k = lesson.model.parts
    outer, inner = cells_of(lesson.Z[:, :2], k), lesson.Z[:, 2:4]
    marks = [
        _shading("cells 4", WHOLE, _tally(k * outer + cells_of(inner, k), k * k)),
        _walls("walls fine", WHOLE, k * k, k * k, 0.15),
        _walls("walls", WHOLE, k, k, 0.7),
        lesson.canvas.copies(2 * (outer + inner) / k - 1, 0.6),
    ]
    return main_figure(dimensions(4), marks)


def _name(lesson: State, axis: int) -> str:
    if axis < len(lesson.own):
        return str(lesson.samples.names[lesson.own[axis]])
    return _("a random feature")


def _tally(cells: Integers, side: int) -> Integers:
    """The rows in each cell of a square, by the first two columns of `cells`."""
    return np.bincount(side * cells[:, 0] + cells[:, 1], minlength=side**2).reshape(side, side)


def _shading(key: str, box: kit.Box, counts: Integers) -> kit.Heat:
    depths: Floats = np.where(counts, np.interp(counts, (0, counts.max()), (PALEST, DEEPEST)), 0)
    return kit.Heat(key, box, depths.T[::-1], positive=kit.MODEL)


def _walls(key: str, box: kit.Box, across: int, up: int, strength: float) -> kit.Segments:
    xs, ys = np.linspace(box.left, box.right, across + 1), np.linspace(box.bottom, box.top, up + 1)
    starts = np.array([*((x, box.bottom) for x in xs), *((box.left, y) for y in ys)])
    ends = np.array([*((x, box.top) for x in xs), *((box.right, y) for y in ys)])
    return kit.Segments(key, starts, ends, color=kit.MUTED.faded(strength), width=1)
