"""The neural problems, solved from what the student is shown, rounding as a student would."""

import re

import numpy as np
import pytest
from scipy.special import expit

from gui.lessons.catalogue import find
from gui.practice.problems import draw


def numbers_in(table):
    return np.array(
        [[float(cell.replace("−", "-")) for cell in row.cells[1:]] for row in table.rows]
    )


def rate_in(statement):
    return float(re.search(r"η = (\d(\.\d+)?)", statement)[1])


@pytest.mark.parametrize("seed", range(20))
def test_backpropagation(seed):
    posed = draw(find("backpropagation"), seed).posed
    rows, units = map(numbers_in, posed.tables)
    x, y = rows[0, :2], rows[0, 2]
    b = expit(units[:2, :2] @ x - units[:2, 2]).round(3)
    y_hat = expit(units[2, :2] @ b - units[2, 2]).round(3)
    g = round(y_hat * (1 - y_hat) * (y - y_hat), 3)
    e = round(b[0] * (1 - b[0]) * units[2, 0] * g, 3)
    answers = [b[0], y_hat, g, e, rate_in(posed.statement) * e * x[0]]
    for question, answer in zip(posed.questions[:-1], answers, strict=True):
        assert question.key.judge(f"{answer:.3f}").right


@pytest.mark.parametrize("seed", range(20))
def test_perceptron(seed):
    posed = draw(find("perceptron"), seed).posed
    start = re.search(r"at w₁ = (\S+), w₂ = (\S+), θ = (\S+),", posed.statement.replace("−", "-"))
    units, scores = [np.array(start.groups(), dtype=float)], []
    for *x, y in numbers_in(posed.tables[0]):
        x = np.array([*x, -1])
        scores.append(x @ units[-1])
        if error := y - (scores[-1] >= 0):
            units.append(units[-1] + rate_in(posed.statement) * error * x)
    answers = [scores[0], units[1][0], units[1][2], units[2][1]]
    for question, answer in zip(posed.questions[:-1], answers, strict=True):
        assert question.key.judge(f"{answer:.3f}").right
