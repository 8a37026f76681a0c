"""A practice problem: what OvO costs, and a vote that ends in a tie."""

from dataclasses import replace

from algorithms.multiclass import codes
from gui import kit
from gui.lessons.multiclass.ovo.state import State
from gui.lessons.multiclass.shared.code_figures import classifier_name, signed
from gui.lessons.multiclass.shared.cost_page import MORE_CLASSES, classifier_count
from gui.lessons.multiclass.shared.learner import LEARNER
from gui.lessons.multiclass.shared.problems import ring_of_classes, size_table
from gui.text import Listing, _


def given(dice: kit.Dice) -> kit.Given:
    dataset = ring_of_classes(dice, dice.whole(8, 30, dice.one_of((4, 5))), spread=1.5)
    # The votes tie most often in the middle of the ring.
    return kit.Given(dataset, (LEARNER.to("lda"), kit.QUERY.to((0.0, 0.0))))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    classes, N = lesson.samples.classes, len(lesson.code)
    kit.require(len(lesson.leaders) > 1 and abs(lesson.decoded.leanings).min() > 0.01)
    kit.clear_winner(lesson.decoded.support[0, lesson.leaders])
    label, more = solved.dice.one_of(range(N)), N + MORE_CLASSES
    ballots = (
        f"{classifier_name(column)} → {classes[lesson.side(column, bit)]}"
        for column, bit in enumerate(lesson.bits.tolist())
    )
    (tie,) = solved.working("winner")
    rows = solved.number(
        _("How many training rows do the classifiers read, all added up?"),
        codes.cost(lesson.code, lesson.sizes).rows,
        "cost",
        because=_("There are {m} rows, and each takes part in N − 1 pairs.", m=len(lesson.samples)),
        counted=True,
    )
    votes = solved.number(
        _("How many votes does {name} get?", name=classes[label]),
        lesson.votes()[label],
        "winner",
        after=[kit.Formula("", [str(Listing(ballots, len(lesson.bits)))])],
        counted=True,
    )
    classifiers = solved.number(
        _("How many classifiers would OvO need for {count} classes?", count=more),
        classifier_count("ovo", more),
        "growth",
        counted=True,
    )
    questions = [
        rows.with_line(0),
        votes.with_line(0),
        solved.choice(
            _("Which class does x get?"),
            classes,
            lesson.winner,
            "winner",
            after=[replace(tie, lines=tie.lines[1:])],
            because=_(
                "{names} tie on votes, and {name} has the greatest sum.",
                names=Listing(classes[leader] for leader in lesson.leaders),
                name=lesson.prediction,
            ),
        ),
        classifiers.with_line(1),
        solved.why(
            _("For another sample, every classifier that has learned its class is right. Then:"),
            _("Its class wins outright, whatever the others answer"),
            [
                _("Its class cannot lose, but may tie with another"),
                _("Its class may lose, since the others are the majority"),
                _("Its class gets every vote, since the others abstain"),
            ],
            "winner",
            _("It gets N − 1 votes. Every other class has lost to it, and gets at most N − 2."),
        ),
    ]
    statement = _(
        "One against one (OvO) has trained a classifier for each pair of classes. The tables give "
        "the classes' sizes, and each classifier's output for a new sample x with the margin by "
        "which it decided. If the votes tie, each tied class adds the margins of its wins and "
        "subtracts those of its losses, and the greatest sum decides."
    )
    return kit.Posed(statement, questions, tables=[size_table(lesson), _outputs(lesson)])


def _outputs(lesson: State) -> kit.Table:
    rows = []
    for column, bit in enumerate(lesson.bits.tolist()):
        sides = (str(lesson.samples.classes[lesson.side(column, sign)]) for sign in (1, -1))
        margin = kit.Digits(3).fixed(abs(lesson.decoded.leanings[0, column]))
        rows.append(kit.TableRow([classifier_name(column), *sides, signed(bit), margin]))
    return kit.Table(["", "+1", "−1", _("Output"), _("Margin", "of a pairing")], rows)
