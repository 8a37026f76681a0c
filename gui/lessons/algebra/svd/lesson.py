"""The singular value decomposition: any matrix is a turn, a stretch and a turn."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from algorithms.algebra import svd
from algorithms.arrays import Floats
from gui import kit
from gui.engine.steps import READING_SECONDS
from gui.lessons.algebra.shared import moves
from gui.lessons.algebra.svd import picture_pages, plane_pages, questions, settings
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
        self.model = svd.SingularValueDecomposition()
        self.factors = self._fit(self.model, self.A)

        self.phase("axes", Text("Circle to ellipse"))
        yield self.with_notes(self.step("circle", plane_pages.circle, key=True))
        yield from self.sweep(plane_pages.ellipse, self.stretch, svd.stretch_along)
        step = partial(self.step, code=[svd.stretch_along])
        yield step("ellipse", plane_pages.ellipse, number=180, key=True, traced=self.stretch)
        step = partial(self.step, key=True, traced=self.factors, code=[svd.decompose])
        gram = partial(svd.gram_spectrum, self.A)
        gram_step = partial(step, number=180, traced=gram, code=[svd.gram_spectrum])
        yield gram_step("eigenvalues", plane_pages.gram_eigenvalues)
        yield gram_step("gram", plane_pages.gram)
        yield step("values", plane_pages.values, number=180, ask=questions.largest_value)

        self.phase("moves", moves.TITLE)
        three = plane_pages.three_moves(self.factors)
        yield step("basis", plane_pages.basis, three)
        yield from moves.steps(self, three, questions.area)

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
        rank = self.picture_factors.rank
        for k in range(1, rank + 1):
            is_key = k in (1, rank)
            yield self.step(
                "layer",
                partial(picture_pages.layer, k=k),
                number=k,
                seconds=READING_SECONDS if is_key else 0.9,
                key=is_key,
                traced=_approximating(model, k),
                code=APPROXIMATION,
            )
        yield self.step(
            "choose",
            picture_pages.chosen,
            number=settings.SIDE + 1,
            key=True,
            ask=questions.storage,
            traced=_approximating(model, self.settings[RANK]),
            code=APPROXIMATION,
        )

        # The run ends on the canvas, where the cursor stays while points are drawn.
        self.phase("result", Text("All together"))
        yield self.step(
            "result", plane_pages.result, key=True, traced=self.factors, code=[svd.decompose]
        )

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
