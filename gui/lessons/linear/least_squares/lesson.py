"""Least squares: a line by hand, the closed form that beats it, and where that breaks down."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.linear import LeastSquares
from algorithms.linear.least_squares import Means, NormalEquations, Rank, Sums
from algorithms.linear.squared_error import Score
from algorithms.linear.stable_solving import Factors
from gui import kit
from gui.data.limits import MOST_CELLS, MOST_COLUMNS
from gui.kit.named_weights import weights_by_feature
from gui.kit.regression import SCORE_CODE, new_sample, require_spread
from gui.lessons.linear.least_squares import (
    line_pages,
    matrix_pages,
    questions,
    rank_pages,
    result_pages,
    settings,
)
from gui.lessons.linear.least_squares.settings import DEGREE, LINE, RIDGE
from gui.lessons.linear.least_squares.state import State
from gui.text import Text

USE_DEGREE_1 = kit.Offer(Text("Use degree 1"), (DEGREE.to(1),))


class LeastSquaresLesson(State, declared=settings):
    needs = kit.Needs(kit.Task.REGRESSION)

    def train(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True)
        self.solve()
        self.phase("hand", Text("By hand"))
        yield step("line", line_pages.line, traced=lambda: self.user_line.at(self.canvas.xy[:, 0]))
        yield step("squares", line_pages.squares, ask=questions.square, traced=self.user_loss)
        if self.one_column:
            yield from self.closed_form()
        yield from self.matrix_form()

    def closed_form(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True)
        model = self.model
        self.phase("closed-form", Text("Closed form"))
        yield step("map", line_pages.loss_map, traced=self.user_loss)
        yield step(
            "derivatives",
            line_pages.derivatives,
            traced=lambda: self.user_line.derivatives(*self.canvas.xy.T),
        )
        yield step("means", line_pages.means, traced=model.means_)
        yield step("sums", line_pages.sums, traced=model.sums_, code=[Sums.of])
        yield step("spread", line_pages.spread, traced=model.sums_, code=[Sums.of])
        refit = partial(replace(model).fit, self.samples.X, self.samples.values)
        yield step(
            "slope",
            line_pages.slope,
            ask=questions.slope,
            traced=refit,
            code=[Sums.of, Sums.slope, Factors.solve],
        )
        traced = partial(model.means_.intercept, model.coef_)
        yield step("intercept", line_pages.intercept, ask=questions.intercept, traced=traced)

    def matrix_form(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True)
        model, X, y = self.model, self.samples.X, self.samples.values
        self.phase("matrix", Text("Matrix form"))
        if model.degree > 1:
            yield step("powers", matrix_pages.powers, traced=partial(model.powers_.apply, X))
        code: list[object] = [NormalEquations.of]
        yield step("design", matrix_pages.design, traced=model.normal_, code=code)
        yield step(
            "normal", matrix_pages.normal, ask=questions.corner, traced=model.normal_, code=code
        )
        if self.is_singular:
            yield step(
                "rank",
                rank_pages.rank,
                ask=questions.solutions,
                traced=self.rank,
                code=[LeastSquares.steps],
            )
        if model.ridge:
            traced = partial(model.penalised_error, X, y)
            code = [LeastSquares.penalised_error]
            yield step("ridge", rank_pages.ridge, traced=traced, code=code)
        yield step(
            "solve",
            matrix_pages.solve,
            ask=None if self.is_singular or self.one_column else questions.solutions,
            traced=lambda: model.means_.intercept(model.factors_.solve(model.ridge)),
            code=[Factors.solve, Means.intercept],
        )

    def apply(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True)
        model, features = self.model, len(self.samples.features)
        self.automatic[LINE] = tuple(self.grips.ravel().tolist())
        self.query_sample = new_sample(self, model.predict)
        self.phase("result", Text("Result"))
        code = [LeastSquares.predict]
        if features > 1 and model.degree == 1:
            traced = partial(model.predict, self.samples.X)
            yield step("weights", result_pages.weights, traced=traced, code=code)
        ask = questions.prediction if len(model.coef_) <= questions.MOST_TERMS else None
        traced = partial(model.predict, [self.query_sample])
        yield step("predict", result_pages.predict, ask=ask, traced=traced, code=code)
        score = partial(Score.of, model, self.samples.X, self.samples.values)
        if features == 1 or model.degree > 1:
            yield step("degrees", result_pages.degrees, costly=True, traced=score, code=SCORE_CODE)
        yield step("result", result_pages.result, traced=score, code=SCORE_CODE)

    def solve(self) -> None:
        samples, degree = self.samples, self.settings[DEGREE]
        require_spread(samples)
        columns = len(samples.features) * degree
        if degree > 1 and (columns > MOST_COLUMNS or columns * len(samples) > MOST_CELLS):
            message = Text(
                "At degree {degree}, X would have {rows} rows and {columns} columns, which is too "
                "large. Choose a lower degree or fewer features.",
                degree=degree,
                rows=len(samples),
                columns=columns,
            )
            raise kit.Problem(message, USE_DEGREE_1)
        self.model = LeastSquares(self.settings[RIDGE], degree)
        for step in self.watch(self.model.steps(samples.X, samples.values)):
            if isinstance(step, Rank):
                self.rank = step
        if not np.isfinite([*self.model.coef_, self.model.intercept_]).all():
            message = Text(
                "In these units, powers of degree {degree} are too large or too small to compute "
                "with. Choose a lower degree or another unit.",
                degree=degree,
            )
            raise kit.Problem(message, USE_DEGREE_1)

    def result(self) -> Mapping[str, object]:
        w, degree = self.model.coef_, self.model.degree
        by_power = w.reshape(degree, -1).T
        return {
            "w": w,
            "b": self.model.intercept_,
            "weights_by_feature": weights_by_feature(self, by_power if degree > 1 else w),
            **self.fit_scores.result(),
            "rank": self.rank.rank,
            "query": self.query_sample,
            "prediction": self.model.predict([self.query_sample])[0],
        }

    def counterpart(self) -> kit.Counterpart:
        ridge, degree, before = self.model.ridge, self.model.degree, ""
        estimator = (
            f"linear_model.Ridge(alpha={ridge!r})" if ridge else "linear_model.LinearRegression()"
        )
        if degree > 1:
            before = f"exponents = range(1, {degree + 1})"
            powers = (
                "preprocessing.FunctionTransformer(lambda X: np.hstack([X**k for k in exponents]))"
            )
            estimator = kit.pipeline_code("preprocessing.StandardScaler()", powers, estimator)
        differences = Text(
            "scikit-learn also leaves b unpenalised and takes the shortest of equally good w. "
            "Its PolynomialFeatures would add products of different features."
        )
        return kit.scikit_counterpart(estimator, differences, before=before)
