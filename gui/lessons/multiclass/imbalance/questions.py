"""What "Try it first" asks in the class-imbalance lesson."""

import numpy as np

from algorithms.multiclass.resampling import Synthesised
from gui.lessons.multiclass.imbalance.resampling import NEW_POINT, ResamplingPages
from gui.lessons.multiclass.imbalance.rescaling import ODDS_RULE
from gui.lessons.multiclass.imbalance.settings import USUAL_THRESHOLD
from gui.lessons.multiclass.imbalance.stage import Added, Stage
from gui.page.figure import Figure
from gui.page.numbers import exact
from gui.page.page import Formula
from gui.page.questions import Question, TypeNumber
from gui.text import _


def idle_accuracy(stage: Stage) -> Question:
    return TypeNumber(
        _(
            "What is the test accuracy of always answering {name}?",
            name=stage.samples.classes[0],
        ),
        _("It is right on every negative row, and on no positive one."),
        [_plain_canvas(stage), stage.test_bars()],
        value=float(np.mean(~stage.is_positive)),
    )


def found(stage: Stage) -> Question:
    canvas = stage.canvas([*stage.ground("none"), stage.faded_points()])
    return TypeNumber(
        _("How many of the positive test rows does this model find?"),
        _("Count the rows of the + lane that lie right of the threshold."),
        [canvas, stage.strip(stage.trials["none"].probabilities, USUAL_THRESHOLD, counted=False)],
        value=stage.confusion("none").TP,
        counted=True,
    )


def rows_left(stage: Stage) -> Question:
    return TypeNumber(
        _("How many training rows are left in all after undersampling?"),
        _("The large class is cut down to the size of the small one."),
        [_plain_canvas(stage), stage.size_bars(stage.sizes)],
        value=2 * min(stage.sizes),
        counted=True,
    )


def new_point(pages: ResamplingPages, batch: Synthesised) -> Question:
    stage, digits = pages.stage, pages.stage.lesson.digits
    feature = stage.lesson.canvas.shown[0]
    start, end = stage.samples.X[[batch.origins[0], batch.partners[0]], feature]
    given = [
        _("This row: {value}", value=exact(start)),
        _("Its neighbour: {value}", value=exact(end)),
        f"δ = {pages.share_text(batch, 0)}",
    ]
    return TypeNumber(
        _("What is {name} of the new point?", name=stage.samples.names[feature]),
        _("Start at this row, and go the share δ of the way to its neighbour."),
        pages.close_figures(
            "smote", Added(stage.sizes), pages.segment(batch, 0), pages.row_labels(batch, 0)
        ),
        formulas=[Formula(NEW_POINT, given)],
        value=float(batch.points[0, feature]),
        slack=abs(end - start) * 10.0**-digits.decimals,
    )


def moved_threshold(stage: Stage) -> Question:
    return TypeNumber(
        _("Above which probability y does this rule call a sample positive?"),
        _("Solve the inequality for y: odds of 3 to 7 are a probability of 0.3."),
        [_plain_canvas(stage), stage.size_bars(stage.sizes)],
        formulas=[Formula(ODDS_RULE)],
        value=stage.sizes[1] / sum(stage.sizes),
    )


def _plain_canvas(stage: Stage) -> Figure:
    return stage.canvas([stage.lesson.canvas.points()])
