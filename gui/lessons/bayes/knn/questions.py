"""What "Try it first" asks in the nearest-neighbour lesson."""

import numpy as np

from gui import kit
from gui.lessons.bayes.knn import figures
from gui.lessons.bayes.knn.distance_lines import LATEX
from gui.lessons.bayes.knn.state import State
from gui.lessons.bayes.shared.distances import distance_question, given_points
from gui.page.arithmetic import given, number
from gui.text import _


def first_distance(lesson: State) -> kit.Question:
    space, lit = lesson.model.space_, np.array([0])
    givens = given_points(*lesson.scaled_pair(0))
    if (inverse := space.inverse_covariance) is not None:
        givens.append(["Σ⁻¹ =", number(inverse)])
    if space.metric == "minkowski":
        givens.append(["p =", given(space.p)])
    canvas = figures.query_canvas(lesson, [figures.spokes(lesson, lit)], lit)
    formula = kit.Formula(LATEX[space.metric], givens)
    return distance_question(lesson, 0, [canvas], formula, lesson.distance(0))


def vote(lesson: State) -> kit.Question:
    hint = _("Count the classes of the k nearest rows. A tie goes to the nearer class.")
    if lesson.model.weights == "distance":
        hint = _("Add up 1/d for each class, over the k nearest rows.")
    return kit.class_question(
        lesson.samples,
        _("With k = {k}, which class wins the vote?", k=lesson.k),
        hint,
        [figures.query_canvas(lesson, [])],
        {lesson.winner},
        table=figures.nearest_table(lesson, min(len(lesson.samples), figures.MOST_LISTED)),
    )
