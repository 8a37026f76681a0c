"""The data of the examples: curved sheets, a spiral and digits."""

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.data.editing.rows import remove_rows
from gui.data.generators import DECIMALS
from gui.text import Name, Text


def _in_order(title: Text, points: Floats) -> kit.Dataset:
    """Rows that run from one end of a shape to the other, coloured by how far along they are."""
    features = [
        kit.Column(Name(f"x{axis + 1}"), values.round(DECIMALS))
        for axis, values in enumerate(points.T)
    ]
    along = np.linspace(0, 1, len(points)).round(DECIMALS)
    colour = kit.Column(Name("position", chinese="位置"), along, role=kit.Role.TARGET)
    return kit.Dataset(title, (*features, colour), geometric=True)


def sheet(name: str, size: int = 800) -> kit.Dataset:
    """One of the generated sheets, made wider so that its map is more than a strip."""
    shape, recipe = kit.SHAPES[name], kit.Recipe(size, noise=0.05, classes=size)
    points = shape.place(np.arange(size), recipe, np.random.default_rng(0))
    return _in_order(shape.title, points * (1, 1, 1.4))


def spiral(title: Text, copies: int = 1) -> kit.Dataset:
    count = 90 // copies
    angles = 3.4 * np.pi * np.sqrt(np.linspace(0.06, 1, count))
    points = 0.42 * angles[:, np.newaxis] * np.column_stack([np.cos(angles), np.sin(angles)])
    points += np.random.default_rng(0).normal(scale=0.04, size=points.shape)
    return _in_order(title, np.repeat(points, copies, axis=0))


def some_digits(count: int = 500) -> kit.Dataset:
    digits = kit.library.load("digits")
    return remove_rows(digits, np.arange(count, digits.row_count))
