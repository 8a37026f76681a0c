"""One QPainter routine for each kind of mark, shared by the screen and by every export."""

from collections.abc import Sequence

from gui.page import marks
from gui.page.grid import GridOutline
from gui.views.marks import areas, cards, gauges, heat, points, strokes, tags
from gui.views.marks.painting import Painting


def paint_marks(painting: Painting, all_marks: Sequence[marks.Mark]) -> None:
    """In their own order, except that whatever is to be read or grasped goes on top."""
    painter, shown = painting.surface.painter, [mark for mark in all_marks if mark.opacity > 0]
    clouds = [mark for mark in shown if isinstance(mark, marks.Points)]
    for mark in shown:
        if not isinstance(mark, tags.Tagged):
            _paint_mark(painting, mark)
    for cloud in clouds:
        painter.setOpacity(cloud.opacity)
        points.paint_row_numbers(painting, cloud)
    tags.paint_tags(painting, [mark for mark in shown if isinstance(mark, tags.Tagged)])
    painter.setOpacity(1)
    for cloud in clouds:
        points.paint_hovered_picture(painting, cloud)


def _paint_mark(painting: Painting, mark: marks.Mark) -> None:
    painting.surface.painter.setOpacity(mark.opacity)
    match mark:
        case marks.Points():
            points.paint_points(painting, mark)
        case marks.Curve():
            strokes.paint_curve(painting, mark)
        case marks.Squares():
            areas.paint_squares(painting, mark)
        case marks.Segments():
            strokes.paint_segments(painting, mark)
        case marks.Line():
            strokes.paint_line(painting, mark)
        case marks.Arrow():
            strokes.paint_arrow(painting, mark)
        case marks.Boxes():
            areas.paint_boxes(painting, mark)
        case marks.Field():
            areas.paint_field(painting, mark)
        case marks.Regions():
            areas.paint_regions(painting, mark)
        case marks.Heat():
            heat.paint_heat(painting, mark)
        case marks.Gauge():
            gauges.paint_gauge(painting, mark)
        case marks.GaugeWords():
            gauges.paint_gauge_words(painting, mark)
        case GridOutline():
            cards.paint_grid_outline(painting, mark)
        case marks.Card():
            cards.paint_card(painting, mark)
        case _:
            raise TypeError(f"no routine paints {type(mark).__name__}")
