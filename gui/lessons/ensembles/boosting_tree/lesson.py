"""The boosting tree: one regression tree, then tree after tree on the residuals."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.ensembles import BoostingTree
from algorithms.ensembles.boosting_tree import Stage, residuals, squared_loss
from algorithms.ensembles.repeated_growth import mean_and_variance
from gui import kit
from gui.engine.steps import READING_SECONDS
from gui.kit.regressors import boosting_tree
from gui.lessons.ensembles.boosting_tree import questions, result_pages, round_pages, settings
from gui.lessons.ensembles.boosting_tree.state import State, TriedCut, leaves_of
from gui.lessons.ensembles.shared.rounds import shown_rounds
from gui.text import Text

WORKED_ROUNDS = 3
ROUND_CODE = (BoostingTree.steps, residuals, squared_loss)


class BoostingTreeLesson(State, declared=settings):
    needs = kit.Needs(kit.Task.REGRESSION)

    def train(self) -> Iterator[kit.Step | None]:
        chosen = self.settings
        self.model = BoostingTree(
            chosen[settings.ROUNDS], chosen[settings.DEPTH], chosen[settings.SHRINKAGE]
        )
        self.phase("first", Text("The first tree"))
        yield self.step(
            "goal", round_pages.goal, key=True, traced=partial(self.model.start, self.y)
        )
        self.stages = []
        for stage in self.watch(self.model.steps(self.samples.X, self.y)):
            self.stages.append(stage)
            yield None
        first = self.stages[0]
        if first.tree.root_.children:
            yield self.step(
                "cut",
                round_pages.cut,
                key=True,
                ask=questions.mean,
                traced=lambda: partial(squared_loss, self.y, TriedCut(self).fitted),
            )
        yield from self.worked_steps(first)
        self.phase("rounds", Text("Fitting the residuals"))
        for stage in self.stages[1:WORKED_ROUNDS]:
            yield from self.worked_steps(stage)
        yield from self.later_steps()
        if len(self.samples.test_rows):
            self.phase("result", Text("Result"))
            yield self.step("held-out", result_pages.held_out, key=True, costly=True)

    def worked_steps(self, stage: Stage) -> Iterator[kit.Step]:
        t = stage.iteration
        step = partial(self.step, number=t, key=t <= 2)
        if t > 1:
            ask = partial(questions.residual, stage=stage) if t == 2 else None
            traced = partial(residuals, self.y, self.f(t - 1))
            yield step("residuals", round_pages.residuals, stage, ask=ask, traced=traced)
        yield step(
            "tree",
            round_pages.tree,
            stage,
            traced=lambda: partial(mean_and_variance, self.in_leaf(stage, leaves_of(stage)[0])),
        )
        ask = partial(questions.new_sum, stage=stage) if t == 2 else None
        yield step("sum", round_pages.sum_so_far, stage, ask=ask, traced=stage, code=ROUND_CODE)

    def later_steps(self) -> Iterator[kit.Step]:
        frames = shown_rounds(WORKED_ROUNDS + 1, len(self.stages))
        for t in frames:
            stage, is_last = self.stages[t - 1], t == len(self.stages)
            yield self.step(
                "sum",
                round_pages.sum_so_far,
                stage,
                number=t,
                seconds=READING_SECONDS if is_last else kit.frame_seconds(len(frames)),
                key=is_last,
                traced=stage,
                code=ROUND_CODE,
            )

    def apply(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True, code=[BoostingTree.predict])
        predict = self.model.predict
        self.sample = self.query(self.canvas.centre)
        self.phase("result", Text("Result"))
        yield step("query", result_pages.query, traced=partial(predict, [self.sample]))
        yield step("result", result_pages.result, traced=partial(predict, self.samples.X))

    def result(self) -> Mapping[str, object]:
        held_out = self.held_out_errors
        return {
            "start": self.model.start_,
            "trees": [round_pages.rules(self, stage) for stage in self.stages],
            "losses": self.losses,
            "loss": self.losses[-1],
            "mse": self.losses[-1] / len(self.y),
            "r2": self.r2,
            **({} if held_out is None else {"best_round": int(np.argmin(held_out)) + 1}),
            "iterations": len(self.stages),
            "query": self.sample,
            "prediction": self.model.predict([self.sample])[0],
        }

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            boosting_tree(self.model).code,
            Text(
                "scikit-learn always starts from the mean, which changes no prediction. It rounds "
                "the features to single precision, and settles ties between cuts at random."
            ),
        )
