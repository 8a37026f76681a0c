"""Ticking lessons, or whole chapters."""

from collections.abc import Collection
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from gui.engine.entry import Entry
from gui.lessons.catalogue import CATALOGUE
from gui.text import _

Check, Flag = Qt.CheckState, Qt.ItemFlag


class LessonPicker(QTreeWidget):
    """The second column is for a remark on each lesson."""

    def __init__(self, ticked: Collection[Entry]) -> None:
        super().__init__(columnCount=2)
        self.setIndentation(14)
        self.setAccessibleName(_("Lessons"))
        self.setHeaderHidden(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.lesson_items: dict[Entry, QTreeWidgetItem] = {}
        for chapter, entries in groupby(CATALOGUE, lambda entry: entry.chapter):
            heading = QTreeWidgetItem(self, [str(chapter)])
            heading.setFlags(heading.flags() | Flag.ItemIsAutoTristate)
            heading.setFirstColumnSpanned(True)
            for entry in entries:
                item = self.lesson_items[entry] = QTreeWidgetItem(heading, [str(entry.title)])
                item.setCheckState(0, Check.Checked if entry in ticked else Check.Unchecked)
            heading.setExpanded(heading.checkState(0) is not Check.Unchecked)

    @property
    def ticked(self) -> list[Entry]:
        items = self.lesson_items.items()
        return [entry for entry, item in items if item.checkState(0) is Check.Checked]
