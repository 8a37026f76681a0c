"""What the log-linear lesson declares, and how each link is written."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.two_class import sigmoid
from gui import kit
from gui.data.plane import measured_points
from gui.page.arithmetic import Expression, exp, fraction, largest, ln, root
from gui.text import Text

IDEA = Text(
    "When y grows by a factor instead of by an amount, ln y grows along a line. Fit that "
    "line, then turn it back into a curve."
)


@dataclass(frozen=True)
class Wording:
    """How a link is written. `forward`, `back` and the code have {} for their argument."""

    title: Text
    name: str
    forward: str
    back: str
    g: Callable[[Expression], Expression]
    inverse: Callable[[Expression], Expression]
    latex: str  # of g(y)
    inverse_latex: str  # of g⁻¹(z)
    domain: str
    code: str
    inverse_code: str


WORDINGS = {
    "log": Wording(
        title=Text("Logarithm"),
        name="ln\N{NO-BREAK SPACE}y",
        forward="ln({})",
        back="exp({})",
        g=ln,
        inverse=exp,
        latex=r"\ln y",
        inverse_latex="e^z",
        domain="{} > 0",
        code="np.log({})",
        inverse_code="np.exp({})",
    ),
    "sqrt": Wording(
        title=Text("Square root"),
        name="√y",
        forward="√({})",
        back="max({}, 0)²",
        g=root,
        inverse=lambda z: largest(z, 0) ** 2,
        latex=r"\sqrt{y}",
        inverse_latex=r"\max(z, 0)^2",
        domain="{} ≥ 0",
        code="np.sqrt({})",
        inverse_code="np.maximum({}, 0) ** 2",
    ),
    "reciprocal": Wording(
        title=Text("Reciprocal"),
        name="1/y",
        forward="1/({})",
        back="1/({})",
        g=lambda y: 1 / y,
        inverse=lambda z: 1 / z,
        latex="1/y",
        inverse_latex="1/z",
        domain="{} > 0",
        code="1 / ({})",
        inverse_code="1 / {}",
    ),
    "logit": Wording(
        title=Text("Log odds"),
        name="logit\N{NO-BREAK SPACE}y",
        forward="logit({})",
        back="1/(1 + exp(−({})))",
        g=lambda y: ln(fraction(y, 1 - y)),
        inverse=lambda z: 1 / (1 + exp(-z)),
        latex=r"\ln\frac{y}{1 - y}",
        inverse_latex=r"\frac{1}{1 + e^{-z}}",
        domain="0 < {} < 1",
        code="-np.log(1 / ({}) - 1)",
        inverse_code="1 / (1 + np.exp(-{}))",
    ),
    "identity": Wording(
        title=Text("Identity"),
        name="y",
        forward="{}",
        back="{}",
        g=lambda y: y,
        inverse=lambda z: z,
        latex="y",
        inverse_latex="z",
        domain="",
        code="{}",
        inverse_code="{}",
    ),
}

SHIFT = kit.Number(
    "shift",
    Text("Shift c"),
    0.0,
    low=-1e30,
    high=1e30,
    bound_to_data=True,
    help=Text("Added to y before the link, and taken off the predictions again."),
)
LINK = kit.Choice(
    "link",
    Text("Link g"),
    "log",
    options=tuple(kit.Option(name, wording.title) for name, wording in WORDINGS.items()),
)
BLEND = kit.Number(
    "blend",
    Text("From y to g(y)"),
    0.5,
    low=0,
    high=1,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    help=Text("How far the picture has turned from y, at 0, to g(y), at 1."),
)
PARAMETERS = (LINK, SHIFT, kit.QUERY, BLEND)


def _example(
    name: str,
    title: Text,
    seed: int,
    law: Callable[[Floats, Floats], Floats],
    link: str = "log",
    shift: float = 0.0,
) -> kit.Example:
    """`law` makes y from x and from noise of deviation 1."""

    def data() -> kit.Dataset:
        x = np.linspace(0.25, 5, 20)
        noise = np.random.default_rng(seed).normal(size=len(x))
        return measured_points(title, x, law(x, noise).round(3))

    return kit.Example(name, title, data, (LINK.to(link), SHIFT.to(shift)))


EXAMPLES = (
    kit.built_in("growth", Text("Exponential growth"), "exponential"),
    _example(
        "figure-3.1",
        Text("Like figure {number}", number="3.1"),
        0,
        lambda x, noise: np.exp(0.45 * x + 0.04 * noise),
    ),
    _example(
        "square", Text("A square law"), 1, lambda x, noise: (1.5 * x + 0.2 * noise) ** 2, "sqrt"
    ),
    _example(
        "saturation",
        Text("A share that levels off"),
        2,
        lambda x, noise: sigmoid(1.6 * x - 4 + 0.3 * noise),
        "logit",
    ),
    _example(
        "zeros",
        Text("Counts with zeros"),
        3,
        lambda x, noise: np.floor(np.exp(0.75 * x - 0.5 + 0.2 * noise)),
        shift=1.0,
    ),
    _example(
        "noise-floor",
        Text("Decay into noise"),
        4,
        lambda x, noise: 20 * np.exp(-1.5 * x) + 0.4 * np.abs(noise) + 0.01,
    ),
)

REFERENCES = (
    kit.equation("3.13", "straight"),
    kit.equation("3.14", "fit"),
    kit.equation("3.15", "back"),
    kit.figure("3.1", "figure-3.1", "both"),
    kit.Reference(Text("Link function"), "link"),
    kit.Reference(Text("Generalised linear model"), "back"),
)
SYMBOLS = (
    kit.Symbol("y", "y", Text("A row's true value"), ("samples",)),
    kit.Symbol("g", "g", Text("The link: a monotonic function of the target"), ("link", "moves")),
    kit.Symbol(
        "z", "z", Text("The height on the link's scale"), ("model", "link", "rungs", "rung")
    ),
    kit.Symbol("s", "s", Text("The typical size of an error on the link's scale"), ("band",)),
    kit.Symbol("w", "w", Text("The weight: the slope of the line"), ("model", "line")),
    kit.Symbol("b", "b", Text("The bias: the line's height at x = 0"), ("model", "line")),
)
SCRIPT_OUTPUTS = {"w": "model.coef_", "b": "model.intercept_", "r2": "model.score(X, y)"}
