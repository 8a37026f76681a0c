"""The backpropagation lesson's numbers, against plain arithmetic, scikit-learn and `network`."""

from itertools import starmap

import numpy as np
import pytest
from scipy.special import expit
from sklearn.neural_network import MLPClassifier

from algorithms.neural.layers import flattened, unflattened
from gui.data.editing.rows import remove_rows
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.lessons import catalogue
from gui.lessons.neural.backpropagation.names import Names
from gui.page.parameters import Settings
from tests.book import last_page, pages_of, run_of, table, words_of
from tests.gui.lessons.test_clarity import faults_of
from tests.gui.lessons.test_every_lesson import CLASSES, CLOUD, check_run, some_steps
from tests.gui.lessons.test_worked_lines import check, false_lines
from tests.layout import text_height

LESSON = "backpropagation"


def book_update(weights, sizes, X, Y, eta):
    """Equations 5.3 to 5.15, averaged over the rows."""
    (v, gamma), (w, theta) = unflattened(weights, sizes)
    changes = []
    for x, y in zip(X, Y, strict=True):
        b = expit(x @ v - gamma)
        y_hat = expit(b @ w - theta)
        g = y_hat * (1 - y_hat) * (y - y_hat)
        e = b * (1 - b) * (w @ g)
        changes.append(flattened([(np.outer(x, e), -e), (np.outer(b, g), -g)]))
    return weights + eta * np.mean(changes, axis=0)


def test_the_first_example_is_the_books_update():
    run = run_of(LESSON)
    result = run.result()
    expected = book_update(result["start"], [2, 2, 1], [np.array([1, 2])], [1], 0.5)
    assert result["updated"] == pytest.approx(expected, rel=1e-12)
    assert pages_of(run, "hidden")[0].values["b"] == pytest.approx(expit([0.5, -0.4]))
    assert result["error_after"] < result["error_before"]


def test_exercise_5_5_is_figure_5_8_and_its_accumulated_form():
    run = run_of(LESSON, example="exercise-5.5", epochs=30)
    result, X, y = run.result(), run.samples.X, run.samples.y
    standard = accumulated = result["start"]
    assert ((standard >= 0) & (standard <= 1)).all()
    for _epoch in range(30):
        accumulated = book_update(accumulated, result["sizes"], X, y, 0.5)
        for row in range(17):
            standard = book_update(standard, result["sizes"], X[[row]], y[[row]], 0.5)
    assert result["weights"] == pytest.approx(standard, rel=1e-9)
    assert result["accumulated"]["weights"] == pytest.approx(accumulated, rel=1e-9)
    assert run_of(LESSON, example="exercise-5.5").result()["accuracy"] == 1


def test_an_update_on_several_rows_is_scikit_learns():
    settings = {"layers": "5, 3", "activation": "tanh", "loss": "cross-entropy", "l2": 0.1}
    run = run_of(LESSON, "iris", batch="1, 60, 120", learning_rate=0.2, epochs=1, **settings)
    X, y = run.lesson.model.x_[[0, 59, 119]], [0, 1, 2]
    theirs = MLPClassifier(
        (5, 3), activation="tanh", solver="sgd", learning_rate_init=0.2, momentum=0, alpha=0.3
    ).partial_fit(X, y, classes=y)
    for w, bias, layer in zip(theirs.coefs_, theirs.intercepts_, run.lesson.start, strict=True):
        w[:], bias[:] = layer.w, -layer.theta
    theirs.partial_fit(X, y)
    after = [(w, -bias) for w, bias in zip(theirs.coefs_, theirs.intercepts_, strict=True)]
    assert run.result()["updated"] == pytest.approx(flattened(after), abs=1e-12)


@pytest.mark.parametrize(
    ("data", "settings"),
    [
        ("rings", {}),
        ("rings", {"layers": "0", "inputs": "x1^2, x2^2, x1*x2"}),
        ("iris", {"activation": "relu", "l1": 0.05, "l2": 0.1}),
        ("curve", {"activation": "sigmoid", "batch_size": 1}),
        ("diabetes", {"activation": "linear", "learning_rate": 0.01, "l1": 0.3}),
        ("watermelon-3.0", {"standardize": "off", "start": "book"}),
        ("digits", {"layers": "64, 64, 64, 64, 64, 64"}),
    ],
)
def test_an_update_opened_from_the_network_ends_on_the_networks_weights(qapp, data, settings):
    network = run_of("network", data, epochs=3, update="2, 2", **settings)
    (offer,), entry = pages_of(network, "opened")[0].offers, catalogue.find(LESSON)
    changes = starmap(entry.change, {**offer.lesson_settings, "epochs": "1"}.items())
    run = Run(Scene(entry, offer.lesson_data(), Settings()).with_changes(changes)).advance()
    assert (run.problem, run.lesson.ignored) == (None, {})
    opened = network.lesson.opened(2, 2)
    assert np.array_equal(run.result()["updated"], flattened(opened.made.layers))
    check(run)
    for index in some_steps(run):
        page = run.page(index)
        assert list(faults_of(page, text_height(run, index, page))) == [], page.title


@pytest.mark.parametrize("activation", ["sigmoid", "tanh", "relu", "linear"])
@pytest.mark.parametrize(
    ("data", "loss"),
    [("iris", "squared"), ("iris", "cross-entropy"), ("xor", "cross-entropy"), ("line", "squared")],
)
def test_every_weight_has_a_true_chain_rule_that_the_check_confirms(activation, data, loss):
    settings = {"layers": "2, 2", "activation": activation, "loss": loss, "epsilon": 1e-6}
    run, entry = run_of(LESSON, data, epochs=1, **settings), catalogue.find(LESSON)
    names = run.lesson.names
    for name in map(names.weight, names.every_weight()):
        assert run.retune(run.scene.with_changes([entry.change("edge", name)]))
        (chain,) = pages_of(run.advance(), "chain")
        assert chain.values["weight"] == name
        assert chain.values["slope"] == pytest.approx(run.lesson.tried_slope(), abs=1e-7)
        assert false_lines(chain.worked_lines()) == []
    check(run)


def test_every_name_of_a_wide_network_reads_back():
    names = Names([12, 11, 3, 11])
    assert all(names.read(names.weight(each)) == each for each in names.every_weight())


def test_weights_are_typed_by_name():
    start = run_of(LESSON, typed_weights="v21 = 3，W₁₁=-1e-1 gamma2=7; θ1=0,").result()["start"]
    assert start.tolist() == [0.2, 3, 0.5, -0.6, 0.3, 7, -0.1, 0.6, 0]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *(("typed_weights", each) for each in ("v31=1", "v11", "v11=x", "w11=nan", "v(2)11=1")),
        *(("edge", each) for each in ("w12", "v1", "theta0", "γ1,1", "<b>")),
        *(("batch", each) for each in ("0", "7", "1.5", "1, 99")),
    ],
)
def test_what_the_network_does_not_have_is_named_and_left_out(name, typed):
    run = run_of(LESSON, epochs=1, **{name: typed})
    assert [each.name for each in run.lesson.ignored] == [name]
    assert np.array_equal(run.result()["updated"], run_of(LESSON, epochs=1).result()["updated"])


def test_rows_are_numbered_as_in_the_table_when_some_are_left_out():
    dataset = table(CLOUD, np.where(np.arange(24) < 3, np.nan, CLASSES))
    whole, shorter = (
        run_of(LESSON, data, batch=row, epochs=1).result()["updated"]
        for data, row in ((dataset, 5), (remove_rows(dataset, np.arange(3)), 2))
    )
    assert np.array_equal(whole, shorter)


def test_the_examples_show_their_failures():
    assert "flat" in pages_of(run_of(LESSON, example="saturated"), "output-term")[0].caption
    twins = run_of(LESSON, example="twins").result()["weights"]
    assert twins[:3] == pytest.approx(twins[3:6])
    assert "hardly learns" in words_of(pages_of(run_of(LESSON, example="deep"), "hidden-term")[-1])


def test_huge_numbers_end_in_a_cause_and_a_remedy(qapp):
    diverging = run_of(LESSON, "line", activation="linear", learning_rate=100)
    assert last_page(diverging).alarm
    huge = run_of(LESSON, activation="linear", layers="1,1,1,1", weights=",".join(["1e30"] * 11))
    assert "too large" in str(huge.problem)
    check_run(diverging)
    check_run(huge)


def test_an_examples_friendly_settings_do_not_reach_the_next_table():
    scene = run_of(LESSON).scene.with_data(table(CLOUD * 1e6, CLASSES))
    assert scene.settings == Settings()


def test_w_is_said_to_leave_the_last_hidden_layer():
    (page,) = pages_of(run_of("backpropagation", layers="1, 3", epochs=1), "network")
    assert "of the last hidden layer to output j" in page.caption


def test_a_batch_is_not_said_to_bring_a_row_nearer_whose_error_rose():
    run = run_of("backpropagation", batch="4, 1, 2, 3", epochs=1)
    lesson = run.lesson
    assert lesson.y == 0
    assert lesson.outputs_with(lesson.worked.layers)[-1][0] > lesson.values(1)
    assert "nearer on average" in pages_of(run, "after")[0].caption
