"""The lesson on support vector regression, used with the mouse."""

import pytest

from tests.book import mark_of
from tests.gui.window.test_classifiers_by_hand import go_to


def test_epsilon_is_dragged(start):
    user = start("svr")
    go_to(user, "tube")
    x, y = mark_of(user.page, "epsilon").at
    user.drag(user.at_mark("epsilon"), user.at(x, y - 0.5), user.at(x, y - 1))
    assert user.player.run.lesson.model.epsilon_ == pytest.approx(1.5, abs=0.3)


def test_the_tube_follows_a_held_row_only_once_it_leaves_the_tube(start):
    user = start("svr")
    user.keys("End")
    before = mark_of(user.page, "f").xy
    user.press(user.at_row(6))
    user.move(user.at(7, 4.1), user.at(7, 3.9))
    user.wait()
    assert user.player.run.samples.values[6] == pytest.approx(3.9, abs=0.05)
    assert mark_of(user.page, "f").xy == pytest.approx(before, abs=1e-6)
    user.move(user.at(7, 2))
    user.wait()
    assert mark_of(user.page, "f").xy != pytest.approx(before, abs=0.01)
    user.release(user.at(7, 2))


def test_the_new_sample_slides_along_f(start):
    user = start("svr")
    go_to(user, "query")
    user.drag(user.at_mark("query"), user.at(5, 5), user.at(3, 5))
    assert user.page.values["prediction"] == pytest.approx(0.42 * 3 + 1.26, abs=0.03)


def test_the_search_leads_to_exercise_6_8_and_an_offer_to_the_gaussian_kernel(start):
    user = start()
    user.click(user.ui.sidebar.search)
    user.type("exercise 6.8")
    user.keys("Return")
    assert "Support vectors (9): 1, 2, 4, 9, 10, 11, 15, 16, 17" in user.words
    user.click(user.ui.explanation.offer_buttons[0])
    assert user.player.run.lesson.model.kernel == "gaussian"
