"""Tested rows whose features are pixels, as the pictures that they are."""

import math

import numpy as np

from algorithms.arrays import Integers, Mask
from gui.engine.lesson import Lesson
from gui.page.color import ALARM, INK, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Heat, Mark
from gui.text import _

MOST_COLUMNS, MOST_SHOWN = 5, 30
PITCH = 1.3  # from line to line; a picture's column is 1 wide


def gallery(
    lesson: Lesson, tested: Integers, predicted: Integers | None, lit: Mask | None
) -> Figure:
    """The mistakes come first. `predicted` and `lit` have an entry for each tested row."""
    samples, picture = lesson.samples, lesson.canvas.picture
    assert picture is not None
    true = samples.y[tested]
    answers = true if predicted is None else predicted
    wanted = np.arange(len(tested)) if lit is None else np.flatnonzero(lit)
    wanted = wanted[np.argsort((answers == true)[wanted], kind="stable")]
    shown = wanted[:MOST_SHOWN].tolist()
    columns = min(max(math.ceil(math.sqrt(len(shown))), 1), MOST_COLUMNS)
    marks: list[Mark] = []
    for place, position in enumerate(shown):
        line, column = divmod(place, columns)
        top, row = -PITCH * line, int(samples.rows[tested[position]])
        wrong = answers[position] != true[position]
        words = str(samples.classes[true[position]])
        if wrong:
            words += f" → {samples.classes[answers[position]]}"
        name = Cell(words, color=ALARM if wrong else INK, bold=bool(wrong))
        marks += [
            Heat(f"tested {row}", Box(column + 0.06, top - 0.88, column + 0.94, top), picture(row)),
            Card(
                f"name {row}",
                Box(column, top - 1.22, column + 1, top - 0.88),
                (name,),
                rows=np.array([row]),
            ),
        ]
    if not shown:
        marks.append(Card("none", Box(0, -0.2, columns, 0), (Cell(_("No rows"), color=MUTED),)))
    any_wrong = (answers != true)[shown].any()
    title = _("Test rows") if len(wanted) == len(tested) else _("The test rows being counted")
    title = _("Mistakes first: true → predicted") if any_wrong else title
    if len(shown) < len(wanted):
        title = f"{title}  (1–{len(shown)} / {len(wanted)})"
    y_axis = Axis("", -PITCH * max(math.ceil(len(shown) / columns), 1), 0.05)
    return Figure(
        "gallery", title, Axis("", 0, columns), y_axis, marks, unit=Unit(240, 240), equal=True
    )
