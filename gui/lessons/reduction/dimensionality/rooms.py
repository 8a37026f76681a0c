"""Pictures of the unit cube's cells, in one to four dimensions."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.algebra.dimensionality import Cube, cells_of
from algorithms.arrays import Floats, Integers
from gui.engine.lesson import Lesson
from gui.kit.space import Space
from gui.lessons.reduction.dimensionality.settings import PARTS
from gui.page.color import MODEL, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Heat, Label, Mark, Point, Segments, Side
from gui.text import _

WHOLE = Box(-1, -1, 1, 1)
STRIP = Box(-1, -1, 1, -0.8)
PALEST, DEEPEST = 0.16, 0.42  # the shades of occupied cells, from the emptiest to the fullest


def dimensions(d: int) -> str:
    return _("{d} {d:dimension|dimensions}", d=d)


def sheet(title: str, marks: Sequence[Mark], hint: str = "") -> Figure:
    """The lesson's main figure. It is framed like a `Space`, so that points glide into that."""
    axis, unit = Axis("", -1.08, 1.08), Unit(np.inf, np.inf)
    return Figure("room", title, axis, axis, marks, equal=True, unit=unit, hint=hint)


class Rooms:
    def __init__(self, lesson: Lesson, cube: Cube) -> None:
        self.lesson, self.cube, self.Z = lesson, cube, cube.Z
        self.parts = lesson.settings[PARTS]

    def of(self, d: int) -> Figure:
        draw = (self.line, self.square, self.solid, self.nested)[d - 1]
        return self.lesson.canvas.keyed(draw())

    def scaled(self) -> Figure:
        """Before any cell is counted."""
        figure = self.square() if self.Z.shape[1] > 1 else self.line()
        marks = [mark for mark in figure.marks if mark.key in ("walls", "samples")]
        return replace(figure, title=_("Scaled"), marks=marks)

    def line(self) -> Figure:
        """The rows hide each other, so a bar above each cell counts them."""
        k, z = self.parts, self.Z[:, 0]
        counts = np.bincount(cells_of(z, k), minlength=k)
        places = np.column_stack([2 * z - 1, np.full(len(z), (STRIP.bottom + STRIP.top) / 2)])
        marks = [
            _shading("cells 1", STRIP, counts[:, np.newaxis]),
            _walls("walls", STRIP, k, 1, 0.7),
            self.lesson.canvas.copies(places),
        ]
        edges, foot = np.linspace(-1, 1, k + 1), STRIP.top + 0.04
        for cell, count in enumerate(counts):
            top = foot + 1.55 * count / counts.max()
            bar = Box(edges[cell] + 0.02, foot, edges[cell + 1] - 0.02, top)
            marks += [
                Card(f"cells bar {cell}", bar, (), fill=MODEL.faded(DEEPEST)),
                Label(f"cells count {cell}", Point((bar.left + bar.right) / 2, top), str(count)),
            ]
        return sheet(dimensions(1), marks, _("Rows in each part of {name}", name=self._name(0)))

    def square(self) -> Figure:
        k, Z = self.parts, self.Z[:, :2]
        marks = [
            _shading("cells 2", WHOLE, _tally(cells_of(Z, k), k)),
            _walls("walls", WHOLE, k, k, 0.7),
            self.lesson.canvas.copies(2 * Z - 1),
        ]
        hint = _("Across: {first} · up: {second}", first=self._name(0), second=self._name(1))
        return sheet(dimensions(2), marks, hint)

    def solid(self) -> Figure:
        canvas, xyz = self.lesson.canvas, self.Z[:, :3]
        space = Space(np.array(list(itertools.product((0.0, 1.0), repeat=3))), self.lesson.settings)
        cuts = np.linspace(0, 1, self.parts + 1)
        face = np.array([(0, a, b) for a in cuts for b in cuts])
        starts = np.vstack([np.roll(face, axis, axis=1) for axis in range(3)])
        ends = starts + np.repeat(np.eye(3), len(face), axis=0)
        outer = np.isin(starts, (0, 1)).all(axis=1)
        starts, ends = space.project(starts), space.project(ends)
        marks = [
            Segments("walls inner", starts, ends, color=MUTED.faded(0.18), width=1),
            Segments("walls outer", starts[outer], ends[outer], color=MUTED.faded(0.7), width=1),
            replace(canvas.copies(space.project(xyz)), depths=space.depths(xyz)),
        ]
        return space.figure("room", dimensions(3), marks)

    def layers(self) -> Figure:
        """The cube cut along its third axis, so that its empty cells can be seen and counted."""
        k, cells = self.parts, cells_of(self.Z[:, :3], self.parts)
        across = math.ceil(math.sqrt(k))
        marks: list[Mark] = []
        for layer in range(k):
            line, place = divmod(layer, across)
            box = Box(place + 0.06, -1.3 * line - 1.2, place + 0.94, -1.3 * line - 0.32)
            counts = _tally(cells[cells[:, 2] == layer], k)
            name = Point(place + 0.5, box.top)
            marks += [
                _shading(f"cells layer {layer}", box, np.sign(counts)),
                _walls(f"walls layer {layer}", box, k, k, 0.4),
                Label(f"layer {layer}", name, str(layer + 1), Side.ABOVE, color=MUTED),
            ]
        x, y = Axis("", 0, across), Axis("", -1.3 * math.ceil(k / across), 0)
        figure = sheet(_("The cube, layer by layer"), marks)
        return replace(figure, key="layers", x=x, y=y)

    def nested(self) -> Figure:
        """Four dimensions: each cell of a square holds a smaller square."""
        k, inner = self.parts, self.Z[:, 2:4]
        outer = cells_of(self.Z[:, :2], k)
        marks = [
            _shading("cells 4", WHOLE, _tally(k * outer + cells_of(inner, k), k * k)),
            _walls("walls fine", WHOLE, k * k, k * k, 0.15),
            _walls("walls", WHOLE, k, k, 0.7),
            self.lesson.canvas.copies(2 * (outer + inner) / k - 1, 0.6),
        ]
        return sheet(dimensions(4), marks)

    def _name(self, axis: int) -> str:
        if axis < len(self.cube.own):
            return str(self.lesson.samples.names[self.cube.own[axis]])
        return _("a random feature")


def _tally(cells: Integers, side: int) -> Integers:
    """The rows in each cell of a square, by the first two columns of `cells`."""
    return np.bincount(side * cells[:, 0] + cells[:, 1], minlength=side**2).reshape(side, side)


def _shading(key: str, box: Box, counts: Integers) -> Heat:
    most = float(counts.max())
    depths: Floats = np.where(counts, np.interp(counts, (0, most), (PALEST, DEEPEST)), 0)
    return Heat(key, box, depths.T[::-1], positive=MODEL)


def _walls(key: str, box: Box, across: int, up: int, strength: float) -> Segments:
    xs, ys = np.linspace(box.left, box.right, across + 1), np.linspace(box.bottom, box.top, up + 1)
    starts = np.array([*((x, box.bottom) for x in xs), *((box.left, y) for y in ys)])
    ends = np.array([*((x, box.top) for x in xs), *((box.right, y) for y in ys)])
    return Segments(key, starts, ends, color=MUTED.faded(strength), width=1)
