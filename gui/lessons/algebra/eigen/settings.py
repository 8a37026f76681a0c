"""What the eigenvector lesson declares."""

from gui import kit
from gui.lessons.algebra.shared import matrices
from gui.lessons.algebra.shared.matrices import ANGLE, MATRIX, MATRIX_SYMBOL, Preset
from gui.text import Text

PRESETS = (
    Preset("symmetric", Text("A symmetric matrix"), MATRIX.default),
    Preset("skewed", Text("Eigenvectors at a slant"), (1.6, -0.8, 0.2, 0.6)),
    matrices.REFLECTION,
    matrices.ROTATION,
    matrices.SHEAR,
    matrices.SINGULAR,
    Preset("repeated", Text("A repeated eigenvalue"), (1.5, 0.0, 0.0, 1.5)),
)

IDEA = Text(
    "A matrix knocks most vectors off their line. Those that it only stretches are its "
    "eigenvectors, and the factors of stretch are its eigenvalues."
)
EXAMPLES = tuple(preset.example() for preset in PRESETS)
PARAMETERS = (MATRIX, ANGLE)
REFERENCES = (
    kit.Reference(Text("Eigenvector"), "hand"),
    kit.Reference(Text("Eigenvalue"), "eigenvalues"),
    kit.Reference(Text("Characteristic polynomial"), "polynomial"),
    kit.Reference(Text("Eigendecomposition"), "basis"),
    kit.Reference(Text("Quadratic form"), "form"),
    kit.Reference(Text("Positive semidefinite matrix"), "form", "singular"),
    kit.Reference(Text("Complex eigenvalues"), "eigenvalues", "rotation"),
    kit.Reference(Text("A repeated eigenvalue"), "eigenvalues", "repeated"),
)
SYMBOLS = (
    MATRIX_SYMBOL,
    kit.Symbol("v", "v", Text("A unit vector to try"), ("v", "turn")),
    kit.Symbol("λ", r"\lambda", Text("An eigenvalue"), ("root", "polynomial")),
    kit.Symbol("q", "q", Text("An eigenvector of length 1"), ("basis", "kept")),
    kit.Symbol("Q", "Q", Text("The eigenvectors, as columns"), ("basis",)),
    kit.Symbol("Λ", r"\Lambda", Text("The eigenvalues, on a diagonal"), ("root", "circle")),
)
SCRIPT_OUTPUTS = {"eigenvalues": "model.eigenvalues_", "eigenvectors": "model.eigenvectors_.T"}
