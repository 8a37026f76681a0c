"""The settings that shape a network, in the lessons that have one."""

import re
from dataclasses import dataclass

from gui import kit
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


def layers_parameter(*default: int) -> Sizes:
    return Sizes("layers", Text("Hidden layers"), default, resets=SHAPE_BOUND)


def activation_parameter(default: str) -> kit.Choice[str]:
    options = (
        kit.Option("sigmoid", "Sigmoid"),
        kit.Option("tanh", "tanh"),
        kit.Option("relu", "ReLU"),
        kit.Option("linear", Text("None: linear")),
    )
    return kit.Choice(
        "activation", Text("Activation"), default, options=options, resets=("events",)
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


def penalty_parameter(name: str, label: Text, adds: Text, place: kit.Place) -> kit.Number[float]:
    return kit.Number(
        name, label, 0.0, low=0, high=10, slider=kit.Slider(0.0001, 0.3), place=place, help=adds
    )


L1 = penalty_parameter(
    "l1", Text("L1 penalty"), Text("Adds λ·Σ|w| to the mean error."), kit.Place.MORE
)
L2 = penalty_parameter(
    "l2", Text("L2 penalty λ"), Text("Adds λ/2·Σw² to the mean error."), kit.Place.MORE
)
