"""The pages of the lasso lesson on proximal gradient descent."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from algorithms.arrays import Integers
from algorithms.linear.iteration import Outcome
from algorithms.sparse.proximal import ProximalStep, objective
from gui import kit
from gui.lessons.sparse.lasso import figures, plane
from gui.lessons.sparse.lasso.settings import ITERATIONS
from gui.lessons.sparse.lasso.state import State
from gui.page.arithmetic import Worked, fraction, given, number, stated, total_over, typed, worked
from gui.page.bars import MOST_BARS
from gui.page.numbers import Spell
from gui.text import Text, _

GRADIENT_STEP = r"z = w_k - \frac{1}{L}\nabla f(w_k)"
SOFT_THRESHOLD = (
    r"w_j = \begin{cases} z_j - \lambda/L & \quad z_j > \lambda/L \\ "
    r"0 & \quad |z_j| \leq \lambda/L \\ z_j + \lambda/L & \quad z_j < {-\lambda}/L \end{cases}"
)


def _z_line(lesson: State, step: ProximalStep, j: int) -> Worked:
    moved = number(step.before[j]) - fraction(step.gradient[j], lesson.model.L_)
    return worked(lesson.symbol("z", j), moved, equals=step.z[j])


def _w_line(lesson: State, step: ProximalStep, j: int) -> kit.Working:
    z, w, name = number(step.z[j]), step.w[j], lesson.symbol("w", j)
    if w == 0:
        return ["|", z, "| ≤", number(lesson.threshold), "→", stated(name, 0)]
    return worked(name, z - lesson.threshold if w > 0 else z + lesson.threshold, equals=w)


def _values(step: ProximalStep) -> dict[str, object]:
    return {"gradient": step.gradient, "z": step.z, "w": step.w, "objective": step.objective}


def bound(lesson: State) -> kit.Page:
    L = lesson.model.L_
    parabola = r"\hat f = f(w_k) + \nabla f^{\mathrm{T}}(w - w_k) + \frac{L}{2}\|w - w_k\|^2"
    lines: list[kit.Working] = [
        _("L is twice the largest eigenvalue of XᵀX, with X centred:"),
        worked("L", 2 * number(L / 2), equals=L),
    ]
    return kit.Page(
        _("Put a parabola over f"),
        _(
            "|w| has no gradient at 0, so treat the two parts apart. f curves by at most L, so a "
            "parabola that curves by L and touches f at wₖ lies above it. Start from w = 0."
        ),
        [figures.Section(lesson).bounded()],
        [
            kit.Formula(r"\min_w f(w) + \lambda \|w\|_1", [], "11.8"),
            kit.Formula(r"\|\nabla f(w') - \nabla f(w)\| \leq L\,\|w' - w\|", lines, "11.9"),
            kit.Formula(parabola, [], "11.10"),
        ],
        values={"L": L},
        notes=[_("The book writes x for the weights here.")],
    )


def gradient(lesson: State, step: ProximalStep) -> kit.Page:
    samples, scaling, features = lesson.samples, lesson.model.scaling_, lesson.worked_features(step)
    slopes = []
    for j in features:
        x = (samples.X[:, j] - samples.X[:, j].mean()) / scaling.spread[j]
        products = total_over(lambda e, x: given(e) * given(x), samples.values - lesson.f.y_mean, x)
        stages = [-2 * products] if j == lesson.steepest else []
        slopes.append(worked(lesson.symbol("∂f/∂w", j), *stages, equals=step.gradient[j]))
    return kit.Page(
        _("Step to the parabola's lowest point"),
        _("That is an ordinary gradient step, with the learning rate 1/L. Call where it leads z."),
        [figures.Section(lesson).bounded(stepped=True)],
        [
            kit.Formula(r"\nabla f = -2\sum_i (y_i - w^{\mathrm{T}}x_i - b)(x_i - \bar x)", slopes),
            kit.Formula(GRADIENT_STEP, [_z_line(lesson, step, j) for j in features], "11.11"),
        ],
        values={"gradient": step.gradient, "z": step.z},
    )


def proximal(lesson: State, step: ProximalStep) -> kit.Page:
    j = lesson.steepest
    lines = [stated(lesson.symbol("z", j), step.z[j]), stated(lesson.symbol("w", j), step.w[j])]
    latex = r"w_{k+1} = \arg\min_w \frac{L}{2}\|w - z\|^2 + \lambda \|w\|_1"
    return kit.Page(
        _("Add the penalty back"),
        _(
            "The parabola is centred on z, and the penalty pulls its lowest point towards 0. No "
            "term has two weights in it, so each weight can be solved on its own."
        ),
        [figures.Section(lesson).bounded(stepped=True, penalised=True)],
        [kit.Formula(latex, lines, "11.12, 11.13")],
    )


def threshold(lesson: State, step: ProximalStep) -> kit.Page:
    width = worked("λ/L", fraction(typed(lesson.l1), lesson.model.L_), equals=lesson.threshold)
    lines = [_w_line(lesson, step, j) for j in lesson.worked_features(step)]
    return kit.Page(
        _("Soft threshold"),
        _("Each z moves towards 0 by λ/L. One that is nearer than that stops at exactly 0."),
        [figures.threshold(lesson)],
        [kit.Formula(SOFT_THRESHOLD, [width, *lines], "11.14")],
        values=_values(step),
    )


def update(lesson: State, step: ProximalStep) -> kit.Page:
    features = lesson.worked_features(step)
    caption = _(
        "Again a gradient step to z, and then the soft threshold. The objective never rises."
    )
    if (zeroed := np.flatnonzero((step.w == 0) & (step.before != 0))).size:
        caption = _(
            "The z of “{name}” has come within λ/L of 0, so its weight is now exactly 0.",
            name=lesson.samples.names[zeroed[0]],
        )
    lines = [
        line for j in features for line in (_z_line(lesson, step, j), _w_line(lesson, step, j))
    ]
    chart = plane.descent if len(step.w) == 2 else figures.weights_so_far
    return kit.Page(
        _("Iteration {n}", n=step.iteration),
        caption,
        [chart(lesson, step), figures.objective_so_far(lesson, step)],
        [kit.Formula("", lines if zeroed.size else lines[:4])],
        values=_values(step),
    )


def optimum(lesson: State) -> kit.Page:
    model, digits = lesson.model, lesson.digits
    slopes = np.abs(lesson.f.gradient(model.w_))
    slopes[slopes < 1e-11 * lesson.f.largest_l1()] = 0  # rounding error
    is_kept = model.w_[lesson.by_strength] != 0
    kept, dropped = lesson.by_strength[is_kept], lesson.by_strength[~is_kept]
    shown = [*kept[: max(MOST_BARS // 2, MOST_BARS - len(dropped))], *dropped][:MOST_BARS]
    bars = [
        kit.Bar(
            f"{lesson.symbol('w', j)} = {digits(model.w_[j])}",
            slopes[j],
            digits(slopes[j]),
            kit.MODEL if model.w_[j] else kit.MUTED,
        )
        for j in shown
    ]
    title, offers = _("The minimum, and why a weight is 0"), []
    caption = _(
        "The steps may only approach the minimum, so it is now solved for exactly. There a kept "
        "weight's |∇f| equals λ. Where it is less, a weight would save less than it costs."
    )
    if model.iterations is not None:
        caption = _(
            "At the minimum, |∇f| equals λ for a kept weight, and is at most λ for the rest."
        )
    if model.outcome_ is not Outcome.CONVERGED:
        title = _("Stopped short of the minimum")
        offers = [kit.Offer(Text("Go on to the minimum"), (ITERATIONS.to(None),))]

    descent = [plane.descent(lesson, lesson.proximal_steps[-1])] if len(model.w_) == 2 else []
    lines = [
        stated("λ", typed(lesson.l1)),
        stated("f + λ‖w‖₁", objective(lesson.f, lesson.l1, model.w_)),
    ]
    return kit.Page(
        title,
        caption,
        [*descent, kit.upright_bars("slopes", _("|∇f|, where a full bar is λ"), bars, lesson.l1)],
        [kit.Formula("", lines)],
        _steps_table(lesson),
        offers=offers,
    )


def _steps_table(lesson: State) -> kit.Table:
    """It shows the two strongest weights in three of the steps, and copies everything."""
    steps = lesson.proximal_steps

    def lines(listed: Iterable[ProximalStep], features: Integers, spell: Spell) -> list[list[str]]:
        cells = [["k", *(lesson.symbol("w", j) for j in features), "f + λ‖w‖₁"]]
        for step in listed:
            numbers = [*step.w[features].tolist(), step.objective]
            cells.append([str(step.iteration), *map(spell, numbers)])
        return cells

    few = dict.fromkeys([*steps[:2], steps[-1]])
    headers, *rows = lines(few, np.sort(lesson.by_strength[:2]), lesson.digits)
    whole = partial(lines, steps, np.arange(len(lesson.best)), repr)
    return kit.Table(headers, list(map(kit.TableRow, rows)), whole=whole)
