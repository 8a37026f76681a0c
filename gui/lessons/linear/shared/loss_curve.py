"""The loss against the iteration."""

import math

import numpy as np

from algorithms.arrays import Floats
from gui.lessons.linear.shared.parts import logarithmic_axis
from gui.page.color import MUTED, Color
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.marks import Curve, Label, Mark, Point, Side
from gui.page.numbers import Digits
from gui.text import _

MOST_EVENLY_SPACED = 30


def _iteration_axis(last: int) -> tuple[Axis, Floats]:
    """And each iteration's place on it. A long run does nearly all its falling at the start."""
    numbers = np.arange(last + 1.0)
    if last <= MOST_EVENLY_SPACED:
        end = max(last, 1)
        return Axis(_("iteration"), -0.03 * end, 1.04 * end, whole=True), numbers
    marked = [0, *(10**exponent for exponent in range(len(str(last))))]
    if last >= 5 * marked[-1]:
        marked.append(5 * marked[-1])
    ticks = tuple(Tick(math.log1p(number), str(number)) for number in marked)
    end_place = math.log1p(last)
    axis = Axis(_("iteration (log scale)"), -0.03 * end_place, 1.04 * end_place, ticks)
    return axis, np.log1p(numbers)


def loss_curve(
    losses: Floats, reached: int, symbol: str, color: Color, digits: Digits, minimum: float | None
) -> Figure:
    """The axes suit all the `losses`, and the curve is drawn as far as `reached`."""
    x_axis, places = _iteration_axis(len(losses) - 1)
    extremes = [losses.min(), losses.max(), losses[0] if minimum is None else minimum]
    y_axis, heights = Axis.around(symbol, extremes, 0.12), losses
    marks: list[Mark] = []
    legend = []
    if losses.max() > 100 * losses[0] > 0:
        heights = np.log10(np.maximum(losses, 1e-300))
        y_axis = logarithmic_axis(symbol, heights)
    elif minimum is not None:
        floor = np.array([[x_axis.low, minimum], [x_axis.high, minimum]])
        marks.append(Curve("minimum", floor, color=MUTED, width=1, dashed=True))
        legend.append(LegendEntry(_("minimum"), MUTED, Swatch.DASHES))
    xy = np.column_stack([places, heights])[: reached + 1]
    now = Point.of(xy[-1])
    # The curve comes from the left, so its number goes to the right while there is room.
    side = Side.RIGHT if now.x < 0.6 * x_axis.high else Side.ABOVE
    marks += [
        Curve("loss", xy, color=color, dots=len(losses) <= MOST_EVENLY_SPACED),
        Label("now", now, digits(losses[reached]), side, color=color, bold=True, dot=True),
    ]
    return Figure("loss", _("Loss by iteration"), x_axis, y_axis, marks, legend=legend)
