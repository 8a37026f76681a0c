"""What each model has learned, as small pictures side by side."""

import math
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from gui import kit
from gui.kit.class_regions import classify_near_borders
from gui.lessons.evaluation.model_comparison.state import State
from gui.lessons.evaluation.model_comparison.study import Entrant
from gui.lessons.evaluation.shared.canvas import SplitCanvas
from gui.text import _

CELLS = 108  # along each side of a picture
MOST_QUERIES, MOST_POINTS = 3000, 200
WIDTH, HEIGHT = 590, 500  # pixels for all the pictures
CAPTION, GAP = 22, 8


def can_be_drawn(canvas: SplitCanvas) -> bool:
    """A category or a pixel has no mean for a slice to pass through."""
    numeric = all(column.is_numeric for column in canvas.samples.features)
    if canvas.regression:
        return numeric and canvas.exists and not canvas.is_slice
    return numeric and len(canvas.shown) == 2 and not canvas.shows_pictures


def surface(lesson: State, entrant: Entrant) -> kit.Mark:
    """In the unit square. It is kept, since a kernel machine or kNN is slow to ask."""
    canvas = lesson.canvas
    key = (entrant, tuple(canvas.shown))
    if key not in lesson.surfaces:
        lesson.surfaces[key] = (_curve if canvas.regression else _regions)(canvas, entrant)
    return lesson.surfaces[key]


def figure(lesson: State) -> kit.Figure:
    canvas, entrants = lesson.canvas, lesson.study.running
    columns = min(math.ceil(math.sqrt(len(entrants))), 4)
    lines = math.ceil(len(entrants) / columns)
    size = np.array([WIDTH / columns - GAP, HEIGHT / lines - CAPTION])
    size[1] = min(size[1], 1.1 * size[0])
    rows = kit.thinned(len(canvas.xy), MOST_POINTS)
    points = _in_unit_square(canvas, canvas.xy[rows])
    marks: list[kit.Mark] = []
    for place, entrant in enumerate(entrants):
        line, column = divmod(place, columns)
        corner = np.array([column * (size[0] + GAP) + GAP / 2, -(line + 1) * (size[1] + CAPTION)])
        box = kit.Box(*corner, *(corner + size))
        above = kit.Box(box.left - GAP / 2, box.top, box.right + GAP / 2, box.top + CAPTION - 3)
        name = kit.Cell(str(entrant.name), bold=entrant is lesson.best)
        marks += [
            _placed(surface(lesson, entrant), corner, size),
            kit.Card(f"frame {entrant.id}", box, (), outline=kit.FAINT, radius=0),
            kit.Points(
                f"samples {entrant.id}",
                corner + size * points,
                canvas.styles[rows],
                rows=canvas.samples.rows[rows],
                size=1.3 / (columns + 0.5),
            ),
            kit.Card(f"name {entrant.id}", above, (name,), text_size=12),
        ]
    across, up = (column.name for column in canvas.columns)
    title = _("Across: {x}; up: {y}", x=across, y=up)
    x, y = kit.Axis("", 0, WIDTH), kit.Axis("", -lines * (size[1] + CAPTION) - 2, 0)
    return canvas.keyed(kit.Figure("surfaces", title, x, y, marks, unit=kit.Unit(1.3, 1.3)))


def _in_unit_square(canvas: SplitCanvas, xy: Floats) -> Floats:
    x, y = canvas.axes
    return (xy - (x.low, y.low)) / (x.length, y.length)


def _placed(mark: kit.Mark, corner: Floats, size: Floats) -> kit.Mark:
    if isinstance(mark, kit.Curve):
        return replace(mark, xy=corner + size * mark.xy)
    assert isinstance(mark, kit.Boxes)
    return replace(mark, bounds=np.tile(corner, 2) + np.tile(size, 2) * mark.bounds)


def _curve(canvas: SplitCanvas, entrant: Entrant) -> kit.Mark:
    xy = _in_unit_square(canvas, canvas.fitted_curve(entrant.model)).clip(0, 1)
    return kit.Curve(f"model {entrant.id}", xy, color=kit.MODEL, width=2.5)


def _regions(canvas: SplitCanvas, entrant: Entrant) -> kit.Mark:
    """A box for each run of one class along a line of cells."""

    def classify(xy: Floats) -> Integers:
        return canvas.samples.styles[entrant.model.predict(canvas.lift(xy)).astype(np.intp)]

    centres = (np.arange(CELLS) + 0.5) / CELLS
    x, y = np.meshgrid(*(axis.low + axis.length * centres for axis in canvas.axes))
    styles = classify_near_borders(classify, MOST_QUERIES, np.column_stack([x.ravel(), y.ravel()]))
    begins = np.flatnonzero((styles != np.roll(styles, 1)) | (np.arange(CELLS**2) % CELLS == 0))
    line, left = np.divmod(begins, CELLS)
    right = left + np.diff(begins, append=CELLS**2)
    bounds = np.column_stack([left, line, right, line + 1]) / CELLS
    return kit.Boxes(f"model {entrant.id}", bounds, styles[begins], alpha=0.2)
