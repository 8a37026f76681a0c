"""What a run of the least-squares lesson has computed, and the line that is placed by hand."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import LeastSquares
from algorithms.linear.least_squares import Rank
from algorithms.linear.squared_error import StraightLine
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.kit.regression import Scores
from gui.lessons.linear.least_squares.settings import LINE

GRIP_PLACES = np.array([[0.15, 0.57], [0.85, 0.69]])  # as shares of the canvas
USUAL_TOP_DEGREE = 9


def exponent(power: int) -> str:
    return kit.superscript(power) if power > 1 else ""


class State(kit.Lesson):
    model: LeastSquares
    rank: Rank
    query_sample: Floats

    @cached_property
    def columns(self) -> Floats:
        """X without its ones: the features, or their powers."""
        return self.model.powers_.apply(self.samples.X)

    @cached_property
    def XtX(self) -> Floats:
        """To show: where two columns are at right angles, 0 and not its rounding error."""
        XtX = self.model.normal_.XtX
        lengths = np.sqrt(np.diag(XtX))
        return np.where(np.abs(XtX) > 1e-13 * np.outer(lengths, lengths), XtX, 0.0)

    @property
    def one_column(self) -> bool:
        return len(self.model.coef_) == 1

    @property
    def is_singular(self) -> bool:
        return len(self.rank.free) > 0

    @property
    def mean_point(self) -> kit.Point:
        return kit.Point(float(self.model.means_.x_mean[0]), self.model.means_.y_mean)

    @property
    def named_weights(self) -> NamedWeights:
        deviations = np.sqrt(self.model.sums_.Sxx / len(self.samples))
        return NamedWeights(self.column_names(), self.model.solution_.w, deviations)

    def column_names(self, *, in_data_units: bool = False) -> list[str]:
        prime = "′" if self.model.degree > 1 and not in_data_units else ""
        return [
            f"{name}{prime}{exponent(power)}"
            for power in range(1, self.model.degree + 1)
            for name in self.samples.names
        ]

    @cached_property
    def fit_scores(self) -> Scores:
        return Scores.of(self.model, self.samples)

    @cached_property
    def scores_by_degree(self) -> list[Scores]:
        """From degree 1."""
        samples, own = self.samples, self.model.degree
        top = max(own, USUAL_TOP_DEGREE) if len(samples.features) == 1 else own
        models = (replace(self.model, degree=degree) for degree in range(1, top + 1))
        return [Scores.of(model.fit(samples.X, samples.values), samples) for model in models]

    @property
    def grips(self) -> Floats:
        """The two points that the user's line goes through."""
        axes = self.canvas.axes
        corner = np.array([axis.low for axis in axes])
        size = np.array([axis.length for axis in axes])
        placed = self.numbers(LINE, 4)
        if placed is not None:
            shares = (placed.reshape(2, 2) - corner) / size
            # Grips far out of view were placed while another column was on the axis.
            if np.abs(shares[:, 0]).max() < 5 and np.ptp(shares[:, 0]) > 1e-6:
                return placed.reshape(2, 2)
        return np.array([self.canvas.snap(kit.Point.of(at)) for at in corner + size * GRIP_PLACES])

    @property
    def user_line(self) -> StraightLine:
        """With a w and a b short enough to work with on a calculator."""
        grips, (x_axis, y_axis) = self.grips, self.canvas.axes
        run, rise = grips[1] - grips[0]
        w = kit.rounded(rise / run, y_axis.length / x_axis.length / 500)
        x, y = grips.mean(axis=0)
        return StraightLine(w, kit.rounded(y - w * x, y_axis.length / 500))

    @property
    def user_residuals(self) -> Floats:
        return self.samples.values - self.user_line.at(self.canvas.xy[:, 0])

    def user_loss(self) -> float:
        return self.user_line.loss(self.canvas.xy[:, 0], self.samples.values)
