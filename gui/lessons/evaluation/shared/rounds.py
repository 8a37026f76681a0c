"""What the two lessons share that train a model again and again, and how many rows they take."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from algorithms.evaluation.validation import lowest
from gui import kit
from gui.data.encoding import one_hot_width
from gui.data.limits import MOST_ROWS
from gui.lessons.evaluation.shared.canvas import SplittingLesson
from gui.page.arithmetic import fine
from gui.text import Listing, Text, _

MOST_CELLS, LEAST_SAMPLE = 250_000, 500
ROWS: kit.Number[int | None] = kit.Number(
    "rows",
    Text("Most rows used"),
    None,
    low=10,
    high=MOST_ROWS,
    whole=True,
    place=kit.Place.MORE,
    help=Text("Of a larger table, a seeded sample is used. Left empty, the limit keeps it quick."),
)


class RoundsLesson(SplittingLesson):
    needs = kit.Needs(kit.Task.CLASSES)
    takes_either_target = True

    @property
    def regression(self) -> bool:
        return self.canvas.regression

    @property
    def measure(self) -> str:
        return _("mean squared error") if self.regression else _("error rate")

    def split_code(self, split: partial[Any]) -> str:
        strata = "np.zeros(len(y))" if self.regression else "y"
        keywords = [f"{name}={value!r}" for name, value in split.keywords.items()]
        return f"{split.func.__name__}({', '.join([strata, *keywords])})"


def limited(
    needs: kit.Needs, dataset: kit.Dataset, settings: kit.Settings, most: int = MOST_ROWS
) -> kit.Needs:
    """Unless the user sets the limit, a wide table gets fewer rows."""
    width = max(one_hot_width(dataset.features), len(dataset.features))
    affordable = max(MOST_CELLS // max(width, 1) // 100 * 100, LEAST_SAMPLE)
    return replace(needs, most_rows=settings[ROWS] or min(affordable, most))


def close_errors(names: Sequence[str], errors: Sequence[float], gap: float) -> list[kit.Formula]:
    """For a question on the lowest error: those within `gap` of it, which no eye could rank."""
    close = [place for place, error in enumerate(errors) if error <= min(errors) + gap]
    if close == lowest(errors):
        return []
    lines: list[kit.Working] = [[f"{names[place]}:", fine(errors[place])] for place in close]
    return [kit.Formula("", [_("These errors are too close to tell apart by eye:"), *lines])]


def check_can_be_split(samples: kit.Samples) -> None:
    sizes = np.bincount(samples.y)
    if samples.classes and np.count_nonzero(sizes > 1) < 2:
        raise kit.Problem(
            Text(
                "“{name}” has only one row, and could not be learned while that row is left "
                "out. Add more rows of that class.",
                name=samples.classes[int(sizes.argmin())],
            )
        )
    if lone := [name for name, size in zip(samples.classes, sizes, strict=False) if size == 1]:
        samples.notes.append(
            Text(
                "A class of one row cannot be learned while that row is left out, so the row "
                "counts as an error: {names}.",
                names=Listing(lone),
            )
        )
    if len(samples) < 2:
        raise kit.Problem(Text("One row cannot be both learned from and left out. Add more rows."))
