"""The joint table: for each combination of values, how many rows each class has."""

import itertools
import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.bayes.joint import Matches, number_cells
from gui.lessons.bayes.bayes.stage import Stage
from gui.lessons.bayes.shared.new_sample import diagram_weight, window
from gui.lessons.bayes.shared.wording import from_log
from gui.page.color import ALARM, FOCUS, INK, MUTED
from gui.page.figure import Axis, Figure, Unit
from gui.page.marks import Box, Card, Cell, Mark
from gui.page.numbers import Digits
from gui.text import _

MOST_LINES = 8
NAME_WIDTH = 2.2  # against a count's


def spell_count(count: int) -> str:
    return str(count) if count < 10**9 else from_log(math.log(count), Digits(3))


@dataclass(frozen=True, eq=False)
class JointTable:
    stage: Stage
    matches: Matches

    @cached_property
    def values(self) -> list[list[float]]:
        """Of each known categorical feature, those that the training rows have."""
        columns = self.stage.model.X_[:, self.matches.features].T
        return [np.unique(column[~np.isnan(column)]).tolist() for column in columns]

    @property
    def combinations(self) -> int:
        return math.prod(map(len, self.values))

    @property
    def size(self) -> int:
        return self.combinations * len(self.matches.totals)

    @cached_property
    def filled(self) -> int:
        rows, y = self.stage.model.complete_rows(self.matches.features)
        return int(number_cells(np.column_stack([rows, y])).max()) + 1

    def figure(self, *, empties: bool = False) -> Figure:
        stage, samples, features = self.stage, self.stage.lesson.samples, self.matches.features
        shown = self._shown()
        X = np.full((len(shown), len(samples.features)), np.nan)
        X[:, features] = shown
        table = stage.model.count(X, features)
        assert table is not None
        heads = [
            Cell(str(samples.classes[label]), color=samples.color(label), bold=True)
            for label in stage.worked
        ]
        marks: list[Mark] = [Card("head", _box(0), (Cell(width=NAME_WIDTH), *heads))]
        for line, (values, counts) in enumerate(zip(shown, table.counts, strict=True), 1):
            cell = dict(zip(features.tolist(), values.tolist(), strict=True))
            click = stage.sample.changed(cell)
            name = ", ".join(samples.features[each].text_of(value) for each, value in cell.items())
            cells = [Cell(name, width=NAME_WIDTH, left=True, click=click)]
            for label in stage.worked:
                count, flagged = counts[label], empties and counts[label] == 0
                fill = samples.color(label).faded(0.1 + 0.5 * count / table.totals[label])
                color = ALARM if flagged else INK if count else MUTED
                cells.append(
                    Cell(
                        str(count),
                        fill=fill if count else None,
                        color=color,
                        bold=bool(flagged),
                        click=click,
                    )
                )
            outline = FOCUS if (values == stage.sample.values[features]).all() else None
            marks.append(Card(f"cell {line}", _box(line), tuple(cells), outline=outline))
        title = _("Rows of each kind")
        if len(shown) < self.combinations:
            title += f"  ({len(shown)} / {spell_count(self.combinations)})"
        x, y = Axis("", 0, 1), Axis("", -len(shown) - 1, 0)
        return Figure(
            "cells", title, x, y, marks, unit=Unit(640, 28), weight=diagram_weight(len(shown) + 1)
        )

    def _shown(self) -> Floats:
        """All the combinations, or those nearest the sample's: the last features vary first."""
        room, choices = MOST_LINES, []
        asked = self.stage.sample.values[self.matches.features]
        for values, value in zip(reversed(self.values), asked[::-1], strict=True):
            near = window(len(values), values.index(value) if value in values else 0, room)
            choices.append(values[near.start : near.stop])
            room //= len(near)
        return np.array(list(itertools.product(*reversed(choices))))


def _box(line: int) -> Box:
    return Box(0.005, -line - 0.94, 0.995, -line - 0.06)
