"""What "Try it first" asks in the model-comparison lesson."""

from algorithms.evaluation.validation import lowest
from gui import kit
from gui.lessons.evaluation.model_comparison import figures
from gui.lessons.evaluation.model_comparison.significance_pages import TAU
from gui.lessons.evaluation.model_comparison.state import State
from gui.lessons.evaluation.shared.rounds import close_errors
from gui.page.arithmetic import fine
from gui.text import _


def lowest_mean(lesson: State) -> kit.Question:
    figure = figures.errors(lesson, len(lesson.study.rounds))
    names = [str(each.name) for each in lesson.study.running]
    means = [each.error.mu for each in lesson.study.running]
    return kit.ChooseOne(
        _("Which model has the lowest mean error?"),
        _("Find the middle of each line of dots, and not its best round."),
        [figure],
        formulas=close_errors(names, means, 0.04 * figure.x.length),
        options=names,
        right=lowest(means),
    )


def tau(lesson: State) -> kit.Question:
    test = lesson.test
    known: kit.Working = [f"k = {len(test.delta)},  μ =", fine(test.mu), ",  σ =", fine(test.sigma)]
    return kit.TypeNumber(
        _("What is τ for these differences?"),
        _("Multiply the mean by √k, divide by σ, and drop the sign."),
        [figures.differences(lesson)],
        formulas=[kit.Formula(TAU, [known])],
        value=test.tau(),
        slack=0.01,
    )


def significance(lesson: State) -> kit.Question:
    """Where σ = 0, and so τ cannot be worked out."""
    return kit.ChooseOne(
        _("Do A and B differ significantly?"),
        _("Every round gives the same difference. Is it 0?"),
        [figures.differences(lesson, with_mean=False)],
        options=[_("They differ significantly"), _("No significant difference")],
        right=[0 if lesson.test.is_significant(lesson.alpha) else 1],
    )
