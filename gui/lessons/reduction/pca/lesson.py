"""Principal component analysis: the axes along which the data spreads the most."""

from collections.abc import Iterator, Mapping
from functools import partial

from algorithms.algebra.plane import product
from algorithms.arrays import DataError
from algorithms.reduction import pca
from algorithms.reduction.spectral import leading_eigenpairs
from gui import kit
from gui.lessons.reduction.pca import eigen_pages, questions, reduce_pages, search_pages, settings
from gui.lessons.reduction.pca.state import GUESSES, State
from gui.lessons.reduction.shared.projecting import ONE_POINT
from gui.text import Text, _

SWEEP_DEGREES, FRAME_SECONDS = 10, 0.22
TURNS = 3  # points glide in straight lines, so a rotation takes several short ones


class Pca(State, declared=settings):
    needs = kit.Needs(kit.Task.NO_TARGET, least_features=2)

    def train(self) -> Iterator[kit.Step]:
        count = len(self.samples.features)
        kept = self.axes_to_keep(min(count - 1, 2), count)
        self.model = pca.PCA(kept, self.settings[settings.STANDARDIZE])
        try:
            # The very first page measures a variance, so the algorithm runs to its end before it.
            centring, covariance, axes, _coordinates = self.watch(self.model.steps(self.samples.X))
        except DataError as error:
            raise kit.Problem(ONE_POINT) from error
        assert isinstance(covariance, pca.Covariance)
        assert isinstance(axes, pca.PrincipalAxes)
        self.C, self.variances, self.W = covariance.C, axes.variances, axes.W
        self.embedding = self.model.embedding_
        self.centre_on(self.model.mean_, self.model.scale_)

        yield from self._centring_steps(centring)
        yield from self._search_steps(covariance, axes)
        yield from self._reducing_steps()

    def _centring_steps(self, centring: object) -> Iterator[kit.Step]:
        self.phase("prepare", Text("Centre"))
        variance, code = self.variance_by_rows, [pca.projected_variance]
        yield self.step("data", search_pages.data, key=True, traced=variance, code=code)
        step = partial(self.step, key=True, traced=centring, code=[pca.PCA.steps])
        yield step("centre", search_pages.centre)
        if self.model.standardize:
            yield step("standardize", search_pages.standardize)

    def _search_steps(self, covariance: object, axes: object) -> Iterator[kit.Step]:
        self.phase("search", Text("Find the axes"))
        yield self.step("covariance", search_pages.covariance, key=True, traced=covariance)
        step = partial(self.step, code=[pca.variance_along])
        guessed = partial(self.variance_at, GUESSES[self.best_guesses()[0]])
        ask = questions.widest_axis
        yield step("guess", search_pages.best_guess, key=True, ask=ask, traced=guessed)
        for angle in range(0, 181, SWEEP_DEGREES):
            yield step(
                "sweep",
                search_pages.sweep,
                angle,
                number=angle,
                seconds=FRAME_SECONDS,
                on_paper=False,
                traced=partial(self.variance_at, angle),
            )
        step = partial(self.step, number=360, key=True)
        peak = partial(self.variance_at, self.peak_angle)
        yield step("peak", search_pages.peak, traced=peak, code=[pca.variance_along])
        yield step("directions", eigen_pages.directions, traced=self.turned_w, code=[product])
        code = [pca.PCA.steps, leading_eigenpairs]
        if self.is_by_hand:
            yield step("eigenvalues", eigen_pages.eigenvalues, traced=axes, code=code)
        yield step("eigen", eigen_pages.eigen, traced=axes, code=code)

    def _reducing_steps(self) -> Iterator[kit.Step]:
        self.phase("reduce", Text("Turn and project"))
        for turn in range(1, TURNS if self.is_planar else 1):
            yield self.step(
                "turning",
                reduce_pages.turning,
                turn / TURNS,
                number=turn,
                seconds=0.95,
                on_paper=False,
                traced=partial(self.turned_covariance, turn / TURNS),
                code=[pca.turned_covariance],
            )
        step = partial(self.step, number=TURNS, key=True)
        rotate = partial(pca.turned_covariance, self.C, self.W)
        yield step("rotate", reduce_pages.rotate, traced=rotate)
        yield step("scree", reduce_pages.scree, ask=questions.first_share, traced=self.kept_share)
        project = partial(self.model.transform, self.samples.X)
        yield step("project", reduce_pages.project, traced=project)

        def rebuild() -> None:
            self.model.inverse_transform(self.embedding)
            self.squared_error()

        self.phase("rebuild", Text("Rebuild"))
        ask = questions.rebuilding_error
        yield self.step("rebuild", reduce_pages.rebuild, key=True, ask=ask, traced=rebuild)
        yield self.step("result", reduce_pages.result, key=True, traced=self.kept_share)

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "mean": model.mean_,
            "scale": model.scale_,
            "covariance": self.C,
            "eigenvalues": self.variances,
            "components": model.components_,
            "explained_variance": model.explained_variance_,
            "explained_variance_ratio": model.explained_variance_ratio_,
            "squared_error": self.squared_error(),
            "embedding": self.embedding,
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Variance kept"): kit.percent(self.kept_share())}

    def counterpart(self) -> kit.Counterpart:
        scaler = "preprocessing.StandardScaler()" if self.model.standardize else ""
        return kit.scikit_counterpart(
            kit.pipeline_code(scaler, f"decomposition.PCA(n_components={self.kept})"),
            Text("An axis may point the other way: an eigenvector's sign is a convention."),
            fit="X",
        )
