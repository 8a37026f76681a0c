"""The figures of the class-imbalance lesson: the canvas, the class sizes and the test."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.evaluation.confusion import Counts
from gui import kit
from gui.lessons.multiclass.imbalance.settings import METHOD, REMEDIES, THRESHOLD, USUAL_THRESHOLD
from gui.lessons.multiclass.imbalance.state import State, measures
from gui.text import _

GOLDEN_RATIO = 0.618034  # steps of this share spread points evenly over a lane


def score_text(score: float | None) -> str:
    return "–" if score is None else kit.percent(score)


def canvas(
    lesson: State, marks: Sequence[kit.Mark], called: Mask | None = None, *, final: bool = False
) -> kit.Figure:
    """`called` are the test rows that are called positive."""
    rings = [] if called is None else [kit.LegendEntry(_("predicted"), kit.MUTED, kit.Swatch.RING)]
    others = other_points(lesson, called, final=final)
    return replace(lesson.canvas.figure(marks, rings), marks=[*marks, others])


def plain_canvas(lesson: State) -> kit.Figure:
    return canvas(lesson, [lesson.canvas.points()])


def training_canvas(lesson: State, marks: Sequence[kit.Mark]) -> kit.Figure:
    """The test rows take no part in training, so they all but vanish."""
    faint = replace(other_points(lesson), opacity=0.15)
    return replace(lesson.canvas.figure(marks), marks=[*marks, faint])


def other_points(lesson: State, called: Mask | None = None, *, final: bool = False) -> kit.Points:
    """The rows not trained on. Rings show wrong calls, and final ones for unlabelled rows."""
    samples, others = lesson.samples, lesson.canvas.others
    assert others.rows is not None
    predicted = others.styles.copy()
    if called is not None:
        places = np.searchsorted(others.rows, samples.test_rows)
        predicted[places] = samples.styles[called.astype(np.intp)]
    if final and len(samples.unlabelled_rows):
        labels = lesson.predict(samples.features_of(samples.unlabelled_rows))
        predicted[np.searchsorted(others.rows, samples.unlabelled_rows)] = samples.styles[labels]
    return replace(others, dimmed=np.isin(others.rows, lesson.set_aside), predicted=predicted)


def faded_points(lesson: State) -> kit.Points:
    return lesson.canvas.points(dimmed=np.ones(len(lesson.samples), dtype=bool))


def boundary(lesson: State, method: str) -> kit.Field:
    clear = (kit.MUTED.faded(0), kit.MUTED.faded(0))
    return replace(lesson.sides(method), key=f"boundary {method}", colors=clear, outline_width=1.2)


def model_marks(lesson: State, method: str, threshold: float = USUAL_THRESHOLD) -> list[kit.Mark]:
    """A model's two sides, and the boundary with no remedy to compare them with."""
    return [lesson.sides(method, threshold), boundary(lesson, "none")]


def size_bars(lesson: State, sizes: Sequence[int]) -> kit.Figure:
    """On the scale of the rows as they came, so that a remedy's change shows."""
    return class_bars(lesson, "sizes", _("Training rows"), sizes, max(lesson.sizes))


def class_bars(
    lesson: State, key: str, title: str, sizes: Sequence[int], least_top: int = 0
) -> kit.Figure:
    samples = lesson.samples
    bars = [
        kit.Bar(f"{samples.classes[label]} ({'−+'[label]})", size, str(size), samples.color(label))
        for label, size in enumerate(sizes)
    ]
    return kit.upright_bars(key, title, bars, max(*sizes, least_top))


def probability_strip(
    lesson: State,
    probabilities: Floats,
    threshold: float = USUAL_THRESHOLD,
    *,
    movable: bool = False,
    counted: bool = True,
    named: int | None = None,
) -> kit.Figure:
    """The test rows by their probability, in a lane for each true class. One may be `named`."""
    samples, lanes = lesson.samples, lesson.is_positive.astype(np.intp)
    xy = (probabilities, lanes + 0.5 * (np.arange(len(lanes)) * GOLDEN_RATIO % 1 - 0.5))
    sides = np.array([[-1, -1, threshold, 3], [threshold, -1, 2, 3]])
    tip, text, styles = (threshold, 1.7), kit.exact(threshold, 3), samples.styles
    color = kit.FOCUS if movable else kit.INK
    marks: list[kit.Mark] = [
        kit.Boxes("called", sides, styles, alpha=0.1),
        kit.upright_line("cut", threshold, color=color, width=2, dashed=False),
        kit.Points("tested", xy, styles[lanes], rows=samples.test_rows, size=0.85, hollow=True),
        kit.Handle("threshold", tip, _drag_threshold, text)
        if movable
        else kit.Label("threshold", tip, text, bold=True),
    ]
    if named is not None:
        label = samples.dataset.row_label(int(samples.test_rows[named]))
        marks.append(kit.spot("worked row", (xy[0][named], xy[1][named]), label))
    if counted:  # its four quarters are the confusion matrix
        counts = Counts.of(lesson.is_positive, probabilities > threshold)
        marks += [
            kit.Label("FN", (-0.04, 1.5), f"FN {counts.FN}", kit.Side.RIGHT, color=kit.MUTED),
            kit.Label("TP", (1.04, 1.5), f"TP {counts.TP}", kit.Side.LEFT, color=kit.MUTED),
            kit.Label("TN", (-0.04, -0.5), f"TN {counts.TN}", kit.Side.RIGHT, color=kit.MUTED),
            kit.Label("FP", (1.04, -0.5), f"FP {counts.FP}", kit.Side.LEFT, color=kit.MUTED),
        ]
    x = kit.Axis(_("probability of {name}", name=samples.classes[1]), -0.04, 1.04)
    y = kit.Axis(_("true class"), -0.7, 2.0, (kit.Tick(0, "−"), kit.Tick(1, "+")))
    hint = _("Drag the threshold") if movable else ""
    return kit.plot("strip", _("Test rows"), x, y, marks, hint=hint)


def _drag_threshold(to: kit.Point) -> tuple[kit.Change, ...]:
    return (THRESHOLD.to(min(max(kit.rounded(to.x, 0.01), 0.01), 0.99)),)


def score_table(lesson: State, current: str, *, final: bool = False) -> kit.Figure:
    """The scores of the methods up to the `current` one.

    The `final` table has them all. A click picks one, and a moved threshold gets a line.
    """
    outlined, threshold = list(REMEDIES).index(current), lesson.settings[THRESHOLD]
    headings = ["", _("accuracy"), _("recall"), _("precision"), "F1", "FN", "FP"]
    lines = []
    for method, remedy in list(REMEDIES.items())[: None if final else outlined + 1]:
        name = kit.Cell(str(remedy.name), color=remedy.color, bold=True, left=True)
        cells = [name, *_score_cells(lesson.confusion(method))]
        click = (METHOD.to(method),) if final else ()
        lines.append(kit.GridRow([replace(cell, click=click) for cell in cells]))
    if final and threshold != USUAL_THRESHOLD:
        outlined = len(lines)
        name = kit.Cell(f"t = {kit.exact(threshold)}", color=kit.FOCUS, left=True)
        lines.append(kit.GridRow([name, *_score_cells(lesson.confusion(current, threshold))]))
    title = _("Test scores, with {name} as positive", name=lesson.samples.classes[1])
    hint = _("Click a row to make it the final model") if final else ""
    return kit.grid("scores", title, headings, lines, current=outlined, hint=hint)


def _score_cells(confusion: Counts) -> list[kit.Cell]:
    scores = map(score_text, measures(confusion).values())
    return [kit.Cell(text) for text in (*scores, str(confusion.FN), str(confusion.FP))]
