"""The pictures of the logistic-regression lesson."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.linear.cross_entropy import row_losses
from algorithms.linear.two_class import sigmoid
from gui.engine.canvas import Canvas, thinned, two_class_colors
from gui.page.color import ALARM, INK, MODEL
from gui.page.figure import Axis, Figure, LegendEntry, Scale, Tick
from gui.page.marks import (
    Curve,
    Field,
    Line,
    Mark,
    Segments,
    linear,
)
from gui.page.numbers import exact
from gui.text import _

_PROBABILITIES = np.linspace(0.1, 0.9, 9)
SCORE_LEVELS = np.log(_PROBABILITIES / (1 - _PROBABILITIES))


def boundary_figure(
    canvas: Canvas,
    beta: Floats,
    extra: Sequence[Mark] = (),
    legend: Sequence[LegendEntry] = (),
    *,
    field: bool = True,
    hint: str = "",
) -> Figure:
    """The canvas under the weights `beta`, which are in the data's own units."""
    samples = canvas.samples
    coefficients = canvas.restrict(beta)
    colors = two_class_colors(samples.color(0), samples.color(1))
    marks: list[Mark] = []
    if field:
        # With all weights at zero, every p is one half: no class should get the colour.
        strength = 1.0 if beta.any() else 0.0
        marks.append(
            Field("field", linear, coefficients, SCORE_LEVELS, colors, samples=2, opacity=strength)
        )
    if field and len(canvas.shown) == 1:
        x_axis = canvas.axes[0]
        x = np.linspace(x_axis.low, x_axis.high, 160)
        curve = np.column_stack([x, sigmoid(coefficients[0] * x + coefficients[2])])
        marks.append(Curve("sigmoid", curve, color=MODEL, width=2.5))
        legend = [LegendEntry("p₁", MODEL), *legend]
    z = samples.X @ beta[:-1] + beta[-1]
    predicted = (z > 0).astype(np.intp) if beta.any() else None
    marks += [Line("boundary", coefficients, color=INK), canvas.points(predicted), *extra]
    scale = Scale(f"p({samples.classes[1]})", colors, "0", "1") if field else None
    return canvas.figure(marks, legend, scale=scale, hint=hint)


@dataclass(frozen=True)
class ScorePlot:
    """The samples along the score z, against one function of z after another."""

    canvas: Canvas
    z: Floats
    reach: float  # scores beyond ± this are drawn at the edge

    def unit_step(self) -> Figure:
        figure = self._against_labels(_("Unit step"), lambda z: (z > 0).astype(np.float64))
        return replace(figure, y=replace(figure.y, label="y"))

    def sigmoid(self, *, errors: bool = False) -> Figure:
        marks = []
        if errors:
            rows = thinned(len(self.z))
            labelled = np.column_stack([self._shown_z, self.canvas.samples.y])[rows]
            on_curve = np.column_stack([self._shown_z, sigmoid(self.z)])[rows]
            marks.append(Segments("errors", labelled, on_curve, color=ALARM.faded(0.6), width=1.2))
        return self._against_labels(_("Sigmoid"), sigmoid, marks)

    def predictions(self) -> Figure:
        return self._on_curve(_("Sigmoid"), self._probability_axis(), sigmoid)

    def odds(self) -> Figure:
        return self._on_curve(_("Odds"), Axis("p₁ / p₀", -1.5, 21), np.exp)

    def log_odds(self) -> Figure:
        axis = Axis("ln(p₁ / p₀)", -1.1 * self.reach, 1.1 * self.reach)
        return self._on_curve(_("Log odds"), axis, lambda z: z)

    def likelihoods(self) -> Figure:
        def likelihood(z: Floats, y: Integers) -> Floats:
            return np.exp(-row_losses(z, y))

        axis = Axis("p(y | x)", -0.1, 1.1)
        return self._by_class(_("Probability of the true class"), axis, likelihood)

    def losses(self) -> Figure:
        axis = Axis("−ln p(y | x)", -0.08 * self.reach, 1.05 * self.reach)
        return self._by_class(_("Each row's loss"), axis, row_losses)

    @property
    def _shown_z(self) -> Floats:
        return np.clip(self.z, -self.reach, self.reach)

    @property
    def _grid(self) -> Floats:
        """With a vertex just to each side of 0, so that the unit step stands upright."""
        half = np.linspace(1e-9, 1.1 * self.reach, 100)
        return np.append(-half[::-1], half)

    def _probability_axis(self) -> Axis:
        return Axis("p₁", -0.12, 1.12, (Tick(0, "0"), Tick(0.5, "0.5"), Tick(1, "1")))

    def _curve(self, function: Callable[[Floats], Floats]) -> Curve:
        return Curve(
            "link", np.column_stack([self._grid, function(self._grid)]), color=MODEL, width=2.5
        )

    def _against_labels(
        self, title: str, function: Callable[[Floats], Floats], marks: Sequence[Mark] = ()
    ) -> Figure:
        heights = self.canvas.samples.y.astype(np.float64)
        return self._figure(
            title, self._probability_axis(), [self._curve(function), *marks], heights
        )

    def _on_curve(self, title: str, axis: Axis, function: Callable[[Floats], Floats]) -> Figure:
        return self._figure(title, axis, [self._curve(function)], function(self._shown_z))

    def _by_class(
        self, title: str, axis: Axis, function: Callable[[Floats, Integers], Floats]
    ) -> Figure:
        samples, grid = self.canvas.samples, self._grid
        curves = [
            Curve(
                key,
                np.column_stack([grid, function(grid, np.full(len(grid), y))]),
                color=samples.color(y),
            )
            for y, key in enumerate(("mirror", "link"))
        ]
        return self._figure(title, axis, curves, function(self._shown_z, samples.y))

    def _figure(self, title: str, y_axis: Axis, marks: Sequence[Mark], heights: Floats) -> Figure:
        reach, beyond = self.reach, bool(np.abs(self.z).max() > self.reach)
        ticks = (
            Tick(-reach, ("≤ " if beyond else "") + exact(-reach)),
            *(Tick(at, exact(at)) for at in (-reach / 2, 0, reach / 2)),
            Tick(reach, ("≥ " if beyond else "") + exact(reach)),
        )
        x_axis = Axis("z = wᵀx + b", -1.1 * reach, 1.1 * reach, ticks)
        zero = Line("zero", np.array([1.0, 0.0, 0.0]), color=INK.faded(0.5), width=1)
        points = self.canvas.copies(np.column_stack([self._shown_z, heights]))
        return Figure("scores", title, x_axis, y_axis, [zero, *marks, points])
