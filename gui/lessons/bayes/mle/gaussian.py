"""The likelihood of a Gaussian: climbing to its peak, and why its variance comes out small."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.bayes.conditionals import log_gaussian
from gui.engine.row_cards import Group, RowCards
from gui.kit.phrases import first_and_last
from gui.lessons.bayes.mle.figures import GaussianFigures, Guess
from gui.lessons.bayes.mle.settings import MU, SIGMA
from gui.lessons.bayes.shared.base import BayesianLesson
from gui.lessons.bayes.shared.wording import from_log, short
from gui.page.color import FOCUS, MODEL
from gui.page.figure import Figure, LegendEntry
from gui.page.numbers import exact, percent, summed
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

LOG_LIKELIHOOD = r"\ell = -n \ln(\sqrt{2\pi}\,\sigma) - \frac{\sum (x-\mu)^2}{2\sigma^2}"
MEAN = r"\mu = \frac{1}{n} \sum x"
VARIANCE = r"\sigma^2 = \frac{1}{n} \sum (x-\mu)^2"
MOST_LISTED = 8
STOPS = 4  # on each leg of the climb


@dataclass(frozen=True, eq=False)
class GaussianPages:
    lesson: BayesianLesson
    pictures: GaussianFigures

    @cached_property
    def x(self) -> Floats:
        x: Floats = self.lesson.samples.X[self.pictures.members, self.pictures.feature]
        return x

    @cached_property
    def climb(self) -> list[Guess]:
        """From a poor guess along μ to the mean, then along σ to the peak."""
        best, rounded = self.pictures.best, self.pictures.rounded
        start = rounded(best.mu - 1.5 * best.sigma, 1.8 * best.sigma)
        mus = np.linspace(start.mu, best.mu, STOPS, endpoint=False)
        sigmas = np.linspace(start.sigma, best.sigma, STOPS, endpoint=False)
        return [
            *(rounded(mu, start.sigma) for mu in mus),
            *(Guess(best.mu, rounded(best.mu, sigma).sigma) for sigma in sigmas),
            best,
        ]

    def typed(self, usual: Guess) -> Guess:
        mu, sigma = self.lesson.settings[MU], self.lesson.settings[SIGMA]
        return Guess(usual.mu if mu is None else mu, usual.sigma if sigma is None else sigma)

    def guess(self) -> Page:
        guess, samples = self.typed(self.climb[0]), self.lesson.samples
        bell = self.pictures.density(guess, movable=True)
        return self._page(
            _("A bell curve for {name}", name=samples.names[self.pictures.feature]),
            _(
                "Each stem is the density at one row. The likelihood is their product, so its "
                "logarithm ℓ is a sum."
            ),
            self._figures(bell, self.pictures.landscape([guess], movable=True)),
            guess,
        )

    def moving(self, stop: int) -> Page:
        guess = self.climb[stop]
        if stop < STOPS:
            title = _("Slide the bell")
            caption = _("As μ nears the rows, their squared distances shrink and ℓ rises.")
        else:
            title = _("Narrow the bell")
            caption = _(
                "A narrower bell is taller in the middle, but falls off sooner on both sides."
            )
        return self._page(title, caption, self._climbing(stop), guess)

    def mean(self) -> Page:
        fit, digits = self.pictures.fit, self.lesson.digits
        total = Fraction(summed(first_and_last(self.x, lambda value: exact(value, 6))), str(fit.n))
        page = self._page(
            _("The most likely μ"),
            _("Whatever σ is, ℓ is highest where the squared distances are least: at the mean."),
            self._climbing(STOPS),
            self.climb[STOPS],
        )
        mean = Formula(MEAN, [["μ =", total, "=", Result(short(fit.mu, digits))]], "7.12")
        return replace(page, formulas=[mean, *page.formulas])

    def variance(self) -> Page:
        pictures, fit, digits = self.pictures, self.pictures.fit, self.lesson.digits
        guess = self.typed(pictures.best)
        by_hand = guess != pictures.best
        bell = pictures.density(guess, movable=True, with_best=True)
        landscape = pictures.landscape([guess] if by_hand else self.climb, movable=True)
        page = self._page(
            _("The most likely σ"),
            _(
                "The peak is where σ² is the mean squared distance. Drag the bell away, and ℓ can "
                "only fall."
            ),
            self._figures(bell, landscape),
            guess,
        )
        formulas = [Formula(VARIANCE, self._spread("σ", fit.n, fit.sigma), "7.13"), *page.formulas]
        if not by_hand:
            return replace(page, formulas=formulas)
        peak = digits(float(fit.log_likelihood(fit.mu, fit.sigma)))
        return replace(
            page,
            formulas=formulas,
            notes=[_("This ℓ is your own bell's. At the peak it is {peak}.", peak=peak)],
            offers=[Offer(Text("Back to the peak"), (MU.to(None), SIGMA.to(None)))],
        )

    def bias(self) -> Page:
        pictures, fit = self.pictures, self.pictures.fit
        curves = [
            pictures.curve("bell", pictures.best, MODEL),
            pictures.curve("corrected", Guess(fit.mu, fit.corrected_sigma), FOCUS),
        ]
        legend = [LegendEntry("σ", MODEL), LegendEntry("s", FOCUS)]
        return Page(
            _("n or n − 1?"),
            _(
                "The rows lie closer to their own mean than to the true one, so on average "
                "dividing by n gives only {share} of the true variance. Dividing by n − 1 "
                "makes up for it.",
                share=f"{fit.n - 1}/{fit.n}",
            ),
            self._figures(replace(pictures.rows_alone(curves), legend=legend), pictures.bias()),
            [
                Formula(VARIANCE, self._spread("σ", fit.n, fit.sigma), "7.13"),
                Formula(
                    r"s^2 = \frac{1}{n-1} \sum (x-\mu)^2",
                    self._spread("s", fit.n - 1, fit.corrected_sigma),
                ),
            ],
            values={"sigma": fit.sigma, "corrected_sigma": fit.corrected_sigma},
            notes=[_("The book's worked example divides by n − 1, and its equation 7.13 by n.")],
        )

    def misfit_notes(self) -> list[str]:
        """A Gaussian has 38% of its rows within half a deviation of its mean."""
        fit = self.pictures.fit
        share = float(np.mean(np.abs(self.x - fit.mu) < fit.sigma / 2))
        if fit.n < 30 or 0.2 < share < 0.6:
            return []
        return [
            _(
                "{share} of this class lies within σ/2 of the mean, where a Gaussian has 38%. The "
                "most likely Gaussian is still a poor fit if the rows are not bell-shaped.",
                share=percent(share),
            )
        ]

    def mean_question(self) -> Question:
        fit = self.pictures.fit
        given = f"x = {', '.join(exact(value) for value in self.x[:MOST_LISTED])}"
        if fit.n > MOST_LISTED:
            given = f"Σx = {exact(self.x.sum())},  n = {fit.n}"
        return TypeNumber(
            _("Which μ will make these rows most likely?"),
            _("It makes the sum of the squared distances least: the mean."),
            [self.pictures.density(self.climb[0])],
            formulas=[Formula(LOG_LIKELIHOOD, [given])],
            value=fit.mu,
        )

    def sigma_question(self) -> Question:
        fit, digits = self.pictures.fit, self.lesson.digits
        given = f"Σ(x − μ)² = {short(fit.scatter, digits)},  n = {fit.n}"
        return TypeNumber(
            _("Which σ will make these rows most likely?"),
            _("σ² is the mean of the squared distances. Remember the square root."),
            [self.pictures.density(self.climb[STOPS])],
            formulas=[Formula(LOG_LIKELIHOOD, [given])],
            value=fit.sigma,
        )

    def bias_question(self) -> Question:
        return ChooseOne(
            _("On average, how does this σ² compare with the variance that the rows came from?"),
            _("The distances were measured from the rows' own mean, and not from the true one."),
            [self.pictures.density(self.pictures.best)],
            formulas=[Formula(VARIANCE)],
            options=[_("Too small"), _("Just right"), _("Too large")],
            right={0},
        )

    def _spread(self, symbol: str, divisor: int, sigma: float) -> list[Working]:
        digits = self.lesson.digits
        variance = Fraction(short(self.pictures.fit.scatter, digits), str(divisor))
        return [
            [
                f"{symbol}² =",
                variance,
                f"= {short(sigma**2, digits)},",
                f"{symbol} =",
                Result(short(sigma, digits)),
            ]
        ]

    def _figures(self, bell: Figure, beside: Figure) -> list[Figure]:
        samples, canvas, members = self.lesson.samples, self.lesson.canvas, self.pictures.members
        label = samples.y[members[0]]
        if self.lesson.on_canvas:
            return [canvas.figure([canvas.points(dimmed=samples.y != label)]), bell, beside]
        groups = [Group(str(samples.classes[label]), members)]
        if len(others := np.flatnonzero(samples.y != label)):
            groups.append(Group(_("The others"), others, dimmed=True))
        cards = RowCards(samples, samples.features, samples.features[self.pictures.feature])
        return [cards.figure(str(samples.dataset.title), groups), bell, beside]

    def _climbing(self, stop: int) -> list[Figure]:
        bell = self.pictures.density(self.climb[stop])
        return self._figures(bell, self.pictures.landscape(self.climb[: stop + 1]))

    def _page(self, title: str, caption: str, figures: list[Figure], guess: Guess) -> Page:
        fit, digits = self.pictures.fit, self.lesson.digits
        logarithm = float(fit.log_likelihood(guess.mu, guess.sigma))
        sigma = short(guess.sigma, digits)
        squares = Fraction(short(float(fit.squares_about(guess.mu)), digits), f"2 × {sigma}²")
        lines: list[Working] = [
            f"μ = {short(guess.mu, digits)},  σ = {sigma}",
            [f"ℓ = −{fit.n} ln(√(2π) × {sigma}) −", squares, "=", Result(digits(logarithm))],
        ]
        return Page(
            title,
            caption,
            figures,
            [Formula(LOG_LIKELIHOOD, lines)],
            self._table(guess),
            values={"mu": guess.mu, "sigma": guess.sigma, "log_likelihood": logarithm},
        )

    def _table(self, guess: Guess) -> Table:
        digits, rows = self.lesson.digits, self.lesson.samples.rows[self.pictures.members]

        def cells(x: float) -> list[str]:
            logarithm = float(log_gaussian(np.asarray(x), guess.mu, guess.sigma))
            square = short((x - guess.mu) ** 2, digits)
            return [exact(x, 6), square, from_log(logarithm, digits), digits(logarithm)]

        headers, more = ["x", "(x − μ)²", "p(x)", "ln p(x)"], len(self.x) - MOST_LISTED
        return Table(
            headers,
            [
                TableRow(cells(x), rows=rows[place : place + 1])
                for place, x in enumerate(self.x[:MOST_LISTED])
            ],
            footer=_("… and {n} more rows", n=more) if more > 0 else "",
            whole=lambda: [headers, *map(cells, self.x)],
        )
