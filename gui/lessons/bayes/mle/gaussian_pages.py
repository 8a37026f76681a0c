"""The likelihood of a Gaussian: climbing to its peak, and why its variance comes out small."""

from dataclasses import replace

from algorithms.bayes.conditionals import log_gaussian
from gui import kit
from gui.lessons.bayes.mle import figures
from gui.lessons.bayes.mle.settings import MU, SIGMA
from gui.lessons.bayes.mle.state import STOPS, Guess, State
from gui.lessons.bayes.shared.logarithms import text_from_log
from gui.lessons.bayes.shared.wording import ROOT_TWO_PI
from gui.page.arithmetic import beside, fraction, given, ln, stated, total_over, worked
from gui.text import Text, _

LOG_LIKELIHOOD = r"\ell = -n \ln(\sqrt{2\pi}\,\sigma) - \frac{\sum (x-\mu)^2}{2\sigma^2}"
VARIANCE = r"\sigma^2 = \frac{1}{n} \sum (x-\mu)^2"
MOST_LISTED = 8


def first_guess(lesson: State) -> kit.Page:
    guess = lesson.typed_guess(lesson.guesses[0])
    title = _("A bell curve for {name}", name=lesson.samples.names[lesson.feature])
    caption = _(
        "Each stem is the density at one row. The likelihood is their product, so its "
        "logarithm ℓ is a sum."
    )
    page = _page(lesson, title, caption, [guess], movable=True)
    return replace(page, figures=page.figures[:1], table=_table(lesson, guess))


def climb(lesson: State, stop: int) -> kit.Page:
    title = _("Slide the bell")
    caption = _("As μ nears the rows, their squared distances shrink and ℓ rises.")
    if stop > STOPS:
        title = _("Narrow the bell")
        caption = _("A narrower bell is taller in the middle, but falls off sooner on both sides.")
    return _page(lesson, title, caption, lesson.guesses[: stop + 1])


def mean(lesson: State) -> kit.Page:
    fit = lesson.gaussian
    line = worked("μ", fraction(total_over(given, lesson.x, most=4), fit.n), equals=fit.mu)
    formula = kit.Formula(r"\mu = \frac{1}{n} \sum x", [line], "7.12")
    caption = _("Whatever σ is, ℓ is highest where the squared distances are least: at the mean.")
    page = _page(lesson, _("The most likely μ"), caption, lesson.guesses[: STOPS + 1])
    return replace(page, formulas=[formula, _height(page)])


def variance(lesson: State) -> kit.Page:
    fit, guess = lesson.gaussian, lesson.typed_guess(lesson.best)
    caption = _("The peak is where σ² is the mean squared distance. Any other bell has a lower ℓ.")
    path = lesson.guesses if guess == lesson.best else [guess]
    page = _page(lesson, _("The most likely σ"), caption, path, movable=True, with_best=True)
    formula = kit.Formula(VARIANCE, [_variance_line(lesson, "σ", fit.n, fit.sigma)], "7.13")
    # The landscape leads, since its peak is the point of this step.
    page = replace(page, figures=page.figures[::-1], formulas=[formula, _height(page)])
    if guess == lesson.best:
        return page
    peak = lesson.digits(float(fit.log_likelihood(fit.mu, fit.sigma)))
    caption = _("This ℓ is your own bell's. At the peak it is {peak}.", peak=peak)
    back = kit.Offer(Text("Back to the peak"), (MU.to(None), SIGMA.to(None)))
    return replace(page, caption=caption, offers=[back])


def bias(lesson: State) -> kit.Page:
    fit = lesson.gaussian
    line = _variance_line(lesson, "s", fit.n - 1, fit.corrected_sigma)
    return kit.Page(
        _("n or n − 1?"),
        _(
            "The rows lie closer to their own mean than to the true one, so on average "
            "dividing by n gives only {share} of the true variance. Dividing by n − 1 "
            "makes up for it.",
            share=f"{fit.n - 1}/{fit.n}",
        ),
        [figures.bias(fit.n), figures.both_widths(lesson)],
        [kit.Formula(r"s^2 = \frac{1}{n-1} \sum (x-\mu)^2", [line])],
        values={"sigma": fit.sigma, "corrected_sigma": fit.corrected_sigma},
        notes=[_("The book's worked example divides by n − 1, and its equation 7.13 by n.")],
    )


def _height(page: kit.Page) -> kit.Formula:
    """Only the working of ℓ, whose formula has been seen."""
    return kit.Formula("", page.formulas[0].lines[-1:])


def _variance_line(lesson: State, symbol: str, divisor: int, sigma: float) -> kit.Working:
    mean_square = fraction(given(lesson.gaussian.scatter), divisor)
    variance = worked(f"{symbol}²", mean_square, equals=given(sigma**2))
    return [variance, "→", stated(symbol, sigma)]


def _page(
    lesson: State,
    title: str,
    caption: str,
    path: list[Guess],
    *,
    movable: bool = False,
    with_best: bool = False,
) -> kit.Page:
    """ℓ for the last guess of the path."""
    fit = lesson.gaussian
    guess = path[-1]
    short = lesson.digits.short
    logarithm, sigma = float(fit.log_likelihood(guess.mu, guess.sigma)), given(guess.sigma)
    width = beside(fit.n, ln(ROOT_TWO_PI * sigma))
    misfit = fraction(given(fit.squares_about(guess.mu)), 2 * sigma**2)
    givens = f"μ = {short(guess.mu)},  σ = {short(guess.sigma)}"
    bell = figures.density(lesson, guess, movable=movable, with_best=with_best)
    return kit.Page(
        title,
        caption,
        [bell, figures.landscape(lesson, path, movable=movable)],
        [kit.Formula(LOG_LIKELIHOOD, [givens, worked("ℓ", -width - misfit, equals=logarithm)])],
        values={"mu": guess.mu, "sigma": guess.sigma, "log_likelihood": logarithm},
    )


def _table(lesson: State, guess: Guess) -> kit.Table:
    digits, rows = lesson.digits, lesson.samples.rows[lesson.members]

    def cells(place: int) -> list[str]:
        x = lesson.x[place]
        logarithm = float(log_gaussian(x, guess.mu, guess.sigma))
        square = digits.short((x - guess.mu) ** 2)
        return [kit.exact(x, 6), square, text_from_log(logarithm, digits), digits(logarithm)]

    headers = ["x", "(x − μ)²", "p(x)", "ln p(x)"]
    return kit.table(headers, len(rows), cells, shown=MOST_LISTED, rows=lambda place: rows[place])
