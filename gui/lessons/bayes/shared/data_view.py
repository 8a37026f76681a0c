"""The training data beside the new sample: on the canvas, or as rows that light up."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui import kit
from gui.engine.row_cards import MOST_COLUMNS, MOST_LINES
from gui.lessons.bayes.shared.base import BayesianLesson, NewSampleLesson
from gui.lessons.bayes.shared.densities import bell
from gui.text import _

LANE_HEIGHT = 0.75  # of the tallest bell, where the canvas has a lane for each class


def whole(lesson: NewSampleLesson) -> kit.Figure:
    if lesson.on_canvas:
        return canvas_figure(lesson)
    return _cards(lesson, [kit.Group("", np.arange(len(lesson.samples)))])


def by_class(
    lesson: NewSampleLesson,
    details: Sequence[str] = (),
    focus: Sequence[int] = (),
    lit: Mask | None = None,
    *,
    gaussians: bool = False,
    decided: bool = False,
) -> kit.Figure:
    """Rows get each class's `details` beside its name, and the canvas gets the marks asked for."""
    samples = lesson.samples
    if lesson.on_canvas:
        marks = lesson.gaussian_marks() if gaussians or decided else []
        regions = [_regions(lesson)] if decided else []
        return canvas_figure(lesson, [*regions, *marks], answered=decided)
    groups = []
    for label, name in enumerate(samples.classes):
        members = np.flatnonzero(samples.y == label)
        if lit is not None and len(samples) + len(samples.classes) > MOST_LINES:
            members = members[np.argsort(~lit[members], kind="stable")]  # or they may be cut
        detail = details[label] if details else ""
        own_lit = None if lit is None else lit[members]
        groups.append(kit.Group(str(name), members, detail=detail, lit=own_lit))
    return _cards(lesson, groups, focus, answered=decided)


def judged(lesson: NewSampleLesson) -> kit.Figure:
    """Which rows the classifier gets right."""
    if not lesson.on_canvas:
        return _cards(lesson, judged_groups(lesson), answered=True)
    # Colours that hold only for the new sample's other features say nothing of the rows.
    regions = [] if _is_slice(lesson) else [_regions(lesson)]
    marks = [*regions, *lesson.gaussian_marks()]
    return canvas_figure(lesson, marks, lesson.predicted, answered=True)


def judged_groups(lesson: BayesianLesson) -> list[kit.Group]:
    """The mistakes first, and the other rows dimmed behind them."""
    wrong = lesson.predicted != lesson.samples.y
    return [
        kit.Group(heading, np.flatnonzero(among), detail=str(among.sum()), dimmed=dimmed)
        for heading, among, dimmed in (
            (_("Classified wrongly"), wrong, False),
            (_("Classified rightly"), ~wrong, bool(wrong.any())),
        )
        if among.any()
    ]


def slice_notes(lesson: NewSampleLesson) -> list[str]:
    note = _(
        "The colours hold where the features that are not on the axes are as in the new "
        "sample, so a point may lie in another class's colour and still be right."
    )
    return [note] if lesson.on_canvas and _is_slice(lesson) else []


def ellipses(samples: kit.Samples, mu: Sequence[Floats], Sigma: Sequence[Floats]) -> list[kit.Mark]:
    return [
        kit.scatter_ellipse(f"ellipse {label}", mu[label], Sigma[label], samples.color(label))
        for label in range(len(mu))
    ]


def lane_bells(canvas: kit.Canvas, mu: Floats, sigma: Floats) -> list[kit.Mark]:
    """On a canvas of one feature: each class's bell, standing on its rows."""
    if len(canvas.shown) > 1:
        return []
    axis, weight = canvas.axes[0], LANE_HEIGHT * np.sqrt(2 * np.pi) * sigma.min()
    marks: list[kit.Mark] = []
    for label in range(len(mu)):
        xy = bell(axis, mu[label], sigma[label], weight) + np.array([0, label])
        color = canvas.samples.color(label)
        marks.append(kit.Curve(f"bell {label}", xy, color=color, fill=color.faded(0.1)))
    return marks


def _sample_label(lesson: NewSampleLesson, answered: bool) -> str:
    return str(lesson.answer) if answered else "?"


def _is_slice(lesson: NewSampleLesson) -> bool:
    return not set(lesson.sample.known) <= set(lesson.canvas.shown)


def _regions(lesson: NewSampleLesson) -> kit.Mark:
    return kit.regions_by_position(lesson.canvas, lesson.position_classifier())


def canvas_figure(
    lesson: NewSampleLesson,
    marks: Sequence[kit.Mark] = (),
    predicted: Integers | None = None,
    answered: bool = False,
    dimmed: Mask | None = None,
) -> kit.Figure:
    canvas, sample = lesson.canvas, lesson.sample

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return sample.changed(dict(zip(canvas.shown, canvas.snap(to), strict=False)))

    place = np.where(np.isnan(sample.values), canvas.centre, sample.values)[canvas.shown]
    # With one feature the vertical axis is the class, and the sample stands between two.
    handle = kit.Handle("query", np.append(place, 0.5), drag, _sample_label(lesson, answered))
    points = canvas.points(predicted, dimmed)
    return canvas.figure([*marks, points, handle], hint=_("Drag the new sample"))


def _cards(
    lesson: NewSampleLesson,
    groups: Sequence[kit.Group],
    focus: Sequence[int] = (),
    answered: bool = False,
) -> kit.Figure:
    samples, sample, copied = lesson.samples, lesson.sample, lesson.copied_features

    def ask_about(row: int) -> tuple[kit.Change, ...]:
        return sample.changed({each: samples.X[row, each] for each in copied})

    columns, focused = samples.features, [samples.features[each] for each in focus]
    if len(columns) > MOST_COLUMNS and len(focused) > 1:
        columns = list(dict.fromkeys([*focused, *columns]))
    cards = kit.RowCards(samples, columns, next(iter(focused), None), ask_about, focused)
    hint = _("Click a value in the top line to change it, or a row to ask about it")
    top_line = sample.line(cards.columns, _sample_label(lesson, answered))
    return cards.figure(str(samples.dataset.title), groups, hint, top_line)
