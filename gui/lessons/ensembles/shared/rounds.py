"""The rounds of an ensemble: which of them get a step, and the errors as they go by."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.kit.models import ROUNDS
from gui.text import _

MOST_FRAMES = 24
MOST_DOTS = 30
REPEAT_SECONDS = 2.0  # for a key step like the one before it
FIGURE_SIZES = (3, 5, 11)  # of the ensembles in figures 8.4 and 8.6


def rounds_parameter(default: int) -> kit.Number[int]:
    """It is bound to the data, so that an example's few rounds do not pass to the next table."""
    return replace(ROUNDS, default=default, place=kit.Place.PANEL, bound_to_data=True)


def shown_rounds(first: int, last: int) -> list[int]:
    """Of many, more of the early ones, where most of the change is."""
    if last - first < MOST_FRAMES:
        return list(range(first, last + 1))
    return sorted(set(np.rint(np.geomspace(first, last, MOST_FRAMES)).astype(int).tolist()))


def error_chart(
    title: str,
    training: Floats,
    held_out: Floats | None,
    upto: int,
    marks: Sequence[kit.Mark] = (),
    *,
    out_of_bag: Floats | None = None,
    sizes: Sequence[int] = (),
    least_top: float = 0.0,
) -> kit.Figure:
    """The errors are those after rounds 1, 2, …, or of ensembles of these `sizes`.

    The axes hold them all, and so stand still.
    """
    t = np.array(sizes or range(1, len(training) + 1))
    curves, top = [], least_top
    for key, errors, color, legend in (
        ("training", training, kit.MODEL, _("training rows")),
        ("held-out", held_out, kit.ALARM, _("held-out rows")),
        ("unseen", out_of_bag, kit.INK, _("out of bag")),
    ):
        if errors is not None:
            xy = np.column_stack([t, errors])[(t <= upto) & ~np.isnan(errors)]
            curves.append(kit.Curve(key, xy, color=color, dots=len(t) <= MOST_DOTS, legend=legend))
            top = np.nanmax(errors, initial=top)
    x = kit.Axis("T" if sizes else _("round"), 0.5 - 0.02 * t[-1], 0.5 + 1.02 * t[-1], whole=True)
    return kit.plot("errors", title, x, kit.Axis.from_zero("", top), [*curves, *marks])
