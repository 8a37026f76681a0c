"""Projections and linear maps: a matrix as a move of the whole plane, and as a basis."""

from collections.abc import Iterator, Mapping
from functools import partial

from algorithms.algebra.eigen import null_direction
from algorithms.algebra.plane import adjugate, determinant, inverse
from algorithms.algebra.transforms import Columns, LinearMap, project, scalar_projection
from gui import kit
from gui.lessons.algebra.transforms import pages, questions, settings
from gui.lessons.algebra.transforms.state import State
from gui.text import Text, _


class Transforms(State, declared=settings):
    def train(self) -> Iterator[kit.Step]:
        self.model = model = LinearMap()
        columns, area, inverted, gram = self.watch(model.steps(self.A))
        assert isinstance(columns, Columns)
        step = partial(self.step, key=True, code=[model.steps])

        self.phase("project", Text("Project"))
        yield self.with_notes(self.step("vector", pages.vector, key=True, traced=self.x_from_basis))
        ask = questions.scalar
        yield step("scalar", pages.scalar, ask=ask, traced=self.shadow, code=[scalar_projection])
        yield step("flatten", pages.flatten, traced=self.shadow, code=[project])

        self.phase("map", Text("Move the plane"))
        yield step("basis", pages.basis, traced=columns)
        for index, a in enumerate((columns.a1, columns.a2)):
            yield step("column", pages.moved_column, index, a, number=index, traced=columns)
        ask, transform = questions.image, [model.transform]
        yield step("image", pages.image, number=2, ask=ask, traced=self.image, code=transform)
        ask = questions.area
        yield step("determinant", pages.area, number=2, ask=ask, traced=area, code=[determinant])

        self.phase("basis", Text("Change of basis"))
        if model.inverse_ is None:
            lost = partial(null_direction, self.A)
            yield step("coordinates", pages.no_basis, traced=lost, code=[null_direction])
        else:
            undo, invert = [model.inverse_transform], [inverse, adjugate]
            yield step("coordinates", pages.coordinates, traced=self.coordinates, code=undo)
            yield step("straighten", pages.straighten, model.inverse_, traced=inverted, code=invert)

        self.phase("lengths", Text("Lengths and angles"))
        yield step("orthogonal", pages.orthogonal, ask=questions.orthogonal, traced=gram)
        yield step("result", pages.result, traced=self.image, code=transform)

    def result(self) -> Mapping[str, object]:
        model, shadow = self.model, self.shadow()
        return {
            "matrix": self.A,
            "determinant": model.determinant_,
            "inverse": model.inverse_,
            "gram": model.gram_,
            "orthogonal": model.orthogonal_,
            "vector": self.x,
            "scalar_projection": shadow.z,
            "vector_projection": shadow.p,
            "image": self.image(),
            "images": model.transform(self.canvas.xy),
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Determinant"): self.digits(self.model.determinant_)}

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            "preprocessing.FunctionTransformer(lambda rows: rows @ A.T)",
            Text("The samples are the rows of X, so Ax for all of them at once is X @ A.T."),
            fit="X",
        )
