"""What "Try it first" asks in the gradient-descent lesson."""

import math

from algorithms.linear.gradient_descent import predictions_of
from gui import kit
from gui.lessons.linear.gradient_descent import figures
from gui.lessons.linear.gradient_descent.iteration_pages import UPDATE_LATEX
from gui.lessons.linear.gradient_descent.state import State
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.parts import model_and_sample
from gui.text import _


def prediction(lesson: State, iteration: Iteration) -> kit.Question:
    beta, x, digits = iteration.before.beta, lesson.X_hat[0], lesson.digits
    givens = model_and_sample(beta[:-1], beta[-1], x[:-1], digits, lesson.prime)
    if lesson.is_scaled:
        givens.append(_("A prime (′) marks a standardised value."))
    return kit.TypeNumber(
        _("What does the line predict for row {row}?", row=lesson.samples.row_label(0)),
        _("Multiply each feature by its weight, then add b."),
        [figures.fit(lesson, iteration.number - 1, residuals=False, numbered=True)],
        formulas=[kit.Formula(r"f(x) = w^{\mathrm{T}}x + b", givens)],
        value=float(predictions_of(x, beta)),
        slack=kit.rounding_slack(beta[:-1], x[:-1], digits),
    )


def direction(lesson: State, iteration: Iteration) -> kit.Question:
    slope = iteration.slope.gradient[-1]
    rounding = 1e-12 * abs(lesson.residuals(iteration.before.beta)).max()
    options = [_("Positive: the line is too high"), _("Negative: the line is too low"), _("Zero")]
    return kit.ChooseOne(
        _("Look at the residuals. What is the sign of ∂E/∂b?"),
        _("∂E/∂b is proportional to the sum of the residuals, f(x) − y."),
        [figures.fit(lesson, iteration.number - 1, batch=iteration.slope.batch)],
        options=options,
        right={2 if abs(slope) <= rounding else int(slope < 0)},
    )


def landing(lesson: State, iteration: Iteration) -> kit.Question:
    landscape, digits, model = lesson.landscape(), lesson.digits, lesson.model
    contours = figures.contours(lesson, iteration.number - 1)
    here, there = (landscape.place(each.beta) for each in (iteration.before, iteration.after))
    w, b = f"w{lesson.prime}", f"b{lesson.prime}"
    givens = [
        f"({w}, {b}) = {digits.vector(here)},  η = {kit.exact(model.learning_rate_)}",
        f"∇E = {digits.vector(landscape.place(iteration.slope.gradient))}",
    ]
    latex = UPDATE_LATEX
    hint = _("Go against the gradient, by η times its length.")
    if (move := lesson.carried_move(iteration)) is not None:
        givens.append(
            f"γ = {kit.exact(model.momentum)},  v = {digits.vector(landscape.place(move))}"
        )
        latex += r" + \gamma\,v"
        hint = _("Go against the gradient, by η times its length, and add γ times the last move.")
    # Within half the step, so that staying put is wrong; but never finer than a hand can click.
    step = math.hypot(
        (there.x - here.x) / contours.x.length, (there.y - here.y) / contours.y.length
    )
    reach = min(max(step / 2, 0.015), 0.06)
    return kit.ClickSpot(
        _("Where does the next step land? Click on the contours, or type {w} and {b}.", w=w, b=b),
        hint,
        [contours],
        formulas=[kit.Formula(latex, givens)],
        figure=contours.key,
        spot=there,
        reach=kit.Point(reach * contours.x.length, reach * contours.y.length),
    )
