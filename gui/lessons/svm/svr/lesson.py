"""Support vector regression: the tube, its loss, and the rows that hold it."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.linear import LeastSquares
from algorithms.svm import SupportVectorRegressor
from algorithms.svm.dual import Multipliers
from algorithms.svm.regressor import insensitive_loss, tube_objective
from gui import kit
from gui.lessons.svm.shared import machine
from gui.lessons.svm.svr import model_pages, pages, questions, settings
from gui.lessons.svm.svr.state import State
from gui.text import Text


class Svr(State, declared=settings):
    needs = machine.needs(kit.Task.REGRESSION)

    def train(self) -> Iterator[kit.Step | None]:
        X, step = self.samples.X, partial(self.step, key=True)
        model = SupportVectorRegressor(epsilon=self.settings[settings.EPSILON])
        settings.KERNELS.begin(self, model)
        self.line = LeastSquares().fit(X, self.y)
        self.automatic[settings.EPSILON] = model.epsilon_

        self.phase("tube", Text("The tube"))
        traced = partial(self.line.predict, X)
        yield step("squares", pages.squares, traced=traced, code=[LeastSquares.predict])
        yield from self.scaling_steps()
        yield from self.solve()
        yield step("tube", pages.tube)
        losses = partial(insensitive_loss, self.z, model.epsilon_)
        yield step("loss", pages.loss, ask=questions.loss, traced=losses)
        norm = model.solution_.squared_norm
        cost = partial(tube_objective, norm, self.z[self.is_outside], model.epsilon_, model.C_)
        yield step("objective", pages.objective, traced=None if self.is_hard else cost)
        yield from self.dual_steps()
        self.phase("result", Text("Result"))
        yield step("comparison", model_pages.comparison)

    def dual_steps(self) -> Iterator[kit.Step]:
        step, model = partial(self.step, key=True), self.model
        solution = model.solution_
        self.phase("dual", Text("Support vectors"))
        row = self.clearest_row
        ask = None if row is None else partial(questions.pull, row=row)
        yield step("dual", pages.dual, ask=ask, traced=solution, code=machine.DUAL_CODE)
        if len(model.support_) and self.is_linear:
            yield step("weights", model_pages.weights, traced=model.scaled_weights)
        elif len(model.support_):
            yield step("terms", model_pages.terms)
        yield step("bias", model_pages.bias, traced=solution, code=[Multipliers.bias])

    def apply(self) -> Iterator[kit.Step]:
        step, predict = partial(self.step, key=True, code=machine.F_CODE), self.model.predict
        self.sample = self.query(self.canvas.centre)
        self.phase("result", Text("Result"))
        yield step("query", model_pages.query, traced=partial(predict, [self.sample]))
        yield step("result", model_pages.result, traced=partial(predict, self.samples.X))

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            **super().result(),
            "alpha": model.alpha_,
            "alpha_hat": model.alpha_hat_,
            "epsilon": model.epsilon_,
            "mse": np.mean(self.z**2),
            "r2": model.score(self.samples.X, self.y),
            "query": self.sample,
            "prediction": model.predict([self.sample])[0],
        }
