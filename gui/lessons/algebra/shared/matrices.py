"""The matrix that three lessons share: its parameter, its working, and examples to open on."""

import re
from dataclasses import dataclass

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import Floats
from gui import kit
from gui.page.arithmetic import Expression, given
from gui.page.parameters import plain, read_number, spelling
from gui.text import Text

LARGEST_ENTRY = 1000
MOST_DECIMALS = 9


class Entries(kit.Parameter[tuple[float, ...]]):
    """As many numbers as the default has. Four are a matrix, row by row."""

    def parse(self, typed: str) -> tuple[float, ...]:
        parts = re.findall(r"[^\s,;、()\[\]]+", plain(typed))
        numbers = [read_number(part) for part in parts]
        entries = [each for each in numbers if each is not None and abs(each) <= LARGEST_ENTRY]
        if not len(entries) == len(parts) == len(self.default):
            raise self._refusal(typed)
        return tuple(round(entry, MOST_DECIMALS) + 0.0 for entry in entries)

    def expects(self) -> Text:
        return Text(
            "{count} numbers from −{most} to {most}, such as {usual}",
            count=len(self.default),
            most=LARGEST_ENTRY,
            usual=self.spell(self.default),
        )

    def spell(self, value: tuple[float, ...]) -> str:
        return "; ".join(spelling(value[start : start + 2]) for start in range(0, len(value), 2))


MATRIX = Entries(
    "matrix",
    Text("Matrix A, row by row"),
    (1.5, -0.4, -0.4, 0.9),
    help=Text("Type four numbers, or drag the columns a₁ and a₂ on the canvas."),
)
ANGLE = kit.Number(
    "angle", Text("Angle of the unit vector (°)"), 30.0, low=0, high=360, effect=kit.Effect.VIEW
)
MATRIX_SYMBOL = kit.Symbol("A", "A", Text("The matrix"), ("grid", "column", "grip"))


def matrix_change(A: Floats) -> kit.Change:
    return MATRIX.to(tuple(A.ravel().tolist()))


def given_matrix(A: Floats) -> kit.Working:
    return ["A =", given(A)]


def determinant_terms(A: Floats) -> Expression:
    (a, b), (c, d) = A
    return given(a) * given(d) - given(b) * given(c)


def degrees(angle: float) -> str:
    return f"{kit.exact(round(angle, 1))}°"


def fish() -> kit.Dataset:
    """It has a head and a top, so that any turn or mirroring shows."""
    body = heading(np.linspace(-150, 150, 31)).T * (1.2, 0.62) + (0.25, 0)
    tail = [(-0.95, 0.2), (-1.12, 0.3), (-1.28, 0.42), (-1.45, 0.55), (-1.4, 0.36), (-1.35, 0.18)]
    fin = [(0.38, 0.77), (0.22, 0.9), (0.04, 1.0), (-0.15, 1.06), (-0.17, 0.9), (-0.2, 0.74)]
    xy = np.vstack([body, tail, np.multiply(tail, (1, -1)), (-1.32, 0), fin, (1.0, 0.22)]).round(2)
    return kit.labelled_points(Text("A fish"), xy, np.zeros(len(xy), dtype=np.intp), 4)


def with_matrix(A: Floats, *changes: kit.Change) -> kit.Given:
    """For a problem. The fish plays no part, but shows what A does once the lesson is opened."""
    return kit.Given(fish(), (matrix_change(A), *changes))


@dataclass(frozen=True)
class Preset:
    name: str
    title: Text
    entries: tuple[float, ...]

    def example(self) -> kit.Example:
        return kit.Example(self.name, self.title, fish, (MATRIX.to(self.entries),))


GENERAL = Preset("general", Text("A slanting map"), (1.2, -1.0, 0.9, 0.5))
ROTATION = Preset("rotation", Text("A rotation"), (0.6, -0.8, 0.8, 0.6))
REFLECTION = Preset("reflection", Text("A reflection"), (0.6, 0.8, 0.8, -0.6))
SHEAR = Preset("shear", Text("A shear"), (1.0, 1.0, 0.0, 1.0))
SINGULAR = Preset("singular", Text("A singular matrix"), (1.6, 0.8, 0.8, 0.4))
