"""The parameters, examples, index entries and symbols of the kernel PCA lesson."""

from functools import partial

import numpy as np

from algorithms.algebra.plane import heading
from algorithms.arrays import Floats
from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import DECIMALS
from gui.data.plane import labelled_points
from gui.engine.book import Reference, equation
from gui.engine.lesson import QUERY, Example
from gui.lessons.reduction.shared.projecting import COMPONENTS
from gui.page.page import Symbol
from gui.page.parameters import Choice, Effect, Number, Option, Place, Slider
from gui.text import Text

KERNEL = Choice(
    "kernel",
    Text("Kernel"),
    "rbf",
    options=(
        Option("rbf", Text("RBF (Gaussian)")),
        Option("polynomial", Text("Polynomial")),
        Option("sigmoid", Text("Sigmoid kernel")),
        Option("linear", Text("Linear: plain PCA")),
    ),
    resets=("gamma",),
)
GAMMA: Number[float | None] = Number(
    "gamma",
    Text("Kernel scale γ"),
    None,
    low=1e-12,
    high=1e12,
    slider=Slider(1e-3, 100),
    bound_to_data=True,
    applies=lambda settings: settings[KERNEL] != "linear",
    help=Text("The RBF kernel's width is σ = 1/√(2γ): a larger γ makes it narrower."),
)
DEGREE = Number(
    "degree",
    Text("Degree p"),
    3,
    low=1,
    high=10,
    whole=True,
    applies=lambda settings: settings[KERNEL] == "polynomial",
)
COEF0 = Number(
    "coef0",
    Text("Constant c"),
    1.0,
    low=-100,
    high=100,
    applies=lambda settings: settings[KERNEL] in ("polynomial", "sigmoid"),
)
ROW: Number[int | None] = Number(
    "row",
    Text("Row to follow"),
    None,
    low=1,
    high=1_000_000,
    whole=True,
    effect=Effect.VIEW,
    place=Place.MORE,
    bound_to_data=True,
)
PARAMETERS = (KERNEL, GAMMA, DEGREE, COEF0, COMPONENTS, QUERY, ROW)


def _two_curves(title: Text, first: Floats, second: Floats, noise: float) -> Dataset:
    """Evenly filled, so that no clump on a curve outweighs the difference between the curves."""
    xy = np.vstack([first, second])
    xy += np.random.default_rng(0).normal(scale=noise, size=xy.shape)
    return labelled_points(title, xy.round(DECIMALS), np.repeat([0, 1], len(first)), 2)


def _rings() -> Dataset:
    circle = heading(np.linspace(0, 360, 80, endpoint=False)).T
    return _two_curves(Text("Rings"), 1.2 * circle, 4 * circle, 0.17)


def _moons() -> Dataset:
    arc = 2.6 * heading(np.linspace(0, 180, 70)).T - (1.3, 0.65)
    return _two_curves(Text("Moons"), arc, -arc, 0.08)


_QUADRATIC = (KERNEL.to("polynomial"), DEGREE.to(2), COEF0.to(0.0))
EXAMPLES = (
    Example("rings", Text("Two rings come apart"), _rings),
    Example("moons", Text("Two moons"), _moons, (GAMMA.to(1.5),)),
    Example("polynomial", Text("XOR, quadratic kernel"), partial(library.load, "xor"), _QUADRATIC),
    Example("sigmoid", Text("Rings, sigmoid kernel"), _rings, (KERNEL.to("sigmoid"),)),
    Example("wide", Text("Fails: too wide a kernel"), _rings, (GAMMA.to(0.02),)),
    Example("narrow", Text("Fails: too narrow a kernel"), _rings, (GAMMA.to(20.0),)),
)
REFERENCES = (
    equation("10.19", "eigen"),
    equation("10.21", "eigen"),
    equation("10.23", "matrix"),
    equation("10.24", "eigen"),
    equation("10.25", "query"),
    Reference(Text("Kernel trick"), "kernel"),
    Reference(Text("Gaussian kernel"), "kernel"),
    Reference(Text("Polynomial kernel"), "kernel", "polynomial"),
    Reference(Text("Sigmoid kernel"), "kernel", "sigmoid"),
    Reference(Text("Kernel matrix"), "matrix"),
    Reference(Text("Centring the kernel matrix"), "centre"),
)
SYMBOLS = (
    Symbol("κ", r"\kappa", Text("The kernel: how alike two rows are"), ("similarity", "profile")),
    Symbol("γ", r"\gamma", Text("The kernel's scale"), ("width", "profile")),
    Symbol("K", "K", Text("The kernel of every pair of rows"), ("matrix",)),
    Symbol("α", r"\alpha", Text("A unit eigenvector, with one entry for each row"), ("stems",)),
    Symbol("z", "z", Text("A row's new coordinates"), ("component", "hill")),
)
SCRIPT_OUTPUTS = {"eigenvalues": "model.eigenvalues_", "embedding": "model.embedding_"}
