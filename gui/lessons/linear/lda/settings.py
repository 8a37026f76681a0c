"""The parameters, examples, index entries and symbols of the LDA lesson."""

from functools import partial

import numpy as np

from algorithms.arrays import Floats
from gui.data import library
from gui.data.generators import gaussian_classes
from gui.engine.book import Reference, equation, exercise, figure
from gui.engine.lesson import QUERY, Example
from gui.engine.samples import POSITIVE
from gui.page.page import Symbol
from gui.page.parameters import Effect, Number
from gui.text import Text

ANGLE: Number[float | None] = Number(
    "angle",
    Text("Angle of w (°)"),
    None,
    low=0,
    high=360,
    effect=Effect.VIEW,
    bound_to_data=True,
    help=Text("Turn w by hand. Left empty, w is the best direction."),
)
PARAMETERS = (ANGLE, QUERY, POSITIVE)

_SLANTED = np.array([[0.9, 1.6], [-0.36, 0.2]])
_FLAT = np.array([[1.0, 1.0], [0.0, 0.0]])


def _clouds(
    name: str, title: Text, centres: list[list[float]], shapes: list[Floats], size: int
) -> Example:
    return Example(name, title, partial(gaussian_classes, title, centres, shapes, size, 3))


EXAMPLES = (
    Example("exercise-3.5", Text("Exercise 3.5"), partial(library.load, "watermelon-3.0a")),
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
    figure("3.3", "equal", "slide"),
    equation("3.32", "sweep"),
    equation("3.33", "within"),
    equation("3.34", "between"),
    equation("3.35", "sweep"),
    equation("3.36", "peak"),
    equation("3.37", "peak"),
    equation("3.38", "peak"),
    equation("3.39", "solve"),
    exercise("3.5"),
    Reference(Text("Within-class scatter"), "within"),
    Reference(Text("Between-class scatter"), "between"),
    Reference(Text("Generalised Rayleigh quotient"), "sweep"),
    Reference(Text("Quadratic discriminant"), "quadratic", "unequal"),
)
SYMBOLS = (
    Symbol("w", "w", Text("The direction to project on"), ("w", "axis", "turn")),
    Symbol("μ", r"\mu", Text("A class's mean"), ("mean", "gap")),
    Symbol("Σ", r"\Sigma", Text("One class's scatter matrix"), ("ellipse", "spokes", "Σ₀", "Σ₁")),
    Symbol(
        "Sw", "S_w", Text("The within-class scatter matrix"), ("pooled", "ellipse", "Sw", "bins")
    ),
    Symbol("Sb", "S_b", Text("The between-class scatter matrix"), ("gap", "mean", "Sb")),
    Symbol("J", "J", Text("How well a direction separates the classes"), ("J", "now")),
    Symbol("t", "t", Text("The threshold on wᵀx"), ("threshold", "boundary")),
)
SCRIPT_OUTPUTS = {
    "w": "model.coef_",
    "threshold": "model.threshold_",
    "accuracy": "model.score(X, y)",
}
