"""The pages of one split: its branches, their weighted impurity, and what it gains."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees import Split
from algorithms.trees.node import Node
from algorithms.trees.splits import TIE, Sweep
from algorithms.trees.tree import IMPURITIES, Choice
from gui.lessons.trees.impurity.settings import ATTRIBUTE, THRESHOLD
from gui.lessons.trees.shared import impurity_figures as draw
from gui.lessons.trees.shared import quantities
from gui.lessons.trees.shared.arithmetic import weight
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.node_figures import NodeFigures
from gui.lessons.trees.shared.scoreboard import Scoreboard
from gui.lessons.trees.shared.stage import MOST_BRANCHES, Stage
from gui.lessons.trees.shared.wording import missing_value_notes
from gui.lessons.trees.tree.questions import BOOK_ROUNDING
from gui.page.color import FOCUS, INK, MODEL, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Curve, Handle, Point
from gui.page.page import Formula, Offer, Page, Quantity, Table
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _


class StumpStage(Stage):
    """The tree lesson's grips and bars, setting this lesson's parameters."""

    def forcing(self, node: Node, split: Split) -> tuple[Change, ...]:
        name = self.samples.names[split.attribute].original
        return (ATTRIBUTE.to(name), THRESHOLD.to(split.threshold))


class SplitPages:
    def __init__(self, stage: Stage, choice: Choice) -> None:
        self.stage, self.choice, self.samples = stage, choice, stage.samples
        self.chosen = choice.forced or choice.best[0]
        self.split = self.chosen.split
        self.filled = np.flatnonzero(self.chosen.shares).tolist()  # the branches that have rows
        self.figures = NodeFigures(stage, choice.node)

    @property
    def scores(self) -> Scoreboard:
        return Scoreboard(self.stage, self.choice)

    def divide(self) -> Page:
        return Page(
            _("Split on {name}", name=self.stage.wording.split(self.split)),
            _(
                "A question divides the set. It is a good one if the parts are purer "
                "than the whole."
            ),
            [self._first(), self._areas(0), self._stump()],
            table=self._table(),
            values={"branches": self._branches()},
        )

    def branch(self, position: int) -> Page:
        stage, branch = self.stage, self.filled[position]
        counts, measure = self.chosen.counts[:, branch], stage.arithmetic.measure
        name, value = stage.wording.condition(self.split, branch), self._impurity(branch)
        shown = stage.arithmetic.impurity(counts)
        column, found = self.samples.features[self.split.attribute], []
        if column.categories is not None:
            category = column.categories[int(self.split.values[branch])]
            key = f"{column.name.original}={category.original}"
            found = [Quantity(f"{measure}({key})", measure, value, shown)]
        return Page(
            _("{node}: {impurity}", node=name, impurity=f"{measure} = {shown}"),
            _(
                "This branch has {n} of the {total} rows. Its block is as wide as that share and "
                "as high as its impurity.",
                n=weight(counts.sum()),
                total=weight(self.chosen.counts.sum()),
            ),
            [self._first(), self._areas(position + 1, position), self._stump(branch)],
            [stage.arithmetic.impurity_formula(counts)],
            values={"branch": name, "impurity": value},
            quantities=found,
        )

    def average(self) -> Page:
        stage, chosen, fixed = self.stage, self.chosen, self.stage.lesson.digits.fixed
        line: Working = [_("Impurity after the split"), "=", Result(fixed(chosen.after))]
        return Page(
            _("Weigh the branches"),
            _(
                "The blocks' whole area is the impurity after the split. A large branch counts "
                "for more than a small one."
            ),
            [self._first(), self._areas(len(self.filled), averaged=True), self._stump()],
            [Formula("", [line]), *self.scores.formulas(chosen)],
            values={"before": chosen.before, "after": chosen.after, "gain": chosen.gain},
            quantities=quantities.of_candidate(stage, self.choice.node, chosen),
            notes=self._notes(),
        )

    def compare(self) -> Page:
        best = self.choice.best[0]
        caption = _("No other split removes more impurity, so a tree would begin with it.")
        offers = []
        if self.chosen.sees_one_class:
            caption = _(
                "The rows that have a value are all of one class, so a tree would not make this "
                "split."
            )
        if self.chosen.gain < best.gain - TIE:
            caption = _(
                "A tree would rather begin with {name}, which removes more impurity.",
                name=self.stage.wording.split(best.split),
            )
            changes = self.stage.forcing(self.choice.node, Split(best.split.attribute))
            offers.append(Offer(Text("Take the best split"), changes))
        second = self._areas(len(self.filled), averaged=True)
        if self.split.threshold is not None:
            second = self._sweep_figure(self.figures.sweep(self.split.attribute))
        return Page(
            _("Try other splits"),
            caption,
            [self._first(), second, replace(self.scores.final_bars(), weight=1.2)],
            self.scores.formulas(self.chosen),
            self._table() if len(self.filled) <= MOST_BRANCHES else None,
            values={"gain": self.chosen.gain, "best": self.stage.wording.split(best.split)},
            notes=self._notes(),
            offers=offers,
        )

    def ask_average(self) -> Question:
        return TypeNumber(
            _("How much impurity is left after the split?"),
            _("Weigh each branch's impurity by its share of the rows."),
            [self._areas(len(self.filled)), self._stump()],
            table=self._table(),
            value=self.chosen.after,
            slack=BOOK_ROUNDING,
        )

    def score_again(self) -> Callable[[], object]:
        """For the code view."""
        return partial(self.figures.node_samples().score, self.split)

    def _notes(self) -> list[str]:
        notes = missing_value_notes(self.stage.wording, self.chosen)
        alone = np.count_nonzero(self.chosen.counts.sum(axis=0) == 1)
        if alone > max(len(self.samples) / 2, 4):
            notes.append(
                _(
                    "Most rows have a branch to themselves. Such a branch is pure, yet says "
                    "nothing about a new sample. C4.5's gain ratio corrects for this."
                )
            )
        return notes

    def _table(self) -> Table:
        counts = {branch: self.chosen.counts[:, branch] for branch in self.filled}
        return self.stage.branch_table(self.split, counts)

    def _impurity(self, branch: int) -> float:
        return float(IMPURITIES[self.stage.model.algorithm](self.chosen.counts[:, branch]))

    def _branches(self) -> dict[str, Floats]:
        condition = partial(self.stage.wording.condition, self.split)
        return {condition(branch): self.chosen.counts[:, branch] for branch in self.filled}

    def _first(self) -> Figure:
        stage, split = self.stage, self.split
        if stage.on_canvas and split.attribute in stage.lesson.canvas.shown:
            return self.figures.with_grip(Growth(), split)
        return self.figures.grouped_by(split)

    def _stump(self, branch: int | None = None) -> Figure:
        root = self.choice.node
        lit = [] if branch is None else [root.children[branch]]
        figure = self.stage.tree_figure(Growth(), lit, focus=root)
        return replace(figure.untouchable(), weight=1.2)

    def _areas(self, count: int, current: int | None = None, *, averaged: bool = False) -> Figure:
        """With the first `count` branches measured. The others wait at the parent's height."""
        chosen, measure = self.chosen, self.stage.arithmetic.measure
        blocks = []
        for position, branch in enumerate(self.filled[: draw.MOST_BLOCKS]):
            name = self.stage.wording.branch(self.split, branch)
            block = draw.Block(name, float(chosen.shares[branch]), chosen.before, MUTED, "?")
            if position < count:
                height, color = self._impurity(branch), FOCUS if position == current else MODEL
                value = self.stage.lesson.digits.fixed(height)
                block = replace(block, height=height, color=color, value=value)
            blocks.append(block)
        levels = [draw.Level(_("before"), chosen.before, INK)]
        levels += [draw.Level(_("after"), chosen.after, FOCUS)] * averaged
        top = float(IMPURITIES[self.stage.model.algorithm](np.ones(len(self.samples.classes))))
        y_axis = Axis(measure, -0.04 * top, 1.12 * top)
        return draw.areas(_("The branches' impurity"), y_axis, blocks, levels)

    def _sweep_figure(self, sweep: Sweep) -> Figure:
        assert self.split.threshold is not None

        def drag(to: Point) -> tuple[Change, ...]:
            return self.figures.cut_near(sweep.attribute, to.x)

        xy = np.column_stack([sweep.thresholds, sweep.after])
        marks = [
            Curve("scores", xy, color=MODEL, dots=len(xy) <= 30),
            Handle("threshold", Point(self.split.threshold, self.chosen.after), drag),
        ]
        x_axis = Axis.around(
            self.stage.wording.attribute(self.split), self.samples.X[:, sweep.attribute]
        )
        y_axis = Axis.around(self.stage.arithmetic.measure, [*sweep.after, sweep.before])
        return Figure(
            "sweep", _("The impurity left by each cut"), x_axis, y_axis, marks, weight=1.6
        )
