"""What the classifiers of OvO or OvR say about one sample, and where they leave it open."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from algorithms.arrays import Floats, Integers
from algorithms.multiclass import OutputCodeClassifier
from algorithms.multiclass.ecoc import Decoded
from gui.engine.canvas import Canvas
from gui.page.color import FOCUS, MUTED
from gui.page.marks import Field, Point
from gui.text import Text

UNCLAIMED, DECIDED, TIED = -1, 0, 1
COLORS = {UNCLAIMED: MUTED.faded(0.3), DECIDED: MUTED.faded(0), TIED: FOCUS.faded(0.25)}
SEARCHED = 48  # positions along each axis, when looking for an open spot
LEVEL = 1e-12  # confidences this close differ only by rounding


@dataclass(frozen=True)
class OpenKind:
    """The words for one kind of open ground."""

    name: Text
    offer: Text  # to move the new sample there


def standings(decoded: Decoded) -> Integers:
    """For each row, whether the answers alone decide it."""
    tied = decoded.nearest.sum(axis=1) > 1
    unclaimed = (decoded.words < 0).all(axis=1)
    return np.where(tied, np.where(unclaimed, UNCLAIMED, TIED), DECIDED)


@dataclass(frozen=True, eq=False)
class Poll:
    query: Floats
    probabilities: Floats  # each classifier's, of its positive side
    decoded: Decoded

    @property
    def bits(self) -> Integers:
        bits: Integers = self.decoded.words[0]
        return bits

    @property
    def winner(self) -> int:
        return int(self.decoded.winners[0])

    @property
    def leaders(self) -> list[int]:
        """The classes that the answers alone leave in the running."""
        return [int(label) for label in np.flatnonzero(self.decoded.nearest[0])]

    @property
    def most_confident(self) -> list[int]:
        support = self.decoded.support[0]
        return [label for label in self.leaders if support[label] >= support[self.winner] - LEVEL]

    @property
    def standing(self) -> int:
        return int(standings(self.decoded)[0])


class OpenGround:
    """The parts of one view of the canvas where confidence has to settle the class."""

    def __init__(self, model: OutputCodeClassifier, canvas: Canvas) -> None:
        self.model, self.canvas = model, canvas
        levels, colors = np.array([-0.5, 0.5]), tuple(COLORS.values())
        self.field = Field("open", self._standings, np.empty(0), levels, colors, samples=300)

    @cached_property
    def spots(self) -> dict[int, tuple[float, ...]]:
        """For each kind of open ground that is in view, a sample well inside it."""
        x, y = (np.linspace(axis.low, axis.high, SEARCHED) for axis in self.canvas.axes)
        ticks = np.array([self.canvas.snap(Point(*pair)) for pair in zip(x, y, strict=True)])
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
