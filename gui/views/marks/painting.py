"""What a mark's routine paints with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, cast

import numpy as np

from algorithms.arrays import Integers
from gui.views.shortening import NO_PEERS, Peers
from gui.views.surface import Surface
from gui.views.viewport import Viewport

T = TypeVar("T")


@dataclass
class _Memory:
    inputs: tuple[object, ...]
    value: object
    used: bool = True


class Memo:
    """Keeps the costly part of each mark from one frame to the next, while its inputs stay."""

    def __init__(self) -> None:
        self._memories: dict[str, _Memory] = {}

    def holds(self, key: str, inputs: tuple[object, ...]) -> bool:
        memory = self._memories.get(key)
        return memory is not None and all(map(_same, memory.inputs, inputs))

    def get(self, key: str, inputs: tuple[object, ...], make: Callable[[], T]) -> T:
        if not self.holds(key, inputs):
            self._memories[key] = _Memory(inputs, make())
        self._memories[key].used = True
        return cast(T, self._memories[key].value)

    def forget_unused(self) -> None:
        """Call after each frame."""
        self._memories = {key: memory for key, memory in self._memories.items() if memory.used}
        for memory in self._memories.values():
            memory.used = False


def _same(old: object, new: object) -> bool:
    if isinstance(old, np.ndarray) or isinstance(new, np.ndarray):
        return old is new or np.array_equal(np.asarray(old), np.asarray(new))
    return old == new


@dataclass
class Painting:
    surface: Surface
    viewport: Viewport
    memo: Memo = field(default_factory=Memo)
    highlighted: Integers = field(default_factory=lambda: np.empty(0, dtype=np.intp))  # rows
    hurried: bool = False  # a rough picture now is better than an exact one late
    rough: bool = False  # set by a routine that took up that offer
    peers: Peers = NO_PEERS  # what a shortened label must not be taken for
