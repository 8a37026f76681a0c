"""Small parts of pages that the lessons on linear models share."""

from collections.abc import Mapping

from algorithms.arrays import Floats
from gui import kit
from gui.kit.lines import MOST_NAMED
from gui.kit.tables import ROWS_LISTED


def row_table(lesson: kit.Lesson, columns: Mapping[str, Floats]) -> kit.Table:
    """With every row, where they are few enough to add up by hand."""
    count = len(lesson.samples)
    return kit.row_table(lesson, columns, shown=count if count <= MOST_NAMED else ROWS_LISTED)


def model_and_sample(
    w: Floats, b: float, x: Floats, digits: kit.Digits, prime: str = ""
) -> list[kit.Working]:
    """What a question gives, for working out wᵀx + b."""
    return [
        f"w{prime} = {digits.vector(w)},  b{prime} = {digits(b)}",
        f"x{prime} = {digits.vector(x)}",
        *kit.left_out_terms(f"w{prime}·x{prime}", w * x),
    ]
