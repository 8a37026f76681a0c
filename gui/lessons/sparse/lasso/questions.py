"""What "Try it first" asks in the lasso lesson."""

import numpy as np

from gui import kit
from gui.lessons.sparse.lasso import figures
from gui.lessons.sparse.lasso.descent_pages import GRADIENT_STEP, SOFT_THRESHOLD
from gui.lessons.sparse.lasso.state import State
from gui.text import _


def gradient_step(lesson: State) -> kit.Question:
    step = lesson.first_step
    j, digits = lesson.steepest, lesson.digits
    slope = f"{lesson.symbol('∂f/∂w', j)} = {digits(step.gradient[j])}"
    return kit.TypeNumber(
        _("Work out {value}.", value=lesson.symbol("z", j)),
        _("Go against the gradient, by 1/L times its length."),
        [figures.Section(lesson).bounded()],
        formulas=[kit.Formula(GRADIENT_STEP, [f"wₖ = 0,  L = {digits(lesson.model.L_)}", slope])],
        value=float(step.z[j]),
    )


def soft_threshold(lesson: State) -> kit.Question:
    """About a weight that the page before has not shown, if there is one."""
    step = lesson.first_step
    j = min(lesson.worked_features(step), key=lambda each: abs(step.z[each]))
    digits, parts = lesson.digits, np.array([step.z[j], lesson.threshold])
    givens = [
        f"λ = {kit.exact(lesson.l1)},  L = {digits(lesson.model.L_)}",
        f"{lesson.symbol('z', j)} = {digits(step.z[j])}",
    ]
    return kit.TypeNumber(
        _("Work out {value}.", value=lesson.symbol("w", j)),
        _("Compare z with λ/L first."),
        [figures.threshold(lesson, answered=False)],
        formulas=[kit.Formula(SOFT_THRESHOLD, givens)],
        value=float(step.w[j]),
        slack=0.005 * float(np.abs(parts).sum()) if step.w[j] else 0.0,
    )


def last_to_go(lesson: State) -> kit.Question:
    step = lesson.first_step
    features, slopes = lesson.worked_features(step), np.abs(step.gradient)
    givens = [f"{lesson.symbol('∂f/∂w', j)} = {lesson.digits(step.gradient[j])}" for j in features]
    return kit.ChooseOne(
        _("As λ grows, which of these is the last to keep a weight?"),
        _("A weight stays at 0 only while its |∇f| is at most λ."),
        [figures.threshold(lesson, answered=False)],
        formulas=[kit.Formula(r"w = 0", givens)],
        options=[str(lesson.samples.names[j]) for j in features],
        right=np.flatnonzero(slopes[features] >= (1 - 1e-9) * slopes.max()).tolist(),
    )
