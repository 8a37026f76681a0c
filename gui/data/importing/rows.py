"""What every format is first read into: numbered rows of text."""

from collections.abc import Iterable
from dataclasses import dataclass

from gui.data.importing.options import ReadOptions
from gui.data.importing.source import TextFile


@dataclass(slots=True)
class Row:
    number: int  # as an editor or a spreadsheet shows it
    cells: list[str]

    @property
    def is_blank(self) -> bool:
        return not any(map(str.strip, self.cells))

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def reach(self) -> int:
        """The length without the empty cells at the end."""
        length = len(self.cells)
        while length and not self.cells[length - 1].strip():
            length -= 1
        return length


@dataclass(frozen=True)
class RawTable:
    rows: Iterable[Row]  # read once, on demand, and without the blank ones
    options: ReadOptions  # with what the file declares or its format settles filled in
    sheet_names: tuple[str, ...] = ()
    delimited_file: TextFile | None = None
