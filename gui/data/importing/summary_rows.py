"""Rows that sum up other rows: totals, averages and the like."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice
from typing import Any

import numpy as np

from algorithms.arrays import Floats
from gui.data.cells import category_key, is_number, parse_cell
from gui.data.importing.grid import JOINT, Grid

Statistic = Callable[..., Any]

_NEVER_SAMPLES = re.compile(r"(sub-?total|grand total|[合总總小][计計]|汇总)$")
_STATISTICS: dict[str, Statistic] = {
    "total|totals|subtotal|sum|合计|合計|总计|總計|小计|小計|汇总|总和|求和|总分|总数": np.ma.sum,
    "average|avg|mean|平均|平均值|平均分|平均数|均值": np.ma.mean,
    "max|maximum|最大|最大值|最高|最高分": np.ma.max,
    "min|minimum|最小|最小值|最低|最低分": np.ma.min,
    "median|中位数": np.ma.median,
    "std|stdev|sd|标准差": partial(np.ma.std, ddof=1),
    "variance|方差": partial(np.ma.var, ddof=1),
    "count|计数": np.ma.count,
}
_WORDS = {word: compute for words, compute in _STATISTICS.items() for word in words.split("|")}
_WORD = re.compile(rf"(?<![a-z])({'|'.join(_WORDS)})(?![a-z])")
_GIVEN_NAMES = {"max", "min"}
_CHECKED_COLUMNS = 20
_CHECKED_FOR_SUMS = 4  # columns
_FEWEST_FOR_SUMS = 6  # rows


def find_summary_rows(grid: Grid) -> set[int]:
    labelled = _labelled_summaries(grid)
    samples = grid.without_rows(labelled) if labelled else grid
    rows = [row for row in range(grid.height) if row not in labelled]
    numbers = (
        np.array(list(map(parse_cell, column.split(JOINT))), float)
        for column, cell in zip(samples.columns, samples.last_row(), strict=True)
        if is_number(cell)
    )
    return labelled | {rows[end] for end in ends_of_sums(numbers)}


def ends_of_sums(columns: Iterable[Floats]) -> list[int]:
    """The first or last row, whatever its label, if it is the sum of the others.

    Two columns must show it. One may fail to, since it may hold ids or rates.
    """
    ends, checked = np.array([0, -1]), 0
    misses = np.zeros(2, dtype=int)
    for column in islice(columns, _CHECKED_FOR_SUMS):
        if len(column) < _FEWEST_FOR_SUMS:
            return []
        adds_up = np.isclose(2 * column[ends], np.nansum(column), rtol=1e-9, atol=0)
        # In a column of small counts, an ordinary row can equal the sum by chance.
        stands_out = np.abs(column[ends]) > np.nanmax(np.abs(column[1:-1]), initial=0)
        misses += ~(adds_up & stands_out)
        checked += 1
        if misses.min() > 1:
            break
    return list(ends[(misses <= 1) & (checked - misses >= 2)])


def _labelled_summaries(grid: Grid) -> set[int]:
    """A word such as Average may be a category too, so its place or its numbers must agree."""
    uses = [use for column in grid.columns for use in _rows_by_label(column).items()]
    labelled = {row for _, rows in uses for row in rows}
    if not 0 < len(labelled) < grid.height:
        return set()
    last_sample = max(set(range(grid.height)) - labelled)
    adds_up = _arithmetic_check(grid, labelled)
    has_numbers = any(map(is_number, grid.last_row()))
    found: set[int] = set()
    for label, rows in uses:
        # Straight below the samples, Max may be one more person.
        is_below = label in _WORDS and rows[0] > last_sample + (label in _GIVEN_NAMES)
        is_plain = _NEVER_SAMPLES.search(label) or (is_below and len(rows) == 1 and has_numbers)
        compute = _WORDS[_WORD.findall(label)[0]]
        if is_plain or all(adds_up(row, compute, may_cover_all=row == rows[-1]) for row in rows):
            found.update(rows)
    return found


def _rows_by_label(column: str) -> dict[str, list[int]]:
    rows = defaultdict(list)
    squeezed = column.lower().replace(" ", "").replace("\u3000", "")
    if any(word in squeezed for word in _WORDS):  # seldom, and far quicker than the search below
        label_of = cache(lambda cell: re.sub(r"(?<![a-z]) |[:*]", "", category_key(cell)))
        for row, label in enumerate(map(label_of, column.split(JOINT))):
            if label in _GIVEN_NAMES or set(_WORD.findall(label)) - _GIVEN_NAMES:
                rows[label].append(row)
    return rows


def _arithmetic_check(grid: Grid, labelled: set[int]) -> Callable[..., bool]:
    """Whether a row holds a statistic of the group just above it, or of all the samples."""
    cells = (column.split(JOINT) for column in grid.columns[:_CHECKED_COLUMNS])
    numbers = np.ma.masked_invalid(np.array([list(map(parse_cell, each)) for each in cells], float))
    samples = np.setdiff1d(np.arange(grid.height), list(labelled))
    numbers[numbers[:, samples].ptp(axis=1).filled(0) == 0] = np.ma.masked  # these prove nothing
    breaks = np.flatnonzero(np.diff(samples) > 1) + 1
    groups = [samples, *np.split(samples, breaks)]
    group_starts = samples[[0, *breaks]]
    statistic = cache(lambda compute, group: compute(numbers[:, groups[group]], axis=1).tolist())

    def adds_up(row: int, compute: Statistic, may_cover_all: bool) -> bool:
        shown = numbers[:, row]
        needed = shown.count() / 2 if compute is np.ma.sum else shown.count()  # rates are not added
        above = group_starts.searchsorted(row)
        expected = (statistic(compute, group) for group in (above, 0 if may_cover_all else above))
        return any(sum(map(_rounds_to, each, shown.tolist())) >= needed > 0 for each in expected)

    return adds_up


def _rounds_to(exact: float | None, shown: float | None) -> bool:
    if exact is None or shown is None:
        return False
    decimals = len(np.format_float_positional(shown, 9, fractional=False).partition(".")[2])
    return math.isclose(exact, shown, rel_tol=1e-8, abs_tol=0.501 * 10**-decimals)
