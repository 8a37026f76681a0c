"""Validation: estimating the error on new rows, and choosing a setting by that estimate."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.arrays import DataError
from algorithms.evaluation import Candidates, Decomposition, cross_validate
from algorithms.evaluation.bias_variance import noisy_copies
from algorithms.evaluation.validation import FoldScored, error_of, learn, lowest, mean_error
from gui import kit
from gui.engine.filling import filling_steps
from gui.engine.script import filling_line
from gui.kit.configured_model import DIFFERENCES, ConfiguredModel, takes_raw_columns
from gui.kit.models import FINE_SETTINGS
from gui.lessons.evaluation.shared.rounds import ROWS, limited
from gui.lessons.evaluation.validation import (
    bias_pages,
    comparison_pages,
    pages,
    questions,
    settings,
)
from gui.lessons.evaluation.validation.figures import MOST_FOLDS_SHOWN
from gui.lessons.evaluation.validation.plan import MOST_VALUES, Split, check_sizes, values_to_try
from gui.lessons.evaluation.validation.settings import CHOSEN, CLASSIFIER, DECOMPOSE, LEAVE_ONE_OUT
from gui.lessons.evaluation.validation.state import Candidate, State
from gui.text import Listing, Text, _

SIMULATED_TABLES = 20


class Validation(State, declared=settings):
    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        super().__init__(samples, settings)
        self.configured = ConfiguredModel.of(settings[CLASSIFIER], samples, settings)
        self.complexity = self.configured.model_type.complexity
        self.compared_splits, self.shuffles = [], []
        self.automatic[ROWS] = samples.needs.most_rows
        self.ignored |= self.configured.unusable_settings()
        if settings[DECOMPOSE] and samples.classes:
            self.ignored[DECOMPOSE] = Text("decompose needs a numeric target.")

    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        needs = limited(super().needs_for(dataset, settings), dataset, settings)
        if needs.task is kit.Task.REGRESSION:
            return needs
        return replace(needs, numbers_only=not takes_raw_columns(settings[CLASSIFIER], settings))

    def train(self) -> Iterator[kit.Step | None]:
        check_sizes(self)
        configured, setting = self.configured, self.complexity
        self.split = split = Split.of(self, self.settings[settings.METHOD])
        self.values = values_to_try(self, setting, split)
        tried = [Candidate(configured.with_complexity(each), each, split) for each in self.values]
        self.candidates = tried or [Candidate(configured, None, split)]
        self.phase("split", Text("Split"))
        yield self.step("deal", pages.deal, key=True, traced=split.call)
        if self.samples.classes and split.method != LEAVE_ONE_OUT:
            yield self.step("strata", pages.strata, key=True, traced=split.call)
        yield from filling_steps(self, in_each_fold=True)
        models = Candidates(configured.untrained(), setting.field if setting else "", self.values)
        try:
            yield from self._validate(models)
            yield from self._choose()
            if self.settings[DECOMPOSE] and self.regression:
                yield from self._decompose(models)
            if self.settings[settings.COMPARE]:
                yield from self._compare()
        except DataError as error:
            raise configured.failure() from error

    def _validate(self, models: Candidates) -> Iterator[kit.Step | None]:
        """Each fold scores all the candidates at once, and the steps show the first one's."""
        self.phase("validate", Text("Validate"))
        X, y, count = self.samples.X_with_gaps, self.targets, self.split.count
        for step in cross_validate(models, X, y, self.split.folds, keep=MOST_FOLDS_SHOWN):
            if isinstance(step, FoldScored):
                self.candidates[step.candidate].folds.append(step)
            yield self._fold_step(step) if isinstance(step, FoldScored) else None
        for _working in learn(models, self.samples.X, y):
            yield None
        for candidate, model in zip(self.candidates, models.models_, strict=True):
            candidate.model = model
        ask = questions.average if 1 < count <= MOST_FOLDS_SHOWN else None
        mean = partial(self._estimate, self.candidates[0])
        yield self.step("average", pages.average, number=count, key=True, ask=ask, traced=mean)

    def _fold_step(self, fold: FoldScored) -> kit.Step | None:
        if fold.candidate or fold.model is None:
            return None
        ask: Callable[[State], kit.Question] | None = None
        if fold.fold == 0:
            ask = questions.training_size
        elif fold.fold == 1 and len(fold.tested) <= questions.MOST_BY_HAND:
            ask = partial(questions.fold_error, fold=fold)
        return self.step(
            "fold",
            pages.fold,
            fold,
            number=fold.fold,
            seconds=kit.frame_seconds(MOST_FOLDS_SHOWN) if fold.fold else 3.5,
            key=fold.fold == 0,
            ask=ask,
            traced=partial(error_of, fold.model, self.targets[fold.tested], fold.predicted),
        )

    def _estimate(self, candidate: Candidate) -> float:
        """For the Python tab. As on the page, one fold's error is not averaged."""
        fold, *others = candidate.folds
        if others:
            return mean_error(candidate.errors)
        return error_of(self.candidates[0].model, self.targets[fold.tested], fold.predicted)

    def _choose(self) -> Iterator[kit.Step]:
        candidates, count = self.candidates, len(self.candidates)
        find = partial(lowest, [each.error for each in candidates])
        tied = find()
        simplest = -1 if self.complexity and self.complexity.larger_is_simpler else 0
        self.best = candidates[tied[simplest]]
        if count == 1:
            return
        self.phase("choose", Text("Choose"))
        for place in range(1, count):
            mean = partial(self._estimate, candidates[place])
            yield self.step(
                "candidate",
                pages.candidate,
                place,
                number=place,
                seconds=3.5 if place == 1 else kit.frame_seconds(count),
                key=place == 1,
                traced=mean,
            )
        ask, is_tie = partial(questions.best, right=tied), len(tied) > 1
        yield self.step("best", pages.best, is_tie, number=count, key=True, ask=ask, traced=find)

    def _decompose(self, models: Candidates) -> Iterator[kit.Step | None]:
        """The best candidate stands in for the truth, and its residuals for the noise."""
        X = self.samples.X
        truth = self.best.model.predict(X)
        noise = error_of(self.best.model, self.targets, truth)
        self.simulated_models, predictions = [], []
        for y in noisy_copies(truth, noise, SIMULATED_TABLES, self.settings[kit.SEED]):
            for _working in learn(models, X, y):
                yield None
            self.simulated_models.append(models.models_)
            predictions.append(np.array(models.predict(X)))
        by_candidate = np.stack(predictions, axis=1)
        self.decompositions = [Decomposition.of(each, truth, noise) for each in by_candidate]

        def error(place: int) -> float:
            return Decomposition.of(by_candidate[place], truth, noise).error

        self.phase("decompose", Text("Bias, variance"))
        count = len(self.candidates)
        for place in range(count):
            is_an_end = place in (0, count - 1)
            yield self.step(
                "decompose",
                bias_pages.decompose,
                place,
                number=place,
                seconds=3.5 if is_an_end else kit.frame_seconds(count),
                key=is_an_end,
                traced=partial(error, place),
            )

    def _compare(self) -> Iterator[kit.Step | None]:
        methods, most = [settings.HOLD_OUT, settings.K_FOLD, LEAVE_ONE_OUT], settings.MOST_LEFT_OUT
        if len(self.samples) > most:
            methods.remove(LEAVE_ONE_OUT)
            self.samples.notes.append(
                Text("Leave-one-out is skipped above {most} rows.", most=most)
            )
        self.compared_splits = [Split.of(self, method) for method in methods]
        self.phase("compare", Text("Compare"))
        for place, method in enumerate(methods):
            records = []
            for shuffle in range(1 if method == LEAVE_ONE_OUT else comparison_pages.SHUFFLES):
                record = self.best
                if shuffle or method != self.split.method:
                    record = self.best.on(Split.of(self, method, shuffle))
                    yield from self._score(record)
                records.append(record)
            self.shuffles.append(records)
            yield self.step(
                method,
                comparison_pages.estimate,
                place,
                number=place,
                key=True,
                ask=questions.left_out_size if method == LEAVE_ONE_OUT else None,
                traced=partial(self._split_and_estimate, records[0]),
                code=[records[0].split.call, error_of, mean_error],
            )

    def _score(self, record: Candidate) -> Iterator[None]:
        model, X = record.configured.untrained(), self.samples.X_with_gaps
        for step in cross_validate(model, X, self.targets, record.split.folds):
            if isinstance(step, FoldScored):
                record.folds.append(step)
            yield None

    def _split_and_estimate(self, record: Candidate) -> None:
        record.split.call()
        self._estimate(record)

    def apply(self) -> Iterator[kit.Step]:
        self.chosen, wanted = self.best, self.settings[CHOSEN]
        self.automatic[CHOSEN] = self.best.value
        if wanted in self.values:
            self.chosen = self.candidates[self.values.index(wanted)]
        elif wanted is not None:
            self.ignore_choice(CHOSEN, Listing(self.values or ["–"], MOST_VALUES))
        self.model = self.chosen.model
        self.phase("final", Text("Use"))
        estimate = partial(self._estimate, self.chosen)
        yield self.step("result", pages.result, key=True, traced=estimate)

    def result(self) -> Mapping[str, object]:
        error, methods = self.chosen.error, [split.method for split in self.compared_splits]
        return {
            "method": self.split.method,
            "folds": self.split.count,
            "parameter": self.complexity and self.complexity.parameter.name,
            "values": self.values,
            "validation_errors": [each.error for each in self.candidates],
            "training_errors": [each.training_error for each in self.candidates],
            "best": self.best.value,
            "chosen": self.chosen.value,
            "fold_errors": self.chosen.errors,
            "error": error,
            **({"mse": error} if self.regression else {"accuracy": 1 - error}),
            "comparison": dict(zip(methods, self.estimates(), strict=True)),
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Validation error"): self.digits(self.chosen.error)}

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        split = self.split.call
        return [
            f"from algorithms.evaluation import {split.func.__name__}, validation_error",
            "",
            f"folds = {self.split_code(split)}",
            "candidates = [",
            *(f"    {literal(each.configured.untrained())}," for each in self.candidates),
            "]",
            "errors = [validation_error(each, X, y, folds) for each in candidates]",
            *filling_line(self.samples, "X_with_gaps"),
            f"model = candidates[{self.candidates.index(self.chosen)}]",
            "steps = list(model.steps(X, y))",
        ]

    def counterpart(self) -> kit.Counterpart:
        scoring = "neg_mean_squared_error" if self.regression else "accuracy"
        X = "X_with_gaps" if self.samples.filled_count else "X"
        lines = [
            "from sklearn import model_selection",
            self.chosen.configured.sklearn_code(),
            "cv = model_selection.PredefinedSplit(folds)",
            f"scoring = {scoring!r}",
            f"scores = model_selection.cross_val_score(estimator, {X}, y, cv=cv, scoring=scoring)",
        ]
        return kit.Counterpart("\n".join(lines), DIFFERENCES)

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if parameter in FINE_SETTINGS:
            return self.configured.uses(parameter)
        if parameter in (settings.VALUES, CHOSEN):
            return self.complexity is not None
        if parameter in (CLASSIFIER, DECOMPOSE):
            return (parameter is DECOMPOSE) == self.regression
        return super().has_use_for(parameter)
