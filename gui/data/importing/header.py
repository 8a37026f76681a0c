"""Whether a row holds column names, judged by the rows below it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from gui.data.cells import category_key, is_number, is_word
from gui.data.roles.names import is_class_name, is_id_name

_JUDGED_COLUMNS = 100


@dataclass
class _Evidence:
    """Counts of columns, by how the first cell compares with the rest."""

    words_over_numbers: int = 0
    numbers_over_numbers: int = 0
    typos_over_numbers: int = 0
    new_words: int = 0  # over categories that repeat
    repeated_words: int = 0
    known_names: int = 0


def _gather(rows: Sequence[Sequence[str]]) -> _Evidence:
    evidence = _Evidence()
    columns = zip_longest(*(cells[:_JUDGED_COLUMNS] for cells in rows), fillvalue="")
    for first, *rest in columns:
        words = [category_key(cell) for cell in rest if is_word(cell)]
        over_numbers = sum(map(is_number, rest)) > len(words)
        if not is_word(first):
            evidence.numbers_over_numbers += over_numbers and is_number(first)
        elif category_key(first) in words:
            evidence.repeated_words += 1
        elif not over_numbers:
            evidence.new_words += len(set(words)) < len(words)
            evidence.known_names += is_class_name(first)
        elif _is_mostly_digits(first):
            evidence.typos_over_numbers += 1
        else:
            evidence.words_over_numbers += 1
            evidence.known_names += is_class_name(first) or is_id_name(first)
    return evidence


def _without_repeats_of_header(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """A few whole copies of the first row do not make it data, if its words are nowhere else."""
    others = [rows[0], *(cells for cells in rows if cells != rows[0])]
    copies = len(rows) - len(others)
    is_rare = len(rows[0]) > 1 and 0 < 4 * copies <= len(others)
    return others if is_rare and not _gather(others).repeated_words else rows


def _is_mostly_digits(cell: str) -> bool:
    is_protected = cell.startswith("'")
    return not is_protected and sum(map(str.isdigit, cell)) > 2 * sum(map(str.isalpha, cell))


def starts_with_header(rows: Sequence[Sequence[str]]) -> bool:
    if len(rows) == 1:
        return not any(map(is_number, rows[0]))
    evidence = _gather(_without_repeats_of_header(rows))
    if evidence.known_names or _is_numbered_header(rows):
        return True
    if bool(evidence.words_over_numbers) != bool(evidence.numbers_over_numbers):
        return bool(evidence.words_over_numbers)
    for_header = evidence.words_over_numbers + evidence.new_words
    for_data = evidence.numbers_over_numbers + evidence.repeated_words
    if for_header == for_data:
        return not evidence.numbers_over_numbers
    return for_header > for_data


def starts_with_plain_header(rows: Sequence[Sequence[str]]) -> bool:
    """True only where the first row cannot be data, for decisions that leave a row out."""
    evidence = _gather(rows)
    for_data = evidence.numbers_over_numbers + evidence.typos_over_numbers
    return evidence.words_over_numbers > 0 and for_data + evidence.repeated_words == 0


def _is_numbered_header(rows: Sequence[Sequence[str]]) -> bool:
    """pandas heads unnamed columns 0, 1, 2; over decimals, that is no row of data."""
    names = [cell.strip() for cell in rows[0] if cell.strip()]
    counts_up = len(names) > 2 and names == [str(number) for number in range(len(names))]
    return counts_up and all(any("." in cell for cell in cells) for cells in rows[1:])
