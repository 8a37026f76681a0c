"""What "Try it first" asks in the t-SNE lesson."""

from gui import kit
from gui.lessons.reduction.tsne import charts, descent_pages, figures
from gui.lessons.reduction.tsne.neighbour_pages import JOINT, share_figures
from gui.lessons.reduction.tsne.state import Snapshot, State
from gui.text import _


def perplexity(lesson: State) -> kit.Question:
    guess, digits = lesson.followed.guess(1), lesson.digits
    return kit.TypeNumber(
        _("These shares have the entropy below. What is their perplexity?"),
        _("n equal shares have an entropy of log₂ n bits. Which n would give this H?"),
        share_figures(lesson, guess),
        formulas=[kit.Formula("", [_("H = {entropy} bits", entropy=digits.fixed(guess.H[0]))])],
        value=guess.perplexity[0],
        slack=guess.perplexity[0] * 10.0**-digits.decimals,
    )


def joint(lesson: State) -> kit.Question:
    followed, (there, back) = lesson.followed, lesson.shares_both_ways()
    row, nearest = followed.label, followed.nearest_label
    givens = [
        f"p({nearest}|{row}) = {lesson.digits(there)}",
        f"p({row}|{nearest}) = {lesson.digits(back)}",
        f"m = {len(lesson.samples)}",
    ]
    return kit.TypeNumber(
        _("What is p for the pair of rows {row} and {nearest}?", row=row, nearest=nearest),
        _("Add the two shares, and divide by twice the number of rows."),
        share_figures(lesson, followed.found)[:1],
        formulas=[kit.Formula(JOINT, givens)],
        value=lesson.p_of_nearest,
    )


def room(lesson: State) -> kit.Question:
    w, _same = descent_pages.compared_kernels()
    return kit.ChooseOne(
        _(
            "Two points are to have a nearness of w = {w} on the map. Which kernel puts them "
            "farther apart?",
            w=lesson.digits(w),
        ),
        _("Go across at that height, and see which curve you meet last."),
        [charts.kernels(lesson)],
        options=[_("Gaussian"), _("Student-t")],
        right={1},
    )


def release(lesson: State, snapshot: Snapshot) -> kit.Question:
    return kit.ChooseOne(
        _("The exaggeration is about to end. Which force changes?"),
        _("α multiplies p, and not q."),
        [figures.map_at(lesson, snapshot)],
        options=[_("The pull weakens"), _("The push weakens"), _("Both weaken")],
        right={0},
    )
