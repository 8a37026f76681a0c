"""The parameters, examples, index entries and symbols of the maximum-likelihood lesson."""

from functools import partial

import numpy as np

from gui.data import library
from gui.data.generators import gaussian_classes
from gui.engine.book import Reference, equation
from gui.engine.lesson import Example
from gui.lessons.bayes.shared.base import apples, melons
from gui.page.page import Symbol
from gui.page.parameters import LARGEST_NUMBER, Effect, Number, Pick
from gui.text import Text


def _guess(name: str, label: Text, low: float, high: float) -> Number[float | None]:
    return Number(name, label, None, low=low, high=high, effect=Effect.VIEW, bound_to_data=True)


THETA = _guess("theta", Text("Your θ"), 0, 1)
MU = _guess("mu", Text("Your μ"), -LARGEST_NUMBER, LARGEST_NUMBER)
SIGMA = _guess("sigma", Text("Your σ"), 1e-40, LARGEST_NUMBER)
CLASS = Pick(
    "class",
    Text("Class"),
    "",
    form=Text("the name of a class"),
    bound_to_data=True,
    resets=("theta", "mu", "sigma"),
)
FEATURE = Pick(
    "feature",
    Text("Feature"),
    "",
    form=Text("the name of a numeric feature"),
    bound_to_data=True,
    resets=("mu", "sigma"),
)
PARAMETERS = (CLASS, FEATURE, THETA, MU, SIGMA)

_FEW = Text("Three rows a class")
_few = partial(gaussian_classes, _FEW, [[-1.5, 0], [1.5, 0]], [np.eye(2), np.eye(2)], 3, 1)

EXAMPLES = (
    Example("apple", Text("Apples"), apples),
    Example("melon", Text("Good melons' density"), melons, (CLASS.to("好瓜"), FEATURE.to("密度"))),
    Example("few", _FEW, _few),
    Example("two-humps", Text("Not a Gaussian"), partial(library.load, "xor")),
)
REFERENCES = (
    equation("7.12", "mean"),
    equation("7.13", "variance"),
    Reference(Text("Likelihood function"), "toss"),
    Reference(Text("Log-likelihood"), "guess"),
    Reference(Text("Maximum likelihood estimation (MLE)"), "theta"),
    Reference(Text("Bernoulli distribution"), "toss"),
    Reference(Text("Gaussian (normal) distribution"), "guess"),
    Reference(Text("Unbiased variance"), "bias"),
)
SYMBOLS = (
    Symbol("θ", r"\theta", Text("The chance that a row is of this class"), ("theta", "now")),
    Symbol("k", "k", Text("How many rows are of this class"), ("heading", "samples")),
    Symbol("n", "n", Text("How many rows the estimate is made from"), ("row", "samples")),
    Symbol(
        "L",
        "L",
        Text("The likelihood: how probable all the rows are"),
        ("likelihood", "stem", "theta"),
    ),
    Symbol("ℓ", r"\ell", Text("The logarithm of the likelihood"), ("log", "landscape", "stems")),
    Symbol("μ", r"\mu", Text("The centre of the bell"), ("mu", "bell")),
    Symbol("σ", r"\sigma", Text("The width of the bell"), ("sigma", "bell")),
)
SCRIPT_OUTPUTS = {"theta": "coin.theta", "mu": "bell and bell.mu", "sigma": "bell and bell.sigma"}
