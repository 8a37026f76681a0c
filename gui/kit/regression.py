"""What the regression lessons share: the fit on the canvas, its residuals and its scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.base import Regressor
from algorithms.linear import LeastSquares
from algorithms.linear.squared_error import Score, squared_error
from gui import kit
from gui.data.roles.classes import holds_classes
from gui.engine.canvas import thinned
from gui.page.arithmetic import Worked, fixed, fraction, worked
from gui.text import Text, _

Predict = Callable[[Floats], Floats]
CURVE_VERTICES = 200
RESIDUAL = kit.ALARM.faded(0.55)
MOST_RESIDUALS = 80  # more could not be told apart
MOST_TERMS = 4  # of a model that is written out
SCORE_CODE = (Score.of, squared_error)


def diabetes_by_bmi() -> kit.Dataset:
    diabetes = kit.library.load("diabetes")
    return diabetes.with_features([diabetes.column("bmi")])


def best_weights(X: Floats, y: Floats) -> Floats:
    """The (w; b) at the very bottom of the squared error."""
    model = LeastSquares().fit(X, y)
    return np.append(model.coef_, model.intercept_)


def require_spread(samples: kit.Samples) -> None:
    if not np.ptp(samples.X, axis=0).any():
        message = Text(
            "Every point has the same {name}, so no slope fits better than another. "
            "Add a point further left or right.",
            name=samples.names[0],
        )
        raise kit.Problem(message)


def linear_text(w: Floats, names: Sequence[object], b: float, digits: kit.Digits) -> str:
    """wᵀx + b, with the features by name."""
    terms = [f"{digits(weight)}·{name}" for weight, name in zip(w, names, strict=True)]
    if len(terms) >= MOST_TERMS:
        terms = [*terms[:2], "…"]
    return " + ".join([*terms, digits(b)]).replace("+ −", "− ")


def curve_across(canvas: kit.Canvas, predict: Predict) -> Floats:
    """The vertices of a model's curve across the canvas, and a little beyond it."""
    x_axis = canvas.axes[0]
    x = x_axis.low + x_axis.length * np.linspace(-0.15, 1.15, CURVE_VERTICES)
    return np.column_stack([x, predict(canvas.lift(x[:, np.newaxis]))])


def within_reach(xy: Floats, y_axis: kit.Axis) -> Floats:
    """Heights far off the figure drawn nearer to it, or a curve would glide in a flash."""
    room = 3 * y_axis.length
    return np.column_stack([xy[:, 0], np.clip(xy[:, 1], y_axis.low - room, y_axis.high + room)])


def prediction_line(name: str, w: Floats, x: Floats, b: float, prediction: float) -> Worked:
    """Where every weight is 0, as at the start of a descent, there is nothing to work out."""
    stages = [kit.weighted_sum(w, x, b)] if w.any() else []
    return worked(name, *stages, equals=prediction)


def residual_stems(xy: Floats, fitted: Floats, rows: Integers | None = None) -> kit.Segments:
    """From each point, or those in `rows`, straight up or down to its fitted value."""
    if rows is not None:
        xy, fitted = xy[rows], fitted[rows]
    some = thinned(len(xy), MOST_RESIDUALS)
    return kit.Segments(
        "residuals", xy[some], (xy[some, 0], fitted[some]), color=RESIDUAL, width=1.2
    )


def residual_entry(count: int) -> kit.LegendEntry:
    return kit.LegendEntry(
        _("residual") if count <= MOST_RESIDUALS else _("some residuals"), RESIDUAL
    )


def fitted_dots(canvas: kit.Canvas, fitted: Floats) -> tuple[kit.Points, kit.LegendEntry]:
    some = kit.thinned(len(fitted))
    xy, rows = (canvas.xy[some, 0], fitted[some]), canvas.samples.rows[some]
    style = 0 if (canvas.styles == kit.NO_CLASS).all() else kit.NO_CLASS  # unlike the samples
    dots = kit.Points("fitted", xy, np.full(len(rows), style), rows=rows, size=0.65)
    return dots, kit.LegendEntry(_("prediction"), kit.Color(style), kit.Swatch.MARKER)


def fit_figure(
    canvas: kit.Canvas,
    predict: Predict,
    extra: Sequence[kit.Mark] = (),
    legend: Sequence[kit.LegendEntry] = (),
    *,
    residuals: bool = True,
    hint: str = "",
) -> kit.Figure:
    """On a slice the curve misses the fitted values, so they get dots of their own."""
    fitted, sliced = predict(canvas.samples.X), canvas.is_slice
    curve = within_reach(curve_across(canvas, predict), canvas.axes[1])
    marks: list[kit.Mark] = [
        canvas.points(),
        kit.Curve("line", curve, color=kit.MODEL, width=2.5, dashed=sliced),
    ]
    entries = [kit.LegendEntry("f(x)", kit.MODEL)]
    if sliced:
        dots, dots_entry = fitted_dots(canvas, fitted)
        marks.append(dots)
        entries = [
            kit.LegendEntry(_("others at their means"), kit.MODEL, kit.Swatch.DASHES),
            dots_entry,
        ]
    if residuals:
        marks.insert(0, residual_stems(canvas.xy, fitted))
        entries.append(residual_entry(len(fitted)))
    return canvas_figure(canvas, [*marks, *extra], [*entries, *legend], hint)


def canvas_figure(
    canvas: kit.Canvas, marks: Sequence[kit.Mark], legend: Sequence[kit.LegendEntry], hint: str = ""
) -> kit.Figure:
    """With the same room for the legend on every step, so that the axes hold still."""
    figure = canvas.figure(marks, legend, hint=hint)
    crowded = canvas.is_slice or len(canvas.others.xy) > 0
    return replace(figure, legend_lines=max(figure.legend_lines, 1 + crowded))


def residual_figure(canvas: kit.Canvas, y: Floats, fitted: Floats) -> kit.Figure:
    errors, scale = y - fitted, float(np.ptp(y))
    # A perfect fit leaves only rounding error, which is not worth magnifying.
    reach = max(float(np.abs(errors).max()), 1e-9 * scale)
    xy = np.column_stack([canvas.xy[:, 0], errors])
    zero = kit.level_line("zero", 0, dashed=False)
    marks = [zero, residual_stems(xy, np.zeros(len(xy))), canvas.copies(xy)]
    y_axis = kit.Axis.around("y − f(x)", [-reach, reach], 0.1)
    return kit.Figure("errors", _("Residuals"), canvas.axes[0], y_axis, marks)


def new_sample(lesson: kit.Lesson, predict: Predict) -> Floats:
    """The sample to predict for: the user's, or else one to the right of the mean."""
    usual: Floats = lesson.canvas.centre + 0.8 * lesson.samples.X.std(axis=0)
    for position, feature in enumerate(lesson.samples.features):
        # No sample has 0.7 of a category.
        if holds_classes(feature) and position not in lesson.canvas.shown:
            usual[position] = np.quantile(lesson.samples.X[:, position], 0.5, method="nearest")
    query = lesson.query(usual)
    with np.errstate(over="ignore", invalid="ignore"):
        if np.isfinite(predict(query[np.newaxis])).all():
            return query
    lesson.ignored[kit.QUERY] = Text("The new sample is too far from the data to compute with.")
    return usual


def prediction_figure(lesson: kit.Lesson, predict: Predict, query: Floats) -> kit.Figure:
    """With a grip at the prediction, and its way up from one axis and across to the other."""
    canvas, (prediction,) = lesson.canvas, predict(query[np.newaxis])

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (kit.QUERY.to(canvas.moved(query, to)),)

    x, (x_axis, y_axis) = query[canvas.shown[0]], canvas.axes
    path = np.array([[x, y_axis.low], [x, prediction], [x_axis.low, prediction]])
    at = (x, np.clip(prediction, y_axis.low, y_axis.high))
    marks = [reading_path(path), kit.Handle("query", at, drag, lesson.digits(prediction))]
    return fit_figure(canvas, predict, marks, residuals=False, hint=_("Drag the new sample"))


def reading_path(path: Floats) -> kit.Curve:
    return kit.Curve("reading", path, color=kit.FOCUS, width=1.2, dashed=True)


def query_marks(canvas: kit.Canvas, query: Floats) -> list[kit.Mark]:
    """Where the new sample stands, with nothing to show its prediction."""
    x, y_axis = float(query[canvas.shown[0]]), canvas.axes[1]
    path = np.array([[x, y_axis.low], [x, y_axis.high]])
    foot = (x, y_axis.low + 0.03 * y_axis.length)
    return [
        reading_path(path),
        kit.Label("query", foot, _("New sample"), color=kit.FOCUS, bold=True),
    ]


@dataclass(frozen=True)
class Scores:
    train: Score
    test: Score | None

    @classmethod
    def of(cls, model: Regressor, samples: kit.Samples) -> "Scores":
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

    def formula(self) -> kit.Formula:
        train = self.train
        line: kit.Working = worked(
            "R²", 1 - fraction(train.mse, train.variance), equals=fixed(train.r2)
        )
        if train.mse == 0 or train.variance == 0:
            line = _("No row is missed, so R² is 1.")
        return kit.Formula(r"R^2 = 1 - \frac{\mathrm{MSE}}{\mathrm{Var}(y)}", [line])

    def table(self, digits: kit.Digits) -> kit.Table | None:
        """Without test rows it would only repeat the formula."""
        if self.test is None:
            return None
        rows = [
            kit.TableRow([name, str(score.count), digits(score.mse), digits.fixed(score.r2)])
            for name, score in ((_("training"), self.train), (_("test"), self.test))
        ]
        return kit.Table(["", "m", "MSE", "R²"], rows)
