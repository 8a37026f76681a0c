"""What the pages of the least-squares lesson draw on: the steps, and the line placed by hand."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import LeastSquares
from algorithms.linear.least_squares import Means, NormalEquations, Rank, Solution, Sums
from gui.engine.lesson import Lesson
from gui.lessons.linear.least_squares.settings import LINE
from gui.lessons.linear.shared.loss_landscape import Landscape
from gui.lessons.linear.shared.parts import brief
from gui.lessons.linear.shared.regression import (
    RESIDUAL,
    Scores,
    best_weights,
    residual_entry,
    residual_stems,
    with_room_for_legend,
)
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL, MUTED, Color
from gui.page.figure import Figure, LegendEntry, Swatch
from gui.page.marks import Handle, Label, Line, Mark, Point, Side, Squares
from gui.page.numbers import rounded, superscript
from gui.page.parameters import Change
from gui.text import _

MOST_SQUARES = 30
SOME_SQUARES = 12  # of more rows than that
GRIP_PLACES = np.array([[0.15, 0.57], [0.85, 0.69]])  # as shares of the canvas


@dataclass(frozen=True)
class Straight:
    """y = w·x + b, for the feature on the horizontal axis."""

    w: float
    b: float

    def at(self, x: Floats) -> Floats:
        return self.w * x + self.b

    def mark(self, key: str, color: Color, *, dashed: bool = False) -> Line:
        coefficients = np.array([self.w, -1.0, self.b])
        return Line(key, coefficients, color=color, width=1.5 if dashed else 2.5, dashed=dashed)


class Stage(Lesson):
    model: LeastSquares
    means: Means
    sums: Sums
    normal: NormalEquations
    rank: Rank
    solution: Solution

    @cached_property
    def columns(self) -> Floats:
        """X without its ones: the features, or their powers."""
        return self.model.powers_.apply(self.samples.X)

    @cached_property
    def XtX(self) -> Floats:
        """To show: where two columns are at right angles, 0 and not its rounding error."""
        XtX = self.normal.XtX
        lengths = np.sqrt(np.diag(XtX))
        return np.where(np.abs(XtX) > 1e-13 * np.outer(lengths, lengths), XtX, 0.0)

    @property
    def one_column(self) -> bool:
        return len(self.samples.features) * self.model.degree == 1

    def column_names(self, *, in_data_units: bool = False) -> list[str]:
        prime = "′" if self.model.degree > 1 and not in_data_units else ""
        return [
            f"{name}{prime}{superscript(power) if power > 1 else ''}"
            for power in range(1, self.model.degree + 1)
            for name in self.samples.names
        ]

    @cached_property
    def fit_scores(self) -> Scores:
        return Scores.of(self.model, self.samples)

    @property
    def grips(self) -> Floats:
        axes = self.canvas.axes
        corner = np.array([axis.low for axis in axes])
        size = np.array([axis.length for axis in axes])
        placed = self.numbers(LINE, 4)
        if placed is not None:
            shares = (placed.reshape(2, 2) - corner) / size
            # Grips far out of view were placed while another column was on the axis.
            if np.abs(shares[:, 0]).max() < 5 and np.ptp(shares[:, 0]) > 1e-6:
                return placed.reshape(2, 2)
        return np.array([self.canvas.snap(Point.of(at)) for at in corner + size * GRIP_PLACES])

    @property
    def hand(self) -> Straight:
        """Through the grips, with a w and a b short enough to work with on a calculator."""
        grips, (x_axis, y_axis) = self.grips, self.canvas.axes
        run, rise = grips[1] - grips[0]
        w = rounded(rise / run, y_axis.length / x_axis.length / 500)
        x, y = grips.mean(axis=0)
        return Straight(w, rounded(y - w * x, y_axis.length / 500))

    def errors_of(self, line: Straight) -> Floats:
        return self.samples.values - line.at(self.canvas.xy[:, 0])

    def loss_of(self, line: Straight) -> float:
        return float((self.errors_of(line) ** 2).sum())

    def handles(self) -> list[Mark]:
        grips = self.grips

        def drag(index: int, to: Point) -> tuple[Change, ...]:
            moved = grips.copy()
            moved[index, 1] = self.canvas.snap(to).y
            return (LINE.to(tuple(moved.ravel().tolist())),)

        return [
            Handle(f"grip {index}", Point.of(grip), partial(drag, index))
            for index, grip in enumerate(grips)
        ]

    def hand_figure(self, *, squares: bool = True) -> Figure:
        figure = self.line_figure(self.hand, _("your line"), FOCUS, self.handles(), squares=squares)
        return replace(figure, hint=_("Drag the pink {count:grip|grips} to move the line", count=2))

    def line_figure(
        self,
        line: Straight,
        name: str,
        color: Color,
        extra: Sequence[Mark] = (),
        *,
        squares: bool = True,
    ) -> Figure:
        canvas, count = self.canvas, len(self.samples)
        fitted = line.at(canvas.xy[:, 0])
        gaps, entry, dimmed = residual_stems(canvas.xy, fitted), residual_entry(count), None
        if squares:
            stride = 1 if count <= MOST_SQUARES else math.ceil(count / SOME_SQUARES)
            on_line = np.column_stack([canvas.xy[:, 0], fitted])
            gaps = Squares(
                "squares",
                canvas.xy[::stride],
                on_line[::stride],
                color=RESIDUAL.faded(0.8),
                width=1,
            )
            entry = LegendEntry(_("squares") if stride == 1 else _("some squares"), RESIDUAL)
            dimmed = np.arange(count) % stride != 0
        marks = [gaps, canvas.points(dimmed=dimmed), line.mark("yours", color), *extra]
        return with_room_for_legend(canvas, canvas.figure(marks, [LegendEntry(name, color), entry]))

    def beside_hand(self) -> tuple[list[Mark], list[LegendEntry]]:
        """The line placed by hand, to set a fit against."""
        marks = [self.hand.mark("hand", FOCUS, dashed=True), *self.handles()]
        return marks, [LegendEntry(_("your line"), FOCUS, Swatch.DASHES)]

    def map_figure(self, reached: Straight | None = None, name: str = "") -> Figure:
        """The loss of every line. Its grip moves the line placed by hand."""
        X, grips, hand = self.canvas.xy[:, :1], self.grips, self.hand
        landscape = Landscape(
            X, best_weights(X, self.samples.values), 0, self.fit_scores.train.variance
        )

        def drag(to: Point) -> tuple[Change, ...]:
            heights = Straight(*to).at(grips[:, 0])
            moved = np.column_stack([grips[:, 0], heights])
            snapped = [(x, self.canvas.snap(Point(x, y)).y) for x, y in moved.tolist()]
            return (LINE.to((*snapped[0], *snapped[1])),)

        marks: list[Mark] = [Handle("guess", Point(hand.w, hand.b), drag, _("yours"))]
        if reached is not None:
            marks.append(
                Label("now", Point(reached.w, reached.b), name, Side.BELOW, color=MODEL, dot=True)
            )
        axes = landscape.axes(np.array([hand.w, hand.b]), ["w", "b"])
        figure = landscape.figure(landscape.best, axes, marks)
        return replace(figure, equal=False, hint=_("Drag your line's w and b"))

    def loss_bars(self, *, solved: bool = False, between: Straight | None = None) -> Figure:
        yours = self.loss_of(self.hand)
        count, train = len(self.samples), self.fit_scores.train
        flat, least = count * train.variance, count * train.mse
        bars = [
            Bar(_("mean only"), flat, brief(flat), MUTED),
            Bar(_("your line"), yours, brief(yours), FOCUS, current=not solved),
        ]
        if between is not None:
            loss = self.loss_of(between)
            bars.append(Bar(_("this step"), loss, brief(loss), MODEL.faded(0.5)))
        elif solved:
            bars.append(Bar(_("solved"), least, brief(least), MODEL, current=True))
        else:
            bars.append(Bar(_("solved"), None, "?"))
        chart = bar_chart("losses", _("Sum of squares, E"), bars, max(flat, yours))
        return replace(chart, weight=0.7)
