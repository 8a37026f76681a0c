"""The curse of dimensionality: cells empty out, and distances become alike."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.algebra.dimensionality import Cube, Distances, GrowingDimensions, Occupancy
from gui.engine.canvas import Canvas
from gui.engine.lesson import SEED, Counterpart, Lesson, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.reduction.dimensionality import settings as declared
from gui.lessons.reduction.dimensionality.cells import MOST_DRAWN, CellPages
from gui.lessons.reduction.dimensionality.distances import DistancePages
from gui.lessons.reduction.dimensionality.neighbours import NeighbourPages
from gui.lessons.reduction.dimensionality.settings import DIMENSION, NOISE, PADDED_TO, PARTS, ROW
from gui.lessons.reduction.shared.picked_row import picked_sample
from gui.text import Text, _

CELLS = Phase("cells", Text("Cells empty out"))
DISTANCES = Phase("distances", Text("Distances level out"))

MOST_ROWS = 2000
LEAST_ROWS = 3
RUNGS = (2, 3, 5, 10, 20, 50, 100, 200)
SCRIPT_OUTPUTS = {"occupied": "model.occupied_", "ratios": "model.ratios_"}


class FirstFeatures(Canvas):
    """Opens on the two features that the lesson takes first."""

    slices = False  # it shows only points, and no surface

    def _most_telling(self, features: list[int]) -> list[int]:
        X = self.samples.X
        return sorted(features, key=lambda index: not (X[:, index] != X[:1, index]).any())


class Dimensionality(Lesson):
    idea = Text(
        "Many methods judge a sample by the samples near it. Each added feature multiplies the "
        "room, until the same samples are spread so thinly that none is near another."
    )
    canvas_kind = FirstFeatures
    needs = Needs(Task.NO_TARGET, least_features=2, most_rows=MOST_ROWS)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = SCRIPT_OUTPUTS
    predicts = False
    first_share = 0.6
    model: GrowingDimensions

    def train(self) -> Iterator[Step]:
        X, settings = self.samples.X, self.settings
        if len(X) < LEAST_ROWS or not np.ptp(X, axis=0).any():
            raise Problem(
                Text(
                    "Comparing distances takes three or more rows that are not all the same. "
                    "Add some points."
                )
            )
        padded_to = PADDED_TO if settings[NOISE] else 0
        row = picked_sample(self, ROW)
        self.model = GrowingDimensions(padded_to, settings[PARTS], row, settings[SEED])
        cube, *rest, distances = self.watch(self.model.steps(X))
        assert isinstance(cube, Cube)
        assert isinstance(distances, Distances)
        counts = [each for each in rest if isinstance(each, Occupancy)]
        cells, self.rings = CellPages(self, cube, counts), DistancePages(self, cube, distances)
        self.automatic[ROW] = int(self.samples.rows[distances.row]) + 1

        yield Step(CELLS, "scale", cells.scale, key=True, made=cube)
        for count in counts[:MOST_DRAWN]:
            question = partial(cells.ask_cells, count) if count.d == 3 else None
            show = partial(cells.count, count)
            yield Step(CELLS, "count", show, count.d, key=True, question=question, made=count)
        yield Step(CELLS, "needed", cells.needed, MOST_DRAWN + 1, key=True, made=counts[-1])

        top = cube.Z.shape[1]
        ladder = [*(d for d in RUNGS if d < top), top]
        self.neighbours = NeighbourPages(self.rings, ladder)
        for d in ladder:
            ends = d in (ladder[0], top)
            yield Step(
                DISTANCES,
                "distances",
                partial(self.rings.rung, d),
                d,
                3.5 if ends else 1.6,
                ends,
                question=partial(self.rings.ask_ratio, d) if d == top else None,
                made=distances,
            )

    def apply(self) -> Iterator[Step]:
        top, wanted = len(self.model.ratios_), self.settings[DIMENSION]
        self.automatic[DIMENSION] = top
        self.dimension = min(wanted or top, top)
        if wanted is not None and wanted > top:
            self.ignored[DIMENSION] = Text(
                "dimension is {wanted}, and only {top} {top:feature varies|features vary}.",
                wanted=wanted,
                top=top,
            )
        show = partial(self.rings.chosen, self.dimension)
        yield Step(DISTANCES, "choose", show, top + 1, key=True, made=self.rings.found)
        if self.neighbours.has_classes:
            show = partial(self.neighbours.errors, self.dimension)
            yield Step(DISTANCES, "errors", show, top + 1, key=True, made=self.rings.found)
        show = partial(self.neighbours.result, self.dimension)
        yield Step(DISTANCES, "result", show, top + 2, key=True, made=self.rings.found)

    def result(self) -> Mapping[str, object]:
        found, d = self.rings.found, self.dimension
        return {
            "occupied": self.model.occupied_,
            "row": self.automatic[ROW],
            "dimension": d,
            "nearest": found.nearest[d - 1],
            "farthest": found.farthest[d - 1],
            "ratio": self.model.ratios_[d - 1],
            "ratios": self.model.ratios_,
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Nearest over farthest"): self.digits(self.model.ratios_[self.dimension - 1])}

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn.metrics import pairwise_distances\n\n"
            f"Z = model.embedding_[:, :{self.dimension}]\n"
            f"distances = pairwise_distances(Z[[{self.rings.found.row}]], Z)[0]",
            Text("These distances include the 0 from the chosen row to itself."),
        )
