"""One QPainter routine for each kind of mark, shared by the screen and by every export."""

from gui.page import marks
from gui.views.marks import areas, cards, heat, points, strokes
from gui.views.marks.easel import Easel


def paint_mark(easel: Easel, mark: marks.Mark) -> None:
    if mark.opacity <= 0:
        return
    easel.surface.painter.setOpacity(mark.opacity)
    match mark:
        case marks.Points():
            points.paint_points(easel, mark)
        case marks.Curve():
            strokes.paint_curve(easel, mark)
        case marks.Squares():
            areas.paint_squares(easel, mark)
        case marks.Segments():
            strokes.paint_segments(easel, mark)
        case marks.Line():
            strokes.paint_line(easel, mark)
        case marks.Arrow():
            strokes.paint_arrow(easel, mark)
        case marks.Boxes():
            areas.paint_boxes(easel, mark)
        case marks.Field():
            areas.paint_field(easel, mark)
        case marks.Regions():
            areas.paint_regions(easel, mark)
        case marks.Heat():
            heat.paint_heat(easel, mark)
        case marks.Card():
            cards.paint_card(easel, mark)
        case marks.Label():
            cards.paint_label(easel, mark)
        case marks.Handle():
            cards.paint_handle(easel, mark)
        case _:
            raise TypeError(f"no routine paints {type(mark).__name__}")
