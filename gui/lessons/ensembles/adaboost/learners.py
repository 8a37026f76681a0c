"""The base learner: a stump, a tree, or another model of the list, and the stumps set by hand."""

from typing import Any

import numpy as np

from algorithms.evaluation.candidates import Model
from algorithms.trees import DecisionTree, Split
from gui import kit
from gui.kit import models
from gui.lessons.ensembles.shared.base_learners import MODEL_SETTINGS, TREE_SETTINGS, BaseLearner
from gui.text import Text

BASE = BaseLearner.usually("stump", resets=("stumps",))
LEARNER, DEPTH = BASE.choice, BASE.depth_parameter()


def takes_own_stumps(settings: kit.Settings) -> bool:
    return settings[LEARNER] == "stump" and not settings[RESAMPLE]


CRITERION = kit.Choice(
    "criterion",
    Text("Best stump by"),
    "error",
    options=(
        kit.Option("error", Text("Weighted error")),
        kit.Option("gini", Text("Gini index")),
        kit.Option("entropy", Text("Information entropy")),
    ),
    applies=lambda settings: settings[LEARNER] == "stump",
)
RESAMPLE = kit.Choice(
    "resample",
    Text("Weights act by"),
    False,
    options=(kit.Option(False, Text("Re-weighting")), kit.Option(True, Text("Re-sampling"))),
    help=Text("Only trees take weights. Any other learner is trained on rows drawn by them."),
    resets=("stumps",),
    applies=BASE.is_tree,
)
STUMPS = kit.Numbers(
    "stumps",
    Text("Your own stumps"),
    None,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("Three numbers for each: the round, the feature's number from 1, and the threshold."),
    applies=takes_own_stumps,
)
PARAMETERS = (LEARNER, CRITERION, DEPTH, RESAMPLE, STUMPS, *MODEL_SETTINGS, *TREE_SETTINGS)


def is_idle(lesson: kit.Lesson, parameter: kit.Parameter[Any]) -> bool:
    """It is a setting of another base learner."""
    settings = lesson.settings
    if parameter is kit.SEED:
        return BASE.is_tree(settings) and not settings[RESAMPLE]
    is_for_deeper_trees = parameter in TREE_SETTINGS and settings[LEARNER] == "stump"
    return is_for_deeper_trees or BASE.ignores(lesson, parameter)


def base_tree(settings: kit.Settings) -> DecisionTree:
    if settings[LEARNER] == "tree":
        return DecisionTree(settings[models.TREE_ALGORITHM], max_depth=settings[DEPTH])
    algorithm = "id3" if settings[CRITERION] == "entropy" else settings[CRITERION]
    return DecisionTree(algorithm, max_depth=1)


def base_learner(lesson: kit.Lesson) -> Model:
    settings = lesson.settings
    return base_tree(settings) if BASE.is_tree(settings) else BASE.listed_model(lesson).untrained()


def own_stumps(lesson: kit.Lesson) -> dict[int, Split]:
    """By round."""
    typed, X = lesson.settings[STUMPS], lesson.samples.X
    if not typed or not takes_own_stumps(lesson.settings):
        return {}
    triples = np.reshape(typed, (-1, 3)).tolist() if len(typed) % 3 == 0 else []
    stumps = {
        int(t): Split(int(feature) - 1, threshold)
        for t, feature, threshold in triples
        if t >= 1 and t.is_integer() and feature in range(1, X.shape[1] + 1)
        if 0 < np.count_nonzero(X[:, int(feature) - 1] <= threshold) < len(X)
    }
    if 3 * len(stumps) == len(typed):
        return stumps
    lesson.ignored[STUMPS] = Text(
        "stumps needs three numbers for each stump: a round of its own, a feature from 1 to "
        "{count}, and a threshold with rows on both sides.",
        count=X.shape[1],
    )
    return {}


def choosing(earlier: dict[int, Split], t: int, stump: Split) -> tuple[kit.Change, ...]:
    """Later rounds go back to the algorithm, since their weights have changed."""
    stumps = {**{each: split for each, split in earlier.items() if each < t}, t: stump}
    triples = [(each, split.attribute + 1, split.threshold) for each, split in stumps.items()]
    return (STUMPS.to(tuple(np.array(triples, dtype=np.float64).ravel().tolist())),)
