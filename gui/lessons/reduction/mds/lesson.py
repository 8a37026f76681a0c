"""Multidimensional scaling: a map from nothing but distances."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial

import numpy as np

from algorithms.reduction.graph import Distances
from algorithms.reduction.mds import Coordinates, InnerProducts, Layout, MultidimensionalScaling
from gui.data.dataset import Dataset
from gui.engine.lesson import SEED, Counterpart, Phase, Step
from gui.engine.needs import Needs, Task
from gui.lessons.reduction.mds import settings as mds_settings
from gui.lessons.reduction.mds.pages import ClassicalPages
from gui.lessons.reduction.mds.settings import ITERATIONS, START
from gui.lessons.reduction.mds.stress import StressPages
from gui.lessons.reduction.shared.charts import Spectrum
from gui.lessons.reduction.shared.distance_table import (
    as_distances,
    check_distances,
    holds_distances,
)
from gui.lessons.reduction.shared.manifold import MAP, Manifold, Pair, misfit
from gui.page.numbers import exact
from gui.page.parameters import Pick, Settings
from gui.text import Name, Text, _

PRODUCTS = Phase("products", Text("Inner products"))
COORDINATES = Phase("coordinates", Text("Coordinates"))
STRESS = Phase("stress", Text("Stress"))


class Mds(Manifold):
    idea = Text(
        "Given only how far apart things are, draw their map. Distances become inner products, "
        "whose eigenvectors give the coordinates; small moves then lower the error that is left."
    )
    examples = mds_settings.EXAMPLES
    own_parameters = mds_settings.PARAMETERS
    references = mds_settings.REFERENCES
    symbols = mds_settings.SYMBOLS
    script_outputs = mds_settings.SCRIPT_OUTPUTS
    first_share = 0.62
    model: MultidimensionalScaling

    @classmethod
    def needs_for(cls, dataset: Dataset, settings: Settings) -> Needs:
        if holds_distances(dataset):
            return Needs(Task.NO_TARGET, numbers_only=False, every_row=True)
        return cls.needs

    @classmethod
    def adopt(cls, dataset: Dataset) -> Dataset:
        return super().adopt(as_distances(dataset))

    @property
    def from_table(self) -> bool:
        return not self.samples.needs.numbers_only

    @property
    def is_spatial(self) -> bool:
        return not self.from_table and super().is_spatial

    def train(self) -> Iterator[Step | None]:
        if self.from_table:
            check_distances(self.samples)
        self.check_rows()
        self.model = MultidimensionalScaling(
            self.dimensions,
            self.from_table,
            self.settings[START],
            self.settings[ITERATIONS],
            seed=self.settings[SEED],
        )
        self.layouts: list[Layout] = []
        pages = ClassicalPages(self)
        for made in self.watch(self.model.steps(self.samples.X)):
            match made:
                case Distances():
                    self.dist = made.dist
                    yield Step(PRODUCTS, "distances", pages.distances, key=True, made=made)
                case InnerProducts():
                    self.B = made.B
                    yield Step(PRODUCTS, "squares", pages.squares, made=made)
                    ask = pages.ask_product
                    yield Step(PRODUCTS, "centre", pages.centre, key=True, question=ask, made=made)
                case Coordinates():
                    self.classical = made
                    yield Step(COORDINATES, "eigenvalues", pages.eigenvalues, key=True, made=made)
                    for axis in range(min(made.rank, 2)):
                        yield Step(
                            COORDINATES,
                            "coordinate",
                            partial(pages.coordinate, axis),
                            axis,
                            key=True,
                            question=None if axis else pages.ask_coordinate,
                            made=made,
                        )
                case Layout():
                    self.layouts.append(made)
                    yield self._stress_step(made)
        self.embedding = self.model.embedding_

    def apply(self) -> Iterator[Step]:
        self.pair()  # a row that is not there is reported even if no page is shown
        yield Step(MAP, "result", StressPages(self).result, key=True, made=self.layouts[-1])

    def pair(self) -> Pair:
        return self.pick_pair(self.dist.__getitem__, int(self.dist[0].argmax()))

    @cached_property
    def spectrum(self) -> Spectrum:
        if self.from_table:
            return Spectrum.of(self.B, self.dimensions)
        return Spectrum.of_features(self.samples.X, self.dimensions)

    def given(self, pair: Pair) -> str:
        """Their distance: as the table has it, or rounded like any computed value."""
        return exact(self.dist[pair]) if self.from_table else self.digits(self.dist[pair])

    @cached_property
    def classical_stress(self) -> float:
        """Relative. It is what a random start has to beat."""
        return misfit(self.classical.Z, self.dist)

    @cached_property
    def total_square(self) -> float:
        """Of the given distances, each pair once."""
        return float(np.vdot(self.dist, self.dist)) / 2

    def relative_stress(self, stress: float) -> float:
        return float(np.sqrt(stress / self.total_square))

    def result(self) -> Mapping[str, object]:
        return {
            "input": "distances" if self.from_table else "features",
            "labels": [self.samples.row_label(sample) for sample in range(len(self.samples))],
            "embedding": self.embedding,
            "classical_embedding": self.classical.Z,
            "eigenvalues": self.model.eigenvalues_,
            "lowest_negative_eigenvalues": self.spectrum.negative,
            "stress": self.model.stress_,
            "relative_stress": self.relative_stress(self.model.stress_),
            "iterations": self.model.n_iter_,
            "converged": self.model.converged_,
        }

    def scores(self) -> Mapping[str, str]:
        return {_("Relative stress"): self.digits(self.relative_stress(self.model.stress_))}

    def counterpart(self) -> Counterpart:
        model = self.model
        arguments = (
            f"{model.n_components}, metric={'precomputed' if self.from_table else 'euclidean'!r}"
        )
        given = "checked_distances(X)" if self.from_table else "X"
        lines = ["from algorithms.reduction.mds import checked_distances"] * self.from_table
        if model.max_iterations:
            start = "classical_mds" if model.start == "classical" else "random"
            arguments += f", init={start!r}, max_iter={model.max_iterations}"
        name = "MDS" if model.max_iterations else "ClassicalMDS"
        lines += [f"from sklearn.manifold import {name}", ""]
        return Counterpart(
            "\n".join([*lines, f"estimator = {name}({arguments}).fit({given})"]),
            Text("Its axes may point the other way, and its random start is a different one."),
        )

    def choices(self, parameter: Pick) -> Sequence[Name]:
        return () if self.from_table else super().choices(parameter)

    def _stress_step(self, layout: Layout) -> Step:
        pages, iteration = StressPages(self), layout.iteration
        if iteration == 0:
            return Step(STRESS, "stress", pages.stress, key=True, made=layout)
        seconds = max(2.5 / iteration, 0.04)
        return Step(STRESS, "move", partial(pages.move, iteration), iteration, seconds, made=layout)
