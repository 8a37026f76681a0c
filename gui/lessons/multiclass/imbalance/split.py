"""Which class is positive, and which rows are trained on, tested on or set aside."""

import copy

import numpy as np

from algorithms.arrays import Integers
from algorithms.evaluation.splits import hold_out, shuffled_by_class
from gui import kit
from gui.lessons.multiclass.imbalance.settings import RATIO

FEWEST_ROWS = 2  # of a class: one to train on and one to test on


def with_rare_positive(samples: kit.Samples, settings: kit.Settings) -> kit.Samples:
    """Unless the user has named one, the positive class is the smaller."""
    negatives, positives = np.bincount(samples.y)
    if samples.positive is not None or positives <= negatives:
        return samples
    named = settings.changed([kit.POSITIVE.to(samples.classes[0].original)])
    return kit.Samples(samples.dataset, samples.needs, named)


def can_be_split(samples: kit.Samples) -> bool:
    return len(samples.test_rows) > 0 or bool(np.bincount(samples.y).min() >= FEWEST_ROWS)


def split(samples: kit.Samples, settings: kit.Settings) -> kit.Samples:
    """Thinned to the chosen ratio, with a share of each class held out if no rows are yet."""
    order = shuffled_by_class(samples.y, settings[kit.SEED])
    sizes = _thinned_sizes(np.bincount(samples.y).tolist(), settings[RATIO])
    members = [order[samples.y[order] == label][:size] for label, size in enumerate(sizes)]
    kept = np.sort(np.concatenate(members))
    tested = np.zeros(len(kept), dtype=bool)
    if len(samples.test_rows) == 0:
        tested = hold_out(samples.y[kept], settings[kit.TEST_SHARE], settings[kit.SEED]) == 0
    return _narrowed(samples, kept[~tested], kept[tested])


def _thinned_sizes(sizes: list[int], ratio: float | None) -> list[int]:
    if ratio is None:
        return sizes
    negatives, positives = sizes
    wanted = (min(negatives, positives * ratio), min(positives, negatives / ratio))
    return [max(round(size), FEWEST_ROWS) for size in wanted]


def _narrowed(samples: kit.Samples, trained: Integers, tested: Integers) -> kit.Samples:
    narrowed = copy.copy(samples)
    narrowed.test_rows = np.union1d(samples.test_rows, samples.rows[tested])
    narrowed.rows, narrowed.values = samples.rows[trained], samples.values[trained]
    narrowed.X = narrowed.X_with_gaps = samples.X_with_gaps[trained]
    narrowed.y = samples.y[trained]
    narrowed.fill_from(slice(None))
    return narrowed
