"""The pages on which clusters grow."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gui import kit
from gui.lessons.clustering.dbscan import figures, lines
from gui.lessons.clustering.dbscan.state import Growth, State
from gui.lessons.clustering.shared.closing import cluster_table
from gui.lessons.clustering.shared.clustering import cluster_name
from gui.text import Listing, _

MOST_CHAINED = 8  # rows of a chain that are written out


def growing(
    lesson: State, growth: Growth, done: int, over: Sequence[kit.Mark], hint: str = ""
) -> kit.Figure:
    """After `done` visits."""
    reached, labels = growth.reached(done), lesson.labels_before(growth.label)
    labels[growth.order[:reached]] = growth.label
    marks = [
        figures.links(lesson, growth, reached),
        figures.queue(lesson, growth.order[done:reached]),
        lesson.points(labels, numbered=True),
        figures.hollow(lesson, labels, ~lesson.model.is_core_, _("not a core object")),
    ]
    figure = lesson.figure([*marks, *over], labels, hint)
    queue = kit.LegendEntry(_("in the queue"), lesson.color(growth.label), kit.Swatch.RING)
    return replace(figure, legend=[*figure.legend, queue])


def seed(lesson: State, growth: Growth) -> kit.Page:
    o, name = growth.seed.o, cluster_name(growth.label)
    marks = [figures.ball(lesson, o), figures.seed_handle(lesson, growth)]
    working = [
        lines.counted(lesson, "Ω", lesson.cores_left(growth.label)),
        lines.counted(lesson, "Q", growth.order[:1]),
    ]
    return kit.Page(
        _("A seed for {cluster}", cluster=name),
        _(
            "Row {row} is a core object that is in no cluster yet. It starts {cluster}, and is the "
            "first in the queue Q of samples to examine.",
            row=lesson.samples.row_label(o),
            cluster=name,
        ),
        [growing(lesson, growth, 0, marks, _("Drag the seed to another core object"))],
        [kit.Formula(r"o \in \Omega, \quad Q = \langle o \rangle", working)],
        values={"seed": lesson.row_numbers(growth.order)[0]},
    )


def visit(lesson: State, growth: Growth, place: int) -> kit.Page:
    found = growth.visits[place]
    row = lesson.samples.row_label(found.q)
    Delta = np.array(found.Delta, dtype=np.intp)
    if not lesson.model.is_core_[found.q]:
        caption = _(
            "Row {row} is no core object. It stays in the cluster, but brings nobody in.", row=row
        )
    elif len(Delta):
        caption = _(
            "Row {row} is a core object, so its neighbours are directly density-reachable from it. "
            "The new ones, Δ, join the cluster and the end of the queue.",
            row=row,
        )
    else:
        caption = _("Row {row} is a core object, but all its neighbours are taken.", row=row)
    waiting = growth.order[place + 1 : growth.reached(place + 1)]
    working = [
        lines.neighbourhood(lesson, found.q),
        lines.counted(lesson, "Δ", Delta),
        lines.counted(lesson, "Q", waiting),
    ]
    latex = r"| N_\epsilon(q) | \geq MinPts \Rightarrow \Delta = N_\epsilon(q) \cap \Gamma"
    return kit.Page(
        _("Row {row} leaves the queue", row=row),
        caption,
        [growing(lesson, growth, place + 1, [figures.ball(lesson, found.q)])],
        [kit.Formula(latex, working)],
        values={"joined": lesson.row_numbers(Delta), "queue": lesson.row_numbers(waiting)},
    )


def cluster(lesson: State, growth: Growth) -> kit.Page:
    name = cluster_name(growth.label)
    labels = lesson.labels_before(growth.label + 1)
    members, left = np.sort(growth.order), lesson.cores_left(growth.label + 1)
    marks = [
        figures.links(lesson, growth),
        lesson.points(labels, numbered=True),
        figures.hollow(lesson, labels, ~lesson.model.is_core_, _("not a core object")),
    ]
    working = [lines.counted(lesson, name, members), lines.counted(lesson, "Ω", left)]
    return kit.Page(
        _("{cluster} is complete", cluster=name),
        _("The queue is empty, and the cluster's core objects leave Ω. Others are left.")
        if len(left)
        else _("The queue is empty, and no core object is left to seed another cluster."),
        [lesson.figure(marks, labels)],
        [kit.Formula(r"\Omega \leftarrow \Omega - C_k", working)],
        values={"cluster": lesson.row_numbers(members), "cores_left": lesson.row_numbers(left)},
    )


def reach(lesson: State, growth: Growth) -> kit.Page:
    first = growth.chain_to(int(growth.order[-1]))
    gaps = np.linalg.norm(lesson.X[growth.order] - lesson.X[first[-1]], axis=1)
    second = growth.chain_to(int(growth.order[gaps.argmax()]))
    labels = lesson.labels_before(growth.label + 1)
    marks = [
        lesson.points(labels, figures.only(lesson, growth.order), numbered=True),
        *figures.chain(lesson, "first", first),
        *figures.chain(lesson, "second", second),
    ]

    def spelled(chain: list[int]) -> str:
        rows = [lesson.samples.row_label(sample) for sample in chain]
        return " → ".join(rows if len(rows) <= MOST_CHAINED else [*rows[:3], "…", *rows[-2:]])

    ends = Listing(lesson.samples.row_label(chain[-1]) for chain in (first, second))
    connected = [spelled(first), spelled(second), _("So {rows} are density-connected.", rows=ends)]
    return kit.Page(
        _("What holds a cluster together"),
        _(
            "A sample at the end of a chain of core objects is density-reachable from its start. "
            "Any two in a cluster are reachable from one core object, and so density-connected."
        ),
        [lesson.figure(marks, labels)],
        [
            kit.Formula(
                r"x_i, x_j \in C \Rightarrow x_i \leftarrow \cdots \leftarrow o \to \cdots \to x_j",
                connected,
                "9.39",
            ),
            kit.Formula(
                r"x_i \in C, \quad x_i \to \cdots \to x_j \Rightarrow x_j \in C",
                [_("A cluster is maximal: it takes all that it can reach.")],
                "9.40",
            ),
        ],
    )


def others(lesson: State, shown: int) -> kit.Page:
    labels = lesson.labels_before(lesson.cluster_count)
    return kit.Page(
        _("The other clusters"),
        _(
            "{count} more {count:cluster grows|clusters grow} in the same way, until no core "
            "object is left.",
            count=lesson.cluster_count - shown,
        ),
        [lesson.figure([lesson.points(labels)], labels)],
        table=cluster_table(lesson, labels),
    )
