"""The columns that nothing can be learned from: row labels, and those that are left out."""

from collections.abc import Sequence

import numpy as np

from gui.data.cells import is_number
from gui.data.dataset import Column, Role
from gui.data.limits import MOST_CATEGORIES
from gui.data.roles.names import NameKind, meanings
from gui.text import Text

FEWEST_ROWS = 4  # in fewer, any column may count up, stay constant or never repeat
LONG_COUNT = 15  # from 1 to here, a count is no longer likely to be a table made up by hand
LEAST_SERIAL_NUMBER = 100_000


def guess_roles(columns: Sequence[Column], headed: bool) -> list[Role]:
    """None is the target yet. The names are still the file's own, so they may be empty."""
    roles = [Role.IGNORED if why_unusable(column) else Role.FEATURE for column in columns]
    for position in range(len(columns) if len(columns) > 1 else 0):
        if _is_id(columns, position, headed):
            roles[position] = Role.ID
    for position, column in enumerate(columns):
        names_rows = position == 0 or NameKind.NAME in meanings(column.name.original)
        if names_rows and _is_free_text(column) and Role.ID not in roles:
            roles[position] = Role.ID
    return roles


def why_unusable(column: Column) -> Text | None:
    called, rows = meanings(column.name.original), len(column.values)
    missing = rows - column.known_count
    if missing == rows:
        return Text("it has no values")
    if NameKind.REMARK in called and not column.is_numeric:
        return Text("it holds remarks")
    if NameKind.PREDICTION in called:
        return Text("it holds a model's predictions")
    if rows < FEWEST_ROWS:
        return None
    if missing > rows / 2:
        return Text("it is mostly empty: {count:,} of {rows:,} cells", count=missing, rows=rows)
    if column.is_numeric and abs(column.values[0]) == 1 and np.ptp(column.values) == 0:
        return Text("it is a constant bias term")
    if not _is_free_text(column):
        return None
    if any(is_number(name.original) for name in column.classes[:MOST_CATEGORIES]):
        return Text("it mixes numbers with codes that hardly repeat")
    return Text("it has too many different values: {count:,}", count=len(column.classes))


def _is_free_text(column: Column) -> bool:
    """Such as names, dates and ticket numbers."""
    count = len(column.classes)
    if count > MOST_CATEGORIES or count > max(10, column.known_count / 2):
        return True
    return count >= FEWEST_ROWS and _rarely_repeats(column)


def _rarely_repeats(column: Column) -> bool:
    return len(column.distinct) >= 0.9 * column.known_count > 0


def _is_id(columns: Sequence[Column], position: int, headed: bool) -> bool:
    column = columns[position]
    name, called = column.name.original, meanings(column.name.original)
    if NameKind.ID in called:
        return column.is_whole
    if position > 0 and NameKind.NUMBER not in called:
        return False
    if not column.is_whole or not _rarely_repeats(column):
        return False
    if NameKind.NUMBER in called or (headed and not name):
        return True
    values = column.distinct
    # Of just two columns, one that counts up is more likely the x of a regression.
    if not column.is_numeric or len(columns) == 2 or len(values) < FEWEST_ROWS:
        return False
    if NameKind.MEASURE in called or (values[0] >= 1800 and values[-1] <= 2100):
        return False
    counts_up = values[-1] - values[0] == len(values) - 1
    if not name:
        return bool(counts_up or np.median(values) >= LEAST_SERIAL_NUMBER)
    return bool(counts_up and values[-1] >= max(LONG_COUNT, len(values) - 1) and values[0] >= 0)
