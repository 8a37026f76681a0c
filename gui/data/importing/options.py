"""What the caller may say about a table, and what comes back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from gui.data.dataset import Dataset, Role
from gui.text import InputError, Text

SPACES = " "  # as a separator: any run of white space


class ColumnType(StrEnum):
    NUMERIC = "numeric"
    CATEGORICAL = "categorical"


@dataclass(frozen=True)
class ReadOptions:
    """None means "detect". Positions count the columns of the resulting Dataset from 0."""

    encoding: str | None = None
    separator: str | None = None
    decimal_mark: str | None = None
    has_header: bool | None = None
    skip_rows: int | None = None  # lines of the file or rows of the sheet, before transposing
    sheet: str | None = None
    transpose: bool = False
    # Making a column numeric also consents to reading its other cells as missing.
    types: Mapping[int, ColumnType] = field(default_factory=dict)
    roles: Mapping[int, Role] = field(default_factory=dict)
    categorical: tuple[str, ...] = ()  # column names


@dataclass(frozen=True)
class Reading:
    dataset: Dataset
    # With what was detected filled in. Types and roles stay as given: the dataset shows the rest.
    options: ReadOptions
    sheet_names: tuple[str, ...] = ()
    notes: tuple[Text, ...] = ()


class MistypedNumberError(InputError):
    """A column of numbers holds something else. Giving `column` either type settles it."""

    def __init__(self, message: Text, reading: Reading, column: int, row: int) -> None:
        super().__init__(message)
        self.reading = reading  # provisional: such cells are missing in it
        self.column = column  # positions in reading.dataset
        self.row = row
