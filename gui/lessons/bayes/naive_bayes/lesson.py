"""Naive Bayes: a sample is classified one factor at a time."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from algorithms.bayes import NaiveBayes, conditionals
from algorithms.bayes.conditionals import Frequencies, Gaussians, WordShares
from algorithms.bayes.naive import Factor
from algorithms.bayes.rule import log, posterior
from gui import kit
from gui.lessons.bayes.naive_bayes import factor_pages, pages, questions, settings
from gui.lessons.bayes.naive_bayes.settings import NUMERIC, SMOOTHING
from gui.lessons.bayes.naive_bayes.state import State
from gui.lessons.bayes.shared.base import VARIANCE
from gui.lessons.bayes.shared.counting import prior_question
from gui.lessons.bayes.shared.logarithms import from_logs
from gui.text import Text

MOST_OPENED = 64  # features with steps of their own
OPENED_OF_MORE = 4


class Naive(State, declared=settings):
    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter is NUMERIC:
            return bool(self.canvas.shown)
        if parameter in (kit.X_AXIS, kit.Y_AXIS) and not self.on_canvas:
            return False
        if parameter is VARIANCE and self.settings[NUMERIC] != "gaussian":
            return False
        return super().has_use_for(parameter)

    def train(self) -> Iterator[kit.Step]:
        samples, numeric = self.samples, self.settings[NUMERIC]
        if numeric == "multinomial" and (samples.X < 0).any():
            raise kit.Problem(
                Text(
                    "Counts cannot be negative, and this table has values below 0. Use Gaussians."
                ),
                kit.Offer(Text("Use Gaussians"), (NUMERIC.to("gaussian"),)),
            )
        self.model = NaiveBayes(
            self.settings[SMOOTHING], self.samples.categorical, numeric, self.ddof
        )
        learning = self.watch(self.model.steps(samples.X, samples.y))
        # The prior and each feature, and no further: the next step to be watched is a factor.
        list(islice(learning, 1 + len(samples.features)))
        return iter(())

    def apply(self) -> Iterator[kit.Step]:
        self.infer()
        model, count = self.model, len(self.factors)
        self.phase("prior", Text("Priors"))
        yield self.step("matching", pages.matching, key=True)
        yield self.step("assumption", pages.assumption, key=True)
        ask = partial(prior_question, alpha=model.smoothing)
        yield self.step(
            "prior", pages.prior, key=True, ask=ask, traced=model.prior_, code=[model.steps]
        )

        self.phase("factors", Text("One factor a feature"))
        opened = count if count <= MOST_OPENED else OPENED_OF_MORE
        steps = [step for factor in self.factors[:opened] for step in self.factor_steps(factor)]
        self.teach_each_kind_once(steps)
        yield from steps
        multiply = partial(model.predict_joint_log_proba, [self.sample.values])
        product_step = partial(self.step, traced=multiply, code=[model.factors])
        yield product_step(
            "rest", pages.rest, opened, number=opened, key=True, ask=questions.winner
        )

        self.phase("decide", Text("Decide"))
        yield product_step("product", pages.product, key=True)
        yield product_step("logs", pages.logs, key=True)
        normalise = partial(posterior, self.log_products[-1:], model.prior_.P)
        yield self.step("decision", pages.decision, key=True, traced=normalise, code=[posterior])
        predict, code = partial(model.predict, self.samples.X), [model.predict, model.predict_proba]
        yield self.step("result", pages.result, key=True, costly=True, traced=predict, code=code)

    def infer(self) -> None:
        priors = self.model.prior_.P
        self.sample = self.new_sample(self.first_row())
        self.factors = list(self.watch(self.model.factors([self.sample.values])))
        self.log_products = np.vstack([log(priors), *(each.log_product for each in self.factors)])
        self.running_posteriors = posterior(self.log_products, priors)
        self.log_joint, self.posteriors = self.log_products[-1], self.running_posteriors[-1]

    def factor_steps(self, factor: Factor) -> Iterator[kit.Step]:
        feature, fitted = factor.feature, self.model.conditionals_[factor.feature]
        seconds = 3.0 / (1 + feature / 8)
        has_zero = bool(np.isneginf(factor.log_likelihood).any())
        step = partial(self.step, number=feature, seconds=seconds, key=has_zero, traced=factor)
        if not factor.used[0]:
            code: list[object] = [NaiveBayes.factors, NaiveBayes.log_factor]
            yield step("left-out", factor_pages.left_out, feature, code=code)
        elif isinstance(fitted, Frequencies):
            ask = partial(questions.count, feature=feature, table=fitted)
            code = [conditionals.count_values]
            yield step(
                "count", factor_pages.count, feature, fitted, ask=ask, traced=fitted, code=code
            )
        elif isinstance(fitted, WordShares):
            code = [WordShares.theta, WordShares.log_likelihood]
            yield step("word", factor_pages.word, feature, fitted, code=code)
        elif isinstance(fitted, Gaussians):
            code = [conditionals.fit_gaussians]
            yield step("gaussian", factor_pages.gaussian, feature, fitted, traced=fitted, code=code)
            ask = partial(questions.density, feature=feature, bells=fitted)
            code = [NaiveBayes.factors, conditionals.log_gaussian]
            yield step("density", factor_pages.density, feature, fitted, ask=ask, code=code)

    def teach_each_kind_once(self, steps: list[kit.Step]) -> None:
        """The first factor of each kind is a key step, and has the question."""
        taught = set()
        for step in steps:
            if step.part in taught:
                step.question = None
            else:
                step.key = True
            taught.add(step.part)

    def result(self) -> Mapping[str, object]:
        samples, factors = self.samples, []
        for factor, conditional in zip(self.factors, self.model.conditionals_, strict=True):
            entry: dict[str, object] = {
                "feature": samples.names[factor.feature],
                "likelihoods": from_logs(factor.log_likelihood[0]) if factor.used[0] else None,
            }
            if isinstance(conditional, Gaussians):
                entry |= {"mu": conditional.mu, "sigma": conditional.sigma}
            factors.append(entry)
        return {
            "classes": samples.classes,
            "query": self.sample.spelled(),
            "priors": self.model.prior_.P,
            "factors": factors,
            "products": from_logs(self.log_joint),
            "log_products": self.log_joint,
            "posteriors": None if self.impossible else self.posteriors,
            "prediction": self.answer,
            "accuracy": self.accuracy,
        }

    def counterpart(self) -> kit.Counterpart:
        alpha = f"alpha={max(self.model.smoothing, 1e-10):g}"
        counted = f"naive_bayes.CategoricalNB({alpha})"
        measured = {
            "gaussian": "naive_bayes.GaussianNB()",
            "multinomial": f"naive_bayes.MultinomialNB({alpha})",
            "bernoulli": f"naive_bayes.BernoulliNB({alpha})",
        }[self.model.numeric]
        categorical = self.samples.categorical
        lines = [f"estimator = {counted if categorical else measured}.fit(X[whole], y[whole])"]
        if categorical and self.canvas.shown:
            lines = [
                f"categories = np.isin(range(X.shape[1]), {categorical})",
                f"counted = {counted}.fit(X[whole][:, categories], y[whole])",
                f"measured = {measured}.fit(X[whole][:, ~categories], y[whole])",
            ]
        return kit.Counterpart(
            kit.with_imports("whole = ~np.isnan(X).any(axis=1)", *lines),
            Text(
                "scikit-learn has one model for each kind of feature, takes no missing values, "
                "divides variances by n, never smooths the priors, and has alpha=1 by default."
            ),
        )
