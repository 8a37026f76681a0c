"""LASSO: an L1 penalty, and proximal gradient descent."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.linear import LeastSquares
from algorithms.linear.scaling import Scaling
from algorithms.sparse import Lasso, choosing
from algorithms.sparse.active_set import minimum
from algorithms.sparse.proximal import ProximalStep, objective, proximal_step, soft_threshold
from algorithms.sparse.squares import Squares
from gui import kit
from gui.kit.named_weights import weights_by_feature
from gui.kit.regression import SCORE_CODE, Scores, require_spread
from gui.lessons.sparse.lasso import descent_pages, penalty_pages, questions, result_pages, settings
from gui.lessons.sparse.lasso.settings import ITERATIONS, L1, STANDARDIZE
from gui.lessons.sparse.lasso.state import State
from gui.text import Text

FEW_FEATURES = 30  # whose path is drawn finely; more make each λ costly
FINE_PATH, COARSE_PATH = 100, 25  # values of λ


class LassoLesson(State, declared=settings):
    needs = kit.Needs(kit.Task.REGRESSION)

    def train(self) -> Iterator[kit.Step | None]:
        require_spread(self.samples)
        step = partial(self.step, key=True)
        self.least_squares = LeastSquares().fit(self.samples.X, self.samples.values)
        self.phase("penalty", Text("The penalty"))
        yield step("squares", penalty_pages.squares)
        yield from self.fit()
        if self.model.standardizes:
            scale = partial(self.model.scaling_.apply, self.samples.X)
            yield step("scaling", penalty_pages.scaling, traced=scale, code=[Scaling.apply])
        yield step("circle", penalty_pages.circle, traced=partial(self.on_plane.ridge, self.l1))
        yield from self.follow_path()
        yield step(
            "diamond", penalty_pages.diamond, traced=partial(objective, self.f, self.l1, self.best)
        )

        yield from self.descent_steps()
        self.phase("choice", Text("The choice of λ"))
        ask = questions.last_to_go if len(self.best) > 1 else None
        yield step("path", penalty_pages.path, ask=ask, traced=self.f.largest_l1)
        if self.model.l1 is None:
            traced, code = self.model.trials_[-1], [choosing.trials]
            yield step("validation", penalty_pages.validation, traced=traced, code=code)

        self.phase("result", Text("Result"))
        if (pair := self.correlated_pair) is not None:
            errors = result_pages.resampled(self, pair)
            yield step("correlated", result_pages.correlated, pair, errors)
        score = partial(Scores.of, self.model, self.samples)
        yield step("result", result_pages.result, traced=score, code=[Lasso.predict, *SCORE_CODE])

    def fit(self) -> Iterator[None]:
        chosen = self.settings
        self.model = model = Lasso(chosen[L1], chosen[STANDARDIZE], chosen[ITERATIONS])
        self.proximal_steps = []
        for step in self.watch(model.steps(self.samples.X, self.samples.values)):
            if isinstance(step, ProximalStep):
                self.proximal_steps.append(step)
            yield None
        # Rounding leaves a correlation of some 10⁻¹⁶ where the data has none.
        if (np.abs(self.f.Xty) <= 1e-12 * self.f.lengths * np.sqrt(self.f.yty)).all():
            message = Text(
                "The target does not rise or fall with any feature, so every weight is 0 whatever "
                "λ is. Add a point, or choose another target."
            )
            raise kit.Problem(message)
        self.automatic[L1] = model.l1_
        self.best = minimum(self.f, self.l1, model.w_).w

    def follow_path(self) -> Iterator[None]:
        """From beyond the λ that leaves no weight, down to this run's or further."""
        largest, count = self.f.largest_l1(), len(self.best)
        smallest = min(largest * (1e-3 if count < len(self.samples) else 1e-2), self.l1 or np.inf)
        size = FINE_PATH if count <= FEW_FEATURES else COARSE_PATH
        self.l1s = np.append(2 * largest, np.geomspace(largest, smallest, size))
        path = []
        for w in self.model.path(self.l1s):
            path.append(w)
            yield None
        self.path = np.array(path)

    def descent_steps(self) -> Iterator[kit.Step]:
        first, *later = self.proximal_steps
        step = partial(self.step, number=1, key=True, traced=first)
        self.phase("first-iteration", Text("One iteration"))
        yield step("bound", descent_pages.bound, traced=self.f.lipschitz)
        code: list[object] = [proximal_step, Squares.gradient]
        ask = questions.gradient_step
        yield step("gradient", descent_pages.gradient, first, ask=ask, code=code)
        yield step("proximal", descent_pages.proximal, first, code=[proximal_step])
        code, ask = [proximal_step, soft_threshold], questions.soft_threshold
        yield step("threshold", descent_pages.threshold, first, ask=ask, code=code)

        self.phase("iterate", Text("Repeat"))
        first_zero = next((each for each in later if each.before[each.w == 0].any()), None)
        for each in later:
            key = each in (later[0], first_zero, later[-1])
            yield self.step(
                "update",
                descent_pages.update,
                each,
                number=each.iteration,
                seconds=3.0 if key else kit.frame_seconds(len(later)),
                key=key,
                traced=each,
                code=[Squares.gradient, *code],
                on_paper=key or each.iteration <= 5,
            )
        solve = partial(minimum, self.f, self.l1, self.proximal_steps[-1].w)
        yield self.step("optimum", descent_pages.optimum, key=True, traced=solve, code=[minimum])

    def result(self) -> Mapping[str, object]:
        model, names = self.model, self.samples.names
        return {
            "w": model.coef_,
            "b": model.intercept_,
            "weights_by_feature": weights_by_feature(self, model.coef_),
            "selected": [names[j] for j in np.flatnonzero(model.coef_)],
            "l1": model.l1_,
            "standardized": model.standardizes,
            "largest_l1": self.f.largest_l1(),
            "L": model.L_,
            "objective": objective(self.f, self.l1, model.w_),
            "iterations": model.n_iter_,
            "outcome": model.outcome_,
            **Scores.of(model, self.samples).result(),
        }

    def counterpart(self) -> kit.Counterpart:
        theirs = (
            f"linear_model.Lasso(alpha={self.l1!r} / (2 * len(X)), tol=1e-10, max_iter=100_000)"
        )
        code = kit.pipeline_code(
            "preprocessing.StandardScaler()" if self.model.standardizes else "",
            theirs if self.l1 else "linear_model.LinearRegression()",
        )
        differences = Text(
            "scikit-learn divides the squared error by 2m, so its alpha is λ/(2m). It reaches the "
            "same minimum by changing one weight at a time."
        )
        return kit.scikit_counterpart(code, differences)
