"""What the lesson on support vector regression declares."""

from functools import partial

import numpy as np

from gui import kit
from gui.data.plane import measured_points
from gui.lessons.svm.shared.kernel_choice import KernelChoice
from gui.lessons.svm.shared.settings import STANDARDIZE, C
from gui.text import Text

IDEA = Text(
    "Forgive every error up to ε. Of the functions whose tube holds the rows well, take the "
    "flattest: only the rows on the tube's edge or outside it shape it."
)
EPSILON: kit.Number[float | None] = kit.Number(
    "epsilon",
    Text("Tolerance ε"),
    None,
    low=0,
    high=1e20,
    slider=kit.Slider(0.01, 10),
    bound_to_data=True,
    help=Text("Half the tube's height, in the units of y. Left empty, a tenth of y's deviation."),
)
KERNELS = KernelChoice("linear")
KERNEL, SIGMA = KERNELS.kernel, KERNELS.sigma
PARAMETERS = (EPSILON, C, *KERNELS.parameters, STANDARDIZE, kit.QUERY)


def _with_an_outlier() -> kit.Dataset:
    y = np.array([1.2, 2.6, 2.1, 3.1, 2.4, 4.1, 4.3, 5.6, 4.8, 5.7, 1.5, 6.8])
    return measured_points(Text("A line with an outlier"), np.arange(1.0, 13), y)


_curve = partial(kit.SHAPES["curve"].generate, kit.Recipe(30, 0.2))
_GAUSSIAN, _UNSCALED = KERNEL.to("gaussian"), STANDARDIZE.to(False)

EXAMPLES = (
    kit.Example("tube", Text("The tube"), _with_an_outlier, (EPSILON.to(0.5), C.to(1.0))),
    kit.Example(
        "curve",
        Text("A curve, by a kernel"),
        _curve,
        (_GAUSSIAN, EPSILON.to(0.4), SIGMA.to(1.0), C.to(3.0)),
    ),
    kit.built_in(
        "exercise-6.8",
        Text("Exercise {number}", number="6.8"),
        "watermelon-3.0a",
        EPSILON.to(0.1),
        C.to(1.0),
    ),
    kit.Example("wide", Text("ε too large"), _with_an_outlier, (EPSILON.to(3.0), _UNSCALED)),
    kit.Example(
        "narrow",
        Text("σ too small"),
        _curve,
        (_GAUSSIAN, EPSILON.to(0.1), SIGMA.to(0.07)),
    ),
)

REFERENCES = (
    kit.figure("6.6", part="tube"),
    kit.figure("6.7", part="loss"),
    *(kit.equation(number, "objective") for number in ("6.43", "6.45")),
    kit.equation("6.44", "loss"),
    kit.equation("6.47", "weights"),
    *(kit.equation(number, "dual") for number in ("6.51", "6.52")),
    kit.equation("6.53", "query"),
    kit.equation("6.54", "bias"),
    kit.equation("6.56", "query", "curve"),
    kit.exercise("6.8", "exercise-6.8"),
    kit.Reference(Text("ε-tube"), "tube"),
    kit.Reference(Text("ε-insensitive loss"), "loss"),
)
SYMBOLS = (
    kit.Symbol("ε", r"\epsilon", Text("The error that is forgiven"), ("tube", "edge")),
    kit.Symbol("α̂", r"\hat\alpha", Text("A row's upward pull on f; α pulls down"), ("support",)),
    kit.Symbol("C", "C", Text("The price of each unit of error beyond ε"), ("slack",)),
)
SCRIPT_OUTPUTS = {
    "alpha": "model.alpha_",
    "alpha_hat": "model.alpha_hat_",
    "b": "model.intercept_",
    "r2": "model.score(X, y)",
}
