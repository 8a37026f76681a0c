"""What the mouse does on the canvas."""

from dataclasses import dataclass
from enum import StrEnum


class Tool(StrEnum):
    ADD = "add"
    SPRAY = "spray"
    BLOB = "blob"
    MOVE = "move"
    LASSO = "lasso"
    RELABEL = "relabel"
    ERASE = "erase"

    @property
    def has_radius(self) -> bool:
        return self in (Tool.SPRAY, Tool.RELABEL, Tool.ERASE)

    @property
    def has_density(self) -> bool:
        return self in (Tool.SPRAY, Tool.BLOB)


@dataclass(frozen=True)
class Brush:
    tool: Tool = Tool.ADD
    label: int = 0  # the class of new points
    radius: int = 28  # pixels
    density: int = 3  # from 1 to 10
    snap: bool = False
