"""The validation lesson's charts: the rounds, what each fold holds, and the errors."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from algorithms.evaluation.validation import FoldScored
from gui.lessons.evaluation.validation.plan import Split
from gui.lessons.evaluation.validation.settings import CHOSEN
from gui.lessons.evaluation.validation.stage import Candidate, Stage, wrong_count
from gui.page.color import FAINT, FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick, Unit
from gui.page.marks import Box, Boxes, Card, Cell, Curve, Handle, Label, Mark, Point, Segments
from gui.page.numbers import subscript
from gui.page.parameters import Change
from gui.text import _

MOST_FOLDS_SHOWN = 10
MOST_PAIRED = 20  # folds, up to which each has a bar for either error
TRACK_START, TRACK_END = 0.1, 0.68  # across the figure, between a round's number and its error
NAMED_BLOCK = 0.055  # a narrower block has no room for its name
BAR = 0.38  # of the room of one fold


def _legend(training: Swatch = Swatch.LINE) -> list[LegendEntry]:
    return [LegendEntry(_("training"), MUTED, training), LegendEntry(_("validation"), MODEL)]


def error_axis(stage: Stage, highest: float) -> Axis:
    top = 1.2 * float(highest) or 1.0
    return Axis(stage.measure, -0.05 * top, top)


def _fold_axis(count: int) -> Axis:
    ticks = tuple(Tick(fold, str(fold)) for fold in range(1, count + 1)) if count <= 12 else None
    return Axis(_("fold"), 0.4, count + 0.6, ticks, whole=True)


def value_axis(stage: Stage) -> Axis:
    """The candidates, evenly spaced."""
    assert stage.knob is not None
    ticks = tuple(Tick(position, str(each.value)) for position, each in enumerate(stage.candidates))
    trend = _("flexible → simple") if stage.knob.larger_is_simpler else _("simple → flexible")
    return Axis(f"{stage.knob.symbol}:  {trend}", -0.4, len(ticks) - 0.6, ticks)


def rounds(
    stage: Stage, split: Split, scored: Sequence[FoldScored], current: int | None = None
) -> Figure:
    """As figure 2.2: a line for each round, with all the rows in the order of their folds.

    Of too many rounds it shows the first ones or, once all are scored, the worst.
    """
    samples, shown = stage.lesson.samples, np.arange(min(split.count, MOST_FOLDS_SHOWN))
    title = _("Grey trains; colour validates")
    if len(scored) > len(shown):
        shown = np.sort(np.argsort([-fold.error for fold in scored], kind="stable")[: len(shown)])
        title = _("The {shown} worst of {count} rounds", shown=len(shown), count=split.count)
    elif split.count > len(shown):
        title = f"{title}  (1–{len(shown)} / {split.count})"
    widths = split.sizes * (TRACK_END - TRACK_START) / len(samples)
    starts = TRACK_START + widths.cumsum() - widths
    marks: list[Mark] = []
    for line, fold in enumerate(shown.tolist()):
        members, bold = split.members(fold), fold == current
        error = _fold_error(stage, scored[fold]) if fold < len(scored) else ""
        cells = (
            Cell(str(fold + 1), width=TRACK_START, color=MUTED, bold=bold),
            Cell(width=TRACK_END - TRACK_START),
            Cell(error, width=1 - TRACK_END, color=FOCUS if bold else INK, bold=bold),
        )
        track = Box(TRACK_START, -line - 0.9, TRACK_END, -line - 0.1)
        start, width = float(starts[fold]), float(widths[fold])
        block = track._replace(left=start, right=start + max(width, 0.012))
        marks += [
            Card(f"error {fold}", Box(0, -line - 1, 1, -line), cells),
            Card(f"track {fold}", track, (), fill=FAINT.faded(0.8), radius=2),
            Card(
                f"block {fold}",
                block,
                (Cell(f"D{subscript(fold + 1)}"),) if width > NAMED_BLOCK else (),
                fill=(FOCUS if bold else MODEL).faded(0.45),
                rows=samples.rows[members],
                radius=2,
                text_size=11,
                ems=1.7,
            ),
        ]
    y_axis = Axis("", -len(shown), 0)
    return Figure("folds", title, Axis("", 0, 1), y_axis, marks, unit=Unit(640, 30))


def _fold_error(stage: Stage, fold: FoldScored) -> str:
    error = stage.spell(fold.error)
    return error if stage.regression else f"{wrong_count(fold)}/{len(fold.tested)} = {error}"


def contents(stage: Stage) -> Figure:
    """A column of classes or of targets for each fold, and for a hold-out's training rows."""
    samples, split = stage.lesson.samples, stage.split
    columns, x_axis = split.folds, _fold_axis(split.count)
    if split.count == 1:
        columns = (split.folds < 0).astype(np.intp)
        x_axis = Axis("", 0.4, 2.6, (Tick(1, _("validation")), Tick(2, _("training"))))
    if stage.regression:
        assert samples.target is not None
        points = stage.lesson.canvas.copies(np.column_stack([columns + 1, samples.values]))
        y_axis = Axis.around(str(samples.target.name), samples.values)
        return Figure("contents", _("Each part's rows"), x_axis, y_axis, [points])
    styles = samples.styles
    counts = np.zeros((len(styles), columns.max() + 1))
    np.add.at(counts, (samples.y, columns), 1)
    tops = counts.cumsum(axis=0)
    labels, places = counts.nonzero()
    left, right = places + 1 - BAR, places + 1 + BAR
    bottom, top = (tops - counts)[labels, places], tops[labels, places]
    bounds = np.column_stack([left, bottom, right, top]).astype(np.float64)
    y_axis = Axis(_("rows"), 0, 1.15 * float(tops.max()), whole=True)
    title = _("Each part's rows, by class")
    return Figure("contents", title, x_axis, y_axis, [Boxes("contents", bounds, styles[labels])])


def fold_errors(
    stage: Stage, candidate: Candidate, shown: int | None = None, *, mean: bool = False
) -> Figure:
    """Both errors of the first `shown` folds, or of all."""
    errors = np.array([(fold.training_error, fold.error) for fold in candidate.folds])
    count, y_axis = candidate.split.count, error_axis(stage, errors.max())
    if count <= MOST_PAIRED:
        marks, legend = _paired_bars(stage, candidate.folds[:shown], y_axis), _legend()
    else:
        marks, legend = _stems(errors[:shown]), _legend(Swatch.DASHES)
    if mean and count > 1:
        level = np.array([[0, candidate.error], [count + 1, candidate.error]])
        marks.append(Curve("mean", level, color=FOCUS, dashed=True))
        legend.append(LegendEntry("Ē", FOCUS, Swatch.DASHES))
    title = _("Errors by fold") if stage.knob is None else candidate.name
    return Figure("fold errors", title, _fold_axis(count), y_axis, marks, legend=legend)


def _paired_bars(stage: Stage, folds: Sequence[FoldScored], y_axis: Axis) -> list[Mark]:
    marks: list[Mark] = []
    floor = y_axis.low / 4  # so that an error of 0 still has a sliver
    for fold in folds:
        middle, rows = fold.fold + 1, stage.lesson.samples.rows[fold.tested]
        training = Box(middle - BAR, floor, middle, fold.training_error)
        validation = Box(middle, floor, middle + BAR, fold.error)
        marks += [
            Card(f"trained {fold.fold}", training, (), fill=MUTED.faded(0.55), radius=1),
            Card(f"error {fold.fold}", validation, (), fill=MODEL, rows=rows, radius=1),
        ]
        if stage.split.count == 1:
            for key, box in (("training value", training), ("validation value", validation)):
                at = Point((box.left + box.right) / 2, box.top)
                marks.append(Label(key, at, stage.spell(box.top)))
    return marks


def _stems(errors: Floats) -> list[Mark]:
    numbers = np.arange(1, len(errors) + 1, dtype=np.float64)
    training, validation = (np.column_stack([numbers, column]) for column in errors.T)
    return [
        Curve("trained", training, color=MUTED, dashed=True),
        Segments("error", validation * (1, 0), validation, color=MODEL),
    ]


def error_curves(
    stage: Stage, shown: int | None = None, *, marked: Candidate | None = None, drags: bool = False
) -> Figure:
    """Both errors against the knob, for the first `shown` candidates or for all."""
    candidates = stage.candidates
    errors = np.array([(each.training_error, each.error) for each in candidates])
    highest = errors.max()
    if stage.regression:  # a wild polynomial would flatten everything that matters
        highest = min(highest, 2.5 * errors[:, 0].max() + errors[:, 1].min())
    y_axis = error_axis(stage, highest)
    training, validation = (against_values(column, y_axis) for column in errors[:shown].T)
    marks: list[Mark] = [
        Curve("training error", training, color=MUTED, dashed=True, dots=True),
        Curve("validation error", validation, color=MODEL, width=2.5, dots=True),
    ]

    def drag(to: Point) -> tuple[Change, ...]:
        return (CHOSEN.to(candidates[min(max(round(to.x), 0), len(candidates) - 1)].value),)

    if marked is not None:
        label = tag("chosen", candidates.index(marked), marked.error, marked.name, y_axis)
        marks.append(Handle("chosen", label.at, drag, marked.name) if drags else label)
    return Figure(
        "curve",
        _("Mean errors"),
        value_axis(stage),
        y_axis,
        marks,
        legend=_legend(Swatch.DASHES),
        hint=_("Drag to try another value") if drags else "",
    )


def tag(key: str, position: int, height: float, text: str, y_axis: Axis) -> Label:
    """On a candidate's point, or pointing up to one that is off the figure."""
    inside = bool(height <= y_axis.high)
    at = Point(position, height if inside else 0.95 * y_axis.high)
    return Label(key, at, text if inside else f"↑ {text}", color=FOCUS, bold=True, dot=inside)


def against_values(heights: Floats, y_axis: Axis) -> Floats:
    """The vertices of a curve over the candidates. Wild ones leave the figure, but not by far."""
    return np.column_stack([np.arange(len(heights)), np.minimum(heights, 3 * y_axis.high)])
