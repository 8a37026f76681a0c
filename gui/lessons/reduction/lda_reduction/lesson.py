"""LDA as a reduction: the few axes along which N classes stand furthest apart."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

from algorithms.angles import heading
from algorithms.arrays import DataError, Floats
from algorithms.reduction import lda
from gui import kit
from gui.lessons.reduction.lda_reduction import axes_pages, questions, scatter_pages, settings
from gui.lessons.reduction.lda_reduction.state import State
from gui.text import Text, _

CLASS_SECONDS = 7.0  # for all the classes together


class LdaReduction(State, declared=settings):
    needs = kit.Needs(kit.Task.CLASSES, least_features=2)

    def train(self) -> Iterator[kit.Step]:
        self._solve()
        _means, total, within, between, axes, coordinates = self.made
        count = len(self.samples.classes)
        own_lines = [lda.DiscriminantReduction.steps]
        step = partial(self.step, key=True)

        self.phase("scatter", Text("Three scatters"))
        yield step("data", scatter_pages.data, traced=self._criterion_call)
        yield step("total", scatter_pages.total, traced=total)
        for label in range(count):
            yield self.step(
                "class",
                scatter_pages.one_class,
                label,
                number=label,
                seconds=CLASS_SECONDS / count,
                key=label == 0,
                traced=partial(self.class_scatter, label),
            )
        yield step("within", scatter_pages.within, number=count, traced=within, code=own_lines)
        ask = questions.between
        yield step("between", scatter_pages.between, number=count, ask=ask, traced=between)

        self.phase("axes", Text("Find the axes"))
        yield step("criterion", axes_pages.criterion, traced=self.trace_ratio)
        solver = [lda.discriminant_axes]
        yield step("eigen", axes_pages.eigen, traced=axes, code=solver)
        yield step("limit", axes_pages.limit, ask=questions.limit, traced=coordinates)

        self.phase("project", Text("Project"))
        project = partial(self.model.transform, self.samples.X)
        yield step("project", axes_pages.project, traced=project)
        yield step("compare", axes_pages.compare, ask=questions.variance, traced=axes, code=solver)

    def _criterion_call(self) -> Callable[[], Floats]:
        """For the Python tab: J of the axis that is turned by hand."""
        return partial(self.criterion, heading(self.angle))

    def result(self) -> Mapping[str, object]:
        return {
            "classes": self.samples.classes,
            "means": self.mean + self.means.offsets,
            "St": self.St,
            "Sw": self.Sw,
            "Sb": self.Sb,
            "eigenvalues": self.axes.values[: self.model.most_components_],
            "W": self.model.scalings_,
            "embedding": self.embedding,
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Sum of the kept λ"): self.digits(self.model.eigenvalues_.sum())}

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            f"discriminant_analysis.LinearDiscriminantAnalysis(n_components={self.kept})",
            Text(
                "An axis may point the other way. scikit-learn leaves out any direction in which "
                "no class spreads."
            ),
        )

    def _solve(self) -> None:
        """The very first page measures J, so the algorithm runs to its end before it."""
        X, y, count = self.samples.X, self.samples.y, len(self.samples.features)
        wanted = self.axes_to_keep(min(count - 1, 2), min(len(self.samples.classes) - 1, count))
        self.model = lda.DiscriminantReduction(wanted)
        try:
            means, *scatters, axes, _coordinates = self.watch(self.model.steps(X, y))
        except DataError as error:
            message = Text(
                "All the classes have the same mean, so no axis tells them apart. Move some "
                "points, or try kernel PCA."
            )
            raise kit.Problem(message) from error
        assert isinstance(means, lda.ClassMeans)
        assert isinstance(axes, lda.DiscriminantAxes)
        self.St, self.Sw, self.Sb = (each.S for each in scatters if isinstance(each, lda.Scatter))
        self.means, self.axes, self.embedding = means, axes, self.model.embedding_
        self.centre_on(means.mu, np.ones(count))
        if self.kept < wanted:  # dependent columns have left fewer dimensions than there seemed
            self.axes_to_keep(self.kept, self.model.most_components_)
