"""The pages of the confusion lesson that fill the matrix, and read it for two classes."""

from collections.abc import Sequence

from algorithms.evaluation import Counts
from gui import kit
from gui.lessons.evaluation.confusion import figures
from gui.lessons.evaluation.confusion.figures import cell_notes
from gui.lessons.evaluation.confusion.settings import BETA
from gui.lessons.evaluation.confusion.state import MatrixCell, State
from gui.lessons.evaluation.shared import measures
from gui.lessons.evaluation.shared.figures import strip
from gui.lessons.evaluation.shared.measures import (
    RULE,
    precision_line,
    recall_line,
    share,
    share_line,
)
from gui.page.arithmetic import Worked, stated, total, typed, worked
from gui.text import _

TP, FN, FP = MatrixCell(1, 1), MatrixCell(1, 0), MatrixCell(0, 1)
ACCURACY = r"\mathrm{acc} = \frac{1}{m}\sum_{i=1}^{m} \mathbb{I}(f(x_i) = y_i)"
ERROR_RATE = r"E = \frac{1}{m}\sum_{i=1}^{m} \mathbb{I}(f(x_i) \ne y_i)"


def f1_line(counts: Counts, name: str = "F1") -> Worked:
    hits = 2 * typed(counts.TP)
    return share_line(name, hits, hits + counts.FP + counts.FN, counts.f_score())


def threshold(lesson: State) -> kit.Page:
    called = _(
        "{count} of {total} {count:is|are} called positive",
        count=int(lesson.predicted.sum()),
        total=len(lesson.y),
    )
    return kit.Page(
        _("A threshold turns scores into answers"),
        _(
            "A row whose score is at least t is called “{name}”, the positive class. All "
            "others are called negative.",
            name=lesson.positive,
        ),
        [figures.judged_rows(lesson, dropped=(), side=False), strip(lesson, cut=True)],
        [kit.Formula(RULE, [["t =", typed(lesson.threshold)], called])],
        values={"threshold": lesson.threshold},
    )


def drop(lesson: State, dropped: Sequence[int]) -> kit.Page:
    """The last of them has just dropped."""
    sample = dropped[-1]
    cell, row = lesson.cell_of(sample), lesson.row_label(sample)
    true, predicted = (lesson.samples.classes[label] for label in cell)
    if lesson.two_classes:
        names = {
            "TP": _("a true positive"),
            "FN": _("a false negative"),
            "FP": _("a false positive"),
            "TN": _("a true negative"),
        }
        outcome, sign = measures.outcome(*cell), "<≥"[cell.predicted]
        title = _("Row {row} is {outcome}", row=row, outcome=names[outcome])
        lines: list[kit.Working] = [
            f"s = {lesson.spelled_score(sample)} {sign} {kit.exact(lesson.threshold)}",
            [f"y = {cell.true},  ŷ = {cell.predicted} →", kit.Result(outcome)],
        ]
        formula = kit.Formula(RULE, lines)
    else:
        right = cell.true == cell.predicted
        title = _("Row {row} is right", row=row) if right else _("Row {row} is wrong", row=row)
        formula = kit.Formula("", [[f"y = {true},  ŷ =", kit.Result(str(predicted))]])
    return kit.Page(
        title,
        _(
            "Its true class, “{true}”, picks the row of the matrix; the answer, “{predicted}”, "
            "picks the column.",
            true=true,
            predicted=predicted,
        ),
        figures.dropping(lesson, dropped, sample),
        [formula],
        notes=cell_notes(lesson),
    )


def matrix(lesson: State) -> kit.Page:
    confusion = lesson.confusion
    latex, terms = r"\sum_{i}\sum_{j} n_{ij} = m", confusion.matrix.sum(axis=1)
    if lesson.two_classes:
        counts = confusion.counts()
        latex = r"\mathit{TP} + \mathit{FN} + \mathit{FP} + \mathit{TN} = m"
        terms = [counts.TP, counts.FN, counts.FP, counts.TN]
    return kit.Page(
        _("Confusion matrix"),
        _(
            "Every test row lands in exactly one cell. The diagonal holds the right answers, "
            "and each other cell one kind of mistake."
        ),
        figures.with_rows(lesson),
        [kit.Formula(latex, [worked("", total(terms, most=5), equals=len(lesson.y))])],
        values={"matrix": confusion.matrix},
        notes=cell_notes(lesson),
    )


def accuracy(lesson: State) -> kit.Page:
    confusion, m = lesson.confusion, len(lesson.y)
    right, sizes = confusion.matrix.diagonal()[lesson.class_order], confusion.matrix.sum(axis=1)
    accuracy_line = share_line("acc", total(right), m, confusion.accuracy())
    error_line = share_line("E", m - right.sum(), m, confusion.error_rate())
    baseline = _(
        "Always answering “{name}” would already be right on {share} of these rows.",
        name=lesson.samples.classes[int(sizes.argmax())],
        share=kit.percent(sizes.max() / m),
    )
    return kit.Page(
        _("Accuracy and error rate"),
        _("Accuracy is the diagonal's share. It does not tell which kind of mistake was made."),
        figures.alone(lesson, lesson.diagonal),
        [
            kit.Formula(ACCURACY, [accuracy_line], "2.5"),
            kit.Formula(ERROR_RATE, [error_line], "2.4"),
        ],
        values={"accuracy": confusion.accuracy()},
        notes=[baseline, *cell_notes(lesson)],
    )


def precision(lesson: State, counts: Counts) -> kit.Page:
    name = lesson.positive
    caption = _("Of the rows that were called “{name}”, what share really are?", name=name)
    if counts.precision() is None:
        caption = _(
            "No row was called “{name}”, so precision is 0/0: it is undefined, which is "
            "neither 0 nor 1. Lower the threshold to give it a value.",
            name=name,
        )
    return kit.Page(
        _("Precision reads a column"),
        caption,
        figures.with_rows(lesson, [TP, FP]),
        [kit.Formula(measures.PRECISION, [precision_line(counts)], "2.8")],
        values={"precision": counts.precision()},
        notes=cell_notes(lesson),
    )


def recall(lesson: State, counts: Counts) -> kit.Page:
    name = lesson.positive
    caption = _("Of the rows that really are “{name}”, what share were found?", name=name)
    if counts.recall() is None:
        caption = _("No test row is “{name}”, so recall is 0/0: it is undefined.", name=name)
    return kit.Page(
        _("Recall reads a row"),
        caption,
        figures.with_rows(lesson, [TP, FN]),
        [kit.Formula(measures.RECALL, [recall_line(counts)], "2.9")],
        values={"recall": counts.recall()},
        notes=cell_notes(lesson),
    )


def f1(lesson: State, counts: Counts) -> kit.Page:
    beta, notes = lesson.settings[BETA], cell_notes(lesson)
    name, F1, F_beta = f"F{kit.exact(beta)}", counts.f_score(), counts.f_score(beta)
    if counts.TP:
        P, R = share(counts.precision()), share(counts.recall())
        plain = share_line("F1", 2 * P * R, P + R, F1)
        weighted = share_line(name, typed(1 + beta**2) * P * R, typed(beta**2) * P + R, F_beta)
    else:
        plain, weighted = f1_line(counts), stated(name, share(F_beta))
        notes.append(_("With TP = 0, F1 is taken from the counts: 2TP / (2TP + FP + FN)."))
    return kit.Page(
        _("F1 joins the two"),
        _(
            "The harmonic mean is high only if precision and recall both are; TN plays no "
            "part. A β above 1 gives recall more weight."
        ),
        figures.alone(lesson, [TP, FN, FP]),
        [
            kit.Formula(r"F_1 = \frac{2PR}{P + R}", [plain], "2.10"),
            kit.Formula(r"F_\beta = \frac{(1 + \beta^2)PR}{\beta^2 P + R}", [weighted], "2.11"),
        ],
        values={"f1": F1, "f_beta": F_beta},
        notes=notes,
    )


def trade_off(lesson: State, counts: Counts) -> kit.Page:
    lines: list[kit.Working] = [
        ["t =", typed(lesson.threshold)],
        precision_line(counts),
        recall_line(counts),
    ]
    return kit.Page(
        _("Precision against recall"),
        _(
            "Lowering the threshold never lowers the recall of “{name}”, but it usually costs "
            "precision.",
            name=lesson.positive,
        ),
        [figures.trade_off(lesson), figures.matrix(lesson)],
        [kit.Formula("", lines)],
        notes=cell_notes(lesson),
    )


def result(lesson: State) -> kit.Page:
    lines = [stated(name, share(value)) for name, value in lesson.summaries().items()]
    return kit.Page(
        _("The report at t = {value}", value=kit.exact(lesson.threshold)),
        _("All four measures come from the same four counts, and each tells only a part."),
        figures.closing(lesson),
        [kit.Formula("", lines)],
        notes=cell_notes(lesson),
    )
