"""Validation: estimating the error on new rows, and choosing a setting by that estimate."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.arrays import DataError, Integers
from algorithms.evaluation import cross_validate, hold_out, k_fold, leave_one_out
from algorithms.evaluation.validation import FoldScored, learn, lowest, mean_error
from gui.data.dataset import Dataset
from gui.lessons.evaluation import validation_questions as ask
from gui.lessons.evaluation import validation_settings
from gui.lessons.evaluation.classifiers import (
    DIFFERENCES,
    FINE_SETTINGS,
    K,
    Recipe,
    takes_raw_columns,
)
from gui.lessons.evaluation.data_view import Backdrop
from gui.lessons.evaluation.validation_pages import ValidationPages
from gui.lessons.evaluation.validation_settings import (
    CHOSEN,
    CLASSIFIER,
    COMPARE,
    FOLDS,
    HOLD_OUT,
    K_FOLD,
    LEAVE_ONE_OUT,
    METHOD,
    MOST_LEFT_OUT,
    SHARE,
    VALUES,
)
from gui.lessons.evaluation.validation_stage import MOST_FOLDS_SHOWN, Candidate, Estimates, Stage
from gui.lessons.lesson import SEED, Counterpart, Lesson, Phase, Step
from gui.lessons.samples import Needs, Problem, Samples, Task
from gui.page.page import Offer
from gui.page.parameters import Parameter, Settings
from gui.text import Listing, Text, _

SPLIT = Phase("split", Text("Split"))
VALIDATE = Phase("validate", Text("Validate"))
CHOOSE = Phase("choose", Text("Choose"))
COMPARISON = Phase("compare", Text("Compare"))
FINAL = Phase("final", Text("Use"))

MOST_VALUES = 20
SHUFFLES = 5


class Validation(Lesson):
    idea = Text(
        "A model's error on its own training rows flatters it. Hide some rows, learn from the "
        "rest and measure on the hidden ones; then choose the setting that does best there."
    )
    needs = Needs(Task.CLASSES)
    examples = validation_settings.EXAMPLES
    own_parameters = validation_settings.PARAMETERS
    references = validation_settings.REFERENCES
    symbols = validation_settings.SYMBOLS
    script_outputs = validation_settings.SCRIPT_OUTPUTS
    first_share = 0.5

    def __init__(self, samples: Samples, settings: Settings) -> None:
        super().__init__(samples, settings)
        self.recipe = Recipe.of(settings[CLASSIFIER], samples, settings)
        self.knob = self.recipe.kind.knob
        self.ignored |= self.recipe.unusable_settings()
        self.k = min(settings[FOLDS], len(samples))

    @classmethod
    def needs_for(cls, dataset: Dataset, settings: Settings) -> Needs:
        if dataset.target is not None and dataset.target.is_numeric:
            return Needs(Task.REGRESSION)
        return replace(
            cls.needs, numbers_only=not takes_raw_columns(settings[CLASSIFIER], settings)
        )

    def train(self) -> Iterator[Step | None]:
        self._check_sizes()
        split = self._splitter(self.settings[METHOD], self.settings[SEED])
        self.stage = stage = Stage(self, split(), self.k, self.knob)
        self.values = self._values()
        self.pages = pages = ValidationPages(stage, self.values, self._compared_methods())
        yield Step(SPLIT, "deal", pages.deal, key=True, made=split)
        try:
            yield from self._try_candidates()
            yield from self._compare()
        except DataError as error:
            raise self.recipe.failure() from error

    def apply(self) -> Iterator[Step]:
        self.chosen, wanted = self.best, self.settings[CHOSEN]
        self.automatic[CHOSEN] = self.best.value
        if wanted in self.values:
            self.chosen = self.stage.done[self.values.index(wanted)]
        elif wanted is not None:
            self.ignored[CHOSEN] = Text(
                "{name} is “{typed}”, which is not one of: {names}.",
                name=CHOSEN.name,
                typed=wanted,
                names=Listing(self.values or ["–"], MOST_VALUES),
            )
        assert self.chosen.backdrop is not None
        self.model = self.chosen.backdrop.model
        made = partial(self.model.predict, self.samples.X[:1])
        yield Step(FINAL, "result", partial(self.pages.result, self.chosen), key=True, made=made)

    def result(self) -> Mapping[str, object]:
        stage, error = self.stage, self.chosen.error
        return {
            "method": self.settings[METHOD],
            "folds": stage.fold_count,
            "parameter": self.knob and self.knob.parameter.name,
            "values": self.values,
            "validation_errors": [each.error for each in stage.done],
            "training_errors": [each.training_error for each in stage.done],
            "best": self.best.value,
            "chosen": self.chosen.value,
            "fold_errors": self.chosen.errors,
            "error": error,
            **({"mse": error} if stage.regression else {"accuracy": 1 - error}),
            "comparison": {each.method: each.errors for each in stage.estimates},
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Validation error"): self.stage.spell(self.chosen.error)}

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        split = self._splitter(self.settings[METHOD], self.settings[SEED])
        strata = "np.zeros(len(y))" if self.stage.regression else "y"
        arguments = [strata, *(f"{name}={value!r}" for name, value in split.keywords.items())]
        name = split.func.__name__
        return [
            f"from algorithms.evaluation import {name}, validation_error",
            "",
            f"folds = {name}({', '.join(arguments)})",
            "candidates = [",
            *(f"    {literal(each.recipe.untrained())}," for each in self.stage.done),
            "]",
            "errors = [validation_error(each, X, y, folds) for each in candidates]",
            f"model = candidates[{self.stage.done.index(self.chosen)}]",
            "steps = list(model.steps(X, y))",
        ]

    def counterpart(self) -> Counterpart:
        scoring = "neg_mean_squared_error" if self.stage.regression else "accuracy"
        lines = [
            "from sklearn import model_selection",
            self.chosen.recipe.sklearn_code(),
            "cv = model_selection.PredefinedSplit(folds)",
            f"scoring = {scoring!r}",
            "scores = model_selection.cross_val_score(estimator, X, y, cv=cv, scoring=scoring)",
        ]
        return Counterpart("\n".join(lines), DIFFERENCES)

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter in FINE_SETTINGS:
            return self.recipe.uses(parameter)
        if parameter in (VALUES, CHOSEN):
            return self.knob is not None
        if parameter is CLASSIFIER:
            return self.samples.needs.task is not Task.REGRESSION
        return super().has_use_for(parameter)

    def _check_sizes(self) -> None:
        samples, sizes = self.samples, np.bincount(self.samples.y)
        if sizes.min() < 2 and samples.classes:
            raise Problem(
                Text(
                    "“{name}” has only one row, and could not be learned while that row is left "
                    "out. Add more rows of that class.",
                    name=samples.classes[int(sizes.argmin())],
                )
            )
        if len(samples) < 2:
            raise Problem(Text("One row cannot be both learned from and left out. Add more rows."))
        if self.settings[METHOD] == LEAVE_ONE_OUT and len(samples) > MOST_LEFT_OUT:
            raise Problem(
                Text(
                    "Leave-one-out would train {count} models for each setting, and the limit is "
                    "{most}. Use k-fold cross-validation.",
                    count=len(samples),
                    most=MOST_LEFT_OUT,
                ),
                Offer(Text("k-fold cross-validation"), (METHOD.to(K_FOLD),)),
            )

    def _splitter(self, method: str, seed: int) -> "partial[Integers]":
        strata = self.samples.y  # all alike in a regression
        if method == HOLD_OUT:
            return partial(hold_out, strata, share=self.settings[SHARE], seed=seed)
        if method == K_FOLD:
            return partial(k_fold, strata, k=self.k, seed=seed)
        return partial(leave_one_out, strata)

    def _values(self) -> list[int]:
        typed = self.settings[VALUES]
        if self.knob is None:
            if typed is not None:
                self.ignored[VALUES] = Text(
                    "values is for a classifier with a setting to choose: knn or tree."
                )
            return []
        most = int(self.knob.parameter.high)
        if self.knob.parameter is K:
            folds = self.stage.folds
            most = min(most, len(folds) - int(np.bincount(folds[folds >= 0]).max()))
        usual = [value for value in self.knob.usual if value <= most]
        self.automatic[VALUES] = tuple(usual)
        if typed is None:
            return usual
        if len(typed) <= MOST_VALUES and np.isin(typed, np.arange(most) + 1).all():
            return sorted({int(value) for value in typed})
        self.ignored[VALUES] = Text(
            "values takes up to {count} whole numbers from 1 to {most} here.",
            count=MOST_VALUES,
            most=most,
        )
        return usual

    def _compared_methods(self) -> list[str]:
        if not self.settings[COMPARE]:
            return []
        if len(self.samples) <= MOST_LEFT_OUT:
            return [HOLD_OUT, K_FOLD, LEAVE_ONE_OUT]
        self.samples.notes.append(
            Text("Leave-one-out is skipped above {most} rows.", most=MOST_LEFT_OUT)
        )
        return [HOLD_OUT, K_FOLD]

    def _validate(
        self, candidate: Candidate, folds: Integers, keep: int = 0
    ) -> Iterator[Step | None]:
        """With a step for each of the first `keep` folds."""
        model = candidate.recipe.untrained()
        for step in self.watch(cross_validate(model, self.samples.X, self.targets, folds, keep)):
            if isinstance(step, FoldScored):
                candidate.folds.append(step)
            yield self._fold_step(candidate, step) if isinstance(step, FoldScored) else None

    def _fold_step(self, candidate: Candidate, fold: FoldScored) -> Step | None:
        if fold.model is None:
            return None
        backdrop, question = Backdrop(self, fold.model), None
        if fold.fold == 0:
            question = partial(ask.training_size, self.pages, fold)
        elif fold.fold == 1 and len(fold.tested) <= ask.MOST_BY_HAND:
            question = partial(ask.fold_error, self.pages, candidate, fold, backdrop)
        show, seconds = (
            partial(self.pages.fold, candidate, fold, backdrop),
            3.0 if fold.fold < 2 else 1.0,
        )
        return Step(
            VALIDATE, "fold", show, fold.fold, seconds, fold.fold == 0, question=question, made=fold
        )

    def _try_candidates(self) -> Iterator[Step | None]:
        stage, pages = self.stage, self.pages
        candidates = [Candidate(self.recipe.turned_to(value), value) for value in self.values]
        for position, candidate in enumerate(candidates or [Candidate(self.recipe, None)]):
            yield from self._validate(candidate, stage.folds, 0 if position else MOST_FOLDS_SHOWN)
            model = candidate.recipe.untrained()
            for _working in learn(model, self.samples.X, self.targets):
                yield None
            candidate.backdrop = Backdrop(self, model)
            stage.done.append(candidate)
            made = partial(mean_error, candidate.errors)
            if position == 0:
                self.model = model
                question = (
                    partial(ask.average, pages)
                    if 1 < stage.fold_count <= MOST_FOLDS_SHOWN
                    else None
                )
                yield Step(
                    VALIDATE,
                    "average",
                    pages.average,
                    stage.fold_count,
                    key=True,
                    question=question,
                    made=made,
                )
            else:
                yield Step(
                    CHOOSE,
                    "candidate",
                    partial(pages.candidate, position),
                    position,
                    2.0,
                    made=made,
                )

        find = partial(lowest, [each.error for each in stage.done])
        tied = find()
        self.best = stage.done[tied[-1 if self.knob and self.knob.larger_is_simpler else 0]]
        if len(stage.done) > 1:
            show, question = (
                partial(pages.best, self.best, len(tied) > 1),
                partial(ask.best, pages, tied),
            )
            yield Step(
                CHOOSE, "best", show, len(stage.done), key=True, question=question, made=find
            )

    def _compare(self) -> Iterator[Step | None]:
        for position, method in enumerate(self.pages.methods):
            errors = []
            for shuffle in range(1 if method == LEAVE_ONE_OUT else SHUFFLES):
                split = self._splitter(method, self.settings[SEED] + shuffle)
                again = self.best
                if shuffle or method != self.settings[METHOD]:
                    again = Candidate(self.best.recipe, self.best.value)
                    yield from self._validate(again, split())
                errors.append(again.error)
            self.stage.estimates.append(Estimates(method, errors, len(again.folds)))
            show = partial(self.pages.compare, self.best, position)
            question = partial(ask.cost, self.pages, self.best) if method == LEAVE_ONE_OUT else None
            yield Step(COMPARISON, method, show, position, key=True, question=question, made=split)
