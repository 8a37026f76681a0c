"""Users' words in stock widgets, which would otherwise read & as a shortcut and < as markup."""

import html

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from gui.views.lettering import font


def elided(words: str, width: int) -> str:
    return QFontMetrics(font(13)).elidedText(
        " ".join(words.split()), Qt.TextElideMode.ElideRight, width
    )


def button_text(words: object, width: int = 260) -> str:
    """For buttons, actions and menus."""
    return elided(str(words), width).replace("&", "&&")


def tool_tip(words: object) -> str:
    return f"<qt>{html.escape(str(words))}</qt>"
