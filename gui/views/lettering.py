"""Text in the bundled fonts. It is always plain: nothing in it is read as markup."""

from collections.abc import Callable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainterPath,
    QTextLayout,
    QTextOption,
)

import resources
from gui.file_names import for_qt
from gui.views.shortening import NO_PEERS, Peers, beginning, shortened

FAMILIES = ["MelonLab Sans", "MelonLab Math", "MelonLab Hanzi"]
LINE_HEIGHT = 1.45
BASELINE = 1.08  # below the top of a line, in ems
SMALLEST_NUMBER = 6


@cache
def load_fonts() -> None:
    for path in sorted((resources.FOLDER / "fonts").glob("*.[ot]tf")):
        QFontDatabase.addApplicationFont(for_qt(path))


@cache
def font(size: int, bold: bool = False) -> QFont:
    load_fonts()
    result = QFont(FAMILIES)
    result.setPixelSize(size)
    result.setBold(bold)
    # Unhinted across, text is as wide in an export as on screen.
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result


class Lettering:
    """Text that has been shaped and, given a width, wrapped."""

    def __init__(
        self, text: str, size: int, bold: bool, wrap_at: float | None, stands_for: str = ""
    ) -> None:
        self.stands_for = stands_for  # the full text, if this is a shortening of it
        self.layout = QTextLayout(text, font(size, bold))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.layout.setTextOption(option)
        self.layout.setCacheEnabled(True)
        self.width = self.height = 0.0
        self.layout.beginLayout()
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(wrap_at or 1e5)
            # Fallback fonts have other ascents; one baseline keeps mixed scripts level.
            line.setPosition(QPointF(0, self.height + round(BASELINE * size) - line.ascent()))
            self.width = max(self.width, line.naturalTextWidth())
            self.height += round(LINE_HEIGHT * size)
        self.layout.endLayout()

    def outlines(self) -> QPainterPath:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for run in self.layout.glyphRuns():
            for glyph, position in zip(run.glyphIndexes(), run.positions(), strict=True):
                path.addPath(run.rawFont().pathForGlyph(glyph).translated(position))
        return path


@lru_cache(maxsize=2048)
def lettering(text: str, size: int, bold: bool = False, wrap_at: float | None = None) -> Lettering:
    return Lettering(text, size, bold, wrap_at)


@lru_cache(maxsize=4096)
def text_ems(text: str) -> float:
    """Its width in type of any size."""
    return QFontMetricsF(font(13)).horizontalAdvance(text) / 13


def fitted(
    text: str,
    width: int,
    size: int,
    bold: bool = False,
    smallest: int = 9,
    *,
    among: Peers = NO_PEERS,
) -> Lettering:
    """One line within `width`: made smaller, and then shortened so as to differ from its peers."""
    whole = lettering(text, size, bold)
    if whole.width <= width:
        return whole
    size = max(int(size * width / whole.width), min(smallest, size))
    whole = lettering(text, size, bold)
    if whole.width <= width + 1:
        return whole
    return _shortened(text, width + 1, size, bold, among.names)


@lru_cache(maxsize=2048)
def _shortened(text: str, width: int, size: int, bold: bool, names: frozenset[str]) -> Lettering:
    """Rather than lose a number, the type gets smaller still."""
    for smaller in range(size, min(SMALLEST_NUMBER, size) - 1, -1):
        if short := shortened(text, fits_in(width, smaller, bold), names):
            return Lettering(short, smaller, bold, None, stands_for="" if short == text else text)
    return Lettering(beginning(text, fits_in(width, size, bold)), size, bold, None, stands_for=text)


def fits_in(width: float, size: int, bold: bool = False) -> Callable[[str], bool]:
    return lambda text: lettering(text, size, bold).width <= width
