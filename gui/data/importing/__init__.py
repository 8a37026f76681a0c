"""Tables from files and from the clipboard. docs/importing.md gives the rules."""

from gui.data.importing.cells import category_key, is_missing, parse_cell, tidy
from gui.data.importing.delimited import split_block
from gui.data.importing.options import (
    ColumnType,
    MistypedNumberError,
    Reading,
    ReadOptions,
    UnsettledReadingError,
)
from gui.data.importing.reader import read_table
from gui.data.importing.separators import SEPARATORS, SPACES
from gui.data.importing.source import ENCODINGS

__all__ = [
    "ENCODINGS",
    "SEPARATORS",
    "SPACES",
    "ColumnType",
    "MistypedNumberError",
    "ReadOptions",
    "Reading",
    "UnsettledReadingError",
    "category_key",
    "is_missing",
    "parse_cell",
    "read_table",
    "split_block",
    "tidy",
]
