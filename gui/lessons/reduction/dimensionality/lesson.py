"""The curse of dimensionality: cells empty out, and distances become alike."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.algebra import dimensionality
from gui import kit
from gui.lessons.reduction.dimensionality import cell_pages, distance_pages, questions, settings
from gui.lessons.reduction.dimensionality.settings import DIMENSION, NOISE, PADDED_TO, PARTS, ROW
from gui.lessons.reduction.dimensionality.state import State
from gui.text import Text, _

MOST_ROWS = 2000
LEAST_ROWS = 3
MOST_DRAWN = 4  # dimensions whose cells have a picture
DISTANCES = Text("Distances level out")


class FirstFeatures(kit.Canvas):
    """Opens on the two features that the lesson takes first."""

    slices = False  # it shows only points, and no surface

    def _most_telling(self, features: list[int]) -> list[int]:
        X = self.samples.X
        return sorted(features, key=lambda index: not (X[:, index] != X[:1, index]).any())


class Dimensionality(State, declared=settings):
    canvas_kind = FirstFeatures
    needs = kit.Needs(kit.Task.NO_TARGET, least_features=2, most_rows=MOST_ROWS)
    predicts = False

    def train(self) -> Iterator[kit.Step]:
        X, chosen = self.samples.X, self.settings
        if len(X) < LEAST_ROWS or not np.ptp(X, axis=0).any():
            raise kit.Problem(
                Text(
                    "Comparing distances takes three or more rows that are not all the same. "
                    "Add some points."
                )
            )
        padded_to, row = PADDED_TO if chosen[NOISE] else 0, kit.picked_sample(self, ROW)
        self.model = dimensionality.GrowingDimensions(
            padded_to, chosen[PARTS], row, chosen[kit.SEED]
        )
        cube, *counts, distances = self.watch(self.model.steps(X))
        assert isinstance(cube, dimensionality.Cube)
        assert isinstance(distances, dimensionality.Distances)
        self.Z, self.own, self.distances = cube.Z, cube.own, distances
        self.counts = [each for each in counts if isinstance(each, dimensionality.Occupancy)]
        self.automatic[ROW] = int(self.samples.rows[distances.row]) + 1

        self.phase("cells", Text("Cells empty out"))
        code = [dimensionality.scaled_to_unit]
        yield self.step("scale", cell_pages.scale, key=True, traced=cube, code=code)
        step = partial(self.step, key=True, code=[dimensionality.occupancy])
        for found in self.counts[:MOST_DRAWN]:
            ask = questions.cube_cells if found.d == 3 else None
            yield step("count", cell_pages.count, found, number=found.d, ask=ask, traced=found)
        yield step("needed", cell_pages.needed, number=MOST_DRAWN + 1, traced=self.counts[-1])

        self.phase("distances", DISTANCES)
        for d in self.stops:
            is_end = d in (self.stops[0], self.top)
            yield self.step(
                "distances",
                distance_pages.distances,
                d,
                number=d,
                seconds=3.5 if is_end else 0.6,
                key=is_end,
                ask=questions.last_ratio if d == self.top else None,
                traced=partial(self.measure, d),
            )

    def apply(self) -> Iterator[kit.Step]:
        top, wanted = self.top, self.settings[DIMENSION]
        self.automatic[DIMENSION] = top
        self.dimension = min(wanted or top, top)
        if wanted is not None and wanted > top:
            self.ignored[DIMENSION] = Text(
                "dimension is {wanted}, and only {top} {top:feature varies|features vary}.",
                wanted=wanted,
                top=top,
            )
        self.phase("distances", DISTANCES)
        step = partial(self.step, key=True)
        measure = partial(self.measure, self.dimension)
        yield step("choose", distance_pages.choose, number=top + 1, traced=measure)
        if len(np.unique(self.classes)) > 1:
            voting = partial(step, number=top + 1, traced=self._error_call)
            yield voting("errors", distance_pages.errors)
            yield voting("bound", distance_pages.bound)
        yield step("result", distance_pages.result, number=top + 2, traced=measure)

    def _error_call(self) -> Callable[[], object]:
        """For the Python tab: the error at the chosen dimension."""
        return partial(self.error, self.nearest_labelled()[self.dimension])

    def result(self) -> Mapping[str, object]:
        d = self.dimension
        return {
            "occupied": self.model.occupied_,
            "row": self.automatic[ROW],
            "dimension": d,
            "nearest": self.distances.nearest[d - 1],
            "farthest": self.distances.farthest[d - 1],
            "ratio": self.model.ratios_[d - 1],
            "ratios": self.model.ratios_,
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Nearest over farthest"): self.digits(self.model.ratios_[self.dimension - 1])}

    def counterpart(self) -> kit.Counterpart:
        code = kit.with_imports(
            f"Z = model.embedding_[:, :{self.dimension}]",
            f"distances = metrics.pairwise_distances(Z[[{self.distances.row}]], Z)[0]",
        )
        note = Text("These distances include the 0 from the chosen row to itself.")
        return kit.Counterpart(code, note)
