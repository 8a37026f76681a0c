"""Questions that several lessons ask."""

from collections.abc import Collection, Sequence

import numpy as np

from algorithms.arrays import Floats
from gui.engine.samples import Samples
from gui.page.arithmetic import fine
from gui.page.figure import Figure
from gui.page.numbers import left_out
from gui.page.page import Formula, Table
from gui.page.questions import ChooseOne, Question
from gui.page.spelling import Working
from gui.text import _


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


def left_out_terms(name: str, terms: Floats, *, largest: bool = False) -> list[Working]:
    """What a question must give besides vectors that are too long to be shown whole.

    `terms` has one term of the answer for each entry, and `name` is how a term is written.
    """
    hidden = left_out(terms)
    if not len(hidden):
        return []
    symbol, value = ("max", np.max(hidden)) if largest else ("Σ", np.sum(hidden))
    return [[_("Behind “…”:"), f"{symbol} {name} =", fine(float(value))]]
