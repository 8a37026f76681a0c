"""The pages that use the fit: its weights, a prediction, other degrees, and its scores."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.kit.phrases import score_line
from gui.lessons.linear.least_squares.matrix import agreement_figure
from gui.lessons.linear.least_squares.settings import DEGREE, RIDGE
from gui.lessons.linear.least_squares.stage import Stage
from gui.lessons.linear.shared.named_weights import NamedWeights
from gui.lessons.linear.shared.parts import brief, logarithmic_axis
from gui.lessons.linear.shared.regression import (
    Scores,
    fit_figure,
    query_marks,
    residual_figure,
    weighted_sum,
)
from gui.page.bars import Bar, bar_chart
from gui.page.color import ALARM, MINUS, MODEL, MUTED, PLUS, Color
from gui.page.figure import Axis, Figure, LegendEntry, Tick
from gui.page.marks import Curve, Handle, Mark, Point
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.text import Listing, Text, _

MOST_LISTED = 5
USUAL_TOP_DEGREE = 9
OVERFIT_RATIO = 3  # of the test error to the training error


def model_line(stage: Stage) -> str:
    names, model = stage.column_names(in_data_units=True), stage.model
    return f"f(x) = {weighted_sum(model.coef_, names, model.intercept_, stage.digits)}"


def _deviations(stage: Stage) -> Floats:
    return np.sqrt(stage.sums.Sxx / len(stage.samples))


def weights(stage: Stage) -> Page:
    digits, w, names = stage.digits, stage.solution.w, stage.column_names()
    spreads = _deviations(stage)
    effects = w * spreads
    order = np.argsort(-np.abs(effects), kind="stable").tolist()
    bars = [
        Bar(
            names[each],
            abs(effects[each]),
            brief(effects[each]),
            Color(PLUS if w[each] >= 0 else MINUS),
        )
        for each in order
    ]
    chart = bar_chart("effects", _("Weight × deviation"), bars, abs(effects[order[0]]))
    rows = [
        TableRow([names[each], *map(digits, (w[each], spreads[each], effects[each]))])
        for each in order[:MOST_LISTED]
    ]
    beside = [replace(chart, weight=1.9), stage.loss_bars(solved=True)]
    if len(bars) <= MOST_LISTED:  # so few bars would leave the tall pane empty
        beside = [agreement_figure(stage), replace(chart, weight=0.7)]
    largest = [
        names[each] for each in order if abs(effects[each]) >= abs(effects[order[0]]) * (1 - 1e-9)
    ]
    return Page(
        _("Which features matter?"),
        _(
            "A weight depends on its column's unit, so compare w·σ: what one deviation of a "
            "feature adds while the others stay. Largest here: {names}.",
            names=Listing(largest),
        ),
        [fit_figure(stage.canvas, stage.model.predict), *beside],
        [
            Formula(r"f(x) = w_1 x_1 + \ldots + w_d x_d + b", [model_line(stage)], "3.1"),
            Formula(r"f(x) = w^{\mathrm{T}}x + b", [f"w = {digits.vector(w)}"], "3.2"),
        ],
        Table(["", "w", "σ", "w·σ"], rows),
        values={"effects": effects},
        notes=[_("Features that go together can get large weights that cancel.")],
    )


def predict(stage: Stage, query: Floats) -> Page:
    model, digits = stage.model, stage.digits
    prediction = float(model.predict([query])[0])
    x = model.powers_.apply(query[np.newaxis])[0]
    marks = query_marks(stage.canvas, query, prediction, digits(prediction))
    canvas = fit_figure(
        stage.canvas, model.predict, marks, residuals=False, hint=_("Drag the new sample")
    )
    lines = [score_line("f(x)", stage.solution.w, x, stage.solution.b, digits)]
    formula = Formula(
        r"f(\hat{x}) = \hat{x}^{\mathrm{T}}(X^{\mathrm{T}}X)^{-1}X^{\mathrm{T}}y", lines, "3.12"
    )
    if model.ridge or len(stage.rank.free):
        formula = Formula(r"f(\hat{x}) = \hat{x}^{\mathrm{T}}\hat{w}^*", lines)
    return Page(
        _("Predict for a new sample"),
        _("The training rows are no longer needed: multiply each column by its weight, and add b."),
        [canvas, agreement_figure(stage), stage.loss_bars(solved=True)],
        [formula],
        values={"query": query, "prediction": prediction},
    )


def _degrees_figure(errors: Floats, now: int, legend: list[LegendEntry]) -> Figure:
    """`errors` has a row for each degree from 1, and a column for each entry of the legend."""
    # A perfect fit has no logarithm; it is drawn well below all that matters.
    least = 1e-3 * errors[0, 0] or 1e-30
    heights = np.log10(np.maximum(errors, least))
    places = np.arange(1.0, len(errors) + 1)

    def drag(to: Point) -> tuple[Change, ...]:
        return (DEGREE.to(int(np.clip(round(to.x), 1, len(errors)))),)

    marks: list[Mark] = [
        Curve(
            f"errors {side}",
            np.column_stack([places, heights[:, side]]),
            color=entry.color,
            dots=True,
        )
        for side, entry in enumerate(legend)
    ]
    marks.append(Handle("degree", Point(now, heights[now - 1, 0]), drag))
    x_axis = Axis(_("degree"), 0.5, len(errors) + 0.5, whole=True)
    y_axis = logarithmic_axis("MSE", heights)
    y_axis = replace(y_axis, low=y_axis.low - 0.05 * y_axis.length)
    if errors.min() < least:
        floor = float(heights.min())
        above = (tick for tick in y_axis.ticks or () if tick.at > floor + 0.3)
        y_axis = replace(y_axis, ticks=(Tick(floor, "≈ 0"), *above))
    return Figure(
        "degrees",
        _("Error by degree"),
        x_axis,
        y_axis,
        marks,
        legend=legend,
        hint=_("Drag the degree"),
        weight=1.9,
    )


def degrees(stage: Stage, by_degree: list[Scores]) -> Page:
    """`by_degree` begins with degree 1."""
    digits, now, tested = stage.digits, stage.model.degree, stage.fit_scores.test is not None
    errors = np.array([[each.train.mse, (each.test or each.train).mse] for each in by_degree])
    legend = [LegendEntry(_("training"), MODEL), LegendEntry(_("test"), ALARM)][: 1 + tested]
    figure = _degrees_figure(errors, now, legend)
    caption = _(
        "More powers follow the training rows more closely, noise and all. Hold out some rows "
        "in the table to see whether that helps on new ones."
    )
    best = int(errors[:, 1].argmin()) + 1
    if tested:
        caption = _(
            "More powers follow the training rows more closely, noise and all. On the held-out "
            "rows, degree {best} does best of these.",
            best=best,
        )
    rows = [
        TableRow(
            [str(degree), *map(digits, errors[degree - 1, : 1 + tested])],
            current=degree == now,
            click=(DEGREE.to(degree),),
        )
        for degree in sorted({1, 2, 3, now, best, len(errors)} & set(range(1, len(errors) + 1)))
    ]
    count, mse = len(stage.samples), stage.fit_scores.train.mse
    return Page(
        _("Would another degree do better?"),
        caption,
        [fit_figure(stage.canvas, stage.model.predict), figure, stage.loss_bars(solved=True)],
        [
            Formula(
                r"\mathrm{MSE} = E / m",
                [[f"{digits(count * mse)} / {count} =", Result(digits(mse))]],
            )
        ],
        Table([_("degree"), *(entry.text for entry in legend)], rows),
        values={"training_mse": errors[:, 0], **({"test_mse": errors[:, 1]} if tested else {})},
    )


def _score_bars(scores: Scores) -> Figure:
    named = [(_("training"), scores.train, MODEL), (_("test"), scores.test, ALARM)]
    bars = [Bar(_("mean only"), scores.train.variance, brief(scores.train.variance), MUTED)]
    bars += [Bar(name, score.mse, brief(score.mse), color) for name, score, color in named if score]
    top = max(bar.amount or 0 for bar in bars)
    return replace(bar_chart("scores", _("Mean squared error"), bars, top), weight=0.7)


def result(stage: Stage) -> Page:
    scores, model, digits = stage.fit_scores, stage.model, stage.digits
    fitted = model.predict(stage.samples.X)
    leftovers = replace(residual_figure(stage.canvas, stage.samples.values, fitted), weight=1.9)
    page = Page(
        _("The least-squares fit"),
        _(
            "R² compares the fit with always guessing the mean: 1 is perfect and 0 is no better. "
            "On the training rows it is {r2}.",
            r2=digits.fixed(scores.train.r2),
        ),
        [fit_figure(stage.canvas, model.predict), leftovers, _score_bars(scores)],
        [Formula("", [[Result(model_line(stage))]]), scores.formula(digits)],
        scores.table(digits),
        values=stage.result(),
    )
    named = NamedWeights(stage.column_names(), stage.solution.w, _deviations(stage))
    page = named.added_to(page, stage)
    least_that_matters = 1e-6 * scores.train.variance
    if model.degree == 1 or scores.test is None:
        return page
    if scores.test.mse <= max(OVERFIT_RATIO * scores.train.mse, least_that_matters):
        return page
    caption = _(
        "The error on the held-out rows, {test}, is far above that on the training rows: the "
        "curve has learned their noise.",
        test=digits(scores.test.mse),
    )
    lower = min(model.degree - 1, 3)
    offers = [Offer(Text("Try degree {degree}", degree=lower), (DEGREE.to(lower),))]
    if not model.ridge:
        offers.append(Offer(Text("Calm it with ridge, λ = 0.1"), (RIDGE.to(0.1),)))
    return replace(page, title=_("Overfitting"), caption=caption, offers=offers)
