"""What "Try it first" asks in the confusion lesson."""

from collections.abc import Sequence

from gui.lessons.evaluation.confusion.averages import AveragePages
from gui.lessons.evaluation.confusion.stage import Stage
from gui.lessons.evaluation.shared.measures import outcome
from gui.page.numbers import exact
from gui.page.page import Formula
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _

OUTCOMES = ("TP", "FN", "FP", "TN")


def cell(stage: Stage, dropped: Sequence[int]) -> Question:
    trial, sample = stage.trial, dropped[-1]
    assert stage.threshold is not None
    score = stage.spelled_score(sample)
    return ChooseOne(
        _(
            "Row {row} is truly “{true}”, and the positive class is “{name}”. Where does it drop?",
            row=trial.row_label(sample),
            true=trial.samples.classes[trial.y[sample]],
            name=trial.positive,
        ),
        _("The second letter is the answer that was given; the first says whether it is true."),
        stage.figures(dropped=dropped[:-1], focus=sample),
        formulas=[Formula("", [f"s = {score},  t = {exact(stage.threshold)}"])],
        options=OUTCOMES,
        right={OUTCOMES.index(outcome(*stage.slot_of(sample)))},
    )


def accuracy(stage: Stage) -> Question:
    return TypeNumber(
        _("What is the accuracy?"),
        _("Add up the diagonal, and divide by the number of test rows."),
        stage.figures(),
        value=stage.confusion.accuracy(),
    )


def precision(stage: Stage, label: int, value: float) -> Question:
    return TypeNumber(
        _("What is the precision for “{name}”?", name=stage.trial.samples.classes[label]),
        _("Look only at the rows that were called so: one column of the matrix."),
        stage.figures(),
        value=value,
    )


def recall(stage: Stage, label: int, value: float) -> Question:
    return TypeNumber(
        _("What is the recall for “{name}”?", name=stage.trial.samples.classes[label]),
        _("Look only at the rows that truly are so: one row of the matrix."),
        stage.figures(),
        value=value,
    )


def f1(stage: Stage, value: float) -> Question:
    return TypeNumber(
        _("What is F1?"),
        _("It is 2PR / (P + R), or in counts 2TP / (2TP + FP + FN)."),
        stage.figures(),
        value=value,
    )


def macro_recall(stage: Stage, value: float) -> Question:
    return TypeNumber(
        _("What is macro-R?"),
        _("The plain mean of the classes' recalls, whatever their sizes."),
        stage.figures(),
        table=AveragePages(stage).class_table(),
        value=value,
    )
