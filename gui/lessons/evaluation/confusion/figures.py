"""The figures of the confusion lesson, and the note on a clicked cell."""

from collections.abc import Collection, Sequence

import numpy as np

from algorithms.arrays import Mask
from gui import kit
from gui.lessons.evaluation.confusion.matrix import MOST_DRAWN_CLASSES, MatrixLayout
from gui.lessons.evaluation.confusion.state import MatrixCell, State, measures_of
from gui.lessons.evaluation.shared import figures as shared
from gui.text import Listing, _

TRADE_OFF_SAMPLES = 240
MOST_NAMED = 20  # of a cell's rows


def matrix(
    lesson: State, lit: Collection[MatrixCell] = (), dropped: Sequence[int] | None = None
) -> kit.Figure:
    """By default all the rows have dropped."""
    return MatrixLayout(lesson, _has_dropped(lesson, dropped)).figure(lit)


def judged_rows(
    lesson: State,
    lit: Collection[MatrixCell] = (),
    *,
    dropped: Sequence[int] | None = None,
    focus: int | None = None,
    side: bool = True,
) -> kit.Figure:
    """On the data or, where the answers were given, as a list."""
    rows = _rows_in(lesson, lit)
    threshold = lesson.threshold if lesson.two_classes else None
    if lesson.ready is None:
        return shared.on_data(lesson, threshold, lit=rows, focus=focus, side=side)
    order = np.arange(len(lesson.y))
    if lesson.two_classes:
        order = np.argsort(-lesson.test_scores, kind="stable")
    if side and rows is not None and rows.any():  # a few lines could miss them all
        order, threshold = order[rows[order]], None
    return shared.row_list(
        lesson,
        order,
        threshold,
        lit=rows,
        focus=[] if focus is None else [focus],
        judged=_has_dropped(lesson, dropped),
        draggable=True,
        side=side,
    )


def dropping(lesson: State, dropped: Sequence[int], focus: int) -> list[kit.Figure]:
    rows = judged_rows(lesson, dropped=dropped, focus=focus)
    return [matrix(lesson, dropped=dropped), rows]


def with_rows(lesson: State, lit: Collection[MatrixCell] = ()) -> list[kit.Figure]:
    """The matrix, beside the scores that fill it or else the rows themselves."""
    if lesson.two_classes and lesson.chosen is None:
        return [matrix(lesson, lit), shared.strip(lesson, _rows_in(lesson, lit), cut=True)]
    return [matrix(lesson, lit), judged_rows(lesson, lit)]


def alone(lesson: State, lit: Collection[MatrixCell] = ()) -> list[kit.Figure]:
    """The matrix, for a page whose working fills the column. A clicked cell brings its rows."""
    return [matrix(lesson, lit)] if lesson.chosen is None else with_rows(lesson, lit)


def closing(lesson: State) -> list[kit.Figure]:
    """The canvas leads where the classifier is drawn on it, so that it follows an edit."""
    is_small = len(lesson.samples.classes) <= MOST_DRAWN_CLASSES
    if is_small and lesson.ready is None and lesson.canvas.shows_model:
        return [judged_rows(lesson, side=False), matrix(lesson)]
    return with_rows(lesson) if is_small else alone(lesson)


def trade_off(lesson: State) -> kit.Figure:
    """P, R and F1 at every threshold."""
    ranking, x = lesson.ranking, lesson.score_axis(_("Threshold t"))
    t = np.linspace(x.low, x.high, TRADE_OFF_SAMPLES)
    measures = [measures_of(ranking.counts(ranking.cut_at(each))) for each in t.tolist()]
    P, R, F1 = np.array(measures, dtype=np.float64).T
    defined = ~np.isnan(P)
    marks = [
        kit.Curve("P", (t[defined], P[defined]), color=kit.MODEL, legend=_("precision P")),
        kit.Curve("R", (t, R), legend=_("recall R")),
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


def _has_dropped(lesson: State, dropped: Sequence[int] | None) -> Mask:
    everyone = np.arange(len(lesson.y))
    return np.isin(everyone, everyone if dropped is None else dropped)


def _rows_in(lesson: State, lit: Collection[MatrixCell]) -> Mask | None:
    """Those of the clicked cell, or else of the `lit` ones."""
    cells = lit if lesson.chosen is None else [lesson.chosen]
    if not cells:
        return None
    wanted = np.zeros(lesson.confusion.matrix.shape, dtype=bool)
    wanted[tuple(np.transpose(list(cells)))] = True
    return wanted[lesson.y, lesson.predicted]
