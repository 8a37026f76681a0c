"""What the classifiers' questions must give, and what their pages must have room for."""

import numpy as np
import pytest

from gui.page.marks import Curve
from gui.text import Language, set_language
from gui.workspace.shown_run import ShownRun
from tests.book import last_page, run_of, words_of


@pytest.fixture(autouse=True)
def english():
    set_language(Language.ENGLISH)


def first_question(run):
    return run.question_page(next(step.question for step in run.steps if step.question)())


def marks_of(figure):
    return {mark.key: mark for mark in figure.marks}


def test_the_median_question_says_which_middle_value_counts():
    assert "the upper is taken" in words_of(first_question(run_of("kd-tree")))
    assert "the upper is taken" not in words_of(first_question(run_of("kd-tree", example="ring")))


def test_a_standardised_value_is_not_passed_off_as_the_row_s_own():
    scaled = run_of("gradient-descent", example="line")
    assert "x′ = (−1.651)" in words_of(first_question(scaled))
    unscaled = run_of("gradient-descent", example="unscaled")
    assert "x = (0.633)" in words_of(first_question(unscaled))


def test_the_solution_of_exercise_4_3_has_each_whole_sweep_once():
    shown_run = ShownRun(run_of("tree", example="figure-4.8"))
    pages = [shown_run.page(index) for index in shown_run.exported_steps(on_paper=True)]
    sweeps = [marks_of(each) for page in pages for each in page.figures if "sweep" in each.key]
    assert len(sweeps) == 6  # density and sugar, at three nodes
    assert [len(each["scores"].xy) for each in sweeps[:2]] == [16, 16]
    assert [each["now"].text for each in sweeps[:2]] == ["t = 0.3815", "t = 0.126"]


@pytest.mark.parametrize("example", ["figure-4.4", "figure-4.9"])
def test_a_tree_of_categories_ends_alone_on_the_board(example):
    assert [each.key for each in last_page(run_of("tree", example=example)).figures] == ["tree"]


@pytest.mark.parametrize("example", ["figure-4.4", "figure-4.9"])
def test_no_row_s_dot_lies_on_a_branch(example):
    tree = next(
        each for each in last_page(run_of("tree", example=example)).figures if each.key == "tree"
    )
    x, y = marks_of(tree)["rows"].xy.T
    for edge in (mark for mark in tree.marks if isinstance(mark, Curve)):
        left, right = np.sort(edge.xy[1:3, 0])
        assert not ((left <= x) & (x <= right) & (y < edge.xy[1, 1]) & (y > edge.xy[3, 1])).any()
