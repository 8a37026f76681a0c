"""The three pictures of gradient descent: the line, the map of its loss, the loss curve."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, with_ones
from algorithms.linear import GradientDescentRegression
from gui.lessons.canvas import thinned
from gui.lessons.linear.iterative import (
    START,
    Iteration,
    IterativeLesson,
)
from gui.lessons.linear.loss_landscape import Landscape
from gui.lessons.linear.regression import best_weights
from gui.page.color import ALARM, FOCUS, INK, MODEL, Color
from gui.page.figure import Figure, LegendEntry
from gui.page.marks import Arrow, Curve, Handle, Label, Line, Mark, Point, Segments, Side
from gui.page.numbers import rounded
from gui.page.parameters import Change
from gui.text import _


class DescentFigures(IterativeLesson):
    model: GradientDescentRegression

    @cached_property
    def X_hat(self) -> Floats:
        return with_ones(self.scaling.apply(self.samples.X))

    @cached_property
    def best(self) -> Floats:
        return best_weights(self.samples.X, self.samples.values)

    def loss_of(self, beta: Floats) -> float:
        """For (w; b) in the data's own units."""
        squares = (self.samples.X @ beta[:-1] + beta[-1] - self.samples.values) ** 2
        return float(squares.mean() if self.model.mean_loss else squares.sum())

    def landscape(self, *, in_data_units: bool = False) -> Landscape:
        if in_data_units:
            return Landscape(self.samples.X, self.best, self.canvas.shown[0])
        best = self.scaling.to_scaled_units(self.best)
        return Landscape(self.X_hat[:, :-1], best, self.canvas.shown[0])

    def line(self, key: str, beta: Floats, color: Color) -> Line:
        minus_y = np.array([0.0, -1.0, 0.0])
        return Line(key, self.canvas.restrict(beta) + minus_y, color=color, width=2.5)

    def arrow(self, beta: Floats, move: Floats) -> Arrow:
        shown = [self.canvas.shown[0], -1]
        return Arrow("gradient", Point.of(beta[shown]), Point.of((beta + move)[shown]), color=INK)

    def figures(
        self,
        reached: int,
        on_canvas: Sequence[Mark] = (),
        on_map: Sequence[Mark] = (),
        legend: Sequence[LegendEntry] = (),
        *,
        residuals: bool = True,
        in_data_units: bool = False,
        batch_of: Iteration | None = None,
    ) -> list[Figure]:
        beta = self.scaling.to_data_units(self.history[reached].beta)
        marks: list[Mark] = [self.line("line", beta, MODEL)]
        legend = [LegendEntry("f(x)", MODEL), *legend]
        batch = None if batch_of is None else batch_of.slope.batch
        if residuals:
            rows = thinned(len(self.samples)) if batch is None else batch
            xy = self.canvas.xy[rows]
            fitted = np.column_stack([xy[:, 0], self.samples.X[rows] @ beta[:-1] + beta[-1]])
            marks.insert(0, Segments("residuals", xy, fitted, color=ALARM.faded(0.55), width=1.2))
            some = batch is None and len(xy) < len(self.samples)
            label = _("some of the residuals") if some else _("residual")
            legend.append(LegendEntry(label, ALARM.faded(0.55)))
        dimmed = None if batch is None else ~np.isin(np.arange(len(self.samples)), batch)
        canvas = self.canvas.figure([*marks, *on_canvas, self.canvas.points(dimmed=dimmed)], legend)
        contours = self.contour_figure(reached, on_map, in_data_units)
        return [canvas, contours, self.loss_figure(reached, self.loss_of(self.best))]

    def contour_figure(self, reached: int, marks: Sequence[Mark], in_data_units: bool) -> Figure:
        landscape = self.landscape(in_data_units=in_data_units)
        betas, names = self.trail[: reached + 1, 2:], self.weight_names()
        if in_data_units:
            betas = self.scaling.to_data_units(betas[0])[np.newaxis]
            names = [name.removesuffix("′") for name in names]
        x_axis, y_axis = axes = landscape.axes(betas[0], names)

        def drag(to: Point) -> tuple[Change, ...]:
            place = Point(rounded(to.x, x_axis.length / 300), rounded(to.y, y_axis.length / 300))
            start = landscape.moved(betas[0], place)
            start = self.scaling.to_scaled_units(start) if in_data_units else start
            return (START.to(tuple(start.tolist())),)

        path = betas[:, [landscape.feature, -1]]
        walk = [
            Curve("path", path, color=FOCUS, width=1.6, dots=True),
            *marks,
            Label("now", Point.of(path[-1]), "", Side.ABOVE, color=FOCUS, dot=True),
            Handle("start", Point.of(path[0]), drag, _("start")),
        ]
        return landscape.figure(betas[-1], axes, walk)
