"""Kernel PCA: principal axes that bend, found from the rows' similarities alone."""

from collections.abc import Iterator, Mapping
from functools import partial

from algorithms.arrays import DataError
from algorithms.reduction.kernel_pca import (
    CentredKernel,
    KernelMatrix,
    KernelOverflowError,
    KernelPCA,
)
from algorithms.reduction.pca import PCA
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.reduction.kernel_pca import settings as options
from gui.lessons.reduction.kernel_pca.axes import AxesPages
from gui.lessons.reduction.kernel_pca.matrix import MatrixPages, straight_page
from gui.lessons.reduction.kernel_pca.settings import COEF0, DEGREE, GAMMA, KERNEL, ROW
from gui.lessons.reduction.kernel_pca.stage import Stage
from gui.lessons.reduction.shared.projecting import ONE_POINT, Projecting
from gui.lessons.reduction.shared.reduction import MOST_PAIRED_ROWS
from gui.page.page import Offer
from gui.text import Text

MATRIX = Phase("matrix", Text("Kernel matrix"))
AXES = Phase("axes", Text("Find the axes"))
MAP = Phase("map", Text("New coordinates"))

FILLINGS = 5
MOST_CONTOURED = 3


class KernelPca(Projecting):
    idea = Text(
        "Lift the points into a much larger space and do PCA there. That takes only inner "
        "products, and a kernel gives those without ever lifting a point."
    )
    needs = Needs(Task.NO_TARGET, least_features=2, most_rows=MOST_PAIRED_ROWS)
    examples = options.EXAMPLES
    own_parameters = options.PARAMETERS
    references = options.REFERENCES
    symbols = options.SYMBOLS
    script_outputs = options.SCRIPT_OUTPUTS
    model: KernelPCA

    def train(self) -> Iterator[Step | None]:
        X, settings = self.samples.X, self.settings
        kept = self.axes_to_keep(2, len(X))
        self.model = KernelPCA(
            kept, settings[KERNEL], settings[GAMMA], settings[DEGREE], settings[COEF0]
        )
        try:
            plain = PCA(2).fit(X)
        except DataError as error:
            raise Problem(ONE_POINT) from error
        straight = partial(straight_page, self, plain)
        yield Step(MATRIX, "straight", straight, key=True, made=partial(plain.transform, X))

        yield from self._solve()
        matrix, centred, axes, coordinates = self.made
        assert isinstance(matrix, KernelMatrix)
        assert isinstance(centred, CentredKernel)
        self.stage = Stage(self, self.model, matrix.K, centred.K_tilde)
        first, later = MatrixPages(self.stage), AxesPages(self.stage)
        yield Step(MATRIX, "kernel", first.kernel, key=True, question=first.ask_kernel, made=matrix)
        for number in range(1, FILLINGS):
            show = partial(first.filling, number / FILLINGS)
            yield Step(MATRIX, "filling", show, number, 1.0, made=matrix)
        yield Step(MATRIX, "matrix", partial(first.filling, 1), FILLINGS, key=True, made=matrix)
        yield Step(
            MATRIX,
            "centre",
            first.centre,
            FILLINGS,
            key=True,
            question=first.ask_centred,
            made=centred,
        )
        yield Step(AXES, "eigen", later.eigen, key=True, made=axes)
        for axis in range(min(kept, MOST_CONTOURED)):
            show, question = partial(later.component, axis), None if axis else later.ask_coordinate
            yield Step(AXES, "component", show, axis, key=True, question=question, made=coordinates)
        for number, share in enumerate((0, 0.5, 1)):
            show = partial(later.unfolding, share)
            yield Step(MAP, "unfolding", show, number, 1.3, share == 1, made=coordinates)

    def apply(self) -> Iterator[Step]:
        samples, pages = self.samples, AxesPages(self.stage)
        self.automatic[ROW] = int(samples.rows[self.stage.followed]) + 1
        self.new_sample = self.query(0.3 * samples.X[0] + 0.7 * samples.X[-1])
        place = partial(self.model.transform, [self.new_sample])
        self.placed = place()[0]
        show = partial(pages.query, self.new_sample, self.placed)
        yield Step(MAP, "query", show, 3, key=True, made=place)
        yield Step(MAP, "result", pages.result, 3, key=True, made=self.made[-1])

    def result(self) -> Mapping[str, object]:
        return {
            "kernel": self.model.kernel,
            "gamma": self.model.gamma_,
            "eigenvalues": self.model.eigenvalues_,
            "embedding": self.embedding,
            "query": self.new_sample,
            "query_coordinates": self.placed,
        }

    def counterpart(self) -> Counterpart:
        model = self.model
        kernel = "poly" if model.kernel == "polynomial" else model.kernel
        return Counterpart(
            "from sklearn import decomposition\n\n"
            "estimator = decomposition.KernelPCA(\n"
            f"    {model.n_components}, kernel={kernel!r}, gamma={model.gamma_!r}, "
            f"degree={model.degree}, coef0={model.coef0!r}\n).fit(X)",
            Text(
                "Left to itself, scikit-learn takes gamma to be 1 over the number of features. "
                "An axis may point the other way."
            ),
        )

    def _solve(self) -> Iterator[None]:
        try:
            for _step in self.watch(self.model.steps(self.samples.X)):
                yield None
        except DataError as error:
            message = Text(
                "With these settings the kernel cannot tell the rows apart. Choose another γ or "
                "another kernel."
            )
            if isinstance(error, KernelOverflowError):
                message = Text("The kernel's values are too large. Choose a lower γ or degree.")
            usual = Offer(
                Text("Use the RBF kernel's usual width"), (KERNEL.to("rbf"), GAMMA.to(None))
            )
            raise Problem(message, usual) from error
        self.automatic[GAMMA] = self.model.gamma_
        self.embedding = self.model.embedding_
