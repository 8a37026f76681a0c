"""The setting that turns an axis by hand, and which axis is the widest."""

import numpy as np

from algorithms.arrays import Floats
from gui.page.parameters import Effect, Number
from gui.text import Text

ANGLE: Number[float | None] = Number(
    "angle",
    Text("Angle of w (°)"),
    None,
    low=0,
    high=360,
    effect=Effect.VIEW,
    bound_to_data=True,
    help=Text("Turn an axis by hand, to set it against the best one."),
)


def widest(variances: Floats) -> list[int]:
    """The right answers to which axis has the most variance: several on a tie."""
    return [int(each) for each in np.flatnonzero(variances >= variances.max() * (1 - 1e-9))]
