"""Kernel PCA: principal axes that bend, found from the rows' similarities alone."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from algorithms.arrays import DataError, Floats
from algorithms.kernels import KernelOverflowError
from algorithms.reduction.kernel_pca import CentredKernel, KernelMatrix, KernelPCA
from algorithms.reduction.pca import PCA
from algorithms.reduction.spectral import leading_eigenpairs
from gui import kit
from gui.lessons.reduction.kernel_pca import axes_pages, matrix_pages, questions, settings
from gui.lessons.reduction.kernel_pca.settings import COEF0, DEGREE, GAMMA, KERNEL, ROW
from gui.lessons.reduction.kernel_pca.state import State
from gui.lessons.reduction.shared.projecting import ONE_POINT
from gui.lessons.reduction.shared.reduction import MOST_PAIRED_ROWS
from gui.text import Text

FILLINGS = 5
MOST_CONTOURED = 3
EIGEN_CODE = (KernelPCA.steps, leading_eigenpairs)


class KernelPca(State, declared=settings):
    needs = kit.Needs(kit.Task.NO_TARGET, least_features=2, most_rows=MOST_PAIRED_ROWS)

    def train(self) -> Iterator[kit.Step | None]:
        X, chosen = self.samples.X, self.settings
        kept = self.axes_to_keep(2, len(X))
        self.model = KernelPCA(kept, chosen[KERNEL], chosen[GAMMA], chosen[DEGREE], chosen[COEF0])
        try:
            plain = PCA(2).fit(X)
        except DataError as error:
            raise kit.Problem(ONE_POINT) from error
        self.phase("matrix", Text("Kernel matrix"))
        project = partial(plain.transform, X)
        yield self.step("straight", matrix_pages.straight, plain, key=True, traced=project)

        yield from self._solve()
        matrix, centred, self._axes, coordinates = self.made
        assert isinstance(matrix, KernelMatrix)
        assert isinstance(centred, CentredKernel)
        self.K, self.K_tilde = matrix.K, centred.K_tilde
        yield from self._matrix_steps(centred)

        self.phase("axes", Text("Find the axes"))
        yield self.step("eigen", axes_pages.eigen, key=True, traced=self._axes, code=EIGEN_CODE)
        step = partial(self.step, traced=coordinates, code=[KernelPCA.steps])
        for axis in range(min(kept, MOST_CONTOURED)):
            ask = None if axis else questions.coordinate
            yield step("component", axes_pages.component, axis, number=axis, key=not axis, ask=ask)
        self.phase("map", Text("New coordinates"))
        yield step("unfolding", axes_pages.unfolding, 0, key=True)
        yield step("unfolding", axes_pages.unfolding, 0.5, number=1, seconds=0.95, on_paper=False)
        yield step("unfolding", axes_pages.unfolding, 1, number=2, key=True)

    def _matrix_steps(self, centred: CentredKernel) -> Iterator[kit.Step]:
        pair = partial(self._kernel_call, 1)
        yield self.step("kernel", matrix_pages.kernel, key=True, ask=questions.kernel, traced=pair)
        for number in range(1, FILLINGS):
            share, page = number / FILLINGS, matrix_pages.filling
            newest = partial(self._kernel_call, share)
            yield self.step(
                "filling", page, share, number=number, seconds=0.9, on_paper=False, traced=newest
            )
        step = partial(self.step, number=FILLINGS, key=True)
        yield step("matrix", matrix_pages.filling, 1, traced=pair)
        yield step("centre", matrix_pages.centre, ask=questions.centred, traced=centred)

    def _kernel_call(self, share: float) -> Callable[[], Floats]:
        """For the Python tab: κ of the two rows that the page works it for."""
        row = self.row_at(share)
        x, other = self.samples.X[[row, self.partner(row)]]
        return lambda: self.model.kappa(self.model.argument_between(x, other))

    def apply(self) -> Iterator[kit.Step]:
        samples = self.samples
        self.automatic[ROW] = int(samples.rows[self.followed]) + 1
        self.sample = self.query(0.3 * samples.X[0] + 0.7 * samples.X[-1])
        place = partial(self.model.transform, [self.sample])
        self.sample_z = place()[0]
        self.phase("map", Text("New coordinates"))
        step = partial(self.step, number=3, key=True)
        yield step("query", axes_pages.query, traced=place, code=[KernelPCA.transform])
        yield step("result", axes_pages.result, traced=self._axes, code=EIGEN_CODE)

    def result(self) -> Mapping[str, object]:
        return {
            "kernel": self.model.kernel,
            "gamma": self.model.gamma_,
            "eigenvalues": self.model.eigenvalues_,
            "embedding": self.embedding,
            "query": self.sample,
            "query_coordinates": self.sample_z,
        }

    def counterpart(self) -> kit.Counterpart:
        model = self.model
        kernel = "poly" if model.kernel == "polynomial" else model.kernel
        return kit.scikit_counterpart(
            f"decomposition.KernelPCA(\n    {model.n_components}, kernel={kernel!r}, "
            f"gamma={model.gamma_!r}, degree={model.degree}, coef0={model.coef0!r}\n)",
            Text(
                "Left to itself, scikit-learn takes gamma to be 1 over the number of features. "
                "An axis may point the other way."
            ),
            fit="X",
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
            usual = (KERNEL.to("rbf"), GAMMA.to(None))
            offer = kit.Offer(Text("Use the RBF kernel's usual width"), usual)
            raise kit.Problem(message, offer) from error
        self.automatic[GAMMA] = self.model.gamma_
        self.embedding = self.model.embedding_
