"""What "Try it first" asks in the naive Bayes lesson."""

from algorithms.bayes.conditionals import Frequencies, Gaussians
from gui import kit
from gui.lessons.bayes.naive_bayes import factor_pages
from gui.lessons.bayes.naive_bayes.pages import RULE
from gui.lessons.bayes.naive_bayes.state import State
from gui.lessons.bayes.shared import counting, data_view
from gui.lessons.bayes.shared.base import largest_labels
from gui.lessons.bayes.shared.wording import DENSITY, bell_givens
from gui.text import _


def count(lesson: State, feature: int, table: Frequencies) -> kit.Question:
    label, position = lesson.likeliest[-1], lesson.value_position(feature, table)
    counts, alpha = table.counts[:, label], lesson.model.smoothing
    givens = counting.count_givens(lesson.samples, counts[position], counts.sum())
    givens += counting.missing_value_notes(lesson.samples, table.counts)
    if alpha:
        givens.append(f"α = {kit.exact(alpha)},  Nᵢ = {len(table.values)}")
    formula = kit.Formula(factor_pages.count_formula(alpha, ()).latex, givens)
    condition, answer = lesson.condition(feature), table.P[position, label]
    return counting.count_question(lesson, [feature], condition, label, formula, answer, alpha)


def density(lesson: State, feature: int, bells: Gaussians) -> kit.Question:
    logs = lesson.log_factor(feature)
    return kit.class_question(
        lesson.samples,
        _("Which class gets the largest factor from {value}?", value=lesson.condition(feature)),
        _("Find the value on the axis, and see which curve is highest there."),
        factor_pages.gaussian(lesson, feature, bells).figures,
        largest_labels(logs),
        [kit.Formula(DENSITY, bell_givens(lesson, bells.mu, bells.sigma, logs))],
    )


def winner(lesson: State) -> kit.Question:
    """Asked before the factors are put together."""
    return kit.class_question(
        lesson.samples,
        _("Have a guess: which class will the new sample get?"),
        _("See in which class each of its values is more usual, and remember the priors."),
        [data_view.by_class(lesson)],
        largest_labels(lesson.posteriors),
        [kit.Formula(RULE)],
    )
