"""The street and the support vectors, as marks for the data canvas."""

from dataclasses import dataclass, field

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.svm.machine import SupportVectorMachine
from gui import kit
from gui.page.marks import linear
from gui.text import _

LEVELS = np.array([-1.0, 0.0, 1.0])
FEW_RINGS = 30
MOST_KERNEL_VALUES = 3_000_000  # for one picture of a curved street


def _colors(canvas: kit.Canvas) -> tuple[kit.Color, ...]:
    negative, positive = canvas.samples.color(0), canvas.samples.color(1)
    return negative.faded(0.16), negative.faded(0.04), positive.faded(0.04), positive.faded(0.16)


def straight_street(canvas: kit.Canvas, beta: Floats) -> list[kit.Mark]:
    """wᵀx + b = 0 between its kerbs at ±1. `beta` is (w; b), in the data's own units."""
    line, one = canvas.restrict(beta), np.array([0.0, 0.0, 1.0])
    opacity = 1.0 if beta[:-1].any() else 0.0  # with w = 0 there is no street yet
    legend = "f = ±1" if opacity else ""
    kerbs = [
        kit.Line(f"kerb {sign}", line - sign * one, width=1.2, dashed=True, legend=legend)
        for sign in (-1, 1)
    ]
    sides = kit.Field("street", linear, line, LEVELS, _colors(canvas), samples=2, opacity=opacity)
    return [sides, *kerbs, kit.Line("boundary", line)]


@dataclass(frozen=True)
class Expansion:
    """f (6.24) as a Field's function, whose weights are each row's αᵢyᵢ and then b.

    It is equal for the same model on the same axes, so that the painter keeps what it sampled.
    """

    canvas: kit.Canvas = field(compare=False)
    model: SupportVectorMachine
    shown: tuple[int, ...]

    def __call__(self, weights: Floats, xy: Floats) -> Floats:
        scale, used = self.model.scaling_.apply, np.flatnonzero(weights[:-1])
        X, centres = scale(self.canvas.lift(xy)), scale(self.canvas.samples.X[used])
        f: Floats = self.model.kernel_.expansion(X, centres, weights[used]) + weights[-1]
        return f


def street(
    canvas: kit.Canvas, model: SupportVectorMachine, weights: Floats, b: float
) -> list[kit.Mark]:
    """With any kernel. `weights` is each row's αᵢyᵢ, and b is the solver's."""
    if model.kernel == "linear":
        w = weights @ model.scaling_.apply(canvas.samples.X)
        return straight_street(canvas, model.scaling_.to_data_units(np.append(w, b)))
    f, both = Expansion(canvas, model, tuple(canvas.shown)), np.append(weights, b)
    terms = int(np.count_nonzero(weights)) or 1
    count = int(np.clip(np.sqrt(MOST_KERNEL_VALUES / terms), 24, 72))
    opacity = float(weights.any())
    clear = (kit.INK.faded(0),) * 2
    kerb = kit.INK.faded(0.35)
    return [
        kit.Field(
            "street", f, both, LEVELS, _colors(canvas), outline=kerb, samples=count, opacity=opacity
        ),
        kit.Field(
            "boundary", f, both, np.zeros(1), clear, outline=kit.INK, outline_width=2, samples=count
        ),
    ]


def trained_street(canvas: kit.Canvas, model: SupportVectorMachine) -> list[kit.Mark]:
    """A classifier's street, with its support vectors ringed. The points go on top."""
    solution = model.solution_
    marks = street(canvas, model, solution.alpha * model.dual_.y, solution.b)
    return [*marks, support_rings(canvas, model.support_)]


def support_rings(canvas: kit.Canvas, support: Integers) -> kit.Points:
    styles, legend = np.full(len(support), kit.NO_CLASS), _("support vector")
    xy, size = canvas.xy[support], 2.1 if len(support) <= FEW_RINGS else 1.5
    return kit.Points("support", xy, styles, ids=support, size=size, hollow=True, legend=legend)


def hull_marks(canvas: kit.Canvas) -> list[kit.Mark]:
    """The convex hull of each class, as the canvas shows it."""
    marks: list[kit.Mark] = []
    for label in (0, 1):
        xy, color = canvas.xy[canvas.samples.y == label], canvas.samples.color(label)
        if len(xy) > 2:  # joggled, so that points in a line have a hull too
            xy = xy[scipy.spatial.ConvexHull(xy - xy[0], qhull_options="QJ").vertices]
        outline = np.vstack([xy, xy[:1]])
        marks.append(kit.Curve(f"hull {label}", outline, color=color, fill=color.faded(0.14)))
    return marks
