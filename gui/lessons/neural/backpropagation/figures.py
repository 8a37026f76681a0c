"""The canvas with a network's answers, and the error curves."""

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.neural import NetworkRegressor
from algorithms.neural.layers import Layers
from gui import kit
from gui.lessons.neural.backpropagation.state import State
from gui.text import _


def answers(lesson: State, layers: Layers) -> kit.Figure:
    model, canvas = lesson.model, lesson.canvas
    if isinstance(model, NetworkRegressor):
        x = np.linspace(canvas.axes[0].low, canvas.axes[0].high, 160)
        fitted = model.values(model.outputs(canvas.lift(x[:, np.newaxis]), layers)[-1])
        curve = kit.Curve("fit", (x, np.nan_to_num(fitted)), color=kit.MODEL, width=2.5)
        return canvas.figure([curve, canvas.points()])

    def classes(X: Floats) -> Integers:
        return np.asarray(model.probabilities(model.outputs(X, layers)[-1]).argmax(axis=1))

    regions = kit.regions_by_position(canvas, lambda xy: classes(canvas.lift(xy)))
    return canvas.figure([regions, canvas.points(classes(lesson.samples.X))])


def error_curves(lesson: State, count: int | None = None) -> kit.Figure:
    """Through so many checkpoints, on axes that hold the whole of both trainings."""
    marks, trainings = [], {kit.MODEL: lesson.standard, kit.FOCUS: lesson.accumulated}
    for place, (color, training) in enumerate(trainings.items()):
        xy = ([each.epoch for each in training.checkpoints[:count]], training.errors[:count])
        marks.append(kit.Curve(f"errors {place}", xy, color=color, legend=str(training.name)))
    # An error that soars would flatten the rest.
    top = min(
        max(lesson.standard.errors + lesson.accumulated.errors), 4 * lesson.standard.errors[0]
    )
    x = kit.Axis.from_zero(_("epoch"), lesson.model.stages_[-1].until, 0.04, whole=True)
    return kit.plot("errors", _("The mean error"), x, kit.Axis.from_zero("E", top), marks)
