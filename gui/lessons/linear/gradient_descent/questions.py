"""What "Try it first" asks in the gradient-descent lesson."""

import math

from gui.lessons.linear.gradient_descent.figures import DescentFigures
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.parts import model_and_sample, rounding_slack
from gui.page.marks import Point
from gui.page.numbers import exact
from gui.page.page import Formula
from gui.page.questions import ChooseOne, ClickSpot, Question, TypeNumber
from gui.text import _


def prediction(lesson: DescentFigures, iteration: Iteration) -> Question:
    beta, x, digits = iteration.before.beta, lesson.X_hat[0], lesson.digits
    given = model_and_sample(beta[:-1], beta[-1], x[:-1], digits, lesson.prime)
    if lesson.is_scaled:
        given.append(_("A prime (′) marks a standardised value."))
    return TypeNumber(
        _("What does the line predict for row {row}?", row=lesson.samples.row_label(0)),
        _("Multiply each feature by its weight, then add b."),
        lesson.figures(iteration.before.iteration, residuals=False)[:2],
        formulas=[Formula(r"f(x) = w^{\mathrm{T}}x + b", given)],
        value=float(x @ beta),
        slack=rounding_slack(beta[:-1], x[:-1], digits),
    )


def direction(lesson: DescentFigures, iteration: Iteration) -> Question:
    slope = iteration.slope.gradient[-1]
    options = [_("Positive: the line is too high"), _("Negative: the line is too low"), _("Zero")]
    return ChooseOne(
        _("Look at the residuals. What is the sign of ∂E/∂b?"),
        _("∂E/∂b is proportional to the sum of the residuals, f(x) − y."),
        lesson.figures(iteration.before.iteration, batch_of=iteration)[:1],
        options=options,
        right={2 if abs(slope) < 1e-12 else int(slope < 0)},
    )


def landing(lesson: DescentFigures, iteration: Iteration) -> Question:
    landscape, digits, model = lesson.landscape(), lesson.digits, lesson.model
    canvas, contours, _loss = lesson.figures(iteration.before.iteration, batch_of=iteration)
    here, there = (landscape.place(each.beta) for each in (iteration.before, iteration.after))
    w, b = f"w{lesson.prime}", f"b{lesson.prime}"
    given = [
        f"({w}, {b}) = {digits.vector(here)},  η = {exact(model.learning_rate_)}",
        f"∇E = {digits.vector(landscape.place(iteration.slope.gradient))}",
    ]
    latex = r"(w;b) \leftarrow (w;b) - \eta\,\nabla E"
    if model.momentum and iteration.number > 1:
        last_move = landscape.place(lesson.iterations[iteration.number - 2].update.move)
        given.append(f"γ = {exact(model.momentum)},  v = {digits.vector(last_move)}")
        latex += r" + \gamma\,v"
    # Within half the step, so that staying put is wrong; but never finer than a hand can click.
    step = math.hypot(
        (there.x - here.x) / contours.x.length, (there.y - here.y) / contours.y.length
    )
    reach = min(max(step / 2, 0.015), 0.06)
    return ClickSpot(
        _("Where does the next step land? Click on the contours, or type {w} and {b}.", w=w, b=b),
        _("Go against the gradient, by η times its length."),
        [canvas, contours],
        formulas=[Formula(latex, given)],
        figure=contours.key,
        spot=there,
        reach=Point(reach * contours.x.length, reach * contours.y.length),
    )
