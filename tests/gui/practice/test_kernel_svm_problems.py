"""The problem on kernels, solved from what the student is shown."""

import re

import numpy as np
import pytest
from sklearn import metrics

from gui.lessons.catalogue import find
from gui.practice.problems import draw


def numbers_in(text):
    return [float(each) for each in re.findall(r"-?\d+(?:\.\d+)?", text.replace("−", "-"))]


def cells_of(posed):
    return np.array([numbers_in(" ".join(row.cells[1:])) for row in posed.tables[0].rows])


def check_marks(problem, answers):
    for key, answer in zip(problem.numbers, answers, strict=True):
        assert key.judge(f"{answer:.3f}").right


@pytest.mark.parametrize("seed", range(20))
def test_a_prediction_follows_from_the_kernel_and_the_multipliers(seed):
    problem = draw(find("kernel-svm"), seed)
    posed, cells = problem.posed, cells_of(problem.posed)
    y, alpha = cells[:, 2], np.array([line[1].value for line in posed.givens])
    X = np.vstack([cells[:, :2], numbers_in(posed.questions[2].prompt)])
    K = metrics.pairwise.polynomial_kernel(X, degree=2, gamma=1, coef0=1)
    if sigma := re.search(r"σ = (\d)", posed.statement):
        K = metrics.pairwise.rbf_kernel(X, gamma=1 / (2 * int(sigma[1]) ** 2)).round(3)
    b = round(y[0] - K[0, :4] @ (alpha * y), 3)
    partner = int(numbers_in(posed.questions[0].prompt)[1]) - 1
    check_marks(problem, [K[0, partner], b, K[4, :4] @ (alpha * y) + b])
