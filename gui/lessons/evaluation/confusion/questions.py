"""What "Try it first" asks in the confusion lesson."""

from collections.abc import Sequence

from gui import kit
from gui.lessons.evaluation.confusion.average_pages import class_table
from gui.lessons.evaluation.confusion.figures import dropping, matrix
from gui.lessons.evaluation.confusion.state import State
from gui.lessons.evaluation.shared.measures import outcome
from gui.text import _

OUTCOMES = ("TP", "FN", "FP", "TN")


def cell(lesson: State, dropped: Sequence[int]) -> kit.Question:
    sample = dropped[-1]
    givens = f"s = {lesson.spelled_score(sample)},  t = {kit.exact(lesson.threshold)}"
    return kit.ChooseOne(
        _(
            "Row {row} is truly “{true}”, and the positive class is “{name}”. Where does it drop?",
            row=lesson.row_label(sample),
            true=lesson.samples.classes[lesson.y[sample]],
            name=lesson.positive,
        ),
        _("The second letter is the answer that was given; the first says whether it is true."),
        dropping(lesson, dropped[:-1], sample),
        formulas=[kit.Formula("", [givens])],
        options=OUTCOMES,
        right={OUTCOMES.index(outcome(*lesson.cell_of(sample)))},
    )


def accuracy(lesson: State) -> kit.Question:
    hint = _("Add up the diagonal, and divide by the number of test rows.")
    value = lesson.confusion.accuracy()
    return kit.TypeNumber(_("What is the accuracy?"), hint, [matrix(lesson)], value=value)


def precision(lesson: State, value: float, label: int = 1) -> kit.Question:
    prompt = _("What is the precision for “{name}”?", name=lesson.samples.classes[label])
    hint = _("Look only at the rows that were called so: one column of the matrix.")
    return kit.TypeNumber(prompt, hint, [matrix(lesson)], value=value)


def recall(lesson: State, value: float, label: int = 1) -> kit.Question:
    prompt = _("What is the recall for “{name}”?", name=lesson.samples.classes[label])
    hint = _("Look only at the rows that truly are so: one row of the matrix.")
    return kit.TypeNumber(prompt, hint, [matrix(lesson)], value=value)


def f1(lesson: State, value: float) -> kit.Question:
    hint = _("It is 2PR / (P + R), or in counts 2TP / (2TP + FP + FN).")
    return kit.TypeNumber(_("What is F1?"), hint, [matrix(lesson)], value=value)


def macro_recall(lesson: State, value: float) -> kit.Question:
    prompt, table = _("What is macro-R?"), class_table(lesson)
    hint = _("The plain mean of the classes' recalls, whatever their sizes.")
    return kit.TypeNumber(prompt, hint, [matrix(lesson)], table=table, value=value)
