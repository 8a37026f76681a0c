"""Class imbalance: why accuracy misleads, and four remedies scored on the same test rows."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np

from algorithms.arrays import Integers
from algorithms.evaluation.confusion import Confusion, Counts
from algorithms.multiclass import Rebalanced, resampling
from algorithms.multiclass.imbalance import Counted, Resampled, rescaled_odds, rescaled_probability
from gui import kit
from gui.lessons.multiclass.imbalance import (
    questions,
    resampling_pages,
    rescaling_pages,
    scoring_pages,
    settings,
)
from gui.lessons.multiclass.imbalance.resampling_figures import TrainingRows, resampled, synthesised
from gui.lessons.multiclass.imbalance.settings import METHOD, REMEDIES, THRESHOLD
from gui.lessons.multiclass.imbalance.split import can_be_split
from gui.lessons.multiclass.imbalance.state import State, measures, measures_and_counts
from gui.lessons.multiclass.shared.learner import scikit_learner
from gui.text import Text

SHOWN_SINGLY = 3  # of SMOTE's points
MEASURES = (Counts.accuracy, Counts.recall, Counts.precision, Counts.f_score)
Ask = Callable[[State], kit.Question] | None


class Imbalance(State, declared=settings):
    needs = kit.Needs(kit.Task.TWO_CLASSES, least_features=2)

    def train(self) -> Iterator[kit.Step]:
        if not can_be_split(self.unsplit):
            raise kit.Problem(
                Text(
                    "Each class needs two rows, one to train on and one to test on. Add some to "
                    "the smaller class."
                )
            )
        self.count_rows()
        self.automatic[settings.RATIO] = round(Counted(*self.totals).ratio(), 1)
        self.phase("plain", REMEDIES["none"].name)
        yield from self._plain_steps()
        self.phase("undersample", Text("Under"))
        ask = questions.rows_left if self.counted.shortfall() else None
        yield from self._resampling_steps("undersample", resampling_pages.undersampling, ask)
        self.phase("oversample", Text("Over"))
        yield from self._resampling_steps("oversample", resampling_pages.oversampling)
        self.phase("smote", REMEDIES["smote"].name)
        yield from self._smote_steps()
        self.phase("rescale", REMEDIES["rescale"].name)
        yield from self._rescaling_steps()

    def apply(self) -> Iterator[kit.Step]:
        self.model = self.models[self.settings[METHOD]]
        count = partial(self.confusion, self.settings[METHOD], self.settings[THRESHOLD])
        self.phase("compare", Text("Compare"))
        measure, code = partial(measures, count()), [Confusion.counts]
        yield self.step(
            "threshold", scoring_pages.threshold, key=True, traced=measure, code=MEASURES
        )
        yield self.step("comparison", scoring_pages.comparison, key=True, traced=count, code=code)

    def result(self) -> Mapping[str, object]:
        method, threshold = self.settings[METHOD], self.settings[THRESHOLD]
        return {
            "classes": self.samples.classes,
            "positive": self.samples.classes[1],
            "training_sizes": self.sizes,
            "test_rows": self.samples.test_rows + 1,
            "method": method,
            "threshold": threshold,
            **measures_and_counts(self.confusion(method, threshold)),
            "methods": {each: measures_and_counts(self.confusion(each)) for each in REMEDIES},
        }

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter is kit.TEST_SHARE:
            return len(self.unsplit.test_rows) == 0
        return super().has_use_for(parameter)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [
            *super().script_code(literal),
            f"X_test = np.array({literal(self.X_test)})",
            f"y_test = np.array({literal(self.is_positive.astype(np.intp))})",
            f"predicted = model.predict_proba(X_test)[:, 1] > {literal(self.settings[THRESHOLD])}",
        ]

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            "model_selection.FixedThresholdClassifier(learner, threshold=y.mean())",
            Text(
                "This is rescaling. scikit-learn does not resample: SMOTE and the random samplers "
                "are in the imbalanced-learn package."
            ),
            before=scikit_learner(self),
        )

    def _plain_steps(self) -> Iterator[kit.Step]:
        steps = self.learn("none")
        counted = next(steps)
        yield self.step(
            "counts", scoring_pages.counts, key=True, traced=Counted(*self.totals).ratio
        )
        code = [Rebalanced.steps]
        yield self.step("split", scoring_pages.split, key=True, traced=counted, code=code)
        yield self.step(
            "always-negative",
            scoring_pages.always_negative,
            key=True,
            ask=questions.always_negative,
            traced=partial(measures, self.always_negative),
            code=MEASURES,
        )
        next(steps)  # trains the model
        yield self._training_step("plain", partial(TrainingRows, self.sizes), key=True)
        yield self._score_step(questions.found)

    def _resampling_steps(
        self, method: str, page: Callable[[State, Integers], kit.Page], ask: Ask = None
    ) -> Iterator[kit.Step]:
        steps = self.learn(method)
        drawn = next(step for step in steps if isinstance(step, Resampled))
        code = [resampling.undersample, resampling.oversample]
        yield self.step(method, page, drawn.rows, key=True, ask=ask, traced=drawn, code=code)
        next(steps)  # trains the model
        yield self._training_step("train", partial(resampled, self, drawn.rows))
        yield self._score_step()

    def _smote_steps(self) -> Iterator[kit.Step]:
        if not self.counted.shortfall():
            yield self.step("neighbours", resampling_pages.already_equal, "smote", key=True)
        batches: tuple[resampling.Synthesised, ...] = ()
        for batch in self.learn("smote"):
            if not isinstance(batch, resampling.Synthesised):
                continue
            if is_first := not batches:
                yield from self._first_points(batch)
            batches = (*batches, batch)
            yield self.step(
                "points",
                resampling_pages.new_points,
                batches,
                number=len(batches),
                seconds=3.5 if is_first else 0.2,
                key=is_first,
                traced=batch,
                code=[Counted.shortfall, resampling.smote],
            )
        is_after_sweep = len(batches) > 1
        yield self._training_step("train", partial(synthesised, self, batches), key=is_after_sweep)
        yield self._score_step()

    def _first_points(self, batch: resampling.Synthesised) -> Iterator[kit.Step]:
        X, distances = self.samples.X, resampling.standard_distances
        measure = partial(distances, X, batch.origins[0], batch.neighbours[0])
        page = resampling_pages.neighbours
        yield self.step("neighbours", page, batch, key=True, traced=measure, code=[distances])
        for index in range(min(SHOWN_SINGLY, len(batch.points))):
            x, x_nb = X[[batch.origins[index], batch.partners[index]]]
            yield self.step(
                "point",
                resampling_pages.new_point,
                batch,
                index,
                number=index,
                seconds=1.8 if index else 3.5,
                key=index == 0,
                ask=None if index else partial(questions.new_point, batch=batch),
                traced=partial(resampling.interpolate, x, x_nb, batch.shares[index]),
            )

    def _rescaling_steps(self) -> Iterator[kit.Step]:
        list(self.learn("rescale"))  # none of its steps has a page
        page, ask = rescaling_pages.moved_threshold, questions.moved_threshold
        yield self.step("odds", page, key=True, ask=ask, traced=self.counted.threshold)
        y = self.probabilities["none"][rescaling_pages.worked_row(self)]
        factor = self.counted.ratio()

        def rescale() -> None:
            rescaled_odds(y, factor)
            rescaled_probability(y, factor)

        yield self.step("rescale", rescaling_pages.rescaling, key=True, traced=rescale)
        yield self._score_step()

    def _training_step(
        self, part: str, make_rows: Callable[[], TrainingRows], *, key: bool = False
    ) -> kit.Step:
        """Of the model that has just been trained."""
        model, page = self.model, resampling_pages.training
        predict = partial(model.predict, self.X_test)
        code = [model.predict]
        return self.step(part, page, model.method, make_rows, key=key, traced=predict, code=code)

    def _score_step(self, ask: Ask = None) -> kit.Step:
        method = self.model.method
        measure = partial(measures, self.confusion(method))
        return self.step(
            "score", scoring_pages.score, method, key=True, ask=ask, traced=measure, code=MEASURES
        )
