"""The problems on linear models, solved from what the student is shown."""

import math
import re

import msgspec
import numpy as np
import pytest
from scipy.special import expit, softmax
from sklearn.linear_model import Ridge

from gui.lessons.catalogue import find
from gui.page.answer_keys import LETTERS
from gui.page.slips import Slip
from gui.practice.problems import draw, words_in

NUMBER = r"-?(?:ln )?\d+(?:\.\d+)?"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"


def read(text):
    if text.startswith("e"):
        return math.exp(SUPERSCRIPTS.index(text[1:]))
    sign, _, argument = text.partition("ln ")
    return float(f"{sign}1") * math.log(float(argument)) if argument else float(text)


class Sheet:
    def __init__(self, posed):
        self.text = words_in(posed).replace("−", "-")
        (table,) = posed.tables
        cells = [[read(cell.replace("−", "-")) for cell in row.cells[1:]] for row in table.rows]
        self.X, self.y = np.array(cells)[:, :-1], np.array(cells)[:, -1]
        self.x = self.X[:, 0]
        self.X_hat = np.column_stack([self.X, np.ones(len(cells))])

    def value(self, name):
        return read(re.search(rf"\b{name} = ({NUMBER})[,.?]", self.text)[1])

    def numbers(self, pattern):
        return np.array(
            [read(each) for each in re.findall(NUMBER, re.search(pattern, self.text)[1])]
        )


# A solver goes on from `kept(value)`, which is the value as the student wrote it down.


def gradient_descent(sheet, kept):
    start, rate = np.array([sheet.value("w"), sheet.value("b")]), sheet.value("η")

    def gradient(beta):
        return kept(2 * (sheet.X_hat @ beta - sheet.y) @ sheet.X_hat / len(sheet.y))

    first = kept(start - rate * gradient(start))
    second = first - rate * gradient(first)
    return [np.mean((sheet.X_hat @ start - sheet.y) ** 2), gradient(start)[0], first[1], second[0]]


def line_through(x, y, kept):
    w = kept(np.polyfit(x, y, 1)[0])
    return w, kept(y.mean() - w * x.mean())


def least_squares(sheet, kept):
    w, b = line_through(sheet.x, sheet.y, kept)
    ridge = Ridge(alpha=sheet.value("λ")).fit(sheet.X, sheet.y)
    return [w, b, w * sheet.value("x") + b, ridge.coef_[0]]


def log_linear(sheet, kept):
    w, b = line_through(sheet.x, kept(np.log(sheet.y)), kept)
    return [w, b, math.exp(w * sheet.value("x") + b), math.exp(w)]


def logistic(sheet, kept):
    start, X_hat, y = np.array([sheet.value("w"), sheet.value("b")]), sheet.X_hat, sheet.y
    p = kept(expit(X_hat @ start))
    loss = -np.log(np.where(y == 1, p, 1 - p)).sum()
    gradient = kept((p - y) @ X_hat)
    hessian = kept(X_hat.T * (p * (1 - p)) @ X_hat)
    descent, newton = (
        start - sheet.value("η") * gradient,
        start - np.linalg.solve(hessian, gradient),
    )
    return [p[0], loss, gradient[0], descent[1], newton[0]]


def softmax_regression(sheet, kept):
    *factor, matrix = np.split(sheet.numbers(r"β = (.*)"), [-9])
    start = np.prod(factor) * matrix.reshape(3, 3)
    p, wanted = kept(softmax(sheet.X_hat @ start.T, axis=1)), sheet.y[:, None] == [1, 2, 3]
    gradient = kept((p - wanted).T @ sheet.X_hat)
    after = start - sheet.value("η") * gradient
    return [LETTERS[p[0].argmax()], p[0, 0], -np.log(p[wanted]).sum(), gradient[0, 0], after[0, 2]]


def lda(sheet, kept):
    classes = [sheet.X[sheet.y == label] for label in (0, 1)]
    means = np.array([rows.mean(axis=0) for rows in classes])
    Sw = sum(len(rows) * np.cov(rows.T, bias=True) for rows in classes)
    w = kept(np.linalg.solve(Sw, means[0] - means[1]))
    centres, z = kept(means @ w), w @ sheet.numbers(r"does x = \((.*)\)")
    return [Sw[0, 0], w[0], centres.mean(), LETTERS[np.abs(centres - z).argmin()]]


SOLVERS = {
    "gradient-descent": gradient_descent,
    "least-squares": least_squares,
    "log-linear": log_linear,
    "logistic": logistic,
    "softmax": softmax_regression,
    "lda": lda,
}


def to_three_places(values):
    return np.round(values, 3)


@pytest.mark.parametrize("wants_round", [False, True])
@pytest.mark.parametrize("lesson", SOLVERS)
def test_a_student_is_marked_right_even_going_on_from_rounded_values(lesson, wants_round):
    for seed in range(5 if wants_round else 20):
        posed = draw(find(lesson), seed, wants_round=wants_round).posed
        *keys, _why = (question.bare_key for question in posed.questions)
        exact = SOLVERS[lesson](Sheet(posed), np.asarray)
        rounded = SOLVERS[lesson](Sheet(posed), to_three_places)
        for key, precise, rough in zip(keys, exact, rounded, strict=True):
            assert msgspec.json.decode(msgspec.json.encode(key), type=type(key)) == key
            if isinstance(precise, str):
                assert precise == rough == key.shown
            else:
                assert precise == pytest.approx(key.value)
                assert key.judge(f"{rough:.3f}").right, (seed, key, rough)


@pytest.mark.parametrize("seed", range(5))
def test_the_calculators_log_key_is_named(seed):
    posed = draw(find("log-linear"), seed).posed
    sheet = Sheet(posed)
    wrong = line_through(sheet.x, np.log10(sheet.y), to_three_places)
    for question, answer in zip(posed.questions, wrong, strict=False):
        assert question.key.judge(f"{answer:.3f}").slip is Slip.COMMON_LOG
