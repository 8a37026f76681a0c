"""The page for data that cannot work: the cause, the remedy, and what the data has."""

from dataclasses import replace

import numpy as np

from gui.data.dataset import Dataset
from gui.data.limits import MOST_CLASSES
from gui.engine.lesson import Lesson
from gui.engine.needs import Problem
from gui.engine.row_cards import plain_table
from gui.page.bars import Bar
from gui.page.color import MUTED, Color
from gui.page.figure import Figure
from gui.page.marks import Label, Point, Side
from gui.page.page import Offer, Page
from gui.page.upright_bars import upright_bars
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
        [figure, _census(dataset)],
        offers=[*problem.offers, offer],
        alarm=not under_way,
    )


def _census(dataset: Dataset) -> Figure:
    bars = [Bar(_("rows"), dataset.row_count, str(dataset.row_count))]
    if (target := dataset.target) is not None:
        for style, name in enumerate(target.classes[:MOST_CLASSES]):
            count = int(np.count_nonzero(target.values == style))
            bars.append(Bar(str(name), count, str(count), Color(style)))
    return upright_bars("census", _("What the data has"), bars, max(dataset.row_count, 1))
