"""The scores of one node's candidate splits: as bars, as a curve and as a table."""

from dataclasses import replace

import numpy as np

from algorithms.trees import Split
from algorithms.trees.splits import Candidate, Sweep
from algorithms.trees.tree import Choice, at_least_average_gain
from gui.lessons.trees.stage import Stage
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Label, Point
from gui.page.page import Table, TableRow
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

    def _forcing(self, candidate: Candidate) -> tuple[Change, ...]:
        split = candidate.split
        return self.stage.forcing(self.node, split if split.binary else Split(split.attribute))

    def sweep_figure(self, sweep: Sweep, position: int) -> Figure:
        lowest = self.arithmetic.lowest_wins(self.candidates)
        scores = sweep.after if lowest else sweep.rho * (sweep.before - sweep.after)
        xy = np.column_stack([sweep.thresholds, scores])
        marks = [
            Curve("scores", xy[: position + 1], color=MODEL, dots=len(xy) <= 30),
            Label("now", Point.of(xy[position]), "", color=FOCUS, dot=True),
        ]
        name = str(self.samples.names[sweep.attribute])
        y_axis = Axis.around(
            "Gini_index" if lowest else "Gain", np.append(scores, [] if lowest else [0])
        )
        return Figure(
            f"sweep {sweep.attribute}",
            _("Every threshold"),
            Axis.around(name, sweep.thresholds),
            y_axis,
            marks,
        )

    def bars(self, revealed: int, current: Candidate, *, won: bool = False) -> Figure:
        scores = [self.arithmetic.score(each, self.candidates) for each in self.candidates]
        # The most that any split could score, so that the first bar does not tell who wins.
        top = max(*scores, 1.0 if self.arithmetic.algorithm == "c4.5" else self.choice.impurity)
        bars = []
        for index, each in enumerate(self.candidates):
            bar = Bar(
                self.wording.split(
                    each.split
                    if index < revealed or each.split.binary
                    else Split(each.split.attribute)
                ),
                None,
                "?",
                current=each is current,
                click=self._forcing(each),
            )
            if index < revealed:
                color = (MODEL if won else FOCUS) if each is current else MUTED.faded(0.6)
                bar = replace(bar, amount=scores[index], text=self.score(each), color=color)
            bars.append(bar)
        return bar_chart(
            "candidates",
            self.score_name,
            bars,
            top,
            _("Click a bar to split there instead"),
        )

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
                current=each is self.chosen,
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
