"""The confusion matrix: test rows are counted by truth and by answer, and the counts are read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

import numpy as np

from algorithms.evaluation import Confusion, decide
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Task
from gui.engine.samples import POSITIVE
from gui.lessons.evaluation.confusion import questions as ask
from gui.lessons.evaluation.confusion import settings as confusion_settings
from gui.lessons.evaluation.confusion.averages import AveragePages
from gui.lessons.evaluation.confusion.grid import Grid, Slot, class_order
from gui.lessons.evaluation.confusion.pages import CountingPages, TwoClassPages
from gui.lessons.evaluation.confusion.settings import BETA, CELL
from gui.lessons.evaluation.confusion.stage import Stage
from gui.lessons.evaluation.shared.measures import shown
from gui.lessons.evaluation.shared.trial import Trial
from gui.page.figure import Figure
from gui.page.parameters import Parameter, Pick
from gui.page.questions import Question
from gui.text import Name, Text, _

COUNT = Phase("count", Text("Count"))
MEASURE = Phase("measure", Text("Measure"))

MOST_ONE_BY_ONE = 12
EVERY_CLASS = Name("", chinese="无：每类分别计算", english="None: each class in turn")


def _if_defined(
    asked: Callable[[float], Question], value: float | None
) -> Callable[[], Question] | None:
    return None if value is None else partial(asked, value)


class ConfusionMatrix(Trial):
    idea = Text(
        "One number cannot say how a classifier fails. Count the test rows by what they are and "
        "by what they were called, and every measure can be read from that table."
    )
    needs = Needs(Task.CLASSES, splits_rows=True)
    examples = confusion_settings.EXAMPLES
    own_parameters = confusion_settings.PARAMETERS
    references = confusion_settings.REFERENCES
    symbols = confusion_settings.SYMBOLS
    script_outputs = confusion_settings.SCRIPT_OUTPUTS

    def blank_figure(self) -> Figure:
        return Grid(self, self.y, np.zeros(len(self.y), dtype=bool)).figure()

    def apply(self) -> Iterator[Step]:
        threshold = self.threshold() if self.two_classes else None
        predicted = self.answers if threshold is None else decide(self.test_scores, threshold)
        count = partial(Confusion.of, self.y, predicted, len(self.samples.classes))
        self.stage = stage = Stage(self, predicted, count(), threshold, self._chosen_cell())
        pages = CountingPages(stage)
        if threshold is not None:
            yield Step(
                COUNT, "threshold", pages.cut, made=partial(decide, self.test_scores, threshold)
            )
        singly = self._dropped_singly()
        for number in range(len(singly)):
            dropped = singly[: number + 1]
            asks = self.two_classes and number in (1, 2)
            yield Step(
                COUNT,
                "drop",
                partial(pages.drop, dropped),
                number,
                2.5 if number < 4 else 1.0,
                key=number == 0,
                question=partial(ask.cell, stage, dropped) if asks else None,
                made=partial(
                    Confusion.of, self.y[dropped], predicted[dropped], len(self.samples.classes)
                ),
            )
        yield Step(COUNT, "matrix", pages.matrix, len(singly), key=True, made=count)
        question, made = partial(ask.accuracy, stage), stage.confusion.accuracy
        yield Step(MEASURE, "accuracy", pages.accuracy, key=True, question=question, made=made)
        yield from self._two_class_steps() if self.two_classes else self._average_steps()

    def result(self) -> Mapping[str, object]:
        confusion = self.stage.confusion
        result = {
            **self.split_result(),
            "matrix": confusion.matrix,  # in the order of the classes, as scikit-learn has it
            "accuracy": confusion.accuracy(),
        }
        if self.two_classes:
            counts = confusion.counts()
            return {
                **result,
                "positive": self.positive,
                "threshold": self.stage.threshold,
                **asdict(counts),
                "precision": counts.precision(),
                "recall": counts.recall(),
                "f1": counts.f_score(),
                "f_beta": counts.f_score(self.settings[BETA]),
            }
        macro, micro = confusion.macro(), confusion.micro()
        classes = [confusion.counts(label) for label in range(len(self.samples.classes))]
        return {
            **result,
            "precision": [counts.precision() for counts in classes],
            "recall": [counts.recall() for counts in classes],
            "f1": [counts.f_score() for counts in classes],
            "macro_precision": macro.P,
            "macro_recall": macro.R,
            "macro_f1": macro.F1,
            "mean_f1": macro.mean_F1,
            "micro_precision": micro.precision(),
            "micro_recall": micro.recall(),
            "micro_f1": micro.f_score(),
        }

    def scores(self) -> Mapping[str, str]:
        confusion = self.stage.confusion
        values: dict[str, float | None] = {_("Accuracy"): confusion.accuracy()}
        if self.two_classes:
            counts = confusion.counts()
            values[_("Precision")], values[_("Recall")] = counts.precision(), counts.recall()
            values["F1"] = counts.f_score()
        else:
            macro = confusion.macro()
            values |= {_("macro-F1, book"): macro.F1, _("mean F1"): macro.mean_F1}
        return {name: shown(value, self.digits) for name, value in values.items()}

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        lines = [
            *super().script_code(literal),
            "",
            "from algorithms.evaluation import Confusion, decide",
            "",
        ]
        if self.two_classes:
            lines.append(f"predicted = decide(scores, {self.stage.threshold!r})")
        return [*lines, f"confusion = Confusion.of(y_test, predicted, {len(self.samples.classes)})"]

    def counterpart(self) -> Counterpart:
        cut = f"predicted = (scores >= {self.stage.threshold!r}).astype(int)\n"
        return self.counterpart_ending(
            (cut if self.two_classes else "")
            + "print(metrics.confusion_matrix(y_test, predicted))\n"
            "print(metrics.classification_report(y_test, predicted, zero_division=np.nan))",
            Text(
                "scikit-learn lists the negative class first, so its matrix begins with TN, and "
                "its macro-F1 is the mean of the classes' F1."
            ),
        )

    def has_use_for(self, parameter: Parameter[Any]) -> bool:
        return self.two_classes if parameter is BETA else super().has_use_for(parameter)

    def choices(self, parameter: Pick) -> Sequence[Name]:
        names = super().choices(parameter)
        if parameter is not POSITIVE or len(names) <= 2:
            return names
        self.automatic.setdefault(POSITIVE, EVERY_CLASS.original)
        return [EVERY_CLASS, *names]

    def _chosen_cell(self) -> Slot | None:
        place, order = self.numbers(CELL, 2), class_order(self)
        if place is None:
            return None
        if not np.isin(place, np.arange(len(order)) + 1).all():
            self.ignored[CELL] = Text(
                "cell takes two whole numbers from 1 to {count}.", count=len(order)
            )
            return None
        return Slot(*(order[int(number) - 1] for number in place))

    def _dropped_singly(self) -> list[int]:
        """A homework table's every row; otherwise one for each kind of outcome."""
        if len(self.y) <= MOST_ONE_BY_ONE:
            return list(range(len(self.y)))
        predicted = self.stage.predicted
        kinds = 2 * self.y + predicted if self.two_classes else predicted == self.y
        firsts: list[int] = np.unique(kinds, return_index=True)[1][::-1].tolist()
        return firsts

    def _two_class_steps(self) -> Iterator[Step]:
        stage = self.stage
        pages, counts = TwoClassPages(stage), stage.confusion.counts()
        parts = (
            ("precision", pages.precision, partial(ask.precision, stage, 1), counts.precision),
            ("recall", pages.recall, partial(ask.recall, stage, 1), counts.recall),
            ("f1", pages.f1, partial(ask.f1, stage), counts.f_score),
        )
        for part, page, asked, measure in parts:
            question = _if_defined(asked, measure())
            yield Step(MEASURE, part, page, key=True, question=question, made=measure)
        yield Step(MEASURE, "result", pages.result, key=True, made=stage.confusion.counts)

    def _average_steps(self) -> Iterator[Step]:
        stage, confusion = self.stage, self.stage.confusion
        pages = AveragePages(stage)
        for position, (label, counts) in enumerate(pages.counts.items()):
            question = None
            if position == 0:
                question = _if_defined(partial(ask.precision, stage, label), counts.precision())
            if position == 1:
                question = _if_defined(partial(ask.recall, stage, label), counts.recall())
            show, seconds = partial(pages.one_class, label), 3.0 if position < 3 else 1.0
            made = partial(confusion.counts, label)
            yield Step(
                MEASURE, "class", show, label, seconds, position == 0, question=question, made=made
            )
        last = len(self.samples.classes)
        question = _if_defined(partial(ask.macro_recall, stage), confusion.macro().R)
        yield Step(
            MEASURE, "macro", pages.macro, last, key=True, question=question, made=confusion.macro
        )
        yield Step(MEASURE, "macro-f1", pages.macro_f1, last, key=True, made=confusion.macro)
        yield Step(MEASURE, "micro", pages.micro, last, key=True, made=confusion.micro)
        yield Step(MEASURE, "result", pages.result, last, key=True, made=confusion.macro)
