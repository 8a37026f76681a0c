"""DBSCAN: clusters as dense regions, and the rest as noise."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.clustering import dbscan
from algorithms.clustering.radius import knee
from gui import kit
from gui.lessons.clustering.dbscan import (
    density_pages,
    growth_pages,
    questions,
    result_pages,
    settings,
)
from gui.lessons.clustering.dbscan.state import Growth, State
from gui.lessons.clustering.shared.clustering import STANDARDIZE, most_rows
from gui.lessons.clustering.shared.profile import profile
from gui.text import Text, _

CLUSTERS_FOLLOWED = 4
FIRST_FRAMES, LATER_FRAMES = 16, 8  # of the first cluster's growth, and of another's
LATER_FRAME_SECONDS = 0.3
ROWS_AT_A_TIME = 200  # before the window may paint

Asking = Callable[[State], kit.Question]


class Dbscan(State, declared=settings):
    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        return replace(cls.needs, most_rows=most_rows(dataset))

    @classmethod
    def carry_on(cls, edit: kit.Edit) -> tuple[kit.Change, ...]:
        """An ε that is typed over the automatic one keeps that one's units."""
        changes, new = super().carry_on(edit), edit.new_settings
        is_first_typed = edit.old_settings[settings.EPS] is None and new[settings.EPS] is not None
        was_scaled = isinstance(edit.shown, cls) and edit.shown.is_standardized
        if is_first_typed and was_scaled and new[STANDARDIZE] is None:
            return (*changes, STANDARDIZE.to(True))
        return changes

    def train(self) -> Iterator[kit.Step | None]:
        chosen = self.settings
        self.model = dbscan.DBSCAN(
            chosen[settings.EPS],
            chosen[settings.MIN_POINTS],
            kit.picked_samples(self, settings.SEEDS),
            chosen[settings.ORDER],
            chosen[kit.SEED],
        )
        self.phase("density", Text("Density"))
        yield from self.scaling_steps()
        self.growths = []
        for count, found in enumerate(self.watch(self.model.steps(self.X))):
            match found:
                case dbscan.CoreObjects():
                    yield from self._density_steps(found)
                case dbscan.Seed():
                    self.growths.append(Growth(len(self.growths), found))
                case dbscan.Visit():
                    self.growths[-1].visits.append(found)
            if count % ROWS_AT_A_TIME == 0:
                yield None
        self.labels = self.model.labels_
        self._note_unused_seeds()

        self.phase("grow", Text("Growing clusters"))
        for growth in self.growths[:CLUSTERS_FOLLOWED]:
            yield from self._growth_steps(growth)
        if len(self.growths) > CLUSTERS_FOLLOWED:
            yield self.step("others", growth_pages.others, CLUSTERS_FOLLOWED, key=True)
        yield from self._closing_steps()

    def _if_in_view(self, ask: Asking) -> Asking | None:
        return None if self.hides_features else ask

    def _density_steps(self, found: dbscan.CoreObjects) -> Iterator[kit.Step]:
        step = partial(self.step, key=True)
        self.automatic[settings.EPS] = self.model.eps_
        yield step("ball", density_pages.ball, traced=lambda: self.neighbours(self.circled()))
        ask, code = self._if_in_view(questions.size), [dbscan.core_objects]
        yield step("cores", density_pages.cores, ask=ask, traced=found, code=code, costly=True)
        yield step(
            "radius", density_pages.radius, traced=lambda: partial(knee, self.core_distances)
        )

    def _note_unused_seeds(self) -> None:
        unused = [seed for seed in self.model.seeds if seed not in self.model.seeds_]
        if unused:
            note = Text(
                "Row {row} seeds no cluster: it is no core object, or was reached before its turn.",
                row=self.row_numbers(unused)[0],
            )
            self.samples.notes.append(note)

    def _growth_steps(self, growth: Growth) -> Iterator[kit.Step]:
        """A visit is numbered by how many samples have left a queue before it."""
        is_first, count = growth.label == 0, len(growth.visits)
        before = sum(len(each.visits) for each in self.growths[: growth.label])
        step = partial(self.step, code=[dbscan.grow_cluster])
        seeding = partial(step, code=[dbscan.DBSCAN.steps, dbscan.grow_cluster], traced=growth.seed)
        yield seeding("seed", growth_pages.seed, growth, number=growth.label, key=is_first)
        frames = min(count, FIRST_FRAMES if is_first else LATER_FRAMES)
        places = np.linspace(0, count - 1, frames).round().astype(np.intp).tolist()
        borders = np.flatnonzero(~self.model.is_core_[growth.order]).tolist()
        worked = [*range(min(count, 2)), *borders[:1]] if is_first else []
        seconds = kit.frame_seconds(frames) if is_first else LATER_FRAME_SECONDS
        for place in sorted({*places, *worked}):
            visit = partial(step, "visit", number=before + place, traced=growth.visits[place])
            if place in worked:
                ask = partial(questions.joining, growth=growth, place=place)
                asked = self._if_in_view(ask) if place else None
                yield visit(growth_pages.visit, growth, place, key=True, ask=asked)
            else:
                yield visit(growth_pages.visit, growth, place, seconds=seconds, on_paper=False)
        yield self.step("cluster", growth_pages.cluster, growth, number=growth.label, key=True)
        if is_first and count > 2:
            yield self.step("reach", growth_pages.reach, growth, key=True)

    def _closing_steps(self) -> Iterator[kit.Step | None]:
        self.phase("clusters", Text("What was found"))
        yield self.step("kinds", result_pages.kinds, key=True, ask=self._if_in_view(questions.kind))
        self.contests = []
        borders = np.flatnonzero(self.is_border).tolist() if len(self.growths) > 1 else []
        for count, sample in enumerate(borders):
            if contest := self.contest_for(sample):
                self.contests.append(contest)
            if count % ROWS_AT_A_TIME == 0:
                yield None
        if self.contests:
            measure = partial(self.neighbours, self.contests[0].sample)
            yield self.step("order", result_pages.order, key=True, traced=measure)
        if self.model.eps_ > 0:
            yield self.step("radii", result_pages.radii, key=True, costly=True)
        if self.hides_features and len(self.growths) > 1:
            yield self.step("profile", profile, key=True, costly=True)

    def apply(self) -> Iterator[kit.Step]:
        self.circled()  # a row that is not there is reported even if no page is shown
        yield self.step("result", result_pages.result, key=True, costly=True)

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "eps": model.eps_,
            "min_points": model.min_points,
            "seeds": self.row_numbers(model.seeds_),
            "core_objects": self.row_numbers(np.flatnonzero(model.is_core_)),
            "border_points": self.row_numbers(np.flatnonzero(self.is_border)),
            "noise": self.row_numbers(self.noise),
            **super().result(),
        }

    def scores(self) -> Mapping[str, str]:
        return {**super().scores(), _("Noise"): str(len(self.noise))}

    def counterpart(self) -> kit.Counterpart:
        eps = max(self.model.eps_, 1e-150)  # it refuses 0
        return self.scikit_counterpart(
            f"cluster.DBSCAN(eps={eps!r}, min_samples={self.model.min_points})",
            Text(
                "It takes the seeds in row order, so a border point may go to another cluster. It "
                "numbers clusters from 0, and noise is −1."
            ),
        )
