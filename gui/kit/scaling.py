"""The parts of a page that shows the features being standardised."""

import math

from algorithms.linear.scaling import Scaling
from gui.engine.canvas import Canvas
from gui.engine.lesson import Lesson
from gui.page.arithmetic import fraction, named
from gui.page.figure import Axis, Figure
from gui.page.page import Formula
from gui.page.spelling import Working
from gui.text import _


def shown_centre(scaling: Scaling, feature: int) -> float:
    """The mean of a column that is centred already is 0, and not its rounding error."""
    centre = float(scaling.centre[feature])
    return centre if abs(centre) > 1e-12 * scaling.spread[feature] else 0.0


def scaling_formula(lesson: Lesson, scaling: Scaling, spread_latex: str = r"\sigma") -> Formula:
    lines: list[Working] = []
    for feature in lesson.canvas.shown:
        name, centre = lesson.samples.names[feature], shown_centre(scaling, feature)
        x = named(str(name), math.nan)  # it stands for any value of the feature
        shifted = x - centre if centre >= 0 else x + abs(centre)
        lines.append([f"{name}′ =", fraction(shifted, scaling.spread[feature])])
    return Formula(rf"x' = \frac{{x - \mu}}{{{spread_latex}}}", lines)


def scaling_figures(canvas: Canvas, scaling: Scaling) -> list[Figure]:
    """The points after scaling, and then as they were."""
    scaled, xy, axes = scaling.apply(canvas.samples.X), canvas.xy.copy(), canvas.axes
    for position, feature in enumerate(canvas.shown):
        xy[:, position] = scaled[:, feature]
        axes[position] = Axis.around(f"{axes[position].label}′", xy[:, position])
    x, y = axes
    return [
        Figure("standardised", _("Standardised"), x, y, [canvas.copies(xy, size=1)]),
        canvas.figure([canvas.points()]),
    ]
