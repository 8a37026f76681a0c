"""The test rows as pictures: on the data, in a ranked list, and along the axis of scores."""

import math
from typing import TYPE_CHECKING

import numpy as np

from algorithms.arrays import Integers, Mask
from algorithms.evaluation import decide
from gui.engine.samples import Samples
from gui.kit.charts import class_chart
from gui.lessons.evaluation.shared.data_view import data_figure, has_canvas, shows_pictures
from gui.lessons.evaluation.shared.measures import outcome
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.page.color import ALARM, FOCUS, INK, MUTED
from gui.page.figure import Axis, Figure, Tick, Unit
from gui.page.marks import Box, Card, Cell, Curve, Handle, Label, Line, Mark, Point, Points
from gui.page.numbers import rounded
from gui.page.parameters import Change
from gui.text import _

if TYPE_CHECKING:
    from gui.lessons.evaluation.shared.trial import Trial

MOST_LISTED = 24
MOST_IN_STRIP = 2000
LIST_END = 0.9  # across the figure; the threshold's handle comes after it
WIDTHS = (0.7, 2.1, 1.7, 0.9)


def on_data(
    trial: "Trial",
    threshold: float | None = None,
    *,
    lit: Mask | None = None,
    focus: int | None = None,
) -> Figure:
    """With the answers, and for two classes what a threshold makes of the scores."""
    assert trial.backdrop is not None
    if not trial.two_classes:
        marks, predicted = trial.backdrop.marks(), trial.answers
    elif threshold is None:
        marks, predicted = [], None
    else:
        marks, predicted = trial.backdrop.cut_at(threshold), decide(trial.test_scores, threshold)
    if focus is not None and shows_pictures(trial.canvas):
        lit = np.arange(len(trial.y)) == focus
    elif focus is not None and has_canvas(trial.canvas):
        at = trial.canvas.xy[trial.tested[focus]]
        if np.isfinite(at).all():
            marks.append(
                Label("focus", Point.of(at), row_tag(trial, focus), color=FOCUS, bold=True)
            )
    return data_figure(trial, trial.tested, marks, predicted=predicted, lit=lit)


def row_tag(trial: "Trial", sample: int) -> str:
    return f"#{trial.row_label(sample)}"


def by_score(trial: "Trial") -> Integers:
    return np.argsort(-trial.test_scores, kind="stable")


def row_list(
    trial: "Trial",
    order: Integers,
    threshold: float | None = None,
    *,
    lit: Mask | None = None,
    focus: Integers | None = None,
    judged: Mask | None = None,
    draggable: bool = False,
    around: int = 0,
) -> Figure:
    """With a threshold, `order` is by score.

    Of a long list it shows the part at the focus, else at the threshold, else `around` a place.
    """
    above = around if threshold is None else int(np.count_nonzero(trial.test_scores >= threshold))
    in_focus = np.isin(order, () if focus is None else focus)
    centre = int(in_focus.argmax()) if in_focus.any() else above
    first = max(min(centre - MOST_LISTED // 2, len(order) - MOST_LISTED), 0)
    listed = order[first : first + MOST_LISTED]
    headings = ("#", _("true class"), _("score") if trial.two_classes else _("predicted"), "")
    header = tuple(
        Cell(text, width=width, color=MUTED, bold=True, left=text == headings[1])
        for text, width in zip(headings, WIDTHS, strict=True)
    )
    marks: list[Mark] = [Card("header", Box(0, 0.08, LIST_END, 0.92), header)]
    for line, sample in enumerate(listed.tolist()):
        verdict = threshold if judged is None or judged[sample] else None
        marks.append(
            Card(
                f"row {sample}",
                Box(0, -line - 0.92, LIST_END, -line - 0.08),
                _cells(trial, sample, verdict),
                fill=trial.samples.color(int(trial.y[sample])).faded(0.12),
                outline=FOCUS if in_focus[first + line] else None,
                outline_width=2,
                rows=trial.samples.rows[trial.tested[sample : sample + 1]],
                opacity=1.0 if lit is None or lit[sample] else 0.3,
            )
        )
    if threshold is not None and 0 <= above - first <= len(listed):
        height = float(first - above)
        marks.append(Curve("threshold", np.array([[0, height], [0.95, height]]), color=FOCUS))
        # A list that scrolls with its threshold would run away under the hand.
        if draggable and len(listed) == len(order):
            marks.append(_list_handle(trial, order, Point(0.95, height)))
    title = _("Test rows")
    if len(listed) < len(order):
        title = f"{title}  ({first + 1}–{first + len(listed)} / {len(order)})"
    x, y = Axis("", 0, 1), Axis("", -len(listed) - 0.5, 1)
    hint = _("Drag the threshold") if isinstance(marks[-1], Handle) else ""
    return Figure("list", title, x, y, marks, unit=Unit(520, 40), hint=hint)


def _cells(trial: "Trial", sample: int, threshold: float | None) -> tuple[Cell, ...]:
    samples, true, verdict = trial.samples, int(trial.y[sample]), ""
    if trial.two_classes:
        answer = trial.spell(float(trial.test_scores[sample]))
        if threshold is not None:
            verdict = outcome(true, int(trial.test_scores[sample] >= threshold))
    else:
        answer = str(samples.classes[trial.answers[sample]])
    return (
        Cell(trial.row_label(sample), width=WIDTHS[0], color=MUTED),
        Cell(
            str(samples.classes[true]), width=WIDTHS[1], marker=int(samples.styles[true]), left=True
        ),
        Cell(answer, width=WIDTHS[2]),
        Cell(verdict, width=WIDTHS[3], bold=True, color=ALARM if verdict[:1] == "F" else INK),
    )


def above_all(trial: "Trial") -> float:
    """A round threshold that no score reaches."""
    axis = score_axis(trial)
    return rounded(float(trial.test_scores.max()) + axis.length / 30, axis.length / 100)


def _list_handle(trial: "Trial", order: Integers, at: Point) -> Handle:
    def drag(to: Point) -> tuple[Change, ...]:
        above = min(round(-to.y), len(order))
        score = float(trial.test_scores[order[above - 1]]) if above > 0 else above_all(trial)
        return (THRESHOLD.to(score),)

    return Handle("t", at, drag, "t")


def score_axis(trial: "Trial") -> Axis:
    scores = trial.test_scores
    are_probabilities = scores.min() >= 0 and scores.max() <= 1
    return Axis.around(_("score"), [0.0, 1.0] if are_probabilities else scores, 0.07)


def threshold_marks(trial: "Trial", threshold: float, height: float) -> list[Mark]:
    axis = score_axis(trial)

    def drag(to: Point) -> tuple[Change, ...]:
        return (THRESHOLD.to(rounded(min(max(to.x, axis.low), axis.high), axis.length / 100)),)

    x = min(max(threshold, axis.low), axis.high)
    line = Line("threshold", np.array([1.0, 0.0, -x]), color=FOCUS, width=1.5)
    return [line, Handle("t", Point(x, height), drag, "t")]


def strip(trial: "Trial", threshold: float | None = None, lit: Mask | None = None) -> Figure:
    """A lane for each true class, with the rows spread across it so that ties can be seen."""
    shown = slice(None, None, math.ceil(len(trial.y) / MOST_IN_STRIP))
    spread = np.arange(len(trial.y)) * (math.sqrt(5) - 1) / 2 % 1 - 0.5
    xy = np.column_stack([trial.test_scores, trial.y + 0.55 * spread])
    points = Points(
        "scores",
        xy[shown],
        trial.samples.styles[trial.y[shown]],
        rows=trial.test_rows[shown],
        dimmed=None if lit is None else ~lit[shown],
        size=0.8,
    )
    marks = [points, *([] if threshold is None else threshold_marks(trial, threshold, 0.5))]
    y_axis = Axis(_("true class"), -0.45, 1.45, (Tick(0, "(−)"), Tick(1, "(+)")))
    title = _("Scores; the positive class is “{name}”", name=trial.positive)
    hint = "" if threshold is None else _("Drag the threshold")
    return Figure("strip", title, score_axis(trial), y_axis, marks, hint=hint)


def class_bars(samples: Samples, title: str, counted: Integers, among: Integers) -> Figure:
    """How many rows of each class are in `counted`, of those in `among`."""
    parts, wholes = (np.bincount(each, minlength=len(samples.classes)) for each in (counted, among))
    texts = [f"{part}/{whole}" for part, whole in zip(parts, wholes, strict=True)]
    return class_chart("classes", title, samples, parts / np.maximum(wholes, 1), texts)
