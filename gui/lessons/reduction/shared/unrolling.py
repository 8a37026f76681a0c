"""The pictures between the data and its map, in which a rolled sheet is seen to open out."""

import numpy as np

from algorithms.arrays import Floats

VERTICES = 48
SMOOTHING = 0.02  # of the sheet's length


def unrolled(start: Floats, end: Floats, share: float) -> Floats:
    """Positions (m, 2), within ±1, that are `share` of the way from one shape to the other.

    Moving in straight lines would pull the sheet through itself. Instead the midline, which follows
    the map's first coordinate, is straightened and carries the points along.
    """
    start, end = _framed(start), _framed(end)
    along = end[:, 0]
    vertices = np.linspace(along.min(), along.max(), VERTICES)
    gaps = np.abs(vertices[:, np.newaxis] - along) / (SMOOTHING * (np.ptp(along) or 1.0))
    weights = np.exp(gaps.min(axis=1, keepdims=True) - gaps)
    midline = weights @ start / weights.sum(axis=1, keepdims=True)

    segments = np.diff(midline, axis=0)
    headings = np.unwrap(np.arctan2(segments[:, 1], segments[:, 0]))
    headings -= 2 * np.pi * np.round(headings.mean() / (2 * np.pi))
    headings *= 1 - share
    # The map is enlarged to the midline's length, so that the sheet neither stretches nor shrinks.
    lengths = np.linalg.norm(segments, axis=1)
    scale = max(lengths.sum() / (np.ptp(along) or 1.0), 1.0)
    lengths = (1 - share) * lengths + share * scale * np.diff(vertices)
    segments = lengths[:, np.newaxis] * np.column_stack([np.cos(headings), np.sin(headings)])
    opened = np.vstack([[0, 0], np.cumsum(segments, axis=0)])

    def on(curve: Floats) -> Floats:
        return np.column_stack([np.interp(along, vertices, values) for values in curve.T])

    offsets = (1 - share) * (start - on(midline)) + share * scale * end * (0, 1)
    return _framed(on(opened) + offsets)


def _framed(xy: Floats) -> Floats:
    centred: Floats = xy - (xy.min(axis=0) + xy.max(axis=0)) / 2
    return centred / (float(np.abs(centred).max()) or 1.0)
