"""A page: everything that one step shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from algorithms.arrays import Integers
from gui.page.figure import Figure
from gui.page.parameters import Change
from gui.text import Text


@dataclass(frozen=True, slots=True)
class Fraction:
    top: str
    bottom: str


@dataclass(frozen=True, slots=True)
class Matrix:
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Result:
    text: str


Piece = str | Fraction | Matrix | Result
Working = str | Sequence[Piece]  # one line of arithmetic


@dataclass(frozen=True)
class Formula:
    """The book's symbols, then lines that redo them with this step's numbers.

    Only `latex` is typeset, and it is fixed text. Numbers and users' names go in the lines.
    """

    latex: str
    lines: Sequence[Working] = ()
    number: str = ""  # the equation's number in the watermelon book


@dataclass(frozen=True, eq=False)
class TableRow:
    cells: Sequence[str]
    _: KW_ONLY
    rows: Integers | None = None  # the data rows behind it
    current: bool = False
    muted: bool = False
    click: tuple[Change, ...] = ()


@dataclass(frozen=True, eq=False)
class Table:
    headers: Sequence[str]
    rows: Sequence[TableRow]
    _: KW_ONLY
    footer: str = ""
    prose: bool = False  # cells are phrases, to be aligned left and wrapped
    # Where only a part is shown: every row, with the headers first, for copying.
    whole: Callable[[], Sequence[Sequence[str]]] | None = None


@dataclass(frozen=True)
class Offer:
    """A remedy or an experiment that is one click away."""

    label: Text
    changes: tuple[Change, ...] = ()
    example: str | None = None


@dataclass(frozen=True, eq=False)
class Page:
    title: str
    caption: str
    figures: Sequence[Figure]  # the first stands alone on the left; the rest are stacked beside it
    formulas: Sequence[Formula] = ()
    table: Table | None = None
    _: KW_ONLY
    values: Mapping[str, object] = field(default_factory=dict)  # for `melonlab run --steps`
    notes: Sequence[str] = ()
    offers: Sequence[Offer] = ()
    alarm: bool = False  # the method has failed, or cannot start
    first_share: float = 0.5  # of the width, for the first figure
