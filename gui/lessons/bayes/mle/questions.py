"""What "Try it first" asks in the maximum-likelihood lesson."""

from gui import kit
from gui.lessons.bayes.mle import bernoulli_pages, figures
from gui.lessons.bayes.mle.gaussian_pages import LOG_LIKELIHOOD, MOST_LISTED, VARIANCE
from gui.lessons.bayes.mle.state import STOPS, State
from gui.text import _


def theta(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("Which θ will make these rows most probable?"),
        _("What share of the rows are of this class?"),
        [bernoulli_pages.rows(lesson)],
        formulas=[kit.Formula(bernoulli_pages.LIKELIHOOD, [bernoulli_pages.counts_text(lesson)])],
        value=lesson.bernoulli.theta,
    )


def mean(lesson: State) -> kit.Question:
    givens = f"Σx = {kit.exact(lesson.gaussian.mu * len(lesson.x))},  n = {len(lesson.x)}"
    if len(lesson.x) <= MOST_LISTED:
        givens = f"x = {', '.join(map(kit.exact, lesson.x))}"
    return kit.TypeNumber(
        _("Which μ will make these rows most likely?"),
        _("It makes the sum of the squared distances least: the mean."),
        [figures.density(lesson, lesson.guesses[0])],
        formulas=[kit.Formula(LOG_LIKELIHOOD, [givens])],
        value=lesson.gaussian.mu,
    )


def sigma(lesson: State) -> kit.Question:
    givens = f"Σ(x − μ)² = {lesson.digits.short(lesson.gaussian.scatter)},  n = {len(lesson.x)}"
    return kit.TypeNumber(
        _("Which σ will make these rows most likely?"),
        _("σ² is the mean of the squared distances. Remember the square root."),
        [figures.density(lesson, lesson.guesses[STOPS])],
        formulas=[kit.Formula(LOG_LIKELIHOOD, [givens])],
        value=lesson.gaussian.sigma,
    )


def bias(lesson: State) -> kit.Question:
    return kit.ChooseOne(
        _("On average, how does this σ² compare with the variance that the rows came from?"),
        _("The distances were measured from the rows' own mean, and not from the true one."),
        [figures.density(lesson, lesson.best)],
        formulas=[kit.Formula(VARIANCE)],
        options=[_("Too small"), _("Just right"), _("Too large")],
        right={0},
    )
