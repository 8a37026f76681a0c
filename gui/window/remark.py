"""A passing message over the figures, which needs no answer."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

WIDEST = 560


class Remark(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("remark")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.hide()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, words: str) -> None:
        parent = self.parentWidget()
        assert parent is not None
        self.setText(words)
        self.setWordWrap(False)
        width = min(self.sizeHint().width() + 2, WIDEST, parent.width() - 20)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        self.move((parent.width() - width) // 2, parent.height() - self.height() - 30)
        self.show()
        self.raise_()
        self._timer.start(3000 + 70 * len(words))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
