"""The pages of one node that splits: its impurity, each candidate, the choice, the rows' flow."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.trees.splits import Candidate, NodeSamples
from algorithms.trees.tree import Arrival, Choice
from gui.lessons.trees.shared import quantities
from gui.lessons.trees.shared.arithmetic import weight
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.impurity_figures import curves
from gui.lessons.trees.shared.node_figures import NodeFigures
from gui.lessons.trees.shared.scoreboard import Scoreboard
from gui.lessons.trees.shared.stage import Stage
from gui.lessons.trees.shared.wording import missing_value_notes
from gui.lessons.trees.tree.settings import OWN_CHOICE
from gui.page.figure import Figure
from gui.page.numbers import bracketed, exact, summed
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Listing, _

MOST_SHARES = 4
MOST_SIZES = 10


class NodePages:
    def __init__(self, stage: Stage, choice: Choice) -> None:
        self.stage, self.choice, self.node = stage, choice, choice.node
        self.samples, self.wording, self.arithmetic = stage.samples, stage.wording, stage.arithmetic
        self.candidates = choice.candidates
        self.figures = NodeFigures(stage, choice.node)
        self.scores = Scoreboard(stage, choice)
        self.chosen = self.scores.chosen

    def node_samples(self) -> NodeSamples:
        """For the code view."""
        return self.figures.node_samples()

    def score_again(self, index: int) -> Callable[[], object]:
        """For the code view."""
        split, samples = self.candidates[index].split, self.node_samples()
        if split.threshold is None:
            return partial(samples.score, split)
        return partial(samples.sweep, split.attribute)

    def impurity(self) -> Page:
        stage, node, arithmetic = self.stage, self.node, self.arithmetic
        measured = f"{arithmetic.measure}(D) = {arithmetic.impurity(node.counts)}"
        label = int(np.flatnonzero(node.counts)[-1])
        name = str(self.samples.classes[label])
        curve = curves(name, node.probabilities, label, arithmetic.digits, [arithmetic.measure])
        return Page(
            _("{node}: {impurity}", node=self.wording.node(node), impurity=measured),
            _(
                "The {n} rows here are mixed, so this node must ask a question. Their impurity "
                "is what a good split should remove.",
                n=len(self.figures.subset.rows),
            ),
            [self.figures.undivided(), stage.tree_figure(Growth(node)), replace(curve, weight=1)],
            [arithmetic.impurity_formula(node.counts)],
            values={
                "node": self.wording.conditions(node, node.depth),
                "impurity": self.choice.impurity,
            },
            quantities=quantities.of_node(stage, self.choice),
        )

    def threshold(self, attribute: int, position: int) -> Page:
        sweep = self.figures.sweep(attribute)
        candidate, threshold = sweep.candidate(position), sweep.thresholds[position]
        page = self._trial(candidate, self.scores.sweep_figure(sweep, position))
        caption = _(
            "Threshold {n} of {count} for {name}. The candidates lie midway between "
            "neighbouring values.",
            n=position + 1,
            count=len(sweep.thresholds),
            name=self.wording.attribute(candidate.split),
        )
        column = self.samples.X[self.figures.subset.rows, attribute]
        below, above = column[column <= threshold].max(), column[column > threshold].min()
        mean = Fraction(f"{exact(below, 8)} + {bracketed(exact(above, 8))}", "2")
        latex = r"T_a = \left\{\frac{a^i + a^{i+1}}{2}\right\}"
        midpoint = Formula(latex, [["t =", mean, f"= {exact(threshold, 8)}"]], "4.7")
        return replace(page, caption=caption, formulas=[midpoint, *page.formulas])

    def candidate(self, index: int, *, swept: bool = False) -> Page:
        """After a sweep, its whole curve stays, with the best threshold marked."""
        candidate = self.candidates[index]
        split = candidate.split
        caption = _(
            "Group the rows by {name}, and weigh each group's impurity by its share of the rows.",
            name=self.wording.split(split),
        )
        if split.threshold is not None and candidate.alternatives > 1:
            caption = _(
                "Of the {count} thresholds for {name}, each midway between two neighbouring "
                "values, {threshold} leaves the least impurity.",
                count=candidate.alternatives,
                name=self.wording.attribute(split),
                threshold=exact(split.threshold, 8),
            )
        if swept:
            sweep = self.figures.sweep(split.attribute)
            third = self.scores.sweep_figure(sweep, sweep.best_position(), finished=True)
        else:
            third = self.scores.bars(index + 1, candidate)
        return replace(
            self._trial(candidate, third),
            caption=caption,
            notes=missing_value_notes(self.wording, candidate),
            quantities=quantities.of_candidate(self.stage, self.node, candidate),
        )

    def winner(self) -> Page:
        lines: list[Working] = [["a* =", Result(self.wording.split(self.choice.best[0].split))]]
        if self.arithmetic.algorithm == "c4.5":
            average = float(np.mean([each.gain for each in self.candidates]))
            lines.insert(0, f"{_('Average gain')} = {self.arithmetic.digits.fixed(average)}")
        return replace(
            self._trial(self.chosen, self.scores.final_bars()),
            title=_("Choose {name}", name=self.wording.split(self.chosen.split)),
            caption=self._reason(),
            formulas=[Formula(self.arithmetic.choice_latex(self.candidates), lines)],
            table=self.scores.table(),
            values=self.scores.values(),
            offers=self._offers(),
        )

    def flow(self, *, alone: bool) -> Page:
        """`alone`: this is the node's only page, so it must also show the choice."""
        stage, node, split = self.stage, self.node, self.chosen.split
        growth = Growth(node, decided=True)
        if stage.on_canvas:
            first = self.figures.with_grip(growth, split)
        else:
            arrivals = stage.model.descend(self.samples.X, Arrival(node, self.figures.subset))
            groups = [stage.group(self.wording.node(each.node), each.subset) for each in arrivals]
            first = self.figures.rows(groups, split.attribute)
        if self.chosen.rho < 1:
            formula = self._weight_shares()
            caption = _(
                "A row with no value goes down every branch, with its weight shared out as the "
                "other rows are."
            )
        else:
            sizes = summed((weight(child.counts.sum()) for child in node.children), MOST_SIZES)
            formula = Formula(r"|D| = \sum_v |D^v|", [f"{weight(node.counts.sum())} = {sizes}"])
            caption = _(
                "Each row goes down the branch that matches it, and each branch is then grown in "
                "the same way."
            )
        counts = {child.branch: child.counts for child in node.children}
        branches = {self.wording.node(child): child.counts for child in node.children}
        return Page(
            _("Split on {name}", name=self.wording.split(split)),
            caption,
            [first, stage.tree_figure(growth), self.scores.final_bars()],
            self.scores.formulas(self.chosen) if alone else [formula],
            self.scores.table() if alone else stage.branch_table(split, counts),
            values={**self.scores.values(), "branches": branches},
            offers=self._offers(),
        )

    def _reason(self) -> str:
        choice, score = self.choice, self.scores.score
        if choice.forced is not None:
            return _(
                "You chose this split, which scores {yours}. The algorithm would take "
                "{best}, at {score}.",
                yours=score(choice.forced),
                best=self.wording.split(choice.best[0].split),
                score=score(choice.best[0]),
            )
        if len(choice.best) > 1:
            return _(
                "These splits tie at {score}: {names}. The first of them is taken.",
                names=Listing(self.wording.split(each.split) for each in choice.best),
                score=score(self.chosen),
            )
        if len(self.candidates) == 1:
            return _("No other attribute divides these rows, so there is nothing to compare.")
        if self.arithmetic.algorithm == "c4.5":
            return _(
                "Among the splits with at least the average gain, it has the highest gain ratio."
            )
        return _("No other split removes as much impurity, so this is the node's question.")

    def _weight_shares(self) -> Formula:
        sizes = self.chosen.counts.sum(axis=0)
        lines: list[Working] = []
        for branch, size in enumerate(sizes[:MOST_SHARES]):
            name = self.wording.branch(self.chosen.split, branch)
            share = Fraction(weight(size), weight(sizes.sum()))
            lines.append([f"{name}:  r̃ =", share, "=", Result(weight(size / sizes.sum()))])
        latex = r"\tilde{r}_v = \frac{\Sigma_{\tilde{D}^v} w_x}{\Sigma_{\tilde{D}} w_x}"
        return Formula(latex, lines, "4.11")

    def _trial(self, candidate: Candidate, third: Figure) -> Page:
        stage, split = self.stage, candidate.split
        name = self.wording.split(split)
        first = self.figures.tried(split, draggable=candidate is self.chosen)
        return Page(
            f"{self.scores.score_name}({name}) = {self.scores.score(candidate)}",
            "",
            [first, stage.tree_figure(Growth(self.node), trial=candidate), third],
            self.scores.formulas(candidate),
            stage.branch_table(split, dict(enumerate(candidate.counts.T))),
            values={"split": name, "gain": candidate.gain, "impurity_after": candidate.after},
        )

    def _offers(self) -> list[Offer]:
        return [] if self.choice.forced is None else [OWN_CHOICE]
