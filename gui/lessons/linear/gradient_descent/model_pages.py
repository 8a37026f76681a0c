"""The pages before the descent: a line, the map of all lines, and standardising."""

from dataclasses import dataclass

import numpy as np

from algorithms.linear.scaling import Scaling
from gui import kit
from gui.kit.regression import linear_text
from gui.lessons.linear.gradient_descent import figures
from gui.lessons.linear.gradient_descent.iteration_pages import loss_formula
from gui.lessons.linear.gradient_descent.settings import STANDARDIZE
from gui.lessons.linear.gradient_descent.state import State
from gui.lessons.linear.shared.loss_landscape import map_page
from gui.page.arithmetic import number, stated
from gui.text import Text, _


@dataclass(frozen=True)
class OtherLine:
    """A line to show on the canvas and on the map."""

    name: str
    color: kit.Color
    distance: float  # from the best line, as a share of the start's


OTHER_LINES = (
    OtherLine("A", kit.Color(0), 0.8),
    OtherLine("B", kit.Color(1), 0.55),
    OtherLine("C", kit.Color(3), 0.3),
)


def line(lesson: State) -> kit.Page:
    first = lesson.history[0]
    beta = lesson.scaling.to_data_units(first.beta)
    text = f"f(x) = {linear_text(beta[:-1], lesson.samples.names, beta[-1], lesson.digits)}"
    return kit.Page(
        _("A line and its loss"),
        _(
            "We can begin with any line. This one's loss, {loss}, comes from the squared vertical "
            "gaps between it and the points.",
            loss=lesson.digits(first.loss),
        ),
        [figures.fit(lesson, 0)],
        [kit.Formula(r"f(x) = w^{\mathrm{T}}x + b", [text], "3.2"), loss_formula(lesson, first)],
        values={"beta": beta, "loss": first.loss},
    )


def landscape(lesson: State) -> kit.Page:
    losses = lesson.landscape(in_data_units=True)
    standard = Scaling.standard(lesson.samples.X)
    start = standard.to_scaled_units(lesson.scaling.to_data_units(lesson.history[0].beta))
    best = standard.to_scaled_units(lesson.best)
    # In standard units the contours are circles, so quarter turns place lines around the best.
    offset = complex(*losses.place(start - best)) or complex(np.std(lesson.samples.values))
    lines, spots, working = [], [], []
    for turns, other in enumerate(OTHER_LINES, 1):
        place = complex(*losses.place(best)) + other.distance * offset * 1j**turns
        beta = standard.to_data_units(losses.moved(start, kit.Point(place.real, place.imag)))
        name, at = other.name, losses.place(beta)
        lines.append(figures.line(lesson, f"line {name}", beta, other.color, name))
        spots.append(kit.spot(name, at, name, kit.Side.RIGHT, color=other.color))
        working.append(stated(f"{name}:  E{lesson.digits.vector(at)}", lesson.loss_of(beta)))
    contours = figures.contours(lesson, 0, spots, in_data_units=True)
    return map_page([contours, figures.fit(lesson, 0, lines, residuals=False)], working)


def scaling(lesson: State) -> kit.Page:
    units, start = lesson.scaling, lesson.history[0].beta
    same_line = kit.Formula(
        r"w' = w\,\sigma, \quad b' = b + w^{\mathrm{T}}\mu",
        [["(w; b) =", number(units.to_data_units(start))], stated("(w′; b′)", start)],
    )
    return kit.Page(
        _("Standardise the features"),
        _(
            "Giving each feature mean 0 and deviation 1 rounds the valley towards a bowl, "
            "so downhill points nearer the bottom. The line itself has not changed."
        ),
        [figures.contours(lesson, 0)],
        [kit.scaling_formula(lesson, units), same_line],
        values={"mean": units.centre, "deviation": units.spread},
        offers=[kit.Offer(Text("See what happens without it"), (STANDARDIZE.to(False),))],
    )
