"""A widget that shows a block, laid out to whatever width it is given."""

import math
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.views.explanation.blocks import Block
from gui.views.surface import Surface
from gui.views.theme import Theme
from gui.workspace.containment import contained

LEAST_WIDTH = 200


class BlockView(QWidget):
    def __init__(self, theme: Theme, lay_out: Callable[[float], Block]) -> None:
        super().__init__()
        self.theme, self._lay_out = theme, lru_cache(maxsize=4)(lay_out)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return math.ceil(self._lay_out(max(width, LEAST_WIDTH)).height) + 1

    @contained()
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._lay_out(max(self.width(), LEAST_WIDTH)).paint(Surface(painter, self.theme), 0, 0)
