"""What the network lesson declares."""

from dataclasses import replace
from functools import partial

from gui import kit
from gui.kit import models
from gui.lessons.neural.network.events import Events
from gui.lessons.neural.shared import settings as shared
from gui.lessons.neural.shared.settings import L1, L2, WEIGHTS
from gui.text import Text

IDEA = Text(
    "Each hidden unit makes one soft cut through the data. Later layers combine the cuts, and "
    "training moves them all until the network's boundary fits."
)
LAYERS = shared.LAYERS
ACTIVATION = shared.ACTIVATION
RATE = replace(
    shared.RATE,
    slider=kit.Slider(0.001, 10),
    help=Text("Changed during training, it holds from that epoch on."),
)
BATCH: kit.Number[int | None] = kit.Number(
    "batch_size", Text("Rows in a batch"), None, low=1, high=100_000, whole=True
)
EPOCHS = shared.EPOCHS
INPUTS = kit.Words(
    "inputs",
    Text("Inputs"),
    "",
    form=Text("inputs such as x1, x2, x1^2, x1*x2, sin(x1)"),
    place=kit.Place.MORE,
    bound_to_data=True,
    resets=shared.SHAPE_BOUND,
)
TEST_SHARE: kit.Number[float | None] = kit.Number(
    "test_share",
    Text("Share held out"),
    None,
    low=0,
    high=0.9,
    place=kit.Place.MORE,
    resets=("events",),
    help=Text(
        "Left empty, it is 0.3, or none of a small table. Rows that you hold out come first."
    ),
)
START = replace(
    shared.START,
    options=(*shared.START.options, kit.Option("zero", Text("All zero"))),
    resets=("events", "weights"),
)
SEED = replace(kit.SEED, resets=("events",))
STANDARDIZE = replace(models.STANDARDIZE, resets=("events",))
EVENTS = Events(
    "events",
    Text("Changes during training"),
    (),
    parts=(RATE, BATCH, L1, L2),
    place=kit.Place.MORE,
    bound_to_data=True,
)
UPDATE = kit.Numbers(
    "update",
    Text("Update to open"),
    None,
    effect=kit.Effect.PREDICTION,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("An epoch and a batch, such as 40, 3. That update gets a step after the training."),
)
PARAMETERS = (
    *(LAYERS, ACTIVATION, RATE, BATCH, EPOCHS, L1, L2, INPUTS, TEST_SHARE),
    *(STANDARDIZE, START, SEED, WEIGHTS, EVENTS, UPDATE),
)
EXAMPLES = (
    kit.built_in("rings", Text("Rings"), "rings"),
    kit.built_in("xor", Text("XOR"), "xor", LAYERS.to((4,))),
    kit.built_in(
        "spirals", Text("Spirals"), "spirals", LAYERS.to((8, 8, 6)), EPOCHS.to(1200), RATE.to(0.05)
    ),
    kit.built_in(
        "squares", Text("Squares as inputs"), "rings", LAYERS.to(()), INPUTS.to("x1^2, x2^2")
    ),
    kit.built_in("iris", Text("Three classes"), "iris", LAYERS.to((4,)), EPOCHS.to(100)),
    kit.built_in("curve", Text("A curve"), "curve", LAYERS.to((4,)), EPOCHS.to(1500)),
    kit.built_in("too-few", Text("Too few units"), "rings", LAYERS.to((2,))),
    kit.built_in("local-minimum", Text("A local minimum"), "xor", LAYERS.to((3,)), SEED.to(8)),
    kit.Example(
        "overfit",
        Text("Fitting the noise"),
        partial(kit.SHAPES["moons"].generate, kit.Recipe(80, 0.9)),
        (LAYERS.to((8, 8)), EPOCHS.to(1000), TEST_SHARE.to(0.5)),
    ),
    kit.built_in("zero", Text("A start at zero"), "rings", START.to("zero"), EPOCHS.to(200)),
    kit.built_in(
        "dead", Text("Dead ReLUs"), "rings", ACTIVATION.to("relu"), RATE.to(4.0), EPOCHS.to(200)
    ),
    kit.built_in(
        "vanishing",
        Text("Vanishing gradients"),
        "rings",
        *(LAYERS.to((4,) * 6), ACTIVATION.to("sigmoid"), EPOCHS.to(200)),
    ),
)
REFERENCES = (
    kit.figure("5.2", None, "unit"),
    kit.figure("5.6", None, "layers"),
    kit.figure("5.10", "local-minimum", "verdict"),
    kit.equation("5.16", "error"),
    kit.Reference(Text("Activation function"), "unit"),
    kit.Reference(Text("Hidden layer"), "layers"),
    kit.Reference(Text("Early stopping"), "verdict", "overfit"),
    kit.Reference(Text("Local minimum"), "verdict", "local-minimum"),
    kit.Reference(Text("Dead ReLUs"), "verdict", "dead"),
    kit.Reference(Text("Vanishing gradients"), "verdict", "vanishing"),
)
SYMBOLS = (
    kit.Symbol("bₕ", "b_h", Text("The output of hidden unit h"), ("unit", "field")),
    kit.Symbol("w", "w", Text("A weight: the wider its edge, the larger"), ("edges",)),
    kit.Symbol("E", "E", Text("The mean error on the training rows"), ("samples",)),
)
SCRIPT_OUTPUTS = shared.NETWORK_OUTPUTS
