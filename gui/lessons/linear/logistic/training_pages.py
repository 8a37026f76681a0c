"""The pages of one iteration of logistic regression, and of its result."""

from dataclasses import replace
from functools import partial

from algorithms.arrays import Floats
from algorithms.linear.cross_entropy import row_losses
from algorithms.linear.iteration import Outcome
from algorithms.linear.two_class import sigmoid
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.kit.regression import prediction_line
from gui.lessons.linear.logistic.figures import (
    P1_AXIS,
    ScorePlot,
    boundary_figure,
    trained_boundary,
)
from gui.lessons.linear.logistic.model_pages import SIGMOID_LATEX, sigmoid_line
from gui.lessons.linear.logistic.settings import L2
from gui.lessons.linear.logistic.state import HandLine, State
from gui.lessons.linear.shared import likelihood_pages
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.iterative_pages import weights_formula
from gui.lessons.linear.shared.likelihood_pages import as_trained, loss_remarks, profile_figure
from gui.page.arithmetic import Worked, column, given, number, stated, total_over, worked
from gui.text import Text, _


def row_lines(lesson: State, beta: Floats, row: int) -> list[Worked]:
    """From one row's features to its probability."""
    z = lesson.objective.scores(beta)[row]
    x = lesson.objective.X_hat[row, :-1]
    return [prediction_line("z", beta[:-1], x, beta[-1], z), sigmoid_line(z, float(sigmoid(z)))]


def predict(lesson: State, iteration: Iteration) -> kit.Page:
    plot = ScorePlot.in_training(lesson, iteration.before)
    p1 = sigmoid(plot.z)
    caption = _("The current weights give every row a score and a probability.")
    if not iteration.before.beta.any():
        caption = _(
            "Training starts afresh with all weights at zero, so every row gets p₁ = 0.5, and "
            "there is no boundary yet."
        )
    score, probability = row_lines(lesson, iteration.before.beta, 0)
    lines: list[kit.Working] = [
        "z = βᵀx̂,  β = (w; b),  x̂ = (x; 1)",
        [kit.for_row(lesson.samples.row_label(0)), score],
        probability,
    ]
    curve = plot.on_curve(_("Sigmoid"), P1_AXIS, sigmoid)
    return kit.Page(
        _("Iteration {n}: predict", n=iteration.number),
        caption,
        [curve, trained_boundary(lesson, iteration.before)],
        [kit.Formula(SIGMOID_LATEX + " = 1 - p_0", lines, "3.23, 3.24")],
        values={"iteration": iteration.number, "p1": p1},
    )


def residuals(lesson: State, iteration: Iteration) -> kit.Page:
    before, objective, y = iteration.before, lesson.objective, lesson.samples.y
    z = objective.scores(before.beta)
    losses, errors = row_losses(z, y), y - sigmoid(z)
    summed = total_over(number, losses, most=4)
    penalty = objective.penalty_term(before.beta)
    line = worked("ℓ", as_trained(lesson, summed, penalty), equals=before.loss)
    latex = r"\ell = \sum_i \left({-}y_i z_i + \ln(1 + e^{z_i})\right)"
    return kit.Page(
        _("Iteration {n}: measure the errors", n=iteration.number),
        _("Each red stem is a row's error, y − p₁: how far its probability is from its label."),
        [ScorePlot.in_training(lesson, before).errors(), trained_boundary(lesson, before)],
        [kit.Formula(latex, [line, *loss_remarks(lesson)], "3.27")],
        values={"iteration": iteration.number, "residuals": errors, "loss": before.loss},
    )


def gradient(lesson: State, iteration: Iteration) -> kit.Page:
    before, objective, feature = iteration.before, lesson.objective, lesson.canvas.shown[0]
    errors = lesson.samples.y - lesson.probabilities(before)
    pulls = total_over(lambda x, error: number(x) * error, objective.X_hat[:, feature], errors)
    entry = as_trained(lesson, -pulls, objective.penalty[feature] * before.beta[feature])
    slope = iteration.slope.gradient
    lines: list[kit.Working] = [
        worked(f"∂ℓ/∂{lesson.weight_names()[feature]}", entry, equals=slope[feature]),
        stated("∂ℓ/∂β", column(slope)),
        *loss_remarks(lesson),
    ]
    latex = r"\frac{\partial\ell}{\partial\beta} = -\sum_i \hat{x}_i\,(y_i - p_1)"
    return kit.Page(
        _("Iteration {n}: the gradient", n=iteration.number),
        _(
            "Each row pulls on the weights by its error. The gradient is the opposite of their "
            "total pull."
        ),
        [profile_figure(objective, iteration, parabola=False), trained_boundary(lesson, before)],
        [kit.Formula(latex, lines, "3.30")],
        values={"iteration": iteration.number, "gradient": slope},
    )


def hessian(lesson: State, iteration: Iteration) -> kit.Page:
    assert iteration.curvature is not None
    objective, H = lesson.objective, iteration.curvature.hessian
    p1 = lesson.probabilities(iteration.before)
    summed = total_over(lambda x, p: given(x) ** 2 * (p * (1 - p)), objective.X_hat[:, 0], p1)
    lines: list[kit.Working] = [
        worked("H₁₁", as_trained(lesson, summed, objective.penalty[0]), equals=H[0, 0]),
        stated("H", H),
        *loss_remarks(lesson),
    ]
    next_line = lesson.canvas.restrict(lesson.scaling.to_data_units(iteration.after.beta))
    aim = kit.Line("aim", next_line, color=kit.FOCUS, dashed=True, legend=_("next"))
    profile = profile_figure(objective, iteration, parabola=True)
    figures = [profile, trained_boundary(lesson, iteration.before, [aim])]
    latex = r"H = \sum_i \hat{x}_i\hat{x}_i^{\mathrm{T}}\,p_1(1 - p_1)"
    return likelihood_pages.hessian(iteration, figures, kit.Formula(latex, lines, "3.31"))


def update(lesson: State, iteration: Iteration) -> kit.Page:
    lines: list[kit.Working] = [likelihood_pages.update_line(lesson, iteration)]
    if iteration.curvature is not None:
        slope = stated("∂ℓ/∂β", column(iteration.slope.gradient))
        lines = [[stated("H", iteration.curvature.hessian), ",", slope], *lines]
    latex = likelihood_pages.update_latex(lesson)
    formula = kit.Formula(latex, lines, "3.29" if lesson.newton else "")
    errors = ScorePlot.in_training(lesson, iteration.after).errors()
    figures = [trained_boundary(lesson, iteration.after), errors]
    return likelihood_pages.update(lesson, iteration, figures, formula)


def result(lesson: State) -> kit.Page:
    samples, model = lesson.samples, lesson.model
    marks: list[kit.Mark] = []
    notes = []
    if lesson.settings[kit.BOUNDARY] is not None:
        hand = HandLine(lesson)
        line = lesson.canvas.restrict(hand.beta)
        yours = kit.Line("yours", line, color=kit.FOCUS, dashed=True, legend=_("your line"))
        marks = [yours, *kit.grip_handles(hand.canvas, hand.grips)]
        loss = lesson.objective.loss(lesson.scaling.to_scaled_units(hand.beta), hand.z)
        notes = [_("Your line's loss is {loss}.", loss=lesson.digits(loss))]
    weights = weights_formula(lesson, model.beta_)
    if lesson.outcome is Outcome.CONVERGED and not lesson.is_scaled:
        weights = replace(weights, latex=r"\beta^* = \arg\min_\beta \ell(\beta)", number="3.28")
    lines = [*_decision_lines(lesson), *kit.accuracy_lines(samples, lesson.predicted)]
    page = likelihood_pages.result(
        lesson,
        _("The most likely boundary"),
        [boundary_figure(lesson.canvas, model.beta_, marks, numbered=True)],
        [weights, kit.Formula("", lines)],
        partial(_why_no_optimum, lesson),
        kit.Offer(Text("Add an L2 penalty, λ = 1"), (L2.to(1.0),)),
    )
    page = replace(page, values=lesson.result(), notes=[*page.notes, *notes])
    return NamedWeights.of(lesson, model.coef_, samples.classes[1:]).added_to(page, lesson)


def _decision_lines(lesson: State) -> list[kit.Working]:
    samples, model, row = lesson.samples, lesson.model, lesson.doubtful_row
    (z,) = model.decision_function(samples.X[[row]])
    score = worked("z", kit.weighted_sum(model.coef_, samples.X[row], model.intercept_), equals=z)
    name = kit.Result(str(samples.classes[lesson.predicted[row]]))
    return [[_("The model gives row {row} the class", row=samples.row_label(row)), name], score]


def _why_no_optimum(lesson: State, norm: str) -> str:
    X, y = lesson.samples.X, lesson.samples.y
    if lesson.model.score(X, y) == 1:
        reason = _("A line separates these classes.")
    elif lesson.reference.score(X, y) == 1:
        reason = _("A line separates these classes, though training has not reached it yet.")
    else:
        reason = _("Some line has no row on its wrong side, though some may lie exactly on it.")
    return _(
        "{reason} Scaling up that line's weights always lowers the loss, so they would grow "
        "for ever. Stopped at ‖w‖ = {norm}. An L2 penalty gives the loss a minimum.",
        reason=reason,
        norm=norm,
    )
