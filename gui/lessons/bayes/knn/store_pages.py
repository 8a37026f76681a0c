"""The pages before there is a query: keeping the rows, and scaling their columns."""

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.bayes.knn.settings import SCALING
from gui.lessons.bayes.knn.state import State
from gui.page.arithmetic import fraction, given, stated, worked
from gui.text import Text, _

MOST_WORKED = 3


def store(lesson: State) -> kit.Page:
    samples, canvas = lesson.samples, lesson.canvas
    return kit.Page(
        _("Keep every row"),
        _("There is nothing to train: all the work waits until a new sample has to be classified."),
        [canvas.figure([canvas.points()], equal=not lesson.is_scaled)],
        [kit.Formula(r"D = \{(z_1, y_1), \ldots, (z_m, y_m)\}", [stated("m", len(samples))])],
        values={"rows": len(samples)},
    )


def scale(lesson: State) -> kit.Page:
    samples, scaling = lesson.samples, lesson.model.space_.scaling
    Z = scaling.apply(samples.X)
    lines: list[kit.Working] = [kit.for_row(samples.row_label(0))]
    for j in np.sort(np.ptp(samples.X, axis=0).argsort()[-MOST_WORKED:]).tolist():
        shifted = given(samples.X[0, j]) - given(kit.shown_centre(scaling, j))
        scaled = fraction(shifted, given(scaling.spread[j]))
        lines.append(worked(f"{samples.names[j]}:", scaled, equals=given(Z[0, j])))
    if lesson.model.scaling == "standard":
        latex = r"z_j \leftarrow \frac{z_j - \mu_j}{\sigma_j}"
        caption = _(
            "Each feature is measured in its own standard deviations (over m), so that no unit "
            "outweighs the others. The new sample is scaled in the same way."
        )
    else:
        latex = r"z_j \leftarrow \frac{z_j - \min_j}{\max_j - \min_j}"
        caption = _(
            "Each feature is made to run from 0 to 1, so that no unit outweighs the others. The "
            "new sample is scaled in the same way."
        )
    return kit.Page(
        _("Put the features on one scale"),
        caption,
        [_scaled_rows(lesson, Z)],
        [kit.Formula(latex, lines)],
        values={"centre": scaling.centre, "spread": scaling.spread},
        offers=[kit.Offer(Text("Use the raw values"), (SCALING.to("none"),))],
    )


def _scaled_rows(lesson: State, Z: Floats) -> kit.Figure:
    canvas, xy = lesson.canvas, lesson.canvas.xy.copy()
    xy[:, : len(canvas.shown)] = Z[:, canvas.shown]
    x, y = (axis.label for axis in canvas.axes)
    marks = [canvas.copies(xy, size=1), kit.Label("worked", xy[0], lesson.samples.row_label(0))]
    return canvas.keyed(kit.plot("scaled", _("The rows after scaling"), x, y, marks, equal=True))
