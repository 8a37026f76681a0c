"""What "Try it first" asks in the DBSCAN lesson. The answers are read off the canvas."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Integers
from algorithms.clustering.labels import NOISE
from gui import kit
from gui.lessons.clustering.dbscan import figures, growth_pages
from gui.lessons.clustering.dbscan.state import Growth, State
from gui.text import _


def _hidden(lesson: State, grey: Integers | Sequence[int]) -> list[kit.Formula]:
    """Equal rows are drawn as one point, so the eye cannot count them."""
    count = len(grey) - len(np.unique(lesson.X[grey], axis=0))
    line = _("Grey points in the circle that lie hidden under others: {n}.", n=count)
    return [kit.Formula("", [line])] if count else []


def size(lesson: State) -> kit.Question:
    sample = lesson.near_miss
    return kit.TypeNumber(
        _(
            "How many samples are in the neighbourhood of row {row}?",
            row=lesson.samples.row_label(sample),
        ),
        _("Count the points in the circle, with the one at its centre."),
        [lesson.figure([lesson.points(numbered=True), *figures.circled(lesson, sample)])],
        formulas=_hidden(lesson, lesson.neighbours(sample)),
        value=len(lesson.neighbours(sample)),
        counted=True,
    )


def joining(lesson: State, growth: Growth, place: int) -> kit.Question:
    found = growth.visits[place]
    return kit.TypeNumber(
        _(
            "Row {row} leaves the queue. How many samples join it?",
            row=lesson.samples.row_label(found.q),
        ),
        _("Only a core object brings any in, and only those that are in no cluster yet."),
        [growth_pages.growing(lesson, growth, place, figures.circled(lesson, found.q))],
        formulas=_hidden(lesson, found.Delta),
        value=len(found.Delta),
        counted=True,
    )


def kind(lesson: State) -> kit.Question:
    sample = lesson.near_miss
    right = np.argmax([lesson.model.is_core_[sample], lesson.labels[sample] != NOISE, True])
    return kit.ChooseOne(
        _("What is row {row}, at the circle's centre?", row=lesson.samples.row_label(sample)),
        _("Is it a core object itself? If not, is there one in its circle?"),
        [figures.cores(lesson, figures.circled(lesson, sample))],
        options=[_("a core object"), _("a border point"), _("noise")],
        right=[int(right)],
    )
