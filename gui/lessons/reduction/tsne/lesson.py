"""t-SNE: neighbours in the data pull together on a map, and all other points push apart."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np

from algorithms.reduction import perplexity, tsne_forces
from algorithms.reduction.graph import distances_from
from algorithms.reduction.trustworthiness import trustworthiness
from algorithms.reduction.tsne import TSNE, Affinities, Layout
from gui import kit
from gui.lessons.reduction.tsne import (
    descent_pages,
    neighbour_pages,
    questions,
    reading_pages,
    settings,
)
from gui.lessons.reduction.tsne.state import Snapshot, State
from gui.text import Text, _

LEAST_ROWS = 4
GUESSES_SHOWN = 4
PAGES_GATHERING, PAGES_SPREADING = 32, 40
PAGE_SECONDS = 0.12
TRUSTED_NEIGHBOURS = 5
LOSS_CODE = (tsne_forces.loss, tsne_forces.mismatch)
FORCE_CODE = (tsne_forces.forces, tsne_forces.strengths)


def _shown_iterations(after: int, last: int, count: int) -> list[int]:
    """Close together at first, when the points move fastest."""
    shares = np.linspace(0, 1, count + 1)[1:] ** 2
    return [after + int(later) for later in np.ceil(shares * (last - after))]


class Tsne(State, declared=settings):
    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        """More than two features are shown by their principal components, not two at a time."""
        return parameter not in (kit.X_AXIS, kit.Y_AXIS) and super().has_use_for(parameter)

    def train(self) -> Iterator[kit.Step | None]:
        self._check_rows()
        self.model = TSNE(
            self.perplexity,
            self.settings[settings.KERNEL],
            self.settings[settings.EXAGGERATION],
            self.settings[settings.LEARNING_RATE],
            self.settings[settings.ITERATIONS],
            self.settings[settings.INIT],
            self.settings[settings.START_SEED],
        )
        self.snapshots = []
        self.phase("neighbours", Text("Neighbours"))
        yield from self._one_row_steps()

        steps = self.model.steps(self.samples.X)
        for found in self.watch(steps):
            if isinstance(found, Affinities):
                self.affinities = found
                break
            yield None
        step = partial(self.step, traced=self.affinities, code=[perplexity.joint_shares])
        yield self.step("widths", neighbour_pages.widths, key=True)
        yield step("joint", neighbour_pages.joint, key=True, ask=questions.joint)

        # Not watched, which would keep every layout. The code view redoes a single iteration.
        layouts = (found for found in steps if isinstance(found, Layout))
        yield from self._first_iteration_steps(next(layouts), next(layouts))
        yield from self._descent_steps(layouts)
        self.embedding = self.model.embedding_
        yield from self._reading_steps()

    def _check_rows(self) -> None:
        m = len(self.samples)
        if m < LEAST_ROWS:
            raise kit.Problem(
                Text(
                    "t-SNE needs at least {least} rows, and the data has {count}. Add some.",
                    least=LEAST_ROWS,
                    count=m,
                )
            )
        if not np.ptp(self.samples.X, axis=0).any():
            raise kit.Problem(
                Text("All the rows are the same, so none is nearer than another. Move some points.")
            )
        if self.perplexity >= m - 1:
            automatic = settings.PERPLEXITY.to(None)
            raise kit.Problem(
                Text(
                    "A perplexity of {perplexity} asks for about that many neighbours, and each "
                    "row has only {others} others. Choose a perplexity below {others}.",
                    perplexity=kit.exact(self.perplexity),
                    others=m - 1,
                ),
                kit.Offer(Text("Use a perplexity that suits the data"), (automatic,)),
            )

    def _one_row_steps(self) -> Iterator[kit.Step]:
        # Each of these traces whichever row is followed by the time that it is called.
        def measure() -> object:
            return distances_from(self.samples.X, self.followed.index)

        def share(count: int) -> object:
            return partial(self.followed.shares, self.followed.guess(count).sigma)

        def search() -> object:
            return self.followed.search()

        step = partial(self.step, seconds=3.0, key=True)
        yield step("distances", neighbour_pages.distances, traced=measure)
        yield step("shares", neighbour_pages.shares, traced=partial(share, 1))
        for count in range(1, GUESSES_SHOWN + 1):
            is_first = count == 1
            yield self.step(
                "guess",
                neighbour_pages.guess,
                count,
                number=count,
                seconds=3.0 if is_first else 0.9,
                key=is_first,
                ask=questions.perplexity if is_first else None,
                traced=partial(share, count),
                code=[perplexity.neighbour_shares],
            )
        code = [perplexity.search_widths]
        yield step("width", neighbour_pages.width, traced=search, code=code)

    def _first_iteration_steps(self, before: Layout, after: Layout) -> Iterator[kit.Step]:
        self.phase("map", Text("Map"))
        start, first = self._snapshot(before), self._snapshot(after)
        step = partial(self.step, key=True)
        compare, measure = descent_pages.compared_kernels, self._loss_call(before)
        yield step("kernel", descent_pages.kernel, ask=questions.room, traced=compare)
        yield step("start", descent_pages.first_map, start, traced=partial(self.map_shares, start))
        yield step("loss", descent_pages.loss, start, traced=measure, code=LOSS_CODE)
        add_up = self._forces_call(before)
        acting = add_up()
        yield step(
            "forces", descent_pages.first_forces, start, acting, traced=add_up, code=FORCE_CODE
        )
        advance = partial(self.model.advance, self.affinities.P, before)
        yield step(
            "update", descent_pages.update, first, acting, traced=advance, code=[TSNE.advance]
        )
        advance = partial(self.model.advance, self.affinities.P, after)
        layout = advance()
        second = Snapshot(layout, self._loss_call(layout)())
        acting = self._forces_call(after)()
        page = descent_pages.momentum
        yield step("momentum", page, after, second, acting, traced=advance, code=[TSNE.advance])

    def _descent_steps(self, layouts: Iterator[Layout]) -> Iterator[kit.Step | None]:
        early, last = self.model.early_iterations, self.model.iterations
        shown = _shown_iterations(0, early, PAGES_GATHERING)
        shown += _shown_iterations(early, last, PAGES_SPREADING)
        self.phase("gather", Text("Gather"))
        for layout in layouts:
            if layout.iteration not in shown:
                yield None
                continue
            snapshot = self._snapshot(layout)
            yield self.step(
                "iteration",
                descent_pages.iteration,
                snapshot,
                number=layout.iteration,
                seconds=PAGE_SECONDS,
                traced=self._loss_call(layout),
                code=LOSS_CODE,
            )
            if layout.iteration == early:
                self.phase("spread", Text("Spread"))
                yield self._release_step(snapshot)

    def _release_step(self, snapshot: Snapshot) -> kit.Step:
        add_up = self._forces_call(snapshot.layout)
        ask = partial(questions.release, snapshot=snapshot) if self.model.exaggeration > 1 else None
        step = partial(self.step, seconds=2.5, key=True, ask=ask, traced=add_up, code=FORCE_CODE)
        return step("release", descent_pages.release, snapshot, add_up())

    def _reading_steps(self) -> Iterator[kit.Step | None]:
        self.phase("read", Text("Read the map"))
        shares = partial(self.map_shares, self.snapshots[-1])
        yield self.step("settled", reading_pages.settled, key=True, traced=shares)
        yield self.step("sizes", reading_pages.sizes, seconds=3.0, key=True)
        yield self.step("gaps", reading_pages.gaps, seconds=3.0, key=True)
        X = self.samples.X
        k = min(TRUSTED_NEIGHBOURS, (len(X) - 1) // 2)
        self.trust_of_pca = trustworthiness(X, self.projected_by_pca, k)
        yield None
        measure = partial(trustworthiness, X, self.embedding, k)
        self.trust = measure()
        code = [trustworthiness]
        yield self.step("result", reading_pages.result, key=True, traced=measure, code=code)

    def _snapshot(self, layout: Layout) -> Snapshot:
        snapshot = Snapshot(layout, self._loss_call(layout)())
        self.snapshots.append(snapshot)
        return snapshot

    def _loss_call(self, layout: Layout) -> partial[tsne_forces.Loss]:
        return partial(tsne_forces.loss, self.affinities.P, layout.Z, self.model.kernel)

    def _forces_call(self, layout: Layout) -> partial[tsne_forces.Forces]:
        """For the iteration that follows."""
        alpha = self.model.pace(layout.iteration + 1, len(layout.Z)).alpha
        return partial(tsne_forces.forces, self.affinities.P, layout.Z, self.model.kernel, alpha)

    def result(self) -> Mapping[str, object]:
        return {
            "perplexity": self.perplexity,
            "iterations": self.model.iterations,
            "kl_divergence": self.model.kl_divergence_,
            "trustworthiness": self.trust.T,
            "trustworthiness_neighbours": self.trust.k,
            "rows": self.samples.rows + 1,
            "sigma": self.model.sigma_,
            "embedding": self.embedding,
        }

    def scores(self) -> Mapping[str, str]:
        return {
            _("Trustworthiness"): self.digits.fixed(self.trust.T),
            _("KL divergence"): self.digits(self.model.kl_divergence_),
        }

    def counterpart(self) -> kit.Counterpart:
        init = self.model.init if len(self.samples.features) > 1 else "random"
        return kit.scikit_counterpart(
            f"manifold.TSNE(perplexity={self.perplexity!r}, init={init!r}, "
            f"random_state={self.model.seed})",
            Text(
                "scikit-learn approximates the push with a Barnes–Hut tree, exaggerates 12 times "
                "for 250 iterations, and has only the Student-t kernel. Its map has much the "
                "same neighbourhoods, but other coordinates."
            ),
            fit="X",
        )
