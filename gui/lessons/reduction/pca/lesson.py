"""Principal component analysis: the axes along which the data spreads the most."""

from collections.abc import Iterator, Mapping
from functools import partial

from algorithms.arrays import DataError
from algorithms.reduction.pca import PCA, Covariance, PrincipalAxes
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.reduction.pca import questions as ask
from gui.lessons.reduction.pca import settings as pca_settings
from gui.lessons.reduction.pca.projection import ProjectionPages
from gui.lessons.reduction.pca.search import SearchPages
from gui.lessons.reduction.pca.stage import Stage
from gui.lessons.reduction.shared.projecting import ONE_POINT, Projecting
from gui.page.numbers import percent
from gui.text import Text, _

PREPARE = Phase("prepare", Text("Centre"))
SEARCH = Phase("search", Text("Find the axes"))
REDUCE = Phase("reduce", Text("Turn and project"))
REBUILD = Phase("rebuild", Text("Rebuild"))

SWEEP_DEGREES = 20
TURNS = 3  # points glide in straight lines, so a rotation takes several short ones


class Pca(Projecting):
    idea = Text(
        "Turn the axes so that the first runs where the data spreads the most, the second where "
        "it spreads the most of what is left, and so on. Then keep only the first few."
    )
    needs = Needs(Task.NO_TARGET, least_features=2)
    examples = pca_settings.EXAMPLES
    own_parameters = pca_settings.PARAMETERS
    references = pca_settings.REFERENCES
    symbols = pca_settings.SYMBOLS
    script_outputs = pca_settings.SCRIPT_OUTPUTS
    model: PCA

    def train(self) -> Iterator[Step]:
        self.stage = stage = self._solve()
        search, pages = SearchPages(stage), ProjectionPages(stage)
        centring, covariance, axes, coordinates = self.made
        yield Step(PREPARE, "data", search.data, key=True)
        yield Step(PREPARE, "centre", search.centre, key=True, made=centring)
        if self.model.standardize:
            yield Step(PREPARE, "standardize", search.standardize, key=True, made=centring)
        yield Step(SEARCH, "covariance", search.covariance, key=True, made=covariance)
        for angle in range(0, 181, SWEEP_DEGREES):
            first = angle == 0
            yield Step(
                SEARCH,
                "sweep",
                partial(search.sweep, angle),
                angle,
                2.5 if first else 0.6,
                first,
                question=partial(ask.widest_axis, stage) if first else None,
                made=partial(search.variance_at, angle),
            )
        yield Step(SEARCH, "eigen", search.eigen, 360, key=True, made=axes)

        share = partial(ask.first_share, stage)
        for turn in range(1, TURNS if self.is_planar else 1):
            yield Step(
                REDUCE, "turning", partial(pages.turning, turn / TURNS), turn, 0.8, made=axes
            )
        yield Step(REDUCE, "rotate", pages.rotate, TURNS, key=True, made=axes)
        yield Step(REDUCE, "scree", pages.scree, TURNS, key=True, question=share, made=coordinates)
        project = partial(self.model.transform, self.samples.X)
        yield Step(REDUCE, "project", pages.project, TURNS, key=True, made=project)
        error = partial(ask.rebuilding_error, stage)
        rebuild = partial(self.model.inverse_transform, self.embedding)
        yield Step(REBUILD, "rebuild", pages.rebuild, key=True, question=error, made=rebuild)
        yield Step(REBUILD, "result", pages.result, key=True, made=coordinates)

    def result(self) -> Mapping[str, object]:
        model, stage = self.model, self.stage
        return {
            "mean": model.mean_,
            "scale": model.scale_,
            "covariance": stage.C,
            "eigenvalues": stage.axes.variances,
            "components": model.components_,
            "explained_variance": model.explained_variance_,
            "explained_variance_ratio": model.explained_variance_ratio_,
            "squared_error": stage.squared_error,
            "embedding": self.embedding,
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Variance kept"): percent(self.stage.kept_share)}

    def counterpart(self) -> Counterpart:
        imports = "from sklearn import decomposition\n"
        estimator = f"decomposition.PCA(n_components={self.stage.kept})"
        if self.model.standardize:
            imports = "from sklearn import decomposition, pipeline, preprocessing\n"
            estimator = f"pipeline.make_pipeline(preprocessing.StandardScaler(), {estimator})"
        return Counterpart(
            f"{imports}\nestimator = {estimator}.fit(X)",
            Text("An axis may point the other way: an eigenvector's sign is a convention."),
        )

    def _solve(self) -> Stage:
        """The very first page measures a variance, so the algorithm runs to its end before it."""
        count = len(self.samples.features)
        kept = self.axes_to_keep(min(count - 1, 2), count)
        self.model = PCA(kept, self.settings[pca_settings.STANDARDIZE])
        try:
            _centring, covariance, axes, _coordinates = self.watch(self.model.steps(self.samples.X))
        except DataError as error:
            raise Problem(ONE_POINT) from error
        assert isinstance(covariance, Covariance)
        assert isinstance(axes, PrincipalAxes)
        self.embedding = self.model.embedding_
        return Stage(self, self.model, covariance.C, axes)
