"""What one pair's numbers say about the map, drawn before there is a map."""

import math

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.reduction.mds.state import State
from gui.lessons.reduction.shared.charts import NEGATIVE, Notation, circle, diagram
from gui.lessons.reduction.shared.scaling import centring_terms
from gui.text import _

MOST_RINGS = 12
ROUNDING = 1e-9


def rings(lesson: State) -> kit.Figure:
    """One distance puts a row on a circle about row i, and says no more."""
    i, j = lesson.pair()
    centre, radii = np.zeros(2), lesson.dist[i] / (lesson.dist[i].max() or 1.0)
    marks: list[kit.Mark] = [
        kit.Curve(f"ring {place}", circle(centre, each), color=kit.MUTED.faded(0.35), width=1)
        for place, each in enumerate(radii[:: math.ceil(len(radii) / MOST_RINGS)])
    ]
    marks.append(kit.Curve("matrix ring", circle(centre, radii[j]), color=kit.FOCUS))
    marks += _measured_pair(radii[j], "j ?")
    corners = np.array([[-1.0, -1.0], [1.0, 1.0]])
    return _sketch(_("One distance leaves a ring of places"), corners, marks)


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
    marks += [kit.Label("centre", centre, _("centre"), dot=True), *_measured_pair(1, "j")]
    return _sketch(_("The pair and the map's centre"), corners, marks)


def centring_bars(lesson: State) -> kit.Figure:
    pair = lesson.pair()
    terms = centring_terms(lesson.dist, pair)
    spell = Notation.of(np.array([*terms.values()]))
    bars = [
        kit.Bar(f"{sign} {name}", value, spell(value), kit.MODEL if sign == "+" else NEGATIVE)
        for sign, (name, value) in zip("+−−+", terms.items(), strict=True)
    ]
    total = -2 * lesson.B[pair]
    bars.append(kit.Bar("= −2 b(i, j)", abs(total), spell(total), kit.FOCUS, current=True))
    top = max(*terms.values(), abs(total))
    return kit.bar_chart("terms", spell.title(_("The four terms")), bars, top)


def _measured_pair(length: float, j_name: str) -> list[kit.Mark]:
    return [
        kit.Curve("straight", ([0, length], 0), color=kit.FOCUS, dashed=True),
        kit.Label("straight name", (length / 2, 0), "dist", kit.Side.BELOW, color=kit.FOCUS),
        kit.spot("pick i", (0, 0), "i", kit.Side.LEFT),
        kit.spot("pick j", (length, 0), j_name, kit.Side.RIGHT),
    ]


def _sketch(title: str, corners: Floats, marks: list[kit.Mark]) -> kit.Figure:
    room = 0.12 * float(np.ptp(corners, axis=0).max())
    x, y = (kit.Axis("", each.min() - room, each.max() + room) for each in corners.T)
    return diagram("sketch", title, x, y, marks)
