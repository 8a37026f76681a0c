"""What "Try it first" asks in the AGNES lesson."""

from itertools import combinations

import numpy as np

from algorithms.clustering.agnes import ROUNDING
from gui import kit
from gui.lessons.clustering.agnes import figures, merge_pages
from gui.lessons.clustering.agnes.dendrogram import DendrogramView
from gui.lessons.clustering.agnes.settings import LINKAGE_NAMES
from gui.lessons.clustering.agnes.state import State
from gui.lessons.clustering.shared.pair_distance import pair_name
from gui.page.arithmetic import given
from gui.text import _


def closest(lesson: State) -> kit.Question:
    samples = sorted([*merge_pages.merging(lesson, 0), *lesson.near_first_pair[:2]])
    pairs = list(combinations(samples, 2))
    dist = np.array([lesson.distance(*pair) for pair in pairs])
    return kit.ChooseOne(
        _("Which two clusters merge first?"),
        _("Look for the smallest entry of M that is not on its diagonal."),
        figures.opening(lesson, 0, None),
        options=[" + ".join(lesson.name_of(node) for node in pair) for pair in pairs],
        right=np.flatnonzero(dist <= dist.min() * (1 + ROUNDING)).tolist(),
    )


def new_entry(lesson: State) -> kit.Question:
    # The page before has worked the nearest sample.
    merged, third = len(lesson.samples), lesson.near_first_pair[:2][-1]
    working: list[kit.Working] = [
        [f"{pair_name(lesson, sample, third)} =", given(dist)]
        for sample, (dist,) in zip(
            lesson.tree.members(merged), lesson.pairs(merged, third), strict=True
        )
    ]
    distance = lesson.distance(merged, third)
    return kit.TypeNumber(
        _(
            "{linkage} is in use. How far is the new cluster from row {row}?",
            linkage=LINKAGE_NAMES[lesson.model.linkage],
            row=lesson.samples.row_label(third),
        ),
        _("Single takes their closest pair, complete their farthest, and average all pairs."),
        figures.canvas(lesson, 1) or figures.opening(lesson, 0, None),
        formulas=[kit.Formula("", working)],
        value=distance,
        counted=distance.is_integer(),
    )


def cluster_count(lesson: State) -> kit.Question:
    view, k = DendrogramView(lesson, lesson.tree), lesson.cluster_count
    return kit.TypeNumber(
        _("How many clusters does this cut leave?"),
        _("Count the branches that the dashed line crosses."),
        [view.figure([*view.plain(), *view.level(k)])],
        value=k,
        counted=True,
    )
