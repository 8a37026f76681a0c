"""What the backpropagation lesson declares."""

from dataclasses import replace

from gui import kit
from gui.lessons.neural.shared import settings as shared
from gui.lessons.neural.shared.settings import L1, L2, SHUFFLE, STANDARDIZE, WEIGHTS
from gui.text import Text

IDEA = Text(
    "A row's values flow forward to the output. Its error flows back along the same edges, and "
    "tells each weight which way to move."
)
# What an example sets for its friendly numbers is bound to its data, so it spoils no other table.
LAYERS = replace(
    shared.LAYERS, default=(4,), resets=("weights", "typed_weights", "edge"), bound_to_data=True
)
ACTIVATION = replace(shared.ACTIVATION, default="sigmoid")
LOSS = kit.Choice(
    "loss",
    Text("Error", "of a network"),
    "squared",
    options=(
        kit.Option("squared", Text("Squared error")),
        kit.Option("cross-entropy", Text("Cross-entropy")),
    ),
    place=kit.Place.MORE,
)
RATE = shared.RATE
TYPED = kit.Words(
    "typed_weights",
    Text("Set weights by name"),
    "",
    form=Text("weights by name, such as v11=0.5, w21=-1, gamma2=0, theta1=0.3"),
    bound_to_data=True,
)
EDGE = kit.Words(
    "edge",
    Text("Weight to follow"),
    "",
    form=Text("a weight's name, such as v12, w21, gamma1, theta1, v(2)12 or v10,3"),
    effect=kit.Effect.VIEW,
    bound_to_data=True,
)
BATCH = kit.Numbers(
    "batch",
    Text("Rows of the update"),
    None,
    bound_to_data=True,
    help=Text("Row numbers, from 1. With several, each weight moves by the mean of their changes."),
)
EPSILON = kit.Number(
    "epsilon",
    Text("Nudge ε of the check"),
    0.01,
    low=1e-12,
    high=1,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
)
EPOCHS = replace(shared.EPOCHS, place=kit.Place.MORE, bound_to_data=True)
START = replace(shared.START, bound_to_data=True, resets=("weights",))
SEED = replace(kit.SEED, resets=("weights",))
PARAMETERS = (
    *(LAYERS, ACTIVATION, RATE, BATCH, EDGE, TYPED),
    *(LOSS, STANDARDIZE, EPOCHS, SHUFFLE, L1, L2, START, SEED, WEIGHTS, EPSILON),
)


def _six_rows() -> kit.Dataset:
    X: list[list[float]] = [[1, 2], [2, 1], [2, 2.5], [-1, 0.5], [0.5, -1], [-1, -1]]
    return replace(kit.number_table(X, [1, 1, 1, 0, 0, 0], ["0", "1"]), title=Text("Six rows"))


def _small(name: str, title: Text, *weights: float, epochs: int = 100) -> kit.Example:
    changes = (LAYERS.to((2,)), STANDARDIZE.to(False), WEIGHTS.to(weights), EPOCHS.to(epochs))
    return kit.Example(name, title, _six_rows, changes)


EXAMPLES = (
    _small("small", Text("A small network"), 0.2, 0.4, 0.5, -0.6, 0.3, 0.4, -0.8, 0.6, 0.2),
    kit.built_in(
        "exercise-5.5",
        Text("Exercise 5.5"),
        "watermelon-3.0",
        *(STANDARDIZE.to(False), START.to("book"), SHUFFLE.to(False), EPOCHS.to(500)),
    ),
    kit.built_in("outputs", Text("Three outputs"), "iris", LAYERS.to((3,)), EPOCHS.to(20)),
    kit.built_in("quantity", Text("A curve"), "curve", EPOCHS.to(100)),
    _small(
        "saturated", Text("Sure and wrong"), 0.2, 0.4, 0.5, -0.6, 0.3, 0.4, -4, -3, 5, epochs=500
    ),
    _small("twins", Text("Equal weights stay equal"), *[0.5] * 9),
    kit.built_in(
        "deep", Text("The error fades with depth"), "moons", LAYERS.to((3,) * 5), EPOCHS.to(16)
    ),
)
REFERENCES = (
    kit.figure("5.7", None, "network"),
    kit.figure("5.8", None, "after"),
    kit.equation("5.3", "output"),
    kit.equation("5.4", "error"),
    kit.equation("5.5", "after"),
    *(kit.equation(number, "chain") for number in ("5.6", "5.7", "5.8")),
    *(kit.equation(number, "output-term") for number in ("5.9", "5.10")),
    *(kit.equation(number, "output-move") for number in ("5.11", "5.12")),
    *(kit.equation(number, "hidden-move") for number in ("5.13", "5.14")),
    kit.equation("5.15", "hidden-term"),
    kit.equation("5.16", "accumulated"),
    kit.exercise("5.5", "exercise-5.5"),
    kit.Reference(Text("Chain rule"), "chain"),
    kit.Reference(Text("Gradient check"), "check"),
    kit.Reference(Text("Standard BP"), "accumulated"),
    kit.Reference(Text("Accumulated BP"), "accumulated"),
)
SYMBOLS = (
    kit.Symbol("γ", r"\gamma", Text("A hidden unit's threshold"), ("γ",)),
    kit.Symbol("θ", r"\theta", Text("An output unit's threshold"), ("θ",)),
    kit.Symbol("gⱼ", "g_j", Text("How much output j wants its input to rise"), ("g",)),
    kit.Symbol("eₕ", "e_h", Text("How much hidden unit h wants its input to rise"), ("e",)),
)
SCRIPT_OUTPUTS = shared.NETWORK_OUTPUTS
