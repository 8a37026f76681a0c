"""Maximum likelihood: the parameters under which the rows are most probable."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from algorithms.bayes import NaiveBayes
from algorithms.bayes.likelihood import BernoulliFit, fit_bernoulli, fit_gaussian
from gui import kit
from gui.lessons.bayes.mle import (
    bernoulli_pages,
    classifier_pages,
    gaussian_pages,
    questions,
    settings,
)
from gui.lessons.bayes.mle.settings import CLASS, FEATURE, MU, SIGMA
from gui.lessons.bayes.mle.state import STOPS, State
from gui.lessons.bayes.shared.base import MarginalCanvas
from gui.text import Name, Text


class Mle(State, declared=settings):
    needs = kit.Needs(kit.Task.CLASSES, least_classes=1, numbers_only=False)

    def make_canvas(self) -> MarginalCanvas:
        """The feature being fitted is always the canvas's horizontal axis."""
        x_axis = kit.X_AXIS.to(self.settings[FEATURE])
        return MarginalCanvas(self.samples, self.settings.changed([x_axis]))

    def choices(self, parameter: kit.Pick) -> Sequence[Name]:
        if parameter is CLASS:
            return self.samples.classes
        if parameter is FEATURE:
            return self.canvas.choices
        return () if parameter is kit.X_AXIS or not self.on_canvas else super().choices(parameter)

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        return self.has_gaussian if parameter in (MU, SIGMA) else super().has_use_for(parameter)

    def train(self) -> Iterator[kit.Step]:
        samples = self.samples
        picked = self.picked(CLASS)
        self.label = int(np.bincount(samples.y).argmax()) if picked is None else picked
        self.automatic[CLASS] = samples.classes[self.label].original
        self.model = NaiveBayes(ddof=0).fit(self.fitted_column(samples.X), samples.y)
        self.bernoulli = fit_bernoulli(samples.y == self.label)
        if self.has_gaussian:
            self.picked(FEATURE)  # only to report a wrong name, since the canvas has chosen
            self.automatic[FEATURE] = samples.names[self.feature].original
            self.fit_feature()

        yield from self.bernoulli_steps()
        if self.has_gaussian:
            yield from self.gaussian_steps()
        self.phase("classify", Text("Classify"))
        predict = partial(self.predict, samples.X)
        code = [NaiveBayes.predict, NaiveBayes.predict_proba]
        yield self.step("result", classifier_pages.result, key=True, traced=predict, code=code)

    def bernoulli_steps(self) -> Iterator[kit.Step]:
        score, code = self.bernoulli.log_likelihood, [BernoulliFit.log_likelihood]

        def score_first() -> None:
            score(bernoulli_pages.first_theta(self))

        self.phase("bernoulli", Text("A Bernoulli"))
        yield self.step("toss", bernoulli_pages.toss, key=True, traced=score_first, code=code)
        yield self.step(
            "logarithm", bernoulli_pages.logarithm, key=True, traced=score_first, code=code
        )
        for tenths in range(1, 10):
            yield self.step(
                "sweep",
                bernoulli_pages.sweep,
                tenths / 10,
                number=tenths,
                seconds=0.55,
                on_paper=False,
                traced=partial(score, tenths / 10),
                code=code,
            )
        fit = partial(fit_bernoulli, self.samples.y == self.label)
        yield self.step(
            "theta", bernoulli_pages.peak, number=10, key=True, ask=questions.theta, traced=fit
        )

    def gaussian_steps(self) -> Iterator[kit.Step]:
        score, fit = self.gaussian.log_likelihood, partial(fit_gaussian, self.x)

        def score_first() -> None:
            guess = self.typed_guess(self.guesses[0])
            score(guess.mu, guess.sigma)

        def climb(start: int) -> Iterator[kit.Step]:
            for stop in range(start + 1, start + STOPS):
                yield self.step(
                    "climb",
                    gaussian_pages.climb,
                    stop,
                    number=stop,
                    seconds=0.95,
                    on_paper=False,
                    traced=partial(score, self.guesses[stop].mu, self.guesses[stop].sigma),
                )

        key_step = partial(self.step, key=True)
        self.phase("gaussian", Text("A Gaussian"))
        yield key_step("guess", gaussian_pages.first_guess, traced=score_first)
        yield from climb(0)
        yield key_step("mean", gaussian_pages.mean, number=STOPS, ask=questions.mean, traced=fit)
        yield from climb(STOPS)
        yield key_step(
            "variance", gaussian_pages.variance, number=2 * STOPS, ask=questions.sigma, traced=fit
        )
        self.phase("bias", Text("n or n − 1"))
        yield key_step(
            "bias",
            gaussian_pages.bias,
            seconds=5,
            ask=questions.bias,
            traced=lambda: fit().corrected_sigma,
        )

    def fit_feature(self) -> None:
        samples, column = self.samples, self.samples.X[:, self.feature]
        self.members = np.flatnonzero((samples.y == self.label) & ~np.isnan(column))
        self.x = column[self.members]
        fit = fit_gaussian(self.x) if len(self.x) else None
        # A spread in the last digits of the values is only their rounding.
        if fit is None or fit.sigma <= max(1e-13 * abs(fit.mu), SIGMA.low):
            raise kit.Problem(
                Text(
                    "{name} does not vary within {label}, so the likelihood grows without end as σ "
                    "shrinks. Add rows with other values, or choose another feature or class.",
                    name=samples.names[self.feature],
                    label=samples.classes[self.label],
                )
            )
        self.gaussian = fit

    def result(self) -> Mapping[str, object]:
        samples, fit = self.samples, self.gaussian if self.has_gaussian else None
        return {
            "class": samples.classes[self.label],
            "theta": self.bernoulli.theta,
            "feature": fit and samples.names[self.feature],
            "mu": fit and fit.mu,
            "sigma": fit and fit.sigma,
            "corrected_sigma": fit and fit.corrected_sigma,
            "log_likelihood": fit and fit.log_likelihood(fit.mu, fit.sigma),
            "accuracy": self.accuracy,
        }

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        lines = [
            "from algorithms.bayes.likelihood import fit_bernoulli, fit_gaussian",
            "",
            f"coin = fit_bernoulli(y == {self.label})",
        ]
        if not self.has_gaussian:
            return [*lines, "bell = None  # no feature is numeric"]
        values = f"x = X[y == {self.label}, {self.feature}]"
        return [*lines, values, "bell = fit_gaussian(x[~np.isnan(x)])"]

    def counterpart(self) -> kit.Counterpart | None:
        if not self.has_gaussian:
            return None
        return kit.scikit_counterpart(
            "naive_bayes.GaussianNB()",
            Text("Its class_prior_, theta_ and var_ are θ, μ and σ² for each class, over n."),
            before=f"whole = ~np.isnan(X[:, {self.feature}])",
            fit=f"X[whole][:, [{self.feature}]], y[whole]",
        )
