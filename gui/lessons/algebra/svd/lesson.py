"""The singular value decomposition: any matrix is a turn, a stretch and a turn."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.algebra.svd import Layer, Singular, SingularValueDecomposition
from gui.engine.book import Reference
from gui.engine.lesson import READING_SECONDS, Counterpart, Phase, Step
from gui.lessons.algebra.shared import matrices
from gui.lessons.algebra.shared.matrices import ANGLE, MATRIX, MATRIX_SYMBOL
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.moves import MOVES
from gui.lessons.algebra.shared.plane import SWEEP_DEGREES
from gui.lessons.algebra.svd.picture import DIGIT, RANK, PicturePages, digit_picture
from gui.lessons.algebra.svd.plane import PlanePages
from gui.page.page import Symbol
from gui.text import Text

AXES = Phase("axes", Text("Circle to ellipse"))
LAYERS = Phase("layers", Text("Rank by rank"))
SUMMARY = Phase("result", Text("All together"))

PRESETS = (
    matrices.GENERAL,
    matrices.SHEAR,
    matrices.ROTATION,
    matrices.REFLECTION,
    matrices.SINGULAR,
)
SCRIPT_OUTPUTS = {
    "singular_values": "model.singular_values_",
    "U": "model.left_",
    "V": "model.components_.T",
    "picture_singular_values": "layers.singular_values_",
}


class Svd(MatrixLesson):
    idea = Text(
        "Every matrix, even one with no real eigenvector, is a turn, a stretch along the axes and "
        "another turn, perhaps with a mirroring. Keeping only the largest stretches compresses it."
    )
    examples = tuple(preset.example() for preset in PRESETS)
    own_parameters = (MATRIX, ANGLE, RANK, DIGIT)
    references = (
        Reference(Text("SVD"), "move"),
        Reference(Text("Singular value"), "values"),
        Reference(Text("Singular vector"), "gram"),
        Reference(Text("Rank of a matrix"), "flatten", "singular"),
        Reference(Text("Low-rank approximation"), "layer"),
    )
    symbols = (
        MATRIX_SYMBOL,
        Symbol("σ", r"\sigma", Text("A singular value: a factor of stretch"), ("sigma", "bar")),
        Symbol("v", "v", Text("A direction before the move"), ("v", "turn", "basis")),
        Symbol("u", "u", Text("A direction after the move"), ("u", "basis")),
        Symbol("Σ", r"\Sigma", Text("The singular values, on a diagonal"), ("sigma", "circle")),
    )
    script_outputs = SCRIPT_OUTPUTS
    model: SingularValueDecomposition

    def train(self) -> Iterator[Step]:
        self.model = SingularValueDecomposition()
        found, first, _second = self.watch(self.model.steps(self.A))
        assert isinstance(found, Singular)
        self.plane_pages = pages = PlanePages(self, self.model, found)
        noted = self.on_plane
        step = partial(Step, key=True)
        yield step(AXES, "circle", noted(pages.circle))
        for angle in range(0, 180, SWEEP_DEGREES):
            seconds = 0.8 if angle else READING_SECONDS
            yield Step(AXES, "sweep", noted(partial(pages.ellipse, angle)), angle, seconds)
        yield step(AXES, "ellipse", noted(pages.ellipse), 180)
        yield step(AXES, "gram", noted(pages.gram), 180, made=found)
        yield step(AXES, "values", noted(pages.values), 180, question=pages.ask_value, made=found)
        yield step(MOVES, "basis", noted(pages.basis), made=found)
        yield from pages.moves.steps(found)
        yield step(LAYERS, "flatten", noted(pages.flatten), made=first)

    def apply(self) -> Iterator[Step]:
        picture, model = digit_picture(self.settings[DIGIT]), SingularValueDecomposition()
        found, *rest = self.watch(model.steps(picture))
        layers = [layer for layer in rest if isinstance(layer, Layer)]
        self.pictures = pages = PicturePages(self, picture, model, layers)
        yield Step(LAYERS, "picture", pages.whole, key=True, made=found)
        for layer in layers[: pages.rank]:
            yield Step(
                LAYERS,
                "layer",
                partial(pages.layer, layer.k),
                layer.k,
                3.5 if layer.k == 1 else 1.8,
                key=layer.k == 1,
                question=pages.ask_storage if layer.k == 2 else None,
                made=layer,
            )
        rebuild = partial(model.rebuilt, self.settings[RANK])
        yield Step(LAYERS, "choose", pages.chosen, len(layers) + 1, key=True, made=rebuild)
        # The run ends on the canvas, where the cursor stays while points are drawn.
        summary = self.on_plane(partial(self.plane_pages.result, PRESETS[1:]))
        yield Step(SUMMARY, "result", summary, key=True)

    def result(self) -> Mapping[str, object]:
        model, pictures, k = self.model, self.pictures, self.settings[RANK]
        return {
            "matrix": self.A,
            "singular_values": model.singular_values_,
            "U": model.left_,
            "V": model.components_.T,
            "matrix_rank": int(np.count_nonzero(model.singular_values_)),
            "picture_singular_values": pictures.model.singular_values_,
            "rank": k,
            "rebuilt": pictures.model.rebuilt(k),
            "error": pictures.layers[k - 1].error,
        }

    def scores(self) -> Mapping[str, str]:
        return dict(zip(("σ₁", "σ₂"), map(self.digits, self.model.singular_values_), strict=True))

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [
            *super().script_code(literal),
            f"picture = np.array({literal(self.pictures.picture.astype(int))})",
            f"layers = {literal(self.pictures.model)}.fit(picture)",
            f"rebuilt = layers.rebuilt({self.settings[RANK]})",
        ]

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn.decomposition import TruncatedSVD\n\n"
            f"estimator = TruncatedSVD({self.settings[RANK]}, random_state=0).fit(picture)",
            Text("Its components_ are the first rows of Vᵀ, and their signs may differ."),
        )
