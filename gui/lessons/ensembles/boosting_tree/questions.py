"""What "Try it first" asks in the boosting-tree lesson."""

from collections.abc import Callable

from algorithms.ensembles.boosting_tree import Stage
from gui import kit
from gui.kit.trees.wording import Wording
from gui.lessons.ensembles.boosting_tree import figures, round_pages
from gui.lessons.ensembles.boosting_tree.round_pages import named
from gui.lessons.ensembles.boosting_tree.state import State, TriedCut
from gui.page.arithmetic import Expression, fixed, given, number
from gui.text import _

LEAST_WITH_POWER = 1e6


def mean(lesson: State) -> kit.Question:
    cut = TriedCut(lesson)
    below = cut.sides[0]
    return kit.TypeNumber(
        _(
            "Which constant c₁ leaves the least squared error where {cut}?",
            cut=Wording(lesson.samples).split(cut.split),
        ),
        _("A sum of squared differences is least at the mean."),
        [figures.tried_cut(lesson, cut, with_means=False)],
        formulas=[
            kit.Formula("", [_("Rows there: {n}.", n=len(below)), ["Σ y =", given(below.sum())]])
        ],
        value=cut.means[0],
    )


def _legible(value: float, spell: Callable[[float], Expression] = number) -> Expression:
    """Written as a power of ten, a large value has too few digits to take a difference from."""
    return spell(value) if abs(value) < LEAST_WITH_POWER else fixed(value)


def _slack(lesson: State, *values: float) -> float:
    """For rounded givens."""
    return kit.last_digit(lesson.digits, max(map(abs, values)))


def residual(lesson: State, stage: Stage) -> kit.Question:
    before = stage.iteration - 1
    row = lesson.worst_row(before)
    givens: list[kit.Working] = [
        ["y =", _legible(lesson.y[row], given)],
        [f"{named('f', before)} =", _legible(lesson.f(before)[row])],
    ]
    return kit.TypeNumber(
        _("What must the next tree fit for row {row}?", row=lesson.samples.row_label(row)),
        _("It fits what is left: the true value minus the sum so far."),
        [figures.sum_so_far(lesson, before)],
        formulas=[kit.Formula("", givens)],
        value=float(stage.residuals[row]),
        slack=_slack(lesson, lesson.y[row], lesson.f(before)[row]),
    )


def new_sum(lesson: State, stage: Stage) -> kit.Question:
    t = stage.iteration
    row = lesson.worst_row(t - 1)
    givens: list[kit.Working] = [
        [f"{named('f', t - 1)} =", _legible(lesson.f(t - 1)[row])],
        [f"{named('h', t)} =", _legible(stage.tree.predict(lesson.samples.X[[row]])[0])],
        ["η =", given(lesson.model.shrinkage)],
    ]
    return kit.TypeNumber(
        _("What does the new sum predict for row {row}?", row=lesson.samples.row_label(row)),
        _("Add the share η of the tree's value to the sum so far."),
        [figures.sum_so_far(lesson, t - 1)],
        formulas=[kit.Formula(round_pages.SUM_LATEX, givens)],
        value=float(stage.f[row]),
        slack=_slack(lesson, lesson.f(t - 1)[row], stage.f[row]),
    )
