"""A table that shows a few of its rows and says how many more there are."""

from collections.abc import Callable, Collection, Sequence
from itertools import islice
from typing import TypeVar, cast

import numpy as np

from algorithms.arrays import Integers
from gui.page.page import Table, TableRow
from gui.page.parameters import Change
from gui.text import _

Item = TypeVar("Item")


def more_rows(count: int) -> str:
    return _("… and {n} more {n:row|rows}", n=count)


def table(
    headers: Sequence[str],
    items: int | Collection[Item],
    cells: Callable[[Item], Sequence[str]],
    *,
    shown: int | Collection[Item] = 5,
    rows: Callable[[Item], int | Integers] | None = None,
    current: Item | None = None,
    muted: Callable[[Item], bool] | None = None,
    click: Callable[[Item], tuple[Change, ...]] | None = None,
    footer: Callable[[int], str] = more_rows,
    copied: Callable[[Item], Sequence[str]] | None = None,
    prose: bool = False,
) -> Table:
    """A row for each item; a count stands for 0, 1, 2, …. `shown` is how many, or which.

    `rows` gives the data rows behind an item. The other items' cells are made only when the whole
    table is copied, by `copied` if that should spell them more fully.
    """
    every = cast(Collection[Item], range(items)) if isinstance(items, int) else items
    listed = [
        TableRow(
            cells(item),
            rows=np.atleast_1d(rows(item)) if rows else None,
            current=current is not None and bool(item == current),
            muted=bool(muted and muted(item)),
            click=click(item) if click else (),
        )
        for item in (islice(every, shown) if isinstance(shown, int) else shown)
    ]
    more = len(every) - len(listed)
    return Table(
        headers,
        listed,
        footer=footer(more) if more else "",
        prose=prose,
        whole=lambda: [headers, *map(copied or cells, every)],
    )
