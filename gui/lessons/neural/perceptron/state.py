"""What a run of the perceptron lesson has computed."""

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.neural.perceptron import Correction, Epoch, Perceptron, net_input, step
from gui import kit
from gui.lessons.neural.perceptron import settings


class State(kit.Lesson):
    model: Perceptron
    corrections: list[Correction]
    epochs: list[Epoch]

    @property
    def is_signed(self) -> bool:
        return self.settings[settings.RULE] == "sign"

    @property
    def constant_name(self) -> str:
        return "b" if self.is_signed else "θ"

    @property
    def is_xor(self) -> bool:
        X, y = self.samples.X, self.samples.y
        if X.shape != (4, 2) or set(map(tuple, X)) != set(settings.CORNERS):
            return False
        return np.array_equal(y, X[:, 0] != X[:, 1])

    @property
    def has_no_mistake(self) -> bool:
        """Also where the epochs ran out just before the one that would have shown it."""
        return not self.model.mistakes(self.model.unit_).any()

    def written(self, unit: Floats) -> Floats:
        """(w; θ) as the rule writes it, which on ±1 is (w; b). It also converts back."""
        return np.append(unit[:-1], 0.0 - unit[-1]) if self.is_signed else unit

    def label(self, position: float) -> int:
        """Of class 0 or 1, as the rule writes it."""
        return int(2 * position - 1 if self.is_signed else position)

    def line(self, unit: Floats) -> Floats:
        """z = 0 on the canvas."""
        return self.canvas.restrict(self.model.in_data_units(unit))

    def net_inputs(self, unit: Floats) -> Floats:
        return net_input(self.model.x_, unit)

    def answers(self, unit: Floats) -> Integers:
        return step(self.net_inputs(unit)).astype(np.intp)
