"""What the PCA lesson declares."""

from functools import partial

import numpy as np

from gui import kit
from gui.lessons.reduction.shared.projecting import COMPONENTS
from gui.lessons.reduction.shared.straight_axes import long_classes
from gui.text import Text

IDEA = Text(
    "Turn the axes so that the first runs where the data spreads the most, the second where "
    "it spreads the most of what is left, and so on. Then keep only the first few."
)
STANDARDIZE = kit.Choice(
    "standardize",
    Text("Standardise"),
    False,
    options=kit.ON_OR_OFF,
    help=Text("Divide each column by its standard deviation, so that its unit does not matter."),
)
PARAMETERS = (COMPONENTS, STANDARDIZE, kit.W_ANGLE)


def _cloud() -> kit.Dataset:
    shape = np.array([[1.25, 1.5], [-0.5, 0.42]])
    return kit.gaussian_classes(Text("A tilted cloud"), [[3, 2.5]], [shape], 70, 2)


_WINE, _DIGITS = partial(kit.library.load, "wine"), partial(kit.library.load, "digits")
EXAMPLES = (
    kit.Example("cloud", Text("A tilted cloud"), _cloud),
    kit.built_in("iris", Text("Iris"), "iris"),
    kit.Example("wine", Text("Wine, in its own units"), _WINE),
    kit.Example("wine-standardized", Text("Wine, standardised"), _WINE, (STANDARDIZE.to(True),)),
    kit.Example("digits", Text("Digits, rebuilt"), _DIGITS, (COMPONENTS.to(10),)),
    kit.Example("classes", Text("Fails: classes are lost"), long_classes),
)
REFERENCES = (
    kit.equation("10.14", "rebuild"),
    kit.equation("10.15", "rebuild"),
    kit.equation("10.16", "peak"),
    kit.equation("10.17", "eigen"),
    kit.equation("10.18", "scree"),
    kit.figure("10.4", part="data"),
    kit.figure("10.5", part="centre"),
    kit.Reference(Text("Principal component analysis"), "data"),
    kit.Reference(Text("Covariance matrix"), "covariance"),
    kit.Reference(Text("Standardising"), "standardize", "wine-standardized"),
    kit.Reference(Text("Scree plot"), "scree", "wine-standardized"),
    kit.Reference(Text("Reconstruction error"), "rebuild"),
)
SYMBOLS = (
    kit.Symbol("μ", r"\mu", Text("The mean of all rows"), ("mean",)),
    kit.Symbol("C", "C", Text("The covariance matrix"), ("ellipse", "matrix", "product")),
    kit.Symbol("w", "w", Text("A unit vector along an axis"), ("axis", "turn", "w")),
    kit.Symbol("v", "v", Text("An eigenvector of C"), ("kept",)),
    kit.Symbol("W", "W", Text("The new axes, one to a column"), ("w", "axis")),
    kit.Symbol("λ", r"\lambda", Text("The variance along a principal axis"), ("w", "bar", "peak")),
    kit.Symbol("d′", "d'", Text("The number of axes kept"), ("kept", "bar kept")),
    kit.Symbol("z", "z", Text("A row's new coordinates"), ("feet", "row", "hill")),
)
SCRIPT_OUTPUTS = {
    "components": "model.components_",
    "explained_variance": "model.explained_variance_",
    "explained_variance_ratio": "model.explained_variance_ratio_",
}
