"""What the kernel PCA lesson declares."""

from functools import partial

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import Floats
from gui import kit
from gui.data.generators import DECIMALS
from gui.lessons.reduction.shared.projecting import COMPONENTS
from gui.text import Text

IDEA = Text(
    "Lift the points into a much larger space and do PCA there. That takes only inner "
    "products, and a kernel gives those without ever lifting a point."
)
KERNEL = kit.Choice(
    "kernel",
    Text("Kernel"),
    "rbf",
    options=(
        kit.Option("rbf", Text("RBF (Gaussian)")),
        kit.Option("polynomial", Text("Polynomial")),
        kit.Option("sigmoid", Text("Sigmoid kernel")),
        kit.Option("linear", Text("Linear: plain PCA")),
    ),
    resets=("gamma",),
)
GAMMA: kit.Number[float | None] = kit.Number(
    "gamma",
    Text("Kernel scale γ"),
    None,
    low=1e-12,
    high=1e12,
    slider=kit.Slider(1e-3, 100),
    bound_to_data=True,
    applies=lambda settings: settings[KERNEL] != "linear",
    help=Text("The RBF kernel's width is σ = 1/√(2γ): a larger γ makes it narrower."),
)
DEGREE = kit.Number(
    "degree",
    Text("Degree p"),
    3,
    low=1,
    high=10,
    whole=True,
    applies=lambda settings: settings[KERNEL] == "polynomial",
)
COEF0 = kit.Number(
    "coef0",
    Text("Constant c"),
    1.0,
    low=-100,
    high=100,
    applies=lambda settings: settings[KERNEL] in ("polynomial", "sigmoid"),
)
ROW: kit.Number[int | None] = kit.Number(
    "row",
    Text("Row to follow"),
    None,
    low=1,
    high=1_000_000,
    whole=True,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    bound_to_data=True,
)
PARAMETERS = (KERNEL, GAMMA, DEGREE, COEF0, COMPONENTS, kit.QUERY, ROW)


def _two_curves(title: Text, first: Floats, second: Floats, noise: float) -> kit.Dataset:
    """Evenly filled, so that no clump on a curve outweighs the difference between the curves."""
    xy = np.vstack([first, second])
    xy += np.random.default_rng(0).normal(scale=noise, size=xy.shape)
    return kit.labelled_points(title, xy.round(DECIMALS), np.repeat([0, 1], len(first)), 2)


def _rings() -> kit.Dataset:
    circle = heading(np.linspace(0, 360, 80, endpoint=False)).T
    return _two_curves(Text("Rings"), 1.2 * circle, 4 * circle, 0.17)


def _moons() -> kit.Dataset:
    arc = 2.6 * heading(np.linspace(0, 180, 70)).T - (1.3, 0.65)
    return _two_curves(Text("Moons"), arc, -arc, 0.08)


_XOR = partial(kit.library.load, "xor")
_QUADRATIC = (KERNEL.to("polynomial"), DEGREE.to(2), COEF0.to(0.0))
EXAMPLES = (
    kit.Example("rings", Text("Two rings come apart"), _rings),
    kit.Example("moons", Text("Two moons"), _moons, (GAMMA.to(1.5),)),
    kit.Example("polynomial", Text("XOR, quadratic kernel"), _XOR, _QUADRATIC),
    kit.Example("sigmoid", Text("Rings, sigmoid kernel"), _rings, (KERNEL.to("sigmoid"),)),
    kit.Example("wide", Text("Fails: too wide a kernel"), _rings, (GAMMA.to(0.02),)),
    kit.Example("narrow", Text("Fails: too narrow a kernel"), _rings, (GAMMA.to(20.0),)),
)
REFERENCES = (
    kit.equation("10.19", "eigen"),
    kit.equation("10.21", "eigen"),
    kit.equation("10.23", "matrix"),
    kit.equation("10.24", "eigen"),
    kit.equation("10.25", "query"),
    kit.Reference(Text("Kernel trick"), "kernel"),
    kit.Reference(Text("Gaussian kernel"), "kernel"),
    kit.Reference(Text("Polynomial kernel"), "kernel", "polynomial"),
    kit.Reference(Text("Sigmoid kernel"), "kernel", "sigmoid"),
    kit.Reference(Text("Kernel matrix"), "matrix"),
    kit.Reference(Text("Centring the kernel matrix"), "centre"),
)
SYMBOLS = (
    kit.Symbol(
        "κ", r"\kappa", Text("The kernel: how alike two rows are"), ("similarity", "profile")
    ),
    kit.Symbol("γ", r"\gamma", Text("The kernel's scale"), ("width", "profile")),
    kit.Symbol("K", "K", Text("The kernel of every pair of rows"), ("matrix",)),
    kit.Symbol("α", r"\alpha", Text("A unit eigenvector, with one entry for each row"), ("stems",)),
    kit.Symbol("z", "z", Text("A row's new coordinates"), ("component", "hill")),
)
SCRIPT_OUTPUTS = {"eigenvalues": "model.eigenvalues_", "embedding": "model.embedding_"}
