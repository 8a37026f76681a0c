"""The answers that a question accepts, as data for the web page's script.

The question itself is asked what it accepts, so the page and the window cannot disagree.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from PySide6.QtCore import QRectF

from gui.page.marks import Card, Point
from gui.page.questions import ANSWER, ChooseOne, ClickSpot, Question, TypeNumber
from gui.views.frame import Frame
from gui.views.marks.cards import cell_rectangles

ROUNDED_PLACES = range(-3, 1)  # of a rounding's last digit, against the value's first


@dataclass(frozen=True)
class Options:
    right: list[int]
    kind: str = "options"


@dataclass(frozen=True)
class Rounding:
    number: float
    digits: int  # significant ones, as typed


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    roundings: list[Rounding]  # right as well, though they may lie outside
    kind: str = "range"


@dataclass(frozen=True)
class Ellipse:
    centre: Point
    radii: Point
    # The coordinates at the corners of the question's first picture.
    top_left: Point
    bottom_right: Point
    kind: str = "ellipse"


@dataclass(frozen=True)
class OptionCell:
    """A place in a picture where a tap chooses an option."""

    option: int
    rect: QRectF


def accepted(question: Question, first: Frame) -> Options | Range | Ellipse:
    match question:
        case ChooseOne():
            return Options(sorted(map(int, question.right)))
        case TypeNumber():
            value, reach = float(question.value), question.tolerance
            return Range(value - reach, value + reach, _roundings(question))
        case ClickSpot():
            start, end = map(first.viewport.point, (first.rect.topLeft(), first.rect.bottomRight()))
            return Ellipse(question.spot, question.reach, start, end)
    raise TypeError(f"the web page cannot ask a {type(question).__name__}")


def option_cells(frame: Frame) -> Iterator[OptionCell]:
    for card in frame.figure.marks:
        if isinstance(card, Card):
            for cell, rect in cell_rectangles(card, frame.viewport.rectangle(card.box)):
                if cell.click and cell.click[0].parameter is ANSWER:
                    yield OptionCell(int(str(cell.click[0].value)), rect)


def _roundings(question: TypeNumber) -> list[Rounding]:
    value = Decimal(str(question.value))
    tried = [
        value.quantize(Decimal(1).scaleb(value.adjusted() + place), direction)
        for place in ROUNDED_PLACES
        for direction in (ROUND_FLOOR, ROUND_CEILING)
    ]
    return [
        Rounding(float(each), len(each.as_tuple().digits))
        for each in tried
        if question.is_right(str(each))
    ]
