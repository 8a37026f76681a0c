"""What "Try it first" asks in the k-means lesson."""

import numpy as np

from algorithms.clustering.k_means import TIED
from gui import kit
from gui.lessons.clustering.k_means import round_pages
from gui.lessons.clustering.k_means.state import State
from gui.lessons.clustering.shared.clustering import cluster_name
from gui.lessons.clustering.shared.prototypes import mean_name, nearest_few
from gui.page.arithmetic import given
from gui.text import _

MOST_OPTIONS = 4


def nearest(lesson: State) -> kit.Question:
    j = lesson.worked_row
    d, row = lesson.distances_of(j), lesson.samples.row_label(j)
    options = nearest_few(d, MOST_OPTIONS)
    spot = kit.spot("row", lesson.canvas.xy[j], _("row {row}", row=row))
    lines: list[kit.Working] = []
    for label in options:
        name, mu = mean_name(label), lesson.start[label]
        lines.append([f"{name} =", given(mu)])
        lines += kit.left_out_terms(f"(x − {name})²", (lesson.X[j] - mu) ** 2)
    return kit.ChooseOne(
        _("Which cluster does row {row} join?", row=row),
        _("Compare its distances from the means."),
        [lesson.figure([lesson.points(), *lesson.mean_marks(lesson.start), spot])],
        formulas=[kit.Formula(round_pages.DISTANCE, [["x =", given(lesson.X[j])], *lines])],
        options=[cluster_name(label) for label in options],
        right=np.flatnonzero(d[options] <= d.min() * TIED).tolist(),
    )


def moved_mean(lesson: State) -> kit.Question:
    made = lesson.rounds[0]
    figure = round_pages.assignment_figure(lesson, made, lesson.mean_marks(made.before))
    return lesson.where_it_moves(made.mu, figure, _("Average each coordinate over its own rows."))


def changes(lesson: State) -> kit.Question:
    first, second = lesson.rounds[:2]
    return kit.TypeNumber(
        _("How many rows change their cluster in round 2?"),
        _(
            "Count the rows whose nearest mean is no longer their own. A tie goes to the earlier "
            "mean."
        ),
        [lesson.figure(round_pages.moved_marks(lesson, first), first.labels)],
        value=int(np.count_nonzero(first.labels != second.labels)),
        counted=True,
    )
