"""The pages that work the validity indices of section 9.2."""

from dataclasses import asdict, replace

import numpy as np
import scipy

from algorithms.arrays import Integers
from algorithms.clustering.labels import members
from algorithms.clustering.validity import PairCounts
from gui import kit
from gui.lessons.clustering.k_means.state import State
from gui.lessons.clustering.shared.clustering import cluster_name
from gui.lessons.clustering.shared.indices import reference_classes
from gui.page.arithmetic import fraction, number, root, stated, total, typed, worked
from gui.text import _

DBI = r"DBI = \frac{1}{k}\sum_i \max_{j \ne i} \frac{avg(C_i) + avg(C_j)}{d_{cen}(C_i, C_j)}"
DUNN = r"DI = \frac{\min_{i \ne j} d_{min}(C_i, C_j)}{\max_l diam(C_l)}"
MOST_CROSSED = 5  # clusters, and classes


def _undefined(name: str) -> str:
    return _("{index} has no value here: it would divide by 0.", index=name)


def dbi(lesson: State) -> kit.Page:
    geometry = lesson.indices.geometry
    xy = lesson.on_canvas(lesson.model.cluster_centers_)
    marks = [lesson.points(lesson.labels), *lesson.mean_marks(lesson.model.cluster_centers_)]
    lines: list[kit.Working] = [_undefined("DBI")]
    if (index := geometry.davies_bouldin()) is not None:
        ratios, clusters, avg = geometry.likeness(), geometry.clusters, geometry.avg
        # Where all its ratios are 0, a cluster must still not be its own rival.
        rivals = (ratios - np.eye(len(ratios))).argmax(axis=1)
        lines = [
            worked(
                f"{cluster_name(clusters[i])}, {cluster_name(clusters[j])}:",
                fraction(number(avg[i]) + avg[j], geometry.d_cen[i, j]),
                equals=ratios[i, j],
            )
            for i, j in enumerate(rivals[:3])
        ]
        lines.append(worked("DBI", total(ratios.max(axis=1)) / len(clusters), equals=index))
        legend = _("to the worst neighbour")
        marks.insert(0, kit.spokes("rivals", xy[clusters], xy[clusters[rivals]], legend=legend))
    return kit.Page(
        _("Tight, and far apart? The DB index"),
        _(
            "avg is the mean distance between two rows of a cluster. It is set against the "
            "distance between two means. Each cluster counts with its worst neighbour. Lower is "
            "better."
        ),
        [lesson.figure(marks, lesson.labels)],
        [kit.Formula(DBI, lines, "9.8, 9.11, 9.12")],
        values={"avg": geometry.avg, "dbi": index},
    )


def _extreme_pairs(lesson: State) -> tuple[Integers, Integers]:
    """The samples at the ends of the least gap, and of the greatest diameter."""
    paired = lesson.indices.paired
    X, labels = lesson.X[paired], lesson.labels[paired]
    dist = scipy.spatial.distance.cdist(X, X)
    together = np.equal.outer(labels, labels)
    gap = np.unravel_index(np.where(together, np.inf, dist).argmin(), dist.shape)
    diameter = np.unravel_index((dist * together).argmax(), dist.shape)
    return paired[list(gap)], paired[list(diameter)]


def dunn(lesson: State) -> kit.Page:
    geometry, marks = lesson.indices.geometry, list[kit.Mark]()
    lines: list[kit.Working] = [_undefined("DI")]
    if (index := geometry.dunn()) is not None:
        gap, diameter = (lesson.canvas.xy[pair] for pair in _extreme_pairs(lesson))
        marks = [
            kit.Curve("gap", gap, color=kit.FOCUS, width=3, legend=_("least gap")),
            kit.Curve("diameter", diameter, dashed=True, legend=_("greatest diameter")),
        ]
        lines = [
            stated("diam", geometry.diam),
            worked("DI", fraction(geometry.d_min, geometry.diam.max()), equals=index),
        ]
    return kit.Page(
        _("The worst case: the Dunn index"),
        _(
            "It sets the least gap between two clusters against the greatest distance within "
            "one. Higher is better. Like DBI, it needs no labels: it is an internal index."
        ),
        [lesson.figure([*marks, lesson.points(lesson.labels, numbered=True)], lesson.labels)],
        [kit.Formula(DUNN, lines, "9.9, 9.10, 9.13")],
        values={"diam": geometry.diam, "di": index},
    )


def _cross_table(lesson: State) -> kit.Figure:
    classes, target = reference_classes(lesson.samples), lesson.samples.dataset.target
    assert classes is not None
    assert target is not None
    every = np.unique(classes[classes >= 0])
    present = every[:MOST_CROSSED].tolist()
    more = ["…"] if len(every) > MOST_CROSSED else []
    rows = [
        kit.GridRow(
            [
                cluster_name(label),
                *(str(np.count_nonzero(classes[own] == each)) for each in present),
                *more,
            ],
            rows=lesson.samples.rows[own],
        )
        for label, own in enumerate(members(lesson.labels))
    ]
    header = ["", *(str(target.classes[each]) for each in present), *more]
    title = _("Rows by cluster and by “{name}”", name=target.name)
    return kit.grid("crossed", title, header, rows, most=MOST_CROSSED, matrix=True)


def _classes_figure(lesson: State) -> kit.Figure:
    """The rows in the colours of their classes, each tied to its cluster's mean."""
    samples, mu = lesson.samples, lesson.model.cluster_centers_
    plain = kit.Canvas(samples, lesson.settings)
    ends = lesson.on_canvas(mu)[lesson.labels]
    marks = [
        kit.drops("spokes", lesson.canvas.xy, ends, legend=_("same cluster")),
        replace(lesson.points(), styles=plain.styles),
        *lesson.mean_marks(mu),
    ]
    return plain.keyed(lesson.figure(marks))


def pairs(lesson: State, counts: PairCounts) -> kit.Page:
    lines: list[kit.Working] = [
        [stated("a", counts.a), _("same cluster, same class")],
        [stated("b", counts.b), _("same cluster, other classes")],
        [stated("c", counts.c), _("other clusters, same class")],
        [stated("d", counts.d), _("other clusters, other classes")],
    ]
    return kit.Page(
        _("Against the table's classes"),
        _(
            "The classes took no part in the clustering, and are now its reference. Clusters have "
            "no names to match, so we count pairs of rows."
        ),
        [_classes_figure(lesson), _cross_table(lesson)],
        [kit.Formula(r"a + b + c + d = m(m-1)/2", lines, "9.1, 9.2, 9.3, 9.4")],
        values=asdict(counts),
    )


def external(lesson: State, counts: PairCounts) -> kit.Page:
    a, b, c, d = map(typed, (counts.a, counts.b, counts.c, counts.d))
    found = lesson.indices.by_name()
    workings = {
        "JC": fraction(a, a + b + c),
        "FMI": root(fraction(a, a + b) * fraction(a, a + c)),
        "RI": fraction(a + d, counts.a + counts.b + counts.c + counts.d),
    }
    jc, fmi, ri = (
        worked(name, working, equals=found[name]) if name in found else _undefined(name)
        for name, working in workings.items()
    )
    return kit.Page(
        _("Three external indices"),
        _("Each runs from 0 to 1, and is 1 when the clusters are exactly the classes."),
        [lesson.figure([lesson.points(lesson.labels)], lesson.labels)],
        [
            kit.Formula(r"JC = \frac{a}{a+b+c}", [jc], "9.5"),
            kit.Formula(r"FMI = \sqrt{\frac{a}{a+b} \cdot \frac{a}{a+c}}", [fmi], "9.6"),
            kit.Formula(r"RI = \frac{2(a+d)}{m(m-1)}", [ri], "9.7"),
        ],
    )
