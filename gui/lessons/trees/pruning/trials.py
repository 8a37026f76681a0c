"""The pages of one pruning method: where it starts, each change that it tries, where it ends."""

from algorithms.trees.pruning import Trial
from gui.kit.lines import accuracy_line
from gui.lessons.trees.pruning.course import Course, Pruned
from gui.lessons.trees.pruning.figures import PruningFigures
from gui.lessons.trees.pruning.outcome import ACCURACY, Outcome, accuracy_bars, printed
from gui.lessons.trees.pruning.settings import ON_TIES
from gui.lessons.trees.shared.wording import class_tie_notes
from gui.page.figure import Figure
from gui.page.numbers import percent
from gui.page.page import Formula, Offer, Page, Quantity, Table, TableRow
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

MOST_COUNTED = 12  # validation rows that can be sent down a tree by hand
MOST_LISTED = 5


def ask_count(figures: PruningFigures, tree: Pruned) -> Question:
    return TypeNumber(
        _("How many of the {n} validation rows does this tree get right?", n=len(tree.labels)),
        _("Send each row down to its leaf, and compare the leaf's class with the row's own."),
        [figures.first(tree, judged=False), figures.tree(tree, judged=False)],
        value=figures.right(tree.labels),
        counted=True,
    )


class TrialPages:
    def __init__(self, figures: PruningFigures, course: Course) -> None:
        self.figures, self.course, self.stage = figures, course, figures.stage
        self.pre, self.total = course.method == "pre", len(figures.validation)

    def start(self) -> Page:
        before = self.course.before(0)
        tree = Pruned(splits=before.splits, labels=before.labels)
        title = _("Start from the whole tree")
        caption = _(
            "Post-pruning works from the deepest split up, and tries a leaf in place of each."
        )
        if self.pre:
            title = _("Start from a single leaf")
            caption = _(
                "Pre-pruning grows the tree afresh, but lets a node split only if the validation "
                "accuracy rises."
            )
        right = self.course.start.right
        return Page(
            title,
            caption,
            self._figures(tree, self.figures.accuracy(self.course, 0)),
            [Formula(ACCURACY, [accuracy_line(right, self.total, "acc")])],
            values={"validation_accuracy": right / self.total},
            notes=class_tie_notes([self.stage.model.root_]) if self.pre else [],
        )

    def attempt(self, index: int) -> Page:
        trial, course = self.course.trials[index], self.course
        node, number = trial.node, self.figures.numbers[trial.node]
        if self.pre:
            name = self.stage.wording.split(node.split)
            title = _("Node {n}: try the split on {name}", n=number, name=name)
            caption = _(
                "Each branch becomes a leaf with the majority class of its training rows, or of "
                "its parent's if it has none."
            )
        else:
            name = str(self.stage.samples.classes[node.label])
            title = _("Node {n}: try a leaf", n=number)
            caption = _(
                "The whole subtree is replaced by a leaf for “{name}”, the majority class of its "
                "training rows.",
                name=name,
            )
        return Page(
            title,
            caption,
            self._figures(course.changed(index), self.figures.accuracy(course, index, trying=True)),
            [Formula(ACCURACY, self._scores(trial))],
            values=self._values(trial),
            quantities=self._quantities(trial),
            notes=class_tie_notes(node.children if self.pre else [node]),
        )

    def decision(self, index: int) -> Page:
        trial, course = self.course.trials[index], self.course
        number, gain = self.figures.numbers[trial.node], trial.after - trial.before
        if self.pre:
            made, refused = _("Node {n} splits", n=number), _("Node {n} stays a leaf", n=number)
        else:
            made, refused = (
                _("Node {n} is pruned", n=number),
                _("Node {n} keeps its split", n=number),
            )
        offers = []
        if gain > 0:
            caption = _("The validation accuracy rises, so the change is made.")
        elif gain < 0:
            caption = _("The validation accuracy would fall, so the change is taken back.")
        elif self.pre:
            caption = _("The accuracy would stay the same, and a split must earn its place.")
        elif trial.accepted:
            caption = _("The accuracy stays the same, so the simpler tree is taken.")
        else:
            caption = _(
                "The accuracy would stay the same. The book then keeps the split, though Occam's "
                "razor would prune it."
            )
            offers.append(Offer(Text("Prune at equal accuracy"), (ON_TIES.to(True),)))
        tree = course.changed(index) if trial.accepted else course.before(index)
        return Page(
            made if trial.accepted else refused,
            caption,
            self._figures(tree, self.figures.accuracy(course, index + 1)),
            [Formula("", self._scores(trial))],
            self._table(index),
            values={**self._values(trial), "accepted": trial.accepted},
            offers=offers,
        )

    def end(self, outcome: Outcome) -> Page:
        title, right = _("The post-pruned tree"), outcome.validation_right
        caption = _(
            "Each split was judged together with all that grew below it. The price is growing "
            "the whole tree first."
        )
        if self.pre:
            title = _("The pre-pruned tree")
            caption = _(
                "Nothing below a refused split needs to be grown. That is quick, but a split that "
                "only pays off further down is lost, and the tree may underfit."
            )
        return Page(
            title,
            caption,
            self._figures(outcome.tree, accuracy_bars(outcome)),
            [Formula(ACCURACY, [accuracy_line(right, self.total, "acc")])],
            self._table(len(self.course.trials) - 1) if self.course.trials else None,
            values=outcome.summary(),
            quantities=printed(
                self.figures, "validation accuracy", _("Validation accuracy"), right
            ),
        )

    def ask_attempt(self, index: int) -> Question:
        return ask_count(self.figures, self.course.changed(index))

    def ask_decision(self, index: int) -> Question:
        trial, tree = self.course.trials[index], self.course.changed(index)
        given = [
            _("Validation accuracy"),
            f"{_('before')}:  {trial.before} / {self.total}",
            f"{_('after')}:  {trial.after} / {self.total}",
        ]
        on_ties = not self.pre and self.stage.lesson.settings[ON_TIES]
        return ChooseOne(
            _("Does node {n} end up as a leaf or as a split?", n=self.figures.numbers[trial.node]),
            _("A change is made unless the accuracy falls.")
            if on_ties
            else _("A change is made only if the accuracy strictly rises."),
            [self.figures.first(tree), self.figures.tree(tree)],
            formulas=[Formula("", given)],
            options=[_("A leaf"), _("A split")],
            right={int(trial.accepted == self.pre)},
        )

    def _figures(self, tree: Pruned, third: Figure) -> list[Figure]:
        return [self.figures.first(tree), self.figures.tree(tree), third]

    def _scores(self, trial: Trial) -> list[Working]:
        return [
            accuracy_line(trial.before, self.total, _("before")),
            accuracy_line(trial.after, self.total, _("after")),
        ]

    def _values(self, trial: Trial) -> dict[str, object]:
        return {
            "node": self.figures.numbers[trial.node],
            "attribute": self.stage.samples.names[trial.node.split.attribute],
            "before": trial.before / self.total,
            "after": trial.after / self.total,
        }

    def _quantities(self, trial: Trial) -> list[Quantity]:
        figures = self.figures
        if not self.pre:
            key = f"accuracy with node {figures.numbers[trial.node]} as a leaf"
            return printed(figures, key, _("after"), trial.after)
        name = figures.samples.names[trial.node.split.attribute].original
        return [
            *printed(figures, f"{name} before", _("before"), trial.before),
            *printed(figures, f"{name} after", _("after"), trial.after),
        ]

    def _table(self, last: int) -> Table:
        headers = [_("node"), _("before"), _("after"), _("decision")]

        def cells(trial: Trial) -> list[str]:
            name = self.stage.wording.attribute(trial.node.split)
            return [
                f"{self.figures.numbers[trial.node]}  {name}",
                percent(trial.before / self.total),
                percent(trial.after / self.total),
                _("A split") if trial.accepted == self.pre else _("A leaf"),
            ]

        trials = self.course.trials
        rows = [
            TableRow(cells(trials[index]), current=index == last)
            for index in range(max(last + 1 - MOST_LISTED, 0), last + 1)
        ]
        return Table(headers, rows, whole=lambda: [headers, *map(cells, trials[: last + 1])])
