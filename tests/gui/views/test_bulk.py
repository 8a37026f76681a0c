"""Arrays handed to Qt in bulk draw what Qt's own objects draw, one at a time."""

import numpy as np
import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPixmap

from gui.views import bulk

# Whole numbers, in an order that is not contiguous in memory.
FIRST, SECOND = np.random.default_rng(0).integers(5, 40, (2, 2, 7)).astype(float).transpose(0, 2, 1)
ROWS = np.hstack([FIRST, SECOND]).tolist()


def drawn(draw=lambda painter: None):
    image = QImage(90, 90, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        draw(painter)
    return image


@pytest.mark.parametrize(
    ("in_bulk", "singly"),
    [
        (bulk.draw_lines, lambda painter, row: painter.drawLine(QLineF(*row))),
        (bulk.draw_rectangles, lambda painter, row: painter.drawRect(QRectF(*row))),
    ],
)
def test_lines_and_rectangles(qapp, in_bulk, singly):
    expected = drawn(lambda painter: [singly(painter, row) for row in ROWS])
    assert drawn(lambda painter: in_bulk(painter, FIRST, SECOND)) == expected
    assert drawn(lambda painter: in_bulk(painter, FIRST[:0], SECOND[:0])) == drawn()


def test_sprites(qapp):
    sprite = QPixmap(4, 4)
    sprite.fill(Qt.GlobalColor.red)
    corners = [QPointF(x - 2, y - 2) for x, y in FIRST]
    expected = drawn(lambda painter: [painter.drawPixmap(each, sprite) for each in corners])
    assert drawn(lambda painter: bulk.draw_sprites(painter, sprite, FIRST, 1)) == expected
    assert drawn(lambda painter: bulk.draw_sprites(painter, sprite, FIRST[:0], 1)) == drawn()


def test_a_path_in_pieces():
    expected = QPainterPath()
    for position, (x, y) in enumerate(FIRST):
        (expected.moveTo if position in (0, 3) else expected.lineTo)(x, y)
    assert bulk.path_through(FIRST, np.array([3])) == expected
    assert bulk.path_through(FIRST[:0]).isEmpty()
