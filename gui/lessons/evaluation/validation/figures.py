"""The validation lesson's pictures: the data, the rounds, what each fold holds, and the errors."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers, Labels
from algorithms.evaluation.candidates import Model
from algorithms.evaluation.validation import FoldScored
from gui import kit
from gui.lessons.evaluation.shared.data_view import (
    data_figure,
    model_marks,
    near_canvas,
    shows_model,
)
from gui.lessons.evaluation.validation.settings import CHOSEN
from gui.lessons.evaluation.validation.state import Candidate, State
from gui.page.grid import window_title
from gui.text import _

NO_ROWS: Integers = np.empty(0, dtype=np.intp)
MOST_FOLDS_SHOWN = 10
MOST_PAIRED = 20  # folds, up to which each has a bar for either error
TRACK_START, TRACK_END = 0.1, 0.68  # across the figure, between a round's number and its error
NAMED_BLOCK = 0.055  # a narrower block has no room for its name
BAR = 0.38  # of the room of one fold


def answers(
    lesson: State, tested: Integers, predicted: Labels, model: Model | None = None
) -> kit.Figure:
    """A wrong class is a ring, and a wrong value a residual."""
    canvas, marks = lesson.canvas, model_marks(lesson.canvas, model)
    if not lesson.regression:
        return data_figure(canvas, tested, marks, predicted=predicted)
    if shows_model(canvas):
        shown = kit.thinned(len(tested))
        starts = canvas.xy[tested[shown]]
        ends = near_canvas(canvas, np.column_stack([starts[:, 0], predicted[shown]]))
        marks.append(
            kit.Segments(
                "residuals", starts, ends, color=kit.ALARM, width=1.5, legend=_("residual")
            )
        )
    return data_figure(canvas, tested, marks)


def mistakes(lesson: State, candidate: Candidate) -> kit.Figure:
    """Each row as it was predicted while it was left out."""
    tested = np.concatenate([fold.tested for fold in candidate.folds])
    return answers(lesson, tested, np.concatenate([fold.predicted for fold in candidate.folds]))


def fitted(lesson: State, candidate: Candidate) -> kit.Figure:
    """The model that all the samples give or, where it cannot be drawn, its mistakes."""
    if not shows_model(lesson.canvas):
        return mistakes(lesson, candidate)
    figure = data_figure(lesson.canvas, NO_ROWS, model_marks(lesson.canvas, candidate.model))
    return replace(figure, title=_("{name}, trained on all rows", name=candidate.name))


def of_split(lesson: State) -> list[kit.Figure]:
    data = data_figure(lesson.canvas, lesson.split.members(0))
    return [data, rounds(lesson, lesson.candidates[0], known=0, current=0), _contents(lesson)]


def of_fold(lesson: State, fold: FoldScored, known: int) -> list[kit.Figure]:
    """With the errors of the first `known` folds."""
    return [
        answers(lesson, fold.tested, fold.predicted, fold.model),
        rounds(lesson, lesson.candidates[0], known, fold.fold),
        fold_errors(lesson, lesson.candidates[0], known),
    ]


def rounds(
    lesson: State, candidate: Candidate, known: int | None = None, current: int | None = None
) -> kit.Figure:
    """As figure 2.2: a line for each round, with all the rows in the order of their folds.

    Of too many rounds it shows the first ones or, once all are known, the worst.
    """
    samples, split, scored = lesson.samples, candidate.split, candidate.folds[:known]
    shown = list(range(min(split.count, MOST_FOLDS_SHOWN)))
    title = window_title(_("Grey trains; colour validates"), range(len(shown)), split.count)
    if len(scored) > len(shown):
        worst_first = sorted(scored, key=lambda fold: -fold.error)
        shown = sorted(fold.fold for fold in worst_first[: len(shown)])
        title = _("The {shown} worst of {count} rounds", shown=len(shown), count=split.count)
    widths = split.sizes * (TRACK_END - TRACK_START) / len(samples)
    starts = TRACK_START + widths.cumsum() - widths
    marks: list[kit.Mark] = []
    for line, fold in enumerate(shown):
        bold, start, width = fold == current, float(starts[fold]), float(widths[fold])
        error = _fold_error(lesson, scored[fold]) if fold < len(scored) else ""
        cells = (
            kit.Cell(str(fold + 1), width=TRACK_START, color=kit.MUTED, bold=bold),
            kit.Cell(width=TRACK_END - TRACK_START),
            kit.Cell(error, width=1 - TRACK_END, color=kit.FOCUS if bold else kit.INK, bold=bold),
        )
        track = kit.Box(TRACK_START, -line - 0.9, TRACK_END, -line - 0.1)
        marks += [
            kit.Card(f"error {fold}", kit.Box(0, -line - 1, 1, -line), cells),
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
    return kit.Figure("folds", title, x, y, marks, unit=kit.Unit(640, 30))


def _fold_error(lesson: State, fold: FoldScored) -> str:
    error = lesson.spell(fold.error)
    if lesson.regression:
        return error
    return f"{lesson.wrong_count(fold)}/{len(fold.tested)} = {error}"


def _contents(lesson: State) -> kit.Figure:
    """A column of classes or of targets for each fold, and for a hold-out's training rows."""
    samples, split = lesson.samples, lesson.split
    columns, x = split.folds, _fold_axis(split.count)
    if split.count == 1:
        columns = (split.folds < 0).astype(np.intp)
        x = kit.Axis("", 0.4, 2.6, (kit.Tick(1, _("validation")), kit.Tick(2, _("training"))))
    if lesson.regression:
        assert samples.target is not None
        points = lesson.canvas.copies((columns + 1, samples.values))
        return kit.plot("contents", _("Each part's rows"), x, str(samples.target.name), [points])
    counts = np.zeros((len(samples.styles), columns.max() + 1))
    np.add.at(counts, (samples.y, columns), 1)
    labels, places = counts.nonzero()
    tops = counts.cumsum(axis=0)[labels, places]
    bottoms, styles = tops - counts[labels, places], samples.styles[labels]
    middles = places.astype(np.float64) + 1
    bars = kit.bars_between("contents", middles - BAR, middles + BAR, tops, styles, bottoms=bottoms)
    y = kit.Axis(_("rows"), 0, 1.15 * float(tops.max()), whole=True)
    return kit.plot("contents", _("Each part's rows, by class"), x, y, [bars])


def fold_errors(
    lesson: State, candidate: Candidate, known: int | None = None, *, mean: bool = False
) -> kit.Figure:
    """Both errors of the first `known` folds, or of all."""
    errors = np.array([(fold.training_error, fold.error) for fold in candidate.folds])
    count, y = candidate.split.count, error_axis(lesson, errors.max())
    if count <= MOST_PAIRED:
        marks, swatch = _paired_bars(lesson, candidate.folds[:known], y), kit.Swatch.LINE
    else:
        training, validation = errors[:known].T
        folds, swatch = np.arange(len(training)) + 1, kit.Swatch.DASHES
        marks = [
            kit.Curve("trained", (folds, training), color=kit.MUTED, dashed=True),
            kit.Segments("error", (folds, 0), (folds, validation), color=kit.MODEL),
        ]
    if mean and count > 1:
        level = ([0, count + 1], candidate.error)
        marks.append(kit.Curve("mean", level, color=kit.FOCUS, dashed=True, legend="Ē"))
    title = _("Errors by fold") if lesson.complexity is None else candidate.name
    return kit.Figure("fold errors", title, _fold_axis(count), y, marks, legend=_legend(swatch))


def _paired_bars(lesson: State, folds: Sequence[FoldScored], y: kit.Axis) -> list[kit.Mark]:
    marks: list[kit.Mark] = []
    floor = y.low / 4  # so that an error of 0 can still be seen
    for fold in folds:
        middle, rows = fold.fold + 1, lesson.samples.rows[fold.tested]
        training = kit.Box(middle - BAR, floor, middle, fold.training_error)
        validation = kit.Box(middle, floor, middle + BAR, fold.error)
        marks += [
            kit.Card(f"trained {fold.fold}", training, (), fill=kit.MUTED.faded(0.55), radius=1),
            kit.Card(f"error {fold.fold}", validation, (), fill=kit.MODEL, rows=rows, radius=1),
        ]
        if lesson.split.count == 1:
            for key, box in (("training value", training), ("validation value", validation)):
                at = ((box.left + box.right) / 2, box.top)
                marks.append(kit.Label(key, at, lesson.spell(box.top)))
    return marks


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
        kit.Curve("training error", training, color=kit.MUTED, dashed=True, dots=True),
        kit.Curve("validation error", validation, color=kit.MODEL, width=2.5, dots=True),
    ]

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (CHOSEN.to(candidates[min(max(round(to.x), 0), len(candidates) - 1)].value),)

    if marked is not None:
        label = tag("chosen", candidates.index(marked), marked.error, marked.name, y)
        marks.append(kit.Handle("chosen", label.at, drag, marked.name) if drags else label)
    hint, legend = _("Drag to try another value") if drags else "", _legend(kit.Swatch.DASHES)
    return kit.Figure("curve", _("Mean errors"), x, y, marks, legend=legend, hint=hint)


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


def _fold_axis(count: int) -> kit.Axis:
    ticks = (
        tuple(kit.Tick(fold, str(fold)) for fold in range(1, count + 1)) if count <= 12 else None
    )
    return kit.Axis(_("fold"), 0.4, count + 0.6, ticks, whole=True)


def _legend(training: kit.Swatch) -> list[kit.LegendEntry]:
    return [
        kit.LegendEntry(_("training"), kit.MUTED, training),
        kit.LegendEntry(_("validation"), kit.MODEL),
    ]
