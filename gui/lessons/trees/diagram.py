"""The tree itself as a figure. A large tree is folded around the node in focus."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from algorithms.trees import DecisionTree
from algorithms.trees.node import Node
from algorithms.trees.splits import Subset
from algorithms.trees.tree import Arrival
from gui.lessons.samples import Samples
from gui.lessons.trees.growth import Growth
from gui.lessons.trees.tree_settings import FOCUS_NODE
from gui.lessons.trees.wording import Wording, spell_path
from gui.page.color import FAINT, FOCUS, INK, MUTED, PAPER
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Curve, Mark, Point, Points, Share
from gui.page.tree_layout import tidy_layout
from gui.page.widths import text_width
from gui.text import _

WHOLE_TREE_NODES = 25  # up to here nothing is folded
FOLDED_NODES = 15
MOST_LEVELS = 6
MOST_CHILDREN = 8
LEVELS_ABOVE_FOCUS = 2
MOST_DOTS = 40  # up to this many rows, each is a dot under its node
DOTS_PER_LINE = 6
CROWDED_NODES, EMS_IN_A_LEAF, WIDEST_FORK = 12, 2.4, 1.5
HALF_WIDTH, HALF_HEIGHT = 0.45, 0.17


def arrival_at(model: DecisionTree, samples: Samples, node: Node) -> Arrival:
    """The training rows at a node, found by sending them down again rather than by storing them."""
    arrival = Arrival(model.root_, Subset(np.arange(len(samples)), np.ones(len(samples))))
    for branch in node.path():
        arrival = model.descend(samples.X, arrival)[branch]
    return arrival


@dataclass
class _Dots:
    places: list[Point] = field(default_factory=list)
    origins: list[Point] = field(default_factory=list)
    samples: list[int] = field(default_factory=list)
    ids: list[int] = field(default_factory=list)


class TreeDiagram:
    def __init__(
        self,
        model: DecisionTree,
        samples: Samples,
        growth: Growth,
        focus: Node,
        riders: Samples | None = None,
    ) -> None:
        """`riders` are the rows that are shown going down it, if not the training rows."""
        self.riders = samples if riders is None else riders
        self.model, self.samples, self.growth = model, samples, growth
        self.wording = Wording(samples)
        small = len(model.nodes_) <= WHOLE_TREE_NODES and all(
            each.depth < MOST_LEVELS for each in model.nodes_
        )
        lineage = focus.lineage()
        self.top = model.root_ if small else lineage[max(len(lineage) - 1 - LEVELS_ABOVE_FOCUS, 0)]
        self.children = self._unfold(lineage, small)
        self.fork_width = self._fork_width()
        # Laid out as it will be when grown, so that no node moves while it grows.
        self.places = tidy_layout(
            self.top, lambda node: self.children.get(node, ()), self.fork_width
        )
        self.arrivals = self._arrivals()

    def figure(self, lit: Collection[Node] = (), numbered: dict[Node, int] | None = None) -> Figure:
        """`lit` nodes and their branches stand out; `numbered` leaves show their rule."""
        visible = [node for node in self.places if self.growth.is_visible(node)]
        marks: list[Mark] = []
        for node in visible:
            marks += self._branch(node, node in lit)
        if len(self.riders) <= MOST_DOTS:
            marks.append(self._dots())
        marks += [self._node(node, node in lit, (numbered or {}).get(node)) for node in visible]

        xs, ys = zip(*self.places.values(), strict=True)
        x = Axis("", min(xs) - 0.55 * self.fork_width, max(xs) + 0.55 * self.fork_width)
        y = Axis("", min(ys) - 0.55, 0.25 if self.top.parent is None else 0.75)
        folded = self.top.parent is not None or any(self._is_folded(node) for node in visible)
        hint = _("Click a folded node to open it") if folded and self.growth.current is None else ""
        return Figure("tree", _("The tree"), x, y, marks, unit=Unit(112, 92), hint=hint, weight=2.1)

    def _unfold(self, lineage: list[Node], small: bool) -> dict[Node, list[Node]]:
        """Open the nodes on the way to the focus, then others level by level while they fit."""
        children: dict[Node, list[Node]] = {}
        on_the_way = set(lineage)
        budget = WHOLE_TREE_NODES if small else FOLDED_NODES
        waiting = deque([self.top])
        while waiting:
            node = waiting.popleft()
            first = next((child.branch for child in node.children if child in on_the_way), 0)
            first = max(min(first - MOST_CHILDREN // 2, len(node.children) - MOST_CHILDREN), 0)
            shown = node.children[first : first + MOST_CHILDREN]
            fits = len(shown) < budget and node.depth - self.top.depth < MOST_LEVELS - 1
            # A small tree keeps a pruned subtree's room, so that nothing else moves.
            pruned = self.growth.is_decided(node) and not self.growth.is_split(node)
            if shown and (node in on_the_way or (fits and (small or not pruned))):
                children[node] = shown
                budget -= len(shown)
                waiting.extend(shown)
        return children

    def _fork_width(self) -> float:
        """In a crowded tree a leaf's width is too little for the name of an attribute."""
        if sum(map(len, self.children.values())) < CROWDED_NODES:
            return 1.0
        ems = max(text_width(self.wording.attribute(node.split)) for node in self.children)
        return float(np.clip(ems / EMS_IN_A_LEAF, 1.0, WIDEST_FORK))

    def _arrivals(self) -> dict[Node, Arrival]:
        arrivals = {self.top: arrival_at(self.model, self.riders, self.top)}
        for node in self.children:
            if self.growth.is_decided(node):
                for arrival in self.model.descend(self.riders.X, arrivals[node]):
                    arrivals[arrival.node] = arrival
        return arrivals

    def _is_folded(self, node: Node) -> bool:
        return self.growth.is_split(node) and len(self.children.get(node, ())) < len(node.children)

    def key(self, node: Node) -> str:
        return spell_path(node.path())

    def box(self, node: Node) -> Box:
        x, y = self.places[node]
        forks = node in self.children and self.growth.is_decided(node)
        reach = HALF_WIDTH * (self.fork_width if forks else 1.0)
        return Box(x - reach, y - HALF_HEIGHT, x + reach, y + HALF_HEIGHT)

    def _label_box(self, node: Node) -> Box:
        """Where names are long, labels take turns at two heights, and so can be wider."""
        x, y = self.places[node]
        if self.fork_width == 1:
            return Box(x - 0.5, y + 0.27, x + 0.5, y + 0.52)
        to_the_left = sum(other.y == y and other.x < x for other in self.places.values())
        bottom = y + (0.41 if to_the_left % 2 else 0.23)
        return Box(x - 0.85, bottom, x + 0.85, bottom + 0.18)

    def _branch(self, node: Node, lit: bool) -> list[Mark]:
        if node.parent is None:
            return []
        x, y = self.places[node]
        key = self.key(node)
        if node is self.top:
            above = node.lineage()[max(node.depth - 1, 0)]
            click = (
                (FOCUS_NODE.to(spell_path(above.path())),) if self.growth.current is None else ()
            )
            text = _(
                "↑ depth {depth}: {condition}", depth=node.depth, condition=self.wording.node(node)
            )
            cell = Cell(text, color=MUTED, click=click)
            return [Card("above", Box(x - 1.3, y + 0.3, x + 1.3, y + 0.6), (cell,))]
        from_x, from_y = self.places[node.parent]
        elbow = from_y - 0.36
        corners = [
            (from_x, from_y - HALF_HEIGHT),
            (from_x, elbow),
            (x, elbow),
            (x, y + HALF_HEIGHT),
        ]
        color = FOCUS if lit else MUTED.faded(0.7)
        label = Cell(
            self.wording.branch(node.parent.split, node.branch),
            color=FOCUS if lit else INK,
            bold=lit,
        )
        return [
            Curve(f"edge {key}", np.array(corners), color=color, width=2.2 if lit else 1.2),
            Card(
                f"label {key}",
                self._label_box(node),
                (label,),
                fill=PAPER,
                text_size=12,
            ),
        ]

    def _node(self, node: Node, lit: bool, rule: int | None) -> Card:
        samples, growth = self.samples, self.growth
        stands_out = lit or node is growth.current
        fill, outline, radius = PAPER, MUTED, 4.0
        cell = Cell("?", color=MUTED, bold=True)
        if growth.is_split(node):
            text = self.wording.attribute(node.split)
            cell, fill = Cell(text, bold=True), FAINT
            if self._is_folded(node):
                unfold = (FOCUS_NODE.to(self.key(node)),) if growth.current is None else ()
                cell = Cell(f"{text} …", bold=True, click=unfold)
        elif growth.is_decided(node):
            name, outline = str(samples.classes[node.label]), samples.color(node.label)
            cell = Cell(name if rule is None else f"{rule}. {name}", bold=True)
            fill, radius = outline.faded(0.22), 40.0
        mixed = np.count_nonzero(node.counts) > 1 and radius < 40 and len(samples) > MOST_DOTS
        shares = [
            Share(int(style), float(count))
            for style, count in zip(samples.styles, node.counts, strict=True)
        ]
        return Card(
            f"node {self.key(node)}",
            self.box(node),
            (cell,),
            fill=fill,
            outline=FOCUS if stands_out else outline,
            outline_width=2.2 if stands_out else 1.0,
            shares=tuple(shares) if mixed else (),
            rows=self.riders.rows[self.arrivals[node].subset.rows],
            radius=radius,
            origin=self.box(node.parent) if node.parent in self.places and node.parent else None,
        )

    def _dots(self) -> Points:
        """Each row waits under the deepest node that it has reached."""
        dots, count = _Dots(), len(self.riders)
        # Rows that are being tested need room for a ring.
        widest = 0.84 / DOTS_PER_LINE if self.riders is self.samples else 0.25
        ids = {self.top: {row: row for row in self.arrivals[self.top].subset.rows.tolist()}}
        for number, (node, place) in enumerate(self.places.items()):
            if node not in ids:
                continue
            if self.growth.is_split(node) and node in self.children:
                # A row with no value goes down every branch: the first copy keeps its identity.
                unclaimed = dict(ids[node])
                for child in self.children[node]:
                    copy = count * (1 + number * MOST_CHILDREN + child.branch)
                    rows = self.arrivals[child].subset.rows.tolist()
                    ids[child] = {row: unclaimed.pop(row, copy + row) for row in rows}
                continue
            rows = sorted(ids[node], key=lambda row: self.riders.y[row])
            dots.samples += rows
            dots.ids += [ids[node][row] for row in rows]
            dots.places += [_dot_place(place, slot, len(rows), widest) for slot in range(len(rows))]
            dots.origins += [
                self.places[node.parent] if node.parent in self.places and node.parent else place
            ] * len(rows)
        return Points(
            "rows",
            np.array(dots.places).reshape(-1, 2),
            self.riders.styles[self.riders.y[dots.samples]],
            rows=self.riders.rows[dots.samples],
            ids=np.array(dots.ids, dtype=np.intp),
            origins=np.array(dots.origins).reshape(-1, 2),
            size=0.7,
        )


def _dot_place(node: Point, slot: int, count: int, widest: float) -> Point:
    per_line = max(DOTS_PER_LINE, -(-count // 3))
    line, position = divmod(slot, per_line)
    in_line = min(count - line * per_line, per_line)
    spacing = min(0.84 / min(count, per_line), widest)
    return Point(
        node.x + spacing * (position - (in_line - 1) / 2), node.y - HALF_HEIGHT - 0.1 - 0.11 * line
    )
