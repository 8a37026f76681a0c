"""Painting labels and handles, whose words keep clear of each other."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from gui.page.color import PAPER
from gui.page.marks import Handle, Label, Side
from gui.views.lettering import Lettering, fitted
from gui.views.marks.painting import Painting
from gui.views.shortening import NO_PEERS, Peers
from gui.views.surface import MIDDLE, Surface
from gui.views.viewport import Viewport

HANDLE_RADIUS, DOT_RADIUS = 7.5, 4.6
HALO_RADIUS, LABEL_GAP = HANDLE_RADIUS + 5, 6
SLACK = 2  # a backing reaches this far beyond its letters
FARTHEST_NUDGE = 64
LEADER_FROM = 14  # words that are farther than this from their point are tied to it by a line
FADED = 0.5  # fainter marks push nothing aside, so that one can fade into another's place
_DIRECTIONS = {
    Side.CENTRE: QPointF(0, 0),
    Side.ABOVE: QPointF(0, -1),
    Side.BELOW: QPointF(0, 1),
    Side.LEFT: QPointF(-1, 0),
    Side.RIGHT: QPointF(1, 0),
}
Tagged = Label | Handle


def paint_tags(painting: Painting, marks: Sequence[Tagged]) -> None:
    surface, places = painting.surface, tag_places(painting.viewport, marks, painting.peers)
    for mark, place in places.items():
        surface.painter.setOpacity(mark.opacity)
        _paint_leader(surface, mark, painting.viewport.pixel(mark.at), place)
    for mark, place in places.items():
        surface.painter.setOpacity(mark.opacity)
        surface.box(place, PAPER.faded(0.75), radius=4)
        words = _words(mark, painting.viewport.rect, painting.peers)
        surface.text(words, place.center().x(), place.center().y(), mark.color, MIDDLE)
    for mark in marks:
        surface.painter.setOpacity(mark.opacity)
        _paint_spot(surface, mark, painting.viewport.pixel(mark.at))


def tag_places(
    viewport: Viewport, marks: Sequence[Tagged], peers: Peers = NO_PEERS
) -> dict[Tagged, QRectF]:
    """Where the words go. Each in turn gives way to the dots, the handles and the earlier words."""
    frame, places = viewport.rect, {}
    in_sight = frame.adjusted(-2, -2, 2, 2)
    spots = {mark: at for mark in marks if in_sight.contains(at := viewport.pixel(mark.at))}
    taken = [
        QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
        for mark, at in spots.items()
        if (radius := _spot_radius(mark)) and mark.opacity > FADED
    ]
    for mark, at in spots.items():
        if (words := _words(mark, frame, peers)).width:
            places[mark] = _nudged(_wanted_place(mark, words, at, frame), taken, frame)
            if mark.opacity > FADED:
                taken.append(_letters(places[mark]))
    return places


def _words(mark: Tagged, frame: QRectF, peers: Peers) -> Lettering:
    room = int(frame.width()) - 4 * SLACK
    if isinstance(mark, Handle):
        return fitted(mark.label, room, 13, True, 11, among=peers)
    return fitted(mark.text, room, 13, mark.bold, 11, among=peers)


def _spot_radius(mark: Tagged) -> float:
    if isinstance(mark, Handle):
        return HANDLE_RADIUS
    return DOT_RADIUS if mark.dot else 0


def _wanted_place(mark: Tagged, text: Lettering, at: QPointF, frame: QRectF) -> QRectF:
    """Beside the point, pushed back in if it would leave the figure."""
    side, gap = (Side.ABOVE, HALO_RADIUS) if isinstance(mark, Handle) else (mark.side, LABEL_GAP)
    direction = _DIRECTIONS[side]
    half_width, half_height = text.width / 2 + 3, text.height / 2 - 1
    x = at.x() + direction.x() * (gap + half_width)
    y = at.y() + direction.y() * (gap + half_height)
    if frame.top() + 2 * half_height - SLACK > at.y() - _spot_radius(mark) and direction.y() < 0:
        y = at.y() + gap + half_height  # there is no room above it
    x = min(max(x, frame.left() + half_width), frame.right() - half_width)
    y = min(max(y, frame.top() + half_height), frame.bottom() - half_height)
    return QRectF(x - half_width, y - half_height, 2 * half_width, 2 * half_height)


def _letters(place: QRectF) -> QRectF:
    return place.adjusted(SLACK, SLACK, -SLACK, -SLACK)


def _nudged(place: QRectF, taken: Sequence[QRectF], frame: QRectF) -> QRectF:
    """Moved by as little as clears what is taken, so that gliding words slide round each other."""
    letters = _letters(place)
    if not any(map(letters.intersects, taken)):
        return place
    reach = letters.adjusted(-FARTHEST_NUDGE, -FARTHEST_NUDGE, FARTHEST_NUDGE, FARTHEST_NUDGE)
    near = list(filter(reach.intersects, taken))
    moves = [
        move
        for other in near
        for move in (
            QPointF(0, other.top() - place.bottom()),
            QPointF(0, other.bottom() - place.top()),
            QPointF(other.left() - place.right(), 0),
            QPointF(other.right() - place.left(), 0),
        )
        if move.manhattanLength() <= FARTHEST_NUDGE
    ]
    for move in sorted(moves, key=QPointF.manhattanLength):
        moved = letters.translated(move)
        if frame.contains(moved) and not any(map(moved.intersects, near)):
            return place.translated(move)
    return place


def _paint_leader(surface: Surface, mark: Tagged, at: QPointF, place: QRectF) -> None:
    nearest = QPointF(
        min(max(at.x(), place.left()), place.right()), min(max(at.y(), place.top()), place.bottom())
    )
    if (nearest - at).manhattanLength() > LEADER_FROM:
        surface.line(at, nearest, mark.color.faded(0.55))


def _paint_spot(surface: Surface, mark: Tagged, at: QPointF) -> None:
    if isinstance(mark, Handle):
        surface.use(None, mark.color.faded(0.18)).drawEllipse(at, HALO_RADIUS, HALO_RADIUS)
        surface.use(mark.color, PAPER, 2.5).drawEllipse(at, HANDLE_RADIUS - 1, HANDLE_RADIUS - 1)
        surface.use(None, mark.color).drawEllipse(at, 2.2, 2.2)
    elif mark.dot:
        surface.use(PAPER, mark.color, 1.5).drawEllipse(at, DOT_RADIUS, DOT_RADIUS)
