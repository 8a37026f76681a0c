"""t-SNE: neighbours in the data pull together on a map, and all other points push apart."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain, pairwise
from typing import Any

import numpy as np

from algorithms.reduction.perplexity import neighbour_shares
from algorithms.reduction.trustworthiness import trustworthiness
from algorithms.reduction.tsne import TSNE, Affinities, Layout
from algorithms.reduction.tsne_forces import forces, loss
from gui.engine.canvas import X_AXIS, Y_AXIS
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Problem
from gui.lessons.reduction.shared.manifold import MapLesson
from gui.lessons.reduction.shared.picked_row import picked_sample
from gui.lessons.reduction.tsne import questions as ask
from gui.lessons.reduction.tsne import settings as own
from gui.lessons.reduction.tsne.descent import DescentPages
from gui.lessons.reduction.tsne.followed import Followed
from gui.lessons.reduction.tsne.neighbours import NeighbourPages
from gui.lessons.reduction.tsne.reading import ReadingPages
from gui.lessons.reduction.tsne.stage import Snapshot, Stage
from gui.page.numbers import exact
from gui.page.page import Offer
from gui.page.parameters import Parameter, Settings
from gui.text import Text, _

NEIGHBOURS = Phase("neighbours", Text("Neighbours"))
MAP = Phase("map", Text("Map"))
GATHER = Phase("gather", Text("Gather"))
SPREAD = Phase("spread", Text("Spread"))
READ = Phase("read", Text("Read the map"))

LEAST_ROWS = 4
GUESSES_SHOWN = 4
PAGES_GATHERING, PAGES_SPREADING = 32, 40
PAGE_SECONDS = 0.22
TRUSTED_NEIGHBOURS = 5


def _shown_iterations(after: int, last: int, count: int) -> set[int]:
    """Close together at first, when the points move fastest."""
    shares = np.linspace(0, 1, count + 1)[1:] ** 2
    return set((after + np.ceil(shares * (last - after))).astype(int).tolist())


class Tsne(MapLesson):
    idea = Text(
        "Give every row a point on a flat map. Rows that are neighbours in the data pull together "
        "and all others push apart, until the map has the data's neighbourhoods."
    )
    examples = own.EXAMPLES
    own_parameters = own.PARAMETERS
    references = own.REFERENCES
    symbols = own.SYMBOLS
    script_outputs = own.SCRIPT_OUTPUTS
    first_share = 0.59
    model: TSNE

    def tune(self, settings: Settings) -> None:
        super().tune(settings)
        samples = self.samples
        usual = min(max(math.isqrt(len(samples)), own.LEAST_PERPLEXITY), own.USUAL_PERPLEXITY)
        self.automatic[own.PERPLEXITY] = float(usual)
        self.perplexity = settings[own.PERPLEXITY] or float(usual)
        if len(samples):
            self.automatic[own.POINT] = int(samples.rows[0]) + 1
        self.followed = Followed(samples, picked_sample(self, own.POINT) or 0, self.perplexity)

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        """More than two features are shown by their principal components, not two at a time."""
        return parameter not in (X_AXIS, Y_AXIS) and super().has_use_for(parameter)

    def train(self) -> Iterator[Step | None]:
        self._check()
        self.model = TSNE(
            self.perplexity,
            self.settings[own.KERNEL],
            self.settings[own.EXAGGERATION],
            self.settings[own.LEARNING_RATE],
            self.settings[own.ITERATIONS],
            self.settings[own.INIT],
            self.settings[own.START_SEED],
        )
        self.stage = Stage(self)
        self.snapshots: list[Snapshot] = []
        yield from self._one_point()

        steps = self.model.steps(self.samples.X)
        for step in self.watch(steps):
            if isinstance(step, Affinities):
                self.affinities = step
                break
            yield None
        show, question = NeighbourPages(self.stage).joint, partial(ask.joint, self.stage)
        yield Step(NEIGHBOURS, "joint", show, key=True, question=question, made=self.affinities)
        # Not watched, which would keep every layout. The code view redoes a single iteration.
        yield from self._descent(step for step in steps if isinstance(step, Layout))
        self.embedding = self.model.embedding_
        yield from self._reading()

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

    def counterpart(self) -> Counterpart:
        init = self.model.init if len(self.samples.features) > 1 else "random"
        return Counterpart(
            "from sklearn import manifold\n\n"
            f"estimator = manifold.TSNE(perplexity={self.perplexity!r}, init={init!r}, "
            f"random_state={self.model.seed}).fit(X)",
            Text(
                "scikit-learn approximates the push with a Barnes–Hut tree, exaggerates more and "
                "for longer, and has only the Student-t kernel. Its map has much the same "
                "neighbourhoods, but other coordinates."
            ),
        )

    def _check(self) -> None:
        m = len(self.samples)
        if m < LEAST_ROWS:
            raise Problem(
                Text(
                    "t-SNE needs at least {least} rows, and the data has {count}. Add some.",
                    least=LEAST_ROWS,
                    count=m,
                )
            )
        if not np.ptp(self.samples.X, axis=0).any():
            raise Problem(
                Text("All the rows are the same, so none is nearer than another. Move some points.")
            )
        if self.perplexity >= m - 1:
            raise Problem(
                Text(
                    "A perplexity of {perplexity} asks for about that many neighbours, and each "
                    "row has only {others} others. Choose a perplexity below {others}.",
                    perplexity=exact(self.perplexity),
                    others=m - 1,
                ),
                Offer(Text("Use a perplexity that suits the data"), (own.PERPLEXITY.to(None),)),
            )

    def _one_point(self) -> Iterator[Step]:
        pages = NeighbourPages(self.stage)

        def redo(number: int) -> object:
            followed = self.followed
            squares = followed.distances[np.newaxis] ** 2
            return partial(neighbour_shares, squares, followed.guess(number).sigma)

        yield Step(NEIGHBOURS, "distances", pages.distances, seconds=3.0, key=True)
        yield Step(NEIGHBOURS, "shares", pages.shares, seconds=3.0, key=True, made=partial(redo, 1))
        for number in range(1, GUESSES_SHOWN + 1):
            first = number == 1
            yield Step(
                NEIGHBOURS,
                "guess",
                partial(pages.guess, number),
                number,
                2.5 if first else 1.0,
                first,
                question=partial(ask.perplexity, self.stage) if first else None,
                made=partial(redo, number),
            )
        yield Step(
            NEIGHBOURS,
            "width",
            pages.width,
            seconds=2.5,
            key=True,
            made=lambda: self.followed.search(),  # of whichever point is followed by then
        )

    def _descent(self, layouts: Iterator[Layout]) -> Iterator[Step | None]:
        model, P, pages = self.model, self.affinities.P, DescentPages(self.stage)
        early = model.early_iterations
        shown = _shown_iterations(0, early, PAGES_GATHERING)
        shown |= _shown_iterations(early, model.iterations, PAGES_SPREADING)

        start, first = next(layouts), next(layouts)
        yield from self._opening(self._snapshot(start, start), self._snapshot(start, first))
        for before, layout in pairwise(chain([first], layouts)):
            number = layout.iteration
            if number not in shown:
                yield None
                continue
            snapshot = self._snapshot(before, layout)
            phase, show = GATHER if number <= early else SPREAD, partial(pages.iteration, snapshot)
            advance = partial(model.advance, P, before)
            yield Step(phase, "iteration", show, number, PAGE_SECONDS, made=advance)
            if number == early:
                add_up = partial(forces, P, layout.Z, model.kernel)
                show = partial(pages.release, snapshot, add_up())
                question = partial(ask.release, self.stage, snapshot)
                yield Step(
                    SPREAD,
                    "release",
                    show,
                    seconds=2.5,
                    key=True,
                    question=question if model.exaggeration > 1 else None,
                    made=add_up,
                )

    def _opening(self, start: Snapshot, first: Snapshot) -> Iterator[Step]:
        """The first iteration, part by part."""
        model, P, pages = self.model, self.affinities.P, DescentPages(self.stage)
        show, question = partial(pages.kernel, start), partial(ask.room, self.stage)
        begin = partial(model.start, self.samples.X)
        yield Step(MAP, "kernel", show, key=True, question=question, made=begin)
        measure = partial(loss, P, start.layout.Z, model.kernel)
        yield Step(MAP, "loss", partial(pages.loss, start), made=measure)
        add_up = partial(forces, P, start.layout.Z, model.kernel)
        acting = add_up()
        yield Step(MAP, "forces", partial(pages.first_forces, start, acting), key=True, made=add_up)
        advance = partial(model.advance, P, start.layout)
        yield Step(MAP, "update", partial(pages.update, first, acting), seconds=2.5, made=advance)

    def _snapshot(self, before: Layout, layout: Layout) -> Snapshot:
        snapshot = Snapshot(before, layout, loss(self.affinities.P, layout.Z, self.model.kernel))
        self.snapshots.append(snapshot)
        return snapshot

    def _reading(self) -> Iterator[Step | None]:
        X, pages = self.samples.X, ReadingPages(self.stage)
        yield Step(READ, "sizes", pages.sizes, seconds=3.0, key=True)
        yield Step(READ, "gaps", pages.gaps, seconds=3.0, key=True)
        k = min(TRUSTED_NEIGHBOURS, (len(X) - 1) // 2)
        self.trust_of_pca = trustworthiness(X, self.stage.shadow, k)
        yield None
        measure = partial(trustworthiness, X, self.embedding, k)
        self.trust = measure()
        yield Step(READ, "result", pages.result, key=True, made=measure)
