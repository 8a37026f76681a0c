"""What "Try it first" asks in the class-imbalance lesson."""

from algorithms.multiclass.resampling import Synthesised
from gui import kit
from gui.lessons.multiclass.imbalance import figures
from gui.lessons.multiclass.imbalance.resampling_figures import TrainingRows, neighbourhood, segment
from gui.lessons.multiclass.imbalance.resampling_pages import NEW_POINT, share
from gui.lessons.multiclass.imbalance.rescaling_pages import ODDS_RULE
from gui.lessons.multiclass.imbalance.state import State
from gui.text import _


def always_negative(lesson: State) -> kit.Question:
    bars = figures.class_bars(lesson, "test sizes", _("Test rows of each class"), lesson.test_sizes)
    return kit.TypeNumber(
        _("What is the test accuracy of always answering {name}?", name=lesson.samples.classes[0]),
        _("It is right on every negative row, and on no positive one."),
        [figures.plain_canvas(lesson), bars],
        value=lesson.always_negative.accuracy() or 0,
    )


def found(lesson: State) -> kit.Question:
    marks = [*figures.model_marks(lesson, "none"), figures.faded_points(lesson)]
    strip = figures.probability_strip(lesson, lesson.probabilities["none"], counted=False)
    return kit.TypeNumber(
        _("How many of the positive test rows does this model find?"),
        _("Count the rows of the + lane that lie right of the threshold."),
        [strip, figures.canvas(lesson, marks)],
        value=lesson.confusion("none").TP,
        counted=True,
    )


def rows_left(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("How many training rows are left in all after undersampling?"),
        _("The large class is cut down to the size of the small one."),
        [figures.plain_canvas(lesson), figures.size_bars(lesson, lesson.sizes)],
        value=2 * min(lesson.sizes),
        counted=True,
    )


def new_point(lesson: State, batch: Synthesised) -> kit.Question:
    feature = lesson.canvas.shown[0]
    start, end = lesson.samples.X[[batch.origins[0], batch.partners[0]], feature]
    givens: list[kit.Working] = [
        _("This row: {value}", value=kit.exact(start)),
        _("Its neighbour: {value}", value=kit.exact(end)),
        ["δ =", share(lesson, batch, 0)],
    ]
    return kit.TypeNumber(
        _("What is {name} of the new point?", name=lesson.samples.names[feature]),
        _("Start at this row, and go the share δ of the way to its neighbour."),
        neighbourhood(lesson, batch, 0, TrainingRows(lesson.sizes), segment(lesson, batch, 0)),
        formulas=[kit.Formula(NEW_POINT, givens)],
        value=float(batch.points[0, feature]),
        slack=abs(end - start) * 10.0**-lesson.digits.decimals,
    )


def moved_threshold(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("Above which probability y does this rule call a sample positive?"),
        _("Solve the inequality for y: odds of 3 to 7 are a probability of 0.3."),
        [figures.plain_canvas(lesson), figures.size_bars(lesson, lesson.sizes)],
        formulas=[kit.Formula(ODDS_RULE)],
        value=lesson.counted.threshold(),
    )
