"""The dependency graph: the class on the left, and the attributes in a column joined by arcs."""

from collections.abc import Sequence

import numpy as np

from algorithms.bayes.dependence import Edge, Parents
from gui import kit
from gui.lessons.bayes.semi_naive.settings import PARENT
from gui.lessons.bayes.semi_naive.state import State
from gui.text import _

MOST_NODES = 12
UNIT = kit.Unit(600, 58, stretch=1.45)
CLASS_RIGHT, NODE_LEFT, NODE_RIGHT = 0.15, 0.3, 0.7
ARROW_LENGTH = 0.035
WIDEST_ARC = 0.25
HALF_HEIGHT = 0.36  # of a node, where the nodes are 1 apart

Heights = dict[int, float]  # of the nodes, by attribute


def directed(lesson: State, parents: Parents) -> kit.Figure:
    heights = _heights(parents.order)
    marks = _class_marks(heights)
    for j in heights:
        if (i := parents.of[j]) is not None:
            marks += _arc(i, j, heights, kit.FOCUS, with_head=True)
    root = parents.order[0] if any(i is not None for i in parents.of) else None
    hint = _("Click an attribute to make it the super-parent")
    if lesson.model.structure == "tan":
        hint = _("Click an attribute to make it the root")
    return _figure(lesson, _("Dependencies"), heights, marks, root, hint)


def growing(lesson: State, edges: Sequence[Edge]) -> kit.Figure:
    """TAN's tree so far, before its edges have a direction."""
    heights = _heights(lesson.parents.order)
    marks: list[kit.Mark] = []
    for edge in edges:
        if edge.i in heights and edge.j in heights:
            color = kit.FOCUS if edge is edges[-1] else kit.MODEL
            marks += _arc(edge.i, edge.j, heights, color, with_head=False)
    return _figure(lesson, _("The spanning tree"), heights, marks, None, "")


def _heights(order: Sequence[int]) -> Heights:
    """Of the attributes that there is room for. Each has its parent among them."""
    return {j: -float(place) for place, j in enumerate(sorted(order[:MOST_NODES]))}


def _class_marks(heights: Heights) -> list[kit.Mark]:
    middle = min(heights.values()) / 2
    box = kit.Box(0.01, middle - HALF_HEIGHT, CLASS_RIGHT, middle + HALF_HEIGHT)
    name = kit.Cell(_("class"), bold=True)
    arrows = [
        kit.Arrow(f"class {j}", (CLASS_RIGHT, middle), (NODE_LEFT, y), color=kit.MUTED, width=1.2)
        for j, y in heights.items()
    ]
    node = kit.Card("class", box, (name,), fill=kit.MODEL.faded(0.15), outline=kit.MODEL, radius=12)
    return [*arrows, node]


def _arc(i: int, j: int, heights: Heights, color: kit.Color, *, with_head: bool) -> list[kit.Mark]:
    """It leaves a node below its middle and arrives above it, so that two arcs stay apart."""
    angles = np.linspace(0, np.pi, 33)
    turn = NODE_RIGHT + ARROW_LENGTH
    start, end = heights[i] - 0.12, heights[j] + 0.12
    reach = WIDEST_ARC * (abs(end - start) / len(heights)) ** 0.8
    bow = np.column_stack(
        [turn + reach * np.sin(angles), start + (end - start) * (1 - np.cos(angles)) / 2]
    )
    xy = np.vstack([(NODE_RIGHT, start), bow, (turn if with_head else NODE_RIGHT, end)])
    marks: list[kit.Mark] = [kit.Curve(f"arc {i} {j}", xy, color=color)]
    if with_head:
        marks.append(kit.Arrow(f"head {i} {j}", (turn, end), (NODE_RIGHT, end), color=color))
    return marks


def _figure(
    lesson: State,
    title: str,
    heights: Heights,
    marks: Sequence[kit.Mark],
    root: int | None,
    hint: str,
) -> kit.Figure:
    names, nodes = lesson.samples.names, []
    for j, y in heights.items():
        click = (PARENT.to(names[j].original),) if hint else ()
        nodes.append(
            kit.Card(
                f"node {j}",
                kit.Box(NODE_LEFT, y - HALF_HEIGHT, NODE_RIGHT, y + HALF_HEIGHT),
                (kit.Cell(lesson.condition(j), bold=j == root, click=click),),
                fill=kit.FOCUS.faded(0.18) if j == root else kit.FAINT.faded(0.5),
                outline=kit.FOCUS if j == root else kit.MUTED,
                opacity=1.0 if lesson.is_known(j) else 0.45,
                radius=12,
            )
        )
    if len(heights) < len(names):
        title = _("{title} ({n} of {total} columns)", title=title, n=len(heights), total=len(names))
    x, y_axis = kit.Axis("", 0, 1), kit.Axis("", 0.5 - len(heights), 0.5)
    return kit.Figure("graph", title, x, y_axis, [*marks, *nodes], unit=UNIT, hint=hint)
