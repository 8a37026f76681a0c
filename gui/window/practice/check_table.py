"""The table of "Check my work": a row for each pasted number, with ours beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QHeaderView, QTableView

from gui.practice.checking.comparison import Spot
from gui.practice.checking.report import Row, ours_at, quantity_at, rows_of, where, yours_of
from gui.practice.checking.search import Finding
from gui.text import _
from gui.views.theme import Theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
OURS, EXPLAINED = 3, 4  # columns
ROOT = QModelIndex()


class _Rows(QAbstractTableModel):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.rows: Sequence[Row] = ()
        self.headers: Sequence[str] = ()
        self.departure: int | None = None  # its row

    def show_finding(self, finding: Finding | None) -> None:
        self.beginResetModel()
        self.rows = rows_of(finding) if finding else ()
        self.headers = [_("Taken for"), _("Where"), _("Yours"), _("Ours")]
        if finding and finding.explained:
            self.headers.append(_("Ours, your way"))
        first = finding.plain.first_inexact if finding else None
        self.departure = next(
            (at for at, row in enumerate(self.rows) if first and row.plain == first), None
        )
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        is_heading = orientation is Qt.Orientation.Horizontal and role == Role.DisplayRole
        return self.headers[section] if is_heading else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, column = self.rows[index.row()], index.column()
        spot = row.explained if column == EXPLAINED else row.plain
        if role == Role.DisplayRole:
            return _cells(row)[column]
        if role == Role.ForegroundRole and spot is None:
            return QColor(self.theme.muted)
        if (
            role == Role.ForegroundRole
            and spot
            and column >= OURS
            and spot.match.departs[spot.index]
        ):
            return QColor(self.theme.alarm)
        if role == Role.FontRole and index.row() == self.departure:
            font = QFont()
            font.setBold(True)
            return font
        return None


def _cells(row: Row) -> list[str]:
    yours = yours_of(row.claim.numbers[row.index])
    if row.plain is None:
        return [_("Not compared"), row.claim.label, yours, "", _marked(row.explained)]
    plain = row.plain
    return [quantity_at(plain), where(plain), yours, _marked(plain), _marked(row.explained)]


def _marked(spot: Spot | None) -> str:
    """With a sign, for those who do not see the colour."""
    if spot is None or not spot.match.compared[spot.index]:
        return ""
    match, index = spot.match, spot.index
    return f"{'=' if match.same[index] else '≈' if match.close[index] else '≠'}  {ours_at(spot)}"


class CheckTable(QTableView):
    row_chosen = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._rows = _Rows(theme)
        self.setModel(self._rows)
        self.setAccessibleName(_("Your numbers beside ours"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(24)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.selectionModel().currentRowChanged.connect(self.row_chosen)

    @property
    def current_row(self) -> Row | None:
        index = self.currentIndex()
        return self._rows.rows[index.row()] if index.isValid() else None

    def show_finding(self, finding: Finding | None) -> None:
        self._rows.show_finding(finding)
        if finding is not None:
            row = self._rows.departure or 0
            self.selectRow(row)
            self.scrollTo(self._rows.index(row, 0), QTableView.ScrollHint.PositionAtCenter)
