"""The grid of cells, as the editor and the import preview both show it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from gui.views.lettering import font


class Grid(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)  # Tab still moves on from a cell that is being typed in
        self.setCornerButtonEnabled(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        rows, columns = self.verticalHeader(), self.horizontalHeader()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(24)
        rows.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        rows.setFixedWidth(60)
        columns.setDefaultSectionSize(124)
        columns.setCursor(Qt.CursorShape.PointingHandCursor)
        for header in (rows, columns):
            header.setFont(font(12))
            # Otherwise each heading asks, cell by cell, whether its whole column is selected.
            header.setHighlightSections(False)
        # A click on a heading opens its menu, and must not select 100,000 cells first.
        columns.sectionPressed.disconnect()
        columns.sectionEntered.disconnect()
