"""What the user must settle before a table can be used."""

from collections.abc import Sequence
from dataclasses import replace

from algorithms.arrays import LARGEST_VALUE
from gui.data.dataset import Role
from gui.data.importing.body import Body, looks_transposed
from gui.data.importing.columns import ParsedColumn, Typo
from gui.data.importing.decimal_mark import DecimalMark
from gui.data.importing.layout import excerpt
from gui.data.importing.options import (
    ColumnType,
    MistypedNumberError,
    Reading,
    UnsettledReadingError,
)
from gui.data.limits import MOST_CLASSES
from gui.text import Text


def settle_decimal_mark(reading: Reading, body: Body, decimal: DecimalMark) -> Reading:
    cell = decimal.doubtful
    if cell is None or not reading.dataset.columns[cell.column].is_numeric:
        return reading
    place = body.grid.place(cell.row, cell.column, reading.dataset.columns[cell.column].name)
    text = excerpt(cell.text)
    if decimal.is_certain:
        note = Text("“{text}” in {place} was read as thousands.", text=text, place=place)
        return _with_note(reading, note)
    message = Text(
        "“{text}” in {place} may have a decimal mark or a thousands separator. Choose the "
        "decimal mark in the import preview, or write numbers as 1234 or 1.2340.",
        text=text,
        place=place,
    )
    # Left open, so that passing these options back does not count as the user's choice.
    undecided = replace(reading.options, decimal_mark=None)
    raise UnsettledReadingError(message, replace(reading, options=undecided))


def settle_typos(reading: Reading, body: Body, parsed: Sequence[ParsedColumn]) -> Reading:
    options = reading.options
    for position, each in enumerate(parsed):
        typo = each.typo
        if typo is None:
            continue
        place = body.grid.place(typo.row, position, each.column.name)
        is_accepted = (
            options.mistyped_as_missing
            or options.types.get(position) is ColumnType.NUMERIC
            or each.column.role is Role.IGNORED
        )
        if not is_accepted:
            message = _with_hint(_typo_message(typo, place), body)
            raise MistypedNumberError(message, reading, position, typo.row)
        note = Text(
            "Read “{text}” in {place} as missing. Such cells in that column: {count}.",
            text=excerpt(typo.text),
            place=place,
            count=typo.count,
        )
        reading = _with_note(reading, note)
    return reading


def check_classes(reading: Reading, body: Body) -> None:
    target = reading.dataset.target
    if target is not None and len(target.classes) > MOST_CLASSES:
        message = Text(
            "The target “{name}” has {count} classes, and the limit is {most}. Merge some, or "
            "choose another target (--target).",
            name=target.name,
            count=len(target.classes),
            most=MOST_CLASSES,
        )
        raise UnsettledReadingError(_with_hint(message, body), reading)


def transpose_hint() -> Text:
    return Text(
        "The table looks transposed. If each column is a sample, use the transpose switch "
        "(--transpose)."
    )


def _typo_message(typo: Typo, place: Text) -> Text:
    if typo.is_too_large:
        return Text(
            "“{text}” in {place} is infinite or beyond ±{most:g}. Correct it, or write ? for a "
            "missing cell.",
            text=excerpt(typo.text),
            place=place,
            most=LARGEST_VALUE,
        )
    return Text(
        "“{text}” in {place} is not a number. Correct it, or read the column as categories "
        "(--categorical).",
        text=excerpt(typo.text),
        place=place,
    )


def _with_hint(message: Text, body: Body) -> Text:
    if looks_transposed(body):
        return Text("{problem} {hint}", problem=message, hint=transpose_hint())
    return message


def _with_note(reading: Reading, note: Text) -> Reading:
    return replace(reading, notes=(*reading.notes, note))
