"""The pages of the confusion lesson for many classes: each class in turn, then the averages."""

from collections.abc import Collection, Sequence

from gui.lessons.evaluation.confusion.grid import Slot
from gui.lessons.evaluation.confusion.stage import Stage
from gui.lessons.evaluation.shared import measures
from gui.lessons.evaluation.shared.measures import shown, worked
from gui.page.bars import Bar, bar_chart
from gui.page.color import MODEL
from gui.page.figure import Figure
from gui.page.numbers import summed
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Piece, Result
from gui.text import Listing, _


class AveragePages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.trial, self.confusion = stage, stage.trial, stage.confusion
        self.counts = {label: self.confusion.counts(label) for label in self.confusion.present()}

    def cross(self, label: int) -> list[Slot]:
        """A class's row and column."""
        others = range(len(self.confusion.matrix))
        return [*(Slot(label, each) for each in others), *(Slot(each, label) for each in others)]

    def one_class(self, label: int) -> Page:
        counts, digits = self.counts[label], self.trial.digits
        name = self.trial.samples.classes[label]
        known = [each for each in self.counts if each <= label]
        return Page(
            _("“{name}” against the rest", name=name),
            _(
                "Take this class as the positive one. The rest of its column are false "
                "positives, and the rest of its row false negatives."
            ),
            self.stage.figures(self.cross(label), third=self.f1_bars(known, label)),
            [
                measures.precision_formula(counts, digits),
                measures.recall_formula(counts, digits),
                Formula("", [measures.f1_line(counts, digits)]),
            ],
            values={"precision": counts.precision(), "recall": counts.recall()},
            notes=self.stage.notes(),
        )

    def macro(self) -> Page:
        macro, classes = self.confusion.macro(), self.counts.values()
        precisions = self._mean_line("macro-P", [each.precision() for each in classes], macro.P)
        recalls = self._mean_line("macro-R", [each.recall() for each in classes], macro.R)
        bars = self._bars({"macro-P": macro.P, "macro-R": macro.R})
        return Page(
            _("Macro average"),
            _("Measure each class, then average. A small class counts as much as a large one."),
            self.stage.figures(third=bars),
            [
                Formula(r"\text{macro-}P = \frac{1}{n}\sum_{i=1}^{n} P_i", [precisions], "2.12"),
                Formula(r"\text{macro-}R = \frac{1}{n}\sum_{i=1}^{n} R_i", [recalls], "2.13"),
            ],
            values={"macro_precision": macro.P, "macro_recall": macro.R},
            notes=self._notes(),
        )

    def macro_f1(self) -> Page:
        macro, digits = self.confusion.macro(), self.trial.digits
        p, r, f1 = (shown(each, digits) for each in (macro.P, macro.R, macro.F1))
        books: list[Piece] = ["macro-F1 =", Result(f1)]
        if macro.F1 is not None:
            books = worked("macro-F1", f"2 × {p} × {r}", f"{p} + {r}", f1)
        own = [each.f_score() for each in self.counts.values()]
        bars = self._bars({_("macro-F1, book"): macro.F1, _("mean F1"): macro.mean_F1})
        latex = (
            r"\frac{2 \times \text{macro-}P \times \text{macro-}R}{\text{macro-}P + \text{macro-}R}"
        )
        return Page(
            _("Two things are called macro-F1"),
            _(
                "The watermelon book joins macro-P and macro-R. scikit-learn takes the mean of "
                "the classes' own F1, which is never larger. Say which one you report."
            ),
            self.stage.figures(third=bars),
            [
                Formula(latex, [books], "2.14"),
                Formula(
                    r"\frac{1}{n}\sum_{i=1}^{n} F_{1,i}",
                    [self._mean_line(_("mean F1"), own, macro.mean_F1)],
                ),
            ],
            values={"macro_f1": macro.F1, "mean_f1": macro.mean_F1},
            notes=self._notes(),
        )

    def micro(self) -> Page:
        pooled, digits = self.confusion.micro(), self.trial.digits
        values = {
            "micro-P": pooled.precision(),
            "micro-R": pooled.recall(),
            "micro-F1": pooled.f_score(),
        }
        return Page(
            _("Micro average"),
            _(
                "Pool the counts, then measure. Each mistake is one class's FP and another's FN, "
                "so all three equal the accuracy."
            ),
            self.stage.figures(self.stage.diagonal, third=self._bars(values)),
            [
                Formula(
                    r"\text{micro-}P = \frac{\sum TP_i}{\sum TP_i + \sum FP_i}",
                    [measures.precision_line(pooled, digits, "micro-P")],
                    "2.15",
                ),
                Formula(
                    r"\text{micro-}R = \frac{\sum TP_i}{\sum TP_i + \sum FN_i}",
                    [measures.recall_line(pooled, digits, "micro-R")],
                    "2.16",
                ),
                Formula(
                    r"F_1(\text{micro-}P, \text{micro-}R)",
                    [measures.f1_line(pooled, digits, "micro-F1")],
                    "2.17",
                ),
            ],
            values={"micro_f1": pooled.f_score()},
            notes=self.stage.notes(),
        )

    def result(self) -> Page:
        macro, pooled = self.confusion.macro(), self.confusion.micro()
        table = self.class_table()
        averages = {
            _("macro (book's F1)"): (macro.P, macro.R, macro.F1),
            _("macro (mean F1)"): (macro.P, macro.R, macro.mean_F1),
            _("micro"): (pooled.precision(), pooled.recall(), pooled.f_score()),
        }
        rows = [
            TableRow([name, *self._cells(each)], current=True) for name, each in averages.items()
        ]
        return Page(
            _("The whole report"),
            _("An average can hide a class that is badly served. Click a cell to see its rows."),
            self.stage.figures(third=self.f1_bars(self.counts)),
            table=Table(table.headers, [*rows, *table.rows]),
            notes=self._notes(),
        )

    def class_table(self) -> Table:
        rows = [
            TableRow(
                [
                    str(self.trial.samples.classes[label]),
                    *self._cells([each.precision(), each.recall(), each.f_score()]),
                ]
            )
            for label, each in self.counts.items()
        ]
        return Table(["", "P", "R", "F1"], rows)

    def f1_bars(self, known: Collection[int], current: int | None = None) -> Figure:
        samples, bars = self.trial.samples, []
        for label, counts in self.counts.items():
            f1 = counts.f_score() if label in known else None
            text = "" if f1 is None else self.trial.digits.fixed(f1)
            bars.append(
                Bar(str(samples.classes[label]), f1, text, samples.color(label), label == current)
            )
        return bar_chart("f1", _("Each class's F1"), bars, 1)

    def _cells(self, values: Sequence[float | None]) -> list[str]:
        return [shown(value, self.trial.digits) for value in values]

    def _bars(self, values: dict[str, float | None]) -> Figure:
        digits = self.trial.digits
        bars = [Bar(name, value, shown(value, digits), MODEL) for name, value in values.items()]
        accuracy = self.confusion.accuracy()
        bars.append(Bar(_("Accuracy"), accuracy, digits.fixed(accuracy)))
        return bar_chart("averages", _("Averages"), bars, 1)

    def _mean_line(
        self, name: str, values: Sequence[float | None], mean: float | None
    ) -> list[Piece]:
        terms = summed(self._cells(values), 3)
        return worked(name, terms, len(values), shown(mean, self.trial.digits))

    def _notes(self) -> list[str]:
        notes, classes = self.stage.notes(), self.trial.samples.classes
        undefined = [
            classes[label]
            for label, counts in self.counts.items()
            if counts.precision() is None or counts.recall() is None
        ]
        if undefined:
            notes.append(
                _(
                    "P or R is 0/0 for {names}, and so an average of it is undefined too. "
                    "scikit-learn warns, and counts it as 0.",
                    names=Listing(undefined),
                )
            )
        if absent := [name for label, name in enumerate(classes) if label not in self.counts]:
            notes.append(
                _("Neither tested nor predicted, so not averaged: {names}.", names=Listing(absent))
            )
        return notes
