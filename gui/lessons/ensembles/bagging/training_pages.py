"""The pages on which samples are drawn, learners trained, and their votes added."""

import math

import numpy as np

from algorithms.ensembles.bagging import Member, chance_of_no_draw, recommended_attributes
from algorithms.trees import DecisionTree
from algorithms.trees.tree import Choice
from gui import kit
from gui.kit.trees.diagram_layout import ON_THE_BOARD
from gui.lessons.ensembles.bagging import figures
from gui.lessons.ensembles.bagging.figures import named
from gui.lessons.ensembles.bagging.state import State
from gui.page.arithmetic import fraction, log2, percentage, stated, typed, worked
from gui.text import _

VOTE_LATEX = r"H(x) = \arg\max_y \sum_t \mathbb{I}(h_t(x) = y)"
NO_DRAW_LATEX = r"\left(1 - \frac{1}{m}\right)^m \to \frac{1}{e} \approx 0.368"
CHARTED_ROWS = 40


def goal(lesson: State) -> kit.Page:
    size = lesson.model.size
    return kit.Page(
        _("Many learners from one table"),
        _(
            "A vote helps only if the learners differ. So each of the {size} gets its own sample "
            "of these {m} rows, and none depends on another.",
            size=size,
            m=len(lesson.samples),
        ),
        [lesson.canvas.figure([lesson.canvas.points(numbered=True)])],
        [kit.Formula(r"D \to D_t \to h_t,\quad t = 1, \ldots, T", [stated("T", size)])],
    )


def sample(lesson: State, member: Member) -> kit.Page:
    m, missed = len(member.copies), np.flatnonzero(member.copies == 0)
    left_out = worked(_("Never drawn"), typed(m) - (m - len(missed)), equals=len(missed))
    share = percentage(1 - len(missed) / m)
    return kit.Page(
        _("Draw {m} rows, with replacement", m=m),
        _(
            "Each row goes back before the next is drawn: a bootstrap sample. A row may come up "
            "several times (a larger patch), or never (dimmed), and is then out of the bag."
        ),
        [figures.on_sample(lesson, member, trained=False), *figures.draws(lesson, member)],
        [
            kit.Formula(
                "",
                [worked(_("In the sample"), fraction(m - len(missed), m), equals=share), left_out],
            )
        ],
        values={"out_of_bag": len(missed), "copies": member.copies},
    )


def share(lesson: State) -> kit.Page:
    m = len(lesson.samples)
    missed = chance_of_no_draw(m)
    rows = np.unique(np.geomspace(1, max(1.2 * m, CHARTED_ROWS), 200).astype(int))
    chances = [chance_of_no_draw(each) for each in rows.tolist()]
    marks = [
        kit.level_line("limit", 1 / math.e, legend="1/e"),
        kit.Curve("chance", (rows, chances), color=kit.MODEL),
        kit.spot("here", (m, missed), f"m = {m}", kit.Side.BELOW),
    ]
    title = _("The chance that a row is never drawn")
    return kit.Page(
        _("A sample holds about 63.2% of the rows"),
        _(
            "One draw misses a given row with the chance 1 − 1/m, and the row stays out only if "
            "all m draws miss it. The rows that stay out will test the learner later."
        ),
        [kit.plot("chance", title, "m", kit.Axis("", -0.02, 0.5), marks)],
        [
            kit.Formula(
                NO_DRAW_LATEX, [worked("P", (1 - fraction(1, m)) ** m, equals=missed)], "2.1"
            )
        ],
        values={"never_drawn": missed},
    )


def attributes(lesson: State, member: Member) -> kit.Page:
    tree, d = member.learner, len(lesson.samples.features)
    assert isinstance(tree, DecisionTree)
    root = next(tree.visits(lesson.samples.X))
    assert isinstance(root, Choice)
    line = worked("k", log2(d), equals=math.log2(d))
    return kit.Page(
        _("Each node draws {k} of the {d} attributes", k=tree.attributes, d=d),
        _(
            "A random forest's node chooses only among the attributes that it has drawn, and the "
            "next node draws anew. Each tree is a little worse for it, but the trees differ more. "
            "The book recommends this k:"
        ),
        [*figures.diagram(lesson, member, ON_THE_BOARD), figures.drawn_attributes(lesson, root)],
        [kit.Formula(r"k = \log_2 d", [line])],
        values={"recommended": recommended_attributes(d)},
    )


def learner(lesson: State, member: Member) -> kit.Page:
    if member.iteration == 1:
        caption = _(
            "The learner sees only its sample, where a row that was drawn twice counts twice. It "
            "may well be wrong on the dimmed rows."
        )
    else:
        caption = _(
            "A new sample gives a new learner. The more its boundary moves with the sample, the "
            "more there is for a vote to gain."
        )
    return kit.Page(
        _("Train {learner} on {sample}", learner=named("h", member), sample=named("D", member)),
        caption,
        [figures.on_sample(lesson, member), *figures.diagram(lesson, member)],
        [kit.Formula("", own_accuracy(lesson, member))],
    )


def own_accuracy(lesson: State, member: Member) -> list[kit.Working]:
    is_right = lesson.answers[member.iteration - 1] == lesson.samples.y
    parts = {_("Right in its sample"): member.copies > 0, _("Right out of bag"): member.copies == 0}
    return [
        kit.accuracy_line(int(is_right[rows].sum()), int(rows.sum()), name)
        for name, rows in parts.items()
        if rows.any()
    ]


def vote(lesson: State, size: int) -> kit.Page:
    predicted = lesson.vote_of(lesson.answers[:size])
    right = int(np.count_nonzero(predicted == lesson.samples.y))
    return kit.Page(
        _("The vote of {count} {count:learner|learners}", count=size),
        _(
            "Every learner has one vote, and each place takes the class with the most. What only a "
            "few samples caused is outvoted."
        ),
        [figures.vote(lesson, size, predicted), figures.errors(lesson, size)],
        [kit.Formula(VOTE_LATEX, [kit.accuracy_line(right, len(predicted))])],
        values={"accuracy": right / len(predicted)},
    )
