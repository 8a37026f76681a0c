"""What "Try it first" asks in the least-squares lesson."""

import numpy as np

from algorithms.arrays import Floats
from gui.lessons.linear.least_squares.line import (
    INTERCEPT_LATEX,
    RIDGE_SLOPE_LATEX,
    SLOPE_LATEX,
    rectangles_figure,
)
from gui.lessons.linear.least_squares.matrix import design_figure
from gui.lessons.linear.least_squares.stage import Stage
from gui.lessons.linear.shared.parts import model_and_sample, rounding_slack, short
from gui.lessons.linear.shared.regression import fit_figure, query_question
from gui.page.numbers import exact
from gui.page.page import Formula
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _

MOST_TERMS = 3  # that a question asks anybody to add up


def square(stage: Stage) -> Question:
    digits, y = stage.digits, stage.samples.values[0]
    error = float(stage.errors_of(stage.hand)[0])
    given = [f"y = {short(y, digits)},  f(x) = {digits(y - error)}"]
    return TypeNumber(
        _("What does row {row} add to the loss of your line?", row=stage.samples.row_label(0)),
        _("Subtract the prediction from the true value, then square."),
        [stage.hand_figure(squares=False)],
        formulas=[Formula(r"E = \sum_i (y_i - f(x_i))^2", given)],
        value=error**2,
        slack=2 * abs(error) * 10.0**-digits.decimals,
    )


def slope(stage: Stage) -> Question:
    digits, ridge = stage.digits, stage.model.ridge
    spread = "Σ (x − x̄)²" if ridge else "Σ x² − (Σ x)² / m"
    given = [
        f"Σ y(x − x̄) = {digits(stage.sums.Sxy[0])}",
        f"{spread} = {digits(stage.sums.Sxx[0])}",
    ]
    given += [f"λ = {exact(ridge)}"] if ridge else []
    return TypeNumber(
        _("What is the best slope, w?"),
        _("The bottom of the fraction is built from the second sum."),
        [rectangles_figure(stage)],
        formulas=[Formula(RIDGE_SLOPE_LATEX if ridge else SLOPE_LATEX, given)],
        value=float(stage.solution.w[0]),
    )


def intercept(stage: Stage) -> Question:
    digits, means, w = stage.digits, stage.means, stage.solution.w
    given = [f"x̄ = {digits(means.x_mean[0])},  ȳ = {digits(means.y_mean)}", f"w = {digits(w[0])}"]
    return TypeNumber(
        _("What is the intercept, b?"),
        _("The line passes through the mean point."),
        [rectangles_figure(stage)],
        formulas=[Formula(INTERCEPT_LATEX, given)],
        value=stage.solution.b,
        slack=rounding_slack(w, means.x_mean, digits),
    )


def corner(stage: Stage) -> Question:
    return TypeNumber(
        _("What is the bottom right entry of XᵀX?"),
        _("It is the last column of X multiplied by itself, row by row, and added up."),
        [stage.canvas.figure([stage.canvas.points()]), design_figure(stage)],
        value=len(stage.samples),
        counted=True,
    )


def solutions(stage: Stage) -> Question:
    return ChooseOne(
        _("How many ŵ solve XᵀXŵ = Xᵀy?"),
        _("Can some column of X be made from the others?"),
        [stage.canvas.figure([stage.canvas.points()]), design_figure(stage)],
        options=[_("No solution"), _("Exactly one"), _("Infinitely many")],
        right={2 if len(stage.rank.free) else 1},
    )


def prediction(stage: Stage, query: Floats) -> Question:
    digits, solution = stage.digits, stage.solution
    x = stage.model.powers_.apply(query[np.newaxis])[0]
    prime = "′" if stage.model.degree > 1 else ""
    given = model_and_sample(solution.w, solution.b, x, digits, prime)
    return TypeNumber(
        _("What does the model predict for the new sample?"),
        _("Multiply each feature by its weight, then add b."),
        [
            fit_figure(
                stage.canvas,
                stage.model.predict,
                query_question(stage.canvas, query),
                residuals=False,
            )
        ],
        formulas=[Formula(r"f(x) = w^{\mathrm{T}}x + b", given)],
        value=float(x @ solution.w + solution.b),
        slack=rounding_slack(solution.w, x, digits),
    )
