"""The problem on support vector regression, solved from what the student is shown."""

import numpy as np
import pytest

from gui.lessons.catalogue import find
from gui.practice.problems import draw
from tests.gui.practice.test_kernel_svm_problems import cells_of, check_marks, numbers_in


@pytest.mark.parametrize("seed", range(20))
def test_the_tube_follows_from_the_multipliers(seed):
    problem = draw(find("svr"), seed)
    posed, (x, y) = problem.posed, cells_of(problem.posed).T
    epsilon, C = numbers_in(posed.statement)[:2]
    pulls = np.zeros(5)
    for name, size in posed.givens[:-1]:
        pulls["₁₂₃₄₅".index(name[-3])] = size.value if name.startswith("α̂") else -size.value
    w = round(pulls @ x, 3)
    edge = np.flatnonzero((pulls != 0) & (np.abs(pulls) < C))[-1]
    b = round(y[edge] - np.sign(pulls[edge]) * epsilon - w * x[edge], 3)
    row = int(numbers_in(posed.questions[2].prompt)[0]) - 1
    check_marks(problem, [w, b, abs(w * x[row] + b - y[row]) - epsilon])
