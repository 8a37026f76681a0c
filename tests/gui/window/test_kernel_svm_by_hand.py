"""The lesson on kernels, used with the mouse."""

import numpy as np
import pytest

from tests.book import mark_of
from tests.gui.window.test_classifiers_by_hand import go_to


def test_sigma_is_dragged(start):
    user = start("kernel-svm")
    go_to(user, "kernel")
    x, y = user.player.run.samples.X[0]
    user.drag(user.at_mark("sigma"), user.at(x - 1.5, y), user.at(x - 1, y))
    assert user.player.run.lesson.model.kernel_.sigma == pytest.approx(1, abs=0.05)


def test_the_surface_follows_a_point_while_it_is_held(start):
    user = start("kernel-svm")
    user.keys("End")

    def f_at_target():
        field = mark_of(user.page, "boundary")
        return field.function(field.weights, np.array([[-1.0, 2.5]]))[0]

    assert f_at_target() > 0
    user.press(user.at_row(5))
    user.move(user.at(0, 0.8), user.at(-1.0, 2.5))
    user.wait()
    assert f_at_target() < 0
    user.release(user.at(-1.0, 2.5))


def test_the_view_is_turned_and_the_new_sample_dragged_with_no_training(start):
    user = start("kernel-svm")
    model = user.player.run.lesson.model
    go_to(user, "plane")
    before = mark_of(user.page, "plane").xy
    user.drag(user.at(0, 0.9), user.at(0.2, 0.9), user.at(0.4, 0.9))
    assert not np.allclose(mark_of(user.page, "plane").xy, before)
    go_to(user, "query")
    user.drag(user.at_mark("query"), user.at(-1, 3), user.at(-3, 3))
    assert user.page.title == "The new sample gets “C2”"
    assert user.player.run.lesson.model is model


def test_the_search_leads_to_exercise_6_2(start):
    user = start()
    user.click(user.ui.sidebar.search)
    user.type("exercise 6.2")
    user.keys("Return")
    assert "Support vectors (6): 2, 6, 7, 12, 14, 15" in user.words
