"""Data sets of points in a plane: the blank canvas, and anything generated to lie on it."""

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.data.dataset import Column, Dataset, Role
from gui.text import Name, Text

CANVAS_REACH = 5.0  # the blank canvas runs this far from the origin each way


def labelled_points(
    title: Text, xy: Floats, classes: Integers, class_count: int, *, drawn: bool = False
) -> Dataset:
    features = [Column(Name(f"x{axis + 1}"), xy[:, axis].copy()) for axis in range(xy.shape[1])]
    names = tuple(Name(f"C{number + 1}") for number in range(class_count))
    target = Column(Name("class", chinese="类别"), classes.astype(np.float64), names, Role.TARGET)
    return Dataset(title, (*features, target), geometric=True, drawn=drawn)


def measured_points(title: Text, x: Floats, y: Floats) -> Dataset:
    return Dataset(title, (Column(Name("x"), x), Column(Name("y"), y, role=Role.TARGET)))


def blank_table() -> Dataset:
    """No column has a type yet: each takes that of the first cell typed into it."""
    features = [Column(Name(name), np.empty(0)) for name in ("x1", "x2")]
    return Dataset(Text("My table"), (*features, Column(Name("y"), np.empty(0), role=Role.TARGET)))


def blank_canvas() -> Dataset:
    nothing = np.empty(0, dtype=np.intp)
    return labelled_points(Text("My points"), np.empty((0, 2)), nothing, 4, drawn=True)
