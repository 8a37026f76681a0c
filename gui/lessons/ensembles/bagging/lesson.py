"""Bagging and the random forest: samples, learners, their vote, and the out-of-bag estimate."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.arrays import Integers
from algorithms.ensembles import Bagging, bagging
from algorithms.ensembles.bagging import Member
from algorithms.trees import DecisionTree
from gui import kit
from gui.lessons.ensembles.bagging import (
    figures,
    learners,
    questions,
    result_pages,
    settings,
    training_pages,
)
from gui.lessons.ensembles.bagging.state import State
from gui.lessons.ensembles.shared.rounds import REPEAT_SECONDS, shown_rounds
from gui.text import Text, _

WORKED_LEARNERS = 3
LEAST_FOR_VARIANCE = 6  # two ensembles of three
MOST_COMPARED_CELLS = 20_000
VOTE_CODE = (bagging.tally, bagging.plurality)


class BaggingLesson(State, declared=settings):
    needs = kit.Needs(kit.Task.CLASSES)

    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        return replace(cls.needs, most_rows=learners.most_rows(dataset, settings))

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        return super().has_use_for(parameter) and not learners.BASE.ignores(self, parameter)

    def train(self) -> Iterator[kit.Step | None]:
        model = learners.untrained(self).model
        assert isinstance(model, Bagging)
        self.model = model
        self.automatic[learners.ATTRIBUTES] = len(self.samples.features)
        self.phase("samples", Text("Bootstrap"))
        yield self.step("goal", training_pages.goal, key=True)
        self.members = []
        members = model.steps(self.samples.X, self.samples.y)
        yield from learners.BASE.collect(self, members, self.members)
        self.answers = model.answers(self.samples.X)
        yield from self.sample_steps()
        yield from self.vote_steps()
        yield from self.estimate_steps()
        yield from self.comparing_steps()

    def drawing_again(self, member: Member) -> Callable[[], Integers]:
        """For the Python tab."""
        return partial(
            bagging.bootstrap, len(member.copies), self.model.random(member.iteration - 1)
        )

    def judge_one_row(self) -> None:
        """For the Python tab."""
        row = [self.telling_row]
        self.vote_of(bagging.out_of_bag(self.answers[:, row], self.model.copies_[:, row]))

    def sample_steps(self) -> Iterator[kit.Step]:
        step, first, m = partial(self.step, key=True), self.members[0], len(self.samples)
        is_listed = m <= figures.MOST_LISTED_ROWS
        yield step(
            "sample",
            training_pages.sample,
            first,
            ask=partial(questions.left_out, member=first) if is_listed else None,
            traced=partial(self.drawing_again, first),
        )
        traced = partial(bagging.chance_of_no_draw, m)
        yield step("share", training_pages.share, ask=questions.chance, traced=traced)

    def vote_steps(self) -> Iterator[kit.Step]:
        self.phase("vote", Text("Train and vote"))
        for member in self.members[:WORKED_LEARNERS]:
            t, tree = member.iteration, member.learner
            is_forest = self.model.attributes is not None
            if t == 1 and is_forest and isinstance(tree, DecisionTree) and tree.root_.children:
                k = partial(bagging.recommended_attributes, len(self.samples.features))
                yield self.step("attributes", training_pages.attributes, member, key=True, traced=k)
            drawn = partial(self.drawing_again, member)
            yield self.step(
                "learner", training_pages.learner, member, number=t, key=t <= 2, traced=drawn
            )
        size = len(self.members)
        frames = shown_rounds(min(WORKED_LEARNERS, size), size)
        keys = [*self.figure_sizes, size]
        for t in sorted({*frames, *keys}):
            yield self.step(
                "vote",
                training_pages.vote,
                t,
                number=t,
                seconds=REPEAT_SECONDS if t in keys else kit.frame_seconds(len(frames)),
                key=t in keys,
                on_paper=t in keys,
                traced=partial(self.vote_of, self.answers[:t]),
                code=VOTE_CODE,
            )

    def estimate_steps(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True)
        self.phase("estimate", Text("Out of bag"))
        if (error := self.out_of_bag_error) is not None:
            yield step(
                "unseen",
                result_pages.unseen,
                ask=questions.unseen if len(self.members) <= figures.MOST_BALLOTS else None,
                traced=self.judge_one_row,
                code=[bagging.out_of_bag, *VOTE_CODE],
            )
            is_countable = len(self.samples) <= figures.MOST_LISTED_ROWS
            yield step(
                "estimate",
                result_pages.estimate,
                error,
                ask=partial(questions.estimate, error=error) if is_countable else None,
                traced=partial(bagging.error_of, self.unseen_predicted, self.samples.y),
                costly=True,
            )
        self.phase("result", Text("Result"))
        if len(self.members) >= LEAST_FOR_VARIANCE:
            traced = partial(self.vote_of, self.answers[:3])
            yield step("variance", result_pages.variance, traced=traced, code=VOTE_CODE)

    def comparing_steps(self) -> Iterator[kit.Step]:
        """With figure 8.6's trees on the same samples, as exercise 8.5 asks of stumps."""
        sizes = self.figure_sizes
        is_stump = self.settings[learners.LEARNER] == "stump"
        if is_stump and sizes and self.samples.X.size <= MOST_COMPARED_CELLS:
            trees = Bagging(size=max(sizes), seed=self.model.seed)
            self.whole_trees = trees.fit(self.samples.X, self.samples.y)
            for size in sizes:
                yield self.step("trees", result_pages.beside_trees, size, number=size, key=True)

    def apply(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True, code=VOTE_CODE)
        disputed = self.samples.X[self.votes(self.answers).max(axis=1).argmin()]
        self.sample = self.query(self.canvas.beside(disputed))
        self.phase("result", Text("Result"))
        yield step("query", result_pages.query, traced=partial(self.model.predict, [self.sample]))
        yield self.step(
            "member", result_pages.one_learner, traced=lambda: self.drawing_again(self.shown_member)
        )
        yield step("result", result_pages.result, traced=partial(self.vote_of, self.answers))

    def result(self) -> Mapping[str, object]:
        samples = self.samples
        wrong = np.flatnonzero(self.predicted != samples.y)
        (votes,) = self.votes(self.model.answers([self.sample]))
        return {
            "classes": samples.classes,
            "accuracy": 1 - len(wrong) / len(samples),
            "misclassified": samples.rows[wrong] + 1,
            "out_of_bag_error": self.out_of_bag_error,
            "out_of_bag_rows": np.count_nonzero(self.model.copies_ == 0, axis=1),
            "learner_accuracy": (self.answers == samples.y).mean(axis=1),
            "query": self.sample,
            "votes": votes,
            "prediction": samples.classes[bagging.plurality(votes)],
        }

    def scores(self) -> Mapping[str, str]:
        error = self.out_of_bag_error
        return {} if error is None else {_("Out-of-bag error"): kit.percent(error)}

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            learners.untrained(self).code,
            Text(
                "scikit-learn draws other samples, and averages the learners' probabilities where "
                "the book counts votes. Its forest takes √d attributes unless told otherwise."
            ),
        )
