"""Validation: estimating the error on new rows, and choosing a setting by that estimate."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from algorithms.arrays import DataError
from algorithms.evaluation import Candidates, cross_validate
from algorithms.evaluation.validation import FoldScored, learn, lowest, mean_error
from gui.data.dataset import Aim, Dataset
from gui.data.roles.targets import aimed
from gui.engine.canvas import X_AXIS, Y_AXIS
from gui.engine.filling import filling_steps
from gui.engine.lesson import Counterpart, Lesson, Phase, Step
from gui.engine.needs import Needs, Task
from gui.engine.samples import Samples
from gui.engine.script import filling_line
from gui.kit.models import DIFFERENCES, FINE_SETTINGS, ConfiguredModel, takes_raw_columns
from gui.lessons.evaluation.shared.data_view import Backdrop, shows_pictures
from gui.lessons.evaluation.validation import questions as ask
from gui.lessons.evaluation.validation import settings as validation_settings
from gui.lessons.evaluation.validation.bias import Simulation
from gui.lessons.evaluation.validation.comparison import Comparison
from gui.lessons.evaluation.validation.figures import MOST_FOLDS_SHOWN
from gui.lessons.evaluation.validation.pages import MOST_BY_HAND, ValidationPages
from gui.lessons.evaluation.validation.plan import MOST_VALUES, Split, check_sizes, values_to_try
from gui.lessons.evaluation.validation.settings import (
    CHOSEN,
    CLASSIFIER,
    COMPARE,
    DECOMPOSE,
    METHOD,
    VALUES,
)
from gui.lessons.evaluation.validation.stage import Candidate, Stage
from gui.page.parameters import Parameter, Settings
from gui.text import Listing, Text, _

SPLIT = Phase("split", Text("Split"))
VALIDATE = Phase("validate", Text("Validate"))
CHOOSE = Phase("choose", Text("Choose"))
FINAL = Phase("final", Text("Use"))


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
    splits_first = True
    first_share = 0.5

    def __init__(self, samples: Samples, settings: Settings) -> None:
        super().__init__(samples, settings)
        self.recipe = ConfiguredModel.of(settings[CLASSIFIER], samples, settings)
        self.knob = self.recipe.model_type.complexity
        self.ignored |= self.recipe.unusable_settings()
        self.comparison: Comparison | None = None
        if settings[DECOMPOSE] and samples.classes:
            self.ignored[DECOMPOSE] = Text("decompose needs a numeric target.")

    @classmethod
    def aim(cls) -> None:
        return None

    @classmethod
    def adopt(cls, dataset: Dataset) -> Dataset:
        """Either kind of target will do."""
        for aim in (Aim.QUANTITY, Aim.CLASSES):
            if dataset.target is None:
                dataset = aimed(dataset, aim)
        return dataset

    @classmethod
    def needs_for(cls, dataset: Dataset, settings: Settings) -> Needs:
        if dataset.target is not None and dataset.target.is_numeric:
            return Needs(Task.REGRESSION)
        return replace(
            cls.needs, numbers_only=not takes_raw_columns(settings[CLASSIFIER], settings)
        )

    def train(self) -> Iterator[Step | None]:
        check_sizes(self)
        split = Split.of(self, self.settings[METHOD])
        self.values = values_to_try(self, self.knob, split)
        records = [
            Candidate(self.recipe.with_complexity(value), value, split) for value in self.values
        ]
        self.stage = Stage(self, split, self.knob, records or [Candidate(self.recipe, None, split)])
        self.pages = ValidationPages(self.stage)
        yield Step(SPLIT, "deal", self.pages.deal, key=True, made=split.call)
        yield from filling_steps(self, in_each_fold=True)
        candidates = Candidates(
            self.recipe.untrained(), self.knob.field if self.knob else "", self.values
        )
        try:
            yield from self._validate(candidates)
            yield from self._choose()
            if self.settings[DECOMPOSE] and self.stage.regression:
                yield from Simulation(self.stage, self.best).steps(candidates)
            if self.settings[COMPARE]:
                self.comparison = Comparison(self.stage, self.best)
                yield from self.comparison.steps()
        except DataError as error:
            raise self.recipe.failure() from error

    def apply(self) -> Iterator[Step]:
        self.chosen, wanted = self.best, self.settings[CHOSEN]
        self.automatic[CHOSEN] = self.best.value
        if wanted in self.values:
            self.chosen = self.stage.candidates[self.values.index(wanted)]
        elif wanted is not None:
            self.ignored[CHOSEN] = Text(
                "{name} is “{typed}”, which is not one of: {names}.",
                name=CHOSEN.name,
                typed=wanted,
                names=Listing(self.values or ["–"], MOST_VALUES),
            )
        self.model = self.chosen.backdrop.model
        made = partial(self.model.predict, self.samples.X[:1])
        page = partial(self.pages.result, self.chosen, self.comparison)
        yield Step(FINAL, "result", page, key=True, made=made)

    def result(self) -> Mapping[str, object]:
        stage, error = self.stage, self.chosen.error
        return {
            "method": self.settings[METHOD],
            "folds": stage.split.count,
            "parameter": self.knob and self.knob.parameter.name,
            "values": self.values,
            "validation_errors": [each.error for each in stage.candidates],
            "training_errors": [each.training_error for each in stage.candidates],
            "best": self.best.value,
            "chosen": self.chosen.value,
            "fold_errors": self.chosen.errors,
            "error": error,
            **({"mse": error} if stage.regression else {"accuracy": 1 - error}),
            "comparison": self.comparison.errors() if self.comparison else {},
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Validation error"): self.stage.spell(self.chosen.error)}

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        split = self.stage.split.call
        strata = "np.zeros(len(y))" if self.stage.regression else "y"
        arguments = [strata, *(f"{name}={value!r}" for name, value in split.keywords.items())]
        name = split.func.__name__
        return [
            f"from algorithms.evaluation import {name}, validation_error",
            "",
            f"folds = {name}({', '.join(arguments)})",
            "candidates = [",
            *(f"    {literal(each.recipe.untrained())}," for each in self.stage.candidates),
            "]",
            "errors = [validation_error(each, X, y, folds) for each in candidates]",
            *filling_line(self.samples, "X_with_gaps"),
            f"model = candidates[{self.stage.candidates.index(self.chosen)}]",
            "steps = list(model.steps(X, y))",
        ]

    def counterpart(self) -> Counterpart:
        scoring = "neg_mean_squared_error" if self.stage.regression else "accuracy"
        X = "X_with_gaps" if self.samples.filled_count else "X"
        lines = [
            "from sklearn import model_selection",
            self.chosen.recipe.sklearn_code(),
            "cv = model_selection.PredefinedSplit(folds)",
            f"scoring = {scoring!r}",
            f"scores = model_selection.cross_val_score(estimator, {X}, y, cv=cv, scoring=scoring)",
        ]
        return Counterpart("\n".join(lines), DIFFERENCES)

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter in (X_AXIS, Y_AXIS) and shows_pictures(self.canvas):
            return False
        if parameter in FINE_SETTINGS:
            return self.recipe.uses(parameter)
        if parameter in (VALUES, CHOSEN):
            return self.knob is not None
        if parameter in (CLASSIFIER, DECOMPOSE):
            return (parameter is DECOMPOSE) == (self.samples.needs.task is Task.REGRESSION)
        return super().has_use_for(parameter)

    def _validate(self, candidates: Candidates) -> Iterator[Step | None]:
        """Each fold scores all the candidates at once, and the steps show the first one's."""
        X, records, split = self.samples.X, self.stage.candidates, self.stage.split
        scoring = cross_validate(
            candidates, self.samples.X_with_gaps, self.targets, split.folds, MOST_FOLDS_SHOWN
        )
        for step in self.watch(scoring):
            if isinstance(step, FoldScored):
                records[step.candidate].folds.append(step)
            yield self._fold_step(step) if isinstance(step, FoldScored) else None
        for _working in learn(candidates, X, self.targets):
            yield None
        for record, model in zip(records, candidates.models_, strict=True):
            record.backdrop = Backdrop(self, model)
        self.model = candidates.models_[0]
        question = partial(ask.average, self.pages) if 1 < split.count <= MOST_FOLDS_SHOWN else None
        made = partial(mean_error, records[0].errors)
        yield Step(
            VALIDATE,
            "average",
            self.pages.average,
            split.count,
            key=True,
            question=question,
            made=made,
        )

    def _fold_step(self, fold: FoldScored) -> Step | None:
        if fold.candidate or fold.model is None:
            return None
        backdrop, question = Backdrop(self, fold.model), None
        if fold.fold == 0:
            question = partial(ask.training_size, self.pages, fold)
        elif fold.fold == 1 and len(fold.tested) <= MOST_BY_HAND:
            question = partial(ask.fold_error, self.pages, fold, backdrop)
        page = partial(self.pages.fold, fold, backdrop)
        seconds = 3.0 if fold.fold < 2 else 1.0
        return Step(
            VALIDATE, "fold", page, fold.fold, seconds, fold.fold == 0, question=question, made=fold
        )

    def _choose(self) -> Iterator[Step]:
        records, pages = self.stage.candidates, self.pages
        find = partial(lowest, [each.error for each in records])
        tied = find()
        self.best = records[tied[-1 if self.knob and self.knob.larger_is_simpler else 0]]
        if len(records) == 1:
            return
        for position, record in enumerate(records[1:], 1):
            made = partial(mean_error, record.errors)
            yield Step(
                CHOOSE, "candidate", partial(pages.candidate, position), position, 2.0, made=made
            )
        page = partial(pages.best, self.best, len(tied) > 1)
        question = partial(ask.best, pages, tied)
        yield Step(CHOOSE, "best", page, len(records), key=True, question=question, made=find)
