"""Telling the user what was decided about the columns."""

from collections.abc import Iterator, Sequence

from gui.data.dataset import Column, Role
from gui.data.importing.columns import ParsedColumn
from gui.data.importing.layout import excerpt
from gui.data.importing.options import ReadOptions
from gui.data.importing.roles import counts_rows, is_bias, is_empty, is_free_text, is_remarks
from gui.text import Listing, Text


def cell_notes(parsed: Sequence[ParsedColumn]) -> Iterator[Text]:
    markers = dict.fromkeys(marker for each in parsed for marker in each.missing_markers)
    if markers:
        yield Text("Read as missing cells: {markers}.", markers=Listing(markers))
    if mixed := [each.column.name for each in parsed if each.mixes_numbers_and_words]:
        yield Text(
            "Read as categories, since they mix numbers and words: {names}.", names=Listing(mixed)
        )
    for each in parsed:
        if each.merged_spellings:
            yield Text(
                "In “{name}”, spellings such as {spellings} were read as one category.",
                name=each.column.name,
                spellings=Listing(map(excerpt, each.merged_spellings)),
            )


def role_notes(columns: Sequence[Column], options: ReadOptions) -> Iterator[Text]:
    guessed = [column for position, column in enumerate(columns) if position not in options.roles]
    ignored = [column for column in guessed if column.role is Role.IGNORED]
    if names := [column.name for column in guessed if column.role is Role.ID]:
        yield Text("Read as row labels, not as features: {names}.", names=Listing(names))
    if names := [column.name for column in ignored if is_empty(column)]:
        yield Text("Ignored, since they have no values: {names}.", names=Listing(names))
    if names := [column.name for column in ignored if is_bias(column)]:
        yield Text("Ignored as a constant bias term: {names}.", names=Listing(names))
    if names := [column.name for column in ignored if is_free_text(column) or is_remarks(column)]:
        yield Text("Ignored as names, dates or remarks: {names}.", names=Listing(names))

    first = columns[0]
    if first in guessed and first.role is Role.FEATURE and len(columns) > 2 and counts_rows(first):
        yield Text(
            "“{name}” counts up like a row number. If it is one, leave it out of the features.",
            name=first.name,
        )
    if not options.roles and options.target is None:
        yield from target_notes(columns)


def target_notes(columns: Sequence[Column]) -> Iterator[Text]:
    target = next((column for column in columns if column.role is Role.TARGET), None)
    if target is None:
        yield Text("No column looks like a target. If there is one, choose it (--target).")
    elif target is not columns[-1]:
        yield Text("The target is “{name}”, though it is not the last column.", name=target.name)
