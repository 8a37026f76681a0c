"""Where trees cut a feature. Between neighbouring cuts, whatever they vote for is constant."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from algorithms.arrays import Floats, Integers, Labels
from algorithms.trees.splits import Subset, Sweep
from algorithms.trees.tree import Tree
from gui import kit
from gui.kit.rectangles import finite
from gui.lessons.ensembles.shared.rounds import MOST_DOTS

MOST_CELLS = 20_000


def cuts_of(trees: Iterable[Tree], attribute: int) -> Floats:
    splits = (node.split for tree in trees for node in tree.nodes_ if node.children)
    cuts = {split.threshold for split in splits if split.attribute == attribute}
    return np.sort(np.array(list(cuts), dtype=np.float64))


def one_in_each(cuts: Floats) -> Floats:
    """A value from each interval. A cut belongs to the one below it."""
    return np.append(cuts, np.nextafter(cuts[-1], np.inf) if len(cuts) else 0.0)


def edges_of(cuts: Floats) -> Floats:
    return np.concatenate([[-np.inf], cuts, [np.inf]])


def root_sweep(tree: Tree, X: Floats, y: Labels, attribute: int) -> Sweep | None:
    """Every threshold that the fitted tree could have begun with. None for a constant feature."""
    return tree.samples(X, y, Subset(np.arange(len(X)), np.ones(len(X)))).sweep(attribute)


def sweep_chart(
    title: str, label: str, thresholds: Floats, scores: Floats, chosen: tuple[float, float]
) -> kit.Figure:
    """A score at each threshold, with a spot on the `chosen` one."""
    xy = np.column_stack([thresholds, scores])[kit.thinned(len(scores))]
    marks = [
        kit.Curve("scores", xy, color=kit.MODEL, dots=len(scores) <= MOST_DOTS),
        kit.spot("cut", chosen),
    ]
    return kit.plot("thresholds", title, label, kit.Axis.from_zero("", scores), marks)


def exact_regions(
    canvas: kit.Canvas, trees: Sequence[Tree], classify: Callable[[Floats], Integers], key: str
) -> list[kit.Mark] | None:
    """The classes' regions, then their boundary. None if the trees make too many cells.

    `classify` takes whole samples, and each classifier needs its own `key`.
    """
    across, up = [*(cuts_of(trees, each) for each in canvas.shown), np.empty(0)][:2]
    if (len(across) + 1) * (len(up) + 1) > MOST_CELLS:
        return None
    inside = np.meshgrid(one_in_each(across), one_in_each(up), indexing="ij")
    labels = classify(canvas.lift(np.column_stack([each.ravel() for each in inside])))
    labels = labels.reshape(inside[0].shape)
    x, y = edges_of(across), edges_of(up)

    # In each column of cells, a run of one class is one box.
    changes = np.diff(labels, axis=1) != 0
    ends = np.ones((len(labels), 1), dtype=bool)
    column, first = np.nonzero(np.hstack([ends, changes]))
    last = np.nonzero(np.hstack([changes, ends]))[1]
    bounds = np.column_stack([x[column], y[first], x[column + 1], y[last + 1]])
    boxes = kit.Boxes(f"regions {key}", bounds, canvas.samples.styles[labels[column, first]], 0.14)

    i, j = np.nonzero(changes)
    level = np.column_stack([x[i], y[j + 1], x[i + 1], y[j + 1]])
    i, j = np.nonzero(np.diff(labels, axis=0))
    lines = np.vstack([level, np.column_stack([x[i + 1], y[j], x[i + 1], y[j + 1]])])
    starts, stops = finite(canvas, lines[:, :2]), finite(canvas, lines[:, 2:])
    return [boxes, kit.Segments(f"boundary {key}", starts, stops, color=kit.INK)]
