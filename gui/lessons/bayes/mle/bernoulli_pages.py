"""The likelihood of a Bernoulli: how probable it makes the classes of the rows."""

from collections.abc import Sequence

import numpy as np

from gui import kit
from gui.lessons.bayes.mle.settings import THETA
from gui.lessons.bayes.mle.state import State
from gui.lessons.bayes.shared.logarithms import text_from_log, value_from_log
from gui.page.arithmetic import Worked, beside, fraction, given, ln, stated, worked
from gui.text import _

LIKELIHOOD = r"L(\theta) = \theta^k (1-\theta)^{n-k}"
FIRST_GUESS = 0.3
LEAST_CHANCE = 1e-300  # stands in for 0, so that the curve falls out of view


def toss(lesson: State) -> kit.Page:
    theta = first_theta(lesson)
    caption = _(
        "Suppose that each row is {name} with chance θ, like the toss of a bent coin. The "
        "likelihood multiplies the chances of what was really seen.",
        name=lesson.samples.classes[lesson.label],
    )
    formula = kit.Formula(LIKELIHOOD, [counts_text(lesson), _likelihood_line(lesson, theta)])
    return _page(
        lesson, _("How probable are these rows?"), caption, theta, [rows(lesson, theta)], formula
    )


def logarithm(lesson: State) -> kit.Page:
    theta, fit = first_theta(lesson), lesson.bernoulli
    caption = _(
        "A product of many chances is tiny. Its logarithm ℓ is a sum, with one term for each "
        "row, and rises and falls with L."
    )
    ell = float(fit.log_likelihood(theta))
    line = stated("ℓ", ell)
    if 0 < theta < 1:
        terms = beside(fit.k, ln(given(theta))) + beside(fit.n - fit.k, ln(given(1 - theta)))
        line = worked("ℓ", terms, equals=ell)
    formula = kit.Formula(r"\ell = \ln L = k \ln\theta + (n-k) \ln(1-\theta)", [line])
    return _page(
        lesson, _("Take the logarithm"), caption, theta, [_row_by_row(lesson, theta)], formula
    )


def sweep(lesson: State, theta: float) -> kit.Page:
    title = _("Try θ = {theta}", theta=lesson.digits.short(theta))
    caption = _("The rows stay as they are. Only θ moves, and the likelihood moves with it.")
    formula = kit.Formula(LIKELIHOOD, [_likelihood_line(lesson, theta)])
    return _page(lesson, title, caption, theta, _figures(lesson, theta, swept=theta), formula)


def peak(lesson: State) -> kit.Page:
    fit, typed = lesson.bernoulli, lesson.settings[THETA]
    reason = r"\ell'(\theta) = \frac{k}{\theta} - \frac{n-k}{1-\theta} = 0"
    caption = _(
        "L and its logarithm peak at the same θ, where the slope is zero. That θ is simply the "
        "counted share, which is why a prior is found by counting."
    )
    if fit.k == fit.n:
        reason = r"L(\theta) = \theta^n"
        caption = _(
            "Every row is of this class, so L rises all the way to θ = 1. Maximum likelihood "
            "calls whatever it has not seen impossible."
        )
    share = worked("θ", fraction(fit.k, fit.n), equals=fit.theta)
    lines = [_likelihood_line(lesson, theta) for theta in (fit.theta, typed) if theta is not None]
    return kit.Page(
        _("The most likely θ"),
        caption,
        _figures(lesson, fit.theta if typed is None else typed, swept=1, movable=True),
        [kit.Formula(reason, [share]), kit.Formula("", lines)],
        values={"theta": fit.theta},
    )


def first_theta(lesson: State) -> float:
    typed = lesson.settings[THETA]
    return FIRST_GUESS if typed is None else typed


def counts_text(lesson: State) -> str:
    return f"k = {lesson.bernoulli.k},  n = {lesson.bernoulli.n}"


def rows(lesson: State, theta: float | None = None) -> kit.Figure:
    """With a θ, each group is headed by its factor of L."""
    samples, fit, short = lesson.samples, lesson.bernoulli, lesson.digits.short
    if lesson.on_canvas:
        return lesson.canvas.figure([lesson.canvas.points()])
    inside = samples.y == lesson.label
    own = "" if theta is None else short(theta) + kit.superscript(fit.k)
    others = "" if theta is None else short(1 - theta) + kit.superscript(fit.n - fit.k)
    groups = [
        kit.Group(f"{samples.classes[lesson.label]}:  θ", np.flatnonzero(inside), detail=own),
        kit.Group(f"{_('The others')}:  1 − θ", np.flatnonzero(~inside), detail=others),
    ]
    return kit.RowCards(samples, samples.features).figure(str(samples.dataset.title), groups)


def _page(
    lesson: State,
    title: str,
    caption: str,
    theta: float,
    figures: Sequence[kit.Figure],
    formula: kit.Formula,
) -> kit.Page:
    values = {"theta": theta, "log_likelihood": float(lesson.bernoulli.log_likelihood(theta))}
    return kit.Page(title, caption, figures, [formula], values=values)


def _likelihood_line(lesson: State, theta: float) -> Worked:
    fit, digits = lesson.bernoulli, lesson.digits
    chances = given(theta) ** fit.k * given(1 - theta) ** (fit.n - fit.k)
    likelihood = value_from_log(float(fit.log_likelihood(theta)), digits)
    return worked(f"L({digits.short(theta)})", chances, equals=likelihood)


def _row_by_row(lesson: State, theta: float) -> kit.Figure:
    """Each row multiplies L by θ or by 1 − θ, which is a step down in ℓ."""
    samples = lesson.samples
    chances = np.where(samples.y == lesson.label, theta, 1 - theta)
    logs = np.log(np.maximum(chances, LEAST_CHANCE)).cumsum()
    finite = np.logical_and.accumulate(chances > 0)  # after an impossible row, ℓ is −∞
    shown = np.arange(len(samples))[kit.thinned(len(samples))]
    xy, styles = np.column_stack([shown + 1, logs[shown]]), samples.styles[samples.y[shown]]
    marks = [
        kit.Curve("log", np.vstack([[0, 0], xy]), color=kit.MUTED, width=1.5),
        kit.Points("samples", xy, styles, rows=samples.rows[shown], size=0.85),
    ]
    x_axis = kit.Axis(_("rows multiplied in"), 0, 1.05 * len(samples), whole=True)
    y_axis = kit.Axis.around("ℓ", np.append(logs[finite], [0, -1]))
    title = _("Each row adds ln θ or ln(1 − θ)")
    return lesson.canvas.keyed(kit.Figure("row by row", title, x_axis, y_axis, marks))


def _figures(lesson: State, theta: float, swept: float, movable: bool = False) -> list[kit.Figure]:
    """L in units of its peak, which may be too small a number to draw, and ln L."""
    fit, digits = lesson.bernoulli, lesson.digits
    best, now = float(fit.log_likelihood(fit.theta)), float(fit.log_likelihood(theta))
    # Many rows make a peak so narrow that even steps would miss it.
    near = np.clip(fit.theta + np.linspace(-2, 2, 81) / np.sqrt(fit.n), 0, 1)
    thetas = np.sort(np.append(np.linspace(0, 1, 101), near))
    thetas = thetas[thetas <= swept + 1e-9]
    logs, x_axis = fit.log_likelihood(thetas), kit.Axis("θ", -0.04, 1.04)

    at, height = (theta, float(np.exp(now - best))), f"L = {text_from_log(now, digits)}"
    marks = [
        kit.Curve("likelihood", (thetas, np.exp(logs - best)), color=kit.MODEL),
        kit.spokes("stem", (theta, 0), at, dashed=True, width=1.5),
        kit.Handle("theta", at, _drag, height) if movable else kit.spot("theta", at, height),
    ]
    y_axis = kit.Axis("", -0.08, 1.35, (kit.Tick(0, "0"), kit.Tick(1, text_from_log(best, digits))))
    hint = _("Drag θ") if movable else ""
    likelihood = kit.Figure("L", _("The likelihood L"), x_axis, y_axis, marks, hint=hint)

    floor = float(fit.log_likelihood([0.04, 0.96]).min())
    depth = best - floor
    marks = [
        kit.Curve("log", (thetas, np.maximum(logs, floor - depth)), color=kit.MODEL),
        kit.spot("now", (theta, max(now, floor)), f"ℓ = {digits(now)}"),
    ]
    y_axis = kit.Axis("", floor - 0.05 * depth, best + 0.25 * depth)
    return [likelihood, kit.Figure("log L", _("Its logarithm ℓ"), x_axis, y_axis, marks)]


def _drag(to: kit.Point) -> tuple[kit.Change, ...]:
    return (THETA.to(round(min(max(to.x, 0.0), 1.0), 2)),)
