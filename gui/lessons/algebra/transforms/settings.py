"""What the lesson on linear maps declares."""

from gui import kit
from gui.lessons.algebra.shared import matrices
from gui.lessons.algebra.shared.matrices import ANGLE, MATRIX, MATRIX_SYMBOL, Entries, Preset
from gui.text import Text

VECTOR = Entries("vector", Text("Vector x"), (1.0, 2.0), effect=kit.Effect.VIEW)
PRESETS = (
    matrices.GENERAL,
    Preset("stretch", Text("A stretch"), (1.8, 0.0, 0.0, 0.6)),
    matrices.ROTATION,
    matrices.REFLECTION,
    matrices.SHEAR,
    matrices.SINGULAR,
)

IDEA = Text(
    "A matrix moves every point of the plane at once, and keeps grid lines straight, parallel "
    "and evenly spaced. We begin with one such move: the projection onto a line."
)
EXAMPLES = tuple(preset.example() for preset in PRESETS)
PARAMETERS = (MATRIX, VECTOR, ANGLE)
REFERENCES = (
    kit.Reference(Text("Scalar projection"), "scalar"),
    kit.Reference(Text("Vector projection"), "flatten"),
    kit.Reference(Text("Linear transformation"), "image"),
    kit.Reference(Text("Determinant"), "determinant"),
    kit.Reference(Text("Change of basis"), "coordinates"),
    kit.Reference(Text("Inverse matrix"), "straighten"),
    kit.Reference(Text("Orthogonal matrix"), "orthogonal", "rotation"),
    kit.Reference(Text("Singular matrix"), "coordinates", "singular"),
)
SYMBOLS = (
    MATRIX_SYMBOL,
    kit.Symbol("x", "x", Text("The vector that we follow"), ("x",)),
    kit.Symbol("w", "w", Text("A unit vector along the line"), ("w", "turn")),
    kit.Symbol("z", "z", Text("The signed length of the shadow"), ("shadow", "z")),
    kit.Symbol("c", "c", Text("The coordinates of x in the new basis"), ("leg",)),
)
SCRIPT_OUTPUTS = {
    "determinant": "model.determinant_",
    "gram": "model.gram_",
    "images": "model.transform(X)",
}
