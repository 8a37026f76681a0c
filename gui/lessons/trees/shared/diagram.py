"""The tree itself as a figure."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from algorithms.trees.node import Node
from gui.engine.samples import Samples
from gui.lessons.trees.shared.arithmetic import Arithmetic
from gui.lessons.trees.shared.diagram_dots import MOST_DOTS, dots
from gui.lessons.trees.shared.diagram_plan import Plan
from gui.lessons.trees.shared.wording import spell_path
from gui.lessons.trees.tree.settings import FOCUS_NODE
from gui.page.color import FAINT, FOCUS, INK, MUTED, PAPER, Color
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Curve, Mark, Share
from gui.page.parameters import Change
from gui.text import _

HALF_WIDTH, HALF_HEIGHT = 0.45, 0.17
ELBOW = 0.36  # below a node, where its branches part
PILE = 0.05  # how far the card behind a folded node stands out
PILL = 40.0  # the corner radius of a leaf
ROOMY_WIDTH = 4.5  # up to here a node has room to be large, and for more than a number
GHOST = MUTED.faded(0.3)


def key_of(node: Node) -> str:
    return spell_path(node.path())


@dataclass(frozen=True, eq=False)
class TreeDiagram:
    plan: Plan
    samples: Samples  # the training rows
    arithmetic: Arithmetic
    lit: Collection[Node] = ()  # these and the branches to them stand out
    rules: Mapping[Node, int] = field(default_factory=dict)  # the numbers that leaves show

    def figure(self) -> Figure:
        plan, visible = self.plan, self.plan.visible
        marks: list[Mark] = []
        for node in plan.places:
            if node is plan.top:
                marks += self._way_up()
            else:
                marks += self._branch(node) if node in plan.subsets else self._ghost(node)
        if len(plan.riders) <= MOST_DOTS:
            marks.append(dots(plan, ringed=plan.riders is not self.samples))
        marks += map(self._pile, filter(plan.is_folded, visible))
        marks += map(self._node, visible)

        lowest = min(place.y for place in plan.places.values())
        x = Axis("", plan.left, plan.right)
        y = Axis("", lowest - 0.55, 0.25 if plan.top.parent is None else 0.75)
        unit = Unit(124, 112 if plan.width <= ROOMY_WIDTH else 92)
        folded = plan.top.parent is not None or any(map(plan.is_folded, visible))
        hint = _("Click a folded node to open it") if folded and plan.growth.current is None else ""
        names = [str(column.name) for column in self.samples.features]
        names += map(str, self.samples.classes)
        title = _("The tree")
        return Figure("tree", title, x, y, marks, unit=unit, hint=hint, weight=2.1, names=names)

    def box(self, node: Node) -> Box:
        plan = self.plan
        x, y = plan.places[node]
        reach = HALF_WIDTH * (plan.fork_width if node in plan.children else 1.0)
        return Box(x - reach, y - HALF_HEIGHT, x + reach, y + HALF_HEIGHT)

    def _unfolding(self, node: Node) -> tuple[Change, ...]:
        """While a node is being worked on, the tree stays unfolded there."""
        return (FOCUS_NODE.to(key_of(node)),) if self.plan.growth.current is None else ()

    def _way_up(self) -> list[Mark]:
        top = self.plan.top
        if top.parent is None:
            return []
        x, y = self.plan.places[top]
        condition = self.plan.wording.node(top)
        text = _("↑ depth {depth}: {condition}", depth=top.depth, condition=condition)
        cell = Cell(text, color=MUTED, click=self._unfolding(top.parent))
        return [Card("above", Box(x - 1.3, y + 0.3, x + 1.3, y + 0.6), (cell,))]

    def _edge(self, node: Node, color: Color, width: float, *, dashed: bool = False) -> Curve:
        assert node.parent is not None
        start, end = self.plan.places[node.parent], self.plan.places[node]
        corners = [
            (start.x, start.y - HALF_HEIGHT),
            (start.x, start.y - ELBOW),
            (end.x, start.y - ELBOW),
            (end.x, end.y + HALF_HEIGHT),
        ]
        key = f"edge {key_of(node)}"
        return Curve(key, np.array(corners), color=color, width=width, dashed=dashed)

    def _ghost(self, node: Node) -> list[Mark]:
        """The trace of a node that is pruned away."""
        radius = 4.0 if node.children else PILL
        outline = Card(f"ghost {key_of(node)}", self.box(node), (), outline=GHOST, radius=radius)
        return [self._edge(node, GHOST, 1, dashed=True), outline]

    def _branch(self, node: Node) -> list[Mark]:
        assert node.parent is not None
        plan, lit = self.plan, node in self.lit
        edge = self._edge(node, FOCUS, 2.2) if lit else self._edge(node, MUTED.faded(0.7), 1.2)
        if plan.is_trying(node.parent):
            edge = replace(edge, color=FOCUS, dashed=True)
        text = plan.wording.branch(plan.split_of(node.parent), node.branch)
        cell = Cell(text, color=FOCUS if lit else INK, bold=lit)
        box = self._label_box(node)
        return [edge, Card(f"label {key_of(node)}", box, (cell,), fill=PAPER, text_size=12)]

    def _label_box(self, node: Node) -> Box:
        """Where names are long, labels take turns at two heights, and so can be wider."""
        places = self.plan.places
        x, y = places[node]
        if self.plan.fork_width == 1:
            return Box(x - 0.47, y + 0.27, x + 0.47, y + 0.52)
        to_the_left = sum(other.y == y and other.x < x for other in places.values())
        bottom = y + (0.41 if to_the_left % 2 else 0.23)
        return Box(x - 0.85, bottom, x + 0.85, bottom + 0.18)

    def _pile(self, node: Node) -> Card:
        """A second card behind a folded node. A sign beside its name would take the name's room."""
        box = self.box(node)
        behind = Box(box.left + PILE, box.bottom - PILE, box.right + PILE, box.top - PILE)
        return Card(f"pile {key_of(node)}", behind, (), fill=FAINT, outline=MUTED)

    def _node(self, node: Node) -> Card:
        plan = self.plan
        card = Card(
            f"node {key_of(node)}",
            self.box(node),
            (Cell("?", color=MUTED, bold=True),),
            fill=PAPER,
            outline=MUTED,
            shares=self._shares(node),
            rows=plan.riders.rows[plan.subsets[node].rows],
            origin=None if node is plan.top or node.parent is None else self.box(node.parent),
        )
        if plan.forks(node):
            fill = PAPER if plan.is_trying(node) else FAINT
            card = replace(card, cells=(self._question(node),), fill=fill)
        elif node in plan.trial_branches:
            card = replace(card, cells=(self._impurity(node),), outline=FOCUS.faded(0.6))
        elif plan.growth.is_decided(node):
            cell, color = Cell(self._verdict(node), bold=True), self.samples.color(node.label)
            card = replace(
                card, cells=(cell,), fill=color.faded(0.22), outline=color, shares=(), radius=PILL
            )
        if node in self.lit or node is plan.growth.current:
            card = replace(card, outline=FOCUS, outline_width=2.2)
        return card

    def _verdict(self, leaf: Node) -> str:
        name = str(self.samples.classes[leaf.label])
        if leaf not in self.rules:
            return name
        number = str(self.rules[leaf])
        return f"{number}. {name}" if self.plan.width <= ROOMY_WIDTH else number

    def _question(self, node: Node) -> Cell:
        plan = self.plan
        name = plan.wording.attribute(plan.split_of(node))
        if plan.is_folded(node):
            return Cell(name, bold=True, click=self._unfolding(node))
        return Cell(name, bold=True, color=FOCUS if plan.is_trying(node) else INK)

    def _impurity(self, node: Node) -> Cell:
        if not node.counts.any():
            return Cell("–", color=MUTED)
        value = self.arithmetic.impurity(node.counts)
        roomy = self.plan.width <= ROOMY_WIDTH
        return Cell(f"{self.arithmetic.measure} {value}" if roomy else value)

    def _shares(self, node: Node) -> tuple[Share, ...]:
        """In place of the dots, where there would be too many."""
        if len(self.samples) <= MOST_DOTS or not node.counts.any():
            return ()
        styles, counts = self.samples.styles.tolist(), node.counts.tolist()
        return tuple(Share(style, count) for style, count in zip(styles, counts, strict=True))
