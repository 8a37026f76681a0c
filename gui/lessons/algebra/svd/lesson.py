"""The singular value decomposition: any matrix is a turn, a stretch and a turn."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from algorithms.algebra import svd
from algorithms.arrays import Floats
from gui import kit
from gui.engine.steps import READING_SECONDS
from gui.lessons.algebra.shared import moves
from gui.lessons.algebra.shared.plane import SWEEP_DEGREES
from gui.lessons.algebra.svd import figures, picture_pages, plane_pages, questions, settings
from gui.lessons.algebra.svd.settings import DIGIT, RANK
from gui.lessons.algebra.svd.state import State, digit_picture
from gui.text import Text

LAYERS = Text("Rank by rank")
APPROXIMATION = (svd.SingularValueDecomposition.rebuilt, svd.SingularValueDecomposition.error)


def _approximating(model: svd.SingularValueDecomposition, k: int) -> Callable[[], object]:
    """For the Python tab."""
    return lambda: (model.rebuilt(k), model.error(k))


class Svd(State, declared=settings):
    def train(self) -> Iterator[kit.Step]:
        return map(self.with_notes, self._plane_steps())

    def _plane_steps(self) -> Iterator[kit.Step]:
        self.model = svd.SingularValueDecomposition()
        self.factors = self._fit(self.model, self.A)

        self.phase("axes", Text("Circle to ellipse"))
        yield self.step("circle", plane_pages.circle, key=True)
        step = partial(self.step, code=[svd.stretch_along])
        for angle in range(0, 180, SWEEP_DEGREES):
            page, stretch = partial(plane_pages.ellipse, swept=angle), partial(self.stretch, angle)
            seconds = 0.8 if angle else READING_SECONDS
            yield step("sweep", page, number=angle, seconds=seconds, traced=stretch)
        yield step("ellipse", plane_pages.ellipse, number=180, key=True, traced=self.stretch)
        step = partial(self.step, key=True, traced=self.factors, code=[svd.decompose])
        gram = partial(svd.gram_spectrum, self.A)
        yield step("gram", plane_pages.gram, number=180, traced=gram, code=[svd.gram_spectrum])
        yield step("values", plane_pages.values, number=180, ask=questions.largest_value)

        self.phase("moves", moves.TITLE)
        three = plane_pages.three_moves(self.factors)
        yield step("basis", plane_pages.basis, three)
        yield from moves.steps(self, three, figures.extremes, questions.area)

        self.phase("layers", LAYERS)
        first_layer = _approximating(self.model, 1)
        yield step("flatten", plane_pages.flatten, traced=first_layer, code=APPROXIMATION)

    def apply(self) -> Iterator[kit.Step]:
        self.picture = digit_picture(self.settings[DIGIT])
        self.picture_model = model = svd.SingularValueDecomposition()
        self.picture_factors = self._fit(model, self.picture)

        self.phase("layers", LAYERS)
        yield self.step(
            "picture",
            picture_pages.whole,
            key=True,
            traced=lambda: svd.decompose(self.picture).rank,
            code=[svd.decompose, svd.Singular.rank],
        )
        for k in range(1, self.picture_factors.rank + 1):
            yield self.step(
                "layer",
                partial(picture_pages.layer, k=k),
                number=k,
                seconds=READING_SECONDS if k == 1 else 1.8,
                key=k == 1,
                ask=questions.storage if k == 2 else None,
                traced=_approximating(model, k),
                code=APPROXIMATION,
            )
        yield self.step(
            "choose",
            picture_pages.chosen,
            number=settings.SIDE + 1,
            key=True,
            traced=_approximating(model, self.settings[RANK]),
            code=APPROXIMATION,
        )

        # The run ends on the canvas, where the cursor stays while points are drawn.
        self.phase("result", Text("All together"))
        result = self.step(
            "result", plane_pages.result, key=True, traced=self.factors, code=[svd.decompose]
        )
        yield self.with_notes(result)

    def _fit(self, model: svd.SingularValueDecomposition, matrix: Floats) -> svd.Singular:
        factors, *_layers = self.watch(model.steps(matrix))
        assert isinstance(factors, svd.Singular)
        return factors

    def result(self) -> Mapping[str, object]:
        model, k = self.model, self.settings[RANK]
        return {
            "matrix": self.A,
            "singular_values": model.singular_values_,
            "U": model.left_,
            "V": model.components_.T,
            "matrix_rank": self.factors.rank,
            "picture_singular_values": self.picture_model.singular_values_,
            "rank": k,
            "rebuilt": self.picture_model.rebuilt(k),
            "error": self.picture_model.error(k),
        }

    def scores(self) -> Mapping[str, str]:
        return dict(zip(("σ₁", "σ₂"), map(self.digits, self.model.singular_values_), strict=True))

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return [
            *super().script_code(literal),
            f"picture = np.array({literal(self.picture.astype(int))})",
            f"layers = {literal(self.picture_model)}.fit(picture)",
            f"rebuilt = layers.rebuilt({self.settings[RANK]})",
        ]

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            f"decomposition.TruncatedSVD({self.settings[RANK]}, random_state=0)",
            Text("Its components_ are the first rows of Vᵀ, and their signs may differ."),
            fit="picture",
        )
