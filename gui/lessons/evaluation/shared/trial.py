"""What the confusion and ROC lessons share: test rows, and a classifier's answers for them."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

import numpy as np

from algorithms.arrays import DataError, Floats, Integers, Labels
from algorithms.base import ProbabilisticClassifier
from algorithms.evaluation import class_scores, hold_out
from algorithms.evaluation.candidates import Model
from algorithms.evaluation.validation import batches, learn
from gui.data.dataset import Column, Dataset
from gui.engine.canvas import X_AXIS, Y_AXIS
from gui.engine.filling import filling_steps
from gui.engine.lesson import (
    SEED,
    TEST_SHARE,
    Counterpart,
    Lesson,
    Phase,
    RowCounts,
    ScriptTable,
    Step,
)
from gui.engine.needs import Needs, Problem
from gui.engine.samples import MISSING, POSITIVE, Samples
from gui.engine.script import filling_line
from gui.kit.models import (
    CLASSIFIER,
    DEPTH,
    DIFFERENCES,
    FINE_SETTINGS,
    ConfiguredModel,
    K,
    takes_raw_columns,
)
from gui.lessons.evaluation.shared import ready_scores, trial_pages
from gui.lessons.evaluation.shared.data_view import Backdrop, shows_pictures
from gui.lessons.evaluation.shared.ready_scores import NO_COLUMN, SCORES
from gui.lessons.evaluation.shared.settings import THRESHOLD
from gui.page.figure import Figure
from gui.page.numbers import exact
from gui.page.page import Offer
from gui.page.parameters import Parameter, Pick, Settings
from gui.text import Listing, Name, Text

TEST = Phase("test", Text("Test rows"))
MODEL_SETTINGS = (K, DEPTH, *FINE_SETTINGS)
TRIAL_SETTINGS = (CLASSIFIER, K, DEPTH, POSITIVE, SCORES, TEST_SHARE, *FINE_SETTINGS, SEED)


class Trial(Lesson):
    predicts = False  # the samples include the test rows, so no score on all of them is shown
    splits_first = True
    ranks: ClassVar[bool] = False  # it wants scores rather than predicted classes
    first_share = 0.48

    model: Model
    tested: Integers  # positions among the samples
    y: Integers  # of the tested rows, as are the next two
    test_scores: Floats  # with two classes
    answers: Integers  # with more: the predicted classes

    def __init__(self, samples: Samples, settings: Settings) -> None:
        super().__init__(samples, settings)
        self.column = samples.ready
        self.recipe = ConfiguredModel.of(settings[CLASSIFIER], samples, settings)
        self.backdrop: Backdrop | None = None
        self.automatic[SCORES] = (self.column.name if self.column else NO_COLUMN).original
        held_out = samples.dataset.is_held_out[samples.rows]
        self.own_split = bool(held_out.any())
        self.tested = np.flatnonzero(held_out)
        self._check_settings()

    @classmethod
    def needs_for(cls, dataset: Dataset, settings: Settings) -> Needs:
        ready = ready_scores.ready_column(dataset, settings, ranks=cls.ranks)
        raw = ready is not None or takes_raw_columns(settings[CLASSIFIER], settings)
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

    @abstractmethod
    def blank_figure(self) -> Figure:
        """What the lesson is about to fill in."""

    def train(self) -> Iterator[Step | None]:
        if self.column is not None:
            self._read(self.column)
            yield Step(TEST, "scores", partial(trial_pages.ready, self), key=True)
            return
        split = partial(hold_out, self.samples.y, self.settings[TEST_SHARE], self.settings[SEED])
        self._split(split)
        made = None if self.own_split else split
        yield Step(TEST, "split", partial(trial_pages.split, self), key=True, made=made)
        yield from filling_steps(self)
        yield from self._fit()
        ask_first = partial(self._ask, self.samples.X[self.tested[:1]])
        yield Step(TEST, "scores", partial(trial_pages.scored, self), key=True, made=ask_first)

    def threshold(self) -> float:
        usual = 0.5
        low, high = self.test_scores.min(), self.test_scores.max()
        if low < 0 or high > 1:  # not probabilities
            usual = 0.0 if low < 0 < high else float(np.median(self.test_scores))
        self.automatic[THRESHOLD] = usual
        chosen = self.settings[THRESHOLD]
        return usual if chosen is None else chosen

    def spell(self, score: float) -> str:
        """Ready scores as they were typed; computed ones so that near 1 they still differ."""
        if self.column is not None or score == round(score, self.digits.decimals):
            return exact(score)
        if 0 < 1 - score < 10.0**-self.digits.decimals:
            return f"1 − {exact(1 - score, 2)}"
        return self.digits(score)

    def row_label(self, sample: int) -> str:
        """`sample` counts among the tested rows."""
        return self.samples.row_label(int(self.tested[sample]))

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        if parameter is THRESHOLD:
            return self.two_classes
        if parameter in (X_AXIS, Y_AXIS) and shows_pictures(self.canvas):
            return False
        if (
            parameter in (POSITIVE, SCORES, MISSING, self.digits_shown)
            or parameter not in self._of_training
        ):
            return super().has_use_for(parameter)
        if self.column is not None:
            return False
        if parameter in MODEL_SETTINGS:
            return self.recipe.uses(parameter)
        return not self.own_split if parameter is TEST_SHARE else super().has_use_for(parameter)

    def choices(self, parameter: Pick) -> Sequence[Name]:
        if parameter is SCORES:
            columns = ready_scores.possible_columns(self.samples.dataset)
            return [NO_COLUMN, *(column.name for column in columns)]
        return super().choices(parameter)

    def row_counts(self) -> RowCounts:
        trained = 0 if self.column else len(self.samples) - len(self.tested)
        return RowCounts(trained, len(self.tested))

    def split_result(self) -> dict[str, object]:
        return {
            "classes": self.samples.classes,
            "source": self.column.name if self.column else self.settings[CLASSIFIER],
            "test_rows": self.test_rows + 1,
        }

    def script_table(self) -> ScriptTable:
        table = super().script_table()
        if self.column is None:
            return table
        given = self.test_scores if self.two_classes else self.answers.astype(np.float64)
        return replace(table, X=given[:, np.newaxis], y=self.y)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        """As far as `scores`, or with more than two classes `predicted`."""
        if self.column is not None:
            given = "scores = X[:, 0]" if self.two_classes else "predicted = X[:, 0].astype(int)"
            return ["y_test = y", given]
        share, seed = self.settings[TEST_SHARE], self.settings[SEED]
        lines = [
            "from algorithms.evaluation import class_scores, hold_out",
            "",
            f"test = np.isin(np.arange(len(y)), {literal(self.tested)})"
            if self.own_split
            else f"test = hold_out(y, share={share!r}, seed={seed}) == 0",
            "y_test = y[test]",
            *filling_line(self.samples, "X_with_gaps[~test]"),
            f"model = {literal(self.recipe.untrained())}",
            "steps = list(model.steps(X[~test], y[~test]))",
        ]
        if self.two_classes:
            return [*lines, "scores = class_scores(model, X[test])"]
        return [*lines, "predicted = model.predict(X[test])"]

    def counterpart_ending(self, measures: str, differences: Text) -> Counterpart:
        lines = ["from sklearn import metrics"]
        if self.column is None:
            lines += [self.recipe.sklearn_code(), "estimator.fit(X[~test], y[~test])"]
            lines.append(
                "scores = estimator.predict_proba(X[test])[:, 1]"
                if self.two_classes
                else "predicted = estimator.predict(X[test])"
            )
            differences = Text("{first} {second}", first=differences, second=DIFFERENCES)
        return Counterpart("\n".join([*lines, measures]), differences)

    @property
    def _of_training(self) -> list[Parameter[Any]]:
        """With the axes and the encoding, which ready scores have no use for either."""
        shared = [each for each in self.parameters() if each not in self.own_parameters]
        return [*TRIAL_SETTINGS, *shared]

    def _check_settings(self) -> None:
        named = self.settings[SCORES]
        if self.column is None:
            self.ignored |= self.recipe.unusable_settings()
            if named and not NO_COLUMN.matches(named):
                self.ignored[SCORES] = Text(
                    "{name} is “{typed}”, which is not one of: {names}.",
                    name=SCORES.name,
                    typed=named,
                    names=Listing(name.original for name in self.choices(SCORES)),
                )
        elif self.settings[CLASSIFIER] != CLASSIFIER.default:
            self.ignored[CLASSIFIER] = Text(
                "{name} is read as ready scores, so a classifier needs scores = none.",
                name=self.column.name,
            )

    def _split(self, split: Callable[[], Integers]) -> None:
        samples = self.samples
        if not self.own_split:
            self.tested = np.flatnonzero(split() == 0)
        self.y = samples.y[self.tested]
        samples.fill_from(np.delete(np.arange(len(samples)), self.tested))
        if len(self.tested) == 0:
            raise Problem(
                Text("Each class has one row, so none is left to test on. Add a few more of each.")
            )
        trained = np.bincount(np.delete(samples.y, self.tested), minlength=len(samples.classes))
        if not trained.all():
            raise Problem(
                Text(
                    "Every row of “{name}” is held out, so that class cannot be learned. "
                    "Move some of them back to training.",
                    name=samples.classes[int(trained.argmin())],
                )
            )

    def _fit(self) -> Iterator[None]:
        X, y = self.samples.X, self.samples.y
        trained = np.delete(np.arange(len(y)), self.tested)
        self.model = model = self.recipe.untrained()
        try:
            for _ in learn(model, X[trained], y[trained]):
                yield None
        except DataError as error:
            raise self.recipe.failure() from error
        parts = []
        for batch in batches(X[self.tested]):
            parts.append(self._ask(batch))
            yield None
        self._take(np.concatenate(parts))
        self.backdrop = Backdrop(self, model)

    def _ask(self, X: Floats) -> Labels:
        if not self.two_classes:
            return self.model.predict(X)
        assert isinstance(self.model, ProbabilisticClassifier)
        return class_scores(self.model, X)

    def _take(self, values: Floats) -> None:
        if self.two_classes:
            self.test_scores = values.astype(np.float64)
        else:
            self.answers = values.astype(np.intp)

    def _read(self, column: Column) -> None:
        samples = self.samples
        assert samples.target is not None
        if not self.own_split:
            self.tested = np.arange(len(samples))
        self.y = samples.y[self.tested]
        predictions = ready_scores.as_predictions(column, samples.target)
        if predictions is None and not self.two_classes:
            raise self._one_score_for_many_classes()
        if predictions is None:
            self._take(column.values[self.test_rows])
            return
        codes = predictions.codes[self.test_rows].astype(np.intp)
        if samples.positive is None and not self.ranks:
            # A class that is only ever predicted needs its place in the matrix too.
            names = [*samples.target.classes, *predictions.strangers]
            extra = np.setdiff1d(codes, samples.styles)
            samples.classes = [*samples.classes, *(names[code] for code in extra)]
            samples.styles = np.append(samples.styles, extra)
        if self.two_classes:
            self._take((codes == samples.styles[1]).astype(np.float64))
        else:
            self._take(np.argmax(codes[:, np.newaxis] == samples.styles, axis=1).astype(np.float64))

    def _one_score_for_many_classes(self) -> Problem:
        offers = [
            Offer(Text("{name} against the rest", name=name), (POSITIVE.to(name.original),))
            for name in self.samples.classes[:4]
        ]
        message = Text(
            "One column of scores can tell only two classes apart. "
            "Choose a positive class (--set positive=NAME) to separate from the rest."
        )
        return Problem(message, *offers)
