"""The plane coloured by the class that a model gives it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.base import Classifier, Regressor
from gui.engine.canvas import Canvas
from gui.page.color import INK
from gui.page.marks import Field, Line, Mark, Regions, linear

FEW_POSITIONS = 5000  # so far apart that an island could lie between the lattice's corners
CELL = 3  # positions along each side of a cell of the coarse lattice


@dataclass(frozen=True)
class _ModelOnCanvas:
    """Equal for the same model on the same axes, so that the painter keeps what it sampled."""

    canvas: Canvas = field(compare=False)  # it is made anew whenever a setting changes
    model: Classifier | Regressor = field(compare=False)
    identity: object
    most_queries: int | None

    def __call__(self, xy: Floats) -> Integers:
        if self.model.is_lazy:  # so its answers are costly
            most = len(xy) if self.most_queries is None else self.most_queries
            return classify_near_borders(self._styles, most, xy)
        return self._styles(xy)

    def _styles(self, xy: Floats) -> Integers:
        labels = self.model.predict(self.canvas.lift(xy))
        return self.canvas.samples.styles[labels.astype(np.intp)]


def regions(
    canvas: Canvas,
    model: Classifier | Regressor,
    *,
    key: str = "regions",
    alpha: float = Regions.alpha,
    version: object = None,
    most_queries: int | None = None,
) -> Regions:
    """Sampled once for each model object. If that is changed in place, so must `version` be."""
    identity = (id(model), id(canvas.samples), tuple(canvas.shown), version)
    return Regions(key, _ModelOnCanvas(canvas, model, identity, most_queries), alpha)


def regions_by_position(canvas: Canvas, classify: Callable[[Floats], Integers]) -> Regions:
    """For a rule that labels positions on the canvas (n, 2), and not whole samples."""
    return Regions("regions", lambda xy: canvas.samples.styles[classify(xy)])


def linear_sides(canvas: Canvas, beta: Floats, *, positive: int = 1) -> list[Mark]:
    """Each side of wᵀx + b = 0 in its class's colour, and then that line. `beta` is (w; b)."""
    coefficients = canvas.restrict(beta)
    colors = tuple(canvas.samples.color(label).faded(0.12) for label in (1 - positive, positive))
    return [
        Field("sides", linear, coefficients, np.zeros(1), colors, samples=2),
        Line("boundary", coefficients, color=INK),
    ]


def classify_near_borders(
    classify: Callable[[Floats], Integers], most: int, xy: Floats
) -> Integers:
    """Classify a coarse lattice, and then only the positions where its corners disagree."""
    if len(xy) <= min(most, FEW_POSITIONS):
        return classify(xy)
    side = max(min(math.isqrt(len(xy)) // CELL, math.isqrt(most)), 8)
    x, y = (np.linspace(values.min(), values.max(), side) for values in xy.T)
    lattice = classify(np.column_stack([np.repeat(x, side), np.tile(y, side)])).reshape(side, side)
    across = (xy[:, 0] - x[0]) / (x[1] - x[0])
    up = (xy[:, 1] - y[0]) / (y[1] - y[0])
    classes: Integers = lattice[np.rint(across).astype(np.intp), np.rint(up).astype(np.intp)]

    corners = np.array([lattice[:-1, :-1], lattice[1:, :-1], lattice[:-1, 1:], lattice[1:, 1:]])
    mixed = (corners != corners[0]).any(axis=0)
    doubtful = mixed[tuple(np.minimum(each.astype(np.intp), side - 2) for each in (across, up))]
    if 0 < np.count_nonzero(doubtful) <= most:
        classes[doubtful] = classify(xy[doubtful])
    return classes
