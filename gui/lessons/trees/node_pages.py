"""The pages of one node that splits: its impurity, each candidate, the choice, the rows' flow."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees import Split
from algorithms.trees.splits import Candidate, NodeSamples, Subset, Sweep
from algorithms.trees.tree import Arrival, Choice
from gui.lessons.trees import quantities
from gui.lessons.trees.arithmetic import weight
from gui.lessons.trees.growth import Growth
from gui.lessons.trees.scoreboard import MOST_LISTED, Scoreboard
from gui.lessons.trees.stage import Stage
from gui.lessons.trees.tree_settings import SPLITS
from gui.page.figure import Figure
from gui.page.marks import Handle, Mark, Point
from gui.page.numbers import exact
from gui.page.page import Formula, Fraction, Offer, Page, Piece, Result, Table, TableRow
from gui.page.parameters import Change
from gui.text import Listing, Text, _


class NodePages:
    def __init__(self, stage: Stage, choice: Choice) -> None:
        self.stage, self.choice, self.node = stage, choice, choice.node
        self.samples, self.wording, self.arithmetic = stage.samples, stage.wording, stage.arithmetic
        self.candidates = choice.candidates
        self.scores = Scoreboard(stage, choice)
        self.chosen, self.score_name = self.scores.chosen, self.scores.score_name

    @cached_property
    def subset(self) -> Subset:
        return self.stage.subset(self.node)

    def node_samples(self) -> NodeSamples:
        return self.stage.model.samples(self.samples.X, self.samples.y, self.subset)

    def score_again(self, index: int) -> Callable[[], object]:
        """For the code view."""
        split, samples = self.candidates[index].split, self.node_samples()
        return (
            partial(samples.score, split)
            if split.threshold is None
            else partial(samples.sweep, split.attribute)
        )

    def impurity(self) -> Page:
        stage, node, arithmetic = self.stage, self.node, self.arithmetic
        growth = Growth(node)
        measured = f"{arithmetic.measure}(D) = {arithmetic.impurity(node.counts)}"
        if stage.on_canvas:
            first = stage.canvas_figure(growth, self.subset)
        else:
            first = stage.rows_figure(
                self._rows_title(), [stage.group(self.wording.node(node), self.subset)]
            )
        return Page(
            f"{self.wording.node(node)}:  {measured}",
            _(
                "The {n} rows here are mixed, so this node must ask a question. Their impurity "
                "is what a good split should remove.",
                n=len(self.subset.rows),
            ),
            [
                first,
                stage.tree_figure(growth),
                stage.class_bars(_("Classes at this node"), node.counts),
            ],
            [arithmetic.impurity_formula(node.counts)],
            values={
                "node": self.wording.conditions(node, node.depth),
                "impurity": self.choice.impurity,
            },
            quantities=quantities.of_node(stage, self.choice),
        )

    def threshold(self, attribute: int, position: int) -> Page:
        sweep = self.sweep(attribute)
        candidate = sweep.candidate(position)
        page = self._trial(candidate, self.scores.sweep_figure(sweep, position))
        caption = _(
            "Threshold {n} of {count} for {name}. The candidates lie midway between "
            "neighbouring values.",
            n=position + 1,
            count=len(sweep.thresholds),
            name=self.wording.attribute(candidate.split),
        )
        latex = r"T_a = \left\{\frac{a^i + a^{i+1}}{2}\right\}"
        midpoint = Formula(latex, [f"t = {exact(sweep.thresholds[position], 8)}"], "4.7")
        return replace(page, caption=caption, formulas=[midpoint, *page.formulas])

    def candidate(self, index: int) -> Page:
        candidate = self.candidates[index]
        name = self.wording.attribute(candidate.split)
        caption = _(
            "Group the rows by {name}, and weigh each group's impurity by its share of the rows.",
            name=self.wording.split(candidate.split),
        )
        if candidate.split.threshold is not None:
            caption = _(
                "Of all the thresholds for {name}, {threshold} leaves the least impurity.",
                name=name,
                threshold=exact(candidate.split.threshold, 8),
            )
        notes = []
        if candidate.rho < 1:
            notes.append(
                _(
                    "Only rows with a value for {name} count. ρ is their share of the node.",
                    name=name,
                )
            )
        return replace(
            self._trial(candidate, self.scores.bars(index + 1, candidate)),
            caption=caption,
            notes=notes,
            quantities=quantities.of_candidate(self.stage, candidate),
        )

    def winner(self) -> Page:
        choice, name = self.choice, self.wording.split(self.chosen.split)
        if choice.forced is not None:
            caption = _(
                "You chose this split, which scores {yours}. The algorithm would take "
                "{best}, at {score}.",
                yours=self.scores.score(choice.forced),
                best=self.wording.split(choice.best[0].split),
                score=self.scores.score(choice.best[0]),
            )
        elif len(choice.best) > 1:
            caption = _(
                "{names} tie at {score}. A tie goes to the earlier column.",
                names=Listing(self.wording.split(each.split) for each in choice.best),
                score=self.scores.score(self.chosen),
            )
        elif self.arithmetic.algorithm == "c4.5":
            caption = _(
                "Among the splits with at least the average gain, it has the highest gain ratio."
            )
        else:
            caption = _(
                "No other split leaves less impurity behind. Click another to grow the "
                "tree from it."
            )
        if self.arithmetic.algorithm == "c4.5":
            average = np.mean([each.gain for each in self.candidates])
            lines = [f"{_('Average gain')} = {self.arithmetic.digits.fixed(float(average))}"]
        else:
            lines = []
        formula = Formula(
            self.arithmetic.choice_latex(self.candidates), [*lines, ["a* =", Result(name)]]
        )
        page = self._trial(
            self.chosen, self.scores.bars(len(self.candidates), self.chosen, won=True)
        )
        return replace(
            page,
            title=_("Choose {name}", name=name),
            caption=caption,
            formulas=[formula],
            table=self.scores.table(),
            values=self.scores.values(),
            offers=self._offers(),
        )

    def flow(self, *, alone: bool) -> Page:
        """`alone`: this is the node's only page, so it must also show the choice."""
        stage, node, split = self.stage, self.node, self.chosen.split
        growth = Growth(node, decided=True)
        arrivals = stage.model.descend(self.samples.X, Arrival(node, self.subset))
        if stage.on_canvas:
            first = stage.canvas_figure(
                growth, self.subset, self.cut_handle(split), hint=self.drag_hint(split)
            )
        else:
            groups = [stage.group(self.wording.node(each.node), each.subset) for each in arrivals]
            first = stage.rows_figure(self._rows_title(), groups, split.attribute)
        caption = _(
            "Each row goes down the branch that matches it, and each branch is then grown in "
            "the same way."
        )
        sizes = " + ".join(weight(child.counts.sum()) for child in node.children[:MOST_LISTED])
        formulas = [
            Formula(
                r"D = D^1 \cup D^2 \cup \cdots",
                [
                    f"{weight(node.counts.sum())} = {sizes}"
                    + " + …" * (len(node.children) > MOST_LISTED)
                ],
            )
        ]
        if self.chosen.rho < 1:
            caption = _(
                "A row with no value goes down every branch, with its weight shared out as the "
                "other rows are."
            )
            known = self.chosen.counts.sum(axis=0)
            shares: list[Sequence[Piece]] = [
                [
                    f"{self.wording.branch(split, branch)}:  r̃ =",
                    Fraction(weight(size), weight(known.sum())),
                ]
                for branch, size in enumerate(known[:4])
            ]
            formulas = [Formula(r"w_x \leftarrow \tilde{r}_v \cdot w_x", shares, "4.11")]
        if alone:
            formulas = self._formulas(self.chosen)
        branches = [(self.wording.node(child), child.counts) for child in node.children]
        return Page(
            _("Split on {name}", name=self.wording.split(split)),
            caption,
            [
                first,
                stage.tree_figure(growth),
                self.scores.bars(len(self.candidates), self.chosen, won=True),
            ],
            formulas,
            self.scores.table() if alone else self.branch_table(branches),
            values={**self.scores.values(), "branches": dict(branches)},
            offers=self._offers(),
        )

    def _trial(self, candidate: Candidate, third: Figure) -> Page:
        stage, split, growth = self.stage, candidate.split, Growth(self.node)
        name = self.wording.split(split)
        if stage.on_canvas:
            marks: list[Mark] = []
            if split.threshold is not None and split.attribute in stage.lesson.canvas.shown:
                marks = [stage.partition.trial(self.node, split.attribute, split.threshold)]
            if candidate is self.chosen:
                marks += self.cut_handle(split)
            first = stage.canvas_figure(
                growth,
                self.subset,
                marks,
                hint=self.drag_hint(split) if candidate is self.chosen else "",
            )
        else:
            first = stage.rows_figure(
                self._rows_title(), stage.groups_by(split, self.subset), split.attribute
            )
        branches = [
            (self.wording.condition(split, v), candidate.counts[:, v])
            for v in range(split.branch_count)
        ]
        return Page(
            f"{self.score_name}({name}) = {self.scores.score(candidate)}",
            "",
            [first, stage.tree_figure(growth), third],
            self._formulas(candidate),
            self.branch_table(branches),
            values={"split": name, "gain": candidate.gain, "impurity_after": candidate.after},
        )

    def _formulas(self, candidate: Candidate) -> list[Formula]:
        return self.arithmetic.candidate_formulas(
            candidate, self.wording.split(candidate.split), self.candidates
        )

    def _offers(self) -> list[Offer]:
        return (
            [Offer(Text("Let the algorithm choose"), (SPLITS.to(""),))]
            if self.choice.forced
            else []
        )

    def _rows_title(self) -> str:
        return "  ∧  ".join(self.wording.conditions(self.node, 3)) or str(
            self.samples.dataset.title
        )

    def sweep(self, attribute: int) -> Sweep:
        sweep = self.node_samples().sweep(attribute)
        assert sweep is not None
        return sweep

    def branch_table(self, branches: Sequence[tuple[str, Floats]]) -> Table:
        classes = self.samples.classes[::-1]
        few = len(classes) <= 3
        rows = []
        for name, counts in branches[:MOST_LISTED]:
            tallies = map(weight, counts[::-1] if few else [counts.sum()])
            impurity = self.arithmetic.impurity(counts) if counts.any() else "–"
            rows.append(TableRow([name, *tallies, impurity], muted=not counts.any()))
        return Table(
            ["", *(map(str, classes) if few else [_("rows")]), self.arithmetic.measure], rows
        )

    def drag_hint(self, split: Split) -> str:
        return _("Drag the grip to choose your own threshold") if self.cut_handle(split) else ""

    def cut_handle(self, split: Split) -> list[Mark]:
        canvas = self.stage.lesson.canvas
        if split.threshold is None or split.attribute not in canvas.shown:
            return []
        axis = canvas.shown.index(split.attribute)
        xy = canvas.xy[self.subset.rows]
        xy = np.where(np.isnan(xy), canvas.centre[canvas.shown], xy)
        place = (xy.min(axis=0) + xy.max(axis=0)) / 2
        place[axis] = split.threshold

        def drag(to: Point) -> tuple[Change, ...]:
            thresholds = self.sweep(split.attribute).thresholds
            nearest = float(thresholds[np.abs(thresholds - to[axis]).argmin()])
            return self.stage.forcing(self.node, Split(split.attribute, nearest))

        return [Handle("cut", Point.of(place), drag)]
