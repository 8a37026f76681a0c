"""Naive Bayes: a sample is classified one factor at a time."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import islice
from typing import Any

import numpy as np

from algorithms.arrays import Integers
from algorithms.bayes import NaiveBayes
from algorithms.bayes.conditionals import Frequencies, Gaussians, WordShares
from algorithms.bayes.naive import Factor
from algorithms.bayes.rule import posterior
from gui.engine.canvas import X_AXIS, Y_AXIS
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Problem
from gui.lessons.bayes.naive_bayes import questions as ask
from gui.lessons.bayes.naive_bayes import settings as declared
from gui.lessons.bayes.naive_bayes.factors import FactorPages
from gui.lessons.bayes.naive_bayes.pages import Pages
from gui.lessons.bayes.naive_bayes.settings import NUMERIC, SMOOTHING
from gui.lessons.bayes.naive_bayes.stage import Stage
from gui.lessons.bayes.shared.base import VARIANCE, BayesianLesson
from gui.lessons.bayes.shared.new_sample import NewSample
from gui.lessons.bayes.shared.wording import from_logs
from gui.page.page import Offer
from gui.page.parameters import Parameter
from gui.text import Text

PRIOR = Phase("prior", Text("Priors"))
FACTORS = Phase("factors", Text("One factor a feature"))
DECIDE = Phase("decide", Text("Decide"))

MOST_OPENED = 64  # features with steps of their own
OPENED_OF_MORE = 4


class Naive(BayesianLesson):
    idea = Text(
        "Let every feature testify on its own: multiply each class's prior by how usual each of "
        "the sample's values is in that class, and take the largest product."
    )
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    model: NaiveBayes

    @property
    def on_canvas(self) -> bool:
        return super().on_canvas and self.settings[NUMERIC] == "gaussian"

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter is NUMERIC:
            return bool(self.canvas.shown)
        if parameter in (X_AXIS, Y_AXIS) and not self.on_canvas:
            return False
        if parameter is VARIANCE and self.settings[NUMERIC] != "gaussian":
            return False
        return super().has_use_for(parameter)

    def train(self) -> Iterator[Step]:
        """Every page shows the new sample, so all the steps belong to `apply`."""
        samples, numeric = self.samples, self.settings[NUMERIC]
        if numeric == "multinomial" and (samples.X < 0).any():
            raise Problem(
                Text(
                    "Counts cannot be negative, and this table has values below 0. Use Gaussians."
                ),
                Offer(Text("Use Gaussians"), (NUMERIC.to("gaussian"),)),
            )
        self.model = NaiveBayes(self.settings[SMOOTHING], self.categorical, numeric, self.ddof)
        learning = self.watch(self.model.steps(samples.X, samples.y))
        # The prior and each feature, and no further: the next step to be watched is a factor.
        list(islice(learning, 1 + len(samples.features)))
        return iter(())

    def apply(self) -> Iterator[Step]:
        samples, model = self.samples, self.model
        # A held-out row is a fairer first sample than one that was trained on.
        first = samples.test_rows[:1] if len(samples.test_rows) else samples.rows[:1]
        sample = NewSample(samples, self.typed_sample(samples.features_of(first)[0]))
        factors = list(self.watch(model.factors([sample.values])))
        self.stage = stage = Stage(self, model, sample, factors)
        pages = Pages(stage)

        yield Step(PRIOR, "assumption", pages.assumption, key=True)
        question = partial(ask.prior, stage)
        yield Step(PRIOR, "prior", pages.prior, key=True, question=question, made=model.prior_)

        opened = len(factors) if len(factors) <= MOST_OPENED else OPENED_OF_MORE
        steps = [step for factor in factors[:opened] for step in self.factor_steps(factor)]
        self.keep_first_questions(steps)
        yield from steps
        if opened < len(factors):
            yield Step(FACTORS, "rest", partial(pages.rest, opened), opened, made=factors[-1])

        yield Step(DECIDE, "product", pages.product, key=True, made=factors[-1])
        yield Step(DECIDE, "logs", pages.logs, made=factors[-1])
        normalise = partial(posterior, factors[-1].log_product, model.prior_.P)
        yield Step(DECIDE, "decision", pages.decision, key=True, made=normalise)
        yield Step(
            DECIDE,
            "result",
            lambda: pages.result(self.predicted),
            costly=True,
            key=True,
            made=partial(model.predict, samples.X),
        )

    def factor_steps(self, factor: Factor) -> Iterator[Step]:
        feature = factor.feature
        pages, conditional = FactorPages(self.stage, feature), self.model.conditionals_[feature]
        seconds = 3.0 / (1 + feature / 8)
        step = partial(Step, FACTORS, number=feature, seconds=seconds, key=feature < 8)
        if not factor.used[0]:
            yield step("left-out", pages.left_out, made=factor)
        elif isinstance(conditional, Frequencies):
            question = partial(ask.count, pages, conditional)
            show = partial(pages.count, conditional)
            yield step("count", show, question=question, made=conditional)
        elif isinstance(conditional, WordShares):
            yield step("word", partial(pages.word, conditional), made=conditional)
        elif isinstance(conditional, Gaussians):
            yield step("gaussian", partial(pages.gaussian, conditional), made=conditional)
            question = partial(ask.density, pages, conditional)
            yield step(
                "density", partial(pages.density, conditional), question=question, made=factor
            )

    def keep_first_questions(self, steps: list[Step]) -> None:
        """A guess at the outcome, then one question for each kind of factor."""
        steps[0].question = partial(ask.winner, self.stage)
        asked = set()
        for step in steps[1:]:
            if step.part in asked:
                step.question = None
            asked.add(step.part)

    @cached_property
    def predicted(self) -> Integers:
        return self.model.predict(self.samples.X)

    def result(self) -> Mapping[str, object]:
        samples, stage = self.samples, self.stage
        factors = []
        for factor, conditional in zip(stage.factors, self.model.conditionals_, strict=True):
            entry: dict[str, object] = {
                "feature": samples.names[factor.feature],
                "likelihoods": from_logs(factor.log_likelihood[0]) if factor.used[0] else None,
            }
            if isinstance(conditional, Gaussians):
                entry |= {"mu": conditional.mu, "sigma": conditional.sigma}
            factors.append(entry)
        return {
            "classes": samples.classes,
            "query": stage.sample.spelled(),
            "priors": self.model.prior_.P,
            "factors": factors,
            "products": from_logs(stage.log_products[-1]),
            "log_products": stage.log_products[-1],
            "posteriors": None if stage.impossible else stage.posteriors[-1],
            "prediction": samples.classes[self.model.predict([stage.sample.values])[0]],
            "accuracy": np.mean(self.predicted == samples.y),
        }

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [*super().script_code(literal), f"query = [{literal(self.stage.sample.values)}]"]

    def counterpart(self) -> Counterpart:
        alpha = f"alpha={max(self.model.smoothing, 1e-10):g}"
        numeric_call = {
            "gaussian": "GaussianNB()",
            "multinomial": f"MultinomialNB({alpha})",
            "bernoulli": f"BernoulliNB({alpha})",
        }[self.model.numeric]
        lines = ["from sklearn import naive_bayes", "", "whole = ~np.isnan(X).any(axis=1)"]
        categorical_call = f"CategoricalNB({alpha})"
        if self.categorical and self.canvas.shown:
            lines += [
                f"categories = np.isin(range(X.shape[1]), {self.categorical})",
                f"counted = naive_bayes.{categorical_call}.fit(X[whole][:, categories], y[whole])",
                f"measured = naive_bayes.{numeric_call}.fit(X[whole][:, ~categories], y[whole])",
            ]
        else:
            call = categorical_call if self.categorical else numeric_call
            lines.append(f"estimator = naive_bayes.{call}.fit(X[whole], y[whole])")
        return Counterpart(
            "\n".join(lines),
            Text(
                "scikit-learn has one model for each kind of feature, takes no missing values, "
                "divides variances by n, never smooths the priors, and has alpha=1 by default."
            ),
        )
