"""What "Try it first" asks in the log-linear lesson."""

from dataclasses import replace

from algorithms.arrays import Floats
from gui.lessons.linear.log_linear.pages import LinkPages
from gui.lessons.linear.shared.regression import query_question
from gui.page.numbers import exact
from gui.page.page import Formula
from gui.page.questions import Question, TypeNumber
from gui.text import _


def link(lesson: LinkPages) -> Question:
    given = [f"y = {exact(lesson.samples.values[0])}", *lesson.shift_remarks()]
    return TypeNumber(
        _("What is z for row {row}?", row=lesson.samples.row_label(0)),
        _("Put y into the link. ln is the logarithm to base e."),
        [lesson.straight_figure(), lesson.morph_figure(0)],
        formulas=[Formula(lesson.link_latex(), given)],
        value=float(lesson.z[0]),
    )


def prediction(lesson: LinkPages, query: Floats) -> Question:
    z = lesson.model.line_.predict([query])
    y = float(lesson.model.predict([query])[0])
    nudged = lesson.link.inverse(z + 10.0**-lesson.digits.decimals) - lesson.model.shift
    curve = lesson.curve_figure()
    curve = replace(curve, marks=[*curve.marks, *query_question(lesson.canvas, query)])
    return TypeNumber(
        _(
            "For the new sample the line gives z = {z}. What is the predicted y?",
            z=lesson.digits(z[0]),
        ),
        _("z is on the link's scale. Apply the inverse of the link."),
        [curve, lesson.fit_on_link_figure()],
        formulas=[Formula(lesson.link_latex(), lesson.shift_remarks())],
        value=y,
        slack=abs(float(nudged[0]) - y),
    )
