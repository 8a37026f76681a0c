"""The classes on a ring, with an arrow for each vote. Too many, or long names, get bars."""

from collections.abc import Iterator, Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.lessons.multiclass.ovo.state import State
from gui.lessons.multiclass.shared.code_figures import classifier_name
from gui.page.letters import most_letters
from gui.text import _

MOST_ON_THE_RING = 8  # classes; the lines of more would merge
MOST_LETTERS = 16  # of a name beside the ring; a bar can shorten a longer one
MOST_NAMED = 6  # lines
CLEARANCE = 0.17  # between a class and the ends of its lines
NAME_ALONG = 0.36  # of a line: off its middle, where diagonals cross


def tally(lesson: State, asked: int, current: int | None = None) -> kit.Figure:
    """Each answer so far is an arrow, so a class has as many votes as arrowheads."""
    samples, votes = lesson.samples, lesson.votes(asked)
    leading = np.flatnonzero(votes == votes.max()).tolist()
    if len(votes) > MOST_ON_THE_RING or most_letters(samples.classes) > MOST_LETTERS:
        title, top = _("Votes"), len(votes) - 1
        return kit.class_chart(
            "tally", title, samples, votes.tolist(), str, top, current=leading, upright=True
        )
    lines: list[kit.Mark] = []
    for column, ends in enumerate(_ends(lesson)):
        if column < asked:
            bit = int(lesson.bits[column])
            color = samples.color(lesson.side(column, bit))
            width = 3.5 if column == current else 2
            lines.append(kit.Arrow(f"vote {column}", *ends[::bit], color=color, width=width))
        else:
            grey = kit.MUTED.faded(0.6)
            lines.append(kit.Curve(f"pair {column}", ends, color=grey, width=1.5, dashed=True))
    marks = [*lines, *_line_names(lesson, current), *_classes(lesson, votes, leading)]
    x, y = kit.Axis("", -1.65, 1.65), kit.Axis("", -1.5, 1.5)
    title = _("Each arrow points at the winner")
    return kit.Figure("tournament", title, x, y, marks, unit=kit.Unit(200, 110))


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


def _line_names(lesson: State, current: int | None) -> Iterator[kit.Mark]:
    for column, (start, end) in enumerate(_ends(lesson)):
        if column == current or len(lesson.bits) <= MOST_NAMED:
            at, text = start + NAME_ALONG * (end - start), classifier_name(column)
            color = kit.FOCUS if column == current else kit.MUTED
            yield kit.Label(f"f {column}", at, text, kit.Side.CENTRE, color=color, bold=True)


def _classes(lesson: State, votes: Integers, leading: Sequence[int]) -> Iterator[kit.Mark]:
    samples, places = lesson.samples, _places(len(votes))
    for label, (x, y) in enumerate(places):
        at = (1.3 * x, y + (0.07 if y >= 0 else -0.07))
        side = kit.Side.ABOVE if y >= 0 else kit.Side.BELOW
        leads = label in leading
        color = samples.color(label) if leads else kit.INK
        text = _("{name}: {n} {n:vote|votes}", name=samples.classes[label], n=votes[label])
        yield kit.Label(f"class {label}", at, text, side, color=color, bold=leads)
    yield kit.Points("classes", places, samples.styles, size=1.7)
