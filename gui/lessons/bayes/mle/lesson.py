"""Maximum likelihood: the parameters under which the rows are most probable."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from algorithms.arrays import Floats, Integers, Labels
from algorithms.bayes import NaiveBayes
from algorithms.bayes.likelihood import fit_bernoulli, fit_gaussian
from gui.engine.canvas import X_AXIS
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.bayes.mle import settings as declared
from gui.lessons.bayes.mle.bernoulli import BernoulliPages
from gui.lessons.bayes.mle.classifier import ClassifierPage
from gui.lessons.bayes.mle.figures import GaussianFigures
from gui.lessons.bayes.mle.gaussian import STOPS, GaussianPages
from gui.lessons.bayes.mle.settings import CLASS, FEATURE, MU, SIGMA
from gui.lessons.bayes.shared.base import BayesianLesson, MarginalCanvas
from gui.page.page import Page
from gui.page.parameters import Parameter, Pick
from gui.text import Listing, Name, Text, position_of

BERNOULLI = Phase("bernoulli", Text("A Bernoulli"))
GAUSSIAN = Phase("gaussian", Text("A Gaussian"))
BIAS = Phase("bias", Text("n or n − 1"))
CLASSIFY = Phase("classify", Text("Classify"))


class Mle(BayesianLesson):
    idea = Text(
        "Of all the values that a distribution's parameters might have, choose those under which "
        "the rows you really have are most probable."
    )
    needs = Needs(Task.CLASSES, least_classes=1, numbers_only=False)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    model: NaiveBayes

    def make_canvas(self) -> MarginalCanvas:
        """The feature being fitted is always the canvas's horizontal axis."""
        settings = self.settings
        return MarginalCanvas(self.samples, settings.changed([X_AXIS.to(settings[FEATURE])]))

    def choices(self, parameter: Pick) -> Sequence[Name]:
        if parameter is CLASS:
            return self.samples.classes
        if parameter is FEATURE:
            return self.canvas.choices
        return () if parameter is X_AXIS or not self.on_canvas else super().choices(parameter)

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter in (MU, SIGMA):
            return bool(self.canvas.shown)
        return super().has_use_for(parameter)

    def train(self) -> Iterator[Step]:
        samples = self.samples
        self.label = self.picked(CLASS, int(np.bincount(samples.y).argmax()))
        self.feature = self.canvas.shown[0] if self.canvas.shown else None
        if self.feature is not None:
            self.picked(FEATURE, self.canvas.choices.index(samples.names[self.feature]))
        self.model = NaiveBayes(ddof=0).fit(self.fitted_column(samples.X), samples.y)
        self.coin = fit_bernoulli(samples.y == self.label)
        self.bell = None if self.feature is None else self.gaussian_pages(self.feature)

        yield from self.bernoulli_steps()
        if self.bell is not None:
            yield from self.gaussian_steps(self.bell)
        predict = partial(self.predict, samples.X)
        yield Step(CLASSIFY, "result", self.classifier, key=True, made=predict)

    def bernoulli_steps(self) -> Iterator[Step]:
        pages = BernoulliPages(self, self.label, self.coin)
        yield Step(BERNOULLI, "toss", pages.toss, key=True)
        for tenths in range(1, 10):
            theta, first = tenths / 10, tenths == 1
            yield Step(
                BERNOULLI,
                "sweep",
                partial(pages.sweep, theta),
                tenths,
                2.5 if first else 0.7,
                question=pages.question if first else None,
                on_paper=False,
                made=partial(self.coin.log_likelihood, theta),
            )
        fit = partial(fit_bernoulli, self.samples.y == self.label)
        yield Step(BERNOULLI, "theta", pages.peak, 10, key=True, made=fit)

    def gaussian_steps(self, pages: GaussianPages) -> Iterator[Step]:
        fit = partial(fit_gaussian, pages.x)
        questions = {1: pages.mean_question, STOPS + 1: pages.sigma_question}
        for stop, guess in enumerate(pages.climb[:-1]):
            score = partial(pages.pictures.fit.log_likelihood, guess.mu, guess.sigma)
            if stop == 0:
                yield Step(GAUSSIAN, "guess", pages.guess, key=True, made=score)
            elif stop == STOPS:
                yield Step(GAUSSIAN, "mean", pages.mean, stop, key=True, made=fit)
            else:
                show, question = partial(pages.moving, stop), questions.get(stop)
                yield Step(
                    GAUSSIAN,
                    "climb",
                    show,
                    stop,
                    1.2,
                    question=question,
                    on_paper=False,
                    made=score,
                )
        yield Step(GAUSSIAN, "variance", pages.variance, 2 * STOPS, key=True, made=fit)
        yield Step(BIAS, "bias", pages.bias, 0, 5, key=True, question=pages.bias_question, made=fit)

    def picked(self, parameter: Pick, usual: int) -> int:
        names, typed = self.choices(parameter), self.settings[parameter]
        found = position_of(typed, names)
        if typed and found is None:
            self.ignored[parameter] = Text(
                "{name} is “{typed}”, which is not one of: {names}.",
                name=parameter.name,
                typed=typed,
                names=Listing(names),
            )
        position = usual if found is None else found
        self.automatic[parameter] = names[position].original
        return position

    def gaussian_pages(self, feature: int) -> GaussianPages:
        samples = self.samples
        members = np.flatnonzero((samples.y == self.label) & ~np.isnan(samples.X[:, feature]))
        fit = fit_gaussian(samples.X[members, feature]) if len(members) else None
        # A spread in the last digits of the values is only their rounding.
        if fit is None or fit.sigma <= max(1e-13 * abs(fit.mu), SIGMA.low):
            raise Problem(
                Text(
                    "{name} does not vary within {label}, so the likelihood grows without end as σ "
                    "shrinks. Add rows with other values, or choose another feature or class.",
                    name=samples.names[feature],
                    label=samples.classes[self.label],
                )
            )
        return GaussianPages(self, GaussianFigures(samples, feature, members, fit))

    def fitted_column(self, X: Floats) -> Floats:
        """Without a numeric feature, a column of missing values leaves only the priors."""
        return np.full((len(X), 1), np.nan) if self.feature is None else X[:, [self.feature]]

    def predict(self, X: Floats) -> Labels:
        return self.model.predict(self.fitted_column(X))

    @cached_property
    def predicted(self) -> Integers:
        return self.predict(self.samples.X)

    def classifier(self) -> Page:
        page = ClassifierPage(self, self.model, self.label, self.feature, self.predicted)
        return page.page(self.bell.misfit_notes() if self.bell else [])

    def result(self) -> Mapping[str, object]:
        samples, fit = self.samples, self.bell and self.bell.pictures.fit
        return {
            "class": samples.classes[self.label],
            "theta": self.coin.theta,
            "feature": None if self.feature is None else samples.names[self.feature],
            "mu": fit and fit.mu,
            "sigma": fit and fit.sigma,
            "corrected_sigma": fit and fit.corrected_sigma,
            "log_likelihood": fit and fit.log_likelihood(fit.mu, fit.sigma),
            "accuracy": np.mean(self.predicted == samples.y),
        }

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        lines = [
            "from algorithms.bayes.likelihood import fit_bernoulli, fit_gaussian",
            "",
            f"coin = fit_bernoulli(y == {self.label})",
        ]
        if self.feature is None:
            return [*lines, "bell = None  # no feature is numeric"]
        values = f"x = X[y == {self.label}, {self.feature}]"
        return [*lines, values, "bell = fit_gaussian(x[~np.isnan(x)])"]

    def counterpart(self) -> Counterpart | None:
        if self.feature is None:
            return None
        return Counterpart(
            "from sklearn.naive_bayes import GaussianNB\n\n"
            f"whole = ~np.isnan(X[:, {self.feature}])\n"
            f"estimator = GaussianNB().fit(X[whole][:, [{self.feature}]], y[whole])",
            Text("Its class_prior_, theta_ and var_ are θ, μ and σ² for each class, over n."),
        )
