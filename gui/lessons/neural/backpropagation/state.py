"""What a run of the backpropagation lesson has computed."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats
from algorithms.neural.gradient_check import Weight, numerical_slope
from algorithms.neural.layers import Layers
from algorithms.neural.network import Checkpoint
from algorithms.neural.propagation import CrossEntropy, LinearSquaredError, Rule, Update, update
from gui.lessons.neural.backpropagation import settings
from gui.lessons.neural.backpropagation.names import Names
from gui.lessons.neural.shared.network_state import Model, NetworkState
from gui.text import Text

MOST_SHOWN = 3  # units of a layer


@dataclass(frozen=True, eq=False)
class Training:
    """Standard or accumulated BP, with the mean error at each checkpoint."""

    name: Text
    model: Model
    updates_per_epoch: int
    checkpoints: list[Checkpoint] = field(default_factory=list)
    errors: list[float] = field(default_factory=list)


class State(NetworkState):
    """Its `model` is the one that standard BP trains."""

    names: Names
    untyped: Layers  # the start, before any weight is set by name
    typed: dict[Weight, float]
    batch: list[int]  # positions among the samples; the first is followed
    worked: Update  # the update on the batch
    standard: Training
    accumulated: Training

    @property
    def trainings(self) -> list[Training]:
        return [self.standard, self.accumulated]

    @property
    def start(self) -> Layers:
        return self.model.start_

    @property
    def rule(self) -> Rule:
        return self.model.stages_[-1].rule

    @property
    def y(self) -> Floats:
        """What the outputs should be for the followed row."""
        return self.model.y_[self.followed, :]

    @property
    def has_cross_entropy(self) -> bool:
        return isinstance(self.model.criterion, CrossEntropy)

    @property
    def has_book_output(self) -> bool:
        """Logistic outputs with the squared error, so that g has the sigmoid's slope in it."""
        return not isinstance(self.model.criterion, LinearSquaredError)

    @property
    def edge(self) -> Weight:
        """The weight that is followed."""
        return self.names.read(self.settings[settings.EDGE]) or Weight(self.names.last, 0, 0)

    def values(self, layer: int) -> Floats:
        """Of the followed row; layer −1 is the inputs."""
        return self.worked.outputs[layer + 1][0, :]

    def terms(self, layer: int) -> Floats:
        return self.worked.terms[layer][0, :]

    def units(self, layer: int) -> list[int]:
        """The few that are shown: any that the followed weight touches, then those not at 0."""
        edge = self.edge
        touched = {edge.layer: edge.unit, edge.layer - 1: edge.source}.get(layer)
        others = np.argsort(self.values(layer) == 0, kind="stable")[:MOST_SHOWN].tolist()
        return list(dict.fromkeys(others if touched is None else [touched, *others]))[:MOST_SHOWN]

    def update_on(self, rows: list[int] | slice) -> Update:
        model = self.model
        x, y = model.x_[rows], model.y_[rows]
        return update(self.start, x, y, model.hidden, model.criterion, self.rule)

    @cached_property
    def on_every_row(self) -> Update:
        return self.update_on(slice(None))

    def batch_error(self, layers: Layers) -> float:
        return self.model.mean_error(self.samples.X[self.batch], self.model.y_[self.batch], layers)

    def error_at(self, value: float) -> float:
        """With the followed weight at that value."""
        return self.batch_error(self.edge.set_in(self.start, value))

    def tried_slope(self) -> float:
        w = self.edge.value_in(self.start)
        return numerical_slope(self.error_at, w, self.settings[settings.EPSILON])

    def outputs_with(self, layers: Layers) -> list[Floats]:
        return self.model.outputs(self.samples.X[self.batch], layers)
