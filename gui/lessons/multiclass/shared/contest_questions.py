"""What "Try it first" asks in the OvO and OvR lessons."""

from gui.kit.questions import class_question
from gui.lessons.multiclass.shared.code_lesson import query_spot
from gui.lessons.multiclass.shared.columns import classifier_name
from gui.lessons.multiclass.shared.contest_pages import ContestPages
from gui.lessons.multiclass.shared.cost import count_for
from gui.lessons.multiclass.shared.poll import Poll
from gui.page.figure import Figure
from gui.page.page import Formula
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _


def classifier_count(pages: ContestPages) -> Question:
    more = len(pages.code) + 3
    return TypeNumber(
        _("How many classifiers would this method need for {n} classes?", n=more),
        _("OvO needs one for each pair of classes, and OvR one for each class."),
        [_plain_canvas(pages), pages.board.training(0)],
        value=count_for(str(pages.model.code), more),
        counted=True,
    )


def cost(pages: ContestPages) -> Question:
    return TypeNumber(
        _("Add up the training rows of all the classifiers. How many are there?"),
        _("Count how many classifiers each row is used by."),
        [_plain_canvas(pages), pages.board.training(0)],
        formulas=[Formula("", [f"N = {len(pages.code)},  m = {len(pages.samples)}"])],
        value=sum(score.trained_on for score in pages.scores),
        counted=True,
    )


def first_answer(pages: ContestPages, poll: Poll) -> Question:
    spot = query_spot(pages.lesson.canvas, poll.query)
    given = []
    if pages.lesson.canvas.is_slice:  # the sample need not lie on the slice that is drawn
        given = [Formula("", [f"p(+) = {pages.lesson.digits.fixed(poll.probabilities[0])}"])]
    return ChooseOne(
        _("What does {name} answer for the new sample?", name=classifier_name(0)),
        _("See on which side of its boundary the sample lies."),
        [pages.column_canvas(0, [spot]), pages.answers(poll, 0, 0)],
        formulas=given,
        options=[pages.answer_cell(0, bit).text for bit in (1, -1)],
        right={int(poll.bits[0] < 0)},
    )


def winner(pages: ContestPages, poll: Poll) -> Question:
    return class_question(
        pages.samples,
        _("Which class does the new sample get?"),
        _("Count the answers in favour of each class. If that leaves it open, compare p."),
        [_plain_canvas(pages), pages.answers(poll, len(poll.bits))],
        poll.most_confident,
        table=pages.overflow(poll),
    )


def _plain_canvas(pages: ContestPages) -> Figure:
    canvas = pages.lesson.canvas
    return canvas.figure([canvas.points()])
