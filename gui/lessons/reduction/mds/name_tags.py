"""Placing the names on a map so that they keep clear of the points and of each other."""

from collections.abc import Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.page.letters import most_letters

MAP_PIXELS = 400  # across the frame, in a small window
LETTER, HALF_HEIGHT, PADDING = 7, 9, 6
POINT_RADIUS, HANDLE_RADIUS = 6, 12
STALK_STEP, STALK_LENGTHS = 20, 5
DIRECTIONS = {
    kit.Side.ABOVE: (0, 1),
    kit.Side.BELOW: (0, -1),
    kit.Side.RIGHT: (1, 0),
    kit.Side.LEFT: (-1, 0),
}


def name_tags(
    xy: Floats, names: Sequence[str], picked: Sequence[int], reach: float
) -> list[kit.Mark]:
    """The frame is ±`reach`. The picked points have handles, which are larger."""
    pixel = 2 * reach / MAP_PIXELS
    radii = np.full(len(xy), POINT_RADIUS)
    radii[list(picked)] = HANDLE_RADIUS
    marks: list[kit.Mark] = []
    if xy[:, 1].any():
        sides = _clear_sides(xy / pixel, radii, names)
        away = np.array([DIRECTIONS[side] for side in sides])
        places = xy + away * pixel * (radii - POINT_RADIUS)[:, np.newaxis]
    else:  # on a line, the names hang on stalks of different lengths
        ranks, sides = np.argsort(np.argsort(xy[:, 0])), [kit.Side.BELOW] * len(xy)
        places = np.column_stack([xy[:, 0], -STALK_STEP * pixel * (1 + ranks % STALK_LENGTHS)])
        marks.append(kit.Segments("stalks", xy, places, color=kit.MUTED.faded(0.4), width=1))
    for sample, (name, place, side) in enumerate(zip(names, places, sides, strict=True)):
        is_picked = sample in picked
        color = kit.FOCUS if is_picked else kit.INK
        marks.append(kit.Label(f"name {sample}", place, name, side, color=color, bold=is_picked))
    return marks


def _clear_sides(pixels: Floats, radii: Integers, names: Sequence[str]) -> list[kit.Side]:
    """Each name in turn takes the side where it covers least, and later has a second look."""
    points = [_box(centre, radius) for centre, radius in zip(pixels, radii, strict=True)]
    taken = np.array([*points, *points])  # the points, and then their names
    sides = [kit.Side.ABOVE] * len(names)
    for sample in [*range(len(names))] * 2:
        half = np.array([LETTER * most_letters([names[sample]]) / 2 + PADDING, HALF_HEIGHT])
        offset, own = half + radii[sample], len(names) + sample
        tags = {side: _box(pixels[sample] + offset * way, half) for side, way in DIRECTIONS.items()}
        others = np.delete(taken, own, axis=0)
        overlaps = {side: _overlap(tag, others) for side, tag in tags.items()}
        sides[sample] = min(overlaps, key=overlaps.__getitem__)
        taken[own] = tags[sides[sample]]
    return sides


def _box(centre: Floats, half: Floats | float) -> Floats:
    """Its lowest and its highest corner, shape (2, 2)."""
    return np.array([centre - half, centre + half])


def _overlap(box: Floats, others: Floats) -> int:
    """In whole pixels, so that rounding cannot decide between sides that are both clear."""
    shared = np.minimum(box[1], others[:, 1]) - np.maximum(box[0], others[:, 0])
    return round(float(shared.clip(min=0).prod(axis=1).sum()))
