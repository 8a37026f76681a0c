"""Telling the user what was decided about the cells."""

from collections.abc import Iterator, Sequence

from gui.data.dataset import Role
from gui.data.importing.columns import ParsedColumn
from gui.data.importing.layout import excerpt
from gui.text import Listing, Text


def cell_notes(parsed: Sequence[ParsedColumn]) -> Iterator[Text]:
    parsed = [each for each in parsed if each.column.role in (Role.FEATURE, Role.TARGET)]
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
