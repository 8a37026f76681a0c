"""Painting a Page, on screen and for export, and turning the mouse into edits."""

import os

# pyqtgraph obeys this variable, which a user of PyQt may have set, and otherwise prefers PyQt6.
os.environ["PYQTGRAPH_QT_LIB"] = "PySide6"
