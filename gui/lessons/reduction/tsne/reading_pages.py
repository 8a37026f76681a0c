"""The last pages of the t-SNE lesson: what the finished map does and does not say."""

import math
from dataclasses import dataclass, replace

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.reduction.graph import distances_from
from algorithms.reduction.tsne_forces import GAUSSIAN, STUDENT
from gui import kit
from gui.lessons.reduction.shared.views import aside
from gui.lessons.reduction.tsne import charts, descent_pages, figures
from gui.lessons.reduction.tsne.settings import KERNEL
from gui.lessons.reduction.tsne.state import State
from gui.page.arithmetic import fixed, fraction, product, stated, worked
from gui.text import Text, _

TRUST = r"T = 1 - \frac{2\sum_i \sum_{j \in N_i} \max(r_{ij} - k,\ 0)}{mk(2m - 3k - 1)}"
MOST_MEASURED = 100
FEW_CLASSES = 3  # the legend is enough for so many
CLUMPING_PERPLEXITY = 5  # below it, chance gaps between points break the map up


@dataclass(frozen=True)
class Length:
    """Something that is measured both in the data and on the map."""

    name: str
    samples: list[int]  # a circle's centre, or a line's two ends
    color: kit.Color
    in_data: float
    on_map: float


def settled(lesson: State) -> kit.Page:
    last, followed = lesson.snapshots[-1], lesson.followed
    p = stated(f"p({followed.label}, {followed.nearest_label})", lesson.p_of_nearest)
    if lesson.model.kernel == STUDENT:
        offer = kit.Offer(Text("See it crowd under a Gaussian kernel"), (KERNEL.to(GAUSSIAN),))
        caption = _(
            "The descent is over. Where q now follows p, a row has the same neighbours on the "
            "map as in the data."
        )
    else:
        offer = kit.Offer(Text("Make room with the Student-t kernel"), (KERNEL.to(STUDENT),))
        caption = _(
            "The descent is over. A Gaussian leaves little room between groups that came from "
            "many dimensions: this is crowding."
        )
    return kit.Page(
        _("Q against P, at the end"),
        caption,
        [_finished_map(lesson, _class_names(lesson)), charts.q_against_p(lesson, last)],
        [descent_pages.map_share(lesson, last, p)],
        offers=[offer],
    )


def sizes(lesson: State) -> kit.Page:
    Z, k = lesson.embedding, round(lesson.perplexity)
    measured = np.arange(0, len(Z), math.ceil(len(Z) / MOST_MEASURED))
    both = np.column_stack([_radii(each, measured, k) for each in (lesson.samples.X, Z)])
    crowded, sparse = _alike_only_on_the_map(*both.T)
    A, B = measured[crowded], measured[sparse]
    radii = [
        Length("A", [A], kit.MODEL, *both[crowded]),
        Length("B", [B], kit.FOCUS, *both[sparse]),
    ]
    names = _names(both, crowded, sparse)
    scatter = _map_against_data(lesson, _("Such radii, for many rows"), both, measured, names)

    def circles(xy: Floats, lengths: list[float]) -> list[kit.Mark]:
        discs = [
            figures.disc(f"size {each.name}", xy[each.samples[0]], length, each.color)
            for each, length in zip(radii, lengths, strict=True)
        ]
        return [*discs, *_names(xy, A, B)]

    the_map = _finished_map(lesson, circles(Z, [each.on_map for each in radii]))
    on_canvas = circles(lesson.data_xy, [each.in_data for each in radii])
    return kit.Page(
        _("Sizes need not carry over"),
        _(
            "Each circle reaches {count} neighbours, so in the data it is small where rows "
            "crowd. A row's own σ hides that from P, so the map need not keep the proportion.",
            count=k,
        ),
        [the_map, figures.data_or(lesson, scatter, on_canvas)],
        table=_table(lesson, _("Radius"), radii),
    )


def gaps(lesson: State) -> kit.Page:
    followed, Z = lesson.followed, lesson.embedding
    middle = len(followed.others) // 2
    A, B = followed.others[middle], followed.others[-1]

    def side(name: str, start: int, end: int, color: kit.Color) -> Length:
        in_data, on_map = (math.dist(each[start], each[end]) for each in (lesson.samples.X, Z))
        return Length(name, [start, end], color, in_data, on_map)

    sides = [
        side("i–A", followed.index, A, kit.MODEL),
        side("i–B", followed.index, B, kit.FOCUS),
        side("A–B", A, B, kit.MUTED),
    ]

    def triangle(xy: Floats) -> list[kit.Mark]:
        lines = [
            kit.Curve(f"gap {place}", xy[each.samples], color=each.color)
            for place, each in enumerate(sides)
        ]
        return [*lines, *_names(xy, A, B), figures.followed_spot(lesson, xy)]

    title = _("Distances from row {row}", row=followed.label)
    both = np.column_stack([followed.distances, distances_from(Z, followed.index)[followed.others]])
    scatter = _map_against_data(lesson, title, both, followed.others, _names(both, middle, -1))
    the_map = _finished_map(lesson, triangle(Z))
    return kit.Page(
        _("Nor need the gaps"),
        _(
            "In the data B is the farthest from row {row}, and A is halfway down the list. "
            "Far pairs have p near 0, so nothing holds them at their true distances.",
            row=followed.label,
        ),
        [the_map, figures.data_or(lesson, scatter, triangle(lesson.data_xy))],
        table=_table(lesson, _("Distance"), sides),
    )


def result(lesson: State) -> kit.Page:
    model, trust, digits = lesson.model, lesson.trust, lesson.digits
    m = len(lesson.samples)
    clumping = _("At so low a perplexity, even pure noise breaks into clumps.")
    the_map = _finished_map(lesson, _class_names(lesson))
    if lesson.has_canvas:  # it leads, so that drawing can go on
        shown = [figures.data(lesson), aside(the_map)]
    else:
        title = _("By PCA: T = {value}", value=digits.fixed(lesson.trust_of_pca.T))
        flattened = aside(figures.map_of(lesson, lesson.projected_by_pca, title))
        shown = [the_map, replace(flattened, key="projection")]
    penalty = product([2, trust.penalties.sum()])
    scale = product([m, trust.k, 2 * m - 3 * trust.k - 1])
    return kit.Page(
        _("Trustworthiness {value}", value=digits.fixed(trust.T)),
        _(
            "Trust the map for who is next to whom. T is 1 if each point's {k} nearest on "
            "the map {k:is|are} also its nearest in the data, and about 0.5 for a random map.",
            k=trust.k,
        ),
        shown,
        [kit.Formula(TRUST, [worked("T", 1 - fraction(penalty, scale), equals=fixed(trust.T))])],
        values={"trustworthiness": trust.T, "kl_divergence": model.kl_divergence_},
        notes=[clumping] if lesson.perplexity < min(CLUMPING_PERPLEXITY, math.isqrt(m)) else [],
        offers=[lesson.passing_on()],
    )


def _radii(points: Floats, centres: Integers, k: int) -> Floats:
    """Of the circles about some of the points that hold k others."""
    distances = scipy.spatial.distance.cdist(points[centres], points)
    return np.partition(distances, k, axis=1)[:, k]


def _alike_only_on_the_map(in_data: Floats, on_map: Floats) -> list[int]:
    """Given each row's two radii, the pair that shows it best: the more crowded row first."""
    gained = _likeness(on_map) - _likeness(in_data)
    np.fill_diagonal(gained, -np.inf)
    return sorted(divmod(int(gained.argmax()), len(gained)), key=lambda row: in_data[row])


def _likeness(radii: Floats) -> Floats:
    """Of every two, the smaller over the larger."""
    larger = np.maximum.outer(radii, radii)
    return np.divide(
        np.minimum.outer(radii, radii), larger, out=np.ones_like(larger), where=larger > 0
    )


def _names(xy: Floats, A: int, B: int) -> list[kit.Mark]:
    return [
        kit.spot("name A", xy[A], "A", color=kit.INK),
        kit.spot("name B", xy[B], "B", color=kit.INK),
    ]


def _class_names(lesson: State) -> list[kit.Mark]:
    """Each at the middle of its class, which t-SNE itself never saw."""
    entries = lesson.canvas.class_legend()
    marks: list[kit.Mark] = []
    for entry in entries if len(entries) > FEW_CLASSES else ():
        style = entry.color.base
        middle = np.median(lesson.embedding[lesson.canvas.styles == style], axis=0)
        marks.append(kit.Label(f"class {style}", middle, entry.text, kit.Side.CENTRE, bold=True))
    return marks


def _finished_map(lesson: State, over: list[kit.Mark]) -> kit.Figure:
    return figures.map_of(lesson, lesson.embedding, _("The finished map"), over=over)


def _map_against_data(
    lesson: State, title: str, both: Floats, samples: Integers, names: list[kit.Mark]
) -> kit.Figure:
    """`both` has a length in the data and one on the map for each of the samples."""
    x = kit.Axis.from_zero(_("in the data"), both[:, 0])
    y = kit.Axis.from_zero(_("on the map"), both[:, 1])
    return kit.plot("shepard", title, x, y, [figures.points(lesson, both, samples, 0.6), *names])


def _table(lesson: State, heading: str, lengths: list[Length]) -> kit.Table:
    """Each length also as a share of the longest, since the map has units of its own."""

    def column(values: list[float]) -> list[str]:
        return [f"{lesson.digits(each)} ({each / (max(values) or 1.0):.0%})" for each in values]

    in_data = column([each.in_data for each in lengths])
    on_map = column([each.on_map for each in lengths])
    rows = [
        kit.TableRow([each.name, *cells], rows=lesson.samples.rows[each.samples])
        for each, *cells in zip(lengths, in_data, on_map, strict=True)
    ]
    return kit.Table([heading, _("in the data"), _("on the map")], rows)
