"""Tables from files and from the clipboard. docs/importing.md gives the rules."""

from gui.data.importing.delimited import split_block
from gui.data.importing.options import (
    ColumnType,
    MistypedNumberError,
    Reading,
    ReadOptions,
    UnsettledReadingError,
)
from gui.data.importing.reader import read_cells, read_table
from gui.data.importing.separators import SEPARATORS, SPACES

__all__ = [
    "SEPARATORS",
    "SPACES",
    "ColumnType",
    "MistypedNumberError",
    "ReadOptions",
    "Reading",
    "UnsettledReadingError",
    "read_cells",
    "read_table",
    "split_block",
]
