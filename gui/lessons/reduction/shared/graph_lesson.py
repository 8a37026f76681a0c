"""What a run of Isomap or LLE knows of its neighbour graph."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Self

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.reduction.graph import Neighbors
from algorithms.reduction.isomap import DETOUR, SPARSE_K, suspected_short_circuits
from algorithms.reduction.tsne import principal_plane
from gui import kit
from gui.lessons.reduction.shared.manifold import K, Manifold
from gui.lessons.reduction.shared.views import DataView
from gui.text import Text

FRAMES = 10  # of the unrolling


class GraphLesson(Manifold):
    near: Neighbors

    @abstractmethod
    def picked_rows(self) -> Sequence[int]: ...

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
    def projected_by_pca(self) -> Floats:
        return principal_plane(self.samples.X)[:, : self.dimensions]

    @cached_property
    def short_circuits(self) -> Integers:
        """Only where they can be seen: in many dimensions, a detour proves little."""
        if self.k <= SPARSE_K or len(self.samples.features) > 3:
            return np.empty((0, 2), dtype=np.intp)
        return suspected_short_circuits(self.dist, self.near.Q, self.near.edges)

    @property
    def is_too_sparse(self) -> bool:
        return self.near.piece_count > 1

    def note_faults(self) -> None:
        if (count := self.near.piece_count) > 1:
            note = Text(
                "The graph falls apart into {count} pieces. Raise k to join them.", count=count
            )
            self.samples.notes.append(note)
        if len(self.short_circuits):
            note = Text(
                "Some edges look like short circuits, and are red on the graph: with k = {k}, "
                "the way round is over {times} times as long. Lower k.",
                k=SPARSE_K,
                times=DETOUR,
            )
            self.samples.notes.append(note)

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
        first = 1 if len(self.samples.features) > 1 else FRAMES  # a line has nothing to unroll
        for frame in range(first, FRAMES + 1):
            share, seconds = frame / FRAMES, 1.5 if frame == FRAMES else 0.4
            yield self.step("unroll", page, share, number=frame, seconds=seconds, traced=traced)
