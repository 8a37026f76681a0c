"""What a student's text claims: for each quantity, its numbers and their iterations."""

import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.practice.checking.tokens import COUNTER_WORDS, Line, Written, lines_of
from gui.text import InputError, Text

MOST_CLAIMS = 300
MACHINE_ERROR = 1e-6  # relative: single precision, or sums in another order
SOLVER_ERROR = 2e-3  # relative: a library's solver stops about this near to the minimum
PAPER_ERROR = 1e-2  # relative: a product of factors that were each rounded to three digits
CARRIED_DIGITS = 2  # units of the last digit that rounding along the way may cost
MOST_SOLVED = 20  # numbers that are taken for a solver's result, and not for a list of iterations
FRACTION_BITS = 9
_RATE = re.compile(r"lr|eta|alpha|η|α|learning[ _]?rate|step[ _]size|学习率|步长", re.IGNORECASE)
_COUNTER = re.compile(rf"{COUNTER_WORDS}|it|[iktn#]", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    numbers: Sequence[Written]
    counter: int | None = None


@dataclass(frozen=True, eq=False)
class Claim:
    """The entries are equally long: a gradient at each of some iterations, or a matrix's rows."""

    label: str
    entries: Sequence[Entry]

    @cached_property
    def numbers(self) -> list[Written]:
        return [number for entry in self.entries for number in entry.numbers]

    @property
    def key(self) -> tuple[int, int]:
        """The same each time the text is read."""
        return self.numbers[0].place, len(self.entries[0].numbers)

    @cached_property
    def sizes(self) -> set[int]:
        """That a quantity may have: of all its numbers, of an entry, or of a row in brackets."""
        first = self.entries[0].numbers
        row = sum(number.row == first[0].row for number in first)
        is_matrix = len(self.entries) == 1 and len(first) % row == 0
        return {len(self.numbers), len(first), row if is_matrix else len(first)}

    @cached_property
    def counters(self) -> Integers | None:
        counters = [entry.counter for entry in self.entries]
        return None if None in counters else np.array(counters)

    @cached_property
    def places(self) -> Integers:
        return np.array([number.place for number in self.numbers])

    @cached_property
    def values(self) -> Floats:
        return np.array([number.answer.value for number in self.numbers])

    @cached_property
    def rounding(self) -> Floats:
        """How far each may lie from a value, and still be that value to the digits given."""
        noise = 1e-12 + 1e-9 * min(self._sizes[: len(self.entries[0].numbers)].max(), 1e3)
        half_digits = self._last_digits * (0.5 + 1e-6)
        rounding: Floats = np.maximum(half_digits, MACHINE_ERROR * self._sizes + noise)
        return rounding

    @cached_property
    def leeway(self) -> Floats:
        """How far each may lie through rounding along the way, or a solver's stopping early."""
        digits = self._last_digits
        is_fine = (digits <= 1e-3) | (self._sizes >= 100 * digits) & (digits < 1)
        leeway: Floats = np.maximum(self.rounding, is_fine * digits * CARRIED_DIGITS)
        if len(self.entries) > 1 or len(self.numbers) > MOST_SOLVED:
            return leeway
        is_by_hand = (self._sizes >= 100 * digits) & (self._sizes < 1000 * digits) & (digits < 1)
        leeway = np.maximum(leeway, is_by_hand * PAPER_ERROR * self._sizes)
        scales: Floats = np.maximum(self._sizes, self._sizes.max() / 10)
        return np.maximum(leeway, SOLVER_ERROR * scales)

    def bits(self, tolerance: Floats, among: Mask) -> Floats:
        """For each of these numbers, −log₂ of the chance of meeting it by luck. Else 0.

        One that lies next to another, as in a loss that has settled, tells only the difference.
        """
        sizes = self._sizes * among
        order = np.argsort(sizes, kind="stable")
        news = np.empty(len(sizes))
        news[order] = np.diff(sizes[order], prepend=0)
        if (self._last_digits == 1).all() and len(sizes) > 2:  # counts, which follow no trend
            news = (sizes + 1) * (news > 0)
        return np.minimum(np.log2(np.maximum(news / (2 * tolerance), 1)), self._most_bits)

    def beginning(self, count: int) -> "Claim":
        """With the entries that hold its first `count` numbers. One long list is cut."""
        first, *others = self.entries
        if not others:
            return replace(self, entries=[replace(first, numbers=first.numbers[:count])])
        return replace(self, entries=self.entries[: math.ceil(count / len(first.numbers))])

    @cached_property
    def _sizes(self) -> Floats:
        return np.abs(np.nan_to_num(self.values, posinf=0, neginf=0))

    @cached_property
    def _last_digits(self) -> Floats:
        """Python prints 0.500 as 0.5, so a number of one digit is as fine as its neighbours."""
        answers = [number.answer for number in self.numbers]
        coarsest = max((each.last_digit for each in answers if each.significant > 1), default=1)
        return np.array(
            [
                each.last_digit if each.significant > 1 else min(each.last_digit, coarsest)
                for each in answers
            ]
        )

    @cached_property
    def _most_bits(self) -> Floats:
        """0.5000 and 1/2 come up far more often than their precision suggests."""
        digits = [len(f"{size:.15e}".partition("e")[0].rstrip("0")) for size in self._sizes]
        return np.where(self._last_digits, np.array(digits) * math.log2(10), FRACTION_BITS)


@dataclass(frozen=True)
class Paste:
    readings: Sequence[Sequence[Claim]]  # a bare table may be a matrix, or a column per quantity
    rate: float | None  # the learning rate, if the text names one


@dataclass
class _Table:
    """Lines of numbers with no labels, under the last line of words."""

    heading: str
    lines: list[Line] = field(default_factory=list)


def read_paste(text: str, *, has_rate: bool = True) -> Paste:
    """In a lesson with no learning rate, η and α are quantities like any other."""
    lines = lines_of(text)
    rate = None
    for line in lines if has_rate else ():
        for item in [each for each in line.items if _RATE.fullmatch(each.label)]:
            if len(item.numbers) == 1:
                rate = item.numbers[0].answer.value
                line.items.remove(item)
                line.text = ""
    numbers = [number for line in lines for number in line.numbers]
    if not numbers:
        raise InputError(Text("There is no number in this text to compare."))
    labelled, tables = _sorted_out(lines)
    readings = [
        [*labelled, *(claim for table in tables for claim in read(table))]
        for read in (_by_columns, _by_rows)
    ]
    sizes = {len(claim.numbers) for claim in labelled}
    are_rows = len(sizes) == 1 and min(sizes) > 1  # of a matrix whose rows have names
    is_bare = not any(re.search(r"[^\W\d]", claim.label) for claim in labelled)
    if is_bare or (are_rows and all(len(claim.entries) == 1 for claim in labelled)):
        label = tables[0].heading if len(tables) == 1 else ""
        readings.append([Claim(label, [Entry(numbers)])])
    if len(readings[0]) > MOST_CLAIMS:
        raise InputError(
            Text("That names more than {most} quantities. Paste fewer at a time.", most=MOST_CLAIMS)
        )
    distinct: dict[object, list[Claim]] = {}
    for reading in readings:
        reading.sort(key=lambda claim: claim.key)
        distinct.setdefault(tuple(tuple(claim.places) for claim in reading), reading)
    return Paste(list(distinct.values()), rate)


def _sorted_out(lines: Sequence[Line]) -> tuple[list[Claim], list[_Table]]:
    """A line that names an iteration speaks for the lines under it, until a label comes again."""
    entries: dict[tuple[str, int, bool], list[Entry]] = defaultdict(list)
    tables = [_Table("")]
    uses = Counter(item.label for line in lines for item in line.items)
    is_log = sum(line.counter is not None for line in lines) > 1
    counter, seen = None, set[str]()
    for line in lines:
        if line.counter is not None:
            counter, seen = line.counter, set()
        if line.items and not any(item.label for item in line.items):
            alone = not tables[-1].lines or line.counter is not None
            tables[-1].lines.append(replace(line, counter=counter if alone else None))
            continue
        if line.items or (line.counter is None and re.search(r"\w", line.text)):
            tables.append(_Table("" if line.items else line.text))
        elif tables[-1].lines and line.counter is None and not line.text.strip():
            tables.append(_Table(""))
        for item in line.items:
            is_summary = is_log and line.counter is None and uses[item.label] == 1
            own = None if item.label in seen or is_summary else counter
            seen.add(item.label)
            entries[item.label, len(item.numbers), own is None].append(Entry(item.numbers, own))
    claims = [Claim(label, each) for (label, *_), each in entries.items()]
    return claims, [table for table in tables if table.lines]


def _rows(table: _Table) -> list[Entry]:
    """Without pandas' column numbers, and with a first column of iterations as the counters."""
    rows = [Entry(line.numbers, line.counter) for line in table.lines]
    first = [number.text for number in rows[0].numbers]
    if rows[1:] and len(rows[1].numbers) > len(first) and first == [*map(str, range(len(first)))]:
        del rows[0]
    leading = [row.numbers[0].answer.value for row in rows]
    is_rising = all(low < high for low, high in itertools.pairwise(leading))
    is_counted = all(
        re.fullmatch(r"\d{1,9}(\.0*)?", row.numbers[0].text)
        and row.numbers[1:]
        and row.counter is None
        and not line.items[0].bracketed
        for row, line in zip(rows, table.lines, strict=False)
    )
    headers = _headers(table.heading)
    is_headed = bool(headers and _COUNTER.fullmatch(headers[0]))
    if not (is_counted and is_rising and (len(rows) > 1 or is_headed)):
        return rows
    return [Entry(row.numbers[1:], int(at)) for row, at in zip(rows, leading, strict=True)]


def _headers(heading: str) -> list[str]:
    if "\t" in heading:
        return [each.strip() for each in heading.split("\t")]
    return re.findall(r"(?:\([^()]*\)|[^\s,;|、])+", heading)


def _by_rows(table: _Table) -> Iterator[Claim]:
    label = table.heading.strip(" \t:=-")
    for _size, rows in itertools.groupby(_rows(table), lambda row: len(row.numbers)):
        yield Claim(label, list(rows))


def _by_columns(table: _Table) -> Iterator[Claim]:
    rows, headers = _rows(table), _headers(table.heading)
    width = max(len(row.numbers) for row in rows)
    is_headed = len(headers) - width in (0, rows[0].counter is not None) or "\t" in table.heading
    is_array = all(line.items[0].bracketed for line in table.lines)
    if is_array or (len(rows) == 1 and not is_headed):
        yield from _by_rows(table)
        return
    # A spreadsheet's empty cells keep their tabs.
    by_tabs = all(len({each.column for each in row.numbers}) == len(row.numbers) for row in rows)
    by_tabs &= "\t" in table.heading
    columns: dict[int, list[Entry]] = defaultdict(list)
    for row in rows:
        for position, number in enumerate(row.numbers, len(headers) - width):
            columns[number.column if by_tabs else position].append(Entry([number], row.counter))
    for position, entries in columns.items():
        has_header = is_headed and 0 <= position < len(headers)
        yield Claim(headers[position].strip(":") if has_header else "", entries)
