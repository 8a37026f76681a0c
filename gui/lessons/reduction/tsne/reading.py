"""The last pages of the t-SNE lesson: what the finished map does and does not say."""

import math
from dataclasses import dataclass, replace

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.reduction.tsne_forces import GAUSSIAN, STUDENT
from gui.lessons.reduction.tsne import charts
from gui.lessons.reduction.tsne.followed import distances_from
from gui.lessons.reduction.tsne.settings import KERNEL
from gui.lessons.reduction.tsne.stage import Stage, disc
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Label, Mark, Point
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Text, _

TRUST = r"T = 1 - \frac{2\sum_i \sum_{j \in N_i} \max(r_{ij} - k,\ 0)}{mk(2m - 3k - 1)}"
MOST_MEASURED = 100
CLUMPING_PERPLEXITY = 5  # below it, chance gaps between points break the map up


@dataclass(frozen=True)
class Length:
    """Something that is measured both in the data and on the map."""

    name: str
    samples: list[int]  # a circle's centre, or a line's two ends
    color: Color
    in_data: float
    on_map: float


def _radii(points: Floats, centres: Integers, k: int) -> Floats:
    """Of the circles about some of the points that hold k others."""
    distances = scipy.spatial.distance.cdist(points[centres], points)
    return np.partition(distances, k, axis=1)[:, k]


def _names(xy: Floats, A: int, B: int) -> list[Mark]:
    return [
        Label(f"name {name}", Point.of(xy[place]), name, bold=True, dot=True)
        for name, place in (("A", A), ("B", B))
    ]


class ReadingPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.samples

    def sizes(self) -> Page:
        stage, Z, k = self.stage, self.lesson.embedding, round(self.lesson.perplexity)
        measured = np.arange(0, len(Z), math.ceil(len(Z) / MOST_MEASURED))
        both = np.column_stack([_radii(each, measured, k) for each in (self.samples.X, Z)])
        by_radius = np.argsort(both[:, 0], kind="stable")
        margin = len(measured) // 10  # the very ends are freaks
        crowded, lonely = by_radius[margin], by_radius[-1 - margin]
        A, B = measured[crowded], measured[lonely]
        radii = [Length("A", [A], MODEL, *both[crowded]), Length("B", [B], FOCUS, *both[lonely])]
        title = _("Such radii, for many rows")
        scatter = self._against(title, both, measured, _names(both, crowded, lonely))

        def circles(xy: Floats, lengths: list[float]) -> list[Mark]:
            rings = [
                disc(f"size {each.name}", xy[each.samples[0]], length, each.color)
                for each, length in zip(radii, lengths, strict=True)
            ]
            return [*rings, *_names(xy, A, B)]

        bars = self._bars(_("Radius, as a share of the larger"), radii)
        figures = stage.beside_map(
            self.map(circles(Z, [each.on_map for each in radii])),
            scatter,
            bars,
            circles(stage.data_xy, [each.in_data for each in radii]),
        )
        return Page(
            _("Sizes need not carry over"),
            _(
                "Each circle holds {count} neighbours: A where the data is crowded, B where it is "
                "sparse. A row's own σ hides that from P, so the map need not keep the proportion.",
                count=k,
            ),
            figures,
            table=self._table(_("Radius"), radii),
        )

    def gaps(self) -> Page:
        stage, followed, Z = self.stage, self.lesson.followed, self.lesson.embedding
        on_map = distances_from(Z, followed.index)[followed.others]
        A, B = followed.others[len(on_map) // 2], followed.others[-1]

        def side(name: str, start: int, end: int, color: Color) -> Length:
            in_data, on_map = (math.dist(each[start], each[end]) for each in (self.samples.X, Z))
            return Length(name, [start, end], color, in_data, on_map)

        lengths = [
            side(f"{followed.label}–A", followed.index, A, MODEL),
            side(f"{followed.label}–B", followed.index, B, FOCUS),
            side("A–B", A, B, MUTED),
        ]

        def rulers(xy: Floats) -> list[Mark]:
            lines = [
                Curve(f"gap {number}", xy[each.samples], color=each.color)
                for number, each in enumerate(lengths)
            ]
            return [*lines, *_names(xy, A, B), *stage.flag(xy)]

        title = _("Distances from row {row}", row=followed.label)
        both = np.column_stack([followed.distances, on_map])
        shepard = self._against(title, both, followed.others, _names(both, len(both) // 2, -1))
        bars = self._bars(_("Distance, as a share of the longest"), lengths)
        return Page(
            _("Nor need the gaps"),
            _(
                "In the data B is the farthest from row {row}, and A is halfway down the list. "
                "Far pairs have p near 0, so nothing holds them at their true distances.",
                row=followed.label,
            ),
            stage.beside_map(self.map(rulers(Z)), shepard, bars, rulers(stage.data_xy)),
            table=self._table(_("Distance"), lengths),
        )

    def result(self) -> Page:
        stage, lesson, digits = self.stage, self.lesson, self.lesson.digits
        trust, Z, m = lesson.trust, lesson.embedding, len(self.samples)
        name, flat = "t-SNE" if lesson.model.kernel == STUDENT else "SNE", lesson.trust_of_pca.T
        bars = [
            Bar(name, trust.T, digits.fixed(trust.T), MODEL, current=True),
            Bar("PCA", flat, digits.fixed(flat), MUTED),
        ]
        lines: list[Working] = [
            [
                "T = 1 −",
                Fraction(
                    f"2 × {trust.penalties.sum()}", f"{m} × {trust.k} × {2 * m - 3 * trust.k - 1}"
                ),
                "=",
                Result(digits.fixed(trust.T)),
            ]
        ]
        notes = []
        if lesson.model.kernel == GAUSSIAN and len(self.samples.features) > 2:
            notes.append(_("A Gaussian leaves little room between groups: this is crowding."))
        if lesson.perplexity < min(CLUMPING_PERPLEXITY, math.isqrt(m)):
            notes.append(
                _(
                    "At so low a perplexity even pure noise breaks into clumps. Believe only the "
                    "groups that survive a higher one."
                )
            )
        return Page(
            _("Trustworthiness {value}", value=digits.fixed(trust.T)),
            _(
                "Trust the map for who is next to whom. T is 1 if each point's {k} nearest on "
                "the map {k:is|are} also its nearest in the data, and about 0.5 for a random map.",
                k=trust.k,
            ),
            stage.beside_map(
                self.map(stage.class_names(Z)),
                charts.loss_curve(stage, lesson.model.iterations),
                replace(bar_chart("trust", _("Trustworthiness"), bars, 1), weight=0.6),
            ),
            [Formula(TRUST, lines)],
            values={"trustworthiness": trust.T, "kl_divergence": lesson.model.kl_divergence_},
            notes=notes,
            offers=[self._other_kernel(), lesson.passing_on()],
        )

    def map(self, over: list[Mark]) -> Figure:
        return self.stage.map(self.lesson.embedding, _("The finished map"), over=over)

    def _other_kernel(self) -> Offer:
        if self.lesson.model.kernel == STUDENT:
            return Offer(Text("See it crowd under a Gaussian kernel"), (KERNEL.to(GAUSSIAN),))
        return Offer(Text("Make room with the Student-t kernel"), (KERNEL.to(STUDENT),))

    def _against(self, title: str, both: Floats, samples: Integers, names: list[Mark]) -> Figure:
        """`both` has a length in the data and one on the map for each of the samples."""
        x = Axis.from_zero(_("in the data"), both[:, 0].max())
        y = Axis.from_zero(_("on the map"), both[:, 1].max())
        return Figure("shepard", title, x, y, [self.stage.copies(both, samples, 0.6), *names])

    def _bars(self, title: str, lengths: list[Length]) -> Figure:
        bars = []
        for place, values in (
            (_("in the data"), [each.in_data for each in lengths]),
            (_("on the map"), [each.on_map for each in lengths]),
        ):
            for each, value in zip(lengths, values, strict=True):
                share = value / (max(values) or 1.0)
                bars.append(Bar(f"{each.name} {place}", share, f"{share:.0%}", each.color))
        return replace(bar_chart("proportions", title, bars, 1), weight=0.35 * len(lengths))

    def _table(self, heading: str, lengths: list[Length]) -> Table:
        digits = self.lesson.digits
        rows = [
            TableRow(
                [each.name, digits(each.in_data), digits(each.on_map)],
                rows=self.samples.rows[each.samples],
            )
            for each in lengths
        ]
        return Table([heading, _("in the data"), _("on the map")], rows)
