"""The Gaussian mixture: share the rows out, fit each Gaussian to its shares, and repeat."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from algorithms.clustering import mixture
from gui import kit
from gui.data.limits import MOST_ROWS
from gui.engine.steps import READING_SECONDS
from gui.lessons.clustering.gaussian_mixture import (
    first_round_pages,
    later_pages,
    questions,
    settings,
)
from gui.lessons.clustering.gaussian_mixture.state import State
from gui.lessons.clustering.shared.colors import HEARTS, kept_styles
from gui.lessons.clustering.shared.profile import profile
from gui.lessons.clustering.shared.prototypes import START
from gui.text import Text

MOST_FEATURES = 100  # each component has a full covariance matrix, which every round keeps
MOST_CELLS = 250_000  # each of up to 300 rounds reads them all, once for each component
FIGURE_ROUNDS = (2, 5, 10, 20, 50)  # those that go on paper, besides the last


class MixtureLesson(State, declared=settings):
    needs = replace(State.needs, most_rows=MOST_ROWS, most_cells=MOST_CELLS)

    def train(self) -> Iterator[kit.Step | None]:
        if (count := len(self.samples.features)) > MOST_FEATURES:
            raise kit.Problem(
                Text(
                    "A mixture takes at most {most} features, and the table has {count}. Choose "
                    "fewer, reduce them by PCA first, or use k-means.",
                    most=MOST_FEATURES,
                    count=count,
                ),
                kit.Offer(Text("Use k-means"), lesson="k-means"),
            )
        self.phase("start", Text("Start"))
        yield self.step("data", first_round_pages.data, key=True)
        yield from self.scaling_steps()
        self._choose_start()
        yield from self._fit()
        if (order := self._order_by_colour()) != sorted(order):
            self.start = self.start[order]
            yield from self._fit()
        balls = partial(mixture.Mixture.of_balls, self.start, self.variance)
        yield self.step("start", first_round_pages.start, key=True, traced=balls)
        yield from self._first_round_steps()
        yield from self._later_steps()
        yield from self._closing_steps()

    def _fit(self) -> Iterator[None]:
        iterations, self.rounds = self.settings[settings.ITERATIONS], []
        self.model = mixture.GaussianMixture(self.k, self.start, self.variance, iterations)
        for made in self.watch(self.model.steps(self.X)):
            self.rounds.append(made)
            yield None
        self.labels = self.model.labels_

    def _order_by_colour(self) -> list[int]:
        """EM can end far from its k-means start, so only the end tells which cluster is which."""
        hearts = self.settings[HEARTS]
        if self.is_start_typed or hearts is None:
            return list(range(self.k))
        styles = kept_styles(self.samples.X, self.scaling.spread, self.labels, hearts)
        return [*styles.argsort().tolist(), *range(len(styles), self.k)]

    def _choose_start(self) -> None:
        self.is_start_typed = self.take_typed_start()
        if not self.is_start_typed:
            _drawn, self.start = self.draw_start()
            self.start_rows = None
            del self.automatic[START]
        usual = mixture.variance_about(self.X, self.start)
        if self.start_rows is not None and (overall := self.X.var(axis=0).mean()) > 0:
            # Single rows are rough guesses, so the components start wide enough to reach them all.
            usual = 10.0 ** math.ceil(math.log10(overall) - 1e-6)
        self.automatic[settings.VARIANCE] = usual = float(f"{usual:.2g}")
        self.variance = self.settings[settings.VARIANCE] or usual

    def _first_round_steps(self) -> Iterator[kit.Step]:
        self.phase("first", Text("The first round"))
        pages, x, first = first_round_pages, self.X[[self.worked_row]], self.first
        step = partial(self.step, key=True, code=[mixture.expect])
        density = partial(mixture.log_density, x, first.mu[0], first.Sigma[0])
        yield step("density", pages.density, traced=density, code=[mixture.log_density])
        yield step(
            "posterior",
            pages.posterior,
            ask=questions.share,
            traced=partial(mixture.expect, x, first),
        )
        yield step("expect", pages.expect, traced=partial(mixture.expect, self.X, first))
        m_step = partial(
            step,
            traced=lambda: mixture.maximize(self.X, self.first_gamma, first),
            code=[mixture.maximize],
        )
        yield m_step("means", pages.means, ask=questions.moved_mean)
        yield m_step("covariances", pages.covariances)
        yield m_step("weights", pages.weights)
        made, code = self.rounds[1], [mixture.GaussianMixture.steps]
        yield step(
            "likelihood", later_pages.likelihood, ask=questions.likelihood, traced=made, code=code
        )

    def _later_steps(self) -> Iterator[kit.Step]:
        self.phase("rounds", Text("More rounds"))
        for made in self.rounds[2:]:
            is_last = made is self.rounds[-1]
            yield self.step(
                "round",
                later_pages.later_round,
                made,
                number=made.iteration,
                seconds=READING_SECONDS if is_last else kit.frame_seconds(len(self.rounds)),
                key=is_last,
                on_paper=is_last or made.iteration in FIGURE_ROUNDS,
                traced=made,
                code=[mixture.GaussianMixture.steps],
            )

    def _closing_steps(self) -> Iterator[kit.Step]:
        self.phase("result", Text("Result"))
        step = partial(self.step, key=True)
        if self.collapsed:
            yield step("collapse", later_pages.collapse)
        predict = partial(self.model.predict, self.X)
        code = [mixture.GaussianMixture.predict]
        yield step("assign", later_pages.assign, traced=predict, code=code)
        factors = later_pages.NARROWING
        frame = partial(self.step, seconds=kit.frame_seconds(len(factors)), on_paper=False)
        for number, factor in enumerate(factors[:-1], 1):
            yield frame("narrowing", later_pages.limit, factor, number=number)
        step = partial(step, number=len(factors))
        yield step("limit", later_pages.limit, factors[-1])
        if self.hides_features:
            yield step("profile", profile, costly=True)
        yield step("result", later_pages.result, costly=True)

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "k": self.k,
            "weights": model.weights_,
            "means": self.in_table_units(model.means_),
            "covariances": self.in_table_squares(model.covariances_),
            "log_likelihood": model.log_likelihood_,
            "log_likelihoods": [made.log_likelihood for made in self.rounds],
            "iterations": model.n_iter_,
            "converged": model.converged_,
            "collapsed": [label + 1 for label in self.collapsed],
            **super().result(),
        }

    def scores(self) -> Mapping[str, str]:
        return {"LL": self.digits(self.model.log_likelihood_), **super().scores()}

    def counterpart(self) -> kit.Counterpart:
        estimator = (
            f"mixture.GaussianMixture(\n    {self.k},\n"
            f"    weights_init=np.full({self.k}, 1 / {self.k}),\n"
            "    means_init=model.start,\n"
            f"    precisions_init=[np.eye(X.shape[1]) / model.variance] * {self.k},\n"
            "    reg_covar=1e-9,\n    tol=1e-6,\n    max_iter=1000,\n)"
        )
        return self.scikit_counterpart(
            estimator,
            Text(
                "This call runs until LL stops rising. It adds reg_covar to every variance, where "
                "ours widens only a component that has become flat. Its score is LL divided by m."
            ),
        )
