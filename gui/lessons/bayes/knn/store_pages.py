"""The pages before there is a query: keeping the rows, and scaling their columns."""

from dataclasses import replace

import numpy as np

from gui import kit
from gui.lessons.bayes.knn.figures import feature_bars
from gui.lessons.bayes.knn.settings import SCALING
from gui.lessons.bayes.knn.state import State
from gui.page.arithmetic import fraction, given, stated, worked
from gui.text import Text, _

MOST_WORKED = 3


def store(lesson: State) -> kit.Page:
    samples, canvas = lesson.samples, lesson.canvas
    notes, offers = lesson.scaling_advice()
    return kit.Page(
        _("Keep every row"),
        _("There is nothing to train: all the work waits until a new sample has to be classified."),
        [
            canvas.figure([canvas.points()], equal=not lesson.is_scaled),
            kit.row_excerpt(samples, samples.features, _("The rows that are kept"), canvas.shown),
            feature_bars(lesson, "ranges", _("The range of each feature"), np.ptp(samples.X, 0)),
        ],
        [kit.Formula(r"D = \{(z_1, y_1), \ldots, (z_m, y_m)\}", [stated("m", len(samples))])],
        values={"rows": len(samples)},
        notes=notes,
        offers=offers,
    )


def scale(lesson: State) -> kit.Page:
    samples, canvas, scaling = lesson.samples, lesson.canvas, lesson.model.space_.scaling
    Z = scaling.apply(samples.X)
    lines: list[kit.Working] = [kit.for_row(samples.row_label(0))]
    for j in np.sort(np.ptp(samples.X, axis=0).argsort()[-MOST_WORKED:]).tolist():
        shifted = given(samples.X[0, j]) - given(scaling.centre[j])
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
    columns = [
        replace(column, values=((column.values - centre) / spread).round(lesson.digits.decimals))
        for column, centre, spread in zip(
            samples.features, scaling.centre, scaling.spread, strict=True
        )
    ]
    return kit.Page(
        _("Put the features on one scale"),
        caption,
        [
            canvas.figure([canvas.points()]),
            kit.row_excerpt(samples, columns, _("The rows after scaling"), canvas.shown),
            feature_bars(lesson, "ranges", _("The ranges after scaling"), np.ptp(Z, axis=0)),
        ],
        [kit.Formula(latex, lines)],
        values={"centre": scaling.centre, "spread": scaling.spread},
        offers=[kit.Offer(Text("Use the raw values"), (SCALING.to("none"),))],
    )
