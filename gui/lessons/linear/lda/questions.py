"""What "Try it first" asks in the LDA lesson."""

import numpy as np

from algorithms.arrays import Floats
from gui.kit.questions import class_question
from gui.lessons.linear.lda.stage import Stage
from gui.page.color import FOCUS
from gui.page.marks import Label, Mark, Point
from gui.page.page import Formula
from gui.page.questions import ChooseOne, ClickSpot, Question, TypeNumber
from gui.text import _

ANGLES = (0, 45, 90, 135)


def mean(stage: Stage) -> Question:
    samples, canvas = stage.lesson.samples, stage.lesson.canvas
    figure = stage.canvas([canvas.points(dimmed=samples.y != 1)])
    return ClickSpot(
        _(
            "Where is the mean of “{name}”? Click on the canvas, or type its coordinates.",
            name=samples.classes[1],
        ),
        _("It is the balance point: average each coordinate over the class's points."),
        [figure],
        figure=figure.key,
        spot=Point.of(stage.mean_on_canvas(1)),
        reach=Point(0.07 * figure.x.length, 0.07 * figure.y.length),
    )


def best_angle(stage: Stage) -> Question:
    projections = [stage.turned(angle) for angle in ANGLES]
    scores = np.array([stage.criterion(projection) for projection in projections])
    marks: list[Mark] = [*stage.ellipses(), stage.lesson.canvas.points()]
    for angle, projection in zip(ANGLES, projections, strict=True):
        marks.append(projection.axis_line(f"line {angle}", dashed=True))
        marks.append(Label(f"angle {angle}", projection.tip, f"{angle}°", color=FOCUS, bold=True))
    return ChooseOne(
        _("Along which of these four directions are the classes best separated?"),
        _("Look for a long gap between the centres and little spread along the line."),
        [stage.canvas(marks)],
        options=[f"{angle}°" for angle in ANGLES],
        right=np.flatnonzero(scores >= scores.max() * (1 - 1e-9)).tolist(),
    )


def threshold(stage: Stage) -> Question:
    projection, digits = stage.chosen(), stage.lesson.digits
    first, second = projection.centres
    return TypeNumber(
        _("Where should the line be cut? Give the value of wᵀx."),
        _("Halfway between the two projected means."),
        stage.figures(projection, stage.canvas(stage.slid(projection))),
        formulas=[Formula("", [f"wᵀμ₀ = {digits(first)}", f"wᵀμ₁ = {digits(second)}"])],
        value=projection.midpoint,
        slack=10.0**-digits.decimals,
    )


def decision(stage: Stage, query: Floats, label: int) -> Question:
    lesson, projection, digits = stage.lesson, stage.optimum(), stage.lesson.digits
    spot = Label(
        "query", Point.of(query[lesson.canvas.shown]), "?", color=FOCUS, bold=True, dot=True
    )
    figure = stage.canvas([*projection.axis_marks(), lesson.canvas.points(), spot])
    given = [
        f"w = {digits.vector(projection.w)}",
        f"x = {digits.vector(query)}",
        f"{_('Threshold')}:  t = {digits(projection.midpoint)}",
    ]
    return class_question(
        lesson.samples,
        _("Which class does the new sample get?"),
        _("Work out wᵀx. Below t it is “{name}”.", name=lesson.samples.classes[1]),
        [figure, projection.histogram(threshold=True)],
        {label},
        [Formula(r"z = w^{\mathrm{T}}x", given)],
    )
