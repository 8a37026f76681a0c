import numpy as np
import pytest

from gui import kit
from gui.engine.run import Run
from gui.kit import models
from gui.kit.configured_model import ConfiguredModel
from gui.lessons.ensembles.bagging import learners, surface
from gui.lessons.ensembles.shared.base_learners import LISTED
from tests.book import pages_of, run_of, scene_of, table


@pytest.mark.parametrize("example", ["figure-8.6", "noise", "forest", "bias"])
def test_the_leaves_rectangles_give_the_vote_that_each_point_would_get(example):
    lesson = run_of("bagging", example=example).lesson
    canvas, trees = lesson.canvas, lesson.model.learners_
    lines = [np.linspace(axis.low, axis.high, 30) for axis in canvas.axes]
    if (split := trees[0].root_.split).attribute in canvas.shown:
        lines[canvas.shown.index(split.attribute)][0] = split.threshold
    xy = np.column_stack([each.ravel() for each in np.meshgrid(*lines)])
    assert (surface.vote_of_trees(canvas, trees, xy) == lesson.model.predict(canvas.lift(xy))).all()


def test_exercise_8_5_sets_stumps_beside_the_trees_of_figure_8_6():
    stumps, trees = (run_of("bagging", example=each) for each in ("exercise-8.5", "figure-8.6"))
    assert (stumps.lesson.whole_trees.copies_ == stumps.lesson.model.copies_).all()
    first, _second, _third = pages_of(stumps, "trees")
    for size, stumps_wrong, trees_wrong in (map(int, row.cells) for row in first.table.rows):
        assert trees_wrong == round(17 * trees.lesson.training_errors[size - 1]) < stumps_wrong
    assert "not bias" in pages_of(stumps, "result")[0].caption


def test_the_vote_beats_one_tree_on_noisy_points_and_varies_less():
    run = run_of("bagging", example="noise")
    errors, disagreements = run.lesson.held_out_errors, run.lesson.disagreements
    assert errors[-1] < errors[0]
    assert errors[-1] == pytest.approx(1 - run.result()["held_out_accuracy"])
    assert disagreements[-1].share < disagreements[0].share / 2


@pytest.mark.parametrize("learner", LISTED)
def test_every_listed_model_can_be_the_base_learner(learner):
    changes = [learners.LEARNER.to(learner), learners.TREES.to(3), learners.ATTRIBUTES.to(1)]
    run = Run(scene_of("bagging", example="stable").with_changes(changes)).advance()
    assert run.result()["accuracy"] > 0.8
    assert all(run.page(index).figures for index in range(len(run.steps)))


def test_a_table_beyond_the_limit_is_sampled_at_once_and_the_model_list_refuses_it(monkeypatch):
    monkeypatch.setattr(models, "MOST_BAGGED_CELLS", 1)
    dataset = kit.SHAPES["moons"].generate(kit.Recipe(400))
    run = Run(scene_of("bagging").with_data(dataset))
    assert len(run.samples) == 200
    with pytest.raises(kit.Problem, match="up to 50 rows"):
        ConfiguredModel.of("forest", run.samples, run.scene.settings).untrained()


def test_learners_that_fit_their_samples_are_not_called_too_simple():
    deep = run_of("bagging", "watermelon-3.0a", depth=10, trees=1, seed=6)
    assert "too simple" not in pages_of(deep, "result")[0].caption
    assert "too simple" in pages_of(run_of("bagging", example="bias"), "result")[0].caption


def test_a_sample_that_holds_every_row_once_is_not_said_to_repeat_any():
    run = run_of("bagging", table([[1], [2], [3], [4]], [0, 0, 1, 1]), seed=8)
    (page,) = pages_of(run, "sample")
    assert page.values["out_of_bag"] == 0
    assert "A row may come up" in page.caption
