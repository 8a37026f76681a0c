"""The pages of the confusion lesson that fill the matrix, and read it for two classes."""

from collections.abc import Sequence

from gui.lessons.evaluation.confusion.grid import Slot
from gui.lessons.evaluation.confusion.settings import BETA
from gui.lessons.evaluation.confusion.stage import Stage
from gui.lessons.evaluation.shared import measures
from gui.lessons.evaluation.shared.measures import shown, worked
from gui.page.numbers import exact, percent, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import _

TP, FN, FP = Slot(1, 1), Slot(1, 0), Slot(0, 1)


def _outcome_name(slot: Slot) -> str:
    names = {
        "TP": _("a true positive"),
        "FN": _("a false negative"),
        "FP": _("a false positive"),
        "TN": _("a true negative"),
    }
    return names[measures.outcome(*slot)]


class CountingPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.trial, self.confusion = stage, stage.trial, stage.confusion

    def cut(self) -> Page:
        stage, trial = self.stage, self.trial
        assert stage.threshold is not None
        called = _(
            "{count} of {total} {count:is|are} called positive",
            count=int(stage.predicted.sum()),
            total=len(trial.y),
        )
        return Page(
            _("A threshold turns scores into answers"),
            _(
                "A row whose score is at least t is called “{name}”, the positive class. All "
                "others are called negative.",
                name=trial.positive,
            ),
            stage.figures(dropped=()),
            [Formula(measures.RULE, [f"t = {exact(stage.threshold)}", called])],
            values={"threshold": stage.threshold},
        )

    def drop(self, dropped: Sequence[int]) -> Page:
        """The last of them has just dropped."""
        stage, trial, sample = self.stage, self.trial, dropped[-1]
        slot, row = stage.slot_of(sample), trial.row_label(sample)
        true, predicted = (trial.samples.classes[label] for label in slot)
        if stage.threshold is None:
            right = slot.true == slot.predicted
            title = _("Row {row} is right", row=row) if right else _("Row {row} is wrong", row=row)
            formula = Formula("", [[f"y = {true},  ŷ =", Result(str(predicted))]])
        else:
            title = _("Row {row} is {outcome}", row=row, outcome=_outcome_name(slot))
            score, sign = stage.spelled_score(sample), "<≥"[slot.predicted]
            lines: list[Working] = [
                f"s = {score} {sign} {exact(stage.threshold)}",
                [f"y = {slot.true},  ŷ = {slot.predicted} →", Result(measures.outcome(*slot))],
            ]
            formula = Formula(measures.RULE, lines)
        return Page(
            title,
            _(
                "Its true class, “{true}”, picks the row of the matrix; the answer, “{predicted}”, "
                "picks the column.",
                true=true,
                predicted=predicted,
            ),
            stage.figures(dropped=dropped, focus=sample),
            [formula],
            notes=stage.notes(),
        )

    def matrix(self) -> Page:
        matrix, total = self.confusion.matrix, Result(str(len(self.trial.y)))
        if self.trial.two_classes:
            counts = self.confusion.counts()
            latex = r"\mathit{TP} + \mathit{FN} + \mathit{FP} + \mathit{TN} = m"
            terms = f"{counts.TP} + {counts.FN} + {counts.FP} + {counts.TN} ="
        else:
            latex = r"\sum_{i}\sum_{j} n_{ij} = m"
            terms = f"{summed(map(str, matrix.sum(axis=1)), 5)} ="
        return Page(
            _("Confusion matrix"),
            _(
                "Every test row lands in exactly one cell. The diagonal holds the right answers, "
                "and each other cell one kind of mistake."
            ),
            self.stage.figures(),
            [Formula(latex, [[terms, total]])],
            values={"matrix": matrix},
            notes=self.stage.notes(),
        )

    def accuracy(self) -> Page:
        digits, total = self.trial.digits, len(self.trial.y)
        accuracy = self.confusion.accuracy()
        right = self.confusion.matrix.diagonal()[:: -1 if self.trial.two_classes else 1]
        formulas = [
            Formula(
                r"\mathrm{acc} = \frac{1}{m}\sum_{i=1}^{m} \mathbb{I}(f(x_i) = y_i)",
                [worked("acc", summed(map(str, right)), total, digits.fixed(accuracy))],
                "2.5",
            ),
            Formula(
                r"E = \frac{1}{m}\sum_{i=1}^{m} \mathbb{I}(f(x_i) \ne y_i)",
                [worked("E", total - right.sum(), total, digits.fixed(1 - accuracy))],
                "2.4",
            ),
        ]
        sizes = self.confusion.matrix.sum(axis=1)
        baseline = _(
            "Always answering “{name}” would already be right on {share} of these rows.",
            name=self.trial.samples.classes[int(sizes.argmax())],
            share=percent(sizes.max() / total),
        )
        return Page(
            _("Accuracy and error rate"),
            _("Accuracy is the diagonal's share. It does not tell which kind of mistake was made."),
            self.stage.figures(self.stage.diagonal),
            formulas,
            values={"accuracy": accuracy},
            notes=[baseline, *self.stage.notes()],
        )


class TwoClassPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.trial, self.counts = stage, stage.trial, stage.confusion.counts()

    def precision(self) -> Page:
        name = self.trial.positive
        caption = _("Of the rows that were called “{name}”, what share really are?", name=name)
        if self.counts.precision() is None:
            caption = _(
                "No row was called “{name}”, so precision is 0/0: it is undefined, which is "
                "neither 0 nor 1. Lower the threshold to give it a value.",
                name=name,
            )
        return Page(
            _("Precision reads a column"),
            caption,
            self.stage.figures([TP, FP]),
            [measures.precision_formula(self.counts, self.trial.digits)],
            values={"precision": self.counts.precision()},
            notes=self.stage.notes(),
        )

    def recall(self) -> Page:
        name = self.trial.positive
        caption = _("Of the rows that really are “{name}”, what share were found?", name=name)
        if self.counts.recall() is None:
            caption = _("No test row is “{name}”, so recall is 0/0: it is undefined.", name=name)
        return Page(
            _("Recall reads a row"),
            caption,
            self.stage.figures([TP, FN]),
            [measures.recall_formula(self.counts, self.trial.digits)],
            values={"recall": self.counts.recall()},
            notes=self.stage.notes(),
        )

    def f1(self) -> Page:
        counts, digits, beta = self.counts, self.trial.digits, self.trial.settings[BETA]
        P, R = counts.precision(), counts.recall()
        name, weight = f"F{exact(beta)}", exact(beta**2)
        f1, f_beta = shown(counts.f_score(), digits), shown(counts.f_score(beta), digits)
        notes = self.stage.notes()
        if P and R:
            p, r = digits.fixed(P), digits.fixed(R)
            f1_line = worked("F1", f"2 × {p} × {r}", f"{p} + {r}", f1)
            beta_line = worked(
                name, f"{exact(1 + beta**2)} × {p} × {r}", f"{weight} × {p} + {r}", f_beta
            )
        else:
            f1_line, beta_line = measures.f1_line(counts, digits), [f"{name} =", Result(f_beta)]
            notes.append(_("With TP = 0, F1 is taken from the counts: 2TP / (2TP + FP + FN)."))
        return Page(
            _("F1 joins the two"),
            _(
                "The harmonic mean is high only if precision and recall both are; TN plays no "
                "part. A β above 1 gives recall more weight."
            ),
            self.stage.figures([TP, FN, FP]),
            [
                Formula(r"F_1 = \frac{2PR}{P + R}", [f1_line], "2.10"),
                Formula(r"F_\beta = \frac{(1 + \beta^2)PR}{\beta^2 P + R}", [beta_line], "2.11"),
            ],
            values={"f1": counts.f_score(), "f_beta": counts.f_score(beta)},
            notes=notes,
        )

    def result(self) -> Page:
        stage = self.stage
        assert stage.threshold is not None
        counts, digits = self.counts, self.trial.digits
        accuracy = shown(counts.accuracy(), digits)
        lines = [
            worked(_("Accuracy"), f"{counts.TP} + {counts.TN}", len(self.trial.y), accuracy),
            measures.precision_line(counts, digits, f"{_('Precision')} P"),
            measures.recall_line(counts, digits, f"{_('Recall')} R"),
            measures.f1_line(counts, digits),
        ]
        return Page(
            _("Move the threshold"),
            _(
                "Lowering the threshold never lowers the recall of “{name}”, the positive class, "
                "but it usually costs precision.",
                name=self.trial.positive,
            ),
            stage.figures(third=stage.trade_off()),
            [Formula(measures.RULE, [f"t = {exact(stage.threshold)}"]), Formula("", lines)],
            notes=stage.notes(),
        )
