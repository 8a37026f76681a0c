"""A passing message over the figures, which needs no answer."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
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
        parent.installEventFilter(self)

    def say(self, words: str) -> None:
        self.setText(words)
        self._place()
        self.show()
        self.raise_()
        self._timer.start(3000 + 70 * len(words))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def _place(self) -> None:
        parent = self.parentWidget()
        assert parent is not None
        self.setWordWrap(False)
        width = min(self.sizeHint().width() + 2, WIDEST, parent.width() - 20)
        self.setWordWrap(True)
        self.resize(width, self.heightForWidth(width))
        self.move((parent.width() - width) // 2, parent.height() - self.height() - 30)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
