"""All that lies within a distance of the query, as a mark on the canvas."""

from algorithms.arrays import Floats
from gui import kit
from gui.text import _

CIRCLE = kit.unit_circle(128)  # with every multiple of 45°, so that corners are sharp
FILL = kit.FOCUS.faded(0.1)


def ball_outline(centre: Floats, offsets: Floats) -> kit.Curve:
    return kit.Curve("ball", centre + offsets, color=kit.FOCUS, width=1.8, fill=FILL)


def slice_notes(canvas: kit.Canvas) -> list[str]:
    if not canvas.is_slice:
        return []
    return [_("A point inside the outline may still be far away, in a feature that is not shown.")]
