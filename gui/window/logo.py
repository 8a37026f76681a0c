"""The slice of melon beside the program's name."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel

import resources
from gui.file_names import for_qt


def logo(side: int) -> QLabel:
    picture, melon = QLabel(), QIcon(for_qt(resources.FOLDER / "icons" / "melon.svg"))
    picture.setPixmap(melon.pixmap(QSize(side, side), picture.devicePixelRatioF()))
    return picture
