"""The three pictures of gradient descent: the line, the map of its loss, the loss curve."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, with_ones
from algorithms.linear import GradientDescentRegression
from gui.lessons.linear.shared.iterative import Iteration, IterativeLesson
from gui.lessons.linear.shared.iterative_settings import START
from gui.lessons.linear.shared.loss_landscape import Landscape
from gui.lessons.linear.shared.regression import (
    best_weights,
    residual_entry,
    residual_stems,
    with_room_for_legend,
)
from gui.page.color import FOCUS, INK, MODEL, Color
from gui.page.figure import Axis, Figure, LegendEntry
from gui.page.marks import Arrow, Curve, Handle, Label, Line, Mark, Point, Side
from gui.page.numbers import rounded
from gui.page.parameters import Change
from gui.text import _

VALLEY_SHARE = 0.7  # unscaled, the valley is so long that its ends would shrink the path to a speck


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

    def map_axes(self, *, in_data_units: bool = False) -> list[Axis]:
        start, names = self.history[0].beta, self.weight_names()
        if in_data_units:
            start, names = (
                self.scaling.to_data_units(start),
                [name.removesuffix("′") for name in names],
            )
        unscaled = in_data_units or not self.is_scaled
        askew = unscaled and abs(self.canvas.xy[:, 0].mean()) > self.canvas.xy[:, 0].std()
        landscape = self.landscape(in_data_units=in_data_units)
        return landscape.axes(start, names, VALLEY_SHARE if askew else 1.0)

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
            marks.insert(
                0, residual_stems(self.canvas.xy, self.samples.X @ beta[:-1] + beta[-1], batch)
            )
            legend.append(residual_entry(len(self.samples if batch is None else batch)))
        dimmed = None if batch is None else ~np.isin(np.arange(len(self.samples)), batch)
        canvas = self.canvas.figure([*marks, *on_canvas, self.canvas.points(dimmed=dimmed)], legend)
        contours = self.contour_figure(reached, on_map, in_data_units)
        losses = self.loss_figure(reached, self.loss_of(self.best))
        return [with_room_for_legend(self.canvas, canvas), contours, losses]

    def contour_figure(self, reached: int, marks: Sequence[Mark], in_data_units: bool) -> Figure:
        landscape = self.landscape(in_data_units=in_data_units)
        betas = self.betas[: reached + 1]
        if in_data_units:
            betas = self.scaling.to_data_units(betas)
        x_axis, y_axis = axes = self.map_axes(in_data_units=in_data_units)

        def drag(to: Point) -> tuple[Change, ...]:
            place = Point(rounded(to.x, x_axis.length / 300), rounded(to.y, y_axis.length / 300))
            start = landscape.moved(betas[0], place)
            start = self.scaling.to_scaled_units(start) if in_data_units else start
            return (START.to(tuple(start.tolist())),)

        path = betas[:, [landscape.feature, -1]]
        # The handle's name stands above it, and would hide the first steps that go that way.
        climbs_into_label = 0 < reached <= 2 and path[-1, 1] > path[0, 1]
        walk = [
            Curve("path", path, color=FOCUS, width=1.6, dots=True),
            *marks,
            Label("now", Point.of(path[-1]), "", Side.ABOVE, color=FOCUS, dot=True),
            Handle("start", Point.of(path[0]), drag, "" if climbs_into_label else _("start")),
        ]
        return landscape.figure(betas[-1], axes, walk)
