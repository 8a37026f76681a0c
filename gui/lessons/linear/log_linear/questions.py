"""What "Try it first" asks in the log-linear lesson."""

import numpy as np

from gui import kit
from gui.kit.regression import query_marks
from gui.lessons.linear.log_linear import figures
from gui.lessons.linear.log_linear.state import State
from gui.text import _


def link(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _("What is z for row {row}?", row=lesson.samples.row_label(0)),
        _("Put y into the link. ln is the logarithm to base e."),
        [figures.blended(lesson, 0)],
        formulas=[lesson.link_formula(f"y = {kit.exact(lesson.samples.values[0])}")],
        value=float(lesson.z[0]),
    )


def prediction(lesson: State) -> kit.Question:
    model, query, digits = lesson.model, lesson.query_sample, lesson.digits
    z = model.line_.predict([query])
    y = float(model.predict([query])[0])
    (from_page,) = model.from_link(np.array([kit.as_shown(z[0], digits)]))
    remarks = []
    if model.link == "sqrt" and z[0] < 0:
        remarks = [_("A square root is never negative, so a z below 0 counts as 0.")]
    curve = figures.curved_fit(lesson, *query_marks(lesson.canvas, query))
    return kit.TypeNumber(
        _("For the new sample the line gives z = {z}. What is the predicted y?", z=digits(z[0])),
        _("z is on the link's scale. Apply the inverse of the link."),
        [curve, figures.fit_on_link(lesson)],
        formulas=[lesson.link_formula(*remarks)],
        value=y,
        slack=kit.slack_for(y, float(from_page)),
    )
