"""Tables for the explanation: a few rows shown, and all of them to copy."""

from collections.abc import Callable, Mapping
from functools import partial

from algorithms.arrays import Floats, Integers
from gui.engine.lesson import Lesson
from gui.page.numbers import exact
from gui.page.page import Table
from gui.page.short_table import table

__all__ = ["row_table", "table"]

ROWS_LISTED = 4


def row_table(
    lesson: Lesson,
    columns: Mapping[str, Floats],
    only: Integers | None = None,
    shown: int = ROWS_LISTED,
) -> Table:
    """Some numbers for each sample, or `only` some. They are copied at full precision."""
    samples, digits = lesson.samples, lesson.digits

    def rounded(value: float) -> str:
        return min(exact(value), digits(value), key=len) if value.is_integer() else digits(value)

    def cells(sample: int, spell: Callable[[float], str] = rounded) -> list[str]:
        numbers = (float(values[sample]) for values in columns.values())
        return [samples.row_label(sample), *map(spell, numbers)]

    return table(
        ["#", *columns],
        len(samples) if only is None else only.tolist(),
        cells,
        shown=shown,
        rows=lambda sample: samples.rows[sample],
        copied=partial(cells, spell=repr),
    )
