"""Impurity in pictures: a set of samples, and blocks whose areas add up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees.impurity import information
from algorithms.trees.splits import Candidate
from gui import kit
from gui.kit.trees.diagram import tree_figure
from gui.kit.trees.wording import weight
from gui.lessons.trees.impurity.curves import IMPURITY_PLOT
from gui.lessons.trees.impurity.state import State, filled_branches
from gui.lessons.trees.shared import figures as shared
from gui.text import _

SET_COLUMNS, SET_LINES = 20, 5
MOST_BLOCKS = 60
LEAST_NAMED = 0.14  # of the width


@dataclass(frozen=True)
class Block:
    name: str
    share: float
    height: float
    color: kit.Color
    value: str  # written at its top


def rows_by_class(lesson: State) -> kit.Figure:
    samples = lesson.samples
    if lesson.on_canvas:
        return lesson.canvas.figure([lesson.canvas.points()])
    groups = [
        kit.Group(
            str(name), np.flatnonzero(samples.y == label), detail=weight(lesson.counts[label])
        )
        for label, name in enumerate(samples.classes)
    ]
    return shared.row_cards(samples).figure(str(samples.dataset.title), groups[::-1])


def hundred_samples(lesson: State, shares: Floats) -> kit.Figure:
    """In these shares, as nearly as whole ones allow. The last class is first."""
    places = np.arange(SET_COLUMNS * SET_LINES)
    labels = np.searchsorted(np.cumsum(shares[::-1]), (places + 0.5) / len(places))
    styles = lesson.samples.styles[::-1][labels]
    points = kit.Points("bag", np.divmod(places, SET_LINES), styles, size=1.3)
    x, y = kit.Axis("", -0.7, SET_COLUMNS - 0.3), kit.Axis("", -0.7, SET_LINES - 0.3)
    return kit.Figure("bag", _("A set of 100 samples"), x, y, [points], unit=kit.Unit(28, 32))


def sliders(
    lesson: State, shares: Floats, drag: Callable[[int, kit.Point], tuple[kit.Change, ...]]
) -> kit.Figure:
    marks: list[kit.Mark] = []
    for label, share in enumerate(shares):
        color = lesson.samples.color(label)
        marks += [
            kit.Curve(f"bar {label}", ([0, share], label), color=color, width=7),
            kit.Handle(f"share {label}", (share, label), partial(drag, label), color=color),
        ]
    y_axis = kit.Axis.of_names("", [str(name) for name in lesson.samples.classes])
    return kit.Figure("shares", _("The shares"), kit.Axis("", -0.05, 1.05), y_axis, marks)


def two_draws(lesson: State) -> kit.Figure:
    """Two rows drawn at random: the squares are the chances that both are of one class."""
    shares, styles = lesson.shares[::-1], lesson.samples.styles[::-1]
    ends = np.cumsum(shares)
    marks: list[kit.Mark] = [_rectangle("mixed", kit.Box(0, 0, 1, 1), kit.FOCUS, 0.14)]
    for index, (end, share) in enumerate(zip(ends, shares, strict=True)):
        box = kit.Box(end - share, end - share, end, end)
        marks.append(_rectangle(f"share {index}", box, kit.Color(int(styles[index])), 0.55))
    above_first, text = (ends[0] / 2, (1 + ends[0]) / 2), _("classes differ")
    marks.append(kit.Label("differ", above_first, text, kit.Side.CENTRE, color=kit.FOCUS))
    x, y = kit.Axis(_("first draw"), -0.03, 1.03), kit.Axis(_("second draw"), -0.03, 1.03)
    return kit.Figure("pairs", _("Two rows drawn at random"), x, y, marks, equal=True)


def surprise_blocks(lesson: State, mean: float | None = None) -> kit.Figure:
    samples, shares, spell = lesson.samples, lesson.shares, lesson.digits.fixed
    bits = information(shares)
    levels = [] if mean is None else [_level(0, "Ent(D)", mean, kit.MODEL)]
    y_axis = kit.Axis.from_zero("−log₂ p", max(float(bits.max()), 1), 0.12)
    blocks = [
        Block(str(name), shares[label], bits[label], samples.color(label), spell(bits[label]))
        for label, name in enumerate(samples.classes)
    ]
    return _areas(_("Each class's surprise, in bits"), y_axis, blocks[::-1], levels)


def branch_blocks(
    lesson: State, chosen: Candidate, current: int | None = None, *, averaged: bool = False
) -> kit.Figure:
    """The branches after the `current` one are not measured yet, and have the parent's height."""
    blocks, shares = [], chosen.shares
    for position, branch in enumerate(list(filled_branches(chosen))[:MOST_BLOCKS]):
        name = lesson.wording.branch(chosen.split, branch)
        block = Block(name, float(shares[branch]), chosen.before, kit.MUTED, "?")
        if current is None or position <= current:
            height = float(lesson.measure.of(chosen.counts[:, branch]))
            color = kit.FOCUS if position == current else kit.MODEL
            block = replace(block, height=height, color=color, value=lesson.digits.fixed(height))
        blocks.append(block)
    levels = [_level(0, _("before"), chosen.before, kit.INK)]
    if averaged:
        levels.append(_level(1, _("after"), chosen.after, kit.FOCUS))
    most = lesson.measure.of(np.ones(len(lesson.counts)))
    y_axis = kit.Axis.from_zero(lesson.measure.name, most, 0.12)
    return _areas(_("The branches' impurity"), y_axis, blocks, levels)


def stump(lesson: State) -> kit.Figure:
    return tree_figure(lesson, lesson.tree, focus=lesson.tree.root_).untouchable()


def _rectangle(key: str, box: kit.Box, color: kit.Color, alpha: float) -> kit.Card:
    return kit.Card(key, box, (), fill=color.faded(alpha), outline=color, radius=0)


def _level(index: int, name: str, height: float, color: kit.Color) -> kit.Curve:
    return kit.Curve(f"level {index}", ([0, 1], height), color=color, dashed=True, legend=name)


def _areas(
    title: str, y_axis: kit.Axis, blocks: Sequence[Block], levels: Sequence[kit.Curve]
) -> kit.Figure:
    """Blocks as wide as their shares, so that their whole area is their mean height."""
    rectangles, names, left = [], [], 0.0
    for index, block in enumerate(blocks[:MOST_BLOCKS]):
        box = kit.Box(left, 0, left + block.share, max(block.height, 0.006 * y_axis.length))
        rectangles.append(_rectangle(f"block {index}", box, block.color, 0.3))
        if block.share >= LEAST_NAMED:
            middle = left + block.share / 2
            names.append(kit.Label(f"name {index}", (middle, 0), block.name))
            top = max(box.top, 0.2 * y_axis.length)  # a low block has its name in the way
            side = kit.Side.BELOW if top == box.top else kit.Side.CENTRE
            names.append(kit.Label(f"value {index}", (middle, top), block.value, side, bold=True))
        left = box.right
    x_axis, marks = kit.Axis(_("share of the rows"), -0.03, 1.03), [*rectangles, *levels, *names]
    return kit.Figure(IMPURITY_PLOT, title, x_axis, y_axis, marks)
