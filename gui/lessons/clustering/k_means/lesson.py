"""k-means: assign each row to the nearest mean, move each mean, and repeat."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.arrays import Integers
from algorithms.clustering import k_means
from algorithms.clustering.validity import PairCounts
from gui import kit
from gui.engine.canvas import MOST_NUMBERED
from gui.lessons.clustering.k_means import (
    choice_pages,
    index_pages,
    questions,
    round_pages,
    settings,
)
from gui.lessons.clustering.k_means.settings import SEEDING, Seeding
from gui.lessons.clustering.k_means.state import State
from gui.lessons.clustering.k_means.trials import Spacing
from gui.lessons.clustering.shared.indices import pair_counts
from gui.lessons.clustering.shared.profile import profile
from gui.text import Text

MOST_DRAWS_SHOWN, MOST_ROUNDS_ON_PAPER = 3, 8


class KMeansLesson(State, declared=settings):
    def train(self) -> Iterator[kit.Step | None]:
        self.phase("start", Text("Start"))
        yield self.step("data", round_pages.data, key=True)
        yield from self.scaling_steps()
        if not self.take_typed_start():
            seeding = self.settings[SEEDING]
            plus_plus = seeding is not Seeding.RANDOM
            self.is_best_of_many = seeding is Seeding.BEST
            tries = k_means.TRIES if self.is_best_of_many else 1
            drawn, _reached = self.draw_start(tries, plus_plus=plus_plus)
            yield from self._drawing_steps(drawn) if plus_plus else ()
        yield self.step("start", round_pages.start, key=True)

        self.model = k_means.KMeans(self.k, self.start)
        self.rounds = []
        self.errors = []
        for made in self.watch(self.model.steps(self.X)):
            self.rounds.append(made)
            means = [made.before, made.mu] if made.iteration == 1 else [made.mu]
            self.errors += [k_means.squared_error(self.X, made.labels, mu) for mu in means]
            yield None
        self.labels = self.model.labels_
        yield from self._round_steps()
        yield from self._index_steps()

    def _drawing_steps(self, drawn: Integers) -> Iterator[kit.Step]:
        for count in range(1, min(len(drawn), MOST_DRAWS_SHOWN + 1)):
            earlier = drawn[:count]
            yield self.step(
                "draw",
                round_pages.draw,
                earlier,
                int(drawn[count]),
                number=count,
                key=count == 1,
                traced=partial(self.chances_after, earlier),
            )

    def _round_steps(self) -> Iterator[kit.Step]:
        self.phase("rounds", Text("Assign and move"))
        first, count = self.rounds[0], len(self.rounds)
        moving = [k_means.move]
        step = partial(self.step, number=1, key=True, traced=first)
        row = partial(k_means.assign, self.X[[self.worked_row]], self.start)
        yield step("distances", round_pages.distances, ask=questions.nearest, traced=row)
        yield step(
            "assign", round_pages.assign, first, traced=partial(k_means.assign, self.X, self.start)
        )
        yield step("move", round_pages.move, first, ask=questions.moved_mean, code=moving)
        error = partial(k_means.squared_error, self.X, first.labels, first.mu)
        yield step("error", round_pages.error, traced=error)
        for made in self.rounds[1:]:
            is_second, is_last = made.iteration == 2, made.iteration == count
            step = partial(
                self.step,
                number=made.iteration,
                seconds=kit.frame_seconds(2 * count),
                on_paper=count <= MOST_ROUNDS_ON_PAPER or is_last,
                traced=made,
            )
            can_be_seen = len(self.X) <= MOST_NUMBERED and not self.hides_features
            ask = questions.changes if is_second and can_be_seen else None
            assign = partial(k_means.assign, self.X, made.before)
            yield step("assign", round_pages.assign, made, ask=ask, traced=assign)
            if is_last:
                step = partial(self.step, number=count, key=True, traced=made)
            yield step("move", round_pages.move, made, code=moving)

    def _index_steps(self) -> Iterator[kit.Step]:
        self.phase("indices", Text("Validity"))
        step = partial(self.step, key=True, costly=True)
        if len(np.unique(self.labels)) > 1:
            yield step("dbi", index_pages.dbi, traced=lambda: self.indices.geometry.davies_bouldin)
            yield step("dunn", index_pages.dunn, traced=lambda: self.indices.geometry.dunn)
        count_pairs = partial(pair_counts, self.samples, self.labels)
        if (counts := count_pairs()) is not None:
            yield step("pairs", index_pages.pairs, counts, traced=count_pairs, code=[PairCounts.of])
            indices = (counts.jaccard, counts.fowlkes_mallows, counts.rand)
            yield step(
                "external",
                index_pages.external,
                counts,
                traced=lambda: [each() for each in indices],
            )

    def apply(self) -> Iterator[kit.Step]:
        self.phase("choices", Text("The start and k"))
        step = partial(self.step, key=True, costly=True)
        yield step("starts", choice_pages.starts)
        yield step("elbow", choice_pages.elbow)
        if self.settings[settings.COMPARE] and self.compared_counts:
            self.phase("compare", Text("Nine runs"))
            for k in self.compared_counts:
                for spacing in Spacing:
                    number = len(Spacing) * k + spacing.value
                    yield step("trial", choice_pages.trial, k, spacing, number=number)
            yield step("comparison", choice_pages.comparison, number=number + 1)
        self.phase("result", Text("Result"))
        if self.hides_features:
            yield step("profile", profile)
        yield step("result", round_pages.result)

    def result(self) -> Mapping[str, object]:
        return {
            "k": self.k,
            "start": None if self.start_rows is None else self.row_numbers(self.start_rows),
            "means": self.in_table_units(self.model.cluster_centers_),
            "loss": self.model.inertia_,
            "losses": self.errors[1:],
            "iterations": self.model.n_iter_,
            "converged": self.rounds[-1].is_settled,
            **super().result(),
        }

    def scores(self) -> Mapping[str, str]:
        return {"E": self.digits(self.model.inertia_), **super().scores()}

    def counterpart(self) -> kit.Counterpart:
        return self.scikit_counterpart(
            f"cluster.KMeans({self.k}, init=np.array(model.start), n_init=1, tol=0)",
            Text(
                "It counts clusters from 0, and restarts one that has lost all its rows. Its "
                "davies_bouldin_score measures a cluster by distances from the mean, so it differs."
            ),
        )
