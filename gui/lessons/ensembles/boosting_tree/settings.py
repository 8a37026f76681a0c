"""What the boosting-tree lesson declares."""

from functools import partial

import numpy as np

from algorithms.ensembles import BoostingTree
from gui import kit
from gui.data.plane import measured_points
from gui.kit.trees.focus import FOCUS_NODE
from gui.lessons.ensembles.shared.rounds import rounds_parameter
from gui.page.parameters import LARGEST_NUMBER
from gui.text import Text

IDEA = Text(
    "A small tree fits a quantity only roughly. So fit another to what it missed, the residuals, "
    "then another to what is still left, and add them all up."
)
# All three are bound to the data, so that the next table gets the defaults back.
ROUNDS = rounds_parameter(BoostingTree.rounds)
DEPTH = kit.Number(
    "depth",
    Text("Depth of each tree"),
    BoostingTree.depth,
    low=1,
    high=8,
    whole=True,
    bound_to_data=True,
)
SHRINKAGE = kit.Number(
    "shrinkage",
    Text("Shrinkage η"),
    BoostingTree.shrinkage,
    low=0.001,
    high=1,
    slider=kit.Slider(0.01, 1),
    bound_to_data=True,
    help=Text("The share of each tree that is added. With 1, this is the plain boosting tree."),
)
CUT: kit.Number[float | None] = kit.Number(
    "cut",
    Text("Your cut s"),
    None,
    low=-LARGEST_NUMBER,
    high=LARGEST_NUMBER,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("A cut to try in place of the first tree's first. It has no effect on training."),
)
PARAMETERS = (ROUNDS, DEPTH, SHRINKAGE, kit.QUERY, CUT, FOCUS_NODE)


def _ten_points() -> kit.Dataset:
    y = np.array([5.56, 5.70, 5.91, 6.40, 6.80, 7.05, 8.90, 8.70, 9.00, 9.05])
    return measured_points(Text("Li Hang's example {number}", number="8.2"), np.arange(1.0, 11), y)


def _noisy_curve() -> kit.Dataset:
    return kit.holding_out(kit.filling_shape("curve", kit.Recipe(90, 0.6, seed=2)), every=3)


def _diabetes() -> kit.Dataset:
    return kit.holding_out(kit.library.load("diabetes"), every=3)


_PLAIN = SHRINKAGE.to(1.0)

EXAMPLES = (
    kit.Example(
        "ten-points", Text("Li Hang's ten points"), _ten_points, (ROUNDS.to(6), DEPTH.to(1), _PLAIN)
    ),
    kit.Example(
        "curve",
        Text("Small steps to a curve"),
        partial(kit.filling_shape, "curve", kit.Recipe(80, 0.2)),
    ),
    kit.Example("overfit", Text("Fitting the noise"), _noisy_curve, (ROUNDS.to(60),)),
    kit.Example("diabetes", Text("Many features"), _diabetes),
)
REFERENCES = (
    kit.Reference(Text("Li Hang's example {number}", number="8.2"), "", "ten-points"),
    kit.Reference(Text("Regression tree"), "cut"),
    kit.Reference(Text("Forward stagewise fitting"), "residuals"),
    kit.Reference(Text("Shrinkage"), "sum", "curve"),
)
SYMBOLS = (
    kit.Symbol("s", "s", Text("Where the feature is cut"), ("cut",)),
    kit.Symbol("r", "r_i", Text("A residual: what is still to be explained"), ("residuals",)),
    kit.Symbol("hₜ", "h_t", Text("Round t's tree"), ("tree",)),
    kit.Symbol("fₜ", "f_t", Text("The sum after t rounds"), ("model",)),
    kit.Symbol("η", r"\eta", Text("The share of each tree that is added"), ("model",)),
)
SCRIPT_OUTPUTS = {"start": "model.start_", "r2": "model.score(X, y)"}
