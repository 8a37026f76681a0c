"""Projections and linear maps: a matrix as a move of the whole plane, and as a basis."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.algebra.plane import determinant, inverse
from algorithms.algebra.transforms import LinearMap, project
from gui.engine.book import Reference
from gui.engine.lesson import Counterpart, Phase, Step
from gui.lessons.algebra.shared import matrices
from gui.lessons.algebra.shared.matrices import ANGLE, MATRIX, MATRIX_SYMBOL
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.transforms.map import MapPages
from gui.lessons.algebra.transforms.projection import VECTOR, ProjectionPages
from gui.page.page import Symbol
from gui.text import Text, _

PROJECT = Phase("project", Text("Project"))
MAP = Phase("map", Text("Move the plane"))
BASIS = Phase("basis", Text("Change of basis"))
LENGTHS = Phase("lengths", Text("Lengths and angles"))

PRESETS = (
    matrices.GENERAL,
    matrices.STRETCH,
    matrices.ROTATION,
    matrices.REFLECTION,
    matrices.SHEAR,
    matrices.SINGULAR,
)
SCRIPT_OUTPUTS = {
    "determinant": "model.determinant_",
    "gram": "model.gram_",
    "images": "model.transform(X)",
}


class Transforms(MatrixLesson):
    idea = Text(
        "A matrix moves every point of the plane at once, and keeps grid lines straight, parallel "
        "and evenly spaced. We begin with one such move: the projection onto a line."
    )
    examples = tuple(preset.example() for preset in PRESETS)
    own_parameters = (MATRIX, VECTOR, ANGLE)
    references = (
        Reference(Text("Scalar projection"), "scalar"),
        Reference(Text("Vector projection"), "flatten"),
        Reference(Text("Linear transformation"), "image"),
        Reference(Text("Determinant"), "determinant"),
        Reference(Text("Change of basis"), "coordinates"),
        Reference(Text("Inverse matrix"), "straighten"),
        Reference(Text("Orthogonal matrix"), "orthogonal", "rotation"),
        Reference(Text("Singular matrix"), "coordinates", "singular"),
    )
    symbols = (
        MATRIX_SYMBOL,
        Symbol("x", "x", Text("The vector that we follow"), ("x",)),
        Symbol("w", "w", Text("A unit vector along the line"), ("w", "turn")),
        Symbol("z", "z", Text("The signed length of the shadow"), ("shadow", "z")),
        Symbol("c", "c", Text("The coordinates of x in the new basis"), ("leg",)),
    )
    script_outputs = SCRIPT_OUTPUTS
    model: LinearMap

    def train(self) -> Iterator[Step]:
        self.model = LinearMap()
        columns, area, undoing, gram = self.watch(self.model.steps(self.A))
        line, plane = ProjectionPages(self), MapPages(self, self.model)
        step = partial(Step, key=True)
        noted = self.on_plane

        def shadow() -> object:
            return partial(project, line.x, line.w)

        def image() -> object:
            return partial(self.model.transform, [line.x])

        yield step(PROJECT, "vector", noted(line.vector))
        yield step(PROJECT, "scalar", noted(line.scalar), question=line.ask_scalar, made=shadow)
        yield step(PROJECT, "flatten", noted(line.flatten), made=shadow)
        yield Step(MAP, "basis", noted(plane.basis), made=columns)
        for index in (0, 1):
            yield step(MAP, "column", noted(partial(plane.column, index)), index, made=columns)
        yield step(MAP, "image", noted(plane.image), 2, question=plane.ask_image, made=image)
        yield step(MAP, "determinant", noted(plane.area), 2, question=plane.ask_area, made=area)
        yield step(BASIS, "coordinates", noted(plane.coordinates), made=undoing)
        if self.model.inverse_ is not None:
            yield step(BASIS, "straighten", noted(plane.straighten), made=undoing)
        yield step(
            LENGTHS, "orthogonal", noted(plane.orthogonal), question=plane.ask_lengths, made=gram
        )
        yield step(LENGTHS, "result", noted(partial(plane.result, PRESETS[2:])), made=image)

    def least_reach(self) -> float:
        A, x = np.reshape(self.settings[MATRIX], (2, 2)), np.array(self.settings[VECTOR])
        corners = np.array([x, x[0] * A[:, 0], A @ x])
        furthest = float(np.abs(corners).max())
        if determinant(A):
            # A nearly singular matrix sends c so far that following it would hide all else.
            c = float(np.abs(inverse(A) @ x).max())
            furthest = max(furthest, c) if c < 2 * furthest else furthest
        return max(1.15 * furthest, super().least_reach())

    def result(self) -> Mapping[str, object]:
        model, line = self.model, ProjectionPages(self)
        return {
            "matrix": self.A,
            "determinant": model.determinant_,
            "inverse": model.inverse_,
            "gram": model.gram_,
            "orthogonal": model.orthogonal_,
            "vector": line.x,
            "scalar_projection": line.shadow.z,
            "vector_projection": line.shadow.p,
            "image": model.transform([line.x])[0],
            "images": model.transform(self.canvas.xy),
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Determinant"): self.digits(self.model.determinant_)}

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn.preprocessing import FunctionTransformer\n\n"
            "estimator = FunctionTransformer(lambda rows: rows @ A.T).fit(X)",
            Text("The samples are the rows of X, so Ax for all of them at once is X @ A.T."),
        )
