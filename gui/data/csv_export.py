"""A table as CSV that Excel opens safely and that the importer reads back."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence

from gui.data.cells import protect
from gui.data.dataset import Column, Dataset

_PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]*[1-9])?")
_NUMBER = re.compile(r"-?[0-9.]+(e[+-]?[0-9]+)?")
_NEEDS_QUOTES = re.compile(r"""[\s",;|，；]|'$""")  # could be taken for a separator or a quote
_BLOCK_ROWS = 2_000


def csv_bytes(dataset: Dataset) -> bytes:
    """Names are written as they are shown, in the user's language."""
    lines = [",".join(_text_cell(str(column.name)) for column in dataset.columns)]
    categories = [_category_cells(column) for column in dataset.columns]
    for start in range(0, dataset.row_count, _BLOCK_ROWS):
        block = [
            _cells(column.values[start : start + _BLOCK_ROWS].tolist(), names)
            for column, names in zip(dataset.columns, categories, strict=True)
        ]
        for cells in zip(*block, strict=True):
            # A row of empty cells would be skipped as a blank line.
            lines.append(",".join(cells if any(cells) else "?" * len(cells)))
    # Without the byte-order mark Excel reads the file in the system's code page.
    return "\r\n".join([*lines, ""]).encode("utf-8-sig", errors="replace")


def _cells(values: list[float], categories: list[str] | None) -> list[str]:
    if categories is None:
        return ["" if math.isnan(value) else repr(value).removesuffix(".0") for value in values]
    return ["" if math.isnan(value) else categories[int(value)] for value in values]


def _category_cells(column: Column) -> list[str] | None:
    if column.categories is None:
        return None
    names = [str(category) for category in column.categories]
    if all(map(_PLAIN_NUMBER.fullmatch, names)):
        return names  # classes such as -1 and 1 stay numbers for other programs
    return [_text_cell(name) for name in names]


def _text_cell(text: str) -> str:
    safe = protect(text)
    if _NEEDS_QUOTES.search(safe):
        return '"' + safe.replace('"', '""') + '"'
    return safe


def tab_separated(lines: Iterable[Sequence[str]]) -> str:
    """Cells for the clipboard, to be pasted into a spreadsheet."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(
        [cell if _NUMBER.fullmatch(cell) else protect(cell) for cell in line] for line in lines
    )
    return text.getvalue()
