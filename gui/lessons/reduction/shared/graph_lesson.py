"""What a run of Isomap or LLE knows of its neighbour graph."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Self

import numpy as np

from algorithms.arrays import Integers
from algorithms.base import Embedder
from algorithms.reduction.graph import Distances, Neighbors, distances
from algorithms.reduction.isomap import SPARSE_K, suspected_short_circuits
from gui import kit
from gui.lessons.reduction.shared.manifold import K, Manifold
from gui.lessons.reduction.shared.views import DataView
from gui.text import Text

FRAMES = 10  # of the unrolling


class GraphLesson(Manifold):
    near: Neighbors

    @abstractmethod
    def new_model(self) -> Embedder:
        """Not yet trained, and kept as `model`."""

    @abstractmethod
    def opening_page(self) -> kit.Page: ...

    @abstractmethod
    def steps_showing(self, found: object) -> Iterator[kit.Step]:
        """For each thing that the model yields."""

    @abstractmethod
    def picked_rows(self) -> Sequence[int]: ...

    def train(self) -> Iterator[kit.Step | None]:
        self.check_rows()
        self.phase("graph", Text("Neighbours"))
        for found in self.watch(self.new_model().steps(self.samples.X)):
            match found:
                case Distances():
                    self.dist, page = found.dist, type(self).opening_page
                    yield self.step("data", page, key=True, traced=found, code=[distances])
                case Neighbors():
                    self.near = found
                    self._note_faults()
            yield from self.steps_showing(found)
            yield None

    def data_view(self) -> DataView:
        return DataView.of(self, self.picked_rows())

    def neighbor_count(self) -> int:
        wanted, most = self.settings[K], len(self.samples) - 1
        if wanted > most:
            self.samples.notes.append(
                Text("A row has only {most} others, so k = {most} is used.", most=most)
            )
        return min(wanted, most)

    @property
    def k(self) -> int:
        return int(self.near.Q.shape[1])

    @cached_property
    def short_circuits(self) -> Integers:
        """Only where they can be seen: in many dimensions, a detour proves little."""
        if self.k <= SPARSE_K or len(self.samples.features) > 3:
            return np.empty((0, 2), dtype=np.intp)
        return suspected_short_circuits(self.dist, self.near.Q, self.near.edges)

    @property
    def is_too_sparse(self) -> bool:
        return self.near.piece_count > 1

    def _note_faults(self) -> None:
        if (count := self.near.piece_count) > 1:
            note = Text(
                "The graph falls apart into {count} pieces. Raise k to join them.", count=count
            )
            self.samples.notes.append(note)
        if len(self.short_circuits):
            self.samples.notes.append(Text("Some edges look like short circuits. Lower k."))

    def remedies(self) -> list[kit.Offer]:
        k = self.k
        if self.is_too_sparse:
            k = min(max(2 * k, K.default), len(self.samples) - 1, int(K.high))
        elif len(self.short_circuits):
            k = max(min(k // 2, K.default), SPARSE_K)
        return [kit.Offer(Text("Try k = {k}", k=k), (K.to(k),))] if k != self.k else []

    def unrolling_steps(
        self, page: Callable[[Self, float], kit.Page], traced: object
    ) -> Iterator[kit.Step]:
        """`page` takes the share of the way from the data to the map."""
        self.phase("map", Text("The map"))
        first = 1 if len(self.samples.features) > 1 else FRAMES  # a line has nothing to unroll
        for frame in range(first, FRAMES + 1):
            yield self.step(
                "unroll", page, frame / FRAMES, number=frame, seconds=0.4, traced=traced
            )
