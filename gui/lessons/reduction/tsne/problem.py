"""A practice problem: the probabilities of one pair of four points, in the data and on the map."""

from itertools import combinations

import numpy as np

from algorithms.reduction.graph import distances
from algorithms.reduction.perplexity import gaussian_weights
from algorithms.reduction.tsne_forces import STUDENT, similarity
from gui import kit
from gui.lessons.reduction.shared.manifold_problems import BATCH, first_sound, is_round
from gui.lessons.reduction.tsne.descent_pages import STUDENT_KERNEL
from gui.lessons.reduction.tsne.neighbour_pages import SHARE, share_line
from gui.lessons.reduction.tsne.settings import ITERATIONS, LEARNING_RATE, PERPLEXITY
from gui.lessons.reduction.tsne.state import State
from gui.page.arithmetic import exp, fixed, fraction, number, stated, total, typed, worked
from gui.text import _

ROWS = 4
GUESS = 2  # the first is so wide that the shares hardly differ


def given(dice: kit.Dice) -> kit.Given:
    drawn = dice.whole(0, 7, BATCH, ROWS, 2)
    squares = np.sum((drawn[:, 1:] - drawn[:, :1]) ** 2, axis=2)
    is_sound = (squares[:, 0] > 0) & (squares[:, 0] < squares[:, 1:].min(axis=1))
    is_sound &= (squares[:, 1] != squares[:, 2]) & (squares.sum(axis=1) % 3 == 0)  # a short σ²
    if dice.wants_round:
        is_sound &= is_round(np.sqrt(squares[:, 0]))
    X = first_sound(drawn, is_sound)
    kit.require(np.diff(np.sort(distances(X))).min() > 1e-9)  # ties would put a σ out of reach
    # At this rate, ten iterations open the map out enough for the q to differ.
    changes = (PERPLEXITY.to(2.0), ITERATIONS.to(10), LEARNING_RATE.to(2.0))
    return kit.Given(kit.number_table(X), changes)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson = solved.lesson
    guess, (there, back) = lesson.followed.guess(GUESS), lesson.shares_both_ways()
    on_map = distances(lesson.embedding) ** 2
    q = lesson.map_shares(lesson.snapshots[-1])[0]
    kit.require(guess.p.min() > 0.01 and 0.1 < abs(guess.perplexity[0] - 2) < 0.8)
    kit.require(abs(there - back) > 0.05 and on_map.max() < 100 and abs(q - 1 / 12) > 0.01)
    weights = gaussian_weights(lesson.followed.distances**2, guess.sigma[0])
    questions = [
        solved.number(_("Find the distance d(1, 2)."), lesson.followed.distances[0], "distances"),
        solved.number(
            _(
                "The search for row 1's σ tries σ² = {square:g}. Find p(2|1).",
                square=guess.sigma[0] ** 2,
            ),
            guess.p[0, 0],
            ("guess", GUESS),
            after=[_weights(lesson)],
            slips={kit.Slip.NOT_NORMALISED: weights[0]},
        ),
        solved.number(
            _("Find row 1's perplexity at that σ."),
            guess.perplexity[0],
            ("guess", GUESS),
            after=[kit.Formula("", [share_line(lesson, guess, place) for place in (1, 2)])],
        ),
        solved.number(
            _(
                "The searches end with p(2|1) = {there:.3f} and p(1|2) = {back:.3f}. Find the "
                "joint probability p(1, 2).",
                there=there,
                back=back,
            ),
            lesson.p_of_nearest,
            "joint",
            slips={kit.Slip.NO_DIVISION: ROWS * lesson.p_of_nearest},
        ),
        solved.number(
            _("Find q(1, 2) on the map."),
            q,
            "settled",
            after=[_map_weights(lesson)],
            slips={kit.Slip.FACTOR_2: 2 * q},
        ),
        solved.why(
            _("Why does t-SNE use a Student-t kernel on the map, and not a Gaussian?"),
            _("Its heavy tail lets moderately near rows lie far apart"),
            [
                _("Its light tail draws far rows into a smaller map"),
                _("It makes the loss convex, so the start does not matter"),
                _("It keeps the distances between clusters to scale"),
            ],
            "kernel",
            _("It falls more slowly, so the same small w is reached farther out: less crowding."),
        ),
    ]
    statement = _(
        "Apply t-SNE to these four points. p(j|i) is proportional to exp(−d²/(2σ²)), with d "
        "the Euclidean distance, and sums to 1 over j ≠ i; its perplexity is 2 to the power of its "
        "entropy in bits. S holds the squared distances on the map after ten iterations. The "
        "joint probabilities are proportional to p(j|i) + p(i|j) for p(i, j), and to "
        "1/(1 + S(i, j)) for q(i, j); each kind sums to 1 over the 12 ordered pairs i ≠ j."
    )
    givens = [stated("S", typed(on_map.round(3)))]
    return kit.Posed(statement, questions, tables=[solved.table()], givens=givens)


def _weights(lesson: State) -> kit.Formula:
    followed = lesson.followed
    squares, sigma = followed.distances**2, followed.guess(GUESS).sigma[0]
    weights = gaussian_weights(squares, sigma)
    lines = [
        worked(f"j = {row + 1}:", exp(-fraction(square, 2 * number(sigma**2))), equals=weight)
        for row, square, weight in zip(followed.others, squares, weights, strict=True)
    ]
    return kit.Formula(SHARE, [*lines, worked("Σ", total(weights), equals=weights.sum())])


def _map_weights(lesson: State) -> kit.Formula:
    squares = distances(lesson.embedding) ** 2
    pairs = list(combinations(range(ROWS), 2))
    w = similarity(squares, STUDENT)
    lines = [
        worked(f"w({i + 1}, {j + 1})", fraction(1, 1 + fixed(squares[i, j])), equals=w[i, j])
        for i, j in pairs
    ]
    both_ways = 2 * total(w[pair] for pair in pairs)
    lines.append(worked("Σ w", both_ways, equals=lesson.snapshots[-1].loss.S))
    return kit.Formula(STUDENT_KERNEL, lines)
