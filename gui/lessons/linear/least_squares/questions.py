"""What "Try it first" asks in the least-squares lesson."""

import numpy as np

from gui import kit
from gui.kit.regression import fit_figure, query_marks
from gui.lessons.linear.least_squares import figures
from gui.lessons.linear.least_squares.line_pages import (
    INTERCEPT_LATEX,
    RIDGE_SLOPE_LATEX,
    SLOPE_LATEX,
)
from gui.lessons.linear.least_squares.matrix_pages import size_of_X
from gui.lessons.linear.least_squares.state import State
from gui.lessons.linear.shared.parts import model_and_sample
from gui.text import _

MOST_TERMS = 3  # that a question asks anybody to add up


def square(lesson: State) -> kit.Question:
    digits = lesson.digits
    y = lesson.samples.values[0]
    error = float(lesson.user_residuals[0])
    givens = [f"y = {digits.short(y)},  f(x) = {digits(y - error)}"]
    shown_error = kit.as_shown(y, digits.short) - kit.as_shown(y - error, digits)
    return kit.TypeNumber(
        _("What does row {row} add to the loss of your line?", row=lesson.samples.row_label(0)),
        _("Subtract the prediction from the true value, then square."),
        [figures.with_user_line(lesson, squares=False, numbered=True)],
        formulas=[kit.Formula(r"E = \sum_i (y_i - f(x_i))^2", givens)],
        value=error**2,
        slack=kit.slack_for(error**2, shown_error**2),
    )


def slope(lesson: State) -> kit.Question:
    digits, ridge, sums = lesson.digits, lesson.model.ridge, lesson.model.sums_
    spread = "Σ (x − x̄)²" if ridge else "Σ x² − (Σ x)² / m"
    givens = [f"Σ y(x − x̄) = {digits(sums.Sxy[0])}", f"{spread} = {digits(sums.Sxx[0])}"]
    givens += [f"λ = {kit.exact(ridge)}"] if ridge else []
    w = float(lesson.model.coef_[0])
    from_page = kit.as_shown(sums.Sxy[0], digits) / (kit.as_shown(sums.Sxx[0], digits) + ridge)
    return kit.TypeNumber(
        _("What is the best slope, w?"),
        _("The bottom of the fraction is built from the second sum."),
        [figures.rectangles(lesson)],
        formulas=[kit.Formula(RIDGE_SLOPE_LATEX if ridge else SLOPE_LATEX, givens)],
        value=w,
        slack=kit.slack_for(w, from_page),
    )


def intercept(lesson: State) -> kit.Question:
    digits, model, mean = lesson.digits, lesson.model, lesson.mean_point
    givens = [f"x̄ = {digits(mean.x)},  ȳ = {digits(mean.y)}", f"w = {digits(model.coef_[0])}"]
    from_page = kit.score_as_shown(-model.coef_, mean.y, model.means_.x_mean, digits)
    usual_slack = kit.rounding_slack(model.coef_, model.means_.x_mean, digits)
    return kit.TypeNumber(
        _("What is the intercept, b?"),
        _("The line passes through the mean point."),
        [figures.rectangles(lesson)],
        formulas=[kit.Formula(INTERCEPT_LATEX, givens)],
        value=model.intercept_,
        slack=max(usual_slack, kit.slack_for(model.intercept_, from_page)),
    )


def corner(lesson: State) -> kit.Question:
    # The last row's number is not m where rows are held out.
    hides_rows = len(lesson.samples) > figures.MOST_ROWS
    return kit.TypeNumber(
        _("What is the bottom right entry of XᵀX?"),
        _("It is the last column of X multiplied by itself, row by row, and added up."),
        [figures.design_matrix(lesson)],
        formulas=[kit.Formula("", [size_of_X(lesson)])] if hides_rows else [],
        value=len(lesson.samples),
        counted=True,
    )


def solutions(lesson: State) -> kit.Question:
    formulas = []
    if len(lesson.column_names()) > figures.MOST_COLUMNS:
        rank = _("The rank of X is {rank}.", rank=lesson.rank.rank)
        formulas = [kit.Formula("", [size_of_X(lesson), rank])]
    return kit.ChooseOne(
        _("How many ŵ solve XᵀXŵ = Xᵀy?"),
        _("Can some column of X be made from the others?"),
        [figures.design_matrix(lesson)],
        formulas=formulas,
        options=[_("No solution"), _("Exactly one"), _("Infinitely many")],
        right={2 if lesson.is_singular else 1},
    )


def prediction(lesson: State) -> kit.Question:
    model, canvas, query = lesson.model, lesson.canvas, lesson.query_sample
    w = model.solution_.w
    b = model.solution_.b
    (x,) = model.powers_.apply(query[np.newaxis])
    givens = model_and_sample(w, b, x, lesson.digits, "′" if model.degree > 1 else "")
    value = float(model.predict([query])[0])
    from_page = kit.score_as_shown(w, b, x, lesson.digits)
    return kit.TypeNumber(
        _("What does the model predict for the new sample?"),
        _("Multiply each feature by its weight, then add b."),
        [fit_figure(canvas, model.predict, query_marks(canvas, query), residuals=False)],
        formulas=[kit.Formula(r"f(x) = w^{\mathrm{T}}x + b", givens)],
        value=value,
        slack=max(kit.rounding_slack(w, x, lesson.digits), kit.slack_for(value, from_page)),
    )
