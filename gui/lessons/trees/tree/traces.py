"""The calls that the Python tab traces. Each works out again what one step's page shows."""

from collections.abc import Callable

from algorithms.trees.criteria import accuracy
from algorithms.trees.node import Node
from algorithms.trees.tree import Arrival, Choice
from gui.lessons.trees.shared.scores import score_again
from gui.lessons.trees.tree.state import State


def threshold(lesson: State, choice: Choice, attribute: int, position: int) -> Callable[[], float]:
    sweep = lesson.sweep(choice.node, attribute)  # first, so that it is not traced
    return lambda: score_again(lesson, choice, sweep.candidate(position).split)


def winner(lesson: State, choice: Choice) -> None:
    lesson.tree.top_scorers(choice.candidates)
    score_again(lesson, choice, choice.best[0].split)  # last, so that its values are those shown


def split(lesson: State, choice: Choice) -> None:
    node, subset = choice.node, lesson.subset(choice.node)
    branches = node.split.branches(lesson.samples.X[subset.rows, node.split.attribute])
    subset.divide(branches, choice.chosen.shares)


def leaf(lesson: State, node: Node) -> None:
    lesson.tree.reason_to_stop(node)
    if node.counts.any():
        lesson.measure.of(node.counts)


def path(lesson: State, arrival: Arrival) -> None:
    if arrival.node.children:
        lesson.tree.descend(lesson.sample.reshape(1, -1), arrival)
    else:
        arrival.votes()


def prediction(lesson: State) -> None:
    lesson.tree.predict([lesson.sample])
    for end in lesson.ends:
        end.votes()


def summary(lesson: State) -> None:
    accuracy(lesson.predicted, lesson.samples.y)
    prediction(lesson)
