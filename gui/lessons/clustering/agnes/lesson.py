"""AGNES: hierarchical clustering from the bottom up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.clustering import agnes
from algorithms.reduction.graph import distances_from
from algorithms.reduction.mds import checked_distances
from gui import kit
from gui.kit import distance_table
from gui.lessons.clustering.agnes import cut_pages, merge_pages, questions, settings
from gui.lessons.clustering.agnes.settings import MOST_ROWS
from gui.lessons.clustering.agnes.state import MOST_WRITTEN_ASIDE, State
from gui.lessons.clustering.shared.clustering import STANDARDIZE, most_rows
from gui.lessons.clustering.shared.profile import profile
from gui.text import Name, Text

FRAMES = 24  # of the merges that scipy has made
MOST_COUNTED = 12  # branches that a question asks to count


class Agnes(State, declared=settings):
    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        if distance_table.holds_distances(dataset):
            return distance_table.NEEDS
        return replace(cls.needs, most_rows=min(most_rows(dataset), MOST_ROWS))

    @classmethod
    def adopt(cls, dataset: kit.Dataset) -> kit.Dataset:
        return super().adopt(distance_table.as_distances(dataset))

    def train(self) -> Iterator[kit.Step]:
        if self.from_table:
            distance_table.check_distances(self.samples)
            self.samples.X = checked_distances(self.samples.X)
        if len(self.samples) < 2:
            raise kit.Problem(Text("There is only one row, so nothing can merge. Add another."))
        self.model = agnes.AGNES(None, self.settings[settings.LINKAGE], self.from_table)
        self.phase("start", Text("The first merge"))
        yield from self.scaling_steps()
        found = self.watch(self.model.steps(self.X))
        self.merges = [each for each in found if isinstance(each, agnes.Merge)]
        self._cut()
        yield from self._opening_steps()
        self.phase("merge", Text("Merging"))
        yield from self._merge_steps()
        self.phase("cut", Text("Cutting the tree"))
        yield self.step("heights", cut_pages.heights, key=True)

    def _opening_steps(self) -> Iterator[kit.Step]:
        step = partial(self.step, key=True)
        first, _second = merge_pages.merging(self, 0)
        measure = None if self.from_table else partial(distances_from, self.X, first)
        yield step("start", merge_pages.start, traced=measure)
        traced = self.merges[0] if self.merges else measure
        code = [agnes.merge_clusters, agnes.closest_pair, distances_from]
        ask = questions.closest if self.near_first_pair else None
        yield step("closest", merge_pages.first_merge, ask=ask, traced=traced, code=code)
        if self.near_first_pair:
            dist = self.pairs(*merge_pages.first_and_third(self))
            link = partial(agnes.cluster_distance, dist, self.model.linkage)
            yield step("linkage", merge_pages.linkage, traced=link)
            yield step("update", merge_pages.update, ask=questions.new_entry, traced=link)

    def _merge_steps(self) -> Iterator[kit.Step]:
        m = len(self.samples)
        shown = list(range(1, m - 1))
        if not self.merges:
            counts = np.geomspace(m - 1, 2, FRAMES).round().astype(np.intp)
            shown = np.unique(m - counts).tolist()
        # The first in which both clusters have several samples shows the linkage in full.
        of_groups = [done for done in shown if self.tree.children[done].min() >= m]
        worked = {*shown[:1], *of_groups[:1], m - MOST_WRITTEN_ASIDE + 1, m - 2}
        for done in shown:
            traced = self.merges[done] if self.merges else None
            step = partial(self.step, number=done, traced=traced, code=[agnes.merge_clusters])
            if self.is_written or done in worked:
                yield step("merge", merge_pages.merge, done, key=True)
            else:
                seconds = max(kit.frame_seconds(len(shown)), 0.35)
                yield step("merge", merge_pages.merge, done, seconds=seconds, on_paper=False)

    def _cut(self) -> None:
        k, m = self.settings[settings.K], len(self.samples)
        if k is not None and k > m:
            reason = Text("k is {k}, but there are only {count} rows.", k=k, count=m)
            self.ignored[settings.K], k = reason, None
        self.model.k = k
        self.automatic[settings.K] = widest = self.tree.widest_gap()
        self.labels = self.tree.cut(k or widest)

    def apply(self) -> Iterator[kit.Step]:
        self._cut()
        k, step = self.cluster_count, partial(self.step, key=True)
        ask = questions.cluster_count if k <= MOST_COUNTED and not self.cuts_along_a_merge else None
        yield step("cut", cut_pages.cut, ask=ask, traced=partial(self.tree.cut, k))
        yield step("compare", cut_pages.compare, costly=True)
        if k > 1 and self.hides_features:
            yield step("profile", profile, costly=True)
        yield step("result", cut_pages.result, costly=True)

    def result(self) -> Mapping[str, object]:
        """In `merges`, a cluster goes by its earliest row."""
        tree = self.tree
        earliest = self.samples.rows[tree.earliest] + 1
        return {
            "input": "distances" if self.from_table else "features",
            "linkage": self.model.linkage,
            "k": self.cluster_count,
            "merges": earliest[tree.children],
            "heights": tree.heights,
            **super().result(),
        }

    def counterpart(self) -> kit.Counterpart:
        arguments = f"{self.cluster_count}, linkage={self.model.linkage!r}, compute_distances=True"
        differences = Text(
            "It numbers the clusters in another order, and may break ties otherwise."
        )
        if not self.from_table:
            estimator = f"cluster.AgglomerativeClustering({arguments})"
            return self.scikit_counterpart(estimator, differences)
        return kit.scikit_counterpart(
            f"cluster.AgglomerativeClustering({arguments}, metric='precomputed')",
            differences,
            fit="checked_distances(X)",
            before="from algorithms.reduction.mds import checked_distances\n",
        )

    def choices(self, parameter: kit.Pick) -> Sequence[Name]:
        return () if self.from_table else super().choices(parameter)

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        return not (self.from_table and parameter is STANDARDIZE) and super().has_use_for(parameter)
