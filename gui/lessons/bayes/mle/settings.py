"""What the maximum-likelihood lesson declares."""

from functools import partial

import numpy as np

from gui import kit
from gui.lessons.bayes.shared.base import apples, melons
from gui.page.parameters import LARGEST_NUMBER
from gui.text import Text


def _guess(name: str, label: Text, low: float, high: float) -> kit.Number[float | None]:
    return kit.Number(
        name, label, None, low=low, high=high, effect=kit.Effect.VIEW, bound_to_data=True
    )


IDEA = Text(
    "Of all the values that a distribution's parameters might have, choose those under which "
    "the rows you really have are most probable."
)
THETA = _guess("theta", Text("Your θ"), 0, 1)
MU = _guess("mu", Text("Your μ"), -LARGEST_NUMBER, LARGEST_NUMBER)
SIGMA = _guess("sigma", Text("Your σ"), 1e-40, LARGEST_NUMBER)
CLASS = kit.Pick(
    "class",
    Text("Class"),
    "",
    form=Text("the name of a class"),
    bound_to_data=True,
    resets=("theta", "mu", "sigma"),
)
FEATURE = kit.Pick(
    "feature",
    Text("Feature"),
    "",
    form=Text("the name of a numeric feature"),
    bound_to_data=True,
    resets=("mu", "sigma"),
)
PARAMETERS = (CLASS, FEATURE, THETA, MU, SIGMA)

_FEW = Text("Three rows a class")
_few = partial(kit.gaussian_classes, _FEW, [[-1.5, 0], [1.5, 0]], [np.eye(2), np.eye(2)], 3, 1)

EXAMPLES = (
    kit.Example("apple", Text("Apples"), apples),
    kit.Example(
        "melon", Text("Good melons' density"), melons, (CLASS.to("好瓜"), FEATURE.to("密度"))
    ),
    kit.Example("few", _FEW, _few),
    kit.built_in("two-humps", Text("Not a Gaussian"), "xor"),
)
REFERENCES = (
    kit.equation("7.12", "mean"),
    kit.equation("7.13", "variance"),
    kit.Reference(Text("Likelihood function"), "toss"),
    kit.Reference(Text("Log-likelihood"), "logarithm"),
    kit.Reference(Text("Maximum likelihood estimation (MLE)"), "theta"),
    kit.Reference(Text("Bernoulli distribution"), "toss"),
    kit.Reference(Text("Gaussian (normal) distribution"), "guess"),
    kit.Reference(Text("Unbiased variance"), "bias"),
)
SYMBOLS = (
    kit.Symbol("θ", r"\theta", Text("The chance that a row is of this class"), ("theta", "now")),
    kit.Symbol("k", "k", Text("How many rows are of this class"), ("heading", "samples")),
    kit.Symbol("n", "n", Text("How many rows the estimate is made from"), ("row", "samples")),
    kit.Symbol(
        "L",
        "L",
        Text("The likelihood: how probable all the rows are"),
        ("likelihood", "stem", "theta"),
    ),
    kit.Symbol(
        "ℓ", r"\ell", Text("The logarithm of the likelihood"), ("log", "landscape", "stems")
    ),
    kit.Symbol("μ", r"\mu", Text("The centre of the bell"), ("mu", "bell")),
    kit.Symbol("σ", r"\sigma", Text("The width of the bell"), ("sigma", "bell")),
)
SCRIPT_OUTPUTS = {"theta": "coin.theta", "mu": "bell and bell.mu", "sigma": "bell and bell.sigma"}
