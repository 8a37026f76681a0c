"""What a run of the confusion lesson has computed."""

from typing import NamedTuple

from algorithms.arrays import Integers
from algorithms.evaluation import Confusion, Counts
from gui import kit
from gui.lessons.evaluation.shared.state import ClassifierTest
from gui.text import _


class MatrixCell(NamedTuple):
    true: int
    predicted: int


def measures_of(counts: Counts) -> list[float | None]:
    """P, R and F1."""
    return [counts.precision(), counts.recall(), counts.f_score()]


class State(ClassifierTest):
    predicted: Integers  # for each test row
    confusion: Confusion
    chosen: MatrixCell | None  # the cell that was clicked

    @property
    def class_order(self) -> list[int]:
        """The positive class comes first, as in the book's table."""
        return [1, 0] if self.two_classes else list(range(len(self.samples.classes)))

    @property
    def diagonal(self) -> list[MatrixCell]:
        return [MatrixCell(label, label) for label in self.class_order]

    def class_counts(self) -> dict[int, Counts]:
        """Of the classes that are averaged."""
        return {label: self.confusion.counts(label) for label in self.confusion.present()}

    def summaries(self) -> dict[str, float | None]:
        accuracy = {_("Accuracy"): self.confusion.accuracy()}
        if self.two_classes:
            P, R, F1 = measures_of(self.confusion.counts())
            return {**accuracy, _("Precision"): P, _("Recall"): R, "F1": F1}
        macro = self.confusion.macro()
        return {**accuracy, _("macro-F1, book"): macro.F1, _("mean F1"): macro.mean_F1}

    def cell_of(self, sample: int) -> MatrixCell:
        return MatrixCell(int(self.y[sample]), int(self.predicted[sample]))

    def spelled_score(self, sample: int) -> str:
        """In full where rounding could carry it across the threshold."""
        score = float(self.test_scores[sample])
        near = abs(score - self.threshold) < 10.0**-self.digits.decimals
        return kit.exact(score) if near else self.spell(score)
