"""Bayes' theorem: from prior and likelihood to posterior, and the decision that follows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.bayes import BayesClassifier, rule
from algorithms.bayes.error import bayes_error
from algorithms.bayes.joint import Densities, Matches, Posterior
from algorithms.bayes.normal import Normal, mean_and_covariance
from gui import kit
from gui.lessons.bayes.bayes import likelihood_pages, posterior_pages, questions, settings
from gui.lessons.bayes.bayes.settings import PRIORS
from gui.lessons.bayes.bayes.state import State
from gui.lessons.bayes.shared.counting import prior_question
from gui.lessons.bayes.shared.logarithms import from_logs
from gui.text import Listing, Text


class Bayes(State, declared=settings):
    def train(self) -> Iterator[kit.Step]:
        self.model = BayesClassifier(self.samples.categorical, self.typed_priors(), self.ddof)
        prior = next(self.watch(self.model.steps(self.samples.X, self.samples.y)))
        self.automatic[PRIORS] = tuple(prior.P.round(3).tolist())
        return iter(())

    def apply(self) -> Iterator[kit.Step]:
        self.infer()
        self.phase("prior", Text("Prior"))
        yield self.step("question", likelihood_pages.question, key=True)
        ask = prior_question if self.model.priors is None else None
        yield self.step(
            "prior", likelihood_pages.prior, key=True, ask=ask, traced=self.model.prior_
        )
        self.phase("likelihood", Text("Likelihood"))
        if self.matches:
            yield from self.count_steps(self.matches)
        if self.densities:
            yield from self.density_steps(self.densities)
        yield from self.posterior_steps()
        yield from self.decision_steps()

    def count_steps(self, matches: Matches) -> Iterator[kit.Step]:
        ask = partial(questions.count, matches=matches)
        for label in self.likeliest:
            yield self.step(
                "count",
                likelihood_pages.count,
                matches,
                label,
                number=label,
                key=True,
                ask=ask if label == self.likeliest[0] else None,
                traced=matches,
                code=[BayesClassifier.count],
            )
        if len(matches.features) > 1:
            size, code = partial(self.model.table_size, matches.features), [self.model.table_size]
            yield self.step(
                "cells", likelihood_pages.cells, matches, key=True, traced=size, code=code
            )

    def density_steps(self, densities: Densities) -> Iterator[kit.Step]:
        step = partial(self.step, key=True, traced=densities)
        yield step("gaussians", likelihood_pages.gaussians, densities, code=[mean_and_covariance])
        ask = partial(questions.density, densities=densities)
        combining = [BayesClassifier.infer] if self.matches else []
        code = [*combining, Normal.log_density, Normal.squared_distance]
        yield step("density", likelihood_pages.density, densities, ask=ask, code=code)

    def posterior_steps(self) -> Iterator[kit.Step]:
        priors = self.model.prior_.P

        def evidence() -> float:
            return rule.log_evidence(rule.log_joint_probability(priors, self.log_likelihood))

        self.phase("posterior", Text("Posterior"))
        code = [rule.log_joint_probability, rule.log_evidence]
        yield self.step("evidence", posterior_pages.evidence, key=True, traced=evidence, code=code)
        yield self.step(
            "posterior",
            posterior_pages.undefined_posterior if self.impossible else posterior_pages.posterior,
            key=True,
            ask=None if self.impossible else questions.posterior,
            traced=partial(rule.posterior, self.log_joint[np.newaxis], priors),
            code=[rule.posterior],
        )

    def decision_steps(self) -> Iterator[kit.Step]:
        model, step = self.model, partial(self.step, key=True)

        self.phase("decide", Text("Decide"))
        if not self.impossible:
            risks = partial(rule.conditional_risk, self.posteriors)
            yield step("risk", posterior_pages.risk, traced=risks)
            decide = partial(model.predict, [self.sample.values])
            yield step("decision", posterior_pages.decision, traced=decide, code=[model.predict])
        if self.has_error_area:
            error = partial(bayes_error, model.prior_.P, self.curves.mu, self.curves.sigma)
            yield step("error", posterior_pages.error, traced=error, code=[bayes_error])
        predict, code = partial(self.predict, self.samples.X), [model.predict, model.predict_proba]
        yield step("result", posterior_pages.result, traced=predict, code=code)

    def infer(self) -> None:
        self.sample = self.new_sample(self.usual_sample())
        self.matches = self.densities = None
        vars(self).pop("predicted", None)  # the rows are judged by the features that the sample has
        unused = set(self.sample.known)
        for step in self.watch(self.model.infer([self.sample.values])):
            match step:
                case Matches():
                    self.matches = step
                    unused -= set(step.features)
                case Densities():
                    self.densities, self.curves = step, self.curves_of(step)
                    self.weighted_curves = replace(self.curves, priors=self.model.prior_.P)
                    unused -= set(step.features)
                case Posterior():
                    self.log_likelihood, self.log_joint = step.log_likelihood[0], step.log_joint[0]
                    self.posteriors = step.P[0]
        if unused:
            raise kit.Problem(
                Text(
                    "Some class has no row with a value for each of {names}. Fill in its cells, or "
                    "put ? for those features in the new sample.",
                    names=Listing(self.samples.names[each] for each in sorted(unused)),
                )
            )

    def usual_sample(self) -> Floats:
        """A row of which little is known: the canvas's two numbers, or else one category."""
        X, known = self.samples.X, self.samples.categorical[:1] or self.canvas.shown
        usual = np.full(X.shape[1], np.nan)
        usual[known] = X[np.isnan(X[:, known]).sum(axis=1).argmin(), known]
        return usual

    def typed_priors(self) -> tuple[float, ...] | None:
        priors = self.numbers(PRIORS, len(self.samples.classes))
        if priors is None:
            return None
        if (priors < 0).any() or not priors.any():
            self.ignored[PRIORS] = Text("priors cannot be negative, or all be 0.")
            return None
        return tuple(priors.tolist())

    def result(self) -> Mapping[str, object]:
        samples, joint = self.samples, from_logs(self.log_joint)
        result: dict[str, object] = {
            "classes": samples.classes,
            "query": self.sample.spelled(),
            "priors": self.model.prior_.P,
            "likelihoods": from_logs(self.log_likelihood),
            "joint": joint,
            "evidence": joint.sum(),
            "posteriors": None if self.impossible else self.posteriors,
            "prediction": self.answer,
            "accuracy": self.accuracy,
        }
        if self.densities is not None:
            result["mu"] = [each.mu for each in self.densities.normals]
            result["sigma"] = [np.sqrt(np.diag(each.Sigma)) for each in self.densities.normals]
        if self.has_error_area:
            result["bayes_error"] = self.weighted_curves.rule.error
            result["bayes_error_feature"] = samples.names[self.curves.feature]
        return result

    def counterpart(self) -> kit.Counterpart | None:
        if not self.sample.known or (self.matches and self.densities):
            return None
        priors = self.model.prior_.P.tolist()
        known = f"known = X[:, {self.sample.known}]\nwhole = ~np.isnan(known).any(axis=1)"
        if self.matches:
            cells = "cells = np.unique(known[whole], axis=0, return_inverse=True)[1].reshape(-1, 1)"
            return kit.scikit_counterpart(
                f"naive_bayes.CategoricalNB(alpha=1e-10, class_prior={priors})",
                Text(
                    "scikit-learn has no joint table. Numbering each combination of values makes "
                    "one feature of them, and naive Bayes on one feature is exact."
                ),
                before=f"{known}\n{cells}",
                fit="cells, y[whole]",
            )
        return kit.scikit_counterpart(
            f"discriminant_analysis.QuadraticDiscriminantAnalysis(priors={priors})",
            Text(
                "A Gaussian for each class is quadratic discriminant analysis. scikit-learn cannot "
                "fit a class that is flat in some direction."
            ),
            before=known,
            fit="known[whole], y[whole]",
        )
