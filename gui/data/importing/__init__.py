"""Tables from files and from the clipboard. docs/importing.md gives the rules."""

from gui.data.importing.options import ColumnType, MistypedNumberError, Reading, ReadOptions
from gui.data.importing.reader import read_table

__all__ = ["ColumnType", "MistypedNumberError", "ReadOptions", "Reading", "read_table"]
