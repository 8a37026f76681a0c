"""The text of a slide: where it goes, and at what size it fits."""

import re
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSize

from gui.page.color import INK, MODEL, MUTED, Color
from gui.views.lettering import Lettering, lettering
from gui.views.shortening import beginning

SLIDE = QSize(1280, 720)
POINTS_PER_UNIT = 0.75
MARGIN = 28
WIDTH = SLIDE.width() - 2 * MARGIN
# XML cannot hold most of these, and no font shows them.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class TextBox:
    rect: QRectF
    size: int
    smallest: int
    color: Color = INK
    bold: bool = False
    across: float = 0  # where the text stands in the box, as a share of the spare room
    down: float = 0


TITLE = TextBox(QRectF(MARGIN, 14, WIDTH, 56), 36, 18, bold=True, down=0.5)
CAPTION = TextBox(QRectF(MARGIN, 70, WIDTH, 72), 24, 16)
FOOTER = TextBox(QRectF(MARGIN + 80, 690, WIDTH - 160, 24), 16, 12, MUTED, across=0.5, down=0.5)
NUMBER = TextBox(QRectF(MARGIN + WIDTH - 70, 690, 70, 24), 16, 16, MUTED, across=1, down=0.5)
CARD_TITLE = TextBox(QRectF(100, 110, 1080, 260), 60, 20, MODEL, bold=True, across=0.5, down=1)
CARD_SUBTITLE = TextBox(QRectF(100, 394, 1080, 250), 32, 16, across=0.5)


@dataclass(frozen=True)
class SlideText:
    box: TextBox
    words: str
    size: int

    @classmethod
    def fitted(cls, box: TextBox, words: str) -> "SlideText":
        """Made smaller, and as a last resort cut short."""

        def fits(size: int, words: str) -> bool:
            paragraphs = cls(box, words, size).paragraphs()
            return sum(each.height for each in paragraphs) <= box.rect.height()

        words = printable(words)
        for size in range(box.size, box.smallest - 1, -2):
            if fits(size, words):
                return cls(box, words, size)
        return cls(box, beginning(words, partial(fits, box.smallest)), box.smallest)

    def paragraphs(self) -> list[Lettering]:
        width = self.box.rect.width()
        return [lettering(each, self.size, self.box.bold, width) for each in self.words.split("\n")]


def printable(text: str) -> str:
    return CONTROLS.sub("", text)
