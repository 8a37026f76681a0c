"""A figure: marks, and the frame that they are shown in."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

import numpy as np

from algorithms.arrays import Floats
from gui.page.color import Color
from gui.page.marks import Box, Mark


@dataclass(frozen=True, slots=True)
class Tick:
    at: float
    text: str


@dataclass(frozen=True, slots=True)
class Axis:
    label: str
    low: float
    high: float
    ticks: tuple[Tick, ...] | None = None  # None: round numbers
    whole: bool = False  # it counts something, so ticks are whole numbers

    @classmethod
    def around(cls, label: str, values: Floats | Sequence[float], margin: float = 0.08) -> "Axis":
        """An axis that shows all the finite values, with some room at each end."""
        finite = np.asarray(values, dtype=np.float64)
        finite = finite[np.isfinite(finite)]
        if finite.size == 0:
            return cls(label, 0.0, 1.0)
        low, high = float(finite.min()), float(finite.max())
        size = max(abs(low), abs(high))
        room = margin * (high - low) if high - low > 1e-13 * size else size / 2 or 1.0
        return cls(label, low - room, high + room)

    @property
    def length(self) -> float:
        return self.high - self.low


class Swatch(Enum):
    MARKER = auto()
    HOLLOW = auto()
    RING = auto()
    LINE = auto()
    DASHES = auto()


@dataclass(frozen=True, slots=True)
class LegendEntry:
    text: str
    color: Color
    swatch: Swatch = Swatch.LINE


@dataclass(frozen=True, slots=True)
class Scale:
    """The key to a field's bands."""

    label: str
    colors: tuple[Color, ...]
    low: str
    high: str


@dataclass(frozen=True, slots=True)
class Drawing:
    """Makes a figure the data canvas: the columns, by original name, that a click or drag edits."""

    x_column: str
    y_column: str | None


@dataclass(frozen=True, slots=True)
class Unit:
    """Makes a figure a diagram, with no axes, and with one unit at most this many pixels."""

    width: float
    height: float


@dataclass(frozen=True, eq=False)
class Figure:
    key: str
    title: str
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    _: KW_ONLY
    equal: bool = False  # one unit is as long on both axes
    unit: Unit | None = None
    legend: Sequence[LegendEntry] = ()
    scale: Scale | None = None
    hint: str = ""  # what the hand can do here
    drawing: Drawing | None = None
    anchor: object = None  # set for the data canvas, whose axes hold still while it stays the same
    weight: float = 1.0  # its share of the room, against the figures beside it

    @property
    def whole_range(self) -> Box:
        return Box(self.x.low, self.y.low, self.x.high, self.y.high)
