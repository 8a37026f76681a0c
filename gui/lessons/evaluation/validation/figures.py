"""The validation lesson's pictures: the data, the rounds, what each fold holds, and the errors."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers, Labels
from algorithms.evaluation.candidates import Model
from algorithms.evaluation.validation import FoldScored
from gui import kit
from gui.lessons.evaluation.validation.settings import CHOSEN
from gui.lessons.evaluation.validation.state import Candidate, State
from gui.page.grid import window_title
from gui.text import _

MOST_FOLDS_SHOWN = 10
ROUND_UNIT = kit.Unit(640, 30)
LEADING_WIDTH, LEADING_HEIGHT, TALLEST_ROUND = 440, 380, 72  # pixels, before it is magnified
TRACK_START, TRACK_END = 0.1, 0.68  # across the figure, between a round's number and its error
NAMED_BLOCK = 0.055  # a narrower block has no room for its name
BAR = 0.38  # of the room of one fold


def answers(
    lesson: State, tested: Integers, predicted: Labels, model: Model | None = None
) -> kit.Figure:
    """A wrong class is a ring, and a wrong value a residual."""
    canvas, marks = lesson.canvas, lesson.canvas.model_marks(model)
    if not lesson.regression:
        return canvas.split_figure(tested, marks, predicted=predicted)
    if canvas.shows_model:
        shown = kit.thinned(len(tested))
        starts = canvas.xy[tested[shown]]
        ends = canvas.clipped(np.column_stack([starts[:, 0], predicted[shown]]))
        marks.append(
            kit.Segments(
                "residuals", starts, ends, color=kit.ALARM, width=1.5, legend=_("residual")
            )
        )
    return canvas.split_figure(tested, marks)


def mistakes(lesson: State, candidate: Candidate) -> kit.Figure:
    """Each row as it was predicted while it was left out."""
    tested = np.concatenate([fold.tested for fold in candidate.folds])
    figure = answers(lesson, tested, np.concatenate([fold.predicted for fold in candidate.folds]))
    if figure.anchor is None:  # pictures or a table, which have titles of their own
        return figure
    return replace(figure, title=_("{name}: each row while it was left out", name=candidate.name))


def fitted(lesson: State, candidate: Candidate) -> kit.Figure:
    """The model that all the samples give or, where it cannot be drawn, its mistakes."""
    if not lesson.canvas.shows_model:
        return mistakes(lesson, candidate)
    figure = lesson.canvas.split_figure(marks=lesson.canvas.model_marks(candidate.model))
    return replace(figure, title=_("{name}, trained on all rows", name=candidate.name))


def drawn_model(lesson: State, candidate: Candidate) -> list[kit.Figure]:
    """No figure where the model cannot be drawn."""
    return [fitted(lesson, candidate)] if lesson.canvas.shows_model else []


def dealt(lesson: State) -> list[kit.Figure]:
    return [lesson.canvas.split_figure(lesson.split.members(0)), rounds(lesson, known=0, current=0)]


def outcome(lesson: State) -> kit.Figure:
    """Of the first candidate: every round's error or, with one round or too many, the mistakes."""
    count = lesson.split.count
    if not 1 < count <= MOST_FOLDS_SHOWN:
        return mistakes(lesson, lesson.candidates[0])
    unit = kit.Unit(LEADING_WIDTH, min(LEADING_HEIGHT / count, TALLEST_ROUND))
    return replace(rounds(lesson), unit=unit)


def rounds(lesson: State, known: int | None = None, current: int | None = None) -> kit.Figure:
    """As figure 2.2: a line for each round, with all the rows in the order of their folds."""
    samples, split, scored = lesson.samples, lesson.split, lesson.candidates[0].folds[:known]
    shown = range(min(split.count, MOST_FOLDS_SHOWN))
    title = window_title(_("Grey trains; colour validates"), shown, split.count)
    widths = split.sizes * (TRACK_END - TRACK_START) / len(samples)
    starts = TRACK_START + widths.cumsum() - widths
    marks: list[kit.Mark] = []
    for fold in shown:
        bold, start, width = fold == current, float(starts[fold]), float(widths[fold])
        error = _fold_error(lesson, scored[fold]) if fold < len(scored) else ""
        cells = (
            kit.Cell(str(fold + 1), width=TRACK_START, color=kit.MUTED, bold=bold),
            kit.Cell(width=TRACK_END - TRACK_START),
            kit.Cell(error, width=1 - TRACK_END, color=kit.FOCUS if bold else kit.INK, bold=bold),
        )
        track = kit.Box(TRACK_START, -fold - 0.9, TRACK_END, -fold - 0.1)
        marks += [
            kit.Card(f"error {fold}", kit.Box(0, -fold - 1, 1, -fold), cells),
            kit.Card(f"track {fold}", track, (), fill=kit.FAINT.faded(0.8), radius=2),
            kit.Card(
                f"block {fold}",
                track._replace(left=start, right=start + max(width, 0.012)),
                (kit.Cell(f"D{kit.subscript(fold + 1)}"),) if width > NAMED_BLOCK else (),
                fill=(kit.FOCUS if bold else kit.MODEL).faded(0.45),
                rows=samples.rows[split.members(fold)],
                radius=2,
                text_size=11,
                ems=1.7,
            ),
        ]
    x, y = kit.Axis("", 0, 1), kit.Axis("", -len(shown), 0)
    return kit.Figure("folds", title, x, y, marks, unit=ROUND_UNIT)


def _fold_error(lesson: State, fold: FoldScored) -> str:
    error = lesson.digits(fold.error)
    if lesson.regression:
        return error
    return f"{len(lesson.misclassified(fold))}/{len(fold.tested)} = {error}"


def contents(lesson: State, counts: Integers) -> kit.Figure:
    """A column for each part of the split. `counts` are (classes, parts)."""
    x = kit.Axis(_("fold"), 0.4, lesson.split.count + 0.6, whole=True)
    if lesson.split.count == 1:
        x = kit.Axis("", 0.4, 2.6, (kit.Tick(1, _("validation")), kit.Tick(2, _("training"))))
    labels, places = counts.nonzero()
    tops = counts.cumsum(axis=0)[labels, places]
    bottoms, styles = tops - counts[labels, places], lesson.samples.styles[labels]
    middles = places.astype(np.float64) + 1
    bars = kit.bars_between("contents", middles - BAR, middles + BAR, tops, styles, bottoms=bottoms)
    y = kit.Axis(_("rows"), 0, 1.15 * float(tops.max()), whole=True)
    return lesson.canvas.keyed(kit.plot("contents", _("Each part's rows, by class"), x, y, [bars]))


def error_curves(
    lesson: State, marked: Candidate | None = None, known: int | None = None, *, drags: bool = False
) -> kit.Figure:
    """Both errors against the setting, for the first `known` candidates or for all."""
    candidates = lesson.candidates
    errors = np.array([(each.training_error, each.error) for each in candidates])
    highest = errors.max()
    if lesson.regression:  # the huge error of a high degree would flatten the rest
        highest = min(highest, 2.5 * errors[:, 0].max() + errors[:, 1].min())
    x, y = value_axis(lesson), error_axis(lesson, highest)
    training, validation = (against_values(column, y) for column in errors[:known].T)
    marks: list[kit.Mark] = [
        kit.Curve(
            "training error",
            training,
            color=kit.MUTED,
            dashed=True,
            dots=True,
            legend=_("training"),
        ),
        kit.Curve(
            "validation error",
            validation,
            color=kit.MODEL,
            width=2.5,
            dots=True,
            legend=_("validation"),
        ),
    ]

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (CHOSEN.to(candidates[min(max(round(to.x), 0), len(candidates) - 1)].value),)

    if marked is not None:
        label = tag("chosen", candidates.index(marked), marked.error, marked.name, y)
        marks.append(kit.Handle("chosen", label.at, drag, marked.name) if drags else label)
    hint = _("Drag to try another value") if drags else ""
    return kit.plot("curve", _("Mean errors"), x, y, marks, hint=hint)


def tag(key: str, position: int, height: float, text: str, y: kit.Axis) -> kit.Label:
    """On a candidate's point, or pointing up to one that is off the figure."""
    if height <= y.high:
        return kit.spot(key, (position, height), text)
    return kit.Label(key, (position, 0.95 * y.high), f"↑ {text}", color=kit.FOCUS, bold=True)


def against_values(heights: Floats, y: kit.Axis) -> Floats:
    """The vertices of a curve over the candidates, cut off not far above the figure."""
    return np.column_stack([np.arange(len(heights)), np.minimum(heights, 3 * y.high)])


def error_axis(lesson: State, highest: float) -> kit.Axis:
    top = 1.2 * float(highest) or 1.0
    return kit.Axis(lesson.measure, -0.05 * top, top)


def value_axis(lesson: State) -> kit.Axis:
    """The candidates, evenly spaced."""
    setting = lesson.complexity
    assert setting is not None
    ticks = tuple(kit.Tick(place, str(each.value)) for place, each in enumerate(lesson.candidates))
    trend = _("flexible → simple") if setting.larger_is_simpler else _("simple → flexible")
    return kit.Axis(f"{setting.symbol}:  {trend}", -0.4, len(ticks) - 0.6, ticks)
