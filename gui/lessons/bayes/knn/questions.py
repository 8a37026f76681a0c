"""What "Try it first" asks in the nearest-neighbour lesson."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.neighbors.metrics import Space
from gui import kit
from gui.lessons.bayes.knn import figures
from gui.lessons.bayes.knn.distance_lines import LATEX
from gui.lessons.bayes.knn.state import State
from gui.lessons.bayes.shared.distances import distance_question, given_points
from gui.page.arithmetic import fine, given, stated
from gui.text import Listing, _

MOST_BY_MATRIX = 3  # features: a larger Σ⁻¹ may be shown with “…”


def _further_givens(space: Space, x: Floats, z: Floats) -> list[kit.Working]:
    """What the metric needs besides x and z, and what their “…” hides."""
    gaps = np.abs(x - z)
    if (inverse := space.inverse_covariance) is not None:
        if len(x) <= MOST_BY_MATRIX:
            return [["Σ⁻¹ =", fine(inverse)]]  # its terms may nearly cancel
        return [["(x − z)ᵀ Σ⁻¹ (x − z) =", fine((x - z) @ inverse @ (x - z))]]
    match space.metric:
        case "euclidean":
            return kit.left_out_terms("(x − z)²", gaps**2)
        case "manhattan" | "chebyshev":
            return kit.left_out_terms("|x − z|", gaps, largest=space.metric == "chebyshev")
        case "cosine":
            return [
                *kit.left_out_terms("x·z", x * z),
                *kit.left_out_terms("x²", x**2),
                *kit.left_out_terms("z²", z**2),
            ]
    return [["p =", given(space.p)], *kit.left_out_terms("|x − z|ᵖ", gaps**space.p)]


def first_distance(lesson: State) -> kit.Question:
    space, lit = lesson.model.space_, np.array([0])
    x, z = lesson.scaled_pair(0)
    givens = [*given_points(x, z), *_further_givens(space, x, z)]
    canvas = figures.query_canvas(lesson, [figures.spokes(lesson, lit)], lit)
    formula = kit.Formula(LATEX[space.metric], givens)
    return distance_question(lesson, 0, [canvas], formula, lesson.distance(0), x)


def _vote_givens(lesson: State) -> list[kit.Working]:
    """What the listed rows do not tell."""
    samples, voters = lesson.samples, lesson.voters(lesson.ball)
    givens: list[kit.Working] = []
    if len(voters) > lesson.k:
        share = lesson.ball.shares[0, lesson.k - 1]
        givens.append(stated(_("Each tied row's vote"), given(share)))
    if len(voters) > figures.MOST_LISTED:
        unlisted = slice(figures.MOST_LISTED, None)
        votes = np.bincount(samples.y[voters[unlisted]], lesson.vote.weights[0, unlisted])
        tallies = Listing(
            f"{samples.classes[label]}: {lesson.digits.short(votes[label])}"
            for label in np.flatnonzero(votes)
        )
        if votes.any():
            givens.append(_("Votes of the neighbours not listed: {votes}", votes=tallies))
    return givens


def vote(lesson: State) -> kit.Question:
    hint = _("Count the classes of the k nearest rows. A tie goes to the nearer class.")
    if lesson.model.weights == "distance":
        hint = _("Add up 1/d for each class, over the k nearest rows.")
    givens = _vote_givens(lesson)
    return kit.class_question(
        lesson.samples,
        _("With k = {k}, which class wins the vote?", k=lesson.k),
        hint,
        [figures.query_canvas(lesson, [])],
        lesson.nearest_leaders,
        [kit.Formula("", givens)] if givens else [],
        table=figures.nearest_table(lesson, min(len(lesson.samples), figures.MOST_LISTED)),
    )
