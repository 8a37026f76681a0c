"""Blocks on A4 pages, in black and white."""

from collections.abc import Sequence
from dataclasses import replace
from types import TracebackType

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from gui.page.color import MUTED
from gui.views.explanation.blocks import Block
from gui.views.lettering import fitted
from gui.views.surface import MIDDLE, Surface
from gui.views.theme import LIGHT

BLACK_AND_WHITE = replace(
    LIGHT, name="paper", ink="#000000", model="#000000", muted="#555555", faint="#dddddd"
)
WIDTH, HEIGHT = 740, 1070  # of the text, in pixels
RESOLUTION, MARGIN_MILLIMETRES = 104, 14.5
GAP = 14

Pages = Sequence[Sequence[Block]]


def paginated(blocks: Sequence[Block]) -> Pages:
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if pages[-1] and _height_of([*pages[-1], block]) > HEIGHT:
            pages.append([])
        pages[-1].append(block)
    return pages


def on_two_pages(blocks: Sequence[Block]) -> Pages:
    """Or on one. Blocks that need more are shared out evenly, to be printed smaller."""
    pages = paginated(blocks)
    halves = ([blocks[:cut], blocks[cut:]] for cut in range(1, len(blocks)))
    return pages if len(pages) <= 2 else min(halves, key=lambda both: max(map(_height_of, both)))


def _height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height + GAP for block in blocks) - GAP


class Paper:
    """A PDF in the making. `content` is there once it has been left."""

    def __init__(self, title: str) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = writer = QPdfWriter(self._buffer)
        writer.setResolution(RESOLUTION)
        writer.setTitle(title)
        writer.setCreator("MelonLab")
        size, margins = QPageSize(QPageSize.PageSizeId.A4), QMarginsF() + MARGIN_MILLIMETRES
        upright, unit = QPageLayout.Orientation.Portrait, QPageLayout.Unit.Millimeter
        writer.setPageLayout(QPageLayout(size, upright, margins, unit))
        self._is_blank = True
        self.content = b""

    def __enter__(self) -> "Paper":
        self._surface = Surface(QPainter(self._writer), BLACK_AND_WHITE, vector=True)
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._surface.painter.end()
        self.content = bytes(self._buffer.data().data())

    def add(self, pages: Pages, owner: str = "") -> None:
        """Each page names its owner at the foot, since pages come apart."""
        for number, blocks in enumerate(pages, 1):
            if not self._is_blank:
                self._writer.newPage()
            self._is_blank = False
            with self._surface.saved() as painter:
                scale, y = min(HEIGHT / max(_height_of(blocks), 1), 1), 0.0
                painter.scale(scale, scale)
                for block in blocks:
                    block.paint(self._surface, 0, y)
                    y += block.height + GAP
            foot = fitted(f"{owner}    {number} / {len(pages)}".strip(), WIDTH, 10)
            self._surface.text(foot, WIDTH / 2, HEIGHT + 16, MUTED, MIDDLE)
