"""The declarations that this chapter's lessons share."""

import re
from dataclasses import dataclass, replace

from gui import kit
from gui.kit import models
from gui.page.parameters import plain
from gui.text import Text

MOST_LAYERS, MOST_UNITS = 6, 64
# What means nothing for a network of another shape.
SHAPE_BOUND = ("weights", "events", "update")


@dataclass(frozen=True, eq=False)
class Sizes(kit.Parameter[tuple[int, ...]]):
    def parse(self, typed: str) -> tuple[int, ...]:
        parts = re.split(r"[\s,;、]+", plain(typed).strip("()[] ").lower())
        if parts in ([""], ["0"], ["none"]):
            return ()
        is_size = [
            bool(re.fullmatch(r"[1-9]\d?", part)) and int(part) <= MOST_UNITS for part in parts
        ]
        if len(parts) > MOST_LAYERS or not all(is_size):
            raise self._refusal(typed)
        return tuple(map(int, parts))

    def spell(self, value: tuple[int, ...]) -> str:
        return super().spell(value) or "0"

    def expects(self) -> Text:
        return Text(
            "the units of up to {layers} hidden layers, such as 4, 2, with up to {units} in each",
            layers=MOST_LAYERS,
            units=MOST_UNITS,
        )


LAYERS = Sizes("layers", Text("Hidden layers"), (6, 4), resets=SHAPE_BOUND)
ACTIVATION = kit.Choice(
    "activation",
    Text("Activation"),
    "tanh",
    options=(
        kit.Option("sigmoid", "Sigmoid"),
        kit.Option("tanh", "tanh"),
        kit.Option("relu", "ReLU"),
        kit.Option("linear", Text("None: linear")),
    ),
    resets=("events",),
)
RATE: kit.Number[float | None] = kit.Number(
    "learning_rate", Text("Learning rate η"), None, low=1e-6, high=100, slider=kit.Slider(0.01, 10)
)
EPOCHS: kit.Number[int | None] = kit.Number(
    "epochs", Text("Epochs"), None, low=1, high=100_000, whole=True
)
START = kit.Choice(
    "start",
    Text("Start"),
    "random",
    options=(
        kit.Option("random", Text("Random, about 0")),
        kit.Option("book", Text("Random in (0, 1)")),
    ),
    place=kit.Place.MORE,
)
WEIGHTS = kit.Numbers(
    "weights",
    Text("Starting weights"),
    None,
    place=kit.Place.MORE,
    bound_to_data=True,
    resets=("events",),
    help=Text("Layer by layer and unit by unit: a unit's weights, and then its threshold."),
)
L1 = kit.Number(
    "l1",
    Text("L1 penalty"),
    0.0,
    low=0,
    high=10,
    slider=kit.Slider(0.0001, 0.3),
    place=kit.Place.MORE,
    help=Text("Adds λ·Σ|w| to the mean error."),
)
L2 = replace(
    L1, name="l2", label=Text("L2 penalty λ"), help=Text("Adds λ/2·Σw² to the mean error.")
)
# An example turns these two off to keep its numbers friendly. They are bound to its data, so that
# the next table gets them back.
STANDARDIZE = replace(models.STANDARDIZE, bound_to_data=True)
SHUFFLE = kit.Choice(
    "shuffle",
    Text("Shuffle the rows"),
    True,
    options=kit.ON_OR_OFF,
    place=kit.Place.MORE,
    bound_to_data=True,
)
NETWORK_OUTPUTS = {"loss": "model.mean_error(X, model.y_)", "epochs": "model.epoch_"}
