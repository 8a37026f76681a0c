"""Which columns are features, and which are the target, row numbers or of no use."""

from collections.abc import Mapping, Sequence

import numpy as np

from gui.data.dataset import Column, Role
from gui.data.importing.names import (
    is_class_name,
    is_id_name,
    is_label_name,
    is_prediction_name,
    is_remark_name,
    is_target_name,
    is_truth_name,
)
from gui.data.importing.targets import distinct_values, has_few_whole_values, is_whole

_FEWEST_ROWS = 4  # in fewer, any column may count up, stay constant or never repeat
_NEARLY_ALL = 0.9
_MOST_CODES = 4


def guess_roles(columns: Sequence[Column], chosen: Mapping[int, Role], headed: bool) -> list[Role]:
    """Column names are still the file's own here, so they may be empty."""
    roles = [
        chosen.get(position) or _guess_role(columns, position, headed)
        for position in range(len(columns))
    ]
    targets = [position for position, role in enumerate(roles) if role is Role.TARGET]
    for position in targets[:-1]:
        roles[position] = Role.IGNORED
    if not targets:
        target = _guess_target(columns, roles)
        if target is not None and target not in chosen:
            roles[target] = Role.TARGET
    return roles


def _guess_role(columns: Sequence[Column], position: int, headed: bool) -> Role:
    column = columns[position]
    if is_empty(column) or is_bias(column) or is_remarks(column):
        return Role.IGNORED
    if len(columns) > 1 and _is_id(columns, position, headed):
        return Role.ID
    if is_free_text(column):
        return Role.ID if position == 0 else Role.IGNORED
    return Role.FEATURE


def is_empty(column: Column) -> bool:
    return bool(np.isnan(column.values).all())


def is_bias(column: Column) -> bool:
    values = column.values
    if not column.is_numeric or len(values) < _FEWEST_ROWS:
        return False
    return bool(abs(values[0]) == 1 and (values == values[0]).all())


def is_remarks(column: Column) -> bool:
    return not column.is_numeric and is_remark_name(column.name.original)


def is_free_text(column: Column) -> bool:
    """Such as names and dates."""
    return not column.is_numeric and len(column.classes) >= _FEWEST_ROWS and _rarely_repeats(column)


def counts_rows(column: Column) -> bool:
    values = column.values
    if not column.is_numeric or len(values) < _FEWEST_ROWS:
        return False
    return bool(values[0] in (0, 1) and (np.diff(values) == 1).all())


def _rarely_repeats(column: Column) -> bool:
    known_count = int(np.count_nonzero(~np.isnan(column.values)))
    return len(distinct_values(column)) >= _NEARLY_ALL * known_count


def _is_id(columns: Sequence[Column], position: int, headed: bool) -> bool:
    column = columns[position]
    name = column.name.original
    is_corner = headed and position == 0 and not name
    if is_corner or is_id_name(name):
        return is_whole(column) and _rarely_repeats(column)
    # Of just two columns, one that counts up is more likely the x of a regression.
    return position == 0 and not name and len(columns) > 2 and counts_rows(column)


def _guess_target(columns: Sequence[Column], roles: Sequence[Role]) -> int | None:
    candidates = [
        position
        for position, column in enumerate(columns)
        if roles[position] is Role.FEATURE or is_target_name(column.name.original)
    ]
    if len(candidates) < 2:
        return None
    # In a table of a classifier's answers, the last column is often not the truth.
    for position in candidates:
        if is_truth_name(columns[position].name.original):
            return position
    if is_prediction_name(columns[candidates[-1]].name.original):
        candidates.pop()
    last = columns[candidates[-1]]
    if is_target_name(last.name.original):
        return None if is_empty(last) else candidates[-1]
    could_be_last = not last.is_numeric or has_few_whole_values(last)
    claims_target = is_label_name if could_be_last else is_class_name
    for position in candidates:
        if roles[position] is Role.FEATURE and claims_target(columns[position].name.original):
            return position
    return candidates[-1] if could_be_last else None


def find_coded_columns(columns: Sequence[Column], roles: Sequence[Role]) -> list[int]:
    """Several unnamed features that hold only 1, 2, 3 are categories written as codes."""
    coded = [
        position
        for position, column in enumerate(columns)
        if roles[position] is Role.FEATURE and not column.name.original and _holds_codes(column)
    ]
    return coded if len(coded) >= 3 else []


def _holds_codes(column: Column) -> bool:
    if not column.is_numeric or not is_whole(column):
        return False
    codes = distinct_values(column)
    counts_from_one = np.array_equal(codes, np.arange(1, len(codes) + 1))
    return counts_from_one and 2 <= len(codes) <= min(_MOST_CODES, len(column.values) / 4)
