"""The pages of the finished ensemble: how good it is, why, and what it says of a new sample."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Integers
from algorithms.ensembles.bagging import NO_VOTE, Member, plurality, recommended_attributes
from gui import kit
from gui.lessons.ensembles.bagging import figures, learners, settings, surface
from gui.lessons.ensembles.bagging.figures import named
from gui.lessons.ensembles.bagging.state import State
from gui.lessons.ensembles.bagging.training_pages import VOTE_LATEX, own_accuracy
from gui.page.arithmetic import Worked, fraction, percentage, stated, worked
from gui.text import Text, _

UNSEEN_LATEX = r"H^{oob}(x) = \arg\max_y \sum_t \mathbb{I}(h_t(x) = y)\,\mathbb{I}(x \notin D_t)"
ESTIMATE_LATEX = r"\epsilon^{oob} = \frac{1}{|D|} \sum \mathbb{I}(H^{oob}(x) \neq y)"
MOST_COUNTED_CLASSES = 3
HIGH_TRAINING_ERROR = 0.1


def _count(lesson: State, answers: Integers) -> list[kit.Working]:
    """The votes of the leading classes, and the winner."""
    votes, classes = lesson.votes(answers), lesson.samples.classes
    leading = np.argsort(-votes, kind="stable")[:MOST_COUNTED_CLASSES]
    lines: list[kit.Working] = [
        stated(_("Votes for {name}", name=classes[label]), votes[label])
        for label in sorted(leading)
    ]
    return [*lines, ["H(x) =", kit.Result(str(classes[plurality(votes)]))]]


def _tie_notes(lesson: State, answers: Integers) -> list[str]:
    return [_("A tied vote goes to the earlier class.")] if lesson.ties(answers) else []


def unseen_figures(lesson: State) -> list[kit.Figure]:
    canvas, row = lesson.canvas, lesson.telling_row
    points = canvas.points(dimmed=np.arange(len(lesson.samples)) != row, numbered=True)
    spot = kit.Points("row", canvas.xy[row], canvas.styles[[row]], size=2.6, opacity=0.3)
    return [canvas.figure([spot, points]), figures.ballots(lesson, lesson.unseen_answers[:, row])]


def unseen(lesson: State) -> kit.Page:
    row = lesson.telling_row
    answers = lesson.unseen_answers[:, row]
    return kit.Page(
        _("Row {row}, judged by those that never saw it", row=lesson.samples.row_label(row)),
        _(
            "It is out of the bag for {count} of the {size} learners, and to them it is a test "
            "sample. The others, left blank, get no vote here.",
            count=int(np.count_nonzero(answers != NO_VOTE)),
            size=len(answers),
        ),
        unseen_figures(lesson),
        [kit.Formula(UNSEEN_LATEX, _count(lesson, answers), "8.20")],
        notes=_tie_notes(lesson, answers),
    )


def _estimate_line(lesson: State, error: float, name: str) -> Worked:
    voted = lesson.unseen_predicted != NO_VOTE
    wrong = np.count_nonzero(voted & (lesson.unseen_predicted != lesson.samples.y))
    return worked(name, fraction(wrong, voted.sum()), equals=error)


def unseen_canvas(lesson: State) -> kit.Figure:
    """The rows that the out-of-bag vote gets wrong are ringed."""
    H, canvas = lesson.unseen_predicted, lesson.canvas
    points = canvas.points(np.where(H == NO_VOTE, lesson.samples.y, H), H == NO_VOTE, numbered=True)
    return canvas.figure([points])


def estimate(lesson: State, error: float) -> kit.Page:
    left_out = int(np.count_nonzero(lesson.unseen_predicted == NO_VOTE))
    note = _("Rows that are in every sample have no such vote, and do not count: {n}.", n=left_out)
    notes = [note] if left_out else []
    if tied := int(lesson.ties(lesson.unseen_answers).sum()):
        notes.append(_("Tied votes, which go to the earlier class: {n}.", n=tied))
    return kit.Page(
        _("The out-of-bag estimate"),
        _(
            "Every row is judged in that way. The share of mistakes estimates the error on new "
            "samples, and no row had to be held out for it."
        ),
        [unseen_canvas(lesson), figures.errors(lesson, len(lesson.members), out_of_bag=True)],
        [kit.Formula(ESTIMATE_LATEX, [_estimate_line(lesson, error, "ε")], "8.21")],
        values={"out_of_bag_error": error},
        notes=notes,
    )


def variance(lesson: State) -> kit.Page:
    found = lesson.disagreements
    sizes, shares = [each.size for each in found], [each.share for each in found]
    curve = kit.Curve("variance", (sizes, shares), color=kit.MODEL, dots=True)
    x = replace(kit.Axis.around("T", sizes), whole=True)
    boundaries = [] if lesson.canvas.is_slice else [figures.two_ensembles(lesson, sizes[-1])]
    title = _("How often two ensembles of size T disagree")
    lines = [
        worked(
            _("Disagreement at size {size}", size=each.size),
            fraction(each.differing, each.compared),
            equals=percentage(each.share),
        )
        for each in (found[0], found[-1])
    ]
    return kit.Page(
        _("Bagging lowers the variance"),
        _(
            "The learners are dealt into separate ensembles, and each is compared with the next on "
            "every row. Larger ones tend to agree more, as chance averages out. A mistake that all "
            "learners share, the bias, stays."
        ),
        [*boundaries, kit.plot("variance", title, x, kit.Axis.from_zero("", shares), [curve])],
        [kit.Formula("", lines)],
    )


def beside_trees(lesson: State, size: int) -> kit.Page:
    canvas, samples, trees = lesson.canvas, lesson.samples, lesson.whole_trees
    name, answers = lesson.shown(learners.LEARNER), trees.answers(samples.X)
    marks = [
        surface.outline(canvas, trees.learners_[:size], _("fully grown trees"), width=5),
        *surface.regions(canvas, lesson.model.learners_[:size], f"H{size}"),
        canvas.points(lesson.vote_of(lesson.answers[:size]), numbered=True),
    ]

    def cells(count: int) -> list[str]:
        votes = (lesson.vote_of(each[:count]) for each in (lesson.answers, answers))
        return [str(count), *(str(np.count_nonzero(samples.y != H)) for H in votes)]

    return kit.Page(
        _("Beside {count} fully grown trees", count=size),
        _(
            "The colours are this ensemble's vote. Figure 8.6 has fully grown trees, which fit "
            "their samples and err in different places. Simple learners err in the same places, "
            "and a vote cannot mend that."
        ),
        [canvas.figure(marks)],
        table=kit.table(
            ["T", _("{learner}: wrong", learner=name), _("Full trees: wrong")],
            lesson.figure_sizes,
            cells,
            current=size,
        ),
    )


def query(lesson: State) -> kit.Page:
    canvas, member = lesson.canvas, lesson.shown_member
    answers = lesson.model.answers([lesson.sample])[:, 0]
    outline = surface.outline(canvas, [member.learner], named("h", member))
    marks = [outline, lesson.query_handle(lesson.sample)]
    voted = figures.vote(lesson, len(answers), lesson.predicted, marks, _("Drag the new sample"))
    return kit.Page(
        _("Classifying a new sample"),
        _("Every learner votes, and the class with the most votes wins."),
        [voted, figures.ballots(lesson, answers, clickable=True)],
        [kit.Formula(VOTE_LATEX, _count(lesson, answers), "8.25")],
        values={"votes": lesson.votes(answers)},
        notes=_tie_notes(lesson, answers),
    )


def one_learner(lesson: State) -> kit.Page:
    member = lesson.shown_member
    neighbours = (member.iteration - 1, member.iteration + 1)
    return kit.Page(
        _("One of the voters: {learner}", learner=named("h", member)),
        _("Alone it follows the accidents of its own sample, which the vote evens out."),
        [figures.on_sample(lesson, member), *figures.diagram(lesson, member)],
        [kit.Formula("", own_accuracy(lesson, member))],
        offers=[_showing(lesson.members[t - 1]) for t in neighbours if 1 <= t <= lesson.model.size],
    )


def _showing(member: Member) -> kit.Offer:
    label = Text("See {learner}", learner=named("h", member))
    return kit.Offer(label, (settings.SHOWN.to(member.iteration),))


def _offers(lesson: State) -> list[kit.Offer]:
    d = len(lesson.samples.features)
    if not lesson.has_whole_trees:
        return [settings.WHOLE_TREES]
    if lesson.model.attributes is None and d > 1:
        forest = learners.ATTRIBUTES.to(recommended_attributes(d))
        return [kit.Offer(Text("Make it a random forest"), (forest,))]
    return []


def _errs_in_own_samples(lesson: State) -> bool:
    """Mistakes on rows that a learner never saw do not show that it is too simple."""
    seen = lesson.model.copies_ > 0
    wrong = seen & (lesson.answers != lesson.samples.y)
    return bool(np.count_nonzero(wrong) > HIGH_TRAINING_ERROR / 2 * np.count_nonzero(seen))


def result(lesson: State) -> kit.Page:
    size = len(lesson.members)
    lines = kit.accuracy_lines(lesson.samples, lesson.predicted)
    if (error := lesson.out_of_bag_error) is not None:
        lines.append(_estimate_line(lesson, error, _("Out-of-bag error")))
    caption = _(
        "The boundary is pieced together from the learners' own. The out-of-bag error, and not "
        "the training accuracy, tells what to expect of new samples."
    )
    is_biased = np.mean(lesson.predicted != lesson.samples.y) > HIGH_TRAINING_ERROR
    if is_biased and not lesson.has_whole_trees and _errs_in_own_samples(lesson):
        caption = _(
            "Even training rows are still wrong, since the learners are too simple and make much "
            "the same mistakes. Bagging lowers variance and not bias, so it suits unpruned trees."
        )
    title = _("The vote of {count} {count:learner|learners}", count=size)
    if lesson.model.attributes is not None:
        title = _("A random forest of {count} {count:tree|trees}", count=size)
    return kit.Page(
        title,
        caption,
        [figures.vote(lesson, size, lesson.predicted)],
        [kit.Formula("", lines)],
        offers=_offers(lesson),
    )
