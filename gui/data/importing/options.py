"""What the caller may say about a table, and what comes back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from gui.data.dataset import Dataset, Role
from gui.text import InputError, Text

Progress = Callable[[float], None]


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
    mistyped_as_missing: bool = False
    # Making a column numeric also consents to reading its other cells as missing.
    types: Mapping[int, ColumnType] = field(default_factory=dict)
    roles: Mapping[int, Role] = field(default_factory=dict)
    # By column name, for the command line.
    categorical: tuple[str, ...] = ()
    target: str | None = None
    # For a file of test rows, which may be too few to show how a column is meant.
    training: Dataset | None = None


@dataclass(frozen=True)
class Reading:
    dataset: Dataset
    # With what was detected filled in. Types and roles stay as given: the dataset shows the rest.
    options: ReadOptions
    sheet_names: tuple[str, ...] = ()
    notes: tuple[Text, ...] = ()


class UnsettledReadingError(InputError):
    """The table can be shown in a preview, but not used until the user corrects an option."""

    def __init__(self, message: Text, reading: Reading) -> None:
        super().__init__(message)
        self.reading = reading


class MistypedNumberError(UnsettledReadingError):
    """A column of numbers holds something else. In `reading`, such cells are missing."""

    def __init__(self, message: Text, reading: Reading, column: int, row: int) -> None:
        super().__init__(message, reading)
        self.column = column  # positions in reading.dataset
        self.row = row
