"""The pages of the log-linear lesson."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import LARGEST_VALUE
from algorithms.linear import LeastSquares
from gui import kit
from gui.kit import regression
from gui.kit.named_weights import NamedWeights
from gui.kit.regression import fit_figure, linear_text
from gui.lessons.linear.log_linear import figures
from gui.lessons.linear.log_linear.settings import BLEND, LINK, WORDINGS
from gui.lessons.linear.log_linear.state import State, plus
from gui.lessons.linear.shared import closed_form
from gui.page.arithmetic import Expression, Value, Worked, exp, fine, given, root, typed, worked
from gui.text import Text, _

SLOPE_LATEX = r"w = \frac{\sum_i z_i(x_i - \bar{x})}{\sum_i (x_i - \bar{x})^2}"
ERROR_LATEX = r"s = \sqrt{\frac{1}{m}\sum_i (z_i - w^{\mathrm{T}}x_i - b)^2}"
RUNGS_WORKED = 3
CLEARLY_BETTER = 0.8  # another link's error, as a share of this one's


def _line_text(lesson: State) -> str:
    model = lesson.model
    return linear_text(model.coef_, lesson.samples.names, model.intercept_, lesson.digits)


def _curve_text(lesson: State) -> str:
    return plus(f"y = {lesson.wording.back.format(_line_text(lesson))}", -lesson.model.shift)


def _shifted(value: Expression, shift: float) -> Expression:
    return value + typed(shift) if shift else value


def _inverse_line(lesson: State, name: str, z: Value) -> Worked:
    y = _shifted(lesson.wording.inverse(z), -lesson.model.shift)
    return worked(name, y, equals=lesson.model.from_link(z.value))


def _model_formula(lesson: State, *lines: kit.Working) -> kit.Formula:
    number = {"log": "3.14", "identity": "3.13"}.get(lesson.model.link, "")
    latex = rf"{lesson.wording.latex} = w^{{\mathrm{{T}}}}x + b"
    return kit.Formula(latex, [*lines, *lesson.shift_remarks()], number)


def straight(lesson: State) -> kit.Page:
    plain, samples = lesson.models_by_link["identity"], lesson.samples
    w, b = plain.coef_, plain.intercept_ - plain.shift
    line = f"y = {linear_text(w, samples.names, b, lesson.digits)}"
    return kit.Page(
        _("First, a straight line"),
        _(
            "Least squares on y itself reaches R² = {r2}. If the residuals form a bend, "
            "no straight line has the right shape.",
            r2=lesson.digits.fixed(lesson.scores_by_link["identity"].train.r2),
        ),
        [fit_figure(lesson.canvas, plain.predict), figures.residuals(lesson, plain.predict)],
        [kit.Formula(r"y = w^{\mathrm{T}}x + b", [line], "3.13")],
        values={"w": w, "b": b},
    )


def stretch(lesson: State) -> kit.Page:
    X = lesson.samples.X
    axis = lesson.axis(lesson.settings[BLEND])
    heights = axis.row_heights
    line = LeastSquares().fit(X, heights)
    r2 = line.score(X, heights)
    slider = figures.with_slider(lesson, figures.straight_mark(lesson, line.predict))
    rungs = [
        _inverse_line(lesson, f"z = {kit.exact(z)}:  y", typed(z))
        for z in axis.even_steps[:RUNGS_WORKED]
    ]
    return kit.Page(
        _("Stretch the axis"),
        _(
            "Equal steps of {name} are unequal steps of y. As the blue rungs are evened out, the "
            "points move with them. Here a straight line reaches R² = {r2}.",
            name=lesson.linked_name,
            r2=lesson.digits.fixed(r2),
        ),
        [slider, figures.with_rungs(lesson)],
        [lesson.link_formula(*rungs)],
        values={"blend": axis.blend, "r2": r2},
    )


def link(lesson: State) -> kit.Page:
    y, z = lesson.samples.values, lesson.z
    line = worked("z", lesson.wording.g(_shifted(given(y[0]), lesson.model.shift)), equals=z[0])
    first = kit.row_name(lesson.samples, lesson.blended_xy(1))
    return kit.Page(
        _("Change the scale of y"),
        _(
            "Every y is replaced by {name}, and x stays as it is. If this link suits the data, "
            "the points now lie along a line.",
            name=lesson.linked_name,
        ),
        [figures.blended(lesson, 1, over=[first]), figures.link_graph(lesson)],
        [lesson.link_formula(kit.for_row(lesson.samples.row_label(0)), line)],
        values={"z": z},
    )


def fit(lesson: State) -> kit.Page:
    line, name = lesson.model.line_, lesson.linked_name
    formulas = [_model_formula(lesson, [kit.Result(f"{name} = {_line_text(lesson)}")])]
    if len(line.coef_) == 1:
        formulas += [
            kit.Formula(SLOPE_LATEX, [closed_form.slope_line(line)]),
            kit.Formula(r"b = \bar{z} - w\bar{x}", [closed_form.intercept_line(line)]),
        ]
    return kit.Page(
        _("Fit a line on the new scale"),
        _("This is ordinary least squares, with {name} as the target.", name=name),
        [figures.fit_on_link(lesson)],
        formulas,
        values={"w": line.coef_, "b": line.intercept_},
    )


def back(lesson: State) -> kit.Page:
    lines: list[kit.Working] = [_curve_text(lesson)]
    feature = lesson.canvas.shown[0]
    if lesson.model.link == "log" and abs(w := lesson.model.coef_[feature]) < 100:
        name = lesson.samples.names[feature]
        words = _("Each unit of {name} multiplies {y} by", name=name, y=lesson.shifted_name)
        lines.append([words, worked("", exp(w), equals=np.exp(w))])
    on_y = figures.blended(lesson, 0, [figures.model_curve(lesson, 0)])
    return kit.Page(
        _("Undo the link"),
        _(
            "The inverse of g carries the points back to y, and the line goes with them. "
            "Only the scale was changed: the fitting itself stayed linear."
        ),
        [on_y, figures.residuals(lesson, lesson.model.predict)],
        [
            kit.Formula(
                r"y = g^{-1}(w^{\mathrm{T}}x + b)", [*lines, *lesson.shift_remarks()], "3.15"
            )
        ],
    )


def both(lesson: State) -> kit.Page:
    name = lesson.linked_name
    slider = figures.with_slider(lesson, figures.model_curve(lesson, lesson.settings[BLEND]))
    return kit.Page(
        _("One model on two scales"),
        _(
            "On one axis, each row appears twice: at y near the curve, and at {name} near the "
            "line. The link joins each pair.",
            name=name,
        ),
        [figures.both_scales(lesson), slider],
        [_model_formula(lesson, f"{name} = {_line_text(lesson)}", _curve_text(lesson))],
    )


def errors(lesson: State) -> kit.Page:
    score, fitted, canvas = lesson.score_on_link(), lesson.fitted_z, lesson.canvas
    error = score.typical_error
    half, to_y = figures.BAND_DEVIATIONS * error, lesson.from_link_within_domain
    lines: list[kit.Working] = [worked("s", root(fine(score.loss) / score.count), equals=error)]
    for row in (int(fitted.argmin()), int(fitted.argmax())):
        low, high = np.sort(to_y(fitted[row] + np.array([-half, half]))).tolist()
        lines.append(
            _(
                "Band at row {row}: {low} to {high}",
                row=lesson.samples.row_label(row),
                low=lesson.digits(low),
                high=lesson.digits(high if high < LARGEST_VALUE / 2 else np.inf),
            )
        )
    legend = [kit.LegendEntry(f"z ± {figures.BAND_DEVIATIONS}s", figures.BAND)]
    on_y = fit_figure(canvas, lesson.model.predict, legend=legend)
    on_y = replace(on_y, marks=[figures.band(lesson, half, to_y, canvas.axes[1]), *on_y.marks])
    band_on_z = figures.band(lesson, half, lesson.axis(1).height_of_z, figures.BLENDED_RANGE)
    return kit.Page(
        _("Which errors were made small?"),
        _(
            "Those in {name}, not in y. An even band about the line comes back uneven, and a "
            "miss in y counts most where the band is narrowest.",
            name=lesson.linked_name,
        ),
        [on_y, figures.fit_on_link(lesson, band_on_z)],
        [kit.Formula(ERROR_LATEX, lines)],
        values={"typical_error": error},
    )


def predict(lesson: State) -> kit.Page:
    model, query = lesson.model, lesson.query_sample
    (z,) = model.line_.predict([query])
    (y,) = model.predict([query])
    height = regression.prediction_line("z", model.coef_, query, model.intercept_, z)
    inverse_latex = rf"y = g^{{-1}}(z) = {lesson.wording.inverse_latex}"
    back_to_y: list[kit.Working] = [_inverse_line(lesson, "y", fine(z)), *lesson.shift_remarks()]
    canvas = regression.prediction_figure(lesson, model.predict, query)
    return kit.Page(
        _("Predict for a new sample"),
        _("Read the line's height z first, then undo the link to get back to y's own units."),
        [canvas, figures.reading(lesson, z)],
        [
            kit.Formula(r"z = w^{\mathrm{T}}x + b", [height]),
            kit.Formula(inverse_latex, back_to_y, "3.15"),
        ],
        values={"query": query, "z": z, "prediction": y},
    )


def result(lesson: State) -> kit.Page:
    digits, by_link = lesson.digits, lesson.scores_by_link
    scores = by_link[lesson.model.link]
    best = min(by_link, key=lambda name: by_link[name].train.mse)
    offer = kit.Offer(Text("A closer fit: {link}", link=WORDINGS[best].title), (LINK.to(best),))
    page = kit.Page(
        _("The fit, in y's own units"),
        _(
            "Measured on y, R² is {r2}; the straight line has {plain}.",
            r2=digits.fixed(scores.train.r2),
            plain=digits.fixed(by_link["identity"].train.r2),
        ),
        [figures.curved_fit(lesson), figures.link_bars(lesson)],
        [kit.Formula("", [[kit.Result(_curve_text(lesson))]]), scores.formula()],
        scores.table(digits),
        values=lesson.result(),
        offers=[offer] if by_link[best].train.mse < CLEARLY_BETTER * scores.train.mse else [],
    )
    return NamedWeights.of(lesson, lesson.model.coef_).added_to(page, lesson)
