"""The joint table: for each combination of values, how many rows each class has."""

import itertools
import math

import numpy as np

from algorithms.arrays import Floats
from algorithms.bayes.joint import Matches
from gui import kit
from gui.lessons.bayes.bayes.state import State
from gui.lessons.bayes.shared.logarithms import text_from_log
from gui.page.grid import window
from gui.text import _

MOST_LINES = 8
NAME_WIDTH = 2.2  # against a count's


def spell_count(count: int) -> str:
    return str(count) if count < 10**9 else text_from_log(math.log(count), kit.Digits(3))


def joint_table(lesson: State, matches: Matches) -> kit.Figure:
    samples, features = lesson.samples, matches.features
    choices = [lesson.model.values_of(each).tolist() for each in features]
    asked = lesson.sample.values[features]
    shown = _combinations_near(asked, choices)
    X = np.full((len(shown), len(samples.features)), np.nan)
    X[:, features] = shown
    table = lesson.model.count(X, features)
    assert table is not None

    def count_cell(label: int, count: int, click: tuple[kit.Change, ...]) -> kit.Cell:
        if count == 0:
            return kit.Cell("0", color=kit.ALARM, bold=True, click=click)
        fill = samples.color(label).faded(0.1 + 0.5 * count / matches.totals[label])
        return kit.Cell(str(count), fill=fill, click=click)

    heads = [
        kit.Cell(str(samples.classes[label]), color=samples.color(label), bold=True)
        for label in lesson.likeliest
    ]
    marks = [kit.Card("head", _box(0), (kit.Cell(width=NAME_WIDTH), *heads))]
    for line, (values, counts) in enumerate(zip(shown, table.counts, strict=True), 1):
        combination = dict(zip(features.tolist(), values.tolist(), strict=True))
        click = lesson.sample.changed(combination)
        texts = (samples.features[each].text_of(value) for each, value in combination.items())
        name = kit.Cell(", ".join(texts), width=NAME_WIDTH, left=True, click=click)
        cells = [count_cell(label, counts[label], click) for label in lesson.likeliest]
        outline = kit.FOCUS if (values == asked).all() else None
        marks.append(kit.Card(f"cell {line}", _box(line), (name, *cells), outline=outline))
    title, combinations = _("Rows of each kind"), math.prod(map(len, choices))
    if len(shown) < combinations:
        title += f"  ({len(shown)} / {spell_count(combinations)})"
    x, y = kit.Axis("", 0, 1), kit.Axis("", -len(marks), 0)
    return kit.Figure("cells", title, x, y, marks, unit=kit.Unit(640, 32))


def _combinations_near(asked: Floats, choices: list[list[float]]) -> Floats:
    """All the combinations, or those nearest the sample's: the last features vary first."""
    room, kept = MOST_LINES, []
    for values, value in zip(reversed(choices), asked[::-1], strict=True):
        near = window(len(values), values.index(value) if value in values else 0, room)
        kept.append(values[near.start : near.stop])
        room //= len(near)
    return np.array(list(itertools.product(*reversed(kept))))


def _box(line: int) -> kit.Box:
    return kit.Box(0.005, -line - 0.94, 0.995, -line - 0.06)
