"""What a slide holds, and where."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF

from gui.export.picture import Picture, paint_placed
from gui.export.slides import text
from gui.export.slides.text import MARGIN, WIDTH, SlideText, printable
from gui.page.color import MUTED
from gui.page.copying import as_text
from gui.page.figure import Figure
from gui.page.page import Page
from gui.text import Listing, _
from gui.views.arrangement import GAP, Column, Placement, arrange, column_height
from gui.views.explanation.blocks import Block, formula_block, paragraph, stacked
from gui.views.explanation.table_block import TableBlock
from gui.views.surface import Surface
from gui.views.theme import LIGHT
from gui.workspace.presentation import TitleCard
from gui.workspace.shown_run import ShownRun

BODY = QRectF(MARGIN, 148, WIDTH, 536)
GUTTER = 16
# Against the window. At 1.5 the working is in 16-point type, and an axis's numbers in 12.
ZOOMS = (1.6, 1.5, 1.4, 1.3, 1.2, 1.1, 1.0)
LEADING_ZOOM, SMALL_FIGURE_ZOOM = 1.5, 1.25
COLUMN_WIDTH, PAIRED_COLUMN_WIDTH = 540, 380
WORKING_WIDTH, SIDE_WIDTH = 376, 330  # where each has a column of its own
LEAST_ZOOM_IN_TWO_COLUMNS = 1.3
MOST_STRETCH = 1.5  # which makes a side plot square
MOST_DESCRIBED = 30  # of a figure's labels, in its alternative text
LEAST_WORKING_WIDTH = 250  # before it is zoomed; in less, tables lose their names


class SlidePicture(Picture):
    def __init__(
        self, rect: QRectF, title: str, description: str, paint_on_slide: Callable[[Surface], None]
    ) -> None:
        self.rect, self.paint_on_slide = rect, paint_on_slide
        self.size, self.theme = rect.size().toSize(), LIGHT
        self.title, self.description = printable(title), printable(description)

    def paint(self, surface: Surface) -> None:
        with surface.saved() as painter:
            painter.translate(-self.rect.topLeft())
            self.paint_on_slide(surface)


@dataclass(frozen=True)
class Slide:
    title: SlideText
    caption: SlideText
    notes: str
    pictures: Sequence[SlidePicture] = ()
    footer: SlideText | None = None  # a title slide has none, and no number


@dataclass(frozen=True)
class _Layout:
    figures: Sequence[Placement]
    working: Block
    working_at: QPointF
    zoom: float  # of the working


def title_slide(card: TitleCard) -> Slide:
    return Slide(
        SlideText.fitted(text.CARD_TITLE, card.title),
        SlideText.fitted(text.CARD_SUBTITLE, card.subtitle),
        printable(card.notes),
    )


def step_slide(shown_run: ShownRun, index: int, scene_name: str, notes: str) -> Slide:
    page = shown_run.page(index)
    if shown_run.view.enlarged:
        page = replace(page, figures=page.figures[: 2 if page.paired else 1])
    layout = _layout(page)
    pictures = [
        _figure_picture(shown_run, figure, placement)
        for figure, placement in zip(page.figures, layout.figures, strict=True)
    ]
    if layout.working.height:
        pictures.append(_working_picture(page, layout))
    return Slide(
        SlideText.fitted(text.TITLE, page.title),
        SlideText.fitted(text.CAPTION, page.caption),
        printable(notes),
        pictures,
        SlideText.fitted(text.FOOTER, f"{scene_name}  ·  {shown_run.run.steps[index].phase.title}"),
    )


def _layout(page: Page) -> _Layout:
    """The window's, unless a third column makes the type larger. Nothing on a slide scrolls."""
    two = _two_columns(page)
    if two.zoom >= LEAST_ZOOM_IN_TWO_COLUMNS or page.paired or len(page.figures) == 1:
        return two
    return max(two, _three_columns(page), key=lambda layout: layout.zoom)


def _two_columns(page: Page) -> _Layout:
    board, column = _cut(BODY, PAIRED_COLUMN_WIDTH if page.paired else COLUMN_WIDTH)
    beside = () if page.paired else page.figures[1:]
    working, zoom = _fitted_working(page, column, beside)
    if not working.height and not beside:
        board = BODY
    height = math.ceil(zoom * working.height)
    figures = _figures(page, board, Column(column, height, 0), zoom)
    return _Layout(figures, working, column.topLeft(), zoom)


def _three_columns(page: Page) -> _Layout:
    rest, last = _cut(BODY, WORKING_WIDTH)
    board, middle = _cut(rest, SIDE_WIDTH)
    working, zoom = _fitted_working(page, last, ())
    beside = page.figures[1:]
    least = column_height(beside, middle.width(), least=True)
    side_zoom = min((middle.height() - GAP * len(beside)) / least, SMALL_FIGURE_ZOOM)
    leading, *others = _figures(page, board, Column(middle, 0, 0), side_zoom)
    return _Layout([leading, *_spread(others, middle)], working, last.topLeft(), zoom)


def _spread(placements: Sequence[Placement], column: QRectF) -> Iterator[Placement]:
    """From the top, and taller by the room that the window keeps for its text."""
    used = sum(each.rect.height() for each in placements)
    stretch = min((column.height() - GAP * (len(placements) - 1)) / used, MOST_STRETCH)
    top = column.top()
    for each in placements:
        rect = QRectF(column.left(), top, column.width(), int(stretch * each.rect.height()))
        yield replace(each, rect=rect)
        top = rect.bottom() + GAP


def _figures(page: Page, board: QRectF, column: Column, side_zoom: float) -> list[Placement]:
    """The leading figure keeps its size of type, however crowded the column is."""
    if page.paired:
        return arrange(page, board, column, zoom=SMALL_FIGURE_ZOOM).figures
    leading = arrange(page, board, column, enlarged=True, zoom=LEADING_ZOOM)
    return [*leading.figures, *arrange(page, board, column, zoom=side_zoom).figures[1:]]


def _cut(rect: QRectF, right_width: int) -> tuple[QRectF, QRectF]:
    left = rect.adjusted(0, 0, -right_width - GUTTER, 0)
    return left, rect.adjusted(left.width() + GUTTER, 0, 0, 0)


def _fitted_working(page: Page, column: QRectF, beside: Sequence[Figure]) -> tuple[Block, float]:
    """At the greatest zoom that leaves room for the figures `beside`."""
    for zoom in (each for each in ZOOMS if column.width() / each >= LEAST_WORKING_WIDTH):
        width = column.width() / zoom
        working = stacked(list(_working_blocks(page, width)), GAP)
        height = working.height + column_height(beside, width, least=True)
        if zoom * height <= column.height():
            return working, zoom
    return working, column.height() / height


def _working_blocks(page: Page, width: float) -> Iterator[Block]:
    for formula in page.formulas:
        if block := formula_block(formula, width, typeset=True, chips=None):
            yield block
    if page.table is not None:
        table = TableBlock(page.table, width)
        yield Block(width, table.height, table.paint)
    for line in (*page.printed_lines(), *page.notes):
        yield paragraph(line, width, 12, MUTED)


def _figure_picture(shown_run: ShownRun, figure: Figure, placement: Placement) -> SlidePicture:
    words = dict.fromkeys(filter(None, [figure.title, *figure.labels()]))
    description = str(Listing(words, most=MOST_DESCRIBED))
    paint = partial(paint_placed, shown_run=shown_run, figure=figure, at=placement)
    return SlidePicture(placement.rect, figure.title, description, paint)


def _working_picture(page: Page, layout: _Layout) -> SlidePicture:
    def paint(surface: Surface) -> None:
        with surface.saved() as painter:
            painter.translate(layout.working_at)
            painter.scale(layout.zoom, layout.zoom)
            layout.working.paint(surface, 0, 0)

    rows = [page.table.headers, *(row.cells for row in page.table.rows)] if page.table else []
    lines = [
        *(formula.latex for formula in page.formulas),
        as_text(page.formulas),
        *(" | ".join(cells) for cells in rows),
        *page.printed_lines(),
        *page.notes,
    ]
    size = QSizeF(layout.working.width, layout.working.height) * layout.zoom
    rect = QRectF(layout.working_at, size.toSize())
    return SlidePicture(rect, _("Working"), "\n".join(filter(None, lines)), paint)
