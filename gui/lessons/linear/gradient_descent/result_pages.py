"""The last page of gradient descent: it has converged, diverged or stopped short."""

from dataclasses import replace

from algorithms.linear.iteration import Outcome
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.lessons.linear.gradient_descent import figures
from gui.lessons.linear.gradient_descent.settings import STANDARDIZE
from gui.lessons.linear.gradient_descent.state import State
from gui.lessons.linear.shared import iterative_pages
from gui.lessons.linear.shared.settings import LEARNING_RATE
from gui.page.arithmetic import fraction, typed, worked
from gui.text import Text, _


def result(lesson: State) -> kit.Page:
    last = lesson.history[-1]
    best = figures.line(lesson, "best", lesson.best, kit.INK, _("best line"))
    fit = figures.fit(lesson, last.iteration, [replace(best, width=1.5, dashed=True)])
    too_fast = float(f"{1.1 * lesson.model.critical_rate():.2g}")
    label = Text("Try η = {rate}", rate=kit.exact(too_fast))
    walk = figures.contours(lesson, last.iteration)
    page = kit.Page(
        _("The bottom of the bowl"),
        _(
            "After {n} {n:iteration|iterations} the gradient has vanished: no change of the "
            "line can bring the loss below {loss}.",
            n=last.iteration,
            loss=lesson.digits(last.loss),
        ),
        [fit, replace(walk, equal=False)],
        [iterative_pages.weights_formula(lesson, lesson.stop.beta)],
        values=lesson.result(),
        offers=[kit.Offer(label, (LEARNING_RATE.to(too_fast),))],
    )
    if lesson.diverges:
        page = _as_divergence(lesson, page)
    elif lesson.stop.outcome is not Outcome.CONVERGED:
        page = _as_early_stop(lesson, page)
    return NamedWeights.of(lesson, lesson.stop.beta[:-1]).added_to(page, lesson)


def _as_divergence(lesson: State, page: kit.Page) -> kit.Page:
    model = lesson.model
    rate, limit = kit.exact(model.learning_rate_), lesson.digits(model.critical_rate())
    caption = _(
        "With η = {rate}, the steps swing from side to side of the valley, and the swings "
        "never shrink. This loss needs η below {limit}.",
        rate=rate,
        limit=limit,
    )
    if lesson.uses_batches:
        caption = _(
            "With η = {rate}, steps overshoot and the errors grow. Even on all rows η must be "
            "below {limit}, and a few rows can be much steeper.",
            rate=rate,
            limit=limit,
        )
    top = 2 * (1 + typed(model.momentum)) if model.momentum else typed(2)
    top_latex = r"2(1 + \gamma)" if model.momentum else "2"
    lines: list[kit.Working] = [
        worked("η", fraction(top, model.curvature_), equals=model.critical_rate(), sign="<"),
        _("λmax is the sharpest curvature of the loss."),
    ]
    return replace(
        page,
        title=_("The descent diverges"),
        caption=caption,
        formulas=[kit.Formula(rf"\eta < \frac{{{top_latex}}}{{\lambda_{{\max}}}}", lines)],
        offers=[kit.Offer(Text("Use a safe rate"), (LEARNING_RATE.to(None),))],
        alarm=True,
    )


def _as_early_stop(lesson: State, page: kit.Page) -> kit.Page:
    last = lesson.history[-1]
    minimum = lesson.loss_of(lesson.best)
    caption = iterative_pages.short_of_minimum(lesson, minimum)
    if lesson.uses_batches:
        caption = _(
            "After {n} {n:iteration|iterations} the loss is {loss}; its minimum is {minimum}. "
            "Each batch pulls its own way, so the line jitters unless the rate shrinks.",
            n=last.iteration,
            loss=lesson.digits(last.loss),
            minimum=lesson.digits(minimum),
        )
    offers = [] if lesson.is_scaled else [kit.Offer(Text("Standardise"), (STANDARDIZE.to(True),))]
    return replace(page, title=_("Stopped short of the bottom"), caption=caption, offers=offers)
