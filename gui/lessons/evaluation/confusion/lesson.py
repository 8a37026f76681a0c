"""The confusion matrix: test rows are counted by truth and by answer, and the counts are read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

import numpy as np

from algorithms.arrays import Integers
from algorithms.evaluation import Confusion, Counts, decide
from gui import kit
from gui.lessons.evaluation.confusion import average_pages, pages, questions, settings
from gui.lessons.evaluation.confusion.state import MatrixCell, State, measures_of
from gui.lessons.evaluation.shared.measures import shown
from gui.lessons.evaluation.shared.opening import opening_steps
from gui.text import Name, Text

MOST_ONE_BY_ONE = 12
EVERY_CLASS = Name("", chinese="无：每类分别计算", english="None: each class in turn")
MEASURES = (Counts.precision, Counts.recall, Counts.f_score)


def _if_defined(
    question: Callable[..., kit.Question], value: float | None, **arguments: int
) -> Callable[[State], kit.Question] | None:
    return None if value is None else partial(question, value=value, **arguments)


class ConfusionMatrix(State, declared=settings):
    needs = kit.Needs(kit.Task.CLASSES, splits_rows=True)

    def train(self) -> Iterator[kit.Step | None]:
        return opening_steps(self)

    def apply(self) -> Iterator[kit.Step]:
        if self.two_classes:
            self.set_threshold()
        self.predicted = self._decide() if self.two_classes else self.answers
        self.confusion, self.chosen = self._count(), self._chosen_cell()
        self.phase("count", Text("Count"))
        if self.two_classes:
            yield self.step("threshold", pages.threshold, key=True, traced=self._decide)
        firsts = self._first_of_each_outcome()
        singly = list(range(len(self.y))) if len(self.y) <= MOST_ONE_BY_ONE else firsts
        for number, sample in enumerate(singly):
            dropped, is_first_of_kind = singly[: number + 1], sample in firsts
            asks = self.two_classes and is_first_of_kind and number > 0
            yield self.step(
                "drop",
                pages.drop,
                dropped,
                number=number,
                seconds=2.5 if is_first_of_kind else kit.frame_seconds(len(singly)),
                key=is_first_of_kind,
                ask=partial(questions.cell, dropped=dropped) if asks else None,
                traced=partial(self._count, dropped),
            )
        yield self.step("matrix", pages.matrix, number=len(singly), key=True, traced=self._count)

        self.phase("measure", Text("Measure"))
        error = self.confusion.error_rate
        yield self.step("accuracy", pages.accuracy, key=True, ask=questions.accuracy, traced=error)
        yield from self._two_class_steps() if self.two_classes else self._average_steps()

    def _decide(self) -> Integers:
        return decide(self.test_scores, self.threshold)

    def _count(self, rows: list[int] | slice = slice(None)) -> Confusion:
        return Confusion.of(self.y[rows], self.predicted[rows], len(self.samples.classes))

    def _chosen_cell(self) -> MatrixCell | None:
        place, order = self.numbers(settings.CELL, 2), self.class_order
        if place is None:
            return None
        if not np.isin(place, np.arange(len(order)) + 1).all():
            self.ignored[settings.CELL] = Text(
                "cell takes two whole numbers from 1 to {count}.", count=len(order)
            )
            return None
        return MatrixCell(*(order[int(number) - 1] for number in place))

    def _first_of_each_outcome(self) -> list[int]:
        kinds = 2 * self.y + self.predicted if self.two_classes else self.predicted == self.y
        firsts: list[int] = np.unique(kinds, return_index=True)[1][::-1].tolist()
        return firsts

    def _two_class_steps(self) -> Iterator[kit.Step]:
        counts = self.confusion.counts()
        for part, page, question, measure in (
            ("precision", pages.precision, questions.precision, counts.precision),
            ("recall", pages.recall, questions.recall, counts.recall),
            ("f1", pages.f1, questions.f1, counts.f_score),
        ):
            ask = _if_defined(question, measure())
            yield self.step(part, page, counts, key=True, ask=ask, traced=measure)
        if np.ptp(self.y):  # a ranking needs both classes
            trace = partial(measures_of, counts)
            yield self.step(
                "trade-off", pages.trade_off, counts, key=True, traced=trace, code=MEASURES
            )
        code = [Confusion.accuracy, *MEASURES]
        yield self.step("result", pages.result, key=True, traced=self.scores, code=code)

    def _average_steps(self) -> Iterator[kit.Step]:
        confusion = self.confusion
        for position, (label, counts) in enumerate(self.class_counts().items()):
            ask = None
            if position == 0:
                ask = _if_defined(questions.precision, counts.precision(), label=label)
            if position == 1:
                ask = _if_defined(questions.recall, counts.recall(), label=label)
            yield self.step(
                "class",
                average_pages.one_class,
                label,
                number=label,
                seconds=3.0 if position < 2 else kit.frame_seconds(len(self.samples.classes)),
                key=position == 0,
                ask=ask,
                traced=partial(self._measures_of_class, label),
                code=[Confusion.counts, *MEASURES],
            )
        average = partial(self.step, number=len(self.samples.classes), key=True)
        macro = partial(average, traced=confusion.macro, code=[Confusion.macro])
        ask = _if_defined(questions.macro_recall, confusion.macro().R)
        yield macro("macro", average_pages.macro, ask=ask)
        yield macro("macro-f1", average_pages.macro_f1)
        yield average(
            "micro",
            average_pages.micro,
            traced=lambda: measures_of(confusion.micro()),
            code=[Confusion.micro, *MEASURES],
        )
        yield macro("result", average_pages.result)

    def _measures_of_class(self, label: int) -> list[float | None]:
        return measures_of(self.confusion.counts(label))

    def result(self) -> Mapping[str, object]:
        confusion = self.confusion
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
                "threshold": self.threshold,
                **asdict(counts),
                "precision": counts.precision(),
                "recall": counts.recall(),
                "f1": counts.f_score(),
                "f_beta": counts.f_score(self.settings[settings.BETA]),
            }
        macro, micro = confusion.macro(), confusion.micro()
        classes = [confusion.counts(label) for label in self.class_order]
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
        return {name: shown(value, self.digits) for name, value in self.summaries().items()}

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        lines = super().script_code(literal)
        lines += ["", "from algorithms.evaluation import Confusion, decide", ""]
        if self.two_classes:
            lines.append(f"predicted = decide(scores, {self.threshold!r})")
        return [*lines, f"confusion = Confusion.of(y_test, predicted, {len(self.samples.classes)})"]

    def counterpart(self) -> kit.Counterpart:
        cut = ""
        if self.two_classes:
            cut = f"predicted = (scores >= {self.threshold!r}).astype(int)\n"
        return self.counterpart_ending(
            f"{cut}print(metrics.confusion_matrix(y_test, predicted))\n"
            "print(metrics.classification_report(y_test, predicted, zero_division=np.nan))",
            Text(
                "scikit-learn lists the negative class first, so its matrix begins with TN, and "
                "its macro-F1 is the mean of the classes' F1."
            ),
        )

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        return self.two_classes if parameter is settings.BETA else super().has_use_for(parameter)

    def choices(self, parameter: kit.Pick) -> Sequence[Name]:
        names = super().choices(parameter)
        if parameter is not kit.POSITIVE or len(names) <= 2:
            return names
        self.automatic.setdefault(kit.POSITIVE, EVERY_CLASS.original)
        return [EVERY_CLASS, *names]
