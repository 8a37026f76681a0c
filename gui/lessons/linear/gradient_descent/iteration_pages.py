"""The pages of one iteration of gradient descent."""

import math
from dataclasses import replace

from algorithms.linear.gradient_descent import predictions_of
from algorithms.linear.iteration import Evaluation
from gui import kit
from gui.kit.regression import fitted_dots, prediction_line
from gui.lessons.linear.gradient_descent import figures
from gui.lessons.linear.gradient_descent.state import State
from gui.lessons.linear.shared import iterative_pages
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.loss_landscape import share_of_map
from gui.lessons.linear.shared.parts import row_table
from gui.page.arithmetic import (
    Expression,
    column,
    fraction,
    named,
    number,
    total_over,
    typed,
    worked,
)
from gui.text import _

ARROW_SHARE = 0.2  # of the map: the gradient itself may be too long or too short to see
UPDATE_LATEX = r"(w;b) \leftarrow (w;b) - \eta\,\nabla E"


def loss_formula(lesson: State, evaluation: Evaluation) -> kit.Formula:
    errors = lesson.residuals(evaluation.beta)
    squares = total_over(lambda each: number(each) ** 2, errors, most=4)
    share = ""
    remarks = []
    if lesson.model.mean_loss:
        squares, share = squares / len(errors), r"\frac{1}{m}"
        remarks = [iterative_pages.mean_loss_remark(lesson)]
    latex = rf"E = {share}\sum_i \left(f(x_i) - y_i\right)^2"
    return kit.Formula(latex, [worked("E", squares, equals=evaluation.loss), *remarks], "3.4")


def predict(lesson: State, iteration: Iteration) -> kit.Page:
    beta, X_hat = iteration.before.beta, lesson.X_hat
    predictions = predictions_of(X_hat, beta)
    dots, entry = fitted_dots(lesson.canvas, predictions)
    dots = replace(dots, legend=entry.text)
    lines: list[kit.Working] = [
        kit.for_row(lesson.samples.row_label(0)),
        prediction_line("f(x)", beta[:-1], X_hat[0, :-1], beta[-1], predictions[0]),
    ]
    x, y = X_hat[:, lesson.canvas.shown[0]], lesson.samples.values
    return kit.Page(
        _("Iteration {n}: predict", n=iteration.number),
        _("The current line gives a prediction for every row."),
        [figures.fit(lesson, iteration.number - 1, [dots], residuals=False, numbered=True)],
        [kit.Formula(r"f(x_i) = w^{\mathrm{T}}x_i + b", lines, "3.3")],
        row_table(lesson, {f"x{lesson.prime}": x, "f(x)": predictions, "y": y}),
        values={"iteration": iteration.number, "predictions": predictions},
    )


def residuals(lesson: State, iteration: Iteration) -> kit.Page:
    before, y = iteration.before, lesson.samples.values
    predictions = predictions_of(lesson.X_hat, before.beta)
    errors = lesson.residuals(before.beta)
    return kit.Page(
        _("Iteration {n}: measure the errors", n=iteration.number),
        _(
            "Each residual is the prediction minus the true value. Squaring makes every miss "
            "count, and large ones most."
        ),
        [figures.fit(lesson, before.iteration, numbered=True)],
        [loss_formula(lesson, before)],
        row_table(lesson, {"f(x)": predictions, "y": y, "f(x) − y": errors}),
        values={"iteration": iteration.number, "residuals": errors, "loss": before.loss},
    )


def _gradient_formula(lesson: State, iteration: Iteration) -> kit.Formula:
    slope, mean_loss = iteration.slope, lesson.model.mean_loss
    rows = slice(None) if slope.batch is None else slope.batch
    errors = lesson.residuals(iteration.before.beta)[rows]
    factor = fraction(2, len(errors)) if mean_loss else typed(2)
    lines: list[kit.Working] = []
    for place in (lesson.canvas.shown[0], -1):
        name = fraction(named("∂E", math.nan), named(f"∂{lesson.weight_names()[place]}", math.nan))
        product = factor * (errors @ lesson.X_hat[rows, place])
        lines.append([name, "=", worked("", product, equals=slope.gradient[place])])
    share = r"\frac{2}{m}" if mean_loss else "2"
    latex = rf"\nabla E = {share}\sum_i \left(f(x_i) - y_i\right)\,(x_i;\,1)"
    return kit.Formula(latex, lines, "3.5, 3.6")


def gradient(lesson: State, iteration: Iteration) -> kit.Page:
    before, slope = iteration.before, iteration.slope
    caption = _("The gradient points uphill, straight across the contour that we stand on.")
    if slope.batch is not None:
        caption = _(
            "Taken on only {n} {n:row|rows}, the gradient is cheap, but just a rough guess at the "
            "way uphill.",
            n=len(slope.batch),
        )
    size = share_of_map(lesson.landscape().place(slope.gradient), *figures.map_axes(lesson)) or 1.0
    uphill = figures.arrow(lesson, before.beta, ARROW_SHARE * slope.gradient / size)
    name = [
        kit.Label("gradient name", each.head, "∇E", kit.Side.LEFT, bold=True) for each in uphill
    ]
    errors = lesson.residuals(before.beta)
    x = lesson.X_hat[:, lesson.canvas.shown[0]]
    columns = {"f(x) − y": errors, f"x{lesson.prime}": x, _("product"): errors * x}
    return kit.Page(
        _("Iteration {n}: the gradient", n=iteration.number),
        caption,
        [figures.contours(lesson, before.iteration, [*uphill, *name])],
        [_gradient_formula(lesson, iteration)],
        row_table(lesson, columns)
        if slope.batch is None
        else kit.row_table(lesson, columns, slope.batch),
        values={"iteration": iteration.number, "gradient": slope.gradient},
    )


def update(lesson: State, iteration: Iteration) -> kit.Page:
    model, reached, after = lesson.model, iteration.number, iteration.after.beta
    start: Expression = column(iteration.before.beta)
    latex = UPDATE_LATEX
    if (last_move := lesson.carried_move(iteration)) is not None:
        start += typed(model.momentum) * column(last_move)
        latex = r"(w;b) \leftarrow (w;b) + \gamma\,v - \eta\,\nabla E"
    moved = start - typed(model.learning_rate_) * column(iteration.slope.gradient)
    name = f"(w{lesson.prime}; b{lesson.prime})"
    is_last = reached == len(lesson.iterations)
    ahead = [] if is_last else figures.arrow(lesson, after, lesson.iterations[reached].update.move)
    caption = _what_the_step_did(lesson, iteration)
    if reached == 1:
        caption = _("Step against the gradient, by η times its length. {outcome}", outcome=caption)
    return kit.Page(
        _("Iteration {n}: update the weights", n=reached),
        caption,
        [
            figures.contours(lesson, reached, ahead),
            figures.fit(lesson, reached, batch=iteration.slope.batch),
        ],
        [kit.Formula(latex, [worked(name, moved, equals=column(after), sign="←")])],
        values=iterative_pages.iteration_values(lesson, iteration),
    )


def _what_the_step_did(lesson: State, iteration: Iteration) -> str:
    before, after, digits = iteration.before.loss, iteration.after.loss, lesson.digits
    if iteration.slope.batch is not None and after > before:
        return _(
            "The step followed this batch alone, and the loss on all rows rises to {after}.",
            after=digits(after),
        )
    starts_uphill = iteration.slope.gradient @ iteration.update.move > 0
    if starts_uphill and after > before and digits(before) != digits(after):
        return _(
            "Momentum carries the step uphill, and the loss rises from {before} to {after}.",
            before=digits(before),
            after=digits(after),
        )
    ends_uphill = (
        lesson.residuals(iteration.after.beta) @ (lesson.X_hat @ iteration.update.move) > 0
    )
    if ends_uphill and after < before and digits(before) != digits(after):
        return _(
            "The step overshoots the lowest point on its way, but still brings the loss from "
            "{before} down to {after}.",
            before=digits(before),
            after=digits(after),
        )
    return iterative_pages.loss_change(lesson, iteration)
