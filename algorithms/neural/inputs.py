"""A network's inputs: features, and their squares, products and sines."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from algorithms.arrays import DataError, Floats

SPELLINGS = {"plain": "x{0}", "square": "x{0}^2", "product": "x{0}*x{1}", "sine": "sin(x{0})"}


class Input(NamedTuple):
    kind: str
    features: tuple[int, ...]  # counted from 0

    @classmethod
    def parse(cls, spelling: str, feature_count: int) -> "Input":
        numbers = [int(number) for number in re.findall(r"x(\d{1,4})", spelling)]
        for kind, form in SPELLINGS.items():
            fits = form.count("{") == len(numbers) and form.format(*numbers) == spelling
            if fits and all(1 <= number <= feature_count for number in numbers):
                return cls(kind, tuple(number - 1 for number in numbers))
        raise DataError(
            f"{spelling!r} is no input; write x1, x1^2, x1*x2 or sin(x1), up to x{feature_count}"
        )

    def __str__(self) -> str:
        return SPELLINGS[self.kind].format(*(feature + 1 for feature in self.features))

    def of(self, X: Floats) -> Floats:
        """A sine is sin(πx), which swings about twice over a standardised feature."""
        first, last = X[:, self.features[0]], X[:, self.features[-1]]
        if self.kind == "sine":
            return np.sin(np.pi * first)
        return first if self.kind == "plain" else first * last


def derived(X: Floats, inputs: Sequence[Input]) -> Floats:
    """With no inputs named, the features themselves."""
    return np.column_stack([each.of(X) for each in inputs]) if inputs else X
