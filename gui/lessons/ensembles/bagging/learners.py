"""The base learner: a tree, a stump, or another model of the list."""

from dataclasses import replace

from algorithms.ensembles import Bagging
from algorithms.trees import DecisionTree
from gui import kit
from gui.data.encoding import one_hot_width
from gui.kit import model_code, models
from gui.kit.model_code import SCALER, ModelWithCode
from gui.lessons.ensembles.shared.base_learners import (
    MODEL_SETTINGS,
    MOST_LISTED_ROWS,
    TREE_SETTINGS,
    BaseLearner,
)
from gui.text import Text

TREES = replace(models.TREES, default=25, place=kit.Place.PANEL, bound_to_data=True)
BASE = BaseLearner.usually("tree")
LEARNER, DEPTH = BASE.choice, BASE.depth_parameter()
ATTRIBUTES: kit.Number[int | None] = kit.Number(
    "attributes",
    Text("Attributes drawn k"),
    None,
    low=1,
    high=1000,
    whole=True,
    help=Text(
        "Each node chooses among only so many attributes, drawn at random: a random forest. The "
        "book recommends log₂ d. Left empty, every node sees them all, which is plain Bagging."
    ),
    applies=BASE.is_tree,
)
PARAMETERS = (TREES, LEARNER, ATTRIBUTES, DEPTH, *MODEL_SETTINGS, *TREE_SETTINGS)


def most_rows(dataset: kit.Dataset, settings: kit.Settings) -> int:
    if not BASE.is_tree(settings):
        return MOST_LISTED_ROWS
    d = one_hot_width(dataset.features)
    classes = len(dataset.target.categories or ()) if dataset.target else 0
    return models.most_bagged_rows(settings[TREES], min(settings[ATTRIBUTES] or d, d), classes)


def untrained(lesson: kit.Lesson) -> ModelWithCode:
    settings = lesson.settings
    size, seed = settings[TREES], settings[kit.SEED]
    if BASE.is_tree(settings):
        depth = 1 if settings[LEARNER] == "stump" else settings[DEPTH]
        tree = DecisionTree(settings[models.TREE_ALGORITHM], max_depth=depth)
        k, d = settings[ATTRIBUTES], len(lesson.samples.features)
        return model_code.bagged_trees(tree, size, k if k and k < d else None, seed)
    listed = BASE.listed_model(lesson)
    theirs = listed.model_type.build(lesson.samples, settings).code
    theirs = kit.pipeline_code(SCALER if listed.scales else "", theirs)
    code = f"ensemble.BaggingClassifier({theirs}, n_estimators={size}, random_state=0)"
    return ModelWithCode(Bagging(listed.untrained(), size, seed=seed), code)
