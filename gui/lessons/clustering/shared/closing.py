"""The last page of a clustering lesson: the clusters, their indices, and what to do with them."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from algorithms.arrays import Integers
from algorithms.clustering.labels import NOISE, members
from gui import kit
from gui.lessons.clustering.shared.cluster_table import with_cluster_column
from gui.lessons.clustering.shared.clustering import MOST_ROWS_LISTED, Clustering, cluster_name
from gui.page.arithmetic import stated
from gui.text import Text, _

CLUSTERS_LISTED = 4


def result(
    lesson: Clustering,
    title: str,
    caption: str,
    figures: Sequence[kit.Figure],
    *,
    lines: Sequence[kit.Working] = (),
    offers: Sequence[kit.Offer] = (),
    clusters_listed: int = CLUSTERS_LISTED,
    alarm: bool = False,
) -> kit.Page:
    """`lines` come before the indices. Give its step `costly=True`."""
    column = partial(with_cluster_column, lesson.samples, lesson.labels)
    lines = [*lines, *index_lines(lesson)]
    return kit.Page(
        title,
        caption,
        figures,
        [kit.Formula("", lines)] if lines else [],
        cluster_table(lesson, lesson.labels, clusters_listed),
        values=lesson.indices.by_name(),
        notes=index_notes(lesson),
        offers=[
            *offers,
            kit.Offer(Text("Add the clusters to the table"), new_table=column),
            kit.Offer(Text("Use them in another lesson…"), passes_on=True),
        ],
        alarm=alarm,
    )


def index_lines(lesson: Clustering) -> list[kit.Working]:
    found = lesson.indices.by_name()
    lines: list[kit.Working] = []
    if "DBI" in found:
        lines.append([stated("DBI", found["DBI"]), _("(lower is better)")])
    if "DI" in found:
        lines.append([stated("DI", found["DI"]), _("(higher is better)")])
    external = [stated(name, found[name]) for name in ("JC", "FMI", "RI") if name in found]
    if external and (target := lesson.samples.dataset.target):
        parted = [part for line in external for part in ("·", line)][1:]
        lines.append([_("Against “{name}”:", name=target.name), *parted])
    return lines


def hidden_feature_notes(lesson: Clustering) -> list[str]:
    count = len(lesson.samples.features)
    note = _("Distances use all {count} features; the canvas shows two.", count=count)
    return [note] if lesson.hides_features else []


def index_notes(lesson: Clustering) -> list[str]:
    notes, paired = hidden_feature_notes(lesson), len(lesson.indices.paired)
    if paired < len(lesson.samples):
        notes.append(_("DBI and DI are of a seeded sample of {count:,} rows.", count=paired))
    if NOISE in lesson.labels and lesson.indices.by_name():
        notes.append(_("The indices leave the noise out."))
    return notes


def cluster_table(lesson: Clustering, labels: Integers, shown: int = CLUSTERS_LISTED) -> kit.Table:
    """The rows of each cluster, and then of the noise."""
    groups = {cluster_name(label): rows for label, rows in enumerate(members(labels))}
    if NOISE in labels:
        groups[_("noise")] = np.flatnonzero(labels == NOISE)

    def cells(name: str, most: int | None = MOST_ROWS_LISTED) -> list[str]:
        return [name, str(len(groups[name])), lesson.listed_rows(groups[name], most)]

    return kit.table(
        [_("Cluster"), _("Size", "of a cluster"), _("Rows", "of a cluster")],
        groups,
        cells,
        shown=shown,
        rows=lambda name: lesson.samples.rows[groups[name]],
        copied=partial(cells, most=None),
        prose=True,
    )
