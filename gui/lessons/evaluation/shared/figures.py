"""The test rows as pictures: on the data, in a ranked list, and along the axis of scores."""

import math
from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Integers, Mask
from algorithms.evaluation import decide
from gui import kit
from gui.lessons.evaluation.shared.measures import outcome
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.lessons.evaluation.shared.state import ClassifierTest, log_odds
from gui.page.grid import window, window_title
from gui.text import _

FIELD_SAMPLES = 128
MOST_LISTED, MOST_AT_THE_SIDE = 24, 7
MOST_IN_STRIP = 2000
LIST_END, HANDLE_AT = 0.9, 0.95  # across the figure
WIDTHS = (0.7, 2.1, 1.7, 0.9)


def on_data(
    lesson: ClassifierTest,
    threshold: float | None = None,
    *,
    lit: Mask | None = None,
    focus: int | None = None,
    side: bool = False,
) -> kit.Figure:
    """With the answers, and for two classes what a threshold makes of the scores."""
    canvas, above = lesson.canvas, []
    if not lesson.two_classes:
        marks, predicted = canvas.model_marks(lesson.model), lesson.answers
    elif threshold is None:
        marks, predicted = [], None
    else:
        marks, predicted = _sides(lesson, threshold), decide(lesson.test_scores, threshold)
    if focus is not None and canvas.shows_pictures:
        lit = np.arange(len(lesson.y)) == focus
    elif focus is not None and canvas.has_points:
        at, tag = canvas.xy[lesson.tested[focus]], f"#{lesson.row_label(focus)}"
        if np.isfinite(at).all():
            above.append(kit.Label("focus", at, tag, color=kit.FOCUS, bold=True))
    return canvas.split_figure(
        lesson.tested, marks, above=above, predicted=predicted, lit=lit, side=side
    )


def _sides(lesson: ClassifierTest, threshold: float) -> list[kit.Mark]:
    """Each side of a threshold on the scores, in its class's colour."""
    if not lesson.canvas.shows_model:
        return []
    levels = np.array([log_odds(threshold) - 1e-9 if threshold <= 1 else 40.0])
    colors = tuple(lesson.samples.color(label).faded(0.12) for label in (0, 1))
    odds, weights = lesson.log_odds_on_canvas, np.zeros(1)
    return [
        kit.Field("model", odds, weights, levels, colors, outline=kit.INK, samples=FIELD_SAMPLES)
    ]


def row_list(
    lesson: ClassifierTest,
    order: Integers,
    threshold: float | None = None,
    *,
    lit: Mask | None = None,
    focus: Integers | Sequence[int] = (),
    judged: Mask | None = None,
    draggable: bool = False,
    side: bool = False,
) -> kit.Figure:
    """With a threshold, `order` is by score.

    Of a long list it shows the part at the focus, or else at the threshold.
    """
    above = 0 if threshold is None else int(np.count_nonzero(lesson.test_scores >= threshold))
    in_focus = np.isin(order, focus)
    around = int(in_focus.argmax()) if in_focus.any() else above
    places = window(len(order), around, MOST_AT_THE_SIDE if side else MOST_LISTED)
    answer = _("score") if lesson.two_classes else _("predicted")
    header = tuple(
        kit.Cell(text, width=WIDTHS[column], color=kit.MUTED, bold=True, left=column == 1)
        for column, text in enumerate(["#", _("true class"), answer, ""])
    )
    marks: list[kit.Mark] = [kit.Card("header", kit.Box(0, 0.08, LIST_END, 0.92), header)]
    for line, place in enumerate(places):
        sample = int(order[place])
        marks.append(
            kit.Card(
                f"row {sample}",
                kit.Box(0, -line - 0.92, LIST_END, -line - 0.08),
                _cells(lesson, sample, threshold if judged is None or judged[sample] else None),
                fill=lesson.samples.color(int(lesson.y[sample])).faded(0.12),
                outline=kit.FOCUS if in_focus[place] else None,
                outline_width=2,
                rows=lesson.samples.rows[lesson.tested[[sample]]],
                opacity=1.0 if lit is None or lit[sample] else 0.3,
            )
        )

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        passed = min(round(-to.y), len(order))
        score = lesson.test_scores[order[passed - 1]] if passed > 0 else lesson.above_all_scores()
        return (THRESHOLD.to(float(score)),)

    hint, height = "", places.start - above
    if threshold is not None and places.start <= above <= places.stop:
        marks.append(kit.Curve("threshold", ([0, HANDLE_AT], height), color=kit.FOCUS))
        # A list that scrolls with its threshold would move away from the pointer.
        if draggable and len(places) == len(order):
            marks.append(kit.Handle("t", (HANDLE_AT, height), drag, "t"))
            hint = _("Drag the threshold")
    title = window_title(_("Test rows"), places, len(order))
    x, y = kit.Axis("", -0.01, 1), kit.Axis("", -len(places) - 0.5, 1)
    return kit.Figure("list", title, x, y, marks, unit=kit.Unit(560, 40), hint=hint)


def _cells(lesson: ClassifierTest, sample: int, threshold: float | None) -> tuple[kit.Cell, ...]:
    true, verdict = int(lesson.y[sample]), ""
    name = str(lesson.samples.classes[true])
    if lesson.two_classes:
        answer = lesson.spell(float(lesson.test_scores[sample]))
    else:
        answer = str(lesson.samples.classes[lesson.answers[sample]])
    if threshold is not None:
        verdict = outcome(true, int(lesson.test_scores[sample] >= threshold))
    color = kit.ALARM if verdict.startswith("F") else kit.INK
    return (
        kit.Cell(lesson.row_label(sample), width=WIDTHS[0], color=kit.MUTED),
        kit.Cell(name, width=WIDTHS[1], marker=int(lesson.samples.styles[true]), left=True),
        kit.Cell(answer, width=WIDTHS[2]),
        kit.Cell(verdict, width=WIDTHS[3], bold=True, color=color),
    )


def threshold_marks(lesson: ClassifierTest, height: float) -> list[kit.Mark]:
    axis = lesson.score_axis()

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (THRESHOLD.to(kit.rounded(min(max(to.x, axis.low), axis.high), axis.length / 100)),)

    x = min(max(lesson.threshold, axis.low), axis.high)
    line = kit.upright_line("threshold", x, color=kit.FOCUS, width=1.5, dashed=False)
    return [line, kit.Handle("t", (x, height), drag, "t")]


def strip(lesson: ClassifierTest, lit: Mask | None = None, *, cut: bool = False) -> kit.Figure:
    """A band for each true class, with the rows spread across it so that ties can be seen."""
    shown = kit.thinned(len(lesson.y), MOST_IN_STRIP)
    spread = np.arange(len(lesson.y)) * (math.sqrt(5) - 1) / 2 % 1 - 0.5
    points = kit.Points(
        "scores",
        (lesson.test_scores[shown], (lesson.y + 0.55 * spread)[shown]),
        lesson.samples.styles[lesson.y[shown]],
        rows=lesson.test_rows[shown],
        dimmed=None if lit is None else ~lit[shown],
        size=0.8,
    )
    marks = [points, *(threshold_marks(lesson, 0.5) if cut else [])]
    y = kit.Axis(_("true class"), -0.45, 1.45, (kit.Tick(0, "(−)"), kit.Tick(1, "(+)")))
    title = _("Scores; the positive class is “{name}”", name=lesson.positive)
    hint = _("Drag the threshold") if cut else ""
    return kit.plot("strip", title, lesson.score_axis(_("score")), y, marks, hint=hint)
