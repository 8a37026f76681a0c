"""Multidimensional scaling: a map from nothing but distances."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from algorithms.reduction import graph, mds
from algorithms.reduction.spectral import double_centred
from gui import kit
from gui.kit import distance_table
from gui.lessons.reduction.mds import classical_pages as pages
from gui.lessons.reduction.mds import questions, settings, stress_pages
from gui.lessons.reduction.mds.state import State
from gui.text import Name, Text, _


class Mds(State, declared=settings):
    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        return distance_table.NEEDS if distance_table.holds_distances(dataset) else cls.needs

    @classmethod
    def adopt(cls, dataset: kit.Dataset) -> kit.Dataset:
        return super().adopt(distance_table.as_distances(dataset))

    def train(self) -> Iterator[kit.Step]:
        if self.from_table:
            distance_table.check_distances(self.samples)
        self.check_rows()
        iterations = self.settings[settings.ITERATIONS]
        self.model = mds.MultidimensionalScaling(
            self.dimensions,
            self.from_table,
            self.settings[settings.START] if iterations else "classical",
            iterations,
            seed=self.settings[kit.SEED],
        )
        self.layouts = []
        self.phase("products", Text("Inner products"))
        for found in self.watch(self.model.steps(self.samples.X)):
            step = partial(self.step, traced=found)
            match found:
                case graph.Distances():
                    self.dist = found.dist
                    code = [graph.distances, mds.checked_distances]
                    yield step("distances", pages.distances, key=True, code=code)
                case mds.InnerProducts():
                    self.B = found.B
                    yield step("squares", pages.squares, key=True, code=[mds.inner_products])
                    code = [mds.inner_products, double_centred]
                    yield step("centre", pages.centre, key=True, ask=questions.product, code=code)
                case mds.Coordinates():
                    self.classical = found
                    yield from self._coordinate_steps()
                    self.phase("stress", Text("Stress"))
                case mds.Layout():
                    self.layouts.append(found)
                    yield self._stress_step(found)
        self.embedding = self.model.embedding_

    def _coordinate_steps(self) -> Iterator[kit.Step]:
        self.phase("coordinates", Text("Coordinates"))
        step = partial(self.step, key=True, traced=self.classical, code=[mds.classical_scaling])
        yield step("eigenvalues", pages.eigenvalues)
        for axis in range(min(self.classical.rank, 2)):
            ask = None if axis else questions.coordinate
            yield step("coordinate", pages.coordinate, axis, number=axis, ask=ask)

    def _stress_step(self, layout: mds.Layout) -> kit.Step:
        code = [mds.guttman_transform, mds.stress_of]
        step = partial(self.step, number=layout.iteration, traced=layout, code=code)
        if layout.iteration == 0:
            return step("stress", stress_pages.start, layout, key=True)
        if layout.iteration == 1:
            return step("move", stress_pages.move, layout, key=True)
        return step("move", stress_pages.move, layout, seconds=1 / layout.iteration)

    def apply(self) -> Iterator[kit.Step]:
        self.pair()  # a row that is not there is reported even if no page is shown
        self.phase("map", Text("The map"))
        last, code = self.layouts[-1], [mds.stress_of]
        yield self.step("result", stress_pages.result, key=True, traced=last, code=code)

    def result(self) -> Mapping[str, object]:
        return {
            "input": "distances" if self.from_table else "features",
            "labels": [self.samples.row_label(sample) for sample in range(len(self.samples))],
            "embedding": self.embedding,
            "classical_embedding": self.classical.Z,
            "eigenvalues": self.model.eigenvalues_,
            "lowest_negative_eigenvalues": self.spectrum.negative,
            "stress": self.model.stress_,
            "relative_stress": self.final_stress,
            "iterations": self.model.n_iter_,
            "converged": self.model.converged_,
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Relative stress"): self.digits(self.final_stress)}

    def counterpart(self) -> kit.Counterpart:
        model = self.model
        metric = "precomputed" if self.from_table else "euclidean"
        name, arguments = "ClassicalMDS", f"{model.n_components}, metric={metric!r}"
        if model.max_iterations:
            start = "classical_mds" if model.start == "classical" else "random"
            name, arguments = "MDS", f"{arguments}, init={start!r}, max_iter={model.max_iterations}"
        return kit.scikit_counterpart(
            f"manifold.{name}({arguments})",
            Text("Its axes may point the other way, and its random start is a different one."),
            fit="checked_distances(X)" if self.from_table else "X",
            before="from algorithms.reduction.mds import checked_distances\n" * self.from_table,
        )

    def choices(self, parameter: kit.Pick) -> Sequence[Name]:
        return () if self.from_table else super().choices(parameter)
