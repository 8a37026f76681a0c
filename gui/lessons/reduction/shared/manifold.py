"""What the lessons on distances share: their limits, and the rows that the user picks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.pca import PCA
from algorithms.reduction.tsne import principal_plane
from gui import kit
from gui.kit.space import VIEWPOINT
from gui.lessons.reduction.shared.reduction import MOST_PAIRED_ROWS, Reduction
from gui.page.arithmetic import Expression, number, total_over
from gui.text import Text

FEWEST_ROWS = 3
_PICKING = Text("A row of the table, counted from 1. A click on a point also picks it.")


def row_parameter(name: str, label: Text, help_text: Text = _PICKING) -> kit.Number[int | None]:
    return kit.Number(
        name,
        label,
        None,
        low=1,
        high=10_000_000,
        whole=True,
        effect=kit.Effect.VIEW,
        bound_to_data=True,
        help=help_text,
    )


POINT = row_parameter("point", Text("Row i"))
OTHER = row_parameter("other", Text("Row j"))
COMPONENTS = kit.Number("components", Text("Dimensions kept"), 2, low=1, high=10, whole=True)
K = kit.Number(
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

    needs = kit.Needs(kit.Task.NO_TARGET, most_rows=MOST_PAIRED_ROWS)

    @cached_property
    def projected_by_pca(self) -> Floats:
        return principal_plane(self.samples.X)

    def row_number(self, sample: int) -> int:
        return int(self.samples.rows[sample]) + 1


class Manifold(MapLesson):
    dist: Floats  # (m, m): straight, or as the table gives them

    def check_rows(self) -> None:
        if len(self.samples) < FEWEST_ROWS:
            raise kit.Problem(Text("A map needs at least three rows. Add some more."))
        if not np.ptp(np.nan_to_num(self.samples.X), axis=0).any():
            raise kit.Problem(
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
        if self.settings[kit.X_AXIS] or self.settings[kit.Y_AXIS]:
            return True
        return len(self.samples.features) != 3 and self.canvas.picture is None

    @cached_property
    def principal_components(self) -> Floats:
        return PCA(3).fit(self.samples.X).embedding_

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter in VIEWPOINT:
            return self.is_spatial
        if parameter in (kit.X_AXIS, kit.Y_AXIS) and not self.picks_axes:
            return False
        return super().has_use_for(parameter)

    def map_figure(
        self, key: str, title: str, Z: Floats, marks: Sequence[kit.Mark], hint: str = ""
    ) -> kit.Figure:
        figure = super().map_figure(key, title, Z, marks, hint)
        if self.dimensions == 1:
            return replace(figure, y=replace(figure.y, label="", ticks=()))
        return figure

    def pick_pair(self, interest: Callable[[int], Floats], usual: int) -> Pair:
        """The user's pair. Left to itself, j is the row of most `interest` beside i."""
        i, j = kit.picked_sample(self, POINT), kit.picked_sample(self, OTHER)
        if i is not None and i == j:
            self.ignored[OTHER], j = Text("A pair needs two different rows."), None
        if i is None:
            i = usual if j is None else _best_partner(j, interest(j))
        if j is None:
            j = _best_partner(i, interest(i))
        self.automatic |= {POINT: self.row_number(i), OTHER: self.row_number(j)}
        return Pair(i, j)

    def picking(self, *samples: int) -> tuple[kit.Change, ...]:
        """Makes these i, or i and j. One row twice changes nothing."""
        if len(set(samples)) < len(samples):
            return ()
        pairs = zip((POINT, OTHER), samples, strict=False)
        return tuple(parameter.to(self.row_number(sample)) for parameter, sample in pairs)

    def entry(self, name: str, *samples: int) -> str:
        """Such as "dist(3, 7)", by the rows' labels."""
        return f"{name}({', '.join(map(self.samples.row_label, samples))})"


def _best_partner(sample: int, interest: Floats) -> int:
    return int(np.where(np.arange(len(interest)) == sample, -np.inf, interest).argmax())


def over_pairs(
    term: Callable[[Pair], Expression], first: Pair, last: Pair, all_terms: Callable[[], Floats]
) -> Expression:
    """A sum with two terms written out. `all_terms` (m, m) is made only if it is evaluated."""

    def between() -> Expression:
        terms = all_terms()
        terms[first] = terms[last] = 0
        return number(terms.sum())

    parts = [lambda: term(first), between, lambda: term(last)]
    return total_over(lambda make: make(), parts, most=2)
