"""Class imbalance: why accuracy misleads, and four remedies scored on the same test rows."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.multiclass import Rebalanced
from algorithms.multiclass.imbalance import Learned, Resampled
from algorithms.multiclass.resampling import Synthesised
from gui.engine.lesson import SEED, TEST_SHARE, Counterpart, Lesson, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.engine.samples import POSITIVE, Samples
from gui.engine.suitability import first_problem
from gui.kit.scikit import scikit_counterpart
from gui.lessons.multiclass.imbalance import questions as ask
from gui.lessons.multiclass.imbalance import settings as declared
from gui.lessons.multiclass.imbalance.resampling import ResamplingPages
from gui.lessons.multiclass.imbalance.rescaling import RescalingPages
from gui.lessons.multiclass.imbalance.scoring import ScoringPages, scores_of
from gui.lessons.multiclass.imbalance.settings import METHOD, NEIGHBOURS, REMEDIES, THRESHOLD
from gui.lessons.multiclass.imbalance.split import can_be_split, split, with_rare_positive
from gui.lessons.multiclass.imbalance.stage import Added, Stage
from gui.lessons.multiclass.shared.learner import base_learner, scikit_learner
from gui.page.parameters import Parameter, Settings
from gui.page.questions import Question
from gui.text import Text

PLAIN = Phase("plain", REMEDIES["none"].name)
UNDER = Phase("undersample", Text("Under"))
OVER = Phase("oversample", Text("Over"))
SMOTE = Phase("smote", REMEDIES["smote"].name)
RESCALE = Phase("rescale", REMEDIES["rescale"].name)
COMPARE = Phase("compare", Text("Compare"))

SHOWN_SINGLY = 3  # of SMOTE's points


class Imbalance(Lesson):
    idea = Text(
        "When one class is rare, a model can score well by ignoring it. Even out the training "
        "rows or move the threshold, and judge by recall and precision."
    )
    needs = Needs(Task.TWO_CLASSES, least_features=2)
    examples = declared.EXAMPLES
    own_parameters = declared.PARAMETERS
    references = declared.REFERENCES
    symbols = declared.SYMBOLS
    script_outputs = declared.SCRIPT_OUTPUTS
    first_share = 0.48
    model: Rebalanced

    def __init__(self, samples: Samples, settings: Settings) -> None:
        """The lesson's samples are the training rows alone, so no remedy can reach a test row."""
        self.offered = samples
        if first_problem(samples) is None and can_be_split(samples):
            samples = split(with_rare_positive(samples, settings), settings)
        super().__init__(samples, settings)
        self._check_pick(POSITIVE, self.offered.positive is not None)

    def train(self) -> Iterator[Step]:
        if not can_be_split(self.offered):
            raise Problem(
                Text(
                    "Each class needs two rows, one to train on and one to test on. Add some to "
                    "the smaller class."
                )
            )
        self.stage = stage = Stage(self, self.offered)
        self.scoring, self.resampling = ScoringPages(stage), ResamplingPages(stage)
        self.automatic[declared.RATIO] = round(stage.totals[0] / stage.totals[1], 1)
        yield from self._plain_steps()
        yield from self._resampling_steps(UNDER)
        yield from self._resampling_steps(OVER)
        yield from self._smote_steps()
        yield from self._rescaling_steps()

    def apply(self) -> Iterator[Step]:
        method = self.settings[METHOD]
        self.model = self.stage.trials[method].model
        count = partial(self.stage.confusion, method, self.settings[THRESHOLD])
        yield Step(COMPARE, "threshold", self.scoring.threshold, key=True, made=count)
        yield Step(COMPARE, "comparison", self.scoring.comparison, key=True, made=count)

    def predict(self, X: Floats) -> Labels:
        return (self.model.predict_proba(X)[:, 1] > self.settings[THRESHOLD]).astype(np.intp)

    def result(self) -> Mapping[str, object]:
        stage, method, threshold = self.stage, self.settings[METHOD], self.settings[THRESHOLD]
        return {
            "classes": self.samples.classes,
            "positive": self.samples.classes[1],
            "training_sizes": stage.sizes,
            "test_rows": self.samples.test_rows + 1,
            "method": method,
            "threshold": threshold,
            **scores_of(stage.confusion(method, threshold)),
            "methods": {each: scores_of(stage.confusion(each)) for each in REMEDIES},
        }

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter is TEST_SHARE:
            return len(self.offered.test_rows) == 0
        return super().has_use_for(parameter)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [
            *super().script_code(literal),
            f"X_test = np.array({literal(self.stage.X_test)})",
            f"y_test = np.array({literal(self.stage.is_positive.astype(np.intp))})",
            f"predicted = model.predict_proba(X_test)[:, 1] > {literal(self.settings[THRESHOLD])}",
        ]

    def counterpart(self) -> Counterpart:
        return scikit_counterpart(
            "model_selection.FixedThresholdClassifier(learner, threshold=y.mean())",
            Text(
                "This is rescaling. scikit-learn does not resample: SMOTE and the random samplers "
                "are in the imbalanced-learn package."
            ),
            before=scikit_learner(self.settings),
        )

    def _learn(self, method: str) -> Iterator[object]:
        settings = self.settings
        self.model = Rebalanced(
            base_learner(settings), method, settings[SEED], settings[NEIGHBOURS]
        )
        for step in self.watch(self.model.steps(self.samples.X, self.samples.y)):
            if isinstance(step, Learned):
                self.stage.add_trial(self.model)
            yield step

    def _plain_steps(self) -> Iterator[Step]:
        stage, scoring, steps = self.stage, self.scoring, self._learn("none")
        counted = next(steps)
        yield Step(PLAIN, "counts", scoring.counts, key=True)
        yield Step(PLAIN, "split", scoring.split, key=True, made=counted)
        question = partial(ask.idle_accuracy, stage)
        yield Step(PLAIN, "always-negative", scoring.always_negative, key=True, question=question)
        show = partial(scoring.training, "none", lambda: Added(stage.sizes))
        yield Step(PLAIN, "plain", show, made=next(steps))
        yield self._score_step(PLAIN, "none", partial(ask.found, stage))

    def _resampling_steps(self, phase: Phase) -> Iterator[Step]:
        method, resampling = phase.name, self.resampling
        steps = self._learn(method)
        resampled = next(step for step in steps if isinstance(step, Resampled))
        show = partial(
            resampling.undersampling if phase is UNDER else resampling.oversampling, resampled.rows
        )
        question = partial(ask.rows_left, self.stage) if phase is UNDER else None
        if self.stage.is_balanced:
            show, question = partial(resampling.already_equal, method), None
        yield Step(phase, method, show, key=True, question=question, made=resampled)
        added = partial(resampling.resampled, resampled.rows)
        yield Step(phase, "train", partial(self.scoring.training, method, added), made=next(steps))
        yield self._score_step(phase, method)

    def _smote_steps(self) -> Iterator[Step]:
        resampling = self.resampling
        batches: tuple[Synthesised, ...] = ()
        if self.stage.is_balanced:
            yield Step(SMOTE, "neighbours", partial(resampling.already_equal, "smote"), key=True)
        for step in self._learn("smote"):
            if isinstance(step, Synthesised):
                if not batches:
                    yield from self._first_points(step)
                batches = (*batches, step)
                show, first = partial(resampling.new_points, batches), len(batches) == 1
                yield Step(
                    SMOTE, "points", show, len(batches), 3.5 if first else 0.2, first, made=step
                )
            elif isinstance(step, Learned):
                added = partial(resampling.synthesised, batches)
                yield Step(
                    SMOTE, "train", partial(self.scoring.training, "smote", added), made=step
                )
        yield self._score_step(SMOTE, "smote")

    def _first_points(self, batch: Synthesised) -> Iterator[Step]:
        resampling = self.resampling
        yield Step(SMOTE, "neighbours", partial(resampling.neighbours, batch), made=batch)
        for index in range(min(SHOWN_SINGLY, len(batch.points))):
            show, first = partial(resampling.new_point, batch, index), index == 0
            question = partial(ask.new_point, resampling, batch) if first else None
            seconds = 3.5 if first else 1.8
            yield Step(SMOTE, "point", show, index, seconds, first, question=question, made=batch)

    def _rescaling_steps(self) -> Iterator[Step]:
        *_earlier, learned = self._learn("rescale")
        pages = RescalingPages(self.stage)
        question = partial(ask.moved_threshold, self.stage)
        yield Step(RESCALE, "odds", pages.odds, key=True, question=question, made=learned)
        rescale = partial(self.model.predict_proba, self.stage.X_test)
        yield Step(RESCALE, "rescale", pages.rescaling, key=True, made=rescale)
        yield self._score_step(RESCALE, "rescale")

    def _score_step(
        self, phase: Phase, method: str, question: Callable[[], Question] | None = None
    ) -> Step:
        show, count = partial(self.scoring.score, method), partial(self.stage.confusion, method)
        return Step(phase, "score", show, key=True, question=question, made=count)
