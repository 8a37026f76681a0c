"""The problems on trees, Bayes and neighbours, solved from only what a student is shown.

Each solver goes on from its own answers as they were written down, to three decimals.
"""

import re
from dataclasses import dataclass

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import bernoulli, entropy, norm
from sklearn.metrics import mutual_info_score
from sklearn.neighbors import KNeighborsClassifier

from gui.lessons.catalogue import find
from gui.page.answer_keys import NumberKey
from gui.page.slips import Slip
from gui.practice.problems import draw


class Sheet:
    def __init__(self, posed):
        self.statement = posed.statement
        self.prompts = [question.prompt for question in posed.questions]
        self.names = list(posed.tables[0].headers[1:])
        self.cells = np.array([row.cells[1:] for table in posed.tables for row in table.rows])
        self.X, self.y = self.cells[:, :-1], self.cells[:, -1]

    def stated(self, pattern):
        return re.search(pattern, self.statement).groups()

    def point(self):
        return np.array(self.stated(r"x = \((\d+), (\d+)\)"), dtype=float)

    def column(self, name):
        return self.cells[:, self.names.index(name)]

    def having(self, condition):
        name, value = condition.split(" = ")
        return self.column(name) == value

    def matches(self):
        """For each attribute, the rows that have the new sample's value."""
        return np.array([self.having(each) for each in self.stated(r"\((.*?)\)")[0].split(", ")])


def written(value):
    return round(float(value), 3)


def shares(labels):
    return np.unique(labels, return_counts=True)[1] / len(labels)


def bits(labels):
    return written(entropy(shares(labels), base=2))


def gini(labels):
    return written(1 - (shares(labels) ** 2).sum())


def after_split(measure, column, y):
    return sum(np.mean(column == value) * measure(y[column == value]) for value in set(column))


def solve_tree(sheet):
    y, asked = sheet.y, [re.search(r"D, (.*)\)", each)[1] for each in sheet.prompts[1:3]]
    gains = [bits(y) - after_split(bits, sheet.column(name), y) for name in asked]
    best = np.argmax([mutual_info_score(column, y) for column in sheet.X.T])
    return [bits(y), *gains, sheet.names[best]]


def solve_impurity(sheet):
    y, is_low = sheet.y, sheet.column("x").astype(float) <= float(*sheet.stated(r"≤ ([\d.]+)"))
    gain = bits(y) - after_split(bits, is_low, y)
    return [bits(y), gini(y), bits(y[is_low]), gain, after_split(gini, is_low, y)]


def solve_pruning(sheet):
    is_training = np.arange(len(sheet.y)) < int(*sheet.stated(r"1–(\d+)"))
    first, left, right, second = re.findall("“(.*?)”", sheet.statement)
    training = [sheet.column(name)[is_training] for name in (first, second)]
    gains = [mutual_info_score(column, sheet.y[is_training]) for column in training]
    assert gains[0] > gains[1]  # the tree is the one that ID3 grows

    def accuracy(splits):
        leaves = sheet.column(first) if splits else np.full(len(sheet.y), "")
        for node in splits[1:]:
            leaves = np.where(sheet.having(node), np.char.add(leaves, sheet.column(second)), leaves)
        yes = np.array([np.mean(sheet.y[is_training & (leaves == at)] == "yes") for at in leaves])
        assert (yes != 0.5).all()
        return np.mean(((yes > 0.5) == (sheet.y == "yes"))[~is_training])

    def better(splits, changed):
        assert accuracy(changed) != accuracy(splits)
        return max(splits, changed, key=accuracy)

    def in_words(splits):
        words = ["no node", "only the root", "the root and “{1}”", "all three"]
        return words[len(splits)].format(*splits)

    pre, post = better([], ["root"]), ["root", left, right]
    for node in (left, right):
        pre = pre and better(pre, [*pre, node])
        post = better(post, [each for each in post if each != node])
    accuracies = map(accuracy, (["root", left, right], [], ["root"]))
    return [*accuracies, in_words(pre), in_words(better(post, []))]


def solve_bayes(sheet):
    is_like, is_yes = sheet.matches().all(axis=0), sheet.y == "yes"
    yes, no, evidence = (written(is_like[rows].mean()) for rows in (is_yes, ~is_yes, slice(None)))
    prior = float(re.search(r"were ([\d.]+),", sheet.prompts[3])[1])
    joint = np.array([prior * yes, (1 - prior) * no])
    return [yes, evidence, is_yes.mean() * yes / evidence, joint.min() / joint.sum()]


def solve_naive_bayes(sheet):
    def product(label):
        rows = sheet.y == label
        return written(rows.mean() * sheet.matches()[:, rows].mean(axis=1).prod())

    (first, label), (last, smoothed_label) = (
        re.search(r"P\((.*) \| (\w+)\)", sheet.prompts[place]).groups() for place in (0, 4)
    )
    counted = sheet.having(last)[sheet.y == smoothed_label]
    values = len(set(sheet.column(last.split(" = ")[0])))
    return [
        sheet.having(first)[sheet.y == label].mean(),
        product("yes"),
        max("no", "yes", key=product),
        product("yes") / (product("yes") + product("no")),
        (counted.sum() + 1) / (len(counted) + values),
    ]


def solve_mle(sheet):
    is_a, theta = sheet.y == "A", float(re.search(r"θ = (0\.\d+)", sheet.prompts[0])[1])
    x = sheet.column("x")[is_a].astype(float)
    mu, sigma = norm.fit(x)
    at_peak = norm.logpdf(x, written(mu), np.sqrt(written(sigma**2))).sum()
    return [bernoulli.logpmf(is_a, theta).sum(), is_a.mean(), mu, sigma**2, at_peak]


def solve_knn(sheet):
    X, x, k = sheet.X.astype(float), [sheet.point()], int(*sheet.stated(r"k = (\d)"))
    euclidean, manhattan = (KNeighborsClassifier(k, p=p).fit(X, sheet.y) for p in (2, 1))
    (distances,), (rows,) = euclidean.kneighbors(x)
    votes = [(1 / distances.round(3))[sheet.y[rows] == label].sum() for label in set(sheet.y)]
    first = cdist(x, X)[0, 0]
    return [first, distances[-1], *euclidean.predict(x), max(votes), *manhattan.predict(x)]


def solve_kd_tree(sheet):
    points, x, measured = sheet.cells.astype(float), sheet.point(), []

    def search(cell, axis):
        cell, middle = cell[cell[:, axis].argsort()], len(cell) // 2
        gap = x[axis] - cell[middle, axis]
        near, far = [cell[:middle], cell[middle + 1 :]][:: 1 if gap < 0 else -1]
        if middle:
            search(near, 1 - axis)
        measured.append(np.linalg.norm(cell[middle] - x))
        if middle and abs(gap) < min(measured):
            search(far, 1 - axis)

    search(points, 0)
    root = np.median(points[:, 0])
    left = np.median(points[points[:, 0] < root, 1])
    return [root, left, measured[0], str(len(measured)), cdist([x], points).min()]


SOLVERS = {
    "impurity": solve_impurity,
    "tree": solve_tree,
    "pruning": solve_pruning,
    "bayes": solve_bayes,
    "mle": solve_mle,
    "naive-bayes": solve_naive_bayes,
    "knn": solve_knn,
    "kd-tree": solve_kd_tree,
}


@pytest.mark.parametrize("wants_round", [False, True])
@pytest.mark.parametrize("lesson", SOLVERS)
def test_a_student_who_works_from_the_sheet_is_marked_right(lesson, wants_round):
    for seed in range(5 if wants_round else 20):
        posed = draw(find(lesson), seed, wants_round=wants_round).posed
        *questions, _why = posed.questions
        for question, answer in zip(questions, SOLVERS[lesson](Sheet(posed)), strict=True):
            key = question.bare_key
            typed = f"{answer:.3f}" if isinstance(key, NumberKey) else answer
            assert key.judge(typed).right, (seed, question.prompt, typed)


@dataclass(frozen=True)
class Mistake:
    lesson: str
    question: int
    slip: Slip
    answer: object  # from the sheet


MISTAKES = [
    Mistake("impurity", 0, Slip.NATURAL_LOG, lambda sheet: entropy(shares(sheet.y))),
    Mistake("impurity", 1, Slip.COMPLEMENT, lambda sheet: (shares(sheet.y) ** 2).sum()),
    Mistake("pruning", 0, Slip.COMPLEMENT, lambda sheet: 1 - solve_pruning(sheet)[0]),
    Mistake(
        "bayes",
        0,
        Slip.WRONG_TOTAL,
        lambda sheet: np.mean(sheet.matches().all(axis=0) & (sheet.y == "yes")),
    ),
    Mistake(
        "naive-bayes",
        1,
        Slip.NO_PRIOR,
        lambda sheet: sheet.matches()[:, sheet.y == "yes"].mean(axis=1).prod(),
    ),
    Mistake(
        "mle",
        3,
        Slip.N_MINUS_1_FOR_N,
        lambda sheet: sheet.column("x")[sheet.y == "A"].astype(float).var(ddof=1),
    ),
    Mistake("knn", 1, Slip.NO_ROOT, lambda sheet: solve_knn(sheet)[1] ** 2),
    Mistake("kd-tree", 2, Slip.NO_ROOT, lambda sheet: solve_kd_tree(sheet)[2] ** 2),
]


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda each: f"{each.lesson} {each.slip}")
def test_a_usual_mistake_is_named(mistake):
    named = set()
    for seed in range(8):
        posed = draw(find(mistake.lesson), seed).posed
        verdict = posed.questions[mistake.question].key.judge(f"{mistake.answer(Sheet(posed)):.3f}")
        named |= set() if verdict.right else {verdict.slip}
    assert named == {mistake.slip}
