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
