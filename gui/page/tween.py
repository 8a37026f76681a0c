"""The figure part of the way from one page to the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from algorithms.arrays import Floats
from gui.page.figure import Axis, Figure
from gui.page.marks import (
    Arrow,
    Box,
    Boxes,
    Card,
    Curve,
    Field,
    Gauge,
    Handle,
    Heat,
    Label,
    LegendMark,
    Line,
    Mark,
    Point,
    Points,
    Segments,
)

Place = TypeVar("Place", Point, Box)


def between(old: Figure, new: Figure, share: float) -> Figure:
    """At share 1 this is `new`. Marks that only one of the two has fade out or in."""
    if share >= 1:
        return new
    old_marks = {mark.key: mark for mark in old.marks}
    marks = [_mark_between(old_marks.pop(mark.key, None), mark, share) for mark in new.marks]
    leaving = [_leaving(mark, share) for mark in old_marks.values() if share < 0.5]
    x, y = _axis_between(old.x, new.x, share), _axis_between(old.y, new.y, share)
    return replace(new, marks=[*leaving, *marks], x=x, y=y)


def _faded(mark: Mark, share: float) -> Mark:
    return replace(mark, opacity=mark.opacity * share)


def _leaving(mark: Mark, share: float) -> Mark:
    """The legend is the new figure's from the start."""
    if isinstance(mark, LegendMark) and mark.legend:
        mark = replace(mark, legend="")
    return _faded(mark, 1 - 2 * share)


def _mix(old: Floats, new: Floats, share: float) -> Floats:
    return old + share * (new - old)


def _place_between(old: Place, new: Place, share: float) -> Place:
    return type(new)(*_numbers_between(old, new, share))


def _numbers_between(old: Sequence[float], new: Sequence[float], share: float) -> list[float]:
    return [start + share * (end - start) for start, end in zip(old, new, strict=True)]


def _axis_between(old: Axis, new: Axis, share: float) -> Axis:
    low, high = _numbers_between((old.low, old.high), (new.low, new.high), share)
    return replace(new, low=low, high=high)


def _mark_between(old: Mark | None, new: Mark, share: float) -> Mark:
    match old, new:
        case None, Card(origin=Box() as origin):
            return _faded(replace(new, box=_place_between(origin, new.box, share)), share)
        case None, _:
            return _faded(new, share)
        case Points() as old, Points():
            return _points_between(old, new, share)
        case Curve() as old, Curve():
            return replace(new, xy=_curve_between(old.xy, new.xy, share))
        case Segments() as old, Segments() if old.starts.shape == new.starts.shape:
            starts, ends = _mix(old.starts, new.starts, share), _mix(old.ends, new.ends, share)
            return replace(new, starts=starts, ends=ends)
        case Line() as old, Line():
            return replace(new, coefficients=_mix(old.coefficients, new.coefficients, share))
        case Field() as old, Field() if old.function == new.function:
            if np.array_equal(old.weights, new.weights):
                return new
            return replace(new, weights=_mix(old.weights, new.weights, share))
        case Arrow() as old, Arrow():
            tail = _place_between(old.tail, new.tail, share)
            return replace(new, tail=tail, head=_place_between(old.head, new.head, share))
        case Boxes() as old, Boxes() if _comparable(old, new):
            return replace(new, bounds=_mix(old.bounds, new.bounds, share))
        case Heat() as old, Heat() if old.values.shape == new.values.shape:
            box = _place_between(old.box, new.box, share)
            return replace(new, box=box, values=_mix(old.values, new.values, share))
        case Gauge() as old, Gauge():
            box = _place_between(old.box, new.box, share)
            return replace(new, box=box, share=old.share + share * (new.share - old.share))
        case Card() as old, Card():
            return replace(new, box=_place_between(old.box, new.box, share))
        case (Label() | Handle()) as old, (Label() | Handle()):
            return replace(new, at=_place_between(old.at, new.at, share))
    return new


def _comparable(old: Boxes, new: Boxes) -> bool:
    finite = np.isfinite(old.bounds).all() and np.isfinite(new.bounds).all()
    return bool(finite and np.array_equal(old.styles, new.styles))


def _points_between(old: Points, new: Points, share: float) -> Points:
    old_ids = old.rows if old.ids is None else old.ids
    new_ids = new.rows if new.ids is None else new.ids
    if old_ids is None or new_ids is None or np.array_equal(old_ids, new_ids):
        if old.xy.shape != new.xy.shape or np.array_equal(old.xy, new.xy):
            return new
        return replace(new, xy=_mix(old.xy, new.xy, share))
    starts = (new.xy if new.origins is None else new.origins).copy()
    _, old_positions, new_positions = np.intersect1d(old_ids, new_ids, return_indices=True)
    starts[new_positions] = old.xy[old_positions]
    return replace(new, xy=_mix(starts, new.xy, share))


def _curve_between(old: Floats, new: Floats, share: float) -> Floats:
    """A path that has grown or shrunk at its end is drawn out or in along itself."""
    if old.shape == new.shape:
        return _mix(old, new, share)
    shorter, longer = sorted((old, new), key=len)
    if len(shorter) < 1 or not np.array_equal(shorter[:-1], longer[: len(shorter) - 1]):
        return new
    reach = len(old) - 1 + share * (len(new) - len(old))
    last = min(int(reach), len(longer) - 2)
    return np.vstack([longer[: last + 1], _mix(longer[last], longer[last + 1], reach - last)])
