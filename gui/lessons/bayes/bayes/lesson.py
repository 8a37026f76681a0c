"""Bayes' theorem: from prior and likelihood to posterior, and the decision that follows."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.bayes import BayesClassifier
from algorithms.bayes.error import bayes_error
from algorithms.bayes.joint import Densities, Matches, Posterior
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Problem
from gui.lessons.bayes.bayes import questions as ask
from gui.lessons.bayes.bayes import settings as declared
from gui.lessons.bayes.bayes.likelihood import LikelihoodPages
from gui.lessons.bayes.bayes.posterior import PosteriorPages
from gui.lessons.bayes.bayes.settings import PRIORS
from gui.lessons.bayes.bayes.stage import Stage
from gui.lessons.bayes.shared.base import BayesianLesson
from gui.lessons.bayes.shared.new_sample import NewSample
from gui.lessons.bayes.shared.wording import from_logs
from gui.text import Listing, Text

PRIOR = Phase("prior", Text("Prior"))
LIKELIHOOD = Phase("likelihood", Text("Likelihood"))
POSTERIOR = Phase("posterior", Text("Posterior"))
DECIDE = Phase("decide", Text("Decide"))


class Bayes(BayesianLesson):
    idea = Text(
        "Start from how common each class is, and weigh that by how well the class fits what you "
        "see. The class that comes out likeliest is the best possible answer."
    )
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    model: BayesClassifier

    def train(self) -> Iterator[Step]:
        """Every page shows the new sample, so all the steps belong to `apply`."""
        self.model = BayesClassifier(self.categorical, self.typed_priors(), self.ddof)
        prior = next(self.watch(self.model.steps(self.samples.X, self.samples.y)))
        self.automatic[PRIORS] = tuple(prior.P.round(3).tolist())
        return iter(())

    def apply(self) -> Iterator[Step]:
        self.stage = stage = self.infer()
        before, after = LikelihoodPages(stage), PosteriorPages(stage)
        yield Step(PRIOR, "question", before.question, key=True)
        question = partial(ask.prior, stage) if self.model.priors is None else None
        yield Step(
            PRIOR, "prior", before.prior, key=True, question=question, made=self.model.prior_
        )
        yield from self.likelihood_steps(before)

        yield Step(POSTERIOR, "evidence", after.evidence, key=True, made=stage.outcome)
        question = None if stage.impossible else partial(ask.posterior, stage)
        yield Step(
            POSTERIOR, "posterior", after.posterior, key=True, question=question, made=stage.outcome
        )
        predict = partial(self.model.predict, [stage.sample.values])
        if not stage.impossible:
            yield Step(DECIDE, "decision", after.decision, key=True, made=predict)
        if self.has_error_area:
            error = partial(bayes_error, self.model.prior_.P, stage.line.mu, stage.line.sigma)
            yield Step(DECIDE, "error", after.error, key=True, made=error)
        yield Step(
            DECIDE,
            "result",
            lambda: after.result(self.predict(self.samples.X)),
            key=True,
            made=partial(self.predict, self.samples.X),
        )

    def likelihood_steps(self, pages: LikelihoodPages) -> Iterator[Step]:
        stage, step = self.stage, partial(Step, LIKELIHOOD, key=True)
        if matches := stage.matches:
            for label in stage.worked:
                first = label == stage.worked[0]
                question = partial(ask.count, stage, matches, label) if first else None
                show = partial(pages.count, matches, label)
                yield step("count", show, label, question=question, made=matches)
            if len(matches.features) > 1:
                yield step("cells", partial(pages.cells, matches), made=matches)
        if densities := stage.densities:
            yield step("gaussians", partial(pages.gaussians, densities), made=densities)
            question = partial(ask.density, stage, densities)
            yield step(
                "density", partial(pages.density, densities), question=question, made=densities
            )

    @property
    def has_error_area(self) -> bool:
        return self.stage.densities is not None and self.stage.matches is None

    def infer(self) -> Stage:
        samples = self.samples
        sample = NewSample(samples, self.typed_sample(self.usual_sample()))
        matches = densities = None
        used: list[int] = []
        for step in self.watch(self.model.infer([sample.values])):
            match step:
                case Matches():
                    matches = step
                    used += step.features.tolist()
                case Densities():
                    densities = step
                    used += step.features.tolist()
                case Posterior():
                    outcome = step
        if unused := np.setdiff1d(sample.known, used).tolist():
            raise Problem(
                Text(
                    "Some class has no row with a value for each of {names}. Fill in its cells, or "
                    "put ? for those features in the new sample.",
                    names=Listing(samples.names[each] for each in unused),
                )
            )
        return Stage(self, self.model, sample, matches, densities, outcome)

    def usual_sample(self) -> Floats:
        """A row of which little is known: the canvas's two numbers, or else one category."""
        X, known = self.samples.X, self.categorical[:1] or self.canvas.shown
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

    def predict(self, X: Floats) -> Labels:
        """By the features that the new sample has."""
        return self.model.predict(np.where(np.isnan(self.stage.sample.values), np.nan, X))

    def result(self) -> Mapping[str, object]:
        samples, stage = self.samples, self.stage
        joint = from_logs(stage.outcome.log_joint[0])
        result: dict[str, object] = {
            "classes": samples.classes,
            "query": stage.sample.spelled(),
            "priors": self.model.prior_.P,
            "likelihoods": from_logs(stage.outcome.log_likelihood[0]),
            "joint": joint,
            "evidence": joint.sum(),
            "posteriors": None if stage.impossible else stage.outcome.P[0],
            "prediction": samples.classes[self.model.predict([stage.sample.values])[0]],
            "accuracy": np.mean(self.predict(samples.X) == samples.y),
        }
        if stage.densities is not None:
            result["mu"] = [each.mu for each in stage.densities.normals]
            result["sigma"] = [np.sqrt(np.diag(each.Sigma)) for each in stage.densities.normals]
        if self.has_error_area:
            result["bayes_error"] = stage.rule.error
            result["bayes_error_feature"] = samples.names[stage.line.feature]
        return result

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [*super().script_code(literal), f"query = [{literal(self.stage.sample.values)}]"]

    def counterpart(self) -> Counterpart | None:
        stage = self.stage
        if len(stage.sample.known) == 0 or (stage.matches and stage.densities):
            return None
        priors = self.model.prior_.P.tolist()
        known = f"known = X[:, {stage.sample.known}]\nwhole = ~np.isnan(known).any(axis=1)\n"
        if stage.matches:
            return Counterpart(
                f"from sklearn.naive_bayes import CategoricalNB\n\n{known}"
                "cells = np.unique(known[whole], axis=0, return_inverse=True)[1].reshape(-1, 1)\n"
                f"estimator = CategoricalNB(alpha=1e-10, class_prior={priors})\n"
                "estimator.fit(cells, y[whole])",
                Text(
                    "scikit-learn has no joint table. Numbering each combination of values makes "
                    "one feature of them, and naive Bayes on one feature is exact."
                ),
            )
        return Counterpart(
            f"from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis\n\n{known}"
            f"estimator = QuadraticDiscriminantAnalysis(priors={priors})\n"
            "estimator.fit(known[whole], y[whole])",
            Text(
                "A Gaussian for each class is quadratic discriminant analysis. scikit-learn cannot "
                "fit a class that is flat in some direction."
            ),
        )
