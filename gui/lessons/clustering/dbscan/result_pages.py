"""The pages after the clusters have grown."""

import numpy as np

from algorithms.clustering.dbscan import DBSCAN
from algorithms.clustering.labels import NOISE
from gui import kit
from gui.lessons.clustering.dbscan import figures, lines
from gui.lessons.clustering.dbscan.settings import SEEDS
from gui.lessons.clustering.dbscan.state import State
from gui.lessons.clustering.shared import closing
from gui.lessons.clustering.shared.clustering import cluster_name
from gui.lessons.clustering.shared.other_run import cluster_sizes, other_run_figure
from gui.lessons.clustering.shared.pair_distance import pair_distance_line
from gui.text import Text, _

CLUSTERS_LISTED = 5  # with the noise


def kinds(lesson: State) -> kit.Page:
    labels, is_border = lesson.labels, lesson.is_border
    marks = [
        lesson.points(labels, numbered=True),
        figures.hollow(lesson, labels, is_border, _("border point")),
    ]
    working = [
        lines.counted(lesson, _("core objects"), np.flatnonzero(lesson.model.is_core_)),
        lines.counted(lesson, _("border points"), np.flatnonzero(is_border)),
        lines.counted(lesson, _("noise"), lesson.noise),
    ]
    return kit.Page(
        _("Core, border and noise"),
        _(
            "A sample that is no core object, but lies within ε of one, is a border point of its "
            "cluster. What no cluster has reached is noise."
        ),
        [lesson.figure(marks, labels)],
        [kit.Formula("", working)],
    )


def order(lesson: State) -> kit.Page:
    contest, labels = lesson.contests[0], lesson.labels
    contested = np.array([each.sample for each in lesson.contests])
    cores = np.array([contest.winner, contest.rival])
    marks = [
        figures.ball(lesson, contest.winner),
        figures.ball(lesson, contest.rival, "ball rival"),
        figures.spokes(lesson, contest.sample, cores),
        lesson.points(labels, figures.only(lesson, [*contested, *cores]), numbered=True),
    ]
    working: list[kit.Working] = [
        [f"{cluster_name(labels[core])}:", pair_distance_line(lesson, contest.sample, core), "≤ ε"]
        for core in cores.tolist()
    ]
    rows = lesson.listed_rows(contested)
    rival_first = SEEDS.to(tuple(lesson.row_numbers(cores[1:])))
    return kit.Page(
        _("The order of the seeds matters"),
        _(
            "Row {row} is within ε of core objects of two clusters. It stays with {cluster}, which "
            "came first. Core objects and noise never depend on the order.",
            row=lesson.samples.row_label(contest.sample),
            cluster=cluster_name(labels[contest.winner]),
        ),
        [lesson.figure(marks, labels)],
        [kit.Formula("", [*working, _("Rows that border two clusters: {rows}", rows=rows)])],
        values={"contested": lesson.row_numbers(contested)},
        offers=[kit.Offer(Text("Let the other cluster grow first"), (rival_first,))],
    )


def radii(lesson: State) -> kit.Page:
    smaller, larger = lesson.with_other_radii

    def cells(model: DBSCAN) -> list[str]:
        noise = np.count_nonzero(model.labels_ == NOISE)
        counts = str(len(model.seeds_)), cluster_sizes(model.labels_), str(noise)
        return [kit.exact(model.eps_), *counts]

    return kit.Page(
        _("One ε for the whole table"),
        _(
            "A smaller ε parts dense clusters, but turns sparse ones into noise. A larger one "
            "keeps those, but joins close ones. Where densities differ much, no ε suits all."
        ),
        [
            other_run_figure(lesson, key, f"ε = {kit.exact(model.eps_)}", model.labels_)
            for key, model in (("smaller", smaller), ("larger", larger))
        ],
        table=kit.table(
            ["ε", _("Clusters"), _("Their sizes"), _("Noise")],
            [smaller, lesson.model, larger],
            cells,
            current=lesson.model,
            click=lambda model: lesson.changing_radius(model.eps_),
        ),
    )


def result(lesson: State) -> kit.Page:
    labels, count = lesson.labels, lesson.cluster_count
    title = _("{count} {count:cluster|clusters}", count=count)
    caption = _(
        "With {settings}, {noise} of the {rows} rows {noise:is|are} noise. Nobody had to say how "
        "many clusters there are.",
        settings=lines.settings(lesson),
        noise=len(lesson.noise),
        rows=len(labels),
    )
    if count == 0:
        title = _("Everything is noise")
        caption = _(
            "With {settings}, no sample is a core object. Choose a larger ε or a smaller MinPts.",
            settings=lines.settings(lesson),
        )
    marks = [
        lesson.points(labels, numbered=True),
        figures.ball(lesson, lesson.circled()),
        figures.radius_handle(lesson),
    ]
    figure = lesson.figure(marks, labels, _("Drag the rim to set ε"))
    return closing.result(
        lesson, title, caption, [figure], clusters_listed=CLUSTERS_LISTED, alarm=count == 0
    )
