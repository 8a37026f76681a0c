"""The pictures of Bagging: one learner on its sample, the vote of several, and their ballots."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Integers
from algorithms.ensembles.bagging import NO_VOTE, Member
from algorithms.multiclass.learners import Learner
from algorithms.trees import DecisionTree
from algorithms.trees.tree import Choice
from gui import kit
from gui.kit.trees.diagram import tree_figure
from gui.kit.trees.diagram_layout import UNDER_THE_TEXT, Room
from gui.lessons.ensembles.bagging import surface
from gui.lessons.ensembles.bagging.settings import SHOWN
from gui.lessons.ensembles.bagging.state import State
from gui.lessons.ensembles.shared.rounds import FIGURE_SIZES, error_chart
from gui.lessons.ensembles.shared.row_weights import weight_patches
from gui.page.grid import window, window_title
from gui.text import _

MOST_LISTED_ROWS = 30
CARDS_ACROSS, MOST_BALLOTS = 13, 52
MOST_BARS = 6


def named(symbol: str, member: Member) -> str:
    return symbol + kit.subscript(member.iteration)


def on_sample(lesson: State, member: Member, *, trained: bool = True) -> kit.Figure:
    """A row's patch grows with its copies, and the rows that were never drawn are dimmed."""
    canvas, t = lesson.canvas, member.iteration
    marks = surface.regions(canvas, [member.learner], f"h{t}") if trained else []
    marks += weight_patches(canvas, member.copies / len(member.copies), str(t))
    predicted = lesson.answers[t - 1] if trained else None
    return canvas.figure([*marks, canvas.points(predicted, member.copies == 0, numbered=True)])


def diagram(lesson: State, member: Member, room: Room = UNDER_THE_TEXT) -> list[kit.Figure]:
    """Of a tree, and without the table's rows, which are not those of its sample."""
    tree = member.learner
    if not isinstance(tree, DecisionTree):
        return []
    figure = tree_figure(lesson, tree, room=room)
    marks = [mark for mark in figure.marks if not isinstance(mark, kit.Points)]
    return [replace(figure, title=named("h", member), marks=marks)]


def _cards(key: str, title: str, cards: Sequence[kit.Card], hint: str = "") -> kit.Figure:
    """Laid out in lines, whatever their boxes were."""
    across = math.ceil(len(cards) / math.ceil(len(cards) / CARDS_ACROSS))
    marks = []
    for place, card in enumerate(cards):
        line, x = divmod(place, across)
        marks.append(replace(card, box=kit.Box(x + 0.06, -line - 0.92, x + 0.94, -line - 0.08)))
    x_axis, y_axis = kit.Axis("", 0, across), kit.Axis("", -math.ceil(len(cards) / across), 0)
    return kit.Figure(key, title, x_axis, y_axis, marks, unit=kit.Unit(40, 34), hint=hint)


def _card(key: str, cell: kit.Cell, color: kit.Color | None) -> kit.Card:
    fill = None if color is None else color.faded(0.25)
    return kit.Card(key, kit.Box(0, 0, 1, 1), (cell,), fill=fill, outline=color or kit.FAINT)


def draws(lesson: State, member: Member) -> list[kit.Figure]:
    """The rows of a small sample, by number."""
    samples = lesson.samples
    if len(samples) > MOST_LISTED_ROWS:
        return []
    cards = []
    for place, row in enumerate(np.arange(len(samples)).repeat(member.copies).tolist()):
        card = _card(
            f"draw {place}", kit.Cell(samples.row_label(row)), samples.color(samples.y[row])
        )
        cards.append(replace(card, rows=samples.rows[[row]]))
    return [_cards("draws", _("The rows drawn for {name}", name=named("D", member)), cards)]


def ballots(lesson: State, answers: Integers, *, clickable: bool = False) -> kit.Figure:
    """A card for each learner, in the colour of its answer. One with NO_VOTE is blank."""
    current = lesson.shown_member.iteration - 1 if clickable else None
    shown, cards = window(len(answers), current or 0, MOST_BALLOTS), []
    for t in shown:
        color = None if answers[t] == NO_VOTE else lesson.samples.color(answers[t])
        click = (SHOWN.to(t + 1),) if clickable else ()
        cell = kit.Cell(str(t + 1), color=kit.MUTED if color is None else kit.INK, click=click)
        card = _card(f"ballot {t}", cell, color)
        cards.append(replace(card, outline=kit.FOCUS, outline_width=2.5) if t == current else card)
    title = window_title(_("Each learner's vote"), shown, len(answers))
    hint = _("Click a learner to see it") if clickable else ""
    return _cards("ballots", title, cards, hint)


def thin_boundaries(canvas: kit.Canvas, voters: Sequence[Learner], key: str) -> list[kit.Mark]:
    """Of each of a few learners, as in figure 8.6."""
    few = voters if len(voters) <= max(FIGURE_SIZES) and len(canvas.samples) <= 100 else []
    return [
        replace(line, key=f"learner {key}{t}", color=kit.MUTED.faded(0.55), width=1)
        for t, voter in enumerate(few)
        for line in surface.boundary(canvas, [voter], "")
    ]


def vote(
    lesson: State, size: int, predicted: Integers, marks: Sequence[kit.Mark] = (), hint: str = ""
) -> kit.Figure:
    """Of the first `size` learners. `marks` go on top."""
    canvas, voters = lesson.canvas, lesson.model.learners_[:size]
    behind = [*thin_boundaries(canvas, voters, "h"), *surface.regions(canvas, voters, f"H{size}")]
    return canvas.figure([*behind, canvas.points(predicted, numbered=True), *marks], hint=hint)


def two_ensembles(lesson: State, size: int) -> kit.Figure:
    """The boundaries of two ensembles with no learner in common, over those of their learners."""
    canvas, voters = lesson.canvas, lesson.model.learners_[: 2 * size]
    marks = thin_boundaries(canvas, voters, "h")
    for first, color, width in ((0, kit.MODEL, 6), (size, kit.FOCUS, 3)):
        name = _("vote of learners {first} to {last}", first=first + 1, last=first + size)
        marks.append(surface.outline(canvas, voters[first : first + size], name, width, color))
    return canvas.figure([*marks, canvas.points()])


def errors(lesson: State, upto: int, *, out_of_bag: bool = False) -> kit.Figure:
    return error_chart(
        _("Error rate"),
        lesson.training_errors,
        lesson.held_out_errors,
        upto,
        out_of_bag=lesson.unseen_errors if out_of_bag else None,
        sizes=lesson.sizes,
    )


def drawn_attributes(lesson: State, root: Choice) -> kit.Figure:
    """Of many attributes, the best of those drawn, and as many others as then fit."""
    drawn = {each.split.attribute: each for each in root.candidates}
    ranked = sorted(drawn, key=lambda attribute: (drawn[attribute] is not root.chosen, attribute))
    others = [each for each in range(len(lesson.samples.features)) if each not in drawn]
    bars = []
    for attribute in sorted([*ranked, *others][:MOST_BARS]):
        name, candidate = str(lesson.samples.names[attribute]), drawn.get(attribute)
        if candidate is None:
            bars.append(kit.Bar(name, None, _("not drawn")))
            continue
        score, is_chosen = root.score(candidate), candidate is root.chosen
        color = kit.MODEL if is_chosen else kit.MUTED
        bars.append(kit.Bar(name, score, lesson.digits.fixed(score), color, is_chosen))
    top = max(root.impurity, *map(root.score, root.candidates))
    title = _("{criterion} of those drawn at the root", criterion=root.criterion.value)
    return kit.bar_chart("attributes", title, bars, top)
