"""The parameters, examples, index entries and symbols of the PCA lesson."""

from functools import partial

import numpy as np

from gui.data import library
from gui.data.dataset import Dataset
from gui.data.generators import gaussian_classes
from gui.engine.book import Reference, equation
from gui.engine.lesson import Example
from gui.lessons.reduction.shared.dial import ANGLE
from gui.lessons.reduction.shared.projecting import COMPONENTS
from gui.page.page import Symbol
from gui.page.parameters import Choice, Option
from gui.text import Text

STANDARDIZE = Choice(
    "standardize",
    Text("Standardise"),
    False,
    options=(Option(False, Text("Off")), Option(True, Text("On"))),
    help=Text("Divide each column by its standard deviation, so that its unit does not matter."),
)
PARAMETERS = (COMPONENTS, STANDARDIZE, ANGLE)


def _cloud() -> Dataset:
    shape = np.array([[1.25, 1.5], [-0.5, 0.42]])
    return gaussian_classes(Text("A tilted cloud"), [[3, 2.5]], [shape], 70, 2)


def long_classes() -> Dataset:
    """The classes differ across the direction of greatest variance."""
    shape = np.array([[1.0, 1.6], [-0.24, 0.15]])
    centres = [[-1.3, 0.6], [0.1, 0.3], [1.2, -0.9]]
    return gaussian_classes(Text("Three long classes"), centres, [shape] * 3, 45, 2)


_WINE = partial(library.load, "wine")
EXAMPLES = (
    Example("cloud", Text("A tilted cloud"), _cloud),
    Example("iris", Text("Iris"), partial(library.load, "iris")),
    Example("wine", Text("Wine, in its own units"), _WINE),
    Example("wine-standardized", Text("Wine, standardised"), _WINE, (STANDARDIZE.to(True),)),
    Example(
        "digits", Text("Digits, rebuilt"), partial(library.load, "digits"), (COMPONENTS.to(10),)
    ),
    Example("classes", Text("Fails: classes are lost"), long_classes),
)
REFERENCES = (
    equation("10.14", "rebuild"),
    equation("10.15", "rebuild"),
    equation("10.16", "eigen"),
    equation("10.17", "eigen"),
    equation("10.18", "scree"),
    Reference(Text("Principal component analysis"), "data"),
    Reference(Text("Covariance matrix"), "covariance"),
    Reference(Text("Standardising"), "standardize", "wine-standardized"),
    Reference(Text("Scree plot"), "scree", "wine-standardized"),
    Reference(Text("Reconstruction error"), "rebuild"),
)
SYMBOLS = (
    Symbol("μ", r"\mu", Text("The mean of all rows"), ("mean",)),
    Symbol("C", "C", Text("The covariance matrix"), ("ellipse", "matrix", "product")),
    Symbol("w", "w", Text("A unit vector along an axis"), ("axis", "turn", "w")),
    Symbol("W", "W", Text("The new axes, one to a column"), ("w", "axis")),
    Symbol("λ", r"\lambda", Text("The variance along a principal axis"), ("w", "bar", "peak")),
    Symbol("d′", "d'", Text("The number of axes kept"), ("bar",)),
    Symbol("z", "z", Text("A row's new coordinates"), ("feet", "row", "hill")),
)
SCRIPT_OUTPUTS = {
    "components": "model.components_",
    "explained_variance": "model.explained_variance_",
    "explained_variance_ratio": "model.explained_variance_ratio_",
}
