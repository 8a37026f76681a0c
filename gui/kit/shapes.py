"""Marks that several lessons draw."""

import numpy as np

from algorithms.arrays import Floats
from gui.page.color import Color
from gui.page.marks import Curve, ellipse


def unit_circle(segments: int) -> Floats:
    """The vertices of a closed curve, shape (segments + 1, 2)."""
    angles = np.linspace(0, 2 * np.pi, segments + 1)
    return np.column_stack([np.cos(angles), np.sin(angles)])


def scatter_ellipse(key: str, centre: Floats, covariance: Floats, color: Color) -> Curve:
    return Curve(key, ellipse(centre, covariance), color=color, width=1.5, fill=color.faded(0.1))
