"""Placing the nodes of a tree so that subtrees tuck in beside each other without touching."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from gui.page.marks import Point

N = TypeVar("N", bound=Hashable)


@dataclass
class _Outline(Generic[N]):
    """A subtree about its own root at x = 0, with its leftmost and rightmost x on each level."""

    places: dict[N, Point]
    lefts: list[float]
    rights: list[float]


def tidy_layout(
    root: N, children_of: Callable[[N], Sequence[N]], fork_width: float = 1.0
) -> dict[N, Point]:
    """A leaf is 1 wide and any other node `fork_width`. Each level is 1 lower than the last."""
    return _outline(root, children_of, fork_width, 0).places


def _outline(
    node: N, children_of: Callable[[N], Sequence[N]], fork_width: float, depth: int
) -> _Outline[N]:
    subtrees = [_outline(child, children_of, fork_width, depth + 1) for child in children_of(node)]
    offsets: list[float] = []
    lefts: list[float] = []
    rights: list[float] = []
    for subtree in subtrees:
        gaps = (right - left for right, left in zip(rights, subtree.lefts, strict=False))
        offset = max(gaps, default=0.0)
        offsets.append(offset)
        lefts += [left + offset for left in subtree.lefts[len(lefts) :]]
        rights[: len(subtree.rights)] = [right + offset for right in subtree.rights]

    middle = offsets[-1] / 2 if offsets else 0.0
    places = {node: Point(0.0, -depth)}
    for subtree, offset in zip(subtrees, offsets, strict=True):
        for descendant, place in subtree.places.items():
            places[descendant] = Point(place.x + offset - middle, place.y)
    reach = (fork_width if subtrees else 1.0) / 2
    return _Outline(
        places, [-reach, *(x - middle for x in lefts)], [reach, *(x - middle for x in rights)]
    )
