"""The parameters, examples, index entries and symbols of the lesson on LDA as a reduction."""

from functools import partial

from gui.data import library
from gui.engine.book import Reference, equation
from gui.engine.lesson import Example
from gui.lessons.reduction.pca.settings import long_classes
from gui.lessons.reduction.shared.dial import ANGLE
from gui.lessons.reduction.shared.projecting import COMPONENTS
from gui.page.page import Symbol
from gui.text import Text

PARAMETERS = (COMPONENTS, ANGLE)
EXAMPLES = (
    Example("disagree", Text("LDA and PCA disagree"), long_classes),
    Example("iris", Text("Iris"), partial(library.load, "iris")),
    Example("wine", Text("Wine"), partial(library.load, "wine")),
    Example("digits", Text("Digits"), partial(library.load, "digits")),
    Example("rings", Text("Fails: a shared centre"), partial(library.load, "rings")),
)
REFERENCES = (
    equation("3.40", "total"),
    equation("3.41", "within"),
    equation("3.42", "class"),
    equation("3.43", "between"),
    equation("3.44", "criterion"),
    equation("3.45", "eigen"),
    Reference(Text("Total scatter"), "total"),
    Reference(Text("Multiclass LDA"), "criterion"),
    Reference(Text("Generalised eigenvalue problem"), "eigen"),
    Reference(Text("Supervised dimensionality reduction"), "compare"),
)
SYMBOLS = (
    Symbol("μ", r"\mu", Text("A class's mean, or that of all rows"), ("mean",)),
    Symbol("St", "S_t", Text("The total scatter matrix"), ("total", "spokes")),
    Symbol("Sw", "S_w", Text("The within-class scatter matrix"), ("pooled", "ellipse")),
    Symbol("Sb", "S_b", Text("The between-class scatter matrix"), ("between", "gaps", "mean")),
    Symbol("W", "W", Text("The new axes, one to a column"), ("axis", "w")),
    Symbol(
        "λ", r"\lambda", Text("An axis's between-class over within-class scatter"), ("bar", "peak")
    ),
)
SCRIPT_OUTPUTS = {"W": "model.scalings_", "embedding": "model.embedding_"}
