"""The linear lessons' weights by feature name, on the closing page and in the result."""

import json

import numpy as np
import pytest

from gui.cli.reports import as_json
from tests.book import last_page, run_of, table, words_of

NAMES = ["area", "age", "distance to the nearest station in metres", "floor"]
_random = np.random.default_rng(0)
STANDARD = _random.normal(size=(200, 4))
X = STANDARD * [30, 1, 1000, 0.01]
SCORE = STANDARD @ [1, -2, 4, 0] + _random.normal(size=200)
AMOUNTS, TWO_CLASSES = table(X, SCORE + 50, NAMES, classes=False), table(X, SCORE > 0, NAMES)


def in_classes(count):
    return table(X, SCORE.argsort().argsort() * count // len(X), NAMES)


def listed(run):
    """The lines of the closing page's list, without its header."""
    (figure,) = (each for each in last_page(run).figures if each.key == "weights")
    return [[cell.text for cell in card.cells] for card in figure.marks[1:]]


def printed(run):
    return json.loads(as_json(run.result(), translate=False))


@pytest.mark.parametrize(
    ("lesson", "data"),
    [
        *((lesson, AMOUNTS) for lesson in ("least-squares", "gradient-descent", "log-linear")),
        *((lesson, TWO_CLASSES) for lesson in ("logistic", "lda")),
    ],
)
def test_each_weight_stands_beside_its_name_in_the_order_of_effect(lesson, data):
    run = run_of(lesson, data)
    result, digits = printed(run), run.lesson.digits
    w = result["w"]
    assert result["weights_by_feature"] == dict(zip(NAMES, w, strict=True))
    assert listed(run) == [
        [NAMES[j], digits(w[j]), digits(w[j] * X[:, j].std())] for j in (2, 1, 0, 3)
    ]
    assert "Scales differ" in words_of(last_page(run))


@pytest.mark.parametrize("lesson", ["logistic", "lda"])
def test_the_title_names_the_class_that_a_positive_weight_favours(lesson):
    run = run_of(lesson, TWO_CLASSES)
    favoured = "B" if run.result()["w"][2] > 0 else "A"  # B grows with the distance
    assert f"above 0 favours “{favoured}”" in words_of(last_page(run))


def test_softmax_has_a_column_for_each_of_a_few_classes():
    run = run_of("softmax", in_classes(3))
    result = printed(run)
    w = np.array(result["w"])[:, 2]
    assert result["weights_by_feature"][NAMES[2]] == dict(zip("ABC", w, strict=True))
    assert listed(run)[0] == [NAMES[2], *map(run.lesson.digits, w)]


def test_of_many_classes_softmax_shows_the_one_with_the_largest_weight():
    run = run_of("softmax", in_classes(6))
    w = run.result()["w"][:, 2]
    largest = np.abs(w).argmax()
    assert listed(run)[0][:3] == [NAMES[2], "ABCDEF"[largest], run.lesson.digits(w[largest])]


def test_a_polynomial_has_a_weight_for_each_power():
    result = printed(run_of("least-squares", AMOUNTS, degree=2))
    w = np.array([result["weights_by_feature"][name] for name in NAMES])
    by_name = X @ w[:, 0] + X**2 @ w[:, 1] + result["b"]
    assert np.mean((by_name - SCORE - 50) ** 2) == pytest.approx(result["mse"])


def test_a_long_list_says_how_much_of_it_is_shown():
    run = run_of("logistic", "breast-cancer", l2=1)
    assert (len(listed(run)), len(run.result()["weights_by_feature"])) == (20, 30)
    assert "(1–20 / 30)" in words_of(last_page(run))


def test_features_on_one_scale_get_no_warning():
    run = run_of("logistic", table(STANDARD / STANDARD.std(axis=0), SCORE > 0))
    assert len(listed(run)) == 4
    assert "Scales differ" not in words_of(last_page(run))
