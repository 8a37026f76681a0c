"""The PCA lesson's figures for a table of many columns: C, the axes, and rebuilt pictures."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.reduction.pca.state import State
from gui.lessons.reduction.shared.projecting import Marks
from gui.page.bars import MOST_BARS
from gui.page.marks import coarsened
from gui.text import _

PICTURES_ACROSS = 5
MOST_REBUILT = 2 * PICTURES_ACROSS
MOST_WRITTEN = 5  # columns whose covariances fit in their cells


def covariance(lesson: State) -> kit.Figure:
    C, cells, title = lesson.C, coarsened(lesson.C), _("The covariance matrix")
    depths = cells / (np.abs(cells).max() or 1)
    if len(C) > MOST_WRITTEN:
        hint = _("Largest variance: {name}", name=lesson.samples.names[np.diag(C).argmax()])
        if lesson.model.standardize:  # then only rounding would pick the largest
            hint = _("The diagonal holds the variances")
        heat = kit.Heat("matrix", kit.Box(0, 0, 1, 1), depths, positive=kit.MODEL)
        colors = (kit.FOCUS, kit.FOCUS.faded(0.5), kit.PAPER, kit.MODEL.faded(0.5), kit.MODEL)
        figure = _framed("covariance", title, [heat], 1, 1)
        return replace(figure, scale=kit.Scale("", colors, "−", "+"), hint=hint)
    marks = []
    for line, name in enumerate(lesson.samples.names):
        entries = [
            kit.Cell(lesson.digits(value), fill=_sign_color(value).faded(abs(depth) / 2))
            for value, depth in zip(C[line], depths[line], strict=True)
        ]
        row = (kit.Cell(str(name), width=1.8, left=True), *entries)
        box = kit.Box(0, -line - 1, 1, -line)
        marks.append(kit.Card(f"matrix {line}", box, row, ems=4 * len(row) + 3))
    x, y = kit.Axis("", 0, 1), kit.Axis("", -len(C), 0)
    return kit.Figure("covariance", title, x, y, marks, unit=kit.Unit(640, 34))


def loadings(lesson: State) -> kit.Figure:
    """What the first axis is made of; for pictures, the first few axes as pictures."""
    if lesson.canvas.picture is not None:
        marks: list[kit.Mark] = []
        for axis, w in enumerate(lesson.W.T[: 2 * PICTURES_ACROSS]):
            line, place = divmod(axis, PICTURES_ACROSS)
            tile = _tile(f"w {axis}", w / np.abs(w).max(), place, 1.5 - 1.5 * line, kit.MODEL)
            name = kit.Label(f"w {axis} name", (place + 0.5, tile.box.top), kit.indexed("w", axis))
            marks += [tile, name]
        return _framed("axes", _("The axes, as pictures"), marks, PICTURES_ACROSS, 3)
    names, w = lesson.samples.names, lesson.W[:, 0]
    bars = [
        kit.Bar(str(names[j]), abs(w[j]), lesson.digits.fixed(w[j]), _sign_color(w[j]))
        for j in np.argsort(-np.abs(w), kind="stable")[:MOST_BARS]
    ]
    return kit.bar_chart("loadings", _("The largest entries of w₁"), bars, 1)


def rebuilt_pictures(lesson: State) -> kit.Figure:
    """Each rebuilt picture stands under its original."""
    originals = lesson.samples.X[:MOST_REBUILT]
    darkest = np.abs(lesson.samples.X).max()
    rebuilt = lesson.model.inverse_transform(lesson.embedding[:MOST_REBUILT])
    marks: list[kit.Mark] = []
    for name, rows, lift in ((_("original"), originals, 1), (_("rebuilt"), rebuilt, 0)):
        for index, row in enumerate(np.maximum(rows, 0) / darkest):
            line, place = divmod(index, PICTURES_ACROSS)
            bottom = 2.4 * (1 - line) + lift
            marks.append(_tile(f"{name} {index}", row, place + 1, bottom, kit.INK))
            if place == 0:
                marks.append(
                    kit.Label(f"{name} name {line}", (1, bottom + 0.5), name, kit.Side.LEFT)
                )
    return _framed("rebuilt", _("The first rows, as pictures"), marks, PICTURES_ACROSS + 1, 4.4)


def _sign_color(value: float) -> kit.Color:
    return kit.MODEL if value > 0 else kit.FOCUS


def _tile(key: str, pixels: Floats, left: float, bottom: float, color: kit.Color) -> kit.Heat:
    box = kit.Box(left + 0.05, bottom + 0.05, left + 0.95, bottom + 0.95)
    return kit.Heat(key, box, pixels.reshape(math.isqrt(len(pixels)), -1), positive=color)


def _framed(key: str, title: str, marks: Marks, width: float, height: float) -> kit.Figure:
    x, y = kit.Axis("", -0.01, width + 0.01), kit.Axis("", -0.01, height + 0.01)
    return kit.diagram(key, title, x, y, marks)
