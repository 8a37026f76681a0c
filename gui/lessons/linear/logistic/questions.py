"""What "Try it first" asks in the logistic-regression lesson."""

import numpy as np

from algorithms.linear.iteration import Stop
from algorithms.linear.two_class import sigmoid
from gui.kit.questions import class_question
from gui.lessons.linear.logistic.iteration import LogisticIterations
from gui.lessons.linear.logistic.model import ModelPages
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.parts import model_and_sample
from gui.page.numbers import exact
from gui.page.page import Formula
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _


def probability(lesson: LogisticIterations) -> Question:
    pages = ModelPages(lesson)
    return TypeNumber(
        _(
            "Row {row} has the score z = {z}. What probability does the sigmoid give it?",
            row=lesson.samples.row_label(0),
            z=lesson.digits(pages.z),
        ),
        _("Work out e to the power −z, add 1, and take the reciprocal."),
        pages.score().figures,
        formulas=[Formula(r"p_1 = \frac{1}{1 + e^{-z}}")],
        value=pages.p1,
        slack=0.001,
    )


def slope(lesson: LogisticIterations, iteration: Iteration) -> Question:
    reached, y = iteration.before.iteration, lesson.samples.y
    plot = lesson.score_plot(reached)
    given = [
        f"Σ y = {y.sum()},  Σ p₁ = {lesson.digits(float(sigmoid(plot.z).sum()))}",
        *([lesson.mean_loss_remark()] if lesson.model.mean_loss_ else []),
    ]
    return TypeNumber(
        _("What is the last entry of the gradient, ∂ℓ/∂b?"),
        _(
            "For b, the entry of x̂ is 1, so only the errors y − p₁ are added up. Mind "
            "the minus sign."
        ),
        lesson.figures(reached, plot.sigmoid(errors=True))[:2],
        formulas=[Formula(r"\frac{\partial\ell}{\partial b} = -\sum_i (y_i - p_1)", given)],
        value=float(iteration.slope.gradient[-1]),
        slack=10.0**-lesson.digits.decimals,
    )


def update(lesson: LogisticIterations, iteration: Iteration) -> Question:
    reached, digits = iteration.before.iteration, lesson.digits
    given: list[Working] = [f"b = {digits(iteration.before.beta[-1])}"]
    if lesson.newton:
        given.append(["H⁻¹ ∂ℓ/∂β =", digits.column(-iteration.update.move)])
    else:
        given.append(
            [
                f"η = {exact(lesson.model.learning_rate_)},  ∂ℓ/∂β =",
                digits.column(iteration.slope.gradient),
            ]
        )
    return TypeNumber(
        _("What is b after this update?"),
        _("b is the last entry of β, and the step is subtracted."),
        lesson.figures(reached, lesson.score_plot(reached).sigmoid(errors=True))[:2],
        formulas=[Formula(lesson.update_latex, given)],
        value=float(iteration.after.beta[-1]),
        slack=10.0**-digits.decimals,
    )


def decision(lesson: LogisticIterations, stop: Stop) -> Question:
    """About the row nearest the boundary but one: its own label is no safe guess."""
    samples, digits, canvas = lesson.samples, lesson.digits, lesson.canvas
    z = samples.X @ stop.beta[:-1] + stop.beta[-1]
    row = int(np.argsort(np.abs(z))[1])
    given = model_and_sample(stop.beta[:-1], stop.beta[-1], samples.X[row], digits)
    return class_question(
        samples,
        _(
            "Training has ended. Which class does the model give to row {row}?",
            row=samples.row_label(row),
        ),
        _("Work out z = wᵀx + b. Above zero it is “{name}”.", name=samples.classes[1]),
        [canvas.figure([canvas.points(dimmed=np.arange(len(samples)) != row)])],
        {int(z[row] > 0)},
        [Formula(r"z = w^{\mathrm{T}}x + b", given)],
    )
