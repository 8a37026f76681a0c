"""Users' words in stock widgets, which would otherwise read & as a shortcut and < as markup."""

import html

from gui.views.lettering import fits_in
from gui.views.shortening import NO_PEERS, Peers, beginning, shortened


def elided(words: str, width: int, among: Peers = NO_PEERS) -> str:
    line, fits = " ".join(words.split()), fits_in(width, 13)
    return line if fits(line) else shortened(line, fits, among.names) or beginning(line, fits)


def button_text(words: object, width: int = 260, among: Peers = NO_PEERS) -> str:
    """For buttons, actions and menus."""
    return elided(str(words), width, among).replace("&", "&&")


def tool_tip(words: object) -> str:
    """No words make no tip."""
    text = html.escape(str(words))
    return f"<qt>{text}</qt>" if text else ""
