"""Least squares: a line by hand, the closed form that beats it, and where that breaks down."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.linear import LeastSquares
from algorithms.linear.least_squares import Means, NormalEquations, Rank, Solution, Sums
from gui.data.limits import MOST_CELLS, MOST_COLUMNS
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.linear.least_squares import line, matrix, rank, use
from gui.lessons.linear.least_squares import questions as ask
from gui.lessons.linear.least_squares import settings as declared
from gui.lessons.linear.least_squares.settings import DEGREE, LINE, RIDGE
from gui.lessons.linear.least_squares.stage import Stage
from gui.lessons.linear.shared.named_weights import weights_by_feature
from gui.lessons.linear.shared.parts import RESULT_PHASE
from gui.lessons.linear.shared.regression import Scores, new_sample, require_spread
from gui.page.page import Offer
from gui.text import Text

BY_HAND = Phase("hand", Text("By hand"))
CLOSED_FORM = Phase("closed-form", Text("Closed form"))
MATRIX_FORM = Phase("matrix", Text("Matrix form"))

_STRAIGHT = Offer(Text("Use degree 1"), (DEGREE.to(1),))


class LeastSquaresLesson(Stage):
    idea = Text(
        "Of all lines, take the one whose squared vertical misses add up to the least. No search "
        "is needed: a formula gives it at once."
    )
    needs = Needs(Task.REGRESSION)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS

    def train(self) -> Iterator[Step]:
        self.solve()
        yield Step(BY_HAND, "line", partial(line.line, self), key=True)
        yield Step(
            BY_HAND,
            "squares",
            partial(line.squares, self),
            key=True,
            question=partial(ask.square, self),
        )
        if self.one_column:
            yield from self.closed_form()
        yield from self.matrix_form()

    def closed_form(self) -> Iterator[Step]:
        step = partial(Step, CLOSED_FORM, key=True)
        yield step("derivatives", partial(line.derivatives, self))
        yield step("means", partial(line.means, self), made=self.means)
        yield step("sums", partial(line.sums, self), made=self.sums)
        yield step(
            "slope",
            partial(line.slope, self),
            question=partial(ask.slope, self),
            made=self.solution,
        )
        yield step(
            "intercept",
            partial(line.intercept, self),
            question=partial(ask.intercept, self),
            made=self.solution,
        )

    def matrix_form(self) -> Iterator[Step]:
        step = partial(Step, MATRIX_FORM, key=True)
        if self.model.degree > 1:
            yield step("powers", partial(matrix.powers, self), made=self.model.powers_)
        yield step("design", partial(matrix.design, self), made=self.normal)
        yield step(
            "normal",
            partial(matrix.normal, self),
            question=partial(ask.corner, self),
            made=self.normal,
        )
        how_many = partial(ask.solutions, self)
        deficient = len(self.rank.free) > 0
        if deficient:
            yield step("rank", partial(rank.rank, self), question=how_many, made=self.rank)
        if self.model.ridge:
            yield step("ridge", partial(rank.ridge, self), made=self.solution)
        question = None if deficient or self.one_column else how_many
        yield step("solve", partial(matrix.solve, self), question=question, made=self.solution)

    def apply(self) -> Iterator[Step]:
        self.automatic[LINE] = tuple(self.grips.ravel().tolist())
        step, features = partial(Step, RESULT_PHASE, key=True), len(self.samples.features)
        if features > 1 and self.model.degree == 1:
            yield step("weights", partial(use.weights, self), made=self.solution)
        query = self.new_sample = new_sample(self, self.model.predict)
        few_terms = len(self.solution.w) <= ask.MOST_TERMS
        yield step(
            "predict",
            partial(use.predict, self, query),
            question=partial(ask.prediction, self, query) if few_terms else None,
            made=partial(self.model.predict, [query]),
        )
        if features == 1 or self.model.degree > 1:
            yield step("degrees", lambda: use.degrees(self, self.by_degree), costly=True)
        yield step(
            "result", partial(use.result, self), made=partial(self.model.predict, self.samples.X)
        )

    def solve(self) -> None:
        """The first page already scales its bars by the answer, so the algorithm runs before it."""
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
            raise Problem(message, _STRAIGHT)
        self.model = LeastSquares(self.settings[RIDGE], degree)
        for step in self.watch(self.model.steps(samples.X, samples.values)):
            match step:
                case Means():
                    self.means = step
                case Sums():
                    self.sums = step
                case NormalEquations():
                    self.normal = step
                case Rank():
                    self.rank = step
                case Solution():
                    self.solution = step
        if not np.isfinite([*self.model.coef_, self.model.intercept_]).all():
            message = Text(
                "In these units, powers of degree {degree} are too large or too small to compute "
                "with. Choose a lower degree or another unit.",
                degree=degree,
            )
            raise Problem(message, _STRAIGHT)

    @cached_property
    def by_degree(self) -> list[Scores]:
        samples, own = self.samples, self.model.degree
        top = max(own, use.USUAL_TOP_DEGREE) if len(samples.features) == 1 else own
        models = (replace(self.model, degree=degree) for degree in range(1, top + 1))
        return [Scores.of(model.fit(samples.X, samples.values), samples) for model in models]

    def result(self) -> Mapping[str, object]:
        w, degree = self.model.coef_, self.model.degree
        by_power = w.reshape(degree, -1).T
        return {
            "w": w,
            "b": self.model.intercept_,
            "weights_by_feature": weights_by_feature(self, by_power if degree > 1 else w),
            **self.fit_scores.result(),
            "rank": self.rank.rank,
            "query": self.new_sample,
            "prediction": self.model.predict([self.new_sample])[0],
        }

    def counterpart(self) -> Counterpart:
        ridge, degree = self.model.ridge, self.model.degree
        name = "Ridge" if ridge else "LinearRegression"
        imports = f"from sklearn.linear_model import {name}\n"
        estimator = f"Ridge(alpha={ridge!r})" if ridge else "LinearRegression()"
        if degree > 1:
            imports += (
                "from sklearn.pipeline import make_pipeline\n"
                "from sklearn.preprocessing import FunctionTransformer, StandardScaler\n\n"
                f"exponents = range(1, {degree + 1})\n"
                "powers = FunctionTransformer(lambda X: np.hstack([X**k for k in exponents]))\n"
            )
            estimator = f"make_pipeline(StandardScaler(), powers, {estimator})"
        return Counterpart(
            f"{imports}\nestimator = {estimator}.fit(X, y)",
            Text(
                "scikit-learn also leaves b unpenalised and takes the shortest of equally good w. "
                "Its PolynomialFeatures would add products of different features."
            ),
        )
