"""The book's names for a network's parts, and reading them back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from algorithms.neural.gradient_check import Weight
from gui import kit
from gui.page.parameters import plain, read_number

WEIGHT_NAME = re.compile(r"([vwγθ])(?:\(([1-9])\))?(?:(\d{1,6}),)?(\d{1,6})")


@dataclass(frozen=True)
class Names:
    """Layer 0 is the first that has weights, so the inputs are layer −1."""

    sizes: Sequence[int]  # from the inputs to the outputs

    @property
    def last(self) -> int:
        return len(self.sizes) - 2

    def value(self, layer: int, unit: int) -> str:
        return self._name("bŷ", layer, unit) if layer >= 0 else f"x{kit.subscript(unit + 1)}"

    def net(self, layer: int, unit: int) -> str:
        return self._name("αβ", layer, unit)

    def term(self, layer: int, unit: int) -> str:
        return self._name("eg", layer, unit)

    def weight(self, weight: Weight) -> str:
        if weight.source is None:
            return self._name("γθ", weight.layer, weight.unit)
        return self._name("vw", weight.layer, weight.source, weight.unit)

    def every_weight(self) -> Iterator[Weight]:
        """In the order of the `weights` setting."""
        for layer in range(self.last + 1):
            for unit in range(self.sizes[layer + 1]):
                for source in (*range(self.sizes[layer]), None):
                    yield Weight(layer, unit, source)

    def read(self, typed: str) -> Weight | None:
        """None for what this network does not have."""
        text = re.sub(r"[\s_]", "", plain(typed).lower())
        found = WEIGHT_NAME.fullmatch(text.replace("gamma", "γ").replace("theta", "θ"))
        if found is None:
            return None
        letter, depth, source, unit = found.groups()
        if letter in "vw" and source is None and len(unit) == 2:
            source, unit = unit[0], unit[1]
        layer = self.last if letter in "wθ" else int(depth or 1) - 1
        if (letter in "vw") != (source is not None) or (letter in "vγ" and layer >= self.last):
            return None
        if not (
            0 < int(unit) <= self.sizes[layer + 1] and 0 < int(source or 1) <= self.sizes[layer]
        ):
            return None
        return Weight(layer, int(unit) - 1, None if source is None else int(source) - 1)

    def read_values(self, typed: str) -> dict[Weight, float] | None:
        """Of a text such as “v11=0.5, θ1=0”. None if any part of it is wrong."""
        values = {}
        for part in filter(None, re.split(r"[\s,;、]+(?=[^\W\d]|$)", plain(typed))):
            name, _, number = part.partition("=")
            weight, value = self.read(name), read_number(number)
            if weight is None or value is None:
                return None
            values[weight] = value
        return values

    def spell_values(self, values: dict[Weight, float]) -> str:
        return ", ".join(f"{plain(self.weight(each))}={value!r}" for each, value in values.items())

    def _name(self, letters: str, layer: int, *places: int) -> str:
        """`letters` are a hidden layer's and the output layer's."""
        is_hidden = layer < self.last
        depth = f"⁽{kit.superscript(layer + 1)}⁾" if is_hidden and self.last > 1 else ""
        separator = "," if max(places) >= 9 else ""
        numbers = separator.join(kit.subscript(place + 1) for place in places)
        return letters[0 if is_hidden else 1] + depth + numbers
