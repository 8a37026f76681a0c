"""One row of the table: choosing it by hand, and standardising it."""

from collections.abc import Callable, Sequence

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.linear.scaling import Scaling
from gui import kit
from gui.page.arithmetic import given, worked
from gui.text import Text, _


def chosen_rows(lesson: kit.Lesson, parameter: kit.Numbers) -> list[int]:
    """The table's row numbers as positions among the samples; none unless all are trained on."""
    rows, wanted = lesson.samples.rows, np.array(lesson.settings[parameter] or ()) - 1
    if not np.isin(wanted, rows).all():
        lesson.ignored[parameter] = Text(
            "{name} takes the numbers of rows that are trained on, from {first} to {last}.",
            name=parameter.name,
            first=int(rows[0]) + 1,
            last=int(rows[-1]) + 1,
        )
        return []
    return list(map(int, rows.searchsorted(wanted)))


def row_handle(
    lesson: kit.Lesson,
    sample: int,
    choose: Callable[[float], kit.Change],
    among: Mask | slice = slice(None),
) -> kit.Handle:
    """It jumps from row to row. `choose` gets the row's number in the table."""
    canvas, samples = lesson.canvas, lesson.samples

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        offsets = (canvas.xy[among] - to) / [axis.length for axis in canvas.axes]
        return (choose(float(samples.rows[among][np.hypot(*offsets.T).argmin()] + 1)),)

    label = _("row {row}", row=samples.row_label(sample))
    return kit.Handle("row", canvas.xy[sample], drag, label)


def scaling_page(
    lesson: kit.Lesson,
    scaling: Scaling,
    sample: int,
    caption: str,
    notes: Sequence[str] = (),
    heights: Floats | None = None,
) -> kit.Page:
    """`heights` are those of a target that is standardised too."""
    canvas, x, scaled = lesson.canvas, lesson.samples.X[sample], scaling.apply(lesson.samples.X)
    lines = [
        worked(
            f"x{kit.subscript(each + 1)}′",
            (given(x[each]) - scaling.centre[each]) / scaling.spread[each],
            equals=scaled[sample, each],
        )
        for each in canvas.shown
    ]
    xy = canvas.xy.copy()
    xy[:, : len(canvas.shown)] = scaled[:, canvas.shown]
    if heights is not None:
        xy[:, 1] = heights
    x_name, y_name = (axis.label for axis in canvas.axes)
    figure = kit.plot("scaled", _("Standardised"), x_name, y_name, [canvas.copies(xy, 1)])
    heading = kit.for_row(lesson.samples.row_label(sample))
    formula = kit.Formula(r"x' = (x - \mu) / \sigma", [heading, *lines])
    title = _("Standardise the features")
    return kit.Page(title, caption, [canvas.keyed(figure)], [formula], notes=notes)
