"""The pictures of support vector regression: the tube, and each row against its error."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.svm.regressor import insensitive_loss
from gui import kit
from gui.lessons.svm.shared.street import support_rings
from gui.lessons.svm.svr.settings import EPSILON
from gui.lessons.svm.svr.state import State
from gui.text import _

VERTICES = 241  # of a curve
GRIP_PLACE = 0.95  # across the canvas
MOST_TERMS = 40  # drawn one by one


def _beyond(axis: kit.Axis) -> Floats:
    """The x of a curve's vertices. It reaches past the axis, for a view that is moved."""
    return np.linspace(axis.low - axis.length / 2, axis.high + axis.length / 2, 2 * VERTICES)


def _heights(lesson: State, x: Floats) -> Floats:
    return lesson.model.predict(lesson.canvas.lift(x[:, np.newaxis]))


def least_squares(lesson: State) -> kit.Curve:
    x = _beyond(lesson.canvas.axes[0])[[0, -1]]
    xy = (x, lesson.line.predict(lesson.canvas.lift(x[:, np.newaxis])))
    return kit.Curve("least squares", xy, color=kit.INK, dashed=True, legend=_("least squares"))


def _band(x: Floats, f: Floats, epsilon: float) -> list[kit.Mark]:
    outline = (np.append(x, x[::-1]), np.append(f + epsilon, f[::-1] - epsilon))
    edge, fill = kit.MODEL.faded(0.5), kit.MODEL.faded(0.14)
    return [
        kit.Curve("tube", outline, color=edge, width=1, fill=fill),
        kit.Curve("f", (x, f), color=kit.MODEL, legend="f(x)"),
    ]


def tube(lesson: State) -> list[kit.Mark]:
    """For the canvas, and so through its slice."""
    x = _beyond(lesson.canvas.axes[0])
    return _band(x, _heights(lesson, x), lesson.model.epsilon_)


class TubeView:
    """The rows in their tube.

    A slice would put rows on the wrong side of its edges. So with several features, each row
    stands at its own f(x), and the tube is a diagonal band.
    """

    def __init__(self, lesson: State) -> None:
        self.lesson, self.canvas = lesson, lesson.canvas
        self.is_diagonal = self.canvas.is_slice
        self.xy, self.axis = self.canvas.xy, self.canvas.axes[0]
        if self.is_diagonal:
            self.xy = np.column_stack([lesson.f, lesson.y])
            self.axis = replace(self.canvas.axes[1], label="f(x)")

    def figure(
        self,
        marks: Sequence[kit.Mark] = (),
        *,
        only: Integers | None = None,
        numbered: bool = False,
        hint: str = "",
    ) -> kit.Figure:
        """With `only`, the other rows are dimmed. With a `hint`, ε has its grip."""
        lesson, canvas = self.lesson, self.canvas
        dimmed = None if only is None else lesson.all_but(only)
        points = canvas.points(dimmed=dimmed, numbered=numbered)
        grips = [self._grip()] if hint else []
        if not self.is_diagonal:
            return canvas.figure([*tube(lesson), *marks, points, *grips], hint=hint)
        x = _beyond(self.axis)
        points = replace(points, xy=self.xy, movable=False)
        marks = [*_band(x, x, lesson.model.epsilon_), *marks, points, *grips]
        title = _("Each row at its own prediction")
        hint = hint and widening_hint()  # no point can be dragged here
        return kit.plot("diagonal", title, self.axis, canvas.axes[1], marks, hint=hint)

    def rings(self, rows: Integers) -> kit.Points:
        return replace(support_rings(self.canvas, rows), xy=self.xy[rows])

    def slacks(self) -> kit.Segments:
        """From each row outside the tube to its edge."""
        lesson = self.lesson
        edges = lesson.y + np.sign(lesson.z) * lesson.losses
        legend = _("error beyond ε") if lesson.is_outside.any() else ""
        return kit.upright_drops("slack", self.xy, edges, color=kit.FOCUS, width=2, legend=legend)

    def pulls(self) -> kit.Segments:
        """From f to each support vector, which pulls f its way."""
        support = self.lesson.model.support_
        xy, f = self.xy[support], self.lesson.f[support]
        return kit.upright_drops("pull", xy, f, color=kit.FOCUS, width=1.5)

    def _grip(self) -> kit.Handle:
        lesson, x = self.lesson, self.axis.low + GRIP_PLACE * self.axis.length
        f = x if self.is_diagonal else float(_heights(lesson, np.array([x]))[0])
        side = 1 if f < lesson.y.mean() else -1  # the edge that is surer to be in view
        return kit.Handle("epsilon", (x, f + side * lesson.model.epsilon_), partial(_drag, f), "ε")


def widening_hint() -> str:
    return _("Drag ε to widen the tube")


def _drag(f: float, to: kit.Point) -> tuple[kit.Change, ...]:
    return (EPSILON.to(float(f"{min(abs(to.y - f), EPSILON.high):.2g}")),)


def terms(lesson: State) -> list[kit.Mark]:
    """Each support vector's share of f, raised by b."""
    model, x = lesson.model, _beyond(lesson.canvas.axes[0])
    X = model.scaling_.apply(lesson.canvas.lift(x[:, np.newaxis]))
    heaviest = np.argsort(-np.abs(model.dual_coef_), kind="stable")[:MOST_TERMS]
    shares = model.kernel_(model.support_vectors_[heaviest], X) * model.dual_coef_[heaviest, None]
    legend = _("b + one term")
    return [
        kit.Curve(
            f"term {row}", (x, share + model.solution_.b), color=kit.MUTED, width=1, legend=legend
        )
        for row, share in zip(model.support_[heaviest].tolist(), shares, strict=True)
    ]


def _against_errors(
    lesson: State, key: str, title: str, y: kit.Axis, heights: Floats, marks: Sequence[kit.Mark]
) -> kit.Figure:
    epsilon, reach = lesson.model.epsilon_, _reach(lesson)
    edges = [kit.upright_line(f"edge {side}", side * epsilon, legend="±ε") for side in (-1, 1)]
    rows = lesson.canvas.copies((lesson.z, heights), size=1)
    return kit.plot(key, title, kit.Axis("z = f(x) − y", -reach, reach), y, [*edges, *marks, rows])


def _reach(lesson: State) -> float:
    return 1.15 * max(float(np.abs(lesson.z).max()), 1.5 * lesson.model.epsilon_) or 1.0


def loss(lesson: State) -> kit.Figure:
    epsilon, reach = lesson.model.epsilon_, _reach(lesson)
    corners, z = np.array([-reach, -epsilon, epsilon, reach]), np.linspace(-reach, reach, VERTICES)
    marks = [
        kit.Curve("square", (z, z**2), color=kit.INK, width=1.2, dashed=True, legend="z²"),
        kit.Curve(
            "loss", (corners, insensitive_loss(corners, epsilon)), color=kit.MODEL, legend="ℓε"
        ),
    ]
    y = kit.Axis.from_zero(_("loss"), reach - epsilon)
    return _against_errors(lesson, "loss", _("ε-insensitive loss"), y, lesson.losses, marks)


def multipliers(lesson: State) -> kit.Figure:
    """The KKT conditions put every row on this staircase."""
    model, reach = lesson.model, _reach(lesson)
    top = (2 * float(np.abs(lesson.pulls).max()) or 1.0) if lesson.is_hard else model.C_
    z = np.array([-reach, *np.repeat([-model.epsilon_, model.epsilon_], 2), reach])
    stairs = (z, top * np.array([1.0, 1, 0, 0, -1, -1]))
    support = model.support_
    rings = support_rings(lesson.canvas, support)
    marks = [
        kit.Curve("stairs", stairs, color=kit.MODEL),
        replace(rings, xy=np.column_stack([lesson.z, lesson.pulls])[support]),
    ]
    height = (0.75 if lesson.is_hard else 1.15) * top
    y = kit.Axis("α̂ − α", -height, height)
    return _against_errors(lesson, "multipliers", _("Each row's pull on f"), y, lesson.pulls, marks)
