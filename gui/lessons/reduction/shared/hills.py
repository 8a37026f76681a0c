"""Smoothed histograms, which show where points lie that hide each other on one axis."""

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.page.color import SHADES

HILL_MARGIN = 0.16  # room for the feet of the outer hills
HILL_HEIGHT = 0.58  # against the length of the axis under it
BINS = 96
MOST_HILLS = 12


def hills(canvas: kit.Canvas, z: Floats, axis: kit.Axis) -> list[kit.Mark]:
    """One for each class."""
    edges = np.linspace(axis.low, axis.high, BINS + 1)
    styles = np.where(canvas.styles <= SHADES[0], kit.NO_CLASS, canvas.styles)
    present = np.flatnonzero(np.bincount(styles - kit.NO_CLASS)) + kit.NO_CLASS
    if len(present) > MOST_HILLS:
        styles, present = np.full(len(z), kit.NO_CLASS), np.array([kit.NO_CLASS])
    counts = np.array([_smoothed(z[styles == each], edges) for each in present])
    heights = np.pad(HILL_HEIGHT * axis.length * counts / counts.max(), ((0, 0), (1, 1)))
    x = np.concatenate([edges[:1], (edges[:-1] + edges[1:]) / 2, edges[-1:]])
    colors = [kit.Color(style) for style in present.tolist()]
    return [
        kit.Curve(f"hill {color.base}", (x, y), color=color, width=1.3, fill=color.faded(0.18))
        for color, y in zip(colors, heights, strict=True)
    ]


def _smoothed(z: Floats, edges: Floats) -> Floats:
    """A histogram under a bell as wide as the sample's size and spread call for."""
    width = max(0.8 * z.std() * len(z) ** -0.2 / (edges[1] - edges[0]), 1.2)  # in bins
    bins = np.arange(BINS)
    bells = np.exp(-((np.subtract.outer(bins, bins) / width) ** 2) / 2) / width
    smoothed: Floats = bells @ np.histogram(z, edges)[0]
    return smoothed
