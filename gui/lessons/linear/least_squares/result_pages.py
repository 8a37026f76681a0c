"""The pages that use the fit: its weights, a prediction, other degrees, and its scores."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.kit import regression
from gui.kit.charts import logarithmic_axis
from gui.lessons.linear.least_squares import figures
from gui.lessons.linear.least_squares.settings import DEGREE, RIDGE
from gui.lessons.linear.least_squares.state import State
from gui.page.arithmetic import number, worked
from gui.text import Listing, Text, _

OVERFIT_RATIO = 3  # of the test error to the training error


def _model_text(lesson: State) -> str:
    names, model = lesson.column_names(in_data_units=True), lesson.model
    return f"f(x) = {regression.linear_text(model.coef_, names, model.intercept_, lesson.digits)}"


def weights(lesson: State) -> kit.Page:
    named = lesson.named_weights
    effects = named.w * named.deviations
    sizes = np.abs(effects)
    largest = np.flatnonzero(sizes >= sizes.max() * (1 - 1e-9)).tolist()
    shown = [figures.agreement(lesson), named.figure(lesson.digits)]
    latex = r"f(x) = w_1 x_1 + \ldots + w_d x_d + b = w^{\mathrm{T}}x + b"
    return kit.Page(
        _("Which features matter?"),
        _(
            "A weight depends on its column's unit, so compare w·σ: what one deviation of a "
            "feature adds while the others stay. Largest here: {names}.",
            names=Listing(named.names[each] for each in largest),
        ),
        shown[::-1] if named.is_long else shown,
        [kit.Formula(latex, [_model_text(lesson)], "3.1, 3.2")],
        values={"effects": effects},
        notes=[_("Features that go together can get large weights that cancel.")],
    )


def predict(lesson: State) -> kit.Page:
    model, query, solution = lesson.model, lesson.query_sample, lesson.model.solution_
    (prediction,) = model.predict([query])
    (x,) = model.powers_.apply(query[np.newaxis])
    lines = [regression.prediction_line("f(x)", solution.w, x, solution.b, prediction)]
    latex = r"f(\hat{x}) = \hat{x}^{\mathrm{T}}(X^{\mathrm{T}}X)^{-1}X^{\mathrm{T}}y"
    formula = kit.Formula(latex, lines, "3.12")
    if model.ridge or lesson.is_singular:
        formula = kit.Formula(r"f(\hat{x}) = \hat{x}^{\mathrm{T}}\hat{w}^*", lines)
    canvas = regression.prediction_figure(lesson, model.predict, query)
    return kit.Page(
        _("Predict for a new sample"),
        _("The training rows are no longer needed: multiply each column by its weight, and add b."),
        [canvas],
        [formula],
        values={"query": query, "prediction": prediction},
    )


def _degrees_figure(errors: Floats, now: int, names: list[str]) -> kit.Figure:
    """`errors` has a row for each degree from 1, and a column for each name."""
    # A perfect fit has no logarithm; it is drawn well below all that matters.
    least = 1e-3 * errors[0, 0] or 1e-30
    heights = np.log10(np.maximum(errors, least))
    places = np.arange(1.0, len(errors) + 1)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (DEGREE.to(int(np.clip(round(to.x), 1, len(errors)))),)

    marks: list[kit.Mark] = [
        kit.Curve(f"errors {side}", (places, heights[:, side]), color=color, dots=True, legend=name)
        for side, (name, color) in enumerate(zip(names, (kit.MODEL, kit.ALARM), strict=False))
    ]
    marks.append(kit.Handle("degree", (now, heights[now - 1, 0]), drag))
    x = kit.Axis(_("degree"), 0.5, len(errors) + 0.5, whole=True)
    y = logarithmic_axis("MSE", heights)
    y = replace(y, low=y.low - 0.05 * y.length)
    if errors.min() < least:
        floor = float(heights.min())
        above = (tick for tick in y.ticks or () if tick.at > floor + 0.3)
        y = replace(y, ticks=(kit.Tick(floor, "≈ 0"), *above))
    title, hint = _("Error by degree"), _("Drag the degree")
    return kit.plot("degrees", title, x, y, marks, hint=hint)


def degrees(lesson: State) -> kit.Page:
    now, train = lesson.model.degree, lesson.fit_scores.train
    tested, by_degree = lesson.fit_scores.test is not None, lesson.scores_by_degree
    errors = np.array([[each.train.mse, (each.test or each.train).mse] for each in by_degree])
    names = [_("training"), _("test")][: 1 + tested]
    # Of degrees that differ only by rounding, the lowest.
    as_good = errors[:, 1].min() * (1 + 1e-8) + 1e-16 * train.variance
    best = int((errors[:, 1] <= as_good).argmax()) + 1
    caption = _(
        "More powers follow the training rows more closely, noise and all. Only held-out rows "
        "can tell whether that helps on new ones."
    )
    if tested:
        caption = _(
            "More powers follow the training rows more closely, noise and all. On the held-out "
            "rows, degree {best} does best of these.",
            best=best,
        )
    working = worked("", number(train.loss) / train.count, equals=train.mse)
    return kit.Page(
        _("Would another degree do better?"),
        caption,
        [
            _degrees_figure(errors, now, names),
            regression.fit_figure(lesson.canvas, lesson.model.predict),
        ],
        [kit.Formula(r"\mathrm{MSE} = E / m", [working])],
        values={"training_mse": errors[:, 0], **({"test_mse": errors[:, 1]} if tested else {})},
    )


def result(lesson: State) -> kit.Page:
    scores, model, digits = lesson.fit_scores, lesson.model, lesson.digits
    shown = [regression.fit_figure(lesson.canvas, model.predict)]
    table = scores.table(digits)
    if table is None:  # there is room for one of the two
        fitted = model.predict(lesson.samples.X)
        shown.append(regression.residual_figure(lesson.canvas, lesson.samples.values, fitted))
    page = kit.Page(
        _("The ridge fit") if model.ridge else _("The least-squares fit"),
        _(
            "R² compares the fit with always guessing the mean: 1 is perfect and 0 is no better. "
            "On the training rows it is {r2}.",
            r2=digits.fixed(scores.train.r2),
        ),
        shown,
        [kit.Formula("", [[kit.Result(_model_text(lesson))]]), scores.formula()],
        table,
        values=lesson.result(),
    )
    page = lesson.named_weights.added_to(page, lesson)
    acceptable = max(OVERFIT_RATIO * scores.train.mse, 1e-6 * scores.train.variance)
    if model.degree == 1 or scores.test is None or scores.test.mse <= acceptable:
        return page
    simpler = [each.test.mse for each in lesson.scores_by_degree[: model.degree - 1] if each.test]
    if min(simpler) >= scores.test.mse:  # then the curve does not bend too freely
        return page
    caption = _(
        "The error on the held-out rows, {test}, is far above that on the training rows: the "
        "curve has learned their noise.",
        test=digits(scores.test.mse),
    )
    lower = min(model.degree - 1, 3)
    offers = [kit.Offer(Text("Try degree {degree}", degree=lower), (DEGREE.to(lower),))]
    if not model.ridge:
        offers.append(kit.Offer(Text("Calm it with ridge, λ = 0.1"), (RIDGE.to(0.1),)))
    return replace(page, title=_("Overfitting"), caption=caption, offers=offers)
