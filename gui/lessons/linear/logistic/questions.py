"""What "Try it first" asks in the logistic-regression lesson."""

import numpy as np

from algorithms.linear.two_class import sigmoid
from gui import kit
from gui.lessons.linear.logistic import model_pages
from gui.lessons.linear.logistic.figures import trained_boundary
from gui.lessons.linear.logistic.state import HandLine, State
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.likelihood_pages import halving_remarks, mean_remarks, update_latex
from gui.lessons.linear.shared.parts import model_and_sample
from gui.page.arithmetic import column, number
from gui.text import _


def probability(lesson: State) -> kit.Question:
    z = HandLine(lesson).z[0]
    return kit.TypeNumber(
        _(
            "Row {row} has the score z = {z}. What probability does the sigmoid give it?",
            row=lesson.samples.row_label(0),
            z=lesson.digits(z),
        ),
        _("Work out e to the power −z, add 1, and take the reciprocal."),
        model_pages.score(lesson).figures,
        formulas=[kit.Formula(model_pages.SIGMOID_LATEX)],
        value=float(sigmoid(z)),
        slack=0.001,
    )


def slope(lesson: State, iteration: Iteration) -> kit.Question:
    p1 = lesson.probabilities(iteration.before)
    sums = f"Σ y = {lesson.samples.y.sum()},  Σ p₁ = {lesson.digits(p1.sum())}"
    latex = r"\frac{\partial\ell}{\partial b} = -\sum_i (y_i - p_1)"
    return kit.TypeNumber(
        _("What is the last entry of the gradient, ∂ℓ/∂b?"),
        _(
            "For b, the entry of x̂ is 1, so only the errors y − p₁ are added up. Mind "
            "the minus sign."
        ),
        [trained_boundary(lesson, iteration.before)],
        formulas=[kit.Formula(latex, [sums, *mean_remarks(lesson)])],
        value=float(iteration.slope.gradient[-1]),
        slack=10.0**-lesson.digits.decimals,
    )


def update(lesson: State, iteration: Iteration) -> kit.Question:
    givens: list[kit.Working] = [["b =", number(iteration.before.beta[-1])]]
    if lesson.newton:
        full_step = -iteration.update.move * 2.0**iteration.update.halvings
        givens.append(["H⁻¹ ∂ℓ/∂β =", column(full_step)])
        givens += halving_remarks(iteration)
    else:
        rate = kit.exact(lesson.model.learning_rate_)
        givens.append([f"η = {rate},  ∂ℓ/∂β =", column(iteration.slope.gradient)])
    return kit.TypeNumber(
        _("What is b after this update?"),
        _("b is the last entry of β, and the step is subtracted."),
        [trained_boundary(lesson, iteration.before)],
        formulas=[kit.Formula(update_latex(lesson), givens)],
        value=float(iteration.after.beta[-1]),
        slack=10.0**-lesson.digits.decimals,
    )


def decision(lesson: State) -> kit.Question:
    samples, model, canvas = lesson.samples, lesson.model, lesson.canvas
    row = lesson.doubtful_row
    givens = model_and_sample(model.coef_, model.intercept_, samples.X[row], lesson.digits)
    # So near the boundary, the rounded numbers may fall on its other side.
    from_page = kit.score_as_shown(model.coef_, model.intercept_, samples.X[row], lesson.digits)
    return kit.class_question(
        samples,
        _(
            "Training has ended. Which class does the model give to row {row}?",
            row=samples.row_label(row),
        ),
        _("Work out z = wᵀx + b. Above zero it is “{name}”.", name=samples.classes[1]),
        [canvas.figure([canvas.points(dimmed=np.arange(len(samples)) != row)])],
        {int(lesson.predicted[row]), int(from_page > 0)},
        [kit.Formula(r"z = w^{\mathrm{T}}x + b", givens)],
    )
