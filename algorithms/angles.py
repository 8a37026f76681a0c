"""Directions in the plane, in degrees."""

import numpy as np

from algorithms.arrays import Floats

ROUNDING = 1e-12  # so that cos 90° is 0


def heading(degrees: Floats | float) -> Floats:
    """The unit vector (2,) at an angle, or one column for each of several angles."""
    radians = np.radians(degrees)
    v = np.array([np.cos(radians), np.sin(radians)])
    return np.where(np.abs(v) > ROUNDING, v, 0.0)


def angle_of(v: Floats) -> float:
    """In degrees, from −180 to 180."""
    return float(np.degrees(np.arctan2(v[1], v[0])))
