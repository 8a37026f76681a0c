"""What "Try it first" asks in the OvO and OvR lessons."""

from algorithms.multiclass.ecoc import EQUAL_WITHIN
from gui import kit
from gui.lessons.multiclass.shared import classifier_table, code_figures, cost_page
from gui.lessons.multiclass.shared.code_figures import plain_canvas
from gui.lessons.multiclass.shared.one_against_state import OneAgainstState
from gui.text import _


def classifier_count(lesson: OneAgainstState) -> kit.Question:
    more = len(lesson.code) + cost_page.MORE_CLASSES
    return kit.TypeNumber(
        _("How many classifiers would this method need for {n} classes?", n=more),
        _("OvO needs one for each pair of classes, and OvR one for each class."),
        [plain_canvas(lesson), classifier_table.training(lesson, 0)],
        value=cost_page.classifier_count(str(lesson.model.code), more),
        counted=True,
    )


def cost(lesson: OneAgainstState) -> kit.Question:
    return kit.TypeNumber(
        _("Add up the training rows of all the classifiers. How many are there?"),
        _("Count how many classifiers each row is used by."),
        [plain_canvas(lesson), classifier_table.training(lesson, 0)],
        formulas=[kit.Formula("", [f"N = {len(lesson.code)},  m = {len(lesson.samples)}"])],
        value=sum(score.trained_on for score in lesson.column_scores),
        counted=True,
    )


def first_answer(lesson: OneAgainstState) -> kit.Question:
    canvas = lesson.column_canvas(0, [code_figures.sample_spot(lesson)])
    options = [lesson.answer_cell(0, bit).text for bit in (1, -1)]
    return code_figures.first_answer_question(lesson, [canvas], options)


def winner(lesson: OneAgainstState) -> kit.Question:
    hint = _("Count the answers in favour of each class. If that leaves it open, compare p.")
    if lesson.model.code == "ovo":
        hint = _(
            "Count the votes. On a tie, add up for each class p where it is positive, and 1 − p "
            "where it is negative."
        )
    # The student has p only to the digits shown, which may leave a rival level or ahead.
    support = lesson.code @ (2 * lesson.probabilities.round(lesson.digits.decimals) - 1)
    least = support[lesson.winner] - EQUAL_WITHIN
    level = {label for label in lesson.leaders if support[label] >= least}
    return kit.class_question(
        lesson.samples,
        _("Which class does the new sample get?"),
        hint,
        [classifier_table.answers(lesson)],
        sorted({*lesson.most_confident, *level}),
        table=classifier_table.further_answers(lesson),
    )
