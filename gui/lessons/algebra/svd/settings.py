"""What the SVD lesson declares."""

from gui import kit
from gui.lessons.algebra.shared import matrices
from gui.lessons.algebra.shared.matrices import ANGLE, MATRIX, MATRIX_SYMBOL
from gui.text import Text

SIDE = 8  # of a digit's picture
RANK = kit.Number(
    "rank", Text("Layers kept"), 3, low=1, high=SIDE, whole=True, effect=kit.Effect.PREDICTION
)
DIGIT = kit.Number(
    "digit", Text("Digit to rebuild"), 3, low=0, high=9, whole=True, effect=kit.Effect.PREDICTION
)
PRESETS = (
    matrices.GENERAL,
    matrices.SHEAR,
    matrices.ROTATION,
    matrices.REFLECTION,
    matrices.SINGULAR,
)

IDEA = Text(
    "Every matrix, even one with no real eigenvector, is a turn, a stretch along the axes and "
    "another turn, perhaps with a mirroring. Keeping only the largest stretches compresses it."
)
EXAMPLES = tuple(preset.example() for preset in PRESETS)
PARAMETERS = (MATRIX, ANGLE, RANK, DIGIT)
REFERENCES = (
    kit.Reference(Text("SVD"), "move"),
    kit.Reference(Text("Singular value"), "values"),
    kit.Reference(Text("Singular vector"), "gram"),
    kit.Reference(Text("Rank of a matrix"), "flatten", "singular"),
    kit.Reference(Text("Low-rank approximation"), "layer"),
)
SYMBOLS = (
    MATRIX_SYMBOL,
    kit.Symbol("σ", r"\sigma", Text("A singular value: a factor of stretch"), ("sigma", "bar")),
    kit.Symbol("v", "v", Text("A direction before the move"), ("v", "turn", "basis")),
    kit.Symbol("u", "u", Text("A direction after the move"), ("u", "basis")),
    kit.Symbol("Σ", r"\Sigma", Text("The singular values, on a diagonal"), ("sigma", "circle")),
)
SCRIPT_OUTPUTS = {
    "singular_values": "model.singular_values_",
    "U": "model.left_",
    "V": "model.components_.T",
    "picture_singular_values": "layers.singular_values_",
}
