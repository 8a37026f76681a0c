"""The impurity lesson against the book's entropies and scikit-learn's stumps."""

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from gui.engine.run import Run
from gui.page.marks import Point
from gui.text import Language, set_language
from tests.book import arrays, last_page, mark_of, pages_of, run_of, table, values, words_of


def test_the_books_entropies_branch_by_branch():
    run, book = run_of("impurity"), values("gain_root")
    expected = [book[f"Ent(色泽={name})"] for name in ("青绿", "乌黑", "浅白")]
    pages = pages_of(run, "branch")
    assert [page.values["impurity"] for page in pages] == pytest.approx(expected, abs=1e-6)
    assert all(page.printed for page in pages)
    assert run.result()["gain"] == pytest.approx(book["Gain(色泽)"], abs=1e-6)


@pytest.mark.parametrize("measure", ["entropy", "gini"])
def test_the_best_cut_and_the_blocks_areas_are_scikit_learns(measure):
    run = run_of("impurity", "watermelon-3.0a", measure=measure)
    stump = DecisionTreeClassifier(criterion=measure, max_depth=1).fit(*arrays("watermelon-3.0a"))
    tree, result = stump.tree_, run.result()
    assert [result[measure], result["threshold"]] == pytest.approx(
        [tree.impurity[0], tree.threshold[0]]
    )
    after = np.average(tree.impurity[1:], weights=tree.n_node_samples[1:])
    boxes = [mark_of(pages_of(run, "average")[0], f"block {index}").box for index in (0, 1)]
    assert sum((box.right - box.left) * box.top for box in boxes) == pytest.approx(after, abs=0.005)
    assert result["impurity_after"] == pytest.approx(after)


def test_the_maxima_of_three_classes():
    (page,) = pages_of(run_of("impurity", example="iris"), "maximum")
    assert [page.values["entropy"], page.values["gini"]] == pytest.approx([np.log2(3), 2 / 3])


def test_dragging_a_share_and_a_cut():
    run = run_of("impurity", example="iris")
    changes = [
        *mark_of(pages_of(run, "shares")[0], "share 0").drag(Point(0.5, 0)),
        *mark_of(pages_of(run, "thresholds")[0], "threshold").drag(Point(4.76, 0)),
    ]
    result = Run(run.scene.with_changes(changes)).advance().result()
    assert result["mixture"]["shares"] == pytest.approx([0.5, 0.25, 0.25])
    assert [result["mixture"]["entropy"], result["threshold"]] == pytest.approx([1.5, 4.75])


@pytest.mark.parametrize(
    "setting", [{"shares": "-1, 2"}, {"shares": "1"}, {"attribute": "size"}, {"threshold": 99}]
)
def test_a_setting_that_does_not_fit_is_named(setting):
    run = run_of("impurity", example="cut", **setting)
    assert [parameter.name for parameter in run.lesson.ignored] == list(setting)


@pytest.mark.parametrize("attribute", ["petal length", "sepal width"])
def test_a_single_cut_is_never_called_a_slice(attribute):
    set_language(Language.ENGLISH)
    page = last_page(run_of("impurity", example="iris", attribute=attribute))
    assert page.figures[0].title == "Iris"
    assert not any("at their means" in note for note in page.notes)


def test_branches_that_leave_out_gaps_do_not_add_up_to_the_whole_set():
    (page,) = pages_of(run_of("impurity", "watermelon-2.0a"), "divide")
    assert "|D̃| = 7 + 5 + 3 = 15" in words_of(page)


def test_a_split_that_loses_a_tie_is_not_said_to_be_the_one_taken():
    twins = table([[0, 0], [0, 0], [1, 1], [1, 1]], [0, 0, 1, 1])
    page = last_page(run_of("impurity", twins, attribute="x2"))
    assert page.values["best"] == "x1 ≤ 0.5"
    assert page.caption.endswith("so a tree can begin with it.")


@pytest.mark.parametrize(
    ("lesson", "part", "rows", "impurity"),
    [("impurity", "average", 12, "0.500"), ("tree", "candidate 0", 6, "0.250")],
)
def test_a_question_gives_the_branches_that_it_cannot_show(lesson, part, rows, impurity):
    data = table(np.arange(12).repeat(2)[:, np.newaxis], [0, 1] * 12)
    run = run_of(lesson, data.with_column(data.columns[0], data.columns[0].as_categorical()))
    question = next(step.question() for step in run.steps if step.part == part)
    given = f"adds up to {rows}, and their weighted impurity to {impurity}."
    assert given in words_of(run.question_page(question))
