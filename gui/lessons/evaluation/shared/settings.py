"""The parameters and example tables that more than one evaluation lesson has."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from gui import kit
from gui.kit.models import CLASSIFIER, DEPTH, FINE_SETTINGS, K
from gui.lessons.evaluation.shared.ready_scores import SCORES
from gui.page.parameters import LARGEST_NUMBER
from gui.text import Name, Text

THRESHOLD: kit.Number[float | None] = kit.Number(
    "threshold",
    Text("Threshold t"),
    None,
    low=-LARGEST_NUMBER,
    high=LARGEST_NUMBER,
    effect=kit.Effect.PREDICTION,
    bound_to_data=True,
    help=Text("A sample is called positive if its score is at least this."),
)
TESTING = (CLASSIFIER, K, DEPTH, kit.POSITIVE, SCORES, kit.TEST_SHARE, *FINE_SETTINGS, kit.SEED)
SPLIT_SYMBOLS = (
    kit.Symbol("T", "T", Text("The test rows"), ("tested",)),
    kit.Symbol("S", "S", Text("The training rows"), ("training",)),
)
THRESHOLD_SYMBOL = kit.Symbol(
    "t", "t", Text("The threshold on the scores"), ("threshold", "t", "model")
)


def reshuffle(settings: kit.Settings) -> kit.Offer:
    next_seed = (settings[kit.SEED] + 1) % int(kit.SEED.high)
    return kit.Offer(Text("Reshuffle"), (kit.SEED.to(next_seed),))


def score_table(scores: Sequence[float], signs: str) -> kit.Dataset:
    classes = (Name("negative", chinese="坏瓜"), Name("positive", chinese="好瓜"))
    labels = np.array([sign == "+" for sign in signs], dtype=np.float64)
    columns = (
        kit.Column(Name("score", chinese="得分"), np.array(scores)),
        kit.Column(Name("label", chinese="标记"), labels, classes, kit.Role.TARGET),
    )
    return kit.Dataset(Text("A table of scores"), columns)


_SCORES = (0.55, 0.9, 0.3, 0.7, 0.52, 0.1, 0.8, 0.35, 0.6, 0.2, 0.65, 0.4)
HOMEWORK = kit.Example(
    "homework", Text("A table of scores"), partial(score_table, _SCORES, "-+--+-+++-+-")
)
OVERLAP = kit.Example(
    "overlap",
    Text("Two classes that overlap"),
    partial(kit.filling_shape, "blobs", kit.Recipe(100, noise=0.85, ratio=1.3, seed=4)),
)
BREAST_CANCER = kit.built_in("breast-cancer", Text("Breast cancer"), "breast-cancer")
rare_class = partial(kit.filling_shape, "blobs", kit.Recipe(400, noise=1.0, ratio=15, seed=5))
