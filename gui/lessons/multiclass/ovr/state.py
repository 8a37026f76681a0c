"""What a run of the OvR lesson has computed."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from gui import kit
from gui.lessons.multiclass.shared import code_figures
from gui.lessons.multiclass.shared.code_figures import BIT_FILLS, signed
from gui.lessons.multiclass.shared.one_against_state import OneAgainstState
from gui.text import _


class State(OneAgainstState):
    column_canvas = code_figures.column_canvas

    def answer_cell(self, column: int, bit: int) -> kit.Cell:
        return kit.Cell(signed(bit), fill=BIT_FILLS[bit], bold=bit > 0)

    def tally(self, asked: int, current: int | None = None) -> kit.Figure:
        known = [p if label < asked else None for label, p in enumerate(self.probabilities)]
        outlined = [self.winner if current is None else current]
        title, spell = _("Confidence p"), self.digits.fixed
        chart = kit.class_chart(
            "tally", title, self.samples, known, spell, current=outlined, upright=True
        )
        if chart.unit is not None:  # its bars lie flat, with no axis to mark
            return chart
        half = kit.level_line("half", 0.5, color=kit.INK, legend=_("a claim, above 0.5"))
        return replace(chart, marks=[*chart.marks, half])

    def outcome(self) -> Mapping[str, object]:
        return {"claims": [self.samples.classes[label] for label in np.flatnonzero(self.bits > 0)]}
