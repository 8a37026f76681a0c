"""What a run of the network lesson has computed."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Labels
from algorithms.neural.inputs import Input
from algorithms.neural.layers import Layers
from algorithms.neural.propagation import Update
from gui import kit
from gui.lessons.neural.shared.network_state import NetworkState
from gui.text import Name, Text

MOST_MEASURED = 2000  # rows, of which the error is taken at each checkpoint


@dataclass(frozen=True, eq=False)
class Moment:
    """A checkpoint, with its errors."""

    epoch: int
    layers: Layers
    training_error: float
    test_error: float | None


@dataclass(frozen=True, eq=False)
class OpenedUpdate:
    epoch: int  # both counted from 1
    batch: int
    before: Layers
    made: Update


def spread_over(count: int) -> slice:
    return slice(0, count, -(-count // MOST_MEASURED) or 1)


class State(NetworkState):
    trained: Integers  # positions among the samples; the first sample is always one of them
    test_rows: Integers  # of the table
    moments: list[Moment]

    @cached_property
    def X(self) -> Floats:
        return self.samples.X[self.trained]

    @cached_property
    def test(self) -> tuple[Floats, Labels]:
        """Without the rows of a class that was never trained on, which have no output."""
        X, y = self.samples.features_of(self.test_rows), self.samples.targets_of(self.test_rows)
        known = (y >= 0) | (not self.samples.classes)
        return X[known], y[known]

    @property
    def inputs(self) -> list[Input]:
        plain = [Input("plain", (feature,)) for feature in range(self.X.shape[1])]
        return self.model.inputs_ or plain

    @cached_property
    def first_outputs(self) -> list[Floats]:
        """Of the followed row before training: the inputs, and then each layer, as (1, units)."""
        return self.model.outputs(self.X[:1], self.model.start_)

    @property
    def first_error(self) -> float:
        return self.model.mean_error(self.X[:1], self.model.y_[:1], self.model.start_)

    def measured(self, epoch: int) -> slice:
        """The training rows that the network had been given by then."""
        return spread_over(self.model.stage_of(max(epoch - 1, 0)).rows)

    def training_error(self, epoch: int, layers: Layers) -> float:
        rows = self.measured(epoch)
        return self.model.mean_error(self.X[rows], self.model.y_[rows], layers)

    def moment(self, epoch: int, layers: Layers) -> Moment:
        model, (X, y) = self.model, self.test
        tested = spread_over(len(X))
        test = model.mean_error(X[tested], model.targets_of(y[tested]), layers) if len(X) else None
        return Moment(epoch, layers, self.training_error(epoch, layers), test)

    def batch_count(self, epoch: int) -> int:
        stage = self.model.stage_of(epoch - 1)
        return -(-stage.rows // (stage.batch_size or 1))

    def batch_rows(self, epoch: int, batch: int) -> Integers:
        size = self.model.stage_of(epoch - 1).batch_size or 1
        return self.model.order_of(epoch - 1)[(batch - 1) * size : batch * size]

    def opened(self, epoch: int, batch: int) -> OpenedUpdate:
        """Made again from the checkpoint before it."""
        start = next(each for each in reversed(self.moments) if each.epoch < epoch)
        layers = self.model.advanced(start.layers, range(start.epoch, epoch - 1))
        with np.errstate(all="ignore"):
            for number, made in enumerate(self.model.updates(layers, epoch - 1), 1):
                if number == batch:
                    break
                layers = made.layers
        return OpenedUpdate(epoch, batch, layers, made)

    def input_table(self) -> kit.Dataset:
        """The training rows as the network sees them."""
        columns = [
            kit.Column(Name(str(each)), values.copy())
            for each, values in zip(self.inputs, self.model.x_.T, strict=True)
        ]
        target = self.samples.target
        assert target is not None
        y = self.samples.values[self.trained] if self.samples.classes else self.model.y_[:, 0]
        columns.append(replace(target, values=y, role=kit.Role.TARGET))
        return kit.Dataset(Text("The network's inputs"), tuple(columns))
