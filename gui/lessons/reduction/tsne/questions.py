"""What "Try it first" asks in the t-SNE lesson."""

import math

from gui.lessons.reduction.tsne import charts
from gui.lessons.reduction.tsne.descent import DescentPages
from gui.lessons.reduction.tsne.neighbours import JOINT, NeighbourPages
from gui.lessons.reduction.tsne.stage import Snapshot, Stage
from gui.page.page import Formula
from gui.page.questions import ChooseOne, Question, TypeNumber
from gui.text import _


def perplexity(stage: Stage) -> Question:
    guess, digits = stage.lesson.followed.guess(1), stage.lesson.digits
    data, bell, _search = NeighbourPages(stage).figures(guess, 0)
    H = guess.H[0]
    return TypeNumber(
        _("These shares have the entropy below. What is their perplexity?"),
        _("n equal shares have an entropy of log₂ n bits. Which n would give this H?"),
        [data, bell],
        formulas=[Formula("", [_("H = {entropy} bits", entropy=digits.fixed(H))])],
        value=2**H,
        slack=2**H * 10.0**-digits.decimals,
    )


def joint(stage: Stage) -> Question:
    lesson, followed, pages = stage.lesson, stage.lesson.followed, NeighbourPages(stage)
    there, back = pages.both_ways()
    data, bell, _search = pages.figures(followed.found, len(followed.guesses))
    row, nearest = followed.label, followed.nearest_label
    given = [
        f"p({nearest}|{row}) = {lesson.digits(there)}",
        f"p({row}|{nearest}) = {lesson.digits(back)}",
        f"m = {len(stage.samples)}",
    ]
    return TypeNumber(
        _("What is p for the pair of rows {row} and {nearest}?", row=row, nearest=nearest),
        _("Add the two shares, and divide by twice the number of rows."),
        [data, bell],
        formulas=[Formula(JOINT, given)],
        value=lesson.affinities.P[followed.index, followed.others[0]],
    )


def room(stage: Stage) -> Question:
    w = math.exp(-(charts.KERNEL_GAP**2))
    return ChooseOne(
        _(
            "Two points are to have a nearness of w = {w} on the map. Which kernel puts them "
            "farther apart?",
            w=stage.lesson.digits(w),
        ),
        _("Go across at that height, and see which curve you meet last."),
        [stage.data(), charts.kernels(stage)],
        options=[_("Gaussian"), _("Student-t")],
        right={1},
    )


def release(stage: Stage, snapshot: Snapshot) -> Question:
    pages = DescentPages(stage)
    return ChooseOne(
        _("The exaggeration is about to end. Which force changes?"),
        _("α multiplies p, and not q."),
        pages.figures(snapshot, pages.map(snapshot)),
        options=[_("The pull weakens"), _("The push weakens"), _("Both weaken")],
        right={0},
    )
