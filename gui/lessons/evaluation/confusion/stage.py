"""What every page of the confusion lesson draws on: the counted matrix, and its three figures."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Integers, Mask
from algorithms.evaluation import Confusion, Ranking
from gui.lessons.evaluation.confusion.grid import Grid, Slot
from gui.lessons.evaluation.shared import trial_figures
from gui.lessons.evaluation.shared.trial import Trial
from gui.lessons.evaluation.shared.trial_pages import answers_figure
from gui.page.color import INK, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch
from gui.page.marks import Curve, Mark
from gui.page.numbers import exact
from gui.text import Listing, _

TRADE_OFF_SAMPLES = 240


@dataclass(frozen=True, eq=False)
class Stage:
    trial: Trial
    predicted: Integers
    confusion: Confusion
    threshold: float | None  # None with more than two classes
    chosen: Slot | None  # the cell that was clicked

    @property
    def diagonal(self) -> list[Slot]:
        return [Slot(label, label) for label in range(len(self.confusion.matrix))]

    def slot_of(self, sample: int) -> Slot:
        return Slot(int(self.trial.y[sample]), int(self.predicted[sample]))

    def spelled_score(self, sample: int) -> str:
        """In full where rounding could carry it across the threshold."""
        assert self.threshold is not None
        score = float(self.trial.test_scores[sample])
        near = abs(score - self.threshold) < 10.0**-self.trial.digits.decimals
        return exact(score) if near else self.trial.spell(score)

    def grid(self, dropped: Sequence[int] | None = None) -> Grid:
        everyone = np.arange(len(self.predicted))
        return Grid(
            self.trial, self.predicted, np.isin(everyone, everyone if dropped is None else dropped)
        )

    def figures(
        self,
        lit: Collection[Slot] = (),
        *,
        dropped: Sequence[int] | None = None,
        focus: int | None = None,
        third: Figure | None = None,
    ) -> list[Figure]:
        trial, grid = self.trial, self.grid(dropped)
        rows = self._rows_in(lit if self.chosen is None else [self.chosen])
        if trial.column is None:
            first = trial_figures.on_data(trial, self.threshold, lit=rows, focus=focus)
        else:
            first = trial_figures.row_list(
                trial,
                trial_figures.by_score(trial) if trial.two_classes else np.arange(len(trial.y)),
                self.threshold,
                lit=rows,
                focus=None if focus is None else np.array([focus]),
                judged=grid.dropped,
                draggable=True,
            )
        if third is None and trial.two_classes:
            alone = rows if focus is None else np.arange(len(trial.y)) == focus
            third = trial_figures.strip(trial, self.threshold, alone)
        return [first, grid.figure(lit, self.chosen), third or answers_figure(trial)]

    def notes(self) -> list[str]:
        if self.chosen is None:
            return []
        true, predicted = (self.trial.samples.classes[label] for label in self.chosen)
        members = np.flatnonzero(self.grid().members(self.chosen))[:21].tolist()
        return [
            _(
                "Truly “{true}” and called “{predicted}”: {rows}",
                true=true,
                predicted=predicted,
                rows=Listing([f"#{self.trial.row_label(each)}" for each in members] or ["–"], 20),
            )
        ]

    def trade_off(self) -> Figure | None:
        """P, R and F1 at every threshold; None unless both classes were tested."""
        if self._ranking is None or self.threshold is None:
            return None
        ranking, axis = self._ranking, trial_figures.score_axis(self.trial)
        t = np.linspace(axis.low, axis.high, TRADE_OFF_SAMPLES)
        counts = [ranking.counts(ranking.cut_at(each)) for each in t.tolist()]
        styles = [
            LegendEntry("P", MODEL),
            LegendEntry("R", INK),
            LegendEntry("F1", MUTED, Swatch.DASHES),
        ]
        values = np.array(
            [(each.precision(), each.recall(), each.f_score()) for each in counts], dtype=np.float64
        )
        marks: list[Mark] = []
        for style, column in zip(styles, values.T, strict=True):
            xy = np.column_stack([t, column])[~np.isnan(column)]
            dashed = style.swatch is Swatch.DASHES
            marks.append(Curve(style.text, xy, color=style.color, dashed=dashed))
        marks += trial_figures.threshold_marks(self.trial, self.threshold, 0.12)
        x_axis = Axis(_("Threshold t"), axis.low, axis.high)
        title, hint = _("The trade-off"), _("Drag the threshold")
        return Figure(
            "trade-off", title, x_axis, Axis("", -0.05, 1.08), marks, legend=styles, hint=hint
        )

    @cached_property
    def _ranking(self) -> Ranking | None:
        trial = self.trial
        return Ranking.of(trial.y, trial.test_scores) if np.ptp(trial.y) else None

    def _rows_in(self, slots: Collection[Slot]) -> Mask | None:
        if not slots:
            return None
        wanted = np.zeros(self.confusion.matrix.shape, dtype=bool)
        wanted[tuple(np.transpose(list(slots)))] = True
        return wanted[self.trial.y, self.predicted]
