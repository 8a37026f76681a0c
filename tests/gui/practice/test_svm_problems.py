"""The problems on support vector machines, solved from what the student is shown."""

import numpy as np
import pytest
from sklearn import svm

from gui.lessons.catalogue import find
from gui.practice.problems import draw


def rows_of(posed):
    cells = [
        [float(cell.replace("−", "-")) for cell in row.cells[1:]] for row in posed.tables[0].rows
    ]
    return np.array(cells)[:, :2], np.array(cells)[:, 2]


def is_marked_right(problem, answers):
    return all(
        key.judge(f"{each:.3f}").right for key, each in zip(problem.numbers, answers, strict=True)
    )


@pytest.mark.parametrize("seed", range(20))
def test_the_street_follows_from_the_given_multipliers(seed):
    problem = draw(find("svm"), seed)
    X, y = rows_of(problem.posed)
    rows = ["₁₂₃₄₅₆".index(line[0][1]) for line in problem.posed.givens[:3]]
    alpha = np.array([line[1].value for line in problem.posed.givens[:3]])
    w = alpha * y[rows] @ X[rows]
    assert w == pytest.approx(
        svm.SVC(kernel="linear", C=1e5, tol=1e-9).fit(X, y).coef_[0], abs=1e-3
    )
    assert is_marked_right(problem, [w[0], y[rows[0]] - w @ X[rows[0]], 2 / np.linalg.norm(w)])


@pytest.mark.parametrize("seed", range(20))
def test_one_update_of_smo_by_searching_the_segment(seed):
    problem = draw(find("smo"), seed)
    X, y = rows_of(problem.posed)
    C, alpha, b = (line[1].value for line in problem.posed.givens)
    third = np.linspace(0, C, 20_001)
    tried = np.tile(alpha, (len(third), 1))
    tried[:, 0], tried[:, 2] = alpha[0] + y[0] * y[2] * (alpha[2] - third), third
    tried = tried[(tried[:, 0] > -1e-9) & (tried[:, 0] < C + 1e-9)]
    best = tried[(tried.sum(axis=1) - ((tried * y @ X) ** 2).sum(axis=1) / 2).argmax()]
    error = alpha * y @ X @ X[2] + b - y[2]
    assert is_marked_right(problem, [error, ((X[0] - X[2]) ** 2).sum(), best[2], best[0]])
