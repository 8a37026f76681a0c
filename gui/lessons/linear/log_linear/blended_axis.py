"""The vertical axis of the log-linear lesson, anywhere on its way from y to g(y)."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear import LinkedRegression
from algorithms.linear.log_linear import LINKS
from gui import kit

MOST_TICKS = 6
MOST_STEPS = 9


@dataclass(frozen=True, eq=False)
class BlendedAxis:
    model: LinkedRegression
    y: Floats
    z: Floats  # g(y) for each row
    blend: float  # 0 measures y, and 1 measures z

    def height(self, y: Floats, z: Floats) -> Floats:
        """Between y and z, each as a share of its range over the rows."""
        return (1 - self.blend) * _share(y, self.y) + self.blend * self._z_share(z)

    def _z_share(self, z: Floats) -> Floats:
        """Under a falling link z runs downward, or the axis would fold over on its way."""
        falls = self.z[self.y.argmax()] < self.z[self.y.argmin()]
        return 1 - _share(z, self.z) if falls else _share(z, self.z)

    def height_of_z(self, z: Floats) -> Floats:
        return self.height(self.model.from_link(z), z)

    @property
    def row_heights(self) -> Floats:
        return self.height(self.y, self.z)

    @property
    def even_steps(self) -> Floats:
        """Round values of z, equal steps apart."""
        z = _round_numbers(self.z, MOST_STEPS)
        within: Floats = z[(self.z.min() <= z) & (z <= self.z.max())]
        return within

    def ticks(self) -> tuple[kit.Tick, ...]:
        """Values of y wherever they have got to; at the end of the way, values of z."""
        if self.blend == 1:
            values = _round_numbers(self.z)
            heights = self._z_share(values)
        else:
            values = _round_numbers(self.y)
            values = values[LINKS[self.model.link].takes(values + self.model.shift)]
            heights = self.height(values, self.model.to_link(values))
        pairs = zip(heights.tolist(), values.tolist(), strict=True)
        return tuple(kit.Tick(height, kit.exact(value, 6)) for height, value in pairs)


def _share(values: Floats, over: Floats) -> Floats:
    return (values - float(over.min())) / (float(np.ptp(over)) or 1.0)


def _round_numbers(values: Floats, most: int = MOST_TICKS) -> Floats:
    """A few multiples of 1, 2 or 5 times a power of ten, within the range of the values."""
    low, high = float(values.min()), float(values.max())
    if high - low <= 1e-6 * max(abs(low), abs(high)):
        return np.array([low])
    unit = 10.0 ** math.floor(math.log10((high - low) / most))
    stride = next(unit * each for each in (1, 2, 5, 10) if (high - low) / (unit * each) <= most)
    return stride * np.arange(math.ceil(low / stride - 0.3), math.floor(high / stride + 0.3) + 1.0)
