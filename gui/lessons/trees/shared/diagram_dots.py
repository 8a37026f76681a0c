"""The rows as dots, each under the deepest node of the diagram that it has reached."""

import math

import numpy as np

from algorithms.trees.node import Node
from gui.lessons.trees.shared.diagram_plan import MOST_CHILDREN, Plan
from gui.page.marks import Point, Points

MOST_DOTS = 40
DOTS_ACROSS = 30  # as many as would fit across the whole figure
RINGED_DOTS_ACROSS = 22
LEAST_WIDTH = 2.7  # a narrower tree is drawn no larger
MOST_LINES = 3
FIRST_LINE = 0.27  # below the node's centre
LINE_HEIGHT = 0.11


def dots(plan: Plan, *, ringed: bool = False) -> Points:
    """`ringed` leaves each the room for a ring."""
    pitch = max(plan.width, LEAST_WIDTH) / (RINGED_DOTS_ACROSS if ringed else DOTS_ACROSS)
    riders = plan.riders
    samples: list[int] = []
    ids: list[int] = []
    places: list[Point] = []
    origins: list[Point] = []
    for node, identities in _identities(plan).items():
        rows = sorted(identities, key=lambda row: riders.y[row])
        samples += rows
        ids += [identities[row] for row in rows]
        place = plan.places[node]
        room = 2 * min(place.x - plan.left, plan.right - place.x) if node is plan.top else 1.0
        most_lines = 1 if _over_a_branch(plan, place) else MOST_LINES
        places += _huddle(place, len(rows), pitch, 0.9 * room, most_lines)
        source = node if node is plan.top or node.parent is None else node.parent
        origins += [plan.places[source]] * len(rows)
    return Points(
        "rows",
        np.array(places).reshape(-1, 2),
        riders.styles[riders.y[samples]],
        rows=riders.rows[samples],
        ids=np.array(ids, dtype=np.intp),
        origins=np.array(origins).reshape(-1, 2),
        size=0.7,
    )


def _identities(plan: Plan) -> dict[Node, dict[int, int]]:
    """By the node where rows wait, the id of each row's dot.

    A row with no value goes down every branch: the first copy keeps its identity.
    """
    waiting = {plan.top: {row: row for row in plan.subsets[plan.top].rows.tolist()}}
    for number, node in enumerate(plan.visible):
        if not plan.forks(node) or node not in plan.children:
            continue
        unclaimed = waiting.pop(node)
        for position, child in enumerate(plan.children[node]):
            copy = len(plan.riders) * (1 + number * MOST_CHILDREN + position)
            rows = plan.subsets[child].rows.tolist()
            waiting[child] = {row: unclaimed.pop(row, copy + row) for row in rows}
    return waiting


def _over_a_branch(plan: Plan, place: Point) -> bool:
    """Whether a neighbour's branches run under this place, where a second line would lie."""
    return any(
        plan.places[children[0]].x - 0.45 < place.x < plan.places[children[-1]].x + 0.45
        for fork, children in plan.children.items()
        if plan.places[fork].y == place.y and plan.places[fork] != place
    )


def _huddle(node: Point, count: int, pitch: float, room: float, most_lines: int) -> list[Point]:
    """Even lines under a node. Dots overlap only where the lines cannot hold them all."""
    if count == 0:
        return []
    lines = min(math.ceil(count / max(round(room / pitch), 1)), most_lines)
    per_line = math.ceil(count / lines)
    spacing = min(pitch, room / per_line)
    places = []
    for slot in range(count):
        line, position = divmod(slot, per_line)
        middle = (min(count - line * per_line, per_line) - 1) / 2
        places.append(
            Point(node.x + spacing * (position - middle), node.y - FIRST_LINE - LINE_HEIGHT * line)
        )
    return places
