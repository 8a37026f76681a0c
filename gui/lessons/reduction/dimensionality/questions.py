"""What "Try it first" asks in the lesson on many dimensions."""

from dataclasses import replace

from gui import kit
from gui.lessons.reduction.dimensionality import cell_figures, distance_pages, figures
from gui.lessons.reduction.dimensionality.state import State
from gui.page.arithmetic import number
from gui.text import _


def cube_cells(lesson: State) -> kit.Question:
    return kit.TypeNumber(
        _(
            "A third feature is cut into {parts} parts too. How many cells are there then?",
            parts=lesson.model.parts,
        ),
        _("Every cell of this square is cut again."),
        [cell_figures.in_dimensions(lesson, 2)],
        value=lesson.counts[2].cells,
        counted=True,
    )


def last_ratio(lesson: State) -> kit.Question:
    givens = [
        (f"{_('nearest')}: r =", number(lesson.distances.nearest[-1])),
        (f"{_('farthest')}: r =", number(lesson.distances.farthest[-1])),
    ]
    before = 2 if lesson.top > 2 else 1  # the picture in all dimensions would show the answer
    rings = figures.rings(lesson, lesson.measure(before))
    return kit.TypeNumber(
        _("At d = {d}, what share of the farthest distance is the nearest?", d=lesson.top),
        _("Divide the smaller by the larger. At 1, all rows would be equally far."),
        [replace(rings, title=_("For comparison, at d = {d}", d=before))],
        formulas=[kit.Formula(distance_pages.RATIO, givens)],
        value=float(lesson.model.ratios_[-1]),
    )
