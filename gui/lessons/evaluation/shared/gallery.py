"""Tested rows whose features are pixels, as the pictures that they are."""

import math

import numpy as np

from algorithms.arrays import Integers, Mask
from gui import kit
from gui.page.grid import window_title
from gui.text import _

MOST_COLUMNS, MOST_SHOWN, MOST_AT_THE_SIDE = 6, 24, 12
LINE_HEIGHT = 1.3  # a picture's column is 1 wide


def gallery(
    canvas: kit.Canvas,
    tested: Integers,
    predicted: Integers | None,
    lit: Mask | None,
    *,
    side: bool,
) -> kit.Figure:
    """The mistakes come first. `predicted` and `lit` have an entry for each tested row."""
    samples, picture = canvas.samples, canvas.picture
    assert picture is not None
    true = samples.y[tested]
    answers = true if predicted is None else predicted
    wanted = np.arange(len(tested)) if lit is None else np.flatnonzero(lit)
    wanted = wanted[np.argsort((answers == true)[wanted], kind="stable")]
    shown = wanted[: MOST_AT_THE_SIDE if side else MOST_SHOWN].tolist()
    columns = (
        MOST_COLUMNS
        if side
        else min(math.ceil(math.sqrt(LINE_HEIGHT * len(shown))) or 1, MOST_COLUMNS)
    )
    marks: list[kit.Mark] = []
    for place, position in enumerate(shown):
        line, column = divmod(place, columns)
        top, row = -LINE_HEIGHT * line, int(samples.rows[tested[position]])
        name = kit.Cell(str(samples.classes[true[position]]))
        if answers[position] != true[position]:
            mistake = f"{name.text} → {samples.classes[answers[position]]}"
            name = kit.Cell(mistake, color=kit.ALARM, bold=True)
        frame = kit.Box(column + 0.06, top - 0.88, column + 0.94, top)
        beneath = kit.Box(column, top - 1.22, column + 1, frame.bottom)
        marks += [
            kit.Heat(f"tested {row}", frame, picture(row)),
            kit.Card(f"name {row}", beneath, (name,), rows=np.array([row])),
        ]
    if not shown:
        words = kit.Cell(_("No rows"), color=kit.MUTED)
        marks.append(kit.Card("none", kit.Box(0, -0.2, columns, 0), (words,)))
    title = _("Test rows") if len(wanted) == len(tested) else _("The test rows being counted")
    if (answers != true)[shown].any():
        title = _("Mistakes first: true → predicted")
    title = window_title(title, range(len(shown)), len(wanted))
    x = kit.Axis("", 0, columns)
    y = kit.Axis("", -LINE_HEIGHT * max(math.ceil(len(shown) / columns), 1), 0.05)
    unit = kit.Unit(70, 70) if side else kit.Unit(240, 240)
    return kit.Figure("gallery", title, x, y, marks, unit=unit, equal=True)
