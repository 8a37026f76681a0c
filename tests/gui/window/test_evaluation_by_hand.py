"""The evaluation lessons, with the mouse."""

import pytest

from gui.data import library
from tests.book import mark_of, run_of


def go_to(user, part):
    parts = [step.part for step in user.player.run.steps]
    user.player.seek(parts.index(part), glide=0)
    user.ui.board.settle()
    user.wait()


def opened(start, lesson, part):
    user = start()
    user.lesson(lesson)
    go_to(user, part)
    return user


def test_the_matrix_follows_the_threshold_and_a_cell_names_its_rows(start):
    user = opened(start, "confusion", "matrix")
    before = user.player.run.result()
    user.drag(user.at_mark("t", 1), user.at(0.7, 0.5, 1), user.at(0.9, 0.5, 1))
    after = user.player.run.result()
    assert after["threshold"] == pytest.approx(0.9, abs=0.02)
    assert after["FN"] > before["FN"]
    user.click(user.at_mark("FN button", cell=0))
    assert user.page.notes[0].count("#") == after["FN"]


def test_the_threshold_drags_along_the_roc_curve(start):
    user = opened(start, "roc", "result")
    user.drag(user.at_mark("t"), user.at(0.2, 0.6), user.at(0.01, 0.35))
    result = user.player.run.result()
    assert (result["TP"], result["FP"]) == (2, 0)


def test_compare_shows_the_curves_of_both_classifiers(start):
    user = start("roc", library.load("moons"))
    user.keys("End")
    user.click(user.ui.side.compare)
    user.pick(user.control("classifier").menu, "k-nearest neighbours")
    figures = [view.figure for view in user.ui.board.views[:2]]
    assert [figure.key for figure in figures] == ["roc", "pinned roc"]
    for figure, classifier in zip(figures, ("knn", "logistic"), strict=True):
        curve = next(mark for mark in figure.marks if mark.key == "curve")
        expected = run_of("roc", "moons", classifier=classifier).result()
        assert curve.xy[:, 1] == pytest.approx(expected["tpr"])


def test_dragging_across_the_cost_curve_sets_the_cost_of_a_miss(start):
    user = opened(start, "roc", "cost-curve")
    user.drag(user.at_mark("condition grip"), user.at(0.6, 0.8), user.at(0.25, 0.8))
    assert mark_of(user.page, "condition grip").at.x == pytest.approx(0.25, abs=0.02)


def test_another_k_is_chosen_by_dragging(start):
    user = opened(start, "validation", "result")
    user.drag(user.at_mark("chosen", 1), user.at(2, 0.2, 1), user.at(0, 0.2, 1))
    assert user.player.run.result()["chosen"] == 1
    assert user.page.figures[0].title.split()[:3] == ["k", "=", "1,"]


def test_the_search_leads_to_exercise_3_4_and_the_window_keeps_its_size(start):
    user = start()
    size = user.window.size()
    user.click(user.ui.sidebar.search)
    user.type("exercise 3.4")
    user.keys("Return")
    assert user.page.title == "Leave-one-out estimates 0.0733"
    assert user.window.size() == size
