"""Impurity in pictures: a bag of samples, the two curves, and areas that add up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.trees.impurity import entropy, gini
from gui.page.color import FOCUS, INK, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Unit
from gui.page.marks import Box, Card, Curve, Handle, Label, Mark, Point, Points, Segments, Side
from gui.page.numbers import Digits
from gui.page.parameters import Change
from gui.text import _

PLOT = "impurity"  # one key for the blocks and the curves, so that each fades into the other
MEASURES = {"Ent": entropy, "Gini": gini}
BAG_SIDE = 10
MOST_BLOCKS = 60
LEAST_NAMED = 0.14  # of the width


@dataclass(frozen=True)
class Block:
    name: str
    share: float
    height: float
    color: Color
    value: str = ""  # written at its top


@dataclass(frozen=True)
class Level:
    name: str
    height: float
    color: Color


def with_share(shares: Floats, label: int, share: float | Floats) -> Floats:
    """One class takes this share, and the others divide the rest as they did before."""
    own = np.arange(len(shares)) == label
    others = np.where(own, 0.0, shares if shares[~own].any() else 1.0)
    rest = np.multiply.outer(others / others.sum(), 1 - share)
    mixed: Floats = np.multiply.outer(own, share) + rest
    return mixed


def bag(shares: Floats, styles: Integers) -> Figure:
    """A hundred samples in these shares, as nearly as whole ones allow. The last class is first."""
    places = np.arange(BAG_SIDE**2)
    labels = np.searchsorted(np.cumsum(shares[::-1]), (places + 0.5) / len(places))
    xy = np.column_stack(np.divmod(places, BAG_SIDE)).astype(np.float64)
    points = Points("bag", xy, styles[::-1][labels], size=1.7)
    side = Axis("", -0.7, BAG_SIDE - 0.3)
    return Figure("bag", _("A set of 100 samples"), side, side, [points], unit=Unit(44, 54))


def curves(
    name: str,
    shares: Floats,
    label: int,
    digits: Digits,
    measures: Sequence[str] = ("Ent", "Gini"),
    *,
    reach: float = 1.0,
    drag: Callable[[Point], tuple[Change, ...]] | None = None,
) -> Figure:
    """Impurity against one class's share, drawn as far as `reach`. The grip is on the first."""
    grid = np.linspace(0, 1, 201)
    grid = grid[grid <= reach + 1e-9]
    mixtures, share = with_share(shares, label, grid), float(shares[label])
    tallest = MEASURES[measures[0]]
    top = Point(share, float(tallest(shares)))
    foot = np.array([[share, 0]])
    marks: list[Mark] = [
        Segments("share", foot, np.array([top]), color=MUTED, width=1, dashed=True)
    ]
    legend = []
    for measure, color in zip(measures, (MODEL, INK), strict=False):
        heights, now = MEASURES[measure](mixtures), Point(share, float(MEASURES[measure](shares)))
        marks += [
            Curve(measure, np.column_stack([grid, heights]), color=color, width=2.5),
            Label(f"{measure} now", now, digits.fixed(now.y), color=color, bold=True, dot=True),
        ]
        legend.append(LegendEntry(measure, color))
    if drag is not None:
        grip = Handle(f"{measures[0]} now", top, drag, digits.fixed(top.y))
        marks = [*(mark for mark in marks if mark.key != grip.key), grip]
    most = float(tallest(np.ones(len(shares))))
    return Figure(
        PLOT,
        _("Impurity"),
        Axis(_("the share of {name}", name=name), -0.04, 1.04),
        Axis("", -0.05 * most, 1.18 * most),
        marks,
        legend=legend,
        hint=_("Drag the grip along the curve") if drag else "",
        weight=1.6,
    )


def areas(
    title: str,
    y_axis: Axis,
    blocks: Sequence[Block],
    levels: Sequence[Level] = (),
) -> Figure:
    """Blocks as wide as their shares, so that their whole area is their mean height."""
    marks: list[Mark] = []
    names: list[Mark] = []
    left = 0.0
    for index, block in enumerate(blocks[:MOST_BLOCKS]):
        box = Box(left, 0, left + block.share, max(block.height, 0.006 * y_axis.length))
        fill = block.color.faded(0.3)
        marks.append(Card(f"block {index}", box, (), fill=fill, outline=block.color, radius=0))
        if block.share >= LEAST_NAMED:
            foot = Point(left + block.share / 2, 0)
            names.append(Label(f"name {index}", foot, block.name, Side.ABOVE))
            # A low block has its name in the way.
            top = foot._replace(y=max(box.top, 0.2 * y_axis.length))
            side = Side.BELOW if top.y == box.top else Side.CENTRE
            names.append(Label(f"value {index}", top, block.value, side, bold=True))
        left = box.right
    for index, level in enumerate(levels):
        line = np.array([[0, level.height], [1, level.height]])
        marks.append(Curve(f"level {index}", line, color=level.color, dashed=True))
    legend = [LegendEntry(level.name, level.color, Swatch.DASHES) for level in levels]
    x_axis = Axis(_("share of the rows"), -0.03, 1.03)
    return Figure(PLOT, title, x_axis, y_axis, [*marks, *names], legend=legend, weight=1.6)


def pairs(shares: Floats, styles: Integers) -> Figure:
    """Two rows drawn at random: the squares are the chances that both are of one class."""
    ends = np.cumsum(shares[::-1])
    whole = Box(0, 0, 1, 1)
    marks: list[Mark] = [Card("mixed", whole, (), fill=FOCUS.faded(0.14), outline=FOCUS, radius=0)]
    for index, (end, share) in enumerate(zip(ends, shares[::-1], strict=True)):
        color, box = Color(int(styles[::-1][index])), Box(end - share, end - share, end, end)
        marks.append(
            Card(f"share {index}", box, (), fill=color.faded(0.55), outline=color, radius=0)
        )
    if len(shares) > 1:
        above_first = Point(ends[0] / 2, (1 + ends[0]) / 2)
        marks.append(Label("differ", above_first, _("classes differ"), Side.CENTRE, color=FOCUS))
    x_axis, y_axis = Axis(_("first draw"), -0.03, 1.03), Axis(_("second draw"), -0.03, 1.03)
    return Figure(
        "pairs", _("Two rows drawn at random"), x_axis, y_axis, marks, equal=True, weight=1.6
    )
