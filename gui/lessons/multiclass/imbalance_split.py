"""Which class is positive, and which rows are trained on, tested on or set aside."""

import copy

import numpy as np

from algorithms.arrays import Integers
from gui.lessons.lesson import SEED
from gui.lessons.multiclass.imbalance_settings import RATIO, TEST_SHARE
from gui.lessons.samples import POSITIVE, Samples
from gui.page.parameters import Settings

FEWEST_ROWS = 2  # of a class: one to train on and one to test on


def with_rare_positive(samples: Samples, settings: Settings) -> Samples:
    """Unless the user has named one, the positive class is the smaller."""
    negatives, positives = np.bincount(samples.y)
    if samples.positive is not None or positives <= negatives:
        return samples
    named = settings.changed([POSITIVE.to(samples.classes[0].original)])
    return Samples(samples.dataset, samples.needs, named)


def can_be_split(samples: Samples) -> bool:
    return len(samples.test_rows) > 0 or bool(np.bincount(samples.y).min() >= FEWEST_ROWS)


def split(samples: Samples, settings: Settings) -> Samples:
    """Thinned to the chosen ratio, with a share of each class held out if no rows are yet."""
    # A ticket for each row instead of a shuffle, so that one more point barely changes the split.
    tickets = np.random.default_rng(settings[SEED]).random(len(samples))
    order = np.argsort(tickets)
    trained, tested = [], []
    for label, size in enumerate(_thinned_sizes(np.bincount(samples.y).tolist(), settings[RATIO])):
        members = order[samples.y[order] == label][:size]
        held = min(max(int(settings[TEST_SHARE] * len(members) + 0.5), 1), len(members) - 1)
        held = 0 if len(samples.test_rows) else held
        tested.append(members[:held])
        trained.append(members[held:])
    return _narrowed(samples, np.sort(np.concatenate(trained)), np.concatenate(tested))


def _thinned_sizes(sizes: list[int], ratio: float | None) -> list[int]:
    if ratio is None:
        return sizes
    negatives, positives = sizes
    wanted = (min(negatives, positives * ratio), min(positives, negatives / ratio))
    return [max(round(size), FEWEST_ROWS) for size in wanted]


def _narrowed(samples: Samples, trained: Integers, tested: Integers) -> Samples:
    narrowed = copy.copy(samples)
    narrowed.test_rows = np.union1d(samples.test_rows, samples.rows[tested])
    narrowed.rows, narrowed.values = samples.rows[trained], samples.values[trained]
    narrowed.X, narrowed.y = samples.X[trained], samples.y[trained]
    return narrowed
