"""The figures of the building and of the search, which pages and questions both show."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.neighbors.kd_tree import Neighbor, Subtree
from gui import kit
from gui.lessons.bayes.kd_tree.cells import Cells, IsBuilt
from gui.lessons.bayes.kd_tree.diagram import Diagram
from gui.lessons.bayes.kd_tree.state import State
from gui.lessons.bayes.shared.distances import CIRCLE, ball_outline
from gui.text import _

MOST_SHADED = 100


def building(
    lesson: State, focus: Subtree, is_built: IsBuilt, *, marked: bool = False
) -> list[kit.Figure]:
    canvas, cells = lesson.canvas, Cells(lesson.canvas, lesson.model)
    marks: list[kit.Mark] = [cells.cuts(is_built)]
    dimmed = np.full(len(lesson.samples), marked)
    if marked:
        marks = [cells.tint(focus), *marks, *cells.cut(focus)]
        dimmed[lesson.model.rows(focus)] = False
    return [
        canvas.figure([*marks, canvas.points(dimmed=dimmed, numbered=True)], equal=True),
        Diagram(lesson, focus, marked=marked).building(is_built),
    ]


def uncut(lesson: State) -> list[kit.Figure]:
    return building(lesson, lesson.model.root_, lambda _subtree: False)


def searching(
    lesson: State,
    index: int,
    marks: Sequence[kit.Mark],
    label: str = "?",
    focus: Subtree | None = None,
) -> list[kit.Figure]:
    """As things stand after this visit; −1 is before the first."""
    search, canvas = lesson.search, lesson.canvas
    measured, skipped = search.measured(index), search.skipped(index)
    shade = search.cells.shade(search.skipped_cells(index)[-MOST_SHADED:])
    behind = [*shade, search.cells.cuts(lambda _subtree: True)]
    if index >= 0 and math.isfinite(radius := search.visits[index].radius):
        behind.append(ball_outline(lesson.sample[canvas.shown], radius * CIRCLE))
    marks = [*behind, *marks, canvas.points(dimmed=skipped, numbered=True)]
    handle = lesson.query_handle(lesson.sample, label)
    return [
        canvas.figure([*marks, handle], hint=_("Drag the new sample"), equal=True),
        Diagram(lesson, focus or search.visits[index].subtree).searching(measured, skipped),
    ]


def spokes(lesson: State, neighbors: Sequence[Neighbor]) -> kit.Mark:
    ends = lesson.canvas.xy[[each.row for each in neighbors]]
    return kit.spokes("spokes", lesson.sample[lesson.canvas.shown], ends)
