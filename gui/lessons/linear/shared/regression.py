"""What the regression lessons share: the fit on the canvas, its residuals and its scores."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.base import Regressor
from algorithms.linear import LeastSquares
from gui.engine.canvas import Canvas, thinned
from gui.engine.lesson import QUERY, Lesson
from gui.engine.needs import Problem
from gui.engine.samples import Samples
from gui.lessons.linear.shared.parts import finer
from gui.page.color import ALARM, FOCUS, MODEL, MUTED, NO_CLASS, Color
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Curve, Handle, Label, Line, Mark, Point, Points, Segments
from gui.page.numbers import Digits, bracketed, summed
from gui.page.page import Formula, Table, TableRow
from gui.page.parameters import Change
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Text, _

Predict = Callable[[Floats], Floats]
CURVE_VERTICES = 200
RESIDUAL = ALARM.faded(0.55)
MOST_RESIDUALS = 80  # more would merge into a red wall


def best_weights(X: Floats, y: Floats) -> Floats:
    """The (w; b) at the very bottom of the squared error."""
    model = LeastSquares().fit(X, y)
    return np.append(model.coef_, model.intercept_)


def require_spread(samples: Samples) -> None:
    if not np.ptp(samples.X, axis=0).any():
        message = Text(
            "Every point has the same {name}, so no slope fits better than another. "
            "Add a point further left or right.",
            name=samples.names[0],
        )
        raise Problem(message)


def weighted_sum(w: Floats, names: Sequence[object], b: float, digits: Digits) -> str:
    terms = [f"{digits(weight)}·{name}" for weight, name in zip(w, names, strict=True)]
    return summed([*terms, digits(b)])


def trace_of(canvas: Canvas, predict: Predict) -> Floats:
    """The vertices of a model's curve across the canvas, and a little beyond it."""
    x_axis = canvas.axes[0]
    x = x_axis.low + x_axis.length * np.linspace(-0.15, 1.15, CURVE_VERTICES)
    return np.column_stack([x, predict(canvas.lift(x[:, np.newaxis]))])


def within_reach(xy: Floats, y_axis: Axis) -> Floats:
    """Heights far off the figure drawn nearer to it, or a curve would glide in a flash."""
    room = 3 * y_axis.length
    return np.column_stack([xy[:, 0], np.clip(xy[:, 1], y_axis.low - room, y_axis.high + room)])


def intercept_line(y_mean: float, w: float, x_mean: float, b: float, digits: Digits) -> Working:
    fine = finer(digits)
    product = f"{bracketed(fine(w))} × {bracketed(fine(x_mean))}"
    return [f"b = {fine(y_mean)} − {product} =", Result(digits(b))]


def residual_stems(xy: Floats, fitted: Floats, rows: Integers | None = None) -> Segments:
    """From each point, or those in `rows`, straight up or down to its fitted value."""
    if rows is not None:
        xy, fitted = xy[rows], fitted[rows]
    some = slice(None, None, math.ceil(len(xy) / MOST_RESIDUALS))
    ends = np.column_stack([xy[some, 0], fitted[some]])
    return Segments("residuals", xy[some], ends, color=RESIDUAL, width=1.2)


def residual_entry(count: int) -> LegendEntry:
    return LegendEntry(_("residual") if count <= MOST_RESIDUALS else _("some residuals"), RESIDUAL)


def fitted_dots(canvas: Canvas, fitted: Floats) -> tuple[Points, LegendEntry]:
    rows = thinned(len(fitted))
    xy = np.column_stack([canvas.xy[rows, 0], fitted[rows]])
    style = 0 if (canvas.styles == NO_CLASS).all() else NO_CLASS  # unlike the samples
    dots = Points("fitted", xy, np.full(len(xy), style), rows=canvas.samples.rows[rows], size=0.65)
    return dots, LegendEntry(_("prediction"), Color(style), Swatch.MARKER)


def fit_figure(
    canvas: Canvas,
    predict: Predict,
    extra: Sequence[Mark] = (),
    legend: Sequence[LegendEntry] = (),
    *,
    residuals: bool = True,
    hint: str = "",
) -> Figure:
    """On a slice the curve misses the fitted values, so they get dots of their own."""
    fitted, sliced = predict(canvas.samples.X), canvas.is_slice
    curve = within_reach(trace_of(canvas, predict), canvas.axes[1])
    marks: list[Mark] = [
        canvas.points(),
        Curve("line", curve, color=MODEL, width=2.5, dashed=sliced),
    ]
    entries = [LegendEntry("f(x)", MODEL)]
    if sliced:
        dots, dots_entry = fitted_dots(canvas, fitted)
        marks.append(dots)
        entries = [LegendEntry(_("others at their means"), MODEL, Swatch.DASHES), dots_entry]
    if residuals:
        marks.insert(0, residual_stems(canvas.xy, fitted))
        entries.append(residual_entry(len(fitted)))
    figure = canvas.figure([*marks, *extra], [*entries, *legend], hint=hint)
    return with_room_for_legend(canvas, figure)


def with_room_for_legend(canvas: Canvas, figure: Figure) -> Figure:
    """The same on every step, so that the axes hold still as entries come and go."""
    crowded = canvas.is_slice or len(canvas.others.xy) > 0
    return replace(figure, legend_lines=max(figure.legend_lines, 1 + crowded))


def residual_figure(canvas: Canvas, y: Floats, fitted: Floats, label: str = "y − f(x)") -> Figure:
    errors, scale = y - fitted, float(np.ptp(y))
    # A perfect fit leaves only rounding error, which is not worth magnifying.
    reach = max(float(np.abs(errors).max()), 1e-9 * scale)
    xy = np.column_stack([canvas.xy[:, 0], errors])
    zero = Line("zero", np.array([0.0, 1.0, 0.0]), color=MUTED, width=1)
    marks = [zero, residual_stems(xy, np.zeros(len(xy))), canvas.copies(xy)]
    y_axis = Axis.around(label, [-reach, reach], 0.1)
    return Figure("errors", _("Residuals"), canvas.axes[0], y_axis, marks)


def new_sample(lesson: Lesson, predict: Predict) -> Floats:
    """The sample to predict for: the user's, or else one to the right of the mean."""
    usual: Floats = lesson.canvas.centre + 0.8 * lesson.samples.X.std(axis=0)
    query = lesson.query(usual)
    with np.errstate(over="ignore", invalid="ignore"):
        if np.isfinite(predict(query[np.newaxis])).all():
            return query
    lesson.ignored[QUERY] = Text("The new sample is too far from the data to compute with.")
    return usual


def query_marks(canvas: Canvas, query: Floats, prediction: float, label: str) -> list[Mark]:
    """A grip at the prediction, with its way up from one axis and across to the other."""

    def drag(to: Point) -> tuple[Change, ...]:
        return (QUERY.to(canvas.moved(query, to)),)

    x_axis, y_axis = canvas.axes
    x = float(query[canvas.shown[0]])
    path = np.array([[x, y_axis.low], [x, prediction], [x_axis.low, prediction]])
    at = Point(x, float(np.clip(prediction, y_axis.low, y_axis.high)))
    return [
        Curve("reading", path, color=FOCUS, width=1.2, dashed=True),
        Handle("query", at, drag, label),
    ]


def query_question(canvas: Canvas, query: Floats) -> list[Mark]:
    """Where the new sample stands, with nothing to show its prediction."""
    x, y_axis = float(query[canvas.shown[0]]), canvas.axes[1]
    path = np.array([[x, y_axis.low], [x, y_axis.high]])
    foot = Point(x, y_axis.low + 0.03 * y_axis.length)
    return [
        Curve("reading", path, color=FOCUS, width=1.2, dashed=True),
        Label("query", foot, _("New sample"), color=FOCUS, bold=True),
    ]


@dataclass(frozen=True)
class Score:
    count: int
    mse: float
    variance: float  # of y: the error of always predicting the mean
    r2: float

    @classmethod
    def of(cls, model: Regressor, X: Floats, y: Floats) -> "Score":
        mse = float(np.mean((model.predict(X) - y) ** 2))
        variance = float(np.var(y))
        mse = 0.0 if mse < 1e-20 * variance else mse  # only rounding error
        return cls(len(y), mse, variance, model.score(X, y))


@dataclass(frozen=True)
class Scores:
    train: Score
    test: Score | None

    @classmethod
    def of(cls, model: Regressor, samples: Samples) -> "Scores":
        train = Score.of(model, samples.X, samples.values)
        if len(samples.test_rows) == 0:
            return cls(train, None)
        assert samples.target is not None
        X, y = samples.features_of(samples.test_rows), samples.target.values[samples.test_rows]
        return cls(train, Score.of(model, X, y))

    def result(self) -> dict[str, object]:
        result: dict[str, object] = {"mse": self.train.mse, "r2": self.train.r2}
        if self.test is not None:
            result |= {"test_mse": self.test.mse, "test_r2": self.test.r2}
        return result

    def formula(self, digits: Digits) -> Formula:
        train = self.train
        share = Fraction(digits(train.mse), digits(train.variance))
        line: Working = ["R² = 1 −", share, "=", Result(digits.fixed(train.r2))]
        if train.mse == 0 or train.variance == 0:
            line = _("No row is missed, so R² is 1.")
        return Formula(r"R^2 = 1 - \frac{\mathrm{MSE}}{\mathrm{Var}(y)}", [line])

    def table(self, digits: Digits) -> Table:
        named = ((_("training"), self.train), (_("test"), self.test))
        rows = [
            TableRow([name, str(score.count), digits(score.mse), digits.fixed(score.r2)])
            for name, score in named
            if score is not None
        ]
        return Table(["", "m", "MSE", "R²"], rows)
