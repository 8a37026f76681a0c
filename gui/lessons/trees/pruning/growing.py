"""The pages before any pruning: the two sets of rows, the tree's growth, and its two scores."""

from dataclasses import replace

from algorithms.trees.tree import Choice
from gui.kit.lines import accuracy_line
from gui.lessons.trees.pruning.figures import TREE_WEIGHT, PruningFigures
from gui.lessons.trees.pruning.outcome import ACCURACY, Outcome, accuracy_bars, printed
from gui.lessons.trees.pruning.trials import MOST_COUNTED, ask_count
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.node_pages import NodePages
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, MODEL
from gui.page.figure import Figure
from gui.page.page import Formula, Page
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import Listing, _


class GrowingPages:
    def __init__(self, figures: PruningFigures, *, drawn: bool) -> None:
        """`drawn`: the validation rows were drawn by lot, and not held out in the table."""
        self.figures, self.stage, self.drawn = figures, figures.stage, drawn
        self.samples, self.validation = figures.samples, figures.validation

    def divide(self) -> Page:
        samples, validation = self.samples, self.validation
        sizes = [
            Bar(_("training"), len(samples), str(len(samples)), MODEL),
            Bar(_("validation"), len(validation), str(len(validation)), FOCUS),
        ]
        total = len(samples) + len(validation)
        bars = bar_chart("sets", _("The two sets of rows"), sizes, total)
        sum_of_sets = _(
            "{total} rows = {training} to train + {validation} to validate",
            total=total,
            training=len(samples),
            validation=len(validation),
        )
        note = _(
            "No row of the table is held out, so a share of each class is drawn by lot. Hold "
            "rows out in the table to choose them yourself."
        )
        return Page(
            _("Set some rows aside"),
            _("The tree grows on the training rows alone. The validation rows will judge it."),
            [*self.figures.divided(), bars],
            [Formula("", [sum_of_sets])],
            values={"validation_rows": validation.rows + 1},
            notes=[note] * self.drawn,
        )

    def split(self, choice: Choice) -> Page:
        """The tree lesson's page, without its ways to choose another split."""
        stage, pages = self.stage, NodePages(self.stage, choice)
        page = pages.flow(alone=True)
        first, tree, bars = page.figures
        if stage.on_canvas:
            growth = Growth(choice.node, decided=True)
            first = self.figures.keyed(stage.canvas_figure(growth, pages.figures.subset))
        caption = _(
            "It is the best split here. The tree grows on until every leaf stops by itself."
        )
        if len(choice.best) > 1:
            caption = _(
                "These splits tie: {names}. The first is taken, and the setting “Attributes that "
                "win ties” can put another first.",
                names=Listing(stage.wording.split(each.split) for each in choice.best),
            )
        figures = [first, replace(tree, weight=TREE_WEIGHT), bars.untouchable()]
        return replace(page, caption=caption, figures=figures, table=None)

    def fit(self, whole: Outcome) -> Page:
        count = len(self.samples)
        return Page(
            _("The unpruned tree"),
            _(
                "Its {leaves} {leaves:leaf is|leaves are} shaped to fit the training rows, chance "
                "details and all.",
                leaves=whole.leaves,
            ),
            [*self._training_figures(), accuracy_bars(whole, validated=False)],
            [Formula("", [accuracy_line(whole.training_right, count)])],
            values={"leaves": whole.leaves, "accuracy": whole.training_right / count},
        )

    def validate(self, whole: Outcome) -> Page:
        figures, total = self.figures, len(self.validation)
        caption = _(
            "It does at least as well on rows that it has never seen, so there may be "
            "little to prune."
        )
        if whole.validation_accuracy < whole.training_accuracy:
            caption = _(
                "On rows that it has never seen it does worse: a sign that it has overfitted."
            )
        return Page(
            _("Send the validation rows down"),
            caption,
            [figures.first(whole.tree), figures.tree(whole.tree), accuracy_bars(whole)],
            [Formula(ACCURACY, [accuracy_line(whole.validation_right, total, "acc")])],
            values={"validation_accuracy": whole.validation_accuracy},
            quantities=printed(
                figures, "validation accuracy", _("Validation accuracy"), whole.validation_right
            ),
        )

    def ask_fit(self, whole: Outcome) -> Question:
        return TypeNumber(
            _("How many of the {n} training rows does the tree get right?", n=len(self.samples)),
            _("A leaf stops growing only when its rows agree, or cannot be told apart."),
            self._training_figures(),
            value=whole.training_right,
            counted=True,
        )

    def ask_validation(self, whole: Outcome) -> Question:
        if len(self.validation) <= MOST_COUNTED:
            return ask_count(self.figures, whole.tree)
        return ChooseOne(
            _("Will the validation accuracy be below the training accuracy?"),
            _("Which rows were the small leaves made for?"),
            self._training_figures(),
            options=[_("Yes, below"), _("No, at least as high")],
            right={int(whole.validation_accuracy >= whole.training_accuracy)},
        )

    def _training_figures(self) -> list[Figure]:
        stage, grown = self.stage, Growth()
        tree = replace(stage.tree_figure(grown), weight=TREE_WEIGHT)
        if stage.on_canvas:
            return [self.figures.keyed(stage.canvas_figure(grown)), tree]
        return [self.figures.training_rows(), tree]
