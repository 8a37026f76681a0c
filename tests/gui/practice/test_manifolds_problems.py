"""The problems on distances, each solved from nothing but what the student is shown."""

import re

import numpy as np
import pytest
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist
from scipy.special import softmax
from scipy.stats import entropy
from sklearn.manifold._locally_linear import barycenter_weights
from sklearn.neighbors import kneighbors_graph

from gui.lessons.catalogue import find
from gui.page.answer_keys import LETTERS
from gui.page.copying import as_text
from gui.page.page import Formula
from gui.page.slips import Slip
from gui.practice.problems import draw


def numbers_in(text):
    return np.array(re.findall(r"-?\d+(?:\.\d+)?", text.replace("−", "-")), dtype=float)


def rows_of(posed):
    return np.array([numbers_in(" ".join(row.cells[1:])) for row in posed.tables[0].rows])


def givens_of(posed):
    return [numbers_in(as_text([Formula("", [line])])) for line in posed.givens]


def dimensionality(posed):
    X, parts = rows_of(posed), int(re.search(r"(\d) equal parts", posed.statement)[1])
    cells = {tuple(row) for row in np.minimum(np.rint(10 * X[:, :2]) * parts // 10, parts - 1)}
    in_two, in_four = (cdist(X[:1, :d], X[1:, :d])[0] for d in (2, 4))
    ratios = [r.min() / r.max() for r in (in_two, in_four)]
    return [len(cells) / parts**2, parts**4, *ratios, LETTERS[in_four.argmin()]]


def mds(posed):
    D, (eigenvalue,), v = givens_of(posed)
    squares, H = D.reshape(4, 4) ** 2, np.eye(4) - 1 / 4
    B = -H @ squares @ H / 2
    assert B @ v == pytest.approx(eigenvalue * v, abs=2e-3)
    assert np.linalg.eigvalsh(B)[-1] == pytest.approx(eigenvalue, abs=1e-4)
    z = (np.sqrt(eigenvalue) * v).round(3)
    return [squares[0].mean(), squares.mean(), B[0, 1], z[0], abs(z[0] - z[1])]


def isomap(posed):
    X, (i, j) = rows_of(posed), numbers_in(posed.questions[1].prompt).astype(int) - 1
    graphs = [kneighbors_graph(X, k, mode="distance").toarray().round(3) for k in (2, 3)]
    g, widened = (shortest_path(graph, directed=False) for graph in graphs)
    edges = np.count_nonzero(graphs[0] + graphs[0].T) / 2
    return [edges, g[i, j], np.mean(g[i] ** 2), widened[i, j]]


def lle(posed):
    X, z = rows_of(posed), numbers_in(re.search(r"z = \(.*?\)", posed.questions[3].prompt)[0])
    Q = np.argsort(cdist(X[:1], X)[0])[1:3]
    w = barycenter_weights(X[:1], X, Q[np.newaxis], reg=0.1)[0].round(3)
    return [(X[0] - X[Q[0]]) @ (X[0] - X[Q[1]]), w[0], w @ X[Q, 0], w @ z[Q - 1]]


def tsne(posed):
    X, prompts = rows_of(posed), [question.prompt for question in posed.questions]
    d = cdist(X[:1], X[1:])[0]
    variance = float(re.search(r"σ² = (\d+(\.\d+)?)", prompts[1])[1])
    p = softmax(-(d**2) / (2 * variance)).round(3)
    both_ways = sum(map(float, re.findall(r"= (0\.\d+)", prompts[3])))
    w = 1 / (1 + givens_of(posed)[0].reshape(4, 4)) - np.eye(4)
    return [d[0], p[0], 2 ** entropy(p, base=2), both_ways / 8, w[0, 1] / w.sum()]


@pytest.mark.parametrize("wants_round", [False, True])
@pytest.mark.parametrize("solver", [dimensionality, mds, isomap, lle, tsne])
def test_a_student_who_goes_on_from_rounded_values_is_marked_right(solver, wants_round):
    for seed in range(3 if wants_round else 20):
        posed = draw(find(solver.__name__), seed, wants_round=wants_round).posed
        *questions, _why = posed.questions
        for question, answer in zip(questions, solver(posed), strict=True):
            typed = answer if isinstance(answer, str) else f"{answer:.3f}"
            assert question.key.judge(typed).right, (seed, question.prompt)


@pytest.mark.parametrize("seed", range(3))
def test_the_straight_distance_is_named_where_the_geodesic_is_asked(seed):
    posed = draw(find("isomap"), seed).posed
    question = posed.questions[1]
    first, second = rows_of(posed)[numbers_in(question.prompt).astype(int) - 1]
    straight = np.linalg.norm(first - second)
    assert question.key.judge(f"{straight:.3f}").slip is Slip.STRAIGHT_LINE
