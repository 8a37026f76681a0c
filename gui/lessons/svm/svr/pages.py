"""The first half of support vector regression: the tube, and what leaving it costs."""

import numpy as np

from algorithms.svm.regressor import tube_objective
from gui import kit
from gui.lessons.svm.svr import figures
from gui.lessons.svm.svr.state import State
from gui.page.arithmetic import (
    absolute,
    fraction,
    given,
    largest,
    number,
    stated,
    total_over,
    worked,
)
from gui.text import _

LOSS_LATEX = r"\ell_\epsilon(z) = \max(0,\ |z| - \epsilon)"
OBJECTIVE_LATEX = r"\min\ \frac{1}{2}\|w\|^2 + C\sum_i \ell_\epsilon(f(x_i) - y_i)"
HARD_LATEX = r"\min\ \frac{1}{2}\|w\|^2,\quad |f(x_i) - y_i| \leq \epsilon"
DUAL_LATEX = (
    r"\max\ \sum_i y_i(\hat\alpha_i - \alpha_i) - \epsilon\sum_i(\hat\alpha_i + \alpha_i)"
    r" - \frac{1}{2}\|w\|^2"
)


def squares(lesson: State) -> kit.Page:
    canvas, f = lesson.canvas, lesson.line.predict(lesson.samples.X)
    z = f - lesson.y
    line = worked("E", total_over(lambda each: number(each) ** 2, z), equals=z @ z)
    errors = kit.upright_drops("errors", canvas.xy, f, color=kit.FOCUS, width=1.5)
    return kit.Page(
        _("Least squares charges for every error"),
        _("Every row pulls on this line, and the farther off it is, the harder it pulls."),
        [canvas.figure([errors, figures.least_squares(lesson), canvas.points()])],
        [kit.Formula(r"E = \sum_i (f(x_i) - y_i)^2", [line])],
    )


def tube(lesson: State) -> kit.Page:
    return kit.Page(
        _("A tube of free errors"),
        _(
            "A row within ε of f, up or down, counts as predicted rightly. This tube holds "
            "{inside} of the {m} rows.",
            inside=int(np.count_nonzero(~lesson.is_outside)),
            m=len(lesson.y),
        ),
        [figures.TubeView(lesson).figure(hint=figures.widening_hint())],
        [kit.Formula(r"|f(x) - y| \leq \epsilon", [["ε =", given(lesson.model.epsilon_)]])],
    )


def loss(lesson: State) -> kit.Page:
    row = lesson.worst_row
    z, epsilon = lesson.z[row], given(lesson.model.epsilon_)
    lines: list[kit.Working] = [
        kit.for_row(lesson.samples.row_label(row)),
        worked("z", number(lesson.f[row]) - given(lesson.y[row]), equals=z),
        worked("ℓε", largest(0, absolute(z) - epsilon), equals=lesson.losses[row]),
    ]
    return kit.Page(
        _("ε-insensitive loss"),
        _("It is 0 in the tube. Outside, it grows in a straight line, and not as a square."),
        [figures.loss(lesson), figures.TubeView(lesson).figure()],
        [kit.Formula(LOSS_LATEX, lines, "6.44")],
        values={"loss": lesson.losses},
    )


def objective(lesson: State) -> kit.Page:
    model = lesson.model
    norm = model.solution_.squared_norm
    caption = _("With C = ∞ no row may leave the tube. Of all such f, this is the flattest.")
    formula = kit.Formula(HARD_LATEX, [stated("‖w‖²", norm)])
    if not lesson.is_hard:
        caption = _(
            "The first term keeps f flat, and the second pays C for each unit by which a row is "
            "outside: its slack, ξ below the tube or ξ̂ above. This f makes their sum least."
        )
        paid = lesson.losses[lesson.is_outside]
        slack = total_over(number, paid, most=4) if len(paid) else number(0.0)
        value = tube_objective(norm, lesson.z[lesson.is_outside], model.epsilon_, model.C_)
        lines = [
            worked("Σℓε", slack, equals=paid.sum()),
            worked("", fraction(norm, 2) + given(model.C_) * number(paid.sum()), equals=value),
        ]
        formula = kit.Formula(OBJECTIVE_LATEX, lines, "6.43, 6.45")
    view = figures.TubeView(lesson)
    figure = view.figure([view.slacks()], hint=figures.widening_hint())
    return kit.Page(_("Flat, and close to the rows"), caption, [figure], [formula])


def dual(lesson: State) -> kit.Page:
    model, solution = lesson.model, lesson.model.solution_
    gain, spent = lesson.y @ lesson.pulls, solution.alpha.sum()
    value = number(gain) - given(model.epsilon_) * spent - fraction(solution.squared_norm, 2)
    view = figures.TubeView(lesson)
    row = lesson.worst_row if lesson.clearest_row is None else lesson.clearest_row
    lines: list[kit.Working] = [
        worked("", value, equals=solution.objective),
        [kit.for_row(lesson.samples.row_label(row)), stated("α̂ − α", given(lesson.pulls[row]))],
    ]
    return kit.Page(
        _("Which rows pull on f?"),
        _(
            "A row's α̂ pulls f up, and its α down. By the KKT conditions both are 0 in the tube, "
            "one is C outside it, and on the edge it may be in between."
        ),
        [figures.multipliers(lesson), view.figure([view.rings(model.support_)])],
        [kit.Formula(DUAL_LATEX, lines, "6.51, 6.52")],
        values={"alpha": model.alpha_, "alpha_hat": model.alpha_hat_},
    )
