"""All that lies within a distance of the query, as a mark on the canvas."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.neighbors.metrics import Space
from gui.engine.canvas import Canvas
from gui.kit.shapes import unit_circle
from gui.page.color import FOCUS
from gui.page.marks import Curve, Field, Mark
from gui.text import _

CIRCLE = unit_circle(128)  # with every multiple of 45°, so that corners are sharp
FILL = FOCUS.faded(0.1)


def ball_outline(centre: Floats, offsets: Floats) -> Curve:
    return Curve("ball", centre + offsets, color=FOCUS, width=1.8, fill=FILL)


def slice_notes(canvas: Canvas) -> list[str]:
    if not canvas.is_slice:
        return []
    return [_("A point inside the outline may still be far away, in a feature that is not shown.")]


@dataclass(frozen=True, eq=False)
class BallPainter:
    """With more features than axes, it draws the ball's cross-section through the query."""

    space: Space
    canvas: Canvas

    def mark(self, query: Floats, radius: float) -> Mark:
        shown = self.canvas.shown
        if len(shown) == 2 and self.space.metric != "cosine":
            directions = np.zeros((len(CIRCLE), len(query)))
            directions[:, shown] = CIRCLE
            whitening = self.space.whitening
            embedded = directions if whitening is None else directions @ whitening
            lengths = np.linalg.norm(embedded, ord=self.space.p, axis=1, keepdims=True)
            if lengths.min() > 1e-6 * lengths.max():
                spreads = self.space.scaling.spread[shown]
                return ball_outline(query[shown], radius * CIRCLE / lengths * spreads)
        # A wedge or a band has no closed outline.
        weights, colors = np.append(query, radius), (FILL, FOCUS.faded(0))
        return Field("ball", self._excess, weights, np.zeros(1), colors, outline=FOCUS, samples=160)

    def _excess(self, weights: Floats, xy: Floats) -> Floats:
        """How far each position lies outside the ball."""
        query, radius = weights[:-1], float(weights[-1])
        X = np.tile(query, (len(xy), 1))
        X[:, self.canvas.shown] = xy[:, : len(self.canvas.shown)]
        embed = self.space.embed
        return self.space.distances(embed(X), embed(query[np.newaxis])[0]) - radius
