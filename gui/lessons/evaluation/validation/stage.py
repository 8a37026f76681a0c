"""What the validation lesson has measured, and how that is written and shown on the data."""

from dataclasses import dataclass, field, replace

import numpy as np

from algorithms.arrays import Integers, Labels
from algorithms.evaluation.validation import FoldScored, mean_error
from gui.engine.canvas import thinned
from gui.engine.lesson import Lesson
from gui.kit.models import ComplexitySetting, ConfiguredModel
from gui.kit.phrases import first_and_last
from gui.lessons.evaluation.shared.data_view import Backdrop, data_figure, shows_model, within_reach
from gui.lessons.evaluation.shared.measures import sum_of_runs, worked
from gui.lessons.evaluation.validation.plan import Split
from gui.page.color import ALARM, MODEL
from gui.page.figure import Figure, LegendEntry
from gui.page.marks import Mark, Segments
from gui.page.numbers import subscript, summed
from gui.page.page import Formula
from gui.page.spelling import Working
from gui.text import _

ERROR_RATE = r"E_i = \frac{1}{|D_i|}\sum_{D_i} \mathbb{I}(f(x) \ne y)"
SQUARED_ERROR = r"E_i = \frac{1}{|D_i|}\sum_{D_i} (f(x) - y)^2"
MEAN = r"\bar{E} = \frac{1}{n}\sum_{i=1}^{n} E_i"
EQUALS = "\u00a0=\u00a0"  # so that a caption does not break inside “k = 5”
NO_ROWS: Integers = np.empty(0, dtype=np.intp)


@dataclass(eq=False)
class Candidate:
    """A model's record on one split."""

    recipe: ConfiguredModel
    value: int | None  # of the knob, where the model has one
    split: Split
    folds: list[FoldScored] = field(default_factory=list)
    backdrop: Backdrop = field(init=False)  # trained on all the samples, after the folds

    @property
    def name(self) -> str:
        knob = self.recipe.model_type.complexity
        return (
            str(self.recipe.model_type.label)
            if knob is None
            else f"{knob.symbol}{EQUALS}{self.value}"
        )

    @property
    def errors(self) -> list[float]:
        return [fold.error for fold in self.folds]

    @property
    def error(self) -> float:
        return mean_error(self.errors)

    @property
    def training_error(self) -> float:
        return mean_error([fold.training_error for fold in self.folds])


def wrong_count(fold: FoldScored) -> int:
    return round(fold.error * len(fold.tested))


@dataclass(frozen=True, eq=False)
class Stage:
    lesson: Lesson
    split: Split
    knob: ComplexitySetting | None
    candidates: list[Candidate]

    @property
    def regression(self) -> bool:
        return not self.lesson.samples.classes

    @property
    def measure(self) -> str:
        return _("mean squared error") if self.regression else _("error rate")

    def spell(self, error: float) -> str:
        digits = self.lesson.digits
        return digits(error) if self.regression else digits.fixed(error)

    def fold_formula(self, fold: FoldScored) -> Formula:
        name, size, error = f"E{subscript(fold.fold + 1)}", len(fold.tested), self.spell(fold.error)
        if not self.regression:
            return Formula(ERROR_RATE, [worked(name, wrong_count(fold), size, error)], "2.4")
        squares = (fold.predicted - self.lesson.samples.values[fold.tested]) ** 2
        terms = summed(first_and_last(squares, self.lesson.digits))
        return Formula(SQUARED_ERROR, [worked(name, terms, size, error)], "2.2")

    def mean_formula(self, candidate: Candidate) -> Formula:
        """The sum is given too, since its terms may be abridged."""
        folds = candidate.folds
        if len(folds) == 1:
            return self.fold_formula(folds[0])
        if self.regression:
            terms = summed(first_and_last(np.array(candidate.errors), self.spell))
        else:  # a few rates recur, and the first ones are often all 0
            rates, times = np.unique(candidate.errors, return_counts=True)
            terms = sum_of_runs(
                [self.spell(rate) if rate else "0" for rate in rates], times.tolist()
            )
        total = self.spell(sum(candidate.errors))
        lines: list[Working] = [
            f"Σ = {terms} = {total}",
            worked("Ē", total, len(folds), self.spell(candidate.error)),
        ]
        if not self.regression:
            wrong, count = sum(map(wrong_count, folds)), len(self.lesson.samples)
            lines.append(_("Misclassified: {wrong} of {count}", wrong=wrong, count=count))
        return Formula(MEAN, lines)

    def fold_on_data(self, fold: FoldScored, backdrop: Backdrop) -> Figure:
        return self._answers(fold.tested, fold.predicted, backdrop.marks())

    def mistakes(self, candidate: Candidate) -> Figure:
        """Each row as it was predicted while it was left out."""
        tested = np.concatenate([fold.tested for fold in candidate.folds])
        predicted = np.concatenate([fold.predicted for fold in candidate.folds])
        return self._answers(tested, predicted, [])

    def fitted(self, candidate: Candidate) -> Figure:
        """The model that all the samples give or, where it cannot be drawn, its mistakes."""
        if not shows_model(self.lesson.canvas):
            return self.mistakes(candidate)
        legend = [LegendEntry("f(x)", MODEL)] if self.regression else []
        figure = data_figure(self.lesson, NO_ROWS, candidate.backdrop.marks(), legend=legend)
        return replace(figure, title=_("{name}, trained on all rows", name=candidate.name))

    def _answers(self, tested: Integers, predicted: Labels, model: list[Mark]) -> Figure:
        """A wrong class is a ring, and a wrong value a residual."""
        lesson, canvas = self.lesson, self.lesson.canvas
        if not self.regression:
            return data_figure(lesson, tested, model, predicted=predicted)
        if not shows_model(canvas):
            return data_figure(lesson, tested)
        shown = thinned(len(tested))
        starts = canvas.xy[tested[shown]]
        ends = within_reach(canvas, np.column_stack([starts[:, 0], predicted[shown]]))
        residuals = Segments("residuals", starts, ends, color=ALARM, width=1.5)
        legend = [LegendEntry("f(x)", MODEL)] if model else []
        legend.append(LegendEntry(_("residual"), ALARM))
        return data_figure(lesson, tested, [*model, residuals], legend=legend)
