"""What the lesson on LDA as a reduction declares."""

from gui import kit
from gui.lessons.reduction.shared.projecting import COMPONENTS
from gui.lessons.reduction.shared.straight_axes import long_classes
from gui.text import Text

IDEA = Text(
    "Use the classes to choose the new axes: keep those along which the class means lie far "
    "apart while each class stays tight."
)
PARAMETERS = (COMPONENTS, kit.W_ANGLE)
EXAMPLES = (
    kit.Example("disagree", Text("LDA and PCA disagree"), long_classes),
    kit.built_in("iris", Text("Iris"), "iris"),
    kit.built_in("wine", Text("Wine"), "wine"),
    kit.built_in("digits", Text("Digits"), "digits"),
    kit.built_in("rings", Text("Fails: a shared centre"), "rings"),
)
REFERENCES = (
    kit.equation("3.40", "total"),
    kit.equation("3.41", "within"),
    kit.equation("3.42", "class"),
    kit.equation("3.43", "between"),
    kit.equation("3.44", "criterion"),
    kit.equation("3.45", "eigen"),
    kit.Reference(Text("Total scatter"), "total"),
    kit.Reference(Text("Multiclass LDA"), "criterion"),
    kit.Reference(Text("Generalised eigenvalue problem"), "eigen"),
    kit.Reference(Text("Supervised dimensionality reduction"), "compare"),
)
SYMBOLS = (
    kit.Symbol("μ", r"\mu", Text("A class's mean, or that of all rows"), ("mean",)),
    kit.Symbol("St", "S_t", Text("The total scatter matrix"), ("total", "spokes")),
    kit.Symbol("Sw", "S_w", Text("The within-class scatter matrix"), ("pooled", "ellipse")),
    kit.Symbol("Sb", "S_b", Text("The between-class scatter matrix"), ("between", "gaps", "mean")),
    kit.Symbol("W", "W", Text("The new axes, one to a column"), ("axis", "w")),
    kit.Symbol(
        "λ", r"\lambda", Text("An axis's between-class over within-class scatter"), ("axis", "w")
    ),
)
SCRIPT_OUTPUTS = {"W": "model.scalings_", "embedding": "model.embedding_"}
