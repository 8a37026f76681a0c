"""A short cut for long files that hold nothing but numbers: numpy reads them five times faster.

It gives the same table as the usual way, to which it yields at the first cell that is not a
plain number.
"""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.data.importing.body import Body, find_body
from gui.data.importing.columns import holds_digit_strings
from gui.data.importing.grid import collect_grid
from gui.data.importing.layout import Layout
from gui.data.importing.options import Progress
from gui.data.importing.rows import RawTable
from gui.data.importing.separators import SPACES
from gui.data.importing.source import TextFile
from gui.data.importing.summary_rows import ends_of_sums
from gui.data.limits import check_shape
from gui.text import Text

_FEWEST_BYTES = 100_000
_LARGEST_EXACT = 2**53  # a larger number may be an id that has lost digits
# Not the semicolon, beside which 1.234 needs a look at all the other numbers.
_DELIMITERS = {",": ",", "\t": "\t", SPACES: None}


def read_all_numbers(
    table: RawTable, layout: Layout, notes: list[Text], progress: Progress
) -> Body | None:
    file, options = table.delimited_file, table.options
    if file is None or len(file.data) < _FEWEST_BYTES or options.transpose:
        return None
    is_ragged = any(len(row.cells) != layout.width for row in layout.head)
    if is_ragged or options.separator not in _DELIMITERS or options.decimal_mark == ",":
        return None
    head = collect_grid(replace(layout, rows=iter(layout.head)), transpose=False)
    if head.height < 2 or len(head.columns) < layout.width:
        return None
    own_notes: list[Text] = []
    body = find_body(head, options.has_header, own_notes)
    if any(map(holds_digit_strings, body.grid.columns, body.headers)):
        return None
    skip = body.grid.row_numbers[0] - 1
    numbers = _load(file, skip, _DELIMITERS[options.separator], layout.width, progress)
    if numbers is None or len(numbers) < layout.width:  # a wide table may be transposed
        return None
    if ends_of_sums(numbers.T):
        return None
    notes.extend(own_notes)
    return replace(body, numbers=numbers)


def _load(
    file: TextFile, skip: int, delimiter: str | None, width: int, progress: Progress
) -> Floats | None:
    blocks = []
    row_count = 0
    for block in file.blocks(progress):
        lines = block[skip:]
        skip = max(0, skip - len(block))
        if not any(map(str.strip, lines)):
            continue
        try:
            numbers = np.loadtxt(lines, delimiter=delimiter, comments=None, ndmin=2)
        except ValueError:
            return None
        if numbers.shape[1] != width or not np.abs(numbers).max() < _LARGEST_EXACT:
            return None
        blocks.append(numbers)
        row_count += len(numbers)
        check_shape(row_count, width)
    # Column-major, so that each column is one run of memory.
    return np.concatenate(blocks, out=np.empty((row_count, width), order="F"))
