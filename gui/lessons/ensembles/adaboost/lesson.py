"""AdaBoost: why votes help, the rounds one by one, and the finished vote."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.ensembles import AdaBoost, adaboost
from algorithms.ensembles.adaboost import Round, Verdict
from algorithms.ensembles.independent_votes import majority_error
from gui import kit
from gui.kit import model_code
from gui.lessons.ensembles.adaboost import (
    learners,
    questions,
    result_pages,
    round_pages,
    settings,
    voting_pages,
)
from gui.lessons.ensembles.adaboost.state import State
from gui.lessons.ensembles.shared.base_learners import MOST_LISTED_ROWS
from gui.lessons.ensembles.shared.rounds import FIGURE_SIZES, REPEAT_SECONDS, shown_rounds
from gui.text import Text

WORKED_ROUNDS = 3
ROUND_CODE = (adaboost.weighted_error, adaboost.learner_weight, adaboost.reweighted)


class AdaBoostLesson(State, declared=settings):
    needs = kit.Needs(kit.Task.TWO_CLASSES)

    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        most_rows = None if learners.BASE.is_tree(settings) else MOST_LISTED_ROWS
        return replace(cls.needs, most_rows=most_rows)

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        return super().has_use_for(parameter) and not learners.is_idle(self, parameter)

    def train(self) -> Iterator[kit.Step | None]:
        step = partial(self.step, key=True)
        self.own = learners.own_stumps(self)
        self.phase("votes", Text("Why vote?"))
        yield step("goal", voting_pages.goal)
        yield step("voters", voting_pages.voters, ask=questions.voters)
        yield step(
            "majority",
            voting_pages.majority,
            traced=lambda: partial(majority_error, 3, self.settings[settings.VOTER_ERROR]),
        )
        yield from self.boost()
        yield from self.round_steps()
        if self.kept:
            yield from self.closing_steps()

    def boost(self) -> Iterator[None]:
        self.model = AdaBoost(
            learners.base_learner(self),
            self.settings[settings.ROUNDS],
            self.settings[learners.RESAMPLE],
            self.own or None,
            self.settings[kit.SEED],
        )
        self.rounds = []
        rounds = self.watch(self.model.steps(self.samples.X, self.samples.y))
        yield from learners.BASE.collect(self, rounds, self.rounds)

    def round_steps(self) -> Iterator[kit.Step]:
        self.phase("rounds", Text("Rounds"))
        yield self.step(
            "start",
            voting_pages.start,
            key=True,
            traced=partial(adaboost.equal_weights, len(self.y)),
        )
        last = self.rounds[-1]
        ordinary = len(self.rounds) - (last.verdict is not Verdict.KEPT)
        for round_ in self.rounds[: min(WORKED_ROUNDS, ordinary)]:
            yield from self.worked_steps(round_)
        frames = shown_rounds(WORKED_ROUNDS + 1, ordinary)
        for t in frames:
            is_key = t in (*FIGURE_SIZES, ordinary)
            yield self.step(
                "vote",
                round_pages.vote,
                self.rounds[t - 1],
                True,
                number=t,
                seconds=REPEAT_SECONDS if is_key else kit.frame_seconds(len(frames)),
                key=is_key,
                traced=self.rounds[t - 1],
                code=ROUND_CODE,
            )
        if last.verdict is not Verdict.KEPT:
            yield self.learner_step(last, key=True)
            ask = partial(questions.stop, round_=last)
            yield self.step(
                "stop", round_pages.stop, last, number=last.iteration, key=True, ask=ask
            )

    def learner_step(self, round_: Round, *, key: bool) -> kit.Step:
        asks = key and questions.has_short_error(self, round_)
        return self.step(
            "learner",
            round_pages.learner,
            round_,
            number=round_.iteration,
            key=key,
            ask=partial(questions.error, round_=round_) if asks else None,
            traced=partial(adaboost.weighted_error, round_.D, round_.attempt.h, self.y),
        )

    def worked_steps(self, round_: Round) -> Iterator[kit.Step]:
        t = round_.iteration
        step = partial(self.step, number=t, key=t == 1)
        yield self.learner_step(round_, key=t <= 2)
        ask = partial(questions.alpha, round_=round_) if t == 1 else None
        say = partial(adaboost.learner_weight, round_.epsilon)
        yield step("alpha", round_pages.alpha, round_, ask=ask, traced=say)
        ask = partial(questions.weight, round_=round_) if t == 1 else None
        yield step(
            "weights",
            round_pages.weights,
            round_,
            ask=ask,
            traced=round_,
            code=[adaboost.reweighted],
        )
        traced = partial(self.model.decision_function, self.samples.X, t)
        code = [AdaBoost.decision_function]
        yield step("vote", round_pages.vote, round_, False, key=True, traced=traced, code=code)

    def closing_steps(self) -> Iterator[kit.Step | None]:
        step = partial(self.step, key=True)
        self.phase("result", Text("Result"))
        if len(self.kept) > 1 and self.kept[-1].verdict is Verdict.KEPT:
            traced = partial(adaboost.exponential_loss, self.H[-1], self.y)
            yield step("loss", result_pages.loss, traced=traced)
            yield step("heaviest", result_pages.heaviest, costly=True)
        if self.uses_stumps:
            return
        self.stumps = AdaBoost(rounds=max(FIGURE_SIZES))
        for _round in self.stumps.steps(self.samples.X, self.samples.y):
            yield None
        for size in FIGURE_SIZES:
            if size <= len(self.stumps.learners_):
                yield step("stumps", result_pages.beside_stumps, size, number=size)

    def apply(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True, code=[AdaBoost.decision_function])
        self.sample = self.query(self.canvas.centre)
        self.phase("result", Text("Result"))
        if self.kept:
            traced = partial(self.model.decision_function, [self.sample])
            yield step("query", result_pages.query, traced=traced)
        traced = partial(self.model.decision_function, self.samples.X)
        yield step("result", result_pages.result, traced=traced)

    def result(self) -> Mapping[str, object]:
        samples, H, last = self.samples, self.H[-1], self.rounds[-1]
        wrong = np.flatnonzero((H > 0) != samples.y)
        stumps = {"stumps": list(map(self.rule, self.kept))} if self.uses_stumps else {}
        return {
            "classes": samples.classes,
            **stumps,
            "epsilon": np.array(self.model.epsilons_),
            "alpha": np.array(self.model.alphas_),
            "mistakes": self.mistakes,
            "loss": adaboost.exponential_loss(H, self.y),
            "accuracy": 1 - len(wrong) / len(samples),
            "misclassified": samples.rows[wrong] + 1,
            "iterations": len(self.kept),
            "stopped_by": {Verdict.PERFECT: "perfect", Verdict.DISCARDED: "chance"}.get(
                last.verdict, "rounds"
            ),
            "query": self.sample,
            "prediction": samples.classes[self.model.predict([self.sample])[0]],
        }

    def counterpart(self) -> kit.Counterpart | None:
        """scikit-learn cannot re-sample, and so boosts only learners that take weights."""
        if not learners.BASE.is_tree(self.settings):
            return None
        return kit.scikit_counterpart(
            model_code.adaboost(learners.base_tree(self.settings), self.model.rounds).code,
            Text(
                "scikit-learn's weights are 2α, which gives the same vote. It always re-weights, "
                "and has no stump of least error: set criterion to gini or entropy to match it."
            ),
        )
