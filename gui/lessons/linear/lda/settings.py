"""What the LDA lesson declares."""

from functools import partial

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.text import Text

IDEA = Text(
    "Project the points onto a line. The best line puts the two classes' centres far apart "
    "while keeping each class tight."
)
PARAMETERS = (kit.W_ANGLE, kit.QUERY, kit.POSITIVE)

_SLANTED = np.array([[0.9, 1.6], [-0.36, 0.2]])
_FLAT = np.array([[1.0, 1.0], [0.0, 0.0]])


def _clouds(
    name: str, title: Text, centres: list[list[float]], shapes: list[Floats], size: int
) -> kit.Example:
    return kit.Example(name, title, partial(kit.gaussian_classes, title, centres, shapes, size, 3))


EXAMPLES = (
    kit.built_in("exercise-3.5", Text("Exercise 3.5"), "watermelon-3.0a"),
    _clouds("equal", Text("Equal covariances"), [[-0.9, 0], [0.9, 0]], [_SLANTED, _SLANTED], 80),
    _clouds(
        "unequal",
        Text("Unequal covariances"),
        [[-0.8, 0], [1.0, 0.3]],
        [np.diag([0.4, 0.5]), np.diag([1.5, 1.8])],
        80,
    ),
    _clouds("singular", Text("A singular Sw"), [[-1, 0], [1, 0]], [_FLAT, _FLAT], 8),
)

REFERENCES = (
    kit.figure("3.3", "equal", "slide"),
    kit.equation("3.32", "criterion"),
    kit.equation("3.33", "within"),
    kit.equation("3.34", "between"),
    kit.equation("3.35", "criterion"),
    kit.equation("3.36", "peak"),
    kit.equation("3.37", "peak"),
    kit.equation("3.38", "peak"),
    kit.equation("3.39", "solve"),
    kit.exercise("3.5"),
    kit.Reference(Text("Within-class scatter"), "within"),
    kit.Reference(Text("Between-class scatter"), "between"),
    kit.Reference(Text("Generalised Rayleigh quotient"), "criterion"),
    kit.Reference(Text("Quadratic discriminant"), "quadratic", "unequal"),
)
SYMBOLS = (
    kit.Symbol("w", "w", Text("The direction to project on"), ("w", "axis", "turn")),
    kit.Symbol("μ", r"\mu", Text("A class's mean"), ("mean", "gap")),
    kit.Symbol("Σ", r"\Sigma", Text("One class's scatter matrix"), ("ellipse", "spokes")),
    kit.Symbol("Sw", "S_w", Text("The within-class scatter matrix"), ("pooled", "ellipse", "bins")),
    kit.Symbol("Sb", "S_b", Text("The between-class scatter matrix"), ("gap", "mean")),
    kit.Symbol("J", "J", Text("How well a direction separates the classes"), ("J", "now")),
    kit.Symbol("t", "t", Text("The threshold on wᵀx"), ("threshold", "boundary")),
)
SCRIPT_OUTPUTS = {
    "w": "model.coef_",
    "threshold": "model.threshold_",
    "accuracy": "model.score(X, y)",
}
