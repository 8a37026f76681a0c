"""What the lessons on distances share: their limits, and the rows that the hand picks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import scipy

from algorithms.arrays import Floats
from algorithms.reduction.pca import PCA
from gui.engine.canvas import X_AXIS, Y_AXIS
from gui.engine.lesson import Phase
from gui.engine.needs import Needs, Problem, Task
from gui.engine.samples import Samples
from gui.kit.space import VIEWPOINT
from gui.lessons.reduction.shared.picked_row import picked_sample
from gui.lessons.reduction.shared.reduction import MOST_PAIRED_ROWS, Reduction
from gui.page.figure import Figure
from gui.page.marks import Mark
from gui.page.parameters import Change, Effect, Number, Parameter, Settings
from gui.text import Text

FEWEST_ROWS = 3
BLOCK = 32  # rows at a time: a whole m × m array takes longer to allocate than to fill
MAP = Phase("map", Text("The map"))
_PICKING = Text("A row of the table, counted from 1. A click on a point also picks it.")


def row_parameter(name: str, label: Text, help_text: Text = _PICKING) -> Number[int | None]:
    return Number(
        name,
        label,
        None,
        low=1,
        high=10_000_000,
        whole=True,
        effect=Effect.VIEW,
        bound_to_data=True,
        help=help_text,
    )


POINT = row_parameter("point", Text("Row i"))
OTHER = row_parameter("other", Text("Row j"))
COMPONENTS = Number("components", Text("Dimensions kept"), 2, low=1, high=10, whole=True)
K = Number(
    "k",
    Text("Neighbours k"),
    10,
    low=1,
    high=200,
    whole=True,
    help=Text("Too few, and the graph falls apart. Too many, and it jumps across the folds."),
)


class Pair(NamedTuple):
    """Positions among the samples. It indexes a matrix."""

    i: int
    j: int


class MapLesson(Reduction):
    """It maps the rows by the distances of all their pairs."""

    needs = Needs(Task.NO_TARGET, most_rows=MOST_PAIRED_ROWS)

    def __init__(self, samples: Samples, settings: Settings) -> None:
        super().__init__(samples, settings)
        if len(samples.features) <= 2:  # the map stands beside the canvas, and matters as much
            self.first_share = 0.5


class Manifold(MapLesson):
    first_share = 0.6

    dist: Floats  # (m, m): straight, or as the table gives them

    def check_rows(self) -> None:
        if len(self.samples) < FEWEST_ROWS:
            raise Problem(Text("A map needs at least three rows. Add some more."))
        if not np.ptp(np.nan_to_num(self.samples.X), axis=0).any():
            raise Problem(
                Text("All the rows are the same, so every distance is 0. Add different ones.")
            )

    @cached_property
    def dimensions(self) -> int:
        wanted = self.settings[COMPONENTS]
        most = min(len(self.samples.features), len(self.samples) - 1)
        if wanted > most:
            self.samples.notes.append(
                Text("Dimensions kept: {most}, since this data has no more.", most=most)
            )
        return min(wanted, most)

    @property
    def is_spatial(self) -> bool:
        """The data is shown in a box that turns."""
        return len(self.samples.features) > 2

    @property
    def picks_axes(self) -> bool:
        """Three features need no choice, and three of a picture's pixels would show nothing."""
        if self.settings[X_AXIS] or self.settings[Y_AXIS]:
            return True
        return len(self.samples.features) != 3 and self.canvas.picture is None

    @cached_property
    def principal_components(self) -> Floats:
        return PCA(3).fit(self.samples.X).embedding_

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter in VIEWPOINT:
            return self.is_spatial
        if parameter in (X_AXIS, Y_AXIS) and not self.picks_axes:
            return False
        return super().has_use_for(parameter)

    def map_figure(
        self, key: str, title: str, Z: Floats, marks: Sequence[Mark], hint: str = ""
    ) -> Figure:
        figure = super().map_figure(key, title, Z, marks, hint)
        if self.dimensions == 1:
            return replace(figure, y=replace(figure.y, label="", ticks=()))
        return figure

    def row_number(self, sample: int) -> int:
        return int(self.samples.rows[sample]) + 1

    def pick_pair(self, interest: Callable[[int], Floats], usual: int) -> Pair:
        """The user's pair. Left to itself, j is the row of most `interest` beside i."""
        i, j = picked_sample(self, POINT), picked_sample(self, OTHER)
        if i is not None and i == j:
            self.ignored[OTHER], j = Text("A pair needs two different rows."), None
        if i is None:
            i = usual if j is None else _best_partner(j, interest(j))
        if j is None:
            j = _best_partner(i, interest(i))
        self.automatic |= {POINT: self.row_number(i), OTHER: self.row_number(j)}
        return Pair(i, j)

    def picking(self, *samples: int) -> tuple[Change, ...]:
        """Makes these i, or i and j. One row twice changes nothing."""
        if len(set(samples)) < len(samples):
            return ()
        pairs = zip((POINT, OTHER), samples, strict=False)
        return tuple(parameter.to(self.row_number(sample)) for parameter, sample in pairs)

    def entry(self, name: str, *samples: int) -> str:
        """Such as "dist(3, 7)", by the rows' labels."""
        return f"{name}({', '.join(map(self.samples.row_label, samples))})"


def misfit(Z: Floats, wanted: Floats) -> float:
    """The relative stress of a map, against the distances (m, m) that it should have."""
    squared_error = 0.0
    for first in range(0, len(Z), BLOCK):
        rows = slice(first, first + BLOCK)
        errors = scipy.spatial.distance.cdist(Z[rows], Z) - wanted[rows]
        squared_error += float(np.vdot(errors, errors))
    return float(np.sqrt(squared_error) / np.linalg.norm(wanted))


def _best_partner(sample: int, interest: Floats) -> int:
    return int(np.where(np.arange(len(interest)) == sample, -np.inf, interest).argmax())
