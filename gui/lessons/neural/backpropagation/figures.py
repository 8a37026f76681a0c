"""The canvas with a network's answers, and the error curves."""

from algorithms.neural.layers import Layers
from gui import kit
from gui.lessons.neural.backpropagation.state import State
from gui.text import _


def answers(lesson: State, layers: Layers) -> kit.Figure:
    samples = lesson.samples
    predicted = lesson.answers(samples.X, layers) if samples.classes else None
    return lesson.canvas.figure([lesson.answer_mark(layers), lesson.canvas.points(predicted)])


def error_curves(lesson: State, count: int) -> kit.Figure:
    """Through so many checkpoints, on axes that hold the whole of both trainings."""
    marks = []
    for place, color in enumerate((kit.MODEL, kit.FOCUS)):
        training = lesson.trainings[place]
        xy = ([each.epoch for each in training.checkpoints[:count]], training.errors[:count])
        marks.append(kit.Curve(f"errors {place}", xy, color=color, legend=str(training.name)))
    # An error that soars would flatten the rest.
    errors = lesson.standard.errors + lesson.accumulated.errors
    top = min(max(errors), 4 * errors[0])
    x = kit.Axis.from_zero(_("epoch"), lesson.model.stages_[-1].until, 0.04, whole=True)
    return kit.plot("errors", _("The mean error"), x, kit.Axis.from_zero("E", top), marks)
