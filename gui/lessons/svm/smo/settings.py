"""What the SMO lesson declares."""

from functools import partial

from gui import kit
from gui.lessons.svm.shared.examples import melons, two_classes
from gui.lessons.svm.shared.kernel_choice import KERNEL_NAMES
from gui.lessons.svm.shared.settings import CLASSIFIER_OUTPUTS, SHARED_SYMBOLS, STANDARDIZE, C
from gui.text import Text

IDEA = Text(
    "The dual problem has a multiplier for every row. SMO frees just two at a time: their best "
    "values then lie at the top of a parabola, which a formula gives."
)
KERNEL = kit.Choice(
    "kernel",
    Text("Kernel"),
    "linear",
    options=tuple(
        kit.Option(name, KERNEL_NAMES[name]) for name in ("linear", "gaussian", "sigmoid")
    ),
)
PAIRS = kit.Numbers(
    "pairs",
    Text("First pairs"),
    None,
    bound_to_data=True,
    help=Text("The rows to update first, two numbers for each update: i, j, i, j, …"),
)
SHORTCUT = kit.Choice(
    "shortcut",
    Text("Joint moves"),
    True,
    options=kit.ON_OR_OFF,
    place=kit.Place.MORE,
    help=Text("Now and then all the free α move at once. Off is plain SMO, which can be slow."),
)
ITERATIONS: kit.Number[int | None] = kit.Number(
    "iterations",
    Text("Iterations"),
    None,
    low=1,
    high=100_000,
    whole=True,
    place=kit.Place.MORE,
    help=Text("Update at most this many pairs. Left empty, SMO runs until it converges."),
)
PARAMETERS = (C, KERNEL, PAIRS, STANDARDIZE, kit.POSITIVE, ITERATIONS, SHORTCUT)

_LEFT, _RIGHT = [(-3, 2), (-1, 0), (-3, -2), (1, -3)], [(3, 4), (0, 2), (4, 0), (2, -1)]
_NEAR_ORIGIN = [(3, 3), (-1, 0), (0, -1), (-1, -1.5), (0.5, 0), (-0.5, 1), (-2, 0.5), (0, 0.5)]

EXAMPLES = (
    kit.Example("eight", Text("Eight points"), partial(two_classes, _LEFT, _RIGHT), (C.to(0.25),)),
    kit.Example("melons", Text("Watermelon 3.0α"), melons, (C.to(100.0),)),
    kit.Example(
        "gaussian",
        Text("A curved street"),
        partial(kit.SHAPES["moons"].generate, kit.Recipe(40, 0.2)),
        (KERNEL.to("gaussian"),),
    ),
    kit.Example(
        "contradiction",
        Text("One point in both classes"),
        partial(two_classes, [(0, 0), *_LEFT[:3]], [(0, 0), *_RIGHT[:3]]),
        (C.to(0.25),),
    ),
    kit.Example(
        "indefinite",
        Text("A kernel that is not positive definite"),
        partial(two_classes, _NEAR_ORIGIN, [(4.5, 4.5), (2, 0.5), (0.5, 2), (2, 2)]),
        (KERNEL.to("sigmoid"), C.to(1.0)),
    ),
)

REFERENCES = (
    *(kit.equation(number, "segment") for number in ("6.14", "6.15", "6.16")),
    kit.Reference(Text("Sequential minimal optimisation"), "pair"),
    kit.Reference(Text("Clipping"), "clip"),
    kit.Reference(Text("Duality gap"), "gap"),
)
SYMBOLS = (
    kit.Symbol("E", "E", Text("A row's error, f(x) − y"), ("pair",)),
    kit.Symbol("η", r"\eta", Text("How sharply the dual curves along the segment"), ("parabola",)),
    kit.Symbol("L", "L", Text("The least αⱼ on the segment"), ("segment",)),
    kit.Symbol("H", "H", Text("The greatest αⱼ on the segment"), ("segment",)),
    *SHARED_SYMBOLS,
)
SCRIPT_OUTPUTS = CLASSIFIER_OUTPUTS
