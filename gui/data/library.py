"""Every data set that has a name: the built-in tables and the generated shapes."""

from gui.data.builtin import TABLES
from gui.data.dataset import Dataset
from gui.data.generators import SHAPES

NAMES = (*TABLES, *SHAPES)


def load(name: str) -> Dataset:
    return TABLES[name].load() if name in TABLES else SHAPES[name].generate()
