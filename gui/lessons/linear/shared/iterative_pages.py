"""The page, the working and the sentences that the lessons on iterative methods share."""

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.linear.shared.iterative import Iteration, IterativeLesson
from gui.page.arithmetic import fine, fraction, stated, worked
from gui.text import _


def scaling(lesson: IterativeLesson) -> kit.Page:
    return kit.Page(
        _("Standardise the features"),
        _(
            "With every feature centred and on one scale, one step size suits all the weights. "
            "The result is turned back into the data's own units at the end."
        ),
        kit.scaling_figures(lesson.canvas, lesson.scaling),
        [kit.scaling_formula(lesson, lesson.scaling, lesson.spread_latex)],
        values={"mean": lesson.scaling.centre, "deviation": lesson.scaling.spread},
    )


def weights_formula(lesson: IterativeLesson, beta: Floats) -> kit.Formula:
    """The learned weights in the data's own units."""
    lines = [stated("w", beta[0] if len(beta) == 2 else beta[:-1]), stated("b", beta[-1])]
    if not lesson.is_scaled:
        return kit.Formula("", lines)
    if len(beta) == 2:
        (w, b), (scaled_w, scaled_b) = beta, lesson.history[-1].beta
        mu, sigma = kit.shown_centre(lesson.scaling, 0), lesson.scaling.spread[0]
        lines = [
            worked("w", fraction(fine(scaled_w), fine(sigma)), equals=w),
            worked("b", fine(scaled_b) - fine(w) * fine(mu), equals=b),
        ]
    latex = rf"w = w'/{lesson.spread_latex}, \quad b = b' - w^{{\mathrm{{T}}}}\mu"
    return kit.Formula(latex, lines)


def mean_loss_remark(lesson: IterativeLesson) -> str:
    return _("For a mean, the sum is divided by m = {m}.", m=len(lesson.samples))


def loss_change(lesson: IterativeLesson, iteration: Iteration) -> str:
    before, after = lesson.digits(iteration.before.loss), lesson.digits(iteration.after.loss)
    if before == after:
        return _("The loss stays at {after} to these digits.", after=after)
    if iteration.after.loss < iteration.before.loss:
        return _("The loss falls from {before} to {after}.", before=before, after=after)
    return _(
        "The loss rises from {before} to {after}: the step overshot.", before=before, after=after
    )


def short_of_minimum(lesson: IterativeLesson, minimum: float) -> str:
    last, digits = lesson.history[-1], lesson.digits
    if digits(last.loss) == digits(minimum):
        return _(
            "After {n} {n:iteration|iterations} the loss is {loss}, its minimum to these digits. "
            "The gradient has not quite vanished, so the weights are still creeping.",
            n=last.iteration,
            loss=digits(last.loss),
        )
    return _(
        "After {n} {n:iteration|iterations} the loss is {loss}; its minimum is {minimum}. "
        "More iterations would close the gap.",
        n=last.iteration,
        loss=digits(last.loss),
        minimum=digits(minimum),
    )


def iteration_values(lesson: IterativeLesson, iteration: Iteration) -> dict[str, object]:
    after = iteration.after
    return {
        "iteration": after.iteration,
        "gradient": iteration.slope.gradient,
        "beta": after.beta,
        "beta_in_data_units": lesson.scaling.to_data_units(after.beta),
        "loss": after.loss,
    }
