"""Where the answers of OvO or OvR do not decide the class, so that confidence has to."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.multiclass import OutputCodeClassifier
from algorithms.multiclass.ecoc import Decoded
from gui import kit
from gui.text import Text

UNCLAIMED, DECIDED, TIED = -1, 0, 1
COLORS = {UNCLAIMED: kit.MUTED.faded(0.3), DECIDED: kit.MUTED.faded(0), TIED: kit.FOCUS.faded(0.25)}
SEARCHED = 48  # positions along each axis, when looking for an undecided spot


@dataclass(frozen=True)
class AreaWords:
    legend: Text
    offer: Text  # to move the new sample there


def standings(decoded: Decoded) -> Integers:
    """For each row, whether the answers alone decide it."""
    tied = decoded.nearest.sum(axis=1) > 1
    unclaimed = (decoded.words < 0).all(axis=1)
    return np.where(tied, np.where(unclaimed, UNCLAIMED, TIED), DECIDED)


class UndecidedAreas:
    """Of one view of the canvas."""

    def __init__(self, model: OutputCodeClassifier, canvas: kit.Canvas) -> None:
        self.model, self.canvas = model, canvas
        levels, colors = np.array([-0.5, 0.5]), tuple(COLORS.values())
        self.field = kit.Field("open", self._standings, np.empty(0), levels, colors, samples=300)

    @cached_property
    def spots(self) -> dict[int, tuple[float, ...]]:
        """For each kind of area that is in view, a sample well inside it."""
        x, y = (np.linspace(axis.low, axis.high, SEARCHED) for axis in self.canvas.axes)
        ticks = np.array([self.canvas.snap(kit.Point(*pair)) for pair in zip(x, y, strict=True)])
        xy = np.column_stack([grid.ravel() for grid in np.meshgrid(*ticks.T)])
        found = self._standings(np.empty(0), xy).reshape(SEARCHED, SEARCHED)
        spots = {}
        for standing in (UNCLAIMED, TIED):
            depths = scipy.ndimage.distance_transform_edt(np.pad(found == standing, 1))
            if depths.any():
                deepest = xy[[depths[1:-1, 1:-1].argmax()]]
                spots[standing] = tuple(self.canvas.lift(deepest)[0].tolist())
        return spots

    def _standings(self, weights: Floats, xy: Floats) -> Floats:
        blocks = self.model.decoded_blocks(self.canvas.lift(xy))
        return np.concatenate([standings(block) for block in blocks]).astype(np.float64)
