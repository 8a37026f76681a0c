"""LDA as a reduction: the few axes along which N classes stand furthest apart."""

from collections.abc import Iterator, Mapping
from functools import partial

from algorithms.arrays import DataError
from algorithms.reduction.lda import ClassMeans, DiscriminantAxes, DiscriminantReduction, Scatter
from gui.engine.lesson import Counterpart, Phase, Step
from gui.engine.needs import Needs, Problem, Task
from gui.lessons.reduction.lda_reduction import settings as lda_settings
from gui.lessons.reduction.lda_reduction.axes import AxesPages
from gui.lessons.reduction.lda_reduction.scatter import ScatterPages
from gui.lessons.reduction.lda_reduction.stage import Stage
from gui.lessons.reduction.shared.projecting import Projecting
from gui.text import Text, _

SCATTER = Phase("scatter", Text("Three scatters"))
AXES = Phase("axes", Text("Find the axes"))
PROJECT = Phase("project", Text("Project"))

CLASS_SECONDS = 7.0  # for all the classes together


class LdaReduction(Projecting):
    idea = Text(
        "Use the classes to choose the new axes: keep those along which the class means lie far "
        "apart while each class stays tight."
    )
    needs = Needs(Task.CLASSES, least_features=2)
    examples = lda_settings.EXAMPLES
    own_parameters = lda_settings.PARAMETERS
    references = lda_settings.REFERENCES
    symbols = lda_settings.SYMBOLS
    script_outputs = lda_settings.SCRIPT_OUTPUTS
    model: DiscriminantReduction

    def train(self) -> Iterator[Step]:
        self.stage = stage = self._solve()
        scatter, pages = ScatterPages(stage), AxesPages(stage)
        means, total, within, between, axes, coordinates = self.made
        count = len(self.samples.classes)
        yield Step(SCATTER, "data", scatter.data, key=True, made=means)
        yield Step(SCATTER, "total", scatter.total, key=True, made=total)
        for label in range(count):
            show, made = partial(scatter.one_class, label), partial(stage.class_scatter, label)
            yield Step(SCATTER, "class", show, label, CLASS_SECONDS / count, label == 0, made=made)
        yield Step(SCATTER, "within", scatter.within, count, key=True, made=within)
        yield Step(
            SCATTER,
            "between",
            scatter.between,
            count,
            key=True,
            question=scatter.ask_between,
            made=between,
        )
        yield Step(AXES, "criterion", pages.criterion, key=True, made=axes)
        # Asked here, since the eigenvalues on the next page show the answer.
        yield Step(AXES, "eigen", pages.eigen, key=True, question=pages.ask_limit, made=axes)
        yield Step(AXES, "limit", pages.limit, key=True, made=coordinates)
        project = partial(self.model.transform, self.samples.X)
        yield Step(PROJECT, "project", pages.project, key=True, made=project)
        yield Step(
            PROJECT,
            "compare",
            pages.compare,
            key=True,
            question=pages.ask_variance,
            made=coordinates,
        )

    def result(self) -> Mapping[str, object]:
        stage = self.stage
        return {
            "classes": self.samples.classes,
            "means": stage.means.mu + stage.means.offsets,
            "St": stage.St,
            "Sw": stage.Sw,
            "Sb": stage.Sb,
            "eigenvalues": stage.axes.values[: stage.most],
            "W": self.model.scalings_,
            "embedding": self.embedding,
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Sum of the kept λ"): self.digits(self.model.eigenvalues_.sum())}

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn.discriminant_analysis import LinearDiscriminantAnalysis\n\n"
            f"estimator = LinearDiscriminantAnalysis(n_components={self.stage.kept}).fit(X, y)",
            Text(
                "An axis may point the other way. scikit-learn leaves out any direction in which "
                "no class spreads."
            ),
        )

    def _solve(self) -> Stage:
        """The very first page measures J, so the algorithm runs to its end before it."""
        samples = self.samples
        count = len(samples.features)
        wanted = self.axes_to_keep(min(count - 1, 2), min(len(samples.classes) - 1, count))
        self.model = DiscriminantReduction(wanted)
        try:
            means, *scatters, axes, _coordinates = self.watch(
                self.model.steps(samples.X, samples.y)
            )
        except DataError as error:
            message = Text(
                "All the classes have the same mean, so no axis tells them apart. Move some "
                "points, or try kernel PCA."
            )
            raise Problem(message) from error
        assert isinstance(means, ClassMeans)
        assert isinstance(axes, DiscriminantAxes)
        St, Sw, Sb = (each.S for each in scatters if isinstance(each, Scatter))
        self.embedding = self.model.embedding_
        stage = Stage(self, self.model, means, St, Sw, Sb, axes)
        if stage.kept < wanted:  # dependent columns have left fewer dimensions than there seemed
            self.axes_to_keep(stage.kept, stage.most)
        return stage
