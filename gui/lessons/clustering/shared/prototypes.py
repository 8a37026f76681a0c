"""What k-means and the mixture share: k means, where they start, and how they are drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.clustering.k_means import TRIES, best_start
from gui import kit
from gui.lessons.clustering.shared.clustering import Clustering
from gui.lessons.clustering.shared.colors import HEARTS, kept_styles
from gui.lessons.clustering.shared.indices import reference_classes
from gui.page.arithmetic import Expression, given
from gui.text import Text, _

USUAL_K, MOST_K = 3, 50
POOR_AGREEMENT = 0.55  # by the Jaccard coefficient
MOST_NAMED = 12  # means that still get their names and their cells

K: kit.Number[int | None] = kit.Number(
    "k",
    Text("Clusters k"),
    None,
    low=1,
    high=MOST_K,
    whole=True,
    resets=("start", "means"),
    help=Text("Left empty, it is the number of starting rows, or else 3."),
)
START = kit.Numbers(
    "start",
    Text("Starting rows"),
    None,
    bound_to_data=True,
    resets=("k", "means"),
    help=Text("The rows that the means start on, counted from 1, such as 6, 12, 24."),
)
MEANS = kit.Numbers(
    "means",
    Text("Starting means"),
    None,
    place=kit.Place.MORE,
    bound_to_data=True,
    resets=("start",),
    help=Text("The coordinates of the first mean, then of the second, and so on."),
)


def mean_name(label: int) -> str:
    return kit.indexed("μ", label)


def nearest_few(distances: Floats, most: int) -> list[int]:
    """The positions of the least distances, in their own order."""
    return sorted(np.argsort(distances, kind="stable")[:most].tolist())


def squared_gap(value: float, centre: float) -> Expression:
    return (given(value) - given(centre)) ** 2


@dataclass(frozen=True)
class _Lead:
    """How much nearer one mean is than any other, as a Field's function."""

    label: int

    def __call__(self, weights: Floats, xy: Floats) -> Floats:
        """`weights` is what each axis is multiplied by, and then the means' positions."""
        across, up = ((xy[:, [axis]] - weights[1:, axis]).T * weights[0, axis] for axis in (0, 1))
        d2 = np.ascontiguousarray(across**2 + up**2)
        lead: Floats = np.delete(d2, self.label, axis=0).min(axis=0) - d2[self.label]
        return lead


class Prototypes(Clustering):
    start: Floats  # (k, d), like the rows of X
    start_rows: Integers | None = None  # the samples that it lies on, if it does

    @property
    def k(self) -> int:
        return len(self.start)

    @cached_property
    def palette(self) -> Integers:
        """A mean's number is its colour. To keep colours, a drawn start is put in their order."""
        return np.arange(MOST_K)

    @cached_property
    def worked_row(self) -> int:
        """The sample that the pages calculate with: the first that no mean starts on."""
        return int(
            (self.X[: self.k + 1, np.newaxis] == self.start).all(axis=2).any(axis=1).argmin()
        )

    @property
    def misses_the_classes(self) -> bool:
        """The table has k classes, and the clusters are far from them."""
        classes = reference_classes(self.samples)
        if classes is None or len(np.unique(classes[classes >= 0])) != self.k:
            return False
        return self.indices.by_name().get("JC", 1) < POOR_AGREEMENT

    def take_typed_start(self) -> bool:
        """Sets `start` from the settings, if they hold one that fits."""
        if (means := self._typed_means()) is not None:
            self.start = self.scaling.apply(means)
        elif (rows := self._typed_rows()) is not None:
            self.start_on(rows)
        else:
            return False
        self.automatic[K] = self.k
        return True

    def start_on(self, samples: Integers) -> None:
        self.start, self.start_rows = self.X[samples], samples
        self.automatic[START] = tuple(self.row_numbers(samples))

    def draw_start(self, tries: int = TRIES, *, plus_plus: bool = True) -> tuple[Integers, Floats]:
        """Sets `start`. Returns its samples as they were drawn, and the means that they lead to."""
        wanted = self.settings[K] or USUAL_K
        best = best_start(self.X, wanted, tries, self.settings[kit.SEED], plus_plus)
        labels, hearts = np.arange(len(best.rows)), self.settings[HEARTS] or ()
        styles = kept_styles(self.in_table_units(best.reached), self.scaling.spread, labels, hearts)
        order = np.argsort(styles)
        self.start_on(best.rows[order])
        self.automatic[K] = self.k
        if self.k < wanted:
            note = Text("The data has no more different rows, so k = {k} is used.", k=self.k)
            self.samples.notes.append(note)
        return best.rows, best.reached[order]

    def _typed_means(self) -> Floats | None:
        typed, width = self.settings[MEANS], len(self.samples.features)
        if typed is None:
            return None
        k = self.settings[K] or min(max(len(typed) // width, 1), MOST_K)
        if k > len(self.samples):
            self.ignored[MEANS] = Text("There are more starting means than rows.")
            return None
        means = self.numbers(MEANS, k * width)
        return None if means is None else means.reshape(k, width)

    def _typed_rows(self) -> Integers | None:
        typed = self.settings[START] or ()
        numbers = self.numbers(START, self.settings[K] or min(len(typed), MOST_K))
        if numbers is None:
            return None
        rows = self.samples.rows
        if not np.isin(numbers - 1, rows).all() or len(set(typed)) < len(typed):
            self.ignored[START] = Text(
                "start needs different rows that are in use, from 1 to {last}.", last=rows[-1] + 1
            )
            return None
        return rows.searchsorted(numbers - 1)

    def drag_start(
        self, parameter: kit.Numbers, start: Floats, label: int, to: kit.Point
    ) -> tuple[kit.Change, ...]:
        """`start` is in the table's units."""
        moved = start.copy()
        moved[label] = self.canvas.moved(start[label], to)
        return (parameter.to(tuple(moved.ravel().tolist())),)

    def start_handles(self, *, named: bool = True) -> list[kit.Mark]:
        means = self.in_table_units(self.start)
        if self.start_rows is not None:
            means = self.samples.X[self.start_rows]  # as the table has them, to the last digit
        named = named and self.k <= MOST_NAMED
        return [
            kit.Handle(
                f"mean {label}" if named else f"start {label}",
                at,
                partial(self.drag_start, MEANS, means, label),
                mean_name(label) if named else "",
                color=kit.Color(label),
            )
            for label, at in enumerate(self.on_canvas(self.start))
        ]

    def mean_marks(self, mu: Floats) -> list[kit.Mark]:
        named = len(mu) <= MOST_NAMED
        return [
            kit.spot(f"mean {label}", at, mean_name(label) if named else "", color=kit.INK)
            for label, at in enumerate(self.on_canvas(mu))
        ]

    def trails(self, history: Sequence[Floats]) -> list[kit.Curve]:
        """The way that each mean has come."""
        paths = self.on_canvas(np.array(history)).swapaxes(0, 1)
        return [
            kit.Curve(f"trail {label}", path, color=kit.INK.faded(0.7), width=1.5)
            for label, path in enumerate(paths)
        ]

    def cells(self, mu: Floats) -> list[kit.Field]:
        """Where each mean is the nearest. With hidden features, points would stray from theirs."""
        if mu.shape[1] > 2 or not 1 < len(mu) <= MOST_NAMED:
            return []
        factors = np.append(1 / self.scaling.spread[self.canvas.shown], 0)[:2]
        weights = np.vstack([factors, self.on_canvas(mu)])
        return [
            kit.Field(
                f"cell {label}",
                _Lead(label),
                weights,
                np.zeros(1),
                (kit.Color(label, 0), kit.Color(label, 0.12)),
            )
            for label in range(len(mu))
        ]

    def printed(self, key: str, values: Mapping[str, float]) -> list[kit.Quantity]:
        """The values by name, for `Page.quantities`."""
        return [kit.Quantity(key, name, each, self.digits(each)) for name, each in values.items()]

    def printed_means(self, key: str, mu: Floats) -> list[kit.Quantity]:
        """As many as the book's example has: three means of two coordinates."""
        entries = np.ndenumerate(mu[:3, :2])
        return self.printed(key, {f"{mean_name(i)}′[{a + 1}]": each for (i, a), each in entries})

    def where_it_moves(self, mu: Floats, figure: kit.Figure, hint: str) -> kit.Question:
        """Of the mean that goes furthest from its start to `mu`."""
        before, after = self.on_canvas(self.start), self.on_canvas(mu)
        reach = 0.06 * np.array([figure.x.length, figure.y.length])
        label = int(np.linalg.norm((after - before) / reach, axis=1).argmax())
        return kit.ClickSpot(
            _("Click where {mean} moves to.", mean=mean_name(label)),
            hint,
            [figure],
            figure=figure.key,
            spot=kit.Point.of(after[label]),
            reach=kit.Point.of(reach),
        )
