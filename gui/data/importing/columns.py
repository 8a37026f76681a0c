"""From a column of text to numbers or categories."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from math import isnan, nan

import numpy as np

from algorithms.arrays import LARGEST_VALUE, Floats
from gui.data.cells import category_key, is_missing, parse_cell, spelling_key, tidy, unprotect
from gui.data.dataset import Column
from gui.data.importing.grid import JOINT
from gui.data.importing.options import ColumnType
from gui.data.roles.names import is_id_name
from gui.text import Name

_MOST_GRADES = 10
_FEWEST_CODES = 3
_SHORTEST_PADDED_ID = 4  # 01 is as likely a month
_SHORTEST_INEXACT = 16
_LONG_OR_PADDED = re.compile(rf"{JOINT} *(0[0-9]+|[0-9]{{13,}}) *(?![^{JOINT}])")
_CODE = re.compile(r"(?![-+]?\d*[.,])(?=.*\d).*[^\W\d]")  # PC 17599, but not 0.4o3
_PLAINLY_MISSING = {"", "?"}


@dataclass(frozen=True)
class Typo:
    """The first cell of a numeric column that holds no usable number."""

    row: int
    text: str
    count: int  # of such cells in the column
    is_too_large: bool


@dataclass
class ParsedColumn:
    """A column, and what the user should hear about how it was read."""

    column: Column
    typo: Typo | None = None
    missing_markers: list[str] = field(default_factory=list)
    merged_spellings: list[str] = field(default_factory=list)
    mixes_numbers_and_words: bool = False


def parse_column(
    cells: str | Floats, header: str, decimal_mark: str, wanted: ColumnType | None, *, is_last: bool
) -> ParsedColumn:
    """`cells` is a column of a Grid, or numbers that are read already."""
    name = Name(header)
    if not isinstance(cells, str):
        parsed = ParsedColumn(Column(name, cells))
    elif wanted is not ColumnType.NUMERIC and holds_digit_strings(cells, header):
        parsed = _categories(name, cells.split(JOINT), is_last)
    elif (values := _plain_numbers(cells, decimal_mark)) is not None:
        parsed = ParsedColumn(Column(name, values))
    else:
        parsed = _parse_text(name, cells.split(JOINT), decimal_mark, wanted, is_last)
    if wanted is ColumnType.CATEGORICAL:
        parsed.column = parsed.column.as_categorical()
    return parsed


def parse_like(cells: str, header: str, model: Column, *, is_last: bool) -> ParsedColumn:
    """As categories, among which those of `model` stand as they are spelled."""
    known = {name.original for name in model.categories or ()}
    return _categories(Name(header), cells.split(JOINT), is_last, known)


def holds_digit_strings(column: str, header: str) -> bool:
    """Ids that would not be shown as they are written: very long, or padded with zeros."""
    cells = [] if "." in column else _LONG_OR_PADDED.findall(JOINT + column)
    if cells and is_id_name(header):
        return True
    is_even = bool(cells) and len({len(cell.strip()) for cell in column.split(JOINT)} - {0}) == 1
    shortest = _SHORTEST_PADDED_ID if is_even else _SHORTEST_INEXACT
    return any(len(cell) >= shortest and f"{float(cell):.0f}" != cell for cell in cells)


def _parse_text(
    name: Name, cells: list[str], decimal_mark: str, wanted: ColumnType | None, is_last: bool
) -> ParsedColumn:
    counts = Counter(cells)
    numbers = {cell: parse_cell(cell, decimal_mark) for cell in counts}
    words = {cell: counts[cell] for cell, number in numbers.items() if number is None}
    known = {cell: each for cell, each in numbers.items() if each is not None and not isnan(each)}
    usable = {cell: number for cell, number in known.items() if abs(number) <= LARGEST_VALUE}
    unusable = words.keys() | (known.keys() - usable.keys())
    if wanted is None and _holds_categories(words, known, sum(counts[cell] for cell in known)):
        return replace(_categories(name, cells, is_last), mixes_numbers_and_words=bool(known))
    if wanted is ColumnType.CATEGORICAL and unusable:
        return _categories(name, cells, is_last)
    column = Column(name, np.array([usable.get(cell, nan) for cell in cells]))
    rows = [row for row, cell in enumerate(cells) if cell in unusable]
    typo = Typo(rows[0], cells[rows[0]], len(rows), cells[rows[0]] in known) if rows else None
    markers = [cell for cell in counts if cell not in known and cell not in words]
    return ParsedColumn(column, typo, _worth_a_note(markers))


def _plain_numbers(text: str, decimal_mark: str) -> Floats | None:
    """The quick way, for a column that needs none of `parse_cell`'s tolerance."""
    if "_" in text or (decimal_mark == "," and "." in text):
        return None
    cells = text.replace(decimal_mark, ".").split(JOINT)
    try:
        values = np.fromiter(map(float, cells), np.float64, len(cells))
    except ValueError:
        return None
    return values if (np.abs(values) <= LARGEST_VALUE).all() else None


def _in_regular_use(count: int, total: int, share: float = 0.05) -> bool:
    return count >= max(2, share * total)


def _holds_categories(words: dict[str, int], known: dict[str, float], number_count: int) -> bool:
    """As opposed to numbers with typos among them. `words` has the count of each."""
    if sum(words.values()) > number_count:
        return True
    codes = [count for cell, count in words.items() if _CODE.match(cell)]
    if len(codes) >= _FEWEST_CODES and _in_regular_use(sum(codes), number_count):
        return True
    # Grades such as 2, 3, 4 and "5 or more".
    are_grades = len(known) <= _MOST_GRADES and all(map(float.is_integer, known.values()))
    return are_grades and _in_regular_use(min(words.values(), default=0), number_count)


def _categories(
    name: Name, cells: list[str], is_last: bool, known: Collection[str] = ()
) -> ParsedColumn:
    spellings = {cell: tidy(cell) for cell in dict.fromkeys(cells)}
    counts = Counter(map(spellings.__getitem__, cells))
    may_be_labels = is_last or spellings[cells[-1]] == "None"
    unknown = [each for each in counts if each not in known]
    markers = [each for each in unknown if _is_missing_category(each, counts, may_be_labels)]
    words = {each: unprotect(each) for each in counts if each not in markers}
    categories = words if known else _usual_spellings(words, counts)
    positions = {each: code for code, each in enumerate(dict.fromkeys(categories.values()))}
    codes = {each: positions[category] for each, category in categories.items()}
    values = np.array([codes.get(spellings[cell], nan) for cell in cells], dtype=np.float64)
    pairs = ([categories[each], word] for each, word in words.items() if word != categories[each])
    merged = next(pairs, [])
    column = Column(name, values, tuple(map(Name, positions)))
    return ParsedColumn(column, missing_markers=_worth_a_note(markers), merged_spellings=merged)


def _usual_spellings(words: dict[str, str], counts: Counter[str]) -> dict[str, str]:
    """Case or a full stop is a slip, unless both spellings are in regular use, as AA and Aa are."""
    variants = defaultdict(list)
    for spelling, word in words.items():
        variants[spelling_key(word)].append(spelling)
    usual: dict[str, str] = {}
    for spellings in variants.values():
        most, *fewer = sorted(spellings, key=counts.__getitem__, reverse=True)
        if fewer and _in_regular_use(counts[fewer[0]], counts[most], share=0.2):
            return words
        usual.update(dict.fromkeys(spellings, words[most]))
    return usual


def _is_missing_category(spelling: str, counts: Counter[str], may_be_labels: bool) -> bool:
    """Among words, two of the missing markers are often meant as categories."""
    if spelling == "-":
        return "+" not in counts
    if spelling == "None":  # how Python writes a label that it lacks
        return may_be_labels and not _in_regular_use(counts[spelling], counts.total())
    return is_missing(spelling) and spelling.casefold() != "none"


def _worth_a_note(markers: list[str]) -> list[str]:
    return [tidy(marker) for marker in markers if category_key(marker) not in _PLAINLY_MISSING]
