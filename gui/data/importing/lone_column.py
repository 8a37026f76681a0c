"""Lines such as 0,697: one number with a decimal comma, or two whole numbers?"""

import re

from gui.data.cells import is_missing, is_word
from gui.data.importing.layout import excerpt
from gui.text import Text

_NUMBER = re.compile(r"[-+−]?(0|[1-9]\d*)(,\d+)?")


def is_lone_column(lines: list[str], decimal_mark: str | None, notes: list[Text]) -> bool:
    """Where nothing tells, they are two numbers. A note says which reading was taken."""
    cells = [line.strip() for line in lines if not line.startswith("#")]
    has_one_name = bool(cells) and is_word(cells[0]) and not re.search("[,;，；\t|]", cells[0])
    known = [cell for cell in cells[has_one_name:] if not is_missing(cell)]
    example = next((excerpt(cell) for cell in known if "," in cell), None)
    if example is None or decimal_mark == "." or not all(map(_NUMBER.fullmatch, known)):
        return False
    # Nobody writes a whole number as 05, or gives a column of nothing but zeros.
    is_padded = any(re.search(r",0\d", cell) for cell in known)
    all_below_one = len(known) > 2 and all(cell.lstrip("-+−").startswith("0") for cell in known)
    is_lone = has_one_name or is_padded or all_below_one or decimal_mark == ","
    if is_lone:
        note = Text(
            "“{text}” was read as one number. If it is two, write two column names above.",
            text=example,
        )
    else:
        note = Text(
            "“{text}” was read as two numbers. If its comma is a decimal mark, write one column "
            "name above.",
            text=example,
        )
    notes.append(note)
    return is_lone
