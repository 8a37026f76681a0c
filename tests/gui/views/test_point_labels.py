"""Where the labels of points stand."""

import numpy as np

from gui.views.marks.points import _label_places


def test_a_long_label_stays_within_the_sides_even_where_that_is_crowded():
    pixels = np.array([(290.0, 100.0), (250.0, 95.0), (250.0, 105.0), (10.0, 50.0), (50.0, 50.0)])
    places = _label_places(pixels, 3, np.full(5, 80.0), left=0, right=300)
    assert all(40 <= x <= 260 for x, _y in places)
