"""The three figures of each page of the confusion lesson, and the note on a clicked cell."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Mask
from gui import kit
from gui.lessons.evaluation.confusion.matrix import MatrixLayout
from gui.lessons.evaluation.confusion.state import MatrixCell, State, measures_of
from gui.lessons.evaluation.shared import figures as shared
from gui.text import Listing, _

TRADE_OFF_SAMPLES = 240
MOST_NAMED = 20  # of a cell's rows


def with_matrix(
    lesson: State,
    lit: Collection[MatrixCell] = (),
    *,
    dropped: Sequence[int] | None = None,
    focus: int | None = None,
    third: kit.Figure | None = None,
) -> list[kit.Figure]:
    """The test rows, the matrix and a chart. By default all the rows have dropped."""
    everyone = np.arange(len(lesson.y))
    has_dropped = np.isin(everyone, everyone if dropped is None else dropped)
    rows = _rows_in(lesson, lit if lesson.chosen is None else [lesson.chosen])
    threshold = lesson.threshold if lesson.two_classes else None
    if lesson.ready is None:
        first = shared.on_data(lesson, threshold, lit=rows, focus=focus)
    else:
        first = shared.row_list(
            lesson,
            np.argsort(-lesson.test_scores, kind="stable") if lesson.two_classes else everyone,
            threshold,
            lit=rows,
            focus=[] if focus is None else [focus],
            judged=has_dropped,
            draggable=True,
        )
    if third is None and lesson.two_classes:
        third = shared.strip(lesson, rows if focus is None else everyone == focus, cut=True)
    matrix = MatrixLayout(lesson, lesson.predicted, has_dropped).figure(lit, lesson.chosen)
    return [first, matrix, third or shared.answers(lesson)]


def trade_off(lesson: State) -> kit.Figure | None:
    """P, R and F1 at every threshold; None unless both classes were tested."""
    if np.ptp(lesson.y) == 0:
        return None
    ranking, x = lesson.ranking, replace(lesson.score_axis(), label=_("Threshold t"))
    t = np.linspace(x.low, x.high, TRADE_OFF_SAMPLES)
    measures = [measures_of(ranking.counts(ranking.cut_at(each))) for each in t.tolist()]
    P, R, F1 = np.array(measures, dtype=np.float64).T
    defined = ~np.isnan(P)
    marks = [
        kit.Curve("P", (t[defined], P[defined]), color=kit.MODEL, legend="P"),
        kit.Curve("R", (t, R), legend="R"),
        kit.Curve("F1", (t, F1), color=kit.MUTED, dashed=True, legend="F1"),
        *shared.threshold_marks(lesson, 0.12),
    ]
    y = kit.Axis("", -0.05, 1.08)
    return kit.plot("trade-off", _("The trade-off"), x, y, marks, hint=_("Drag the threshold"))


def cell_notes(lesson: State) -> list[str]:
    if lesson.chosen is None:
        return []
    true, predicted = (lesson.samples.classes[label] for label in lesson.chosen)
    is_member = (lesson.y == lesson.chosen.true) & (lesson.predicted == lesson.chosen.predicted)
    tags = [f"#{lesson.row_label(each)}" for each in np.flatnonzero(is_member)[: MOST_NAMED + 1]]
    note = _(
        "Truly “{true}” and called “{predicted}”: {rows}",
        true=true,
        predicted=predicted,
        rows=Listing(tags or ["–"], MOST_NAMED),
    )
    return [note]


def _rows_in(lesson: State, cells: Collection[MatrixCell]) -> Mask | None:
    if not cells:
        return None
    wanted = np.zeros(lesson.confusion.matrix.shape, dtype=bool)
    wanted[tuple(np.transpose(list(cells)))] = True
    return wanted[lesson.y, lesson.predicted]
