"""What the perceptron lesson declares."""

from dataclasses import replace

from gui import kit
from gui.lessons.neural.shared.settings import SHUFFLE, STANDARDIZE
from gui.text import Text

IDEA = Text(
    "One neuron draws one straight line. Each row that it gets wrong turns the line, until no "
    "mistake is left, if a line can do that at all."
)
CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))
RULE = kit.Choice(
    "rule",
    Text("Learning rule"),
    "zero-one",
    options=(
        kit.Option("zero-one", Text("Labels 0 and 1")),
        kit.Option("sign", Text("Labels −1 and +1")),
    ),
)
RATE = kit.Number(
    "learning_rate", Text("Learning rate η"), 0.1, low=1e-6, high=100, slider=kit.Slider(0.01, 2)
)
START = kit.Numbers(
    "start",
    Text("Starting weights"),
    None,
    bound_to_data=True,
    resets=("first",),
    help=Text("The weights, and then θ; with labels ±1, b in place of θ."),
)
FIRST = kit.Numbers(
    "first",
    Text("Rows to take first"),
    None,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("Row numbers, from 1. The epochs begin after these."),
)
EPOCHS: kit.Number[int | None] = kit.Number(
    "epochs", Text("Most epochs"), None, low=1, high=10_000, whole=True, bound_to_data=True
)
SEED = replace(kit.SEED, applies=lambda chosen: chosen[SHUFFLE])
PARAMETERS = (RULE, RATE, START, EPOCHS, kit.POSITIVE, FIRST, STANDARDIZE, SHUFFLE, SEED)
BY_HAND = (STANDARDIZE.to(False), SHUFFLE.to(False))


def _by_hand(
    name: str, title: Text, X: tuple[tuple[float, ...], ...], y: list[int], *changes: kit.Change
) -> kit.Example:
    def table() -> kit.Dataset:
        classes = ["−1", "+1"] if RULE.to("sign") in changes else ["0", "1"]
        return replace(kit.number_table(X, y, classes), title=title)

    return kit.Example(name, title, table, (*BY_HAND, *changes))


EXAMPLES = (
    _by_hand(
        "eight",
        Text("Eight points"),
        ((1, 3), (2, -1), (3, 2), (-2, 1), (-1, 3), (-1, -2), (3, 0.5), (0, 0)),
        [1, 0, 1, 0, 1, 0, 1, 0],
        START.to((0.7, -0.8, 0.4)),
    ),
    _by_hand("and", Text("AND"), CORNERS, [0, 0, 0, 1], START.to((1, 1, 2))),
    _by_hand("or", Text("OR"), CORNERS, [0, 1, 1, 1], START.to((1, 1, 0.5))),
    _by_hand("not", Text("NOT x₁"), CORNERS, [1, 1, 0, 0], START.to((-0.6, 0, -0.5))),
    _by_hand("xor", Text("XOR"), CORNERS, [0, 1, 1, 0], START.to((0.2, 0.3, 0.15))),
    _by_hand(
        "sign",
        Text("Three points, labelled ±1"),
        ((3, 3), (4, 3), (1, 1)),
        [1, 1, 0],
        *(RULE.to("sign"), RATE.to(1.0)),
    ),
    kit.built_in("melons", Text("Watermelon 3.0α"), "watermelon-3.0a"),
)
REFERENCES = (
    kit.figure("5.1", None, "neuron"),
    kit.figure("5.3", None, "neuron"),
    kit.figure("5.4", "and"),
    kit.figure("5.5", "xor", "two-layers"),
    kit.equation("5.1", "update"),
    kit.equation("5.2", "update"),
    kit.Reference(Text("M-P neuron"), "neuron"),
    kit.Reference(Text("Dummy node"), "update"),
    kit.Reference(Text("Linearly separable"), "epochs"),
    kit.Reference(Text("The XOR problem"), "epochs", "xor"),
)
SYMBOLS = (
    kit.Symbol("w", "w", Text("The weights: they point to the side that fires"), ("w",)),
    kit.Symbol("θ", r"\theta", Text("The threshold that the sum must reach"), ("threshold",)),
    kit.Symbol("z", "z", Text("The score: zero on the boundary"), ("boundary",)),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "accuracy": "model.score(X, y)"}
