"""The scores of one node's candidate splits: as bars, as a curve and as a table."""

from collections.abc import Sequence

import numpy as np

from algorithms.trees import Split
from algorithms.trees.splits import Candidate, Sweep
from algorithms.trees.tree import Choice, at_least_average_gain
from gui.lessons.trees.shared.stage import Stage
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL, MUTED, Color
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Label, Point
from gui.page.numbers import exact
from gui.page.page import Formula, Table, TableRow
from gui.page.parameters import Change
from gui.text import _

MOST_LISTED = 10


class Scoreboard:
    def __init__(self, stage: Stage, choice: Choice) -> None:
        self.stage, self.choice, self.node = stage, choice, choice.node
        self.samples, self.wording, self.arithmetic = stage.samples, stage.wording, stage.arithmetic
        self.candidates = choice.candidates
        self.chosen = choice.forced or choice.best[0]
        self.score_name = self.arithmetic.score_name(self.candidates)

    def score(self, candidate: Candidate) -> str:
        return self.arithmetic.digits.fixed(self.arithmetic.score(candidate, self.candidates))

    def values(self) -> dict[str, object]:
        scores = {
            self.wording.split(each.split): self.arithmetic.score(each, self.candidates)
            for each in self.candidates
        }
        return {self.score_name.lower(): scores, "chosen": self.wording.split(self.chosen.split)}

    def formulas(self, candidate: Candidate) -> list[Formula]:
        name = self.wording.split(candidate.split)
        return self.arithmetic.candidate_formulas(candidate, name, self.candidates)

    def title(self) -> str:
        if self.arithmetic.algorithm == "c4.5":
            return _("Gain ratio")
        if self.arithmetic.lowest_wins(self.candidates):
            return _("Gini index: the lowest wins")
        return _("Fall in the Gini value") if self.arithmetic.by_gini else _("Information gain")

    def _forcing(self, candidate: Candidate) -> tuple[Change, ...]:
        split = candidate.split
        return self.stage.forcing(self.node, split if split.binary else Split(split.attribute))

    def sweep_figure(self, sweep: Sweep, position: int, *, finished: bool = False) -> Figure:
        lowest = self.arithmetic.lowest_wins(self.candidates)
        scores = sweep.after if lowest else sweep.rho * (sweep.before - sweep.after)
        xy = np.column_stack([sweep.thresholds, scores])
        text = f"t = {exact(sweep.thresholds[position], 8)}" if finished else ""
        marks = [
            Curve(
                "scores", xy if finished else xy[: position + 1], color=MODEL, dots=len(xy) <= 30
            ),
            Label("now", Point.of(xy[position]), text, color=FOCUS, bold=True, dot=True),
        ]
        name = str(self.samples.names[sweep.attribute])
        y_axis = Axis.around(
            "Gini_index" if lowest else "Gain",
            np.append(scores, [] if lowest else [0]),
            margin=0.25,
        )
        return Figure(
            f"sweep {sweep.attribute}",
            _("Every threshold"),
            Axis.around(name, sweep.thresholds),
            y_axis,
            marks,
        )

    def final_bars(self) -> Figure:
        """A threshold that the user chose is no candidate, and gets a bar of its own."""
        chosen = self.chosen
        listed = [chosen if each.split == chosen.split else each for each in self.candidates]
        if chosen not in listed:
            listed.append(chosen)
        return self._chart([self._bar(each, chosen, MODEL) for each in listed])

    def bars(self, revealed: int, current: Candidate) -> Figure:
        bars = [self._bar(each, current, FOCUS) for each in self.candidates[:revealed]]
        for each in self.candidates[revealed:]:
            # Its best threshold is not known yet.
            split = each.split if each.split.binary else Split(each.split.attribute)
            bars.append(Bar(self.wording.split(split), None, "?", click=self._forcing(each)))
        return self._chart(bars)

    def _bar(self, candidate: Candidate, current: Candidate, color: Color) -> Bar:
        return Bar(
            self.wording.split(candidate.split),
            self.arithmetic.score(candidate, self.candidates),
            self.score(candidate),
            color if candidate is current else MUTED.faded(0.6),
            current=candidate is current,
            click=self._forcing(candidate),
        )

    def _chart(self, bars: Sequence[Bar]) -> Figure:
        scores = [self.arithmetic.score(each, self.candidates) for each in self.candidates]
        # The most that any split could score, so that the first bar does not tell who wins.
        top = max(*scores, 1.0 if self.arithmetic.algorithm == "c4.5" else self.choice.impurity)
        hint = _("Click a bar to split there instead") if len(bars) > 1 else ""
        return bar_chart("candidates", self.title(), bars, top, hint)

    def table(self) -> Table:
        by_ratio = self.arithmetic.algorithm == "c4.5"
        eligible = at_least_average_gain(self.candidates) if by_ratio else self.candidates
        fixed = self.arithmetic.digits.fixed

        def cells(each: Candidate) -> list[str]:
            extra = [fixed(each.gain), fixed(each.intrinsic_value)] if by_ratio else []
            return [self.wording.split(each.split), *extra, self.score(each)]

        leading = sorted(
            self.candidates, key=lambda each: (each not in self.choice.best, -each.gain)
        )[:MOST_LISTED]
        rows = [
            TableRow(
                cells(each),
                current=each.split == self.chosen.split,
                muted=each not in eligible,
                click=self._forcing(each),
            )
            for each in self.candidates
            if each in leading
        ]
        headers = [_("Split"), *(["Gain", "IV"] if by_ratio else []), self.score_name]
        more = len(self.candidates) - len(rows)
        footer = _("… and {n} with less gain", n=more) if more else ""
        return Table(
            headers, rows, footer=footer, whole=lambda: [headers, *map(cells, self.candidates)]
        )
