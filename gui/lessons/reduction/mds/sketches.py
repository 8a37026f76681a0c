"""What one pair's numbers say about the map, drawn before there is one."""

import math

import numpy as np

from gui import kit
from gui.lessons.reduction.mds.state import State
from gui.lessons.reduction.shared.charts import diagram
from gui.text import _

ROUNDING = 1e-9


def triangle(lesson: State) -> kit.Figure | None:
    """Equation 10.3 is its law of cosines. Distances that are not Euclidean may allow none."""
    i, j = lesson.pair()
    base = lesson.dist[i, j] ** 2
    if base == 0:
        return None
    to_i, to_j = lesson.B[i, i] / base, lesson.B[j, j] / base
    across = (to_i - to_j + 1) / 2
    if to_i - across**2 < -ROUNDING:
        return None
    centre = np.array([across, math.sqrt(max(to_i - across**2, 0))])
    corners = np.array([[0, 0], centre, [1, 0]])
    is_flat = centre[1] < 0.25 * np.ptp(corners[:, 0])
    sides = kit.Curve("sides", corners, color=kit.MODEL, fill=kit.MODEL.faded(0.08))
    marks: list[kit.Mark] = [sides]
    for name, end, outside in (("i", corners[0], kit.Side.LEFT), ("j", corners[2], kit.Side.RIGHT)):
        at, side = 0.6 * end + 0.4 * centre, kit.Side.ABOVE if is_flat else outside
        marks.append(kit.Label(f"side {name}", at, f"√b({name}, {name})", side, color=kit.MODEL))
    marks += [
        kit.Label("centre", centre, _("centre"), dot=True),
        kit.Curve("straight", ([0, 1], 0), color=kit.FOCUS, dashed=True),
        kit.Label("straight name", (0.5, 0), "dist", kit.Side.BELOW, color=kit.FOCUS),
        kit.spot("pick i", (0, 0), "i", kit.Side.LEFT),
        kit.spot("pick j", (1, 0), "j", kit.Side.RIGHT),
    ]
    room = 0.12 * float(np.ptp(corners, axis=0).max())
    x, y = (kit.Axis("", each.min() - room, each.max() + room) for each in corners.T)
    return diagram("sketch", _("The pair and the map's centre"), x, y, marks)
