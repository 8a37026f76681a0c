"""What a run of the validation lesson has computed."""

from dataclasses import dataclass, field

from algorithms.arrays import Integers, Mask
from algorithms.evaluation import Decomposition
from algorithms.evaluation.candidates import Model
from algorithms.evaluation.validation import FoldScored, mean_error
from gui.kit.configured_model import ConfiguredModel
from gui.kit.models import ComplexitySetting, K
from gui.lessons.evaluation.shared.rounds import RoundsLesson
from gui.lessons.evaluation.validation.plan import Split

EQUALS = "\u00a0=\u00a0"  # so that a caption does not break inside “k = 5”


@dataclass(eq=False)
class Candidate:
    """A model's record on one split."""

    configured: ConfiguredModel
    value: int | None  # of the setting that is being chosen, where the model has one
    split: Split
    folds: list[FoldScored] = field(default_factory=list)
    model: Model = field(init=False)  # trained on all the samples, after the folds

    def on(self, split: Split) -> "Candidate":
        """Not yet scored. It can ask no more neighbours than that split leaves to train on."""
        complexity = self.configured.model_type.complexity
        if complexity is None or complexity.parameter is not K or self.value is None:
            return Candidate(self.configured, self.value, split)
        k = min(
            self.value, split.least_trained_on(self.configured.samples, self.configured.settings)
        )
        return Candidate(self.configured.with_complexity(k), k, split)

    @property
    def name(self) -> str:
        model_type = self.configured.model_type
        if model_type.complexity is None:
            return str(model_type.label)
        return f"{model_type.complexity.symbol}{EQUALS}{self.value}"

    @property
    def errors(self) -> list[float]:
        return [fold.error for fold in self.folds]

    @property
    def error(self) -> float:
        return mean_error(self.errors)

    @property
    def training_error(self) -> float:
        return mean_error([fold.training_error for fold in self.folds])


class State(RoundsLesson):
    complexity: ComplexitySetting | None  # the setting that is being chosen
    split: Split
    candidates: list[Candidate]
    best: Candidate
    chosen: Candidate
    # With “Compare the splits”: the ways to split, and for each the best model on each shuffle.
    compared_splits: list[Split]
    shuffles: list[list[Candidate]]
    # With “Bias and variance”: the candidates as each simulated table trains them.
    simulated_models: list[list[Model]]
    decompositions: list[Decomposition]  # for each candidate

    def misclassified(self, fold: FoldScored) -> Integers:
        is_wrong: Mask = fold.predicted != self.samples.y[fold.tested]
        return fold.tested[is_wrong]

    def estimates(self) -> list[list[float]]:
        """For each way to split that has been compared, the error on each shuffle."""
        return [[each.error for each in shuffles] for shuffles in self.shuffles]
