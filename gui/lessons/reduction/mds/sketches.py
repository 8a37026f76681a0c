"""What one pair's numbers say about the map, drawn before there is a map."""

import math

import numpy as np

from algorithms.arrays import Floats
from gui.lessons.reduction.shared.charts import NEGATIVE, Notation, circle
from gui.lessons.reduction.shared.manifold import Manifold, Pair
from gui.lessons.reduction.shared.scaling_formulas import centring_terms
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Curve, Label, Mark, Point, Side
from gui.text import _

MOST_RINGS = 12
ROUNDING = 1e-9


def rings(lesson: Manifold, pair: Pair) -> Figure:
    """One distance puts a row on a circle about row i, and says no more."""
    distances = lesson.dist[pair.i] / (lesson.dist[pair.i].max() or 1.0)
    centre, radius = np.zeros(2), distances[pair.j]
    others = distances[:: math.ceil(len(distances) / MOST_RINGS)]
    marks: list[Mark] = [
        Curve(f"ring {place}", circle(centre, each), color=MUTED.faded(0.35), width=1)
        for place, each in enumerate(others)
    ]
    marks += [
        Curve("matrix ring", circle(centre, radius), color=FOCUS),
        *_measured_pair(radius, "j ?"),
    ]
    corners = np.array([[-1.0, -1.0], [1.0, 1.0]])
    return _sketch(_("One distance leaves a ring of places"), corners, marks)


def triangle(lesson: Manifold, B: Floats, pair: Pair) -> Figure | None:
    """Equation 10.3 is its law of cosines. Distances that are not Euclidean may allow none."""
    base = lesson.dist[pair] ** 2
    if base == 0:
        return None
    to_i, to_j = B[pair.i, pair.i] / base, B[pair.j, pair.j] / base
    across = (to_i - to_j + 1) / 2
    if to_i - across**2 < -ROUNDING:
        return None
    centre = np.array([across, math.sqrt(max(to_i - across**2, 0))])
    corners = np.array([[0, 0], centre, [1, 0]])
    is_flat = centre[1] < 0.25 * np.ptp(corners[:, 0])
    marks: list[Mark] = [Curve("sides", corners, color=MODEL, fill=MODEL.faded(0.08))]
    for name, corner, outside in (("i", corners[0], Side.LEFT), ("j", corners[2], Side.RIGHT)):
        at, side = Point.of(0.6 * corner + 0.4 * centre), Side.ABOVE if is_flat else outside
        marks.append(Label(f"side {name}", at, f"√b({name}, {name})", side, color=MODEL))
    marks.append(Label("centre", Point.of(centre), _("centre"), color=INK, dot=True))
    return _sketch(_("The pair and the map's centre"), corners, [*marks, *_measured_pair(1, "j")])


def centring_bars(lesson: Manifold, B: Floats, pair: Pair) -> Figure:
    terms = centring_terms(lesson.dist, pair)
    spell = Notation.of(np.array([*terms.values()]))
    bars = [
        Bar(f"{sign} {name}", value, spell(value), MODEL if sign == "+" else NEGATIVE)
        for sign, (name, value) in zip("+−−+", terms.items(), strict=True)
    ]
    total = -2 * B[pair]
    bars.append(Bar("= −2 b(i, j)", abs(total), spell(total), FOCUS, current=True))
    top = max(*terms.values(), abs(total))
    return bar_chart("terms", spell.title(_("The four terms")), bars, top)


def _measured_pair(length: float, j_name: str) -> list[Mark]:
    line = np.array([[0, 0], [length, 0]])
    return [
        Curve("straight", line, color=FOCUS, dashed=True),
        Label("straight name", Point(length / 2, 0), "dist", Side.BELOW, color=FOCUS),
        Label("pick i", Point(0, 0), "i", Side.LEFT, color=FOCUS, bold=True, dot=True),
        Label("pick j", Point(length, 0), j_name, Side.RIGHT, color=FOCUS, bold=True, dot=True),
    ]


def _sketch(title: str, corners: Floats, marks: list[Mark]) -> Figure:
    room = 0.12 * float(np.ptp(corners, axis=0).max())
    x, y = (Axis("", each.min() - room, each.max() + room) for each in corners.T)
    return Figure("sketch", title, x, y, marks, equal=True, unit=Unit(np.inf, np.inf))
