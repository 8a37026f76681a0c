"""The step that shows how missing cells were filled."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.gaps import known_means
from gui.engine.lesson import Lesson
from gui.engine.samples import MISSING, Missing
from gui.engine.steps import Phase, Step
from gui.page.arithmetic import fraction, worked
from gui.page.color import FOCUS, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Box, Card, Label, Mark, Point
from gui.page.page import Formula, Offer, Page, Table
from gui.page.short_table import table
from gui.page.spelling import Working
from gui.text import Text, _

FILL = Phase("fill", Text("Fill gaps"))
MEAN = r"\bar{x} = \frac{1}{n}\sum_{i=1}^{n} x_i"
MOST_BINS = 20


def filling_steps(lesson: Lesson, *, in_each_fold: bool = False) -> Iterator[Step]:
    """One step, if any cell was filled."""
    samples = lesson.samples
    if samples.filled_count:
        made = partial(known_means, samples.X_with_gaps[samples.filled_from])
        yield Step(FILL, "fill", partial(_page, lesson, in_each_fold), key=True, made=made)


def _page(lesson: Lesson, in_each_fold: bool) -> Page:
    samples, digits = lesson.samples, lesson.digits
    gaps = samples.gaps_by_feature
    order = [index for index in np.argsort(-gaps, kind="stable").tolist() if gaps[index]]
    feature = order[0]
    column = samples.X_with_gaps[samples.filled_from, feature]
    known, mean = column[~np.isnan(column)], float(samples.means[feature])
    name = str(samples.names[feature])
    caption = _(
        "This method needs a number in every cell. A missing one gets its column's mean over the "
        "training rows alone, so no row is lost and no test row leaks into the model."
    )
    if in_each_fold:
        caption = _(
            "This method needs a number in every cell, so a missing one gets its column's mean. "
            "Each fold takes that mean from its own training rows; here it is of all the folds."
        )
    notes = []
    if any(samples.features[index] not in samples.dataset.columns for index in order):
        notes.append(_("In a 0/1 column, the mean is the share of the rows that have that value."))
    working: Working = _("No training row has a value, so 0 is used.")
    if len(known):
        working = worked(f"{name}:", fraction(known.sum(), len(known)), equals=mean)
    return Page(
        _("Fill the missing cells"),
        caption,
        [_histogram(name, known, mean, len(column) - len(known), digits(mean))],
        [Formula(MEAN, [working])],
        _table(lesson, order),
        values={"means": {samples.names[index]: samples.means[index] for index in order}},
        notes=notes,
        offers=[Offer(Text("Leave those rows out instead"), (MISSING.to(Missing.DROP),))],
    )


def _table(lesson: Lesson, features: list[int]) -> Table:
    samples = lesson.samples

    def cells(feature: int) -> list[str]:
        name, gaps = samples.names[feature], samples.gaps_by_feature[feature]
        return [str(name), str(gaps), lesson.digits(samples.means[feature])]

    return table(
        [_("column"), _("missing in all rows"), _("filled with")],
        features,
        cells,
        current=features[0],
        footer=lambda more: _("… and {n} more {n:column|columns}", n=more),
    )


def _histogram(name: str, known: Floats, mean: float, gaps: int, spelled: str) -> Figure:
    """The filled cells stand on top of the bar that holds the mean."""
    span = Axis.around("", np.append(known, mean), 0.01)
    counts, edges = np.histogram(known, MOST_BINS, (span.low, span.high))
    marks: list[Mark] = [
        Card(f"bar {place}", Box(left, 0, right, count), (), fill=MUTED.faded(0.45), radius=2)
        for place, (left, right, count) in enumerate(zip(edges, edges[1:], counts, strict=False))
        if count
    ]
    place = int(np.searchsorted(edges, mean)) - 1
    added = Box(edges[place], counts[place], edges[place + 1], counts[place] + gaps)
    marks += [
        Card("filled", added, (), fill=FOCUS, radius=2),
        Label("mean", Point(mean, added.top), f"x̄ = {spelled}", color=FOCUS, bold=True),
    ]
    legend = [
        LegendEntry(_("known"), MUTED.faded(0.45), Swatch.AREA),
        LegendEntry(_("filled in"), FOCUS, Swatch.AREA),
    ]
    x = Axis.around(name, edges, 0.03)
    y = Axis(_("rows"), 0, 1.15 * max(added.top, counts.max()), whole=True)
    return Figure(
        "filling", _("{name} in the training rows", name=name), x, y, marks, legend=legend
    )
