"""The classes on a ring, with a line for each pair. Too many for a ring get bars."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.multiclass.ovo.state import State
from gui.lessons.multiclass.shared.code_figures import accuracy_bars, classifier_name
from gui.text import _

MOST_ON_THE_RING = 8  # classes; the lines of more would merge
MOST_NAMED = 6  # lines
CLEARANCE = 0.17  # between a class and the ends of its lines
NAME_ALONG = 0.36  # of a line: off its middle, where diagonals cross


def pairings(lesson: State, trained: int, current: int | None = None) -> kit.Figure:
    """The first `trained` pairs have their classifiers."""
    if len(lesson.code) > MOST_ON_THE_RING:
        return accuracy_bars(lesson, trained, current)
    lines = [
        _line(column, ends, trained=column < trained, current=column == current)
        for column, ends in enumerate(_ends(lesson))
    ]
    names = [str(name) for name in lesson.samples.classes]
    return _ring(lesson, _("One classifier for each pair"), lines, names, current)


def tally(lesson: State, asked: int, current: int | None = None) -> kit.Figure:
    """Each answer so far is an arrow, so a class has as many votes as arrowheads."""
    samples, votes = lesson.samples, lesson.votes(asked)
    leading = np.flatnonzero(votes == votes.max()).tolist()
    if len(votes) > MOST_ON_THE_RING:
        title, top = _("Votes"), len(votes) - 1
        return kit.class_chart(
            "tally", title, samples, votes.tolist(), str, top, current=leading, upright=True
        )
    lines: list[kit.Mark] = []
    for column, ends in enumerate(_ends(lesson)):
        if column < asked:
            bit = int(lesson.bits[column])
            color, width = samples.color(lesson.side(column, bit)), 3.5 if column == current else 2
            lines.append(kit.Arrow(f"vote {column}", *ends[::bit], color=color, width=width))
        else:
            lines.append(_line(column, ends, trained=False, current=False))
    names = [
        _("{name}: {n} {n:vote|votes}", name=name, n=count)
        for name, count in zip(samples.classes, votes, strict=True)
    ]
    return _ring(lesson, _("Each arrow points at the winner"), lines, names, current, leading)


def _places(count: int) -> Floats:
    """Clockwise, from the top or the top left, and stretched to fill the figure."""
    angles = 2 * np.pi * ((np.arange(count) - (0 if count % 2 else 0.5)) / count)
    places = np.column_stack([np.sin(angles), np.cos(angles)]).round(9)
    middle = (places.max(axis=0) + places.min(axis=0)) / 2
    stretched: Floats = (places - middle) / np.maximum(np.ptp(places, axis=0) / 2, 0.1)
    return stretched


def _ends(lesson: State) -> Floats:
    """Of each pair's line, from its negative class to its positive one: (pairs, 2, 2)."""
    places = _places(len(lesson.code))
    starts, ends = places[lesson.code.argmin(axis=0)], places[lesson.code.argmax(axis=0)]
    clearance = CLEARANCE * (ends - starts) / np.linalg.norm(ends - starts, axis=1, keepdims=True)
    return np.stack([starts + clearance, ends - clearance], axis=1)


def _line(column: int, ends: Floats, *, trained: bool, current: bool) -> kit.Mark:
    color = kit.FOCUS if current else kit.INK.faded(0.7) if trained else kit.MUTED.faded(0.6)
    width = 3 if current else 1.5
    return kit.Curve(f"pair {column}", ends, color=color, width=width, dashed=not trained)


def _ring(
    lesson: State,
    title: str,
    lines: Sequence[kit.Mark],
    names: Sequence[str],
    current: int | None,
    leading: Sequence[int] = (),
) -> kit.Figure:
    marks, places = list(lines), _places(len(names))
    for column, (start, end) in enumerate(_ends(lesson)):
        if column == current or len(lines) <= MOST_NAMED:
            at, text = start + NAME_ALONG * (end - start), classifier_name(column)
            color = kit.FOCUS if column == current else kit.MUTED
            marks.append(
                kit.Label(f"f {column}", at, text, kit.Side.CENTRE, color=color, bold=True)
            )
    for label, (x, y) in enumerate(places):
        at = (1.3 * x, y + (0.07 if y >= 0 else -0.07))
        side, leads = kit.Side.ABOVE if y >= 0 else kit.Side.BELOW, label in leading
        color = lesson.samples.color(label) if leads else kit.INK
        marks.append(kit.Label(f"class {label}", at, names[label], side, color=color, bold=leads))
    marks.append(kit.Points("classes", places, lesson.samples.styles, size=1.7))
    x, y = kit.Axis("", -1.65, 1.65), kit.Axis("", -1.45, 1.45)
    return kit.Figure("tournament", title, x, y, marks, unit=kit.Unit(200, 130))
