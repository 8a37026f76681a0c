"""Users' words in stock widgets, which would otherwise read & as a shortcut and < as markup."""

import html

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from gui.views.lettering import font


def button_text(words: object, width: int = 260) -> str:
    """For buttons, actions and menus."""
    elided = QFontMetrics(font(13)).elidedText(str(words), Qt.TextElideMode.ElideRight, width)
    return elided.replace("&", "&&").replace("\t", " ")


def tool_tip(words: object) -> str:
    return f"<qt>{html.escape(str(words))}</qt>"
