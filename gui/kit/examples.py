"""Making a lesson's examples."""

from dataclasses import replace
from functools import partial

import numpy as np

from gui.data import library
from gui.data.dataset import Dataset
from gui.engine.lesson import Example
from gui.page.parameters import Change
from gui.text import Text


def built_in(name: str, title: Text, table: str, *changes: Change) -> Example:
    """An example on one of the library's tables or shapes."""
    return Example(name, title, partial(library.load, table), changes)


def holding_out(dataset: Dataset, *, every: int) -> Dataset:
    return replace(dataset, held_out=np.arange(every - 1, dataset.row_count, every))
