"""The page for data that cannot work: the cause and the remedy."""

from dataclasses import replace

from gui.engine.lesson import Lesson
from gui.engine.needs import Problem
from gui.engine.row_cards import plain_table
from gui.page.color import MUTED
from gui.page.marks import Label, Point, Side
from gui.page.page import Offer, Page
from gui.text import Text, _, without_flags

FEW_ROWS = 4  # a table this short is still being typed, and has not gone wrong


def problem_page(lesson: Lesson, problem: Problem) -> Page:
    """The canvas has the room that it will have in the lesson, so drawing goes on unmoved."""
    canvas, dataset = lesson.canvas, lesson.samples.dataset
    figure = canvas.figure([canvas.points()]) if canvas.exists else plain_table(lesson.samples)
    if problem.picture is not None:
        figure = problem.picture()
    if dataset.drawn and dataset.row_count == 0:
        invitation = Label(
            "invitation",
            Point(0, 0),
            _("Click here to add points"),
            Side.CENTRE,
            color=MUTED,
            bold=True,
        )
        figure = replace(figure, marks=[*figure.marks, invitation])
    example = lesson.examples[0]
    offer = Offer(Text("Open the example: {title}", title=example.title), example=example.name)
    under_way = problem.picture is None and (dataset.drawn or dataset.row_count < FEW_ROWS)
    return Page(
        _("Add some data") if under_way else _("This data will not do"),
        without_flags(problem.message),
        [figure],
        offers=[*problem.offers, offer],
        alarm=not under_way,
    )
