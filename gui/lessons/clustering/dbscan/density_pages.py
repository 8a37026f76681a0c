"""The pages before any cluster grows: the ε-neighbourhood, the core objects, and choosing ε."""

import numpy as np

from gui import kit
from gui.lessons.clustering.dbscan import figures, lines
from gui.lessons.clustering.dbscan.settings import EPS
from gui.lessons.clustering.dbscan.state import State
from gui.lessons.clustering.shared.clustering import STANDARDIZE, Clustering
from gui.lessons.clustering.shared.pair_distance import pair_distance_line
from gui.page.arithmetic import stated, typed
from gui.text import Text, _


def ball(lesson: State) -> kit.Page:
    sample = lesson.circled()
    inside = lesson.neighbours(sample)
    outside = figures.only(lesson, inside)
    by_distance = np.argsort(np.linalg.norm(lesson.X - lesson.X[sample], axis=1))
    working: list[kit.Working] = [lines.settings(lesson), lines.neighbourhood(lesson, sample)]
    if len(inside) > 1:
        working.append([pair_distance_line(lesson, sample, by_distance[len(inside) - 1]), "≤ ε"])
    if outside.any():
        working.append([pair_distance_line(lesson, sample, by_distance[len(inside)]), "> ε"])
    marks = [
        lesson.points(numbered=True),
        *figures.circled(lesson, sample),
        figures.centre_handle(lesson),
        figures.radius_handle(lesson),
    ]
    is_lopsided = not lesson.is_standardized and Clustering.needs_scaling(lesson)
    standardizing = kit.Offer(Text("Standardise the columns"), (STANDARDIZE.to(True), EPS.to(None)))
    return kit.Page(
        _("The ε-neighbourhood"),
        _(
            "The samples within ε of row {row}, itself included, are its neighbourhood. Their "
            "number measures the density there.",
            row=lesson.samples.row_label(sample),
        ),
        [lesson.figure(marks, hint=_("Drag the centre to another sample, or the rim to set ε"))],
        [
            kit.Formula(
                r"N_\epsilon(x_j) = \{ x_i \in D \mid dist(x_i, x_j) \leq \epsilon \}", working
            )
        ],
        values={"neighbours": lesson.row_numbers(inside)},
        notes=[
            _("A point inside the outline may still be far away, in a feature that is not shown.")
        ]
        * lesson.hides_features,
        offers=[standardizing] * is_lopsided,
    )


def cores(lesson: State) -> kit.Page:
    is_core = lesson.model.is_core_
    examples = list(dict.fromkeys([lesson.circled(), lesson.near_miss]))
    working: list[kit.Working] = [lines.settings(lesson)]
    for sample in examples:
        row, size = lesson.samples.row_label(sample), len(lesson.neighbours(sample))
        verdict = _("a core object") if is_core[sample] else _("not a core object")
        working.append([stated(f"|N({row})|", size), "→", kit.Result(verdict)])
    working.append(lines.counted(lesson, "Ω", np.flatnonzero(is_core)))
    balls = [figures.ball(lesson, each, f"ball {place}") for place, each in enumerate(examples)]
    return kit.Page(
        _("Core objects"),
        _(
            "A sample with at least MinPts in its neighbourhood is a core object. Only core "
            "objects can start a cluster, or carry one further."
        ),
        [figures.cores(lesson, balls)],
        [kit.Formula(r"\Omega = \{ x_j : | N_\epsilon(x_j) | \geq MinPts \}", working)],
        values={"core_objects": lesson.row_numbers(np.flatnonzero(is_core))},
    )


def radius(lesson: State) -> kit.Page:
    model = lesson.model
    is_typed = model.eps is not None
    if model.min_points > len(lesson.samples):
        why = _("The table has fewer rows than MinPts, so no radius is large enough.")
    elif is_typed:
        why = _("Those on or below the line are the core objects. A good ε lies near the bend.")
    else:
        why = _("ε is taken at the bend, or higher if several clusters hold steady there.")
    caption = _(
        "Each sample needs some radius to become a core object: little inside a cluster, and "
        "much more for a stray. {why}",
        why=why,
    )
    working: list[kit.Working] = [
        stated("ε", typed(model.eps_)),
        stated("|Ω|", np.count_nonzero(model.is_core_)),
    ]
    return kit.Page(
        _("How large should ε be?"),
        caption,
        [figures.radius_chart(lesson), figures.cores(lesson, numbered=False)],
        [kit.Formula("", working)],
        values={"eps": model.eps_},
        offers=[kit.Offer(Text("Choose ε automatically"), (EPS.to(None),))] * is_typed,
    )
