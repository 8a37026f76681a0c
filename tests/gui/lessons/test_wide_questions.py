"""On a wide table, "Try it first" can be answered from the numbers that it shows."""

import re

import numpy as np
import pytest

from gui.lessons.catalogue import CATALOGUE
from gui.page.copying import as_text
from tests.book import run_of, table

# These need only the first or the last entry of a vector, or give what is made of the others.
NEED_NO_HIDDEN_ENTRY = {
    ("logistic", "update"),
    ("perceptron", "update"),
    ("lvq", "pull"),
    ("lvq", "push"),
    ("kernel-pca", "kernel"),
}


def wide_table(classes=2, features=8):
    y = np.arange(42) % classes
    X = np.random.default_rng(0).normal(size=(42, features)) + y[:, np.newaxis] / 2
    return table(X.round(1), y)


def givens_of(run, question):
    return as_text(run.question_page(question).formulas)


def asked(lesson, part, data=None, **settings):
    """The question, and the numbers after each “=” of its lines."""
    run = run_of(lesson, data or wide_table(), digits=5, **settings)
    question = next(step for step in run.steps if step.part == part and step.question).question()
    found = re.findall(r"[=:] (\([^)]*\d\)|−?[\d.]+)", givens_of(run, question))
    numbers = (re.findall(r"-?[\d.]+", each.replace("−", "-")) for each in found)
    return question, [np.array(each, dtype=float).squeeze() for each in numbers]


@pytest.mark.parametrize("classes", [2, 7])
@pytest.mark.parametrize("lesson", [entry.id for entry in CATALOGUE])
def test_a_question_gives_what_its_long_vectors_hide(lesson, classes):
    run = run_of(lesson, wide_table(classes))
    for step in run.steps:
        if step.question and (lesson, step.part) not in NEED_NO_HIDDEN_ENTRY:
            givens = givens_of(run, step.question())
            assert not re.search("[…⋮]", givens) or "Behind “…”" in givens, step.part


@pytest.mark.parametrize(
    ("metric", "distance"),
    [
        ("euclidean", lambda x, z, rest: np.sqrt(((x - z) ** 2).sum() + rest)),
        ("manhattan", lambda x, z, rest: np.abs(x - z).sum() + rest),
        ("chebyshev", lambda x, z, rest: max(*np.abs(x - z), rest)),
        ("minkowski", lambda x, z, p, rest: ((np.abs(x - z) ** p).sum() + rest) ** (1 / p)),
        ("mahalanobis", lambda x, z, square: np.sqrt(square)),
        (
            "cosine",
            lambda x, z, xz, xx, zz: 1 - (x @ z + xz) / np.sqrt((x @ x + xx) * (z @ z + zz)),
        ),
    ],
)
def test_a_distance_follows_from_the_numbers_shown(metric, distance):
    question, numbers = asked("knn", "distance", metric=metric)
    assert distance(*numbers) == pytest.approx(question.value, abs=1e-3)


@pytest.mark.parametrize(
    ("lesson", "part", "classes", "answer"),
    [
        ("kd-tree", "measure", 2, lambda x, z, rest: np.sqrt(((x - z) ** 2).sum() + rest)),
        ("svm", "margin", 2, lambda w, b, rest: 2 / np.sqrt(w @ w + rest)),
        ("svm", "bias", 2, lambda w, x, y, rest: y - w @ x - rest),
        ("perceptron", "neuron", 2, lambda x, w, theta, rest: w @ x + rest - theta),
        ("network", "unit", 2, lambda x, v, rest, gamma: v @ x + rest - gamma),
        ("network", "error", 7, lambda y_hat, y, rest: -np.log(y @ y_hat + rest)),
        ("backpropagation", "hidden", 2, lambda x, v, rest: v @ x + rest),
        ("backpropagation", "hidden-term", 7, lambda b, w, g, rest: b * (1 - b) * (w @ g + rest)),
    ],
)
def test_an_answer_follows_from_the_numbers_shown(lesson, part, classes, answer):
    question, numbers = asked(lesson, part, wide_table(classes))
    assert answer(*numbers) == pytest.approx(question.value, abs=1e-3)


def test_five_features_are_shown_whole():
    question, (x, z) = asked("kd-tree", "measure", wide_table(features=5))
    assert np.linalg.norm(x - z) == pytest.approx(question.value, abs=1e-3)


def test_mistakes_are_not_counted_on_a_slice_whose_colours_do_not_show_them():
    def asks(features):
        data = table(np.random.default_rng(0).normal(size=(12, features)), np.arange(12) % 2)
        return any(
            step.question for step in run_of("perceptron", data).steps if step.part == "start"
        )

    assert asks(2)
    assert not asks(3)


def test_a_prediction_in_tiny_units_is_not_answered_by_0():
    data = table([[1], [2], [4]], 1e-6 * np.array([3, 5, 6]), classes=False)
    steps = run_of("least-squares", data).steps
    question = next(step for step in steps if step.part == "predict").question()
    assert question.is_right(f"{question.value:.3g}")
    assert not question.is_right("0")
