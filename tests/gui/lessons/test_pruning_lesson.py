"""The pruning lesson against figures 4.5 to 4.7 and exercise 4.4."""

import numpy as np
import pytest

from gui.data.editing.rows import hold_out
from gui.engine.run import Run
from gui.engine.script import python_script
from gui.lessons.index import search
from gui.lessons.trees.pruning.settings import TIE_ORDER
from gui.text import Language, set_language
from tests.book import CASES, last_page, mark_of, pages_of, run_of, table, values


def nested(run, node=None):
    node = node or run.lesson.model.root_
    if not node.children:
        return run.samples.classes[node.label].original
    column = run.samples.features[node.split.attribute]
    names = [column.categories[int(value)].original for value in node.split.values]
    children = (nested(run, child) for child in node.children)
    return {column.name.original: dict(zip(names, children, strict=True))}


@pytest.mark.parametrize("number", ["4.5", "4.6", "4.7"])
def test_the_books_trees_and_their_accuracy(number):
    run, case = run_of("pruning", example=f"figure-{number}"), f"fig{number}"
    assert nested(run) == CASES[case]["printed_tree"]
    result = run.result()
    assert result["validation_rows"].tolist() == CASES["fig4.5"]["validation"]
    expected = values(case)["validation accuracy"]
    assert result["validation_accuracy"] == pytest.approx(expected, abs=1e-6)
    assert last_page(run).printed


@pytest.mark.parametrize(("number", "verb"), [("4.6", "split"), ("4.7", "pruned")])
def test_every_trial_of_the_book(number, verb):
    run = run_of("pruning", example=f"figure-{number}")
    for page, step in zip(pages_of(run, "decide"), CASES[f"fig{number}"]["steps"], strict=True):
        shown = page.values
        assert (shown["attribute"].original, shown["accepted"]) == (step["attr"], step[verb])
        assert [shown["before"], shown["after"]] == pytest.approx(
            [step["before"], step["after"]], abs=1e-6
        )
    for page in pages_of(run, "try"):
        assert page.printed
        dots = mark_of(page, "rows")
        assert np.mean(dots.predicted == dots.styles) == page.values["after"]


def test_the_nodes_have_the_books_numbers():
    pages = pages_of(run_of("pruning", example="figure-4.7"), "decide")
    assert [page.values["node"] for page in pages] == [6, 5, 2, 3, 1]


def test_pruning_at_equal_accuracy():
    run = run_of("pruning", example="figure-4.7", prune_ties="on")
    assert nested(run) == CASES["fig4.7"]["tree_if_pruned_on_equal_accuracy"]


@pytest.mark.parametrize(
    ("method", "name"), [("none", "unpruned"), ("pre", "prepruned"), ("post", "postpruned")]
)
@pytest.mark.parametrize(
    ("algorithm", "case"),
    [("gini", "exercise4.4_gini_column_order"), ("id3", "table4.2_column_order")],
)
def test_plain_column_order(method, name, algorithm, case):
    run = run_of("pruning", example="exercise-4.4", pruning=method, algorithm=algorithm)
    assert nested(run) == CASES[case]["trees"][name]
    expected = values(case)[f"{name} validation accuracy"]
    assert run.result()["validation_accuracy"] == pytest.approx(expected, abs=1e-6)
    assert not any(run.page(index).printed for index in range(len(run.steps)))


def test_exercise_4_4_opens_on_its_three_trees_and_offers_the_other_tie():
    scene, address = search("习题4.4")[0].destination()
    run = Run(scene).advance()
    page = run.page(run.find(address))
    assert [figure.title for figure in page.figures] == ["Post-pruning", "Pre-pruning"]
    assert [row.cells[-1] for row in page.table.rows] == ["28.6%", "57.1%", "57.1%"]
    assert sum(mark.key.startswith(("node", "ghost")) for mark in page.figures[0].marks) == 13
    nodes = [sum(mark.key.startswith("node") for mark in each.marks) for each in page.figures]
    assert nodes == [7, 4]
    other = Run(scene.with_changes(page.offers[0].changes)).advance()
    assert other.result()["nodes"][0]["attribute"].original == "脐部"


def test_a_click_prunes_a_node_and_another_grows_it_back():
    run = run_of("pruning", example="figure-4.5")
    for expected in (4 / 7, 3 / 7):
        click = mark_of(last_page(run), "node 1").cells[0].click
        run = Run(run.scene.with_changes(click)).advance()
        assert run.result()["validation_accuracy"] == expected
        printed = {}
        exec(python_script(run), {"print": printed.__setitem__})
        assert printed["validation_accuracy"] == expected


def test_the_tie_order_is_shown_in_the_language_of_the_window():
    assert run_of("pruning").lesson.spell_setting(TIE_ORDER, "脐部，size") == "navel, size"


def test_the_tie_order_tells_names_apart_that_differ_only_in_case():
    data = hold_out(table([[0, 0], [1, 1], [1, 1]], [0, 1, 1], names=["x", "X"]), [2])
    run = run_of("pruning", data, tie_order="X", pruning="none")
    assert run.result()["nodes"][0]["attribute"].original == "X"
    assert run.lesson.spell_setting(TIE_ORDER, "X") == "X"


def test_settings_that_the_data_has_outdated_are_named():
    run = run_of("pruning", example="figure-4.5", tie_order="navel, size", by_hand="4")
    assert {parameter.name for parameter in run.lesson.ignored} == {"tie_order", "by_hand"}


def test_a_class_that_only_the_validation_rows_have_is_always_wrong():
    data = hold_out(table([[0, 0], [1, 1], [0, 0], [1, 1], [5, 5]], [1, 2, 1, 2, 0]), [2, 3, 4])
    assert run_of("pruning", data).result()["validation_accuracy"] == 2 / 3


@pytest.mark.parametrize("held", [0, 50])
def test_rows_that_the_size_limit_leaves_out_do_not_validate(held, monkeypatch):
    monkeypatch.setattr("gui.kit.trees.limits.MOST_CELLS_IN_LEAVES", 500)
    random = np.random.default_rng(0)
    X = random.normal(size=(600, 2))
    X[::10, 0] = np.nan
    run = run_of("pruning", hold_out(table(X, random.integers(2, size=600)), list(range(held))))
    assert len(run.lesson.samples) == 200
    assert run.lesson.validation.rows.tolist() == run.lesson.samples.dataset.held_out.tolist()
    printed = {}
    exec(python_script(run), {"print": printed.__setitem__})
    assert printed["validation_accuracy"] == run.result()["validation_accuracy"]


def test_the_examples_make_their_points():
    noise, xor = (run_of("pruning", example=each).result()["methods"] for each in ("noise", "xor"))
    assert noise["post"]["validation_accuracy"] > noise["none"]["validation_accuracy"]
    assert xor["pre"]["validation_accuracy"] < xor["post"]["validation_accuracy"] - 0.2


def test_showing_the_first_page_while_the_tree_grows_leaves_no_node_unnumbered():
    whole = run_of("pruning")
    run = Run(whole.scene)
    while not run.steps:
        run.advance(0)
    run.page(0)
    assert len(run.advance().lesson.node_numbers) == len(whole.lesson.node_numbers) == 6


def test_a_split_of_c45_is_best_only_among_those_with_enough_gain():
    X = [[0, 0], [0, 1], [0, 1], [1, 1], [1, 1], [0, 1], *[[1, 1]] * 4, [0, 0]]
    data = hold_out(table(X, [0] * 5 + [1] * 5 + [0]), [10])
    run = run_of("pruning", data, algorithm="c4.5")
    taken, other = run.lesson.root.candidates
    assert taken is run.lesson.root.chosen
    assert taken.gain_ratio < other.gain_ratio
    assert "at least the average gain" in pages_of(run, "split")[0].caption


@pytest.mark.parametrize(("data", "share"), [("iris", 0.05), ("watermelon-2.0", 0.6)])
def test_a_question_lists_every_validation_row_that_is_to_be_counted(data, share):
    run = run_of("pruning", data, validation_share=share)
    question = next(step.question() for step in run.steps if step.part == "validate")
    forks = [node for node in run.lesson.tree.nodes_ if node.children]
    assert len(question.table.rows) == len(run.lesson.validation) > 7
    assert {run.lesson.wording.attribute(fork.split) for fork in forks} <= {*question.table.headers}


def test_the_chinese_only_compares_the_two_accuracies():
    set_language(Language.CHINESE)
    guesswork = hold_out(table([[0]] * 4, [0, 1, 0, 1]), [2, 3])
    (page,) = pages_of(run_of("pruning", guesswork), "validate")
    assert page.values["validation_accuracy"] == 0.5
    assert "不低于训练精度" in page.caption
