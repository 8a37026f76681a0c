"""The pages of one iteration of softmax regression, and of its result."""

from dataclasses import replace

from algorithms.linear.iteration import Evaluation, Outcome
from algorithms.linear.softmax_loss import row_losses
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.lessons.linear.shared import likelihood_pages
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.likelihood_pages import as_trained, loss_remarks, profile_figure
from gui.lessons.linear.softmax.figures import region_figure, training_corners
from gui.lessons.linear.softmax.state import State
from gui.lessons.linear.softmax.working import LOSS_LATEX, SOFTMAX_LATEX, class_rows, share_lines
from gui.page.arithmetic import fixed, number, stated, total_over, worked
from gui.text import Text, _


def _regions(lesson: State, evaluation: Evaluation) -> kit.Figure:
    return region_figure(lesson, lesson.scaling.to_data_units(evaluation.beta))


def predict(lesson: State, iteration: Iteration) -> kit.Page:
    before, samples = iteration.before, lesson.samples
    p = lesson.probabilities(before)
    first = lesson.row_prediction(before, 0)
    caption = _("The current weights give every row a score and a probability for each class.")
    if not before.beta.any():
        caption = _(
            "Training starts afresh with all weights at zero, so every class gets the same "
            "probability, 1/{count}.",
            count=p.shape[1],
        )
    scores: kit.Working = [kit.for_row(samples.row_label(0)), stated("z", first.z)]
    return kit.Page(
        _("Iteration {n}: predict", n=iteration.number),
        caption,
        [training_corners(lesson, before, errors=False), _regions(lesson, before)],
        [kit.Formula(SOFTMAX_LATEX, [scores, *share_lines(first)])],
        values={"iteration": iteration.number, "p": p},
    )


def residuals(lesson: State, iteration: Iteration) -> kit.Page:
    before, objective = iteration.before, lesson.objective
    losses = row_losses(objective.scores(before.beta), lesson.samples.y)
    loss = as_trained(lesson, total_over(number, losses), objective.penalty_term(before.beta))
    return kit.Page(
        _("Iteration {n}: measure the errors", n=iteration.number),
        _(
            "Each red line is a row's error: the way from its probabilities to its own "
            "class's corner."
        ),
        [training_corners(lesson, before), _regions(lesson, before)],
        [kit.Formula(LOSS_LATEX, [worked("ℓ", loss, equals=before.loss), *loss_remarks(lesson)])],
        values={"iteration": iteration.number, "loss": before.loss},
    )


def gradient(lesson: State, iteration: Iteration) -> kit.Page:
    """Worked for the first class; the others go the same way."""
    before, objective, feature = iteration.before, lesson.objective, lesson.canvas.shown[0]
    errors = lesson.probabilities(before)[:, 0] - (lesson.samples.y == 0)
    summed = total_over(lambda error, x: number(error) * x, errors, objective.X_hat[:, feature])
    entry = as_trained(lesson, summed, objective.penalty[feature] * before.beta[0, feature])
    slope = iteration.slope.gradient
    lines: list[kit.Working] = [
        worked(f"∂ℓ/∂{lesson.weight_names()[feature]}", entry, equals=slope[0, feature]),
        ["∂ℓ/∂β₁ =", number(slope[0])],
        *loss_remarks(lesson),
    ]
    latex = r"\frac{\partial\ell}{\partial\beta_k} = \sum_i (p_k - [y_i = k])\,\hat{x}_i"
    return kit.Page(
        _("Iteration {n}: the gradient", n=iteration.number),
        _(
            "Every row pulls its own class's weights towards itself, and pushes the others "
            "away in proportion to the probability that they took."
        ),
        [training_corners(lesson, before), profile_figure(objective, iteration, parabola=False)],
        [kit.Formula(latex, lines)],
        values={"iteration": iteration.number, "gradient": slope},
    )


def hessian(lesson: State, iteration: Iteration) -> kit.Page:
    assert iteration.curvature is not None
    H = iteration.curvature.hessian
    latex = r"H_{kj} = \sum_i p_k([k = j] - p_j)\,\hat{x}_i\hat{x}_i^{\mathrm{T}}"
    size = _("H has a block for each pair of classes, and {size} rows in all.", size=len(H))
    formula = kit.Formula(latex, [stated("H", H), size, *loss_remarks(lesson)])
    profile = profile_figure(lesson.objective, iteration, parabola=True)
    return likelihood_pages.hessian(iteration, [profile], formula)


def update(lesson: State, iteration: Iteration) -> kit.Page:
    heading = _("For “{name}”:", name=lesson.samples.classes[0])
    line = likelihood_pages.update_line(lesson, iteration)
    formula = kit.Formula(likelihood_pages.update_latex(lesson), [heading, line])
    figures = [_regions(lesson, iteration.after), training_corners(lesson, iteration.after)]
    return likelihood_pages.update(lesson, iteration, figures, formula)


def result(lesson: State) -> kit.Page:
    samples = lesson.samples
    last = lesson.history[-1]
    prediction = lesson.trained_prediction()
    answer = _("New sample: “{name}”, with p =", name=samples.classes[prediction.winner])
    lines: list[kit.Working] = [
        *class_rows(prediction.beta),
        kit.accuracy_line(lesson.right_count(lesson.predicted), len(samples)),
        [answer, stated("", fixed(prediction.p[prediction.winner]))],
    ]
    page = likelihood_pages.result(
        lesson,
        _("The most likely weights"),
        [region_figure(lesson, prediction.beta, sample=prediction.x)],
        [kit.Formula("", lines)],
        _why_no_optimum,
        kit.Offer(Text("Add an L2 penalty"), (lesson.l2.to(None),)),
    )
    page = replace(page, values={"beta": prediction.beta, "loss": last.loss})
    if lesson.outcome is not Outcome.CONVERGED:  # this is the closing page
        return NamedWeights.of(lesson, lesson.model.coef_, samples.classes).added_to(page, lesson)
    note = _("Adding the same weights to every class would change no probability.")
    return replace(page, notes=[note, *page.notes])


def _why_no_optimum(norm: str) -> str:
    return _(
        "Straight borders can separate some of the classes with no row on the wrong side, so "
        "the weights would grow for ever. Stopped at ‖w‖ = {norm}. An L2 penalty gives the "
        "loss a minimum.",
        norm=norm,
    )
