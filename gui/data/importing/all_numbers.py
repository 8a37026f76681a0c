"""A short cut for long files that hold nothing but numbers: numpy reads them five times faster.

It gives the same table as the usual way, to which it yields at the first cell that is not a
plain number.
"""

from dataclasses import replace

import numpy as np

from algorithms.arrays import LARGEST_VALUE, Floats
from gui.data.importing.body import Body, find_body
from gui.data.importing.grid import collect_grid
from gui.data.importing.layout import Layout
from gui.data.importing.options import Progress, ReadOptions
from gui.data.importing.separators import SPACES
from gui.data.importing.source import TextFile
from gui.data.limits import check_shape
from gui.text import Text

_FEWEST_BYTES = 100_000
# Not the semicolon, beside which 1.234 needs a look at all the other numbers.
_DELIMITERS = {",": ",", "\t": "\t", SPACES: None}


def read_all_numbers(
    file: TextFile, layout: Layout, options: ReadOptions, notes: list[Text], progress: Progress
) -> Body | None:
    if len(file.data) < _FEWEST_BYTES or options.transpose or options.decimal_mark == ",":
        return None
    if options.separator not in _DELIMITERS:
        return None
    if any(len(row.cells) != layout.width for row in layout.head):
        return None
    head = collect_grid(replace(layout, rows=iter(layout.head)), transpose=False)
    if head.height < 2 or len(head.columns) < layout.width:
        return None
    own_notes: list[Text] = []
    body = find_body(head, options.has_header, own_notes)
    skip = body.grid.row_numbers[0] - 1
    numbers = _load(file, skip, _DELIMITERS[options.separator], layout.width, progress)
    if numbers is None or len(numbers) < layout.width:  # a wide table may be transposed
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
        if numbers.shape[1] != width or not np.abs(numbers).max() <= LARGEST_VALUE:
            return None
        blocks.append(numbers)
        row_count += len(numbers)
        check_shape(row_count, width)
    # Column-major, so that each column is one run of memory.
    return np.concatenate(blocks, out=np.empty((row_count, width), order="F"))
