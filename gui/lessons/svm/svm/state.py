"""What a run of the lesson on margins has computed, and the street placed by hand."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.svm import SupportVectorClassifier
from algorithms.svm.dual import unless_rounding
from algorithms.svm.margin import distances, hinge, margin, primal
from gui import kit
from gui.lessons.svm.shared.machine import ClassifierLesson
from gui.lessons.svm.svm.settings import WIDTH

GRIP_REACH = 0.33  # from the middle of the line, as a share of the canvas
OFF_KERB = 0.01  # how far z must be from 1 for a page to show it


@dataclass(frozen=True, eq=False)
class Street:
    """wᵀx + b = 0 with its kerbs at ±1, for the rows as the machine gets them."""

    w: Floats
    b: float
    z: Floats  # y·f(x) of each row
    beta: Floats  # (w; b) in the data's own units

    @property
    def squared_norm(self) -> float:
        return float(self.w @ self.w)

    @property
    def width(self) -> float:
        return margin(self.w)

    @property
    def xi(self) -> Floats:
        return hinge(self.z)

    def cost(self, C: float) -> float:
        return primal(self.squared_norm, self.z, C)


class State(ClassifierLesson):
    def street(self, w: Floats, b: float) -> Street:
        beta = self.model.scaling_.to_data_units(np.append(w, b))
        return Street(w, b, self.y * (self.X @ w + b), beta)

    def street_of(self, model: SupportVectorClassifier) -> Street:
        return self.street(model.scaled_weights(), model.solution_.b)

    @cached_property
    def best(self) -> Street:
        return self.street_of(self.model)

    @property
    def clearest_row(self) -> int:
        """One whose α follows from where it stands: far outside the street, or well into it."""
        z = self.best.z
        if not self.is_hard and z.min() < 1 - OFF_KERB:
            return int(z.argmin())
        if z.max() > 1 + OFF_KERB or not len(self.free):
            return int(z.argmax())
        return int(self.free[0])  # every row is on a kerb

    @property
    def has_clear_row(self) -> bool:
        """A row on its kerb can also have α = 0 or C, which nothing on a page would tell."""
        return bool(len(self.free) or np.abs(self.best.z - 1).max() > OFF_KERB)

    def feet(self, street: Street, f: Floats | float) -> Floats:
        """On the canvas: where each row would stand if it went straight across to that f."""
        steps = (f - self.y * street.z) / street.squared_norm
        across = (street.w * self.model.scaling_.spread)[self.canvas.shown]
        xy = self.canvas.xy.copy()
        xy[:, : len(across)] += np.outer(steps, across)
        return xy


class HandLine:
    """A line through two grips, with ‖w‖ = 1 and the positive class on its high side."""

    def __init__(self, lesson: State) -> None:
        self.lesson, self.canvas = lesson, lesson.canvas
        scaling, shown = lesson.model.scaling_, self.canvas.shown
        self.spread = np.append(scaling.spread[shown], 1.0)[:2]
        self.grips = kit.placed_grips(lesson, self._usual_grips())

        along = (self.grips[1] - self.grips[0]) / self.spread
        w = np.zeros(len(scaling.spread))
        if len(shown) == 1 or not along.any():
            w[shown[0]] = 1.0  # upright
        else:
            w[shown] = np.array([-along[1], along[0]]) / np.linalg.norm(along)
        b = float(-w @ scaling.apply(self.canvas.lift(self.grips[:1]))[0])
        f = lesson.X @ w + b
        side = 1 if f[lesson.y > 0].mean() >= f[lesson.y < 0].mean() else -1
        line = lesson.street(side * w, side * b)
        # A row on the line must not get a side, and a street of no width, from rounding.
        self.line = replace(line, z=unless_rounding(line.z, np.abs(lesson.X).max()))
        self.r = np.where(self.line.z == 0, 0.0, distances(lesson.X, line.w, line.b))
        self.errors = int(np.count_nonzero(self.line.z <= 0))

    @property
    def chosen_width(self) -> float:
        usual = float(f"{self.r.mean():.2g}") or 1.0
        return self.lesson.settings[WIDTH] or usual

    @property
    def street(self) -> Street:
        """Up to the nearest row, if the line separates the classes."""
        return self.soft_street if self.errors else self._widened(2 * float(self.r.min()))

    @property
    def soft_street(self) -> Street:
        """Of the chosen width, whichever rows that lets in."""
        return self._widened(self.chosen_width)

    def kerb_handle(self) -> kit.Handle:
        shown = self.canvas.shown
        across = np.append(self.line.w[shown], 0.0)[:2] * self.spread
        middle = self.grips[: len(shown)].mean(axis=0)
        return kit.Handle("width", middle + across * self.chosen_width / 2, self._drag_kerb)

    @property
    def _size(self) -> Floats:
        return np.array([axis.length for axis in self.canvas.axes])

    def _widened(self, width: float) -> Street:
        return self.lesson.street(self.line.w * 2 / width, self.line.b * 2 / width)

    def _usual_grips(self) -> Floats:
        """Halfway between the two classes' means, and square to the line that joins them."""
        negative, positive = (self.canvas.xy[self.lesson.y == y].mean(axis=0) for y in (-1, 1))
        apart = (positive - negative) / self.spread
        along = np.array([-apart[1], apart[0]]) * self.spread
        if len(self.canvas.shown) == 1 or not along.any():
            along = np.array([0.0, 1.0])
        along *= GRIP_REACH / np.linalg.norm(along / self._size)
        middle = (negative + positive) / 2
        if len(self.canvas.shown) == 1:
            return np.array([middle, middle + along])
        return np.array([middle - along, middle + along])

    def _drag_kerb(self, to: kit.Point) -> tuple[kit.Change, ...]:
        x = self.lesson.model.scaling_.apply(self.canvas.lift(np.array([to])))
        width = 2 * distances(x, self.line.w, self.line.b)[0]
        return (WIDTH.to(float(f"{np.clip(width, WIDTH.low, WIDTH.high):.3g}")),)
