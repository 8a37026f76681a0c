"""What "Try it first" asks in the PCA lesson."""

import numpy as np

from algorithms.algebra.plane import heading
from algorithms.reduction.pca import variance_along
from gui.lessons.reduction.pca.stage import Stage
from gui.lessons.reduction.shared.dial import widest
from gui.page.color import FOCUS
from gui.page.marks import Label, Mark
from gui.page.page import Formula
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _

ANGLES = (0, 45, 90, 135)


def widest_axis(stage: Stage) -> Question:
    dial, directions = stage.about_origin(), heading(np.array(ANGLES)).T
    variances = variance_along(directions, stage.plane_covariance)
    marks: list[Mark] = []
    for angle, w in zip(ANGLES, directions, strict=True):
        marks.append(dial.line(f"line {angle}", w, FOCUS, dashed=True))
        marks.append(Label(f"angle {angle}", dial.tip(w), f"{angle}°", color=FOCUS, bold=True))
    return ChooseOne(
        _("Along which of these four axes do the points spread the most?"),
        _("Picture each point dropped at right angles onto the line."),
        [stage.centred_figure(over=marks)],
        options=[f"{angle}°" for angle in ANGLES],
        right=widest(variances),
    )


def first_share(stage: Stage) -> Question:
    digits = stage.lesson.digits
    given = [f"λ₁ = {digits(stage.axes.variances[0])}", f"tr C = {digits(np.trace(stage.C))}"]
    return TypeNumber(
        _("What share of the variance lies along the first axis?"),
        _("The total variance is the trace of C, which is also the sum of its eigenvalues."),
        [stage.centred_figure([stage.outline(stage.plane_covariance)])],
        formulas=[Formula("", given)],
        value=float(stage.shares[0]),
    )


def rebuilding_error(stage: Stage) -> Question:
    digits, variances = stage.lesson.digits, stage.axes.variances
    given = [
        f"m = {len(stage.X)}",
        _("Sum of the kept λ: {value}", value=digits(variances[: stage.kept].sum())),
        _("Sum of the dropped λ: {value}", value=digits(variances[stage.kept :].sum())),
    ]
    return TypeNumber(
        _("If all rows are rebuilt from the kept axes, what is the total squared error?"),
        _("What is lost is the spread along the dropped axes, and a variance divides by m − 1."),
        [stage.turned_figure()],
        formulas=[Formula("", given)],
        value=stage.squared_error,
    )
