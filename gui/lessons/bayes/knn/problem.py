"""A practice problem: the neighbours of one point, by two distances and two ways of voting."""

from dataclasses import replace

import numpy as np

from gui import kit
from gui.lessons.bayes.knn.distance_lines import distance_lines
from gui.lessons.bayes.knn.query_pages import why_it_wins
from gui.lessons.bayes.knn.settings import METRIC, SCALING, WEIGHTS, K
from gui.lessons.bayes.knn.state import State
from gui.page.arithmetic import Worked, fraction, worked
from gui.text import Listing, Text, _

ROWS = 7  # odd, so that one class has more
CLASSES = (Text("negative", "a class"), Text("positive", "a class"))
_GRID = np.mgrid[-6:7, -6:7].reshape(2, -1).T
_LENGTHS = np.hypot(*_GRID.T)
OFFSETS = _GRID[(_LENGTHS > 0) & (_LENGTHS < 6.5)]
ROUND_OFFSETS = _GRID[np.isin(_LENGTHS, (1, 2, 4, 5, 6))]


def given(dice: kit.Dice) -> kit.Given:
    offsets = dice.random.choice(ROUND_OFFSETS if dice.wants_round else OFFSETS, ROWS, False)
    k = dice.one_of((3, 5))
    y = dice.codes(ROWS, 2, least=3)
    neighbours = []
    for distances in (np.hypot(*offsets.T), abs(offsets).sum(axis=1)):
        order = distances.argsort()
        kit.require(distances[order[k]] - distances[order[k - 1]] > 0.05)
        kit.require(np.ptp(y[order[:k]]))  # the vote is contested
        neighbours.append(set(order[:k]))
    # Nearly all offsets of whole length lie along an axis, where the two distances agree.
    kit.require(dice.wants_round or neighbours[0] != neighbours[1])
    query = dice.whole(0, 2, 2) - offsets.min(axis=0).clip(max=0)
    changes = (K.to(k), SCALING.to("none"), kit.QUERY.to(tuple(query.tolist())))
    return kit.Given(kit.number_table(query + offsets, y, CLASSES), changes)


def _distances(lesson: State, first: int = 0) -> list[kit.Formula]:
    """To each row from the `first` on, and then the rows that vote."""
    samples, lines = lesson.samples, []
    for row in range(first, ROWS):
        x, z = lesson.scaled_pair(row)
        (line,) = distance_lines(lesson.model.space_, x, z, lesson.distance(row))
        assert isinstance(line, Worked)
        lines.append(replace(line, name=f"d{kit.subscript(row + 1)}"))
    voters = Listing(
        f"{row + 1} ({samples.classes[samples.y[row]]})" for row in lesson.voters(lesson.ball)
    )
    nearest = _("The neighbours, nearest first: rows {rows}", rows=voters)
    return [kit.Formula("", [*lines, nearest])]


def _class_question(solved: kit.Solved[State], prompt: str, after: list[kit.Formula]) -> kit.Asked:
    classes, winner = solved.lesson.samples.classes, solved.lesson.winner
    because = why_it_wins(solved.lesson)
    working = [*after, *solved.working("vote")]
    return solved.choice(prompt, classes, winner, "vote", after=working, because=because)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, radius = solved.lesson, solved.lesson.ball.radius[0]
    weighted = solved.what_if(WEIGHTS.to("distance"))
    votes = weighted.lesson.vote.votes[0]
    winner = kit.clear_winner(votes)
    manhattan = solved.what_if(METRIC.to("manhattan"))
    voters = lesson.voters(lesson.ball)
    weights = [
        worked(f"1/d{kit.subscript(row + 1)}", fraction(1, lesson.distance(row)), equals=weight)
        for row, weight in zip(voters, weighted.lesson.vote.weights[0], strict=True)
    ]
    questions = [
        solved.number(_("Find the distance from x to row 1."), lesson.distance(0), ("distance", 0)),
        solved.number(
            _("How far from x is the farthest of its k neighbours?"),
            radius,
            ("ball", lesson.k),
            after=_distances(lesson, first=1),
            slips={kit.Slip.NO_ROOT: radius**2},
        ),
        _class_question(solved, _("Which class does x get?"), []),
        weighted.number(
            _("What if each neighbour casts 1/d votes? Find the winning class's total."),
            votes[winner],
            "vote",
            after=[kit.Formula("", weights)],
        ),
        _class_question(
            manhattan,
            _("With one vote each and the Manhattan distance, which class does x get?"),
            _distances(manhattan.lesson),
        ),
        solved.why(
            _("What if k were {rows}, with one vote each?", rows=ROWS),
            _("Every new sample would get the same class"),
            [
                _("Every training row would be classified rightly"),
                _("The boundary would follow the noise more closely"),
                _("Each sample would go to the nearer class mean"),
            ],
            "result",
            _("All the rows would vote, so the larger class would win wherever the sample lay."),
        ),
    ]
    statement = _(
        "Classify x = ({x1:g}, {x2:g}) by its k = {k} nearest neighbours. Unless a question says "
        "otherwise, distances are Euclidean and each neighbour has one vote. The features are "
        "not scaled.",
        x1=lesson.sample[0],
        x2=lesson.sample[1],
        k=lesson.k,
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
