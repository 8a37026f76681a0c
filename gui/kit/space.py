"""Three dimensions on a figure, seen from a viewpoint that a drag turns."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.kit.charts import diagram
from gui.page.color import FAINT, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Label, Mark, Point, Segments, Side
from gui.page.parameters import Change, Effect, Number, Place, Settings
from gui.text import Text, _

DEGREES_PER_PIXEL = 0.5


def _angle(name: str, label: Text, default: int, reach: int) -> Number[int]:
    return Number(
        name,
        label,
        default,
        low=-reach,
        high=reach,
        whole=True,
        effect=Effect.VIEW,
        place=Place.MORE,
    )


YAW = _angle("yaw", Text("View turned by (°)"), 16, 180)
PITCH = _angle("pitch", Text("View tilted by (°)"), 14, 90)
VIEWPOINT = (YAW, PITCH)


class Space:
    """Unturned, the first coordinate runs right, the second up and the third towards the eye."""

    def __init__(self, xyz: Floats, settings: Settings) -> None:
        """`xyz` (n, 3) is what must stay in view from every side."""
        self.yaw, self.pitch = settings[YAW], settings[PITCH]
        self.low, self.high = xyz.min(axis=0), xyz.max(axis=0)
        self.centre = (self.low + self.high) / 2
        self.radius = float(np.linalg.norm(xyz - self.centre, axis=1).max()) or 1.0
        yaw, pitch = np.radians([self.yaw, self.pitch])
        turn = [[np.cos(yaw), 0, np.sin(yaw)], [0, 1, 0], [-np.sin(yaw), 0, np.cos(yaw)]]
        tilt = [[1, 0, 0], [0, np.cos(pitch), -np.sin(pitch)], [0, np.sin(pitch), np.cos(pitch)]]
        self._rotation: Floats = np.array(tilt) @ np.array(turn)

    def project(self, xyz: Floats) -> Floats:
        """Positions on the figure (n, 2), in units of the radius."""
        return self._seen(xyz)[:, :2]

    def depths(self, xyz: Floats) -> Floats:
        """For `Points.depths`."""
        return self._seen(xyz)[:, 2]

    def cage(self, names: Sequence[str]) -> list[Mark]:
        """The box about the data, with each axis named at the middle of an edge."""
        corners = np.array(list(itertools.product(*zip(self.low, self.high, strict=True))))
        edges = np.array([(a, a | bit) for a in range(8) for bit in (4, 2, 1) if not a & bit])
        starts, ends = (self.project(corners[end]) for end in edges.T)
        marks: list[Mark] = [Segments("cage", starts, ends, color=FAINT, width=1.2)]
        middles = (starts + ends) / 2
        for name, bit in zip(names, (4, 2, 1), strict=True):
            parallel = np.flatnonzero(edges[:, 1] - edges[:, 0] == bit)
            dx, dy = ends[parallel[0]] - starts[parallel[0]]
            # Across the edges, towards the lower left: there a name is clear of the data.
            outward = np.array([dy, -dx]) / (np.hypot(dx, dy) or 1.0)
            outward *= -1 if outward @ (0.6, 1.0) > 0 else 1
            middle = middles[parallel[(middles[parallel] @ outward).argmax()]]
            outermost = Point.of(np.clip(middle + 0.08 * outward, -1.05, 1.05))
            marks.append(Label(f"cage {bit}", outermost, name, Side.CENTRE, color=MUTED))
        return marks

    def figure(self, key: str, title: str, marks: Sequence[Mark], hint: str = "") -> Figure:
        axis = Axis("", -1.08, 1.08)
        figure = diagram(key, title, axis, axis, marks, hint or _("Drag to turn the view"))
        return replace(figure, turn=self._turned)

    def _seen(self, xyz: Floats) -> Floats:
        seen: Floats = (xyz - self.centre) @ self._rotation.T / self.radius
        return seen

    def _turned(self, by: Point) -> tuple[Change, ...]:
        yaw = (round(self.yaw + DEGREES_PER_PIXEL * by.x) + 180) % 360 - 180
        pitch = min(max(round(self.pitch + DEGREES_PER_PIXEL * by.y), -90), 90)
        return YAW.to(yaw), PITCH.to(pitch)
