"""What the confusion and ROC lessons share: test rows, and a classifier's answers for them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from algorithms.arrays import Floats, Integers, Labels
from algorithms.base import ProbabilisticClassifier
from algorithms.evaluation import Ranking, class_scores
from algorithms.evaluation.candidates import Model
from algorithms.linear.two_class import logit
from gui import kit
from gui.engine.lesson import RowCounts, ScriptTable
from gui.engine.samples import ENCODING
from gui.engine.script import filling_line
from gui.kit import models
from gui.kit.configured_model import DIFFERENCES, ConfiguredModel, takes_raw_columns
from gui.kit.model_settings import SVM_C
from gui.lessons.evaluation.shared.canvas import AXES, SplittingLesson
from gui.lessons.evaluation.shared.ready_scores import (
    NO_COLUMN,
    SCORES,
    possible_columns,
    ready_column,
)
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.text import Listing, Name, Text

MODEL_SETTINGS = (models.K, models.DEPTH, *models.FINE_SETTINGS)
FOR_TRAINING = (models.CLASSIFIER, *MODEL_SETTINGS, *AXES, ENCODING, kit.TEST_SHARE, kit.SEED)


def log_odds(p: Floats | float) -> Floats:
    """In these a linear model's boundary is traced exactly between samples."""
    return logit(np.clip(p, 1e-15, 1 - 1e-15))


class ClassifierTest(SplittingLesson):
    predicts = False  # the samples include the test rows, so no score on all of them is shown
    ranks: ClassVar[bool] = False  # it wants scores rather than predicted classes

    model: Model
    y: Integers  # of the tested rows, as are the next two
    answers: Integers  # with more than two classes: the predicted ones
    test_scores: Floats  # with two classes, as is the threshold
    threshold: float

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        super().__init__(samples, settings)
        self.ready = samples.ready  # the column of answers, where no classifier is trained
        self.classifier = ConfiguredModel.of(settings[models.CLASSIFIER], samples, settings)
        self.automatic[SCORES] = (self.ready.name if self.ready else NO_COLUMN).original
        self.tested = np.flatnonzero(samples.dataset.is_held_out[samples.rows])  # among the samples
        self.own_split = len(self.tested) > 0
        self._check_settings()

    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        ready = ready_column(dataset, settings, ranks=cls.ranks)
        raw = ready is not None or takes_raw_columns(settings[models.CLASSIFIER], settings)
        return replace(cls.needs, numbers_only=not raw, ready=ready)

    @property
    def two_classes(self) -> bool:
        return len(self.samples.classes) == 2

    @property
    def positive(self) -> Name:
        return self.samples.classes[1]

    @property
    def test_rows(self) -> Integers:
        """As the table numbers them, from 0."""
        return self.samples.rows[self.tested]

    def row_label(self, sample: int) -> str:
        """`sample` counts among the tested rows."""
        return self.samples.row_label(int(self.tested[sample]))

    def answers_for(self, X: Floats) -> Labels:
        """Scores or, with more than two classes, the predicted ones."""
        if not self.two_classes:
            return self.model.predict(X)
        assert isinstance(self.model, ProbabilisticClassifier)
        return class_scores(self.model, X)

    def log_odds_on_canvas(self, weights: Floats, xy: Floats) -> Floats:
        """A Field's function. A method is equal from page to page, and so is sampled once."""
        return log_odds(self.answers_for(self.canvas.lift(xy)))

    @cached_property
    def ranking(self) -> Ranking:
        """It needs test rows of both classes."""
        return Ranking.of(self.y, self.test_scores)

    @cached_property
    def has_probabilities(self) -> bool:
        return bool(self.test_scores.min() >= 0 and self.test_scores.max() <= 1)

    def set_threshold(self) -> None:
        scores, usual = self.test_scores, 0.5
        if not self.has_probabilities:
            usual = 0.0 if scores.min() < 0 < scores.max() else float(np.median(scores))
        self.automatic[THRESHOLD] = usual
        chosen = self.settings[THRESHOLD]
        self.threshold = usual if chosen is None else chosen

    def score_axis(self, label: str = "") -> kit.Axis:
        values = [0.0, 1.0] if self.has_probabilities else self.test_scores
        return kit.Axis.around(label, values, 0.07)

    def above_all_scores(self) -> float:
        """A round threshold that no score reaches."""
        length = self.score_axis().length
        return kit.rounded(float(self.test_scores.max()) + length / 30, length / 100)

    def spell(self, score: float) -> str:
        """Ready scores as they were typed; computed ones so that near 1 they still differ."""
        if self.ready is not None or score == round(score, self.digits.decimals):
            return kit.exact(score)
        if 0 < 1 - score < 10.0**-self.digits.decimals:
            return f"1 − {kit.exact(1 - score, 2)}"
        return self.digits(score)

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter is THRESHOLD:
            return self.two_classes
        if self.ready is not None and parameter in FOR_TRAINING:
            return False
        if parameter in MODEL_SETTINGS:
            return self.classifier.uses(parameter)
        return not self.own_split if parameter is kit.TEST_SHARE else super().has_use_for(parameter)

    def choices(self, parameter: kit.Pick) -> Sequence[Name]:
        if parameter is SCORES:
            return [NO_COLUMN, *(column.name for column in possible_columns(self.samples.dataset))]
        return super().choices(parameter)

    def row_counts(self) -> RowCounts:
        trained = 0 if self.ready else len(self.samples) - len(self.tested)
        return RowCounts(trained, len(self.tested))

    def split_result(self) -> dict[str, object]:
        return {
            "classes": self.samples.classes,
            "source": self.ready.name if self.ready else self.settings[models.CLASSIFIER],
            "test_rows": self.test_rows + 1,
        }

    def script_table(self) -> ScriptTable:
        table = super().script_table()
        if self.ready is None:
            return table
        given = self.test_scores if self.two_classes else self.answers.astype(np.float64)
        return replace(table, X=given[:, np.newaxis], y=self.y)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        """As far as `scores`, or with more than two classes `predicted`."""
        if self.ready is not None:
            given = "scores = X[:, 0]" if self.two_classes else "predicted = X[:, 0].astype(int)"
            return ["y_test = y", given]
        share, seed = self.settings[kit.TEST_SHARE], self.settings[kit.SEED]
        lines = [
            "from algorithms.evaluation import class_scores, hold_out",
            "",
            f"test = np.isin(np.arange(len(y)), {literal(self.tested)})"
            if self.own_split
            else f"test = hold_out(y, share={share!r}, seed={seed}) == 0",
            "y_test = y[test]",
            *filling_line(self.samples, "X_with_gaps[~test]"),
            f"model = {literal(self.classifier.untrained())}",
            "steps = list(model.steps(X[~test], y[~test]))",
        ]
        if self.two_classes:
            return [*lines, "scores = class_scores(model, X[test])"]
        return [*lines, "predicted = model.predict(X[test])"]

    def counterpart_ending(self, measures: str, differences: Text) -> kit.Counterpart:
        lines = ["from sklearn import metrics"]
        if self.ready is None:
            lines += [self.classifier.sklearn_code(), "estimator.fit(X[~test], y[~test])"]
            scores = "estimator.predict_proba(X[test])[:, 1]"
            if self.classifier.uses(SVM_C):
                scores = "1 / (1 + np.exp(-estimator.decision_function(X[test])))"
            lines.append(
                f"scores = {scores}"
                if self.two_classes
                else "predicted = estimator.predict(X[test])"
            )
            differences = Text("{first} {second}", first=differences, second=DIFFERENCES)
        return kit.Counterpart("\n".join([*lines, measures]), differences)

    def _check_settings(self) -> None:
        named = self.settings[SCORES]
        if self.ready is None:
            self.ignored |= self.classifier.unusable_settings()
            if named and not NO_COLUMN.matches(named):
                self.ignore_choice(SCORES, Listing(name.original for name in self.choices(SCORES)))
        elif self.settings[models.CLASSIFIER] != models.CLASSIFIER.default:
            self.ignored[models.CLASSIFIER] = Text(
                "{name} is read as ready scores, so a classifier needs scores = none.",
                name=self.ready.name,
            )
