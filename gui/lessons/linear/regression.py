"""What the regression lessons share: the fit on the canvas, its residuals and its scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.base import Regressor
from algorithms.linear import LeastSquares
from gui.lessons.canvas import Canvas, thinned
from gui.lessons.lesson import QUERY, Lesson
from gui.lessons.samples import Problem, Samples
from gui.page.color import ALARM, FOCUS, MODEL, MUTED, NO_CLASS, Color
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Curve, Handle, Line, Mark, Point, Points, Segments
from gui.page.numbers import Digits, summed
from gui.page.page import Formula, Fraction, Result, Table, TableRow, Working
from gui.page.parameters import Change
from gui.text import Text, _

Predict = Callable[[Floats], Floats]
CURVE_VERTICES = 200
RESIDUAL = ALARM.faded(0.55)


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
    samples, sliced = canvas.samples, canvas.is_slice
    rows = thinned(len(samples))
    fitted = np.column_stack([canvas.xy[rows, 0], predict(samples.X[rows])])
    curve = within_reach(trace_of(canvas, predict), canvas.axes[1])
    marks: list[Mark] = [Curve("line", curve, color=MODEL, width=2.5, dashed=sliced)]
    entries = [
        LegendEntry(_("slice"), MODEL, Swatch.DASHES) if sliced else LegendEntry("f(x)", MODEL)
    ]
    if residuals:
        marks.insert(0, Segments("residuals", canvas.xy[rows], fitted, color=RESIDUAL, width=1))
        entries.append(LegendEntry(_("residual"), RESIDUAL))
    marks.insert(-1, canvas.points())
    if sliced:
        styles = np.full(len(fitted), 0 if (canvas.styles == NO_CLASS).all() else NO_CLASS)
        marks.append(Points("fitted", fitted, styles, rows=samples.rows[rows], size=0.6))
        entries.append(LegendEntry("f(x)", Color(int(styles[0])), Swatch.MARKER))
    return canvas.figure([*marks, *extra], [*entries, *legend], hint=hint)


def residual_figure(canvas: Canvas, y: Floats, fitted: Floats, label: str = "y − f(x)") -> Figure:
    errors, scale = y - fitted, float(np.ptp(y))
    # A perfect fit leaves only rounding error, which is not worth magnifying.
    reach = max(float(np.abs(errors).max()), 1e-9 * scale)
    zero = Line("zero", np.array([0.0, 1.0, 0.0]), color=MUTED, width=1)
    points = canvas.copies(np.column_stack([canvas.xy[:, 0], errors]))
    y_axis = Axis.around(label, [-reach, reach], 0.1)
    return Figure("errors", _("What is left over"), canvas.axes[0], y_axis, [zero, points])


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
