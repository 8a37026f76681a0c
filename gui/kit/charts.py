"""Charts that several lessons show."""

import math
from collections.abc import Callable, Collection, Sequence

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.engine.samples import Samples
from gui.kit.shapes import spot
from gui.page.bars import Bar, bar_chart
from gui.page.color import MODEL, Color
from gui.page.figure import Axis, Figure, Tick, Unit
from gui.page.marks import Arrow, Boxes, Curve, Handle, Label, Mark, Points, Segments, Side
from gui.page.numbers import power_of_ten
from gui.page.upright_bars import upright_bars
from gui.text import _

MOST_EVENLY_SPACED = 30  # iterations


def plot(
    key: str,
    title: str,
    x: Axis | str,
    y: Axis | str,
    marks: Sequence[Mark],
    *,
    hint: str = "",
    equal: bool = False,
) -> Figure:
    """An axis that is given only as its label fits the marks."""
    xy = np.vstack([np.empty((0, 2)), *map(_corners, marks)])
    x = x if isinstance(x, Axis) else Axis.around(x, xy[:, 0])
    y = y if isinstance(y, Axis) else Axis.around(y, xy[:, 1])
    return Figure(key, title, x, y, marks, hint=hint, equal=equal)


def diagram(
    key: str, title: str, x: Axis, y: Axis, marks: Sequence[Mark], hint: str = ""
) -> Figure:
    """At 1:1 with no axes drawn, and as large as there is room for."""
    return Figure(key, title, x, y, marks, equal=True, unit=Unit(np.inf, np.inf), hint=hint)


def _corners(mark: Mark) -> Floats:
    """The positions that must be in view. A mark with no ends, such as a Line, has none."""
    match mark:
        case Points() | Curve():
            return mark.xy
        case Segments():
            return np.vstack([mark.starts, mark.ends])
        case Arrow():
            return np.array([mark.tail, mark.head])
        case Label() | Handle():
            return np.array([mark.at])
        case Boxes():
            return mark.bounds.reshape(-1, 2)
    return np.empty((0, 2))


def iteration_chart(
    key: str,
    title: str,
    y: Axis,
    values: Floats | Sequence[float],
    last: int,
    marks: Sequence[Mark] = (),
    *,
    iterations: Sequence[int] | None = None,
    text: str = "",
    color: Color = MODEL,
    logarithmic: bool = False,
) -> Figure:
    """The values so far, of iterations 0, 1, 2, … unless given, with `text` at the latest.

    `logarithmic` spreads out the start of a long run, where nearly all the falling is done.
    """
    places = np.array(range(len(values)) if iterations is None else iterations, dtype=np.float64)
    is_short, end = last <= MOST_EVENLY_SPACED, max(last, 1)
    x = Axis(_("iteration"), -0.03 * end, 1.04 * end, whole=True)
    if logarithmic and not is_short:
        x, places = _logarithmic_iterations(last), np.log1p(places)
    curve = Curve(key, (places, values), color=color, dots=is_short)
    # The curve comes from the left, so its number goes to the right while there is room.
    side = Side.RIGHT if places[-1] < 0.6 * x.high else Side.ABOVE
    now = spot(f"{key} now", curve.xy[-1], text, side, color=color)
    return Figure(key, title, x, y, [*marks, curve, now])


def logarithmic_axis(label: str, exponents: Floats) -> Axis:
    low, high = math.floor(exponents.min()), math.ceil(exponents.max())
    stride = max((high - low + 3) // 4, 1)
    ticks = tuple(
        Tick(exponent, power_of_ten(exponent)) for exponent in range(low, high + 1, stride)
    )
    return Axis(label, low, high + 0.2, ticks)


def _logarithmic_iterations(last: int) -> Axis:
    marked = [0, *(10**exponent for exponent in range(len(str(last))))]
    if last >= 5 * marked[-1]:
        marked.append(5 * marked[-1])
    ticks = tuple(Tick(math.log1p(number), str(number)) for number in marked)
    end = math.log1p(last)
    return Axis(_("iteration (log scale)"), -0.03 * end, 1.04 * end, ticks)


def class_chart(
    key: str,
    title: str,
    samples: Samples,
    amounts: Floats | Integers | Sequence[float | None],
    texts: Callable[[float], str] | Sequence[str],
    top: float = 1,
    *,
    current: Collection[int | None] = (),
    labels: Sequence[int] | None = None,
    upright: bool = False,
) -> Figure:
    """A bar for each class, or for each of `labels`. An amount of None is not known yet."""
    if callable(texts):
        texts = ["?" if amount is None else texts(amount) for amount in amounts]
    shown = range(len(samples.classes)) if labels is None else labels
    bars = [
        Bar(str(samples.classes[label]), amount, text, samples.color(label), label in current)
        for label, amount, text in zip(shown, amounts, texts, strict=True)
    ]
    return (upright_bars if upright else bar_chart)(key, title, bars, top)
