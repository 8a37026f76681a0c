"""The pages, the working and the picture that the logistic and softmax lessons share."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.cross_entropy import CrossEntropy
from algorithms.linear.iteration import Outcome
from algorithms.linear.likelihood import STANDARD_L2
from gui import kit
from gui.lessons.linear.shared import iterative_pages
from gui.lessons.linear.shared.iterative import Iteration
from gui.lessons.linear.shared.likelihood import LikelihoodLesson
from gui.lessons.linear.shared.settings import DESCENT_RATE, ITERATIONS, SOLVER, STANDARDIZE
from gui.page.arithmetic import Expression, Worked, column, typed, worked
from gui.text import Text, _

LITTLE_GAIN = 0.9  # a loss above this share of the loss with no features has found little


def as_trained(lesson: LikelihoodLesson, summed: Expression, penalty: float) -> Expression:
    """A sum over the rows, with the penalty's term and the division by m if the run has them."""
    if lesson.is_penalised:
        summed += penalty
    return summed / len(lesson.samples) if lesson.model.mean_loss_ else summed


def loss_remarks(lesson: LikelihoodLesson) -> list[str]:
    """How this run's loss departs from the book's formula."""
    remarks = [_("The L2 penalty's term is added.")] if lesson.model.l2 else []
    if lesson.model.l2 is None:
        remark = _(
            "The term of the L2 penalty {l2}/2·Σ(wσ)² is added; σ is each feature's deviation.",
            l2=kit.exact(STANDARD_L2),
        )
        remarks.append(remark)
    return [*remarks, *mean_remarks(lesson)]


def mean_remarks(lesson: LikelihoodLesson) -> list[str]:
    return [iterative_pages.mean_loss_remark(lesson)] if lesson.model.mean_loss_ else []


def halving_remarks(iteration: Iteration) -> list[str]:
    halvings = iteration.update.halvings
    remark = _("The full step would raise the loss, so 1/{n} of it is taken.", n=2**halvings)
    return [remark] if halvings else []


def update_latex(lesson: LikelihoodLesson) -> str:
    factor = "H^{-1}" if lesson.newton else r"\eta"
    return rf"\beta \leftarrow \beta - {factor}\,\frac{{\partial\ell}}{{\partial\beta}}"


def update_line(lesson: LikelihoodLesson, iteration: Iteration) -> Worked:
    """Where β has a row for each class, of its first row."""

    def first_row(beta: Floats) -> Floats:
        return beta if beta.ndim == 1 else beta[0]

    step: Expression = column(-first_row(iteration.update.move))
    if not lesson.newton:
        step = typed(lesson.model.learning_rate_) * column(first_row(iteration.slope.gradient))
    before, after = first_row(iteration.before.beta), first_row(iteration.after.beta)
    name = "β" if iteration.before.beta.ndim == 1 else "β₁"
    return worked(name, column(before) - step, equals=column(after), sign="←")


def profile_figure(objective: CrossEntropy, iteration: Iteration, *, parabola: bool) -> kit.Figure:
    """The loss along the coming move, with the tangent or the parabola that approximates it."""
    beta, loss, move = iteration.before.beta, iteration.before.loss, iteration.update.move
    z, z_move = objective.scores(beta), objective.scores(move)
    shares = np.linspace(-0.5, 2.5, 31)
    losses = np.array([objective.loss(beta + share * move, z + share * z_move) for share in shares])
    estimates = loss + shares * np.vdot(iteration.slope.gradient, move)
    if parabola and iteration.curvature is not None:
        estimates += shares**2 * (move.ravel() @ iteration.curvature.hessian @ move.ravel()) / 2
    name = _("parabola") if parabola else _("tangent")
    marks: list[kit.Mark] = [
        kit.Curve("profile", (shares, losses), color=kit.MODEL, legend="ℓ"),
        kit.Curve("stand-in", (shares, estimates), color=kit.FOCUS, dashed=True, legend=name),
        kit.Label("here", (0, loss), _("now"), kit.Side.RIGHT, dot=True),
    ]
    if parabola:
        landing = (1, iteration.after.loss)
        marks += [
            kit.upright_line("landing", 1),
            kit.Label("there", landing, _("next"), kit.Side.BELOW, color=kit.FOCUS, dot=True),
        ]
    x = kit.Axis(_("multiple of the move"), -0.5, 2.5)
    y = kit.Axis.around("ℓ", losses, 0.22)
    return kit.Figure("profile", _("The loss along the move"), x, y, marks)


def hessian(iteration: Iteration, figures: Sequence[kit.Figure], formula: kit.Formula) -> kit.Page:
    assert iteration.curvature is not None
    return kit.Page(
        _("Iteration {n}: the curvature", n=iteration.number),
        _(
            "The Hessian tells how the slope changes. With it, Newton's method fits a "
            "parabola to the loss and aims for its lowest point."
        ),
        figures,
        [formula],
        values={"iteration": iteration.number, "hessian": iteration.curvature.hessian},
    )


def update(
    lesson: LikelihoodLesson,
    iteration: Iteration,
    figures: Sequence[kit.Figure],
    formula: kit.Formula,
) -> kit.Page:
    return kit.Page(
        _("Iteration {n}: update the weights", n=iteration.number),
        iterative_pages.loss_change(lesson, iteration),
        figures,
        [formula],
        values=iterative_pages.iteration_values(lesson, iteration),
        notes=halving_remarks(iteration),
    )


def result(
    lesson: LikelihoodLesson,
    title: str,
    figures: Sequence[kit.Figure],
    formulas: Sequence[kit.Formula],
    why_no_optimum: Callable[[str], str],
    penalty_offer: kit.Offer,
) -> kit.Page:
    """`title` is for a run that reaches the greatest likelihood. `why_no_optimum` is given ‖w‖."""
    last = lesson.history[-1]
    page = kit.Page(
        _("The best penalised weights") if lesson.is_penalised else title,
        _(
            "After {n} {n:iteration|iterations} the gradient has vanished. The loss is convex, so "
            "{loss} is its lowest value.",
            n=last.iteration,
            loss=lesson.digits(last.loss),
        ),
        figures,
        formulas,
    )
    if lesson.outcome is Outcome.CONVERGED:
        return replace(page, notes=_little_gain_notes(lesson))
    if lesson.outcome is Outcome.NO_OPTIMUM:
        caption = why_no_optimum(lesson.digits(float(np.linalg.norm(lesson.model.coef_))))
        title = _("No best weights exist")
        return replace(page, title=title, caption=caption, offers=[penalty_offer])
    return _unfinished(lesson, page)


def _little_gain_notes(lesson: LikelihoodLesson) -> list[str]:
    featureless = lesson.objective.loss_without_features()
    if lesson.history[-1].loss < LITTLE_GAIN * featureless:
        return []
    if lesson.model.l2:
        note = _(
            "Ignoring the features costs little more, {loss}. Either straight boundaries find "
            "little in this data, or λ is too large.",
            loss=lesson.digits(featureless),
        )
    else:
        note = _(
            "Ignoring the features costs little more, {loss}: a straight boundary finds little "
            "in this data.",
            loss=lesson.digits(featureless),
        )
    return [note]


def _unfinished(lesson: LikelihoodLesson, page: kit.Page) -> kit.Page:
    safe = (DESCENT_RATE.to(None), STANDARDIZE.to(None), ITERATIONS.to(None))
    offers = [kit.Offer(Text("Let Newton's method finish"), (SOLVER.to("newton"), *safe))]
    if not lesson.newton and (lesson.outcome is Outcome.DIVERGED or lesson.loss_rose):
        caption = _(
            "With η = {rate} the steps overshoot, and the loss jumps about instead of falling. "
            "Lower the rate.",
            rate=kit.exact(lesson.model.learning_rate_),
        )
        offers.insert(0, kit.Offer(Text("Use a safe rate"), (DESCENT_RATE.to(None),)))
        title = _("The descent diverges")
        return replace(page, title=title, caption=caption, offers=offers, alarm=True)
    caption = iterative_pages.short_of_minimum(lesson, lesson.least_loss)
    return replace(page, title=_("Stopped short of the bottom"), caption=caption, offers=offers)
