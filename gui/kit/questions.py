"""Questions that several lessons ask."""

from collections.abc import Collection, Sequence

from gui.engine.samples import Samples
from gui.page.figure import Figure
from gui.page.page import Formula, Table
from gui.page.questions import ChooseOne, Question


def class_question(
    samples: Samples,
    prompt: str,
    hint: str,
    figures: Sequence[Figure],
    right: Collection[int],
    formulas: Sequence[Formula] = (),
    table: Table | None = None,
) -> Question:
    options = [str(name) for name in samples.classes]
    return ChooseOne(
        prompt, hint, figures, formulas=formulas, table=table, options=options, right=right
    )
