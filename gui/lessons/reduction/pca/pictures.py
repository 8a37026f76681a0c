"""The PCA lesson's figures for a table of many columns: C, the axes, and rebuilt pictures."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.lessons.reduction.pca.stage import Stage
from gui.page.bars import MOST_BARS, Bar, bar_chart
from gui.page.color import FOCUS, INK, MODEL, PAPER
from gui.page.figure import Axis, Figure, Scale, Unit
from gui.page.marks import Box, Card, Cell, Heat, Label, Mark, Point, coarsened
from gui.page.numbers import subscript
from gui.text import _

PICTURES_ACROSS = 5
MOST_REBUILT = 10
MOST_WRITTEN = 5  # columns whose covariances fit in their cells


def covariance_figure(stage: Stage) -> Figure:
    C, cells, title = stage.C, coarsened(stage.C), _("The covariance matrix")
    depths = cells / (np.abs(cells).max() or 1)
    if len(C) > MOST_WRITTEN:
        heat = Heat("matrix", Box(0, 0, 1, 1), depths, positive=MODEL)
        figure = _diagram("covariance", title, [heat], 1, 1, _diagonal_hint(stage))
        colors = (FOCUS, FOCUS.faded(0.5), PAPER, MODEL.faded(0.5), MODEL)
        return replace(figure, scale=Scale("", colors, "−", "+"))
    marks: list[Mark] = []
    for line, name in enumerate(stage.lesson.samples.names):
        entries = [
            Cell(
                stage.lesson.digits(value),
                fill=(MODEL if value > 0 else FOCUS).faded(abs(depth) / 2),
            )
            for value, depth in zip(C[line], depths[line], strict=True)
        ]
        row = (Cell(str(name), width=1.8, left=True), *entries)
        marks.append(Card(f"matrix {line}", Box(0, -line - 1, 1, -line), row, ems=4 * len(row) + 3))
    x, y = Axis("", 0, 1), Axis("", -len(C), 0)
    return Figure("covariance", title, x, y, marks, unit=Unit(640, 34))


def _diagonal_hint(stage: Stage) -> str:
    if stage.model.standardize:  # then only rounding would pick the largest
        return _("The diagonal holds the variances")
    name = stage.lesson.samples.names[int(np.diag(stage.C).argmax())]
    return _("Largest variance: {name}", name=name)


def loadings(stage: Stage) -> Figure:
    """What the first axis is made of; for pictures, the first few axes as pictures."""
    W = stage.axes.W
    if stage.lesson.canvas.picture is not None:
        marks: list[Mark] = []
        for index, w in enumerate(W.T[: 2 * PICTURES_ACROSS]):
            line, place = divmod(index, PICTURES_ACROSS)
            tile = _tile(f"w {index}", w / np.abs(w).max(), place, 1.5 - 1.5 * line)
            at = Point(place + 0.5, tile.box.top)
            marks += [tile, Label(f"w {index} name", at, f"w{subscript(index + 1)}")]
        return _diagram("axes", _("The axes, as pictures"), marks, PICTURES_ACROSS, 3)
    names, w = stage.lesson.samples.names, W[:, 0]
    bars = [
        Bar(
            str(names[j]),
            abs(w[j]),
            stage.lesson.digits.fixed(w[j]),
            MODEL if w[j] > 0 else FOCUS,
        )
        for j in np.argsort(-np.abs(w), kind="stable")[:MOST_BARS]
    ]
    return bar_chart("loadings", _("The largest entries of w₁"), bars, 1)


def rebuilt_pictures(stage: Stage) -> Figure:
    X = stage.lesson.samples.X
    originals, darkest = X[:MOST_REBUILT], np.abs(X).max()
    rebuilt = stage.model.inverse_transform(stage.model.embedding_[:MOST_REBUILT])
    marks: list[Mark] = []
    for name, rows, bottom in ((_("original"), originals, 1.5), (_("rebuilt"), rebuilt, 0.0)):
        for place, row in enumerate(np.maximum(rows, 0) / darkest):
            marks.append(replace(_tile(f"{name} {place}", row, place, bottom), positive=INK))
        marks.append(Label(name, Point(len(rows) / 2, bottom + 0.95), name))
    figure = _diagram("rebuilt", _("The first rows, as pictures"), marks, len(originals), 3)
    return replace(figure, wide=True, weight=0.75)


def _tile(key: str, pixels: Floats, left: float, bottom: float) -> Heat:
    box = Box(left + 0.05, bottom + 0.05, left + 0.95, bottom + 0.95)
    return Heat(key, box, pixels.reshape(math.isqrt(len(pixels)), -1), positive=MODEL)


def _diagram(
    key: str, title: str, marks: Sequence[Mark], width: float, height: float, hint: str = ""
) -> Figure:
    x, y = Axis("", -0.01, width + 0.01), Axis("", -0.01, height + 0.01)
    return Figure(key, title, x, y, marks, equal=True, unit=Unit(np.inf, np.inf), hint=hint)
