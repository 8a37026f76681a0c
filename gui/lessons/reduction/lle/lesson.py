"""Locally linear embedding: every row stays the same blend of its neighbours."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial

import numpy as np

from algorithms.reduction.graph import Distances, Neighbors, closed_groups
from algorithms.reduction.lle import (
    BottomEigenvectors,
    Cost,
    LocalFit,
    LocallyLinearEmbedding,
    Weights,
    local_fit,
)
from gui.engine.book import Reference
from gui.engine.lesson import Counterpart, Example, Phase, Step
from gui.kit.space import VIEWPOINT
from gui.lessons.reduction.lle.local import LocalPages, blend, close_up
from gui.lessons.reduction.lle.pages import WholePages
from gui.lessons.reduction.shared import charts, examples
from gui.lessons.reduction.shared.graph_lesson import GRAPH, GraphLesson
from gui.lessons.reduction.shared.manifold import COMPONENTS, MAP, POINT, K
from gui.lessons.reduction.shared.picked_row import picked_sample
from gui.lessons.reduction.shared.views import View
from gui.page.figure import Figure
from gui.page.marks import Mark
from gui.page.page import Formula, Symbol
from gui.page.parameters import Number, Place, Slider
from gui.text import Text, _

WEIGHTS = Phase("weights", Text("Weights"))
EIGENVECTORS = Phase("eigenvectors", Text("Eigenvectors"))

REGULARIZATION = Number(
    "regularization",
    Text("Regularisation ε"),
    1e-3,
    low=1e-8,
    high=10,
    slider=Slider(1e-8, 10),
    place=Place.MORE,
    help=Text("The share of C's trace that is added to its diagonal, so that C can be inverted."),
)

_s_curve = partial(examples.sheet, "s-curve")
_SPIRAL, _TWICE = Text("A spiral"), Text("Every point twice")
_TO_A_LINE = COMPONENTS.to(1)


class Lle(GraphLesson):
    idea = Text(
        "Close up, a curved sheet is flat, so each point is a weighted blend of its neighbours. "
        "LLE finds those weights, and then the flat map on which the same weights still work."
    )
    examples = (
        Example("s-curve", Text("S-curve"), _s_curve, (K.to(12),)),
        Example("swiss-roll", Text("Swiss roll"), partial(examples.sheet, "swiss-roll")),
        Example("spiral", _SPIRAL, partial(examples.spiral, _SPIRAL), (K.to(2), _TO_A_LINE)),
        Example("duplicates", _TWICE, partial(examples.spiral, _TWICE, 2), (K.to(5), _TO_A_LINE)),
        Example(
            "short-circuit",
            Text("Short circuit (large k)"),
            partial(examples.sheet, "swiss-roll"),
            (K.to(30),),
        ),
        Example("falls-apart", Text("In pieces (small k)"), _s_curve, (K.to(2),)),
    )
    own_parameters = (K, COMPONENTS, POINT, REGULARIZATION, *VIEWPOINT)
    references = (
        Reference(Text("Locally linear embedding"), "data"),
        Reference(Text("Reconstruction weights"), "weights"),
        Reference(Text("Bottom eigenvectors"), "constant"),
        Reference(Text("Duplicate points"), "products", "duplicates"),
    )
    symbols = (
        Symbol("Q", "Q", Text("A row's k nearest neighbours"), ("spokes", "neighbors")),
        Symbol("C", "C", Text("Inner products of the offsets to the neighbours"), ("products",)),
        Symbol("w", "w", Text("A neighbour's weight in the blend"), ("spokes", "weight", "bar")),
        Symbol("W", "W", Text("All the weights, a row for each sample"), ("matrix", "edges")),
        Symbol("M", "M", Text("Measures how badly the weights rebuild a map"), ("matrix",)),
        Symbol("z", "z", Text("A row's place on the map"), ("samples", "pick")),
    )
    script_outputs = {"eigenvalues": "model.eigenvalues_", "embedding": "model.embedding_"}  # noqa: RUF012
    model: LocallyLinearEmbedding

    def train(self) -> Iterator[Step | None]:
        self.check_rows()
        self.model = LocallyLinearEmbedding(
            self.neighbor_count(), self.dimensions, self.settings[REGULARIZATION]
        )
        pages = WholePages(self)
        for made in self.watch(self.model.steps(self.samples.X)):
            match made:
                case Distances():
                    self.dist = made.dist
                    yield Step(GRAPH, "data", pages.data, key=True, made=made)
                case Neighbors():
                    self.near = made
                    self.note_faults()
                    yield from self._local_steps(pages)
                case Weights():
                    yield Step(WEIGHTS, "all", pages.all_weights, key=True, made=made)
                case Cost():
                    self.M = made.M
                    yield Step(EIGENVECTORS, "cost", pages.cost, made=made)
                case BottomEigenvectors():
                    self.bottom, self.embedding = made, made.Z
                    ask = pages.ask_eigenvectors
                    yield Step(
                        EIGENVECTORS, "constant", pages.constant, key=True, question=ask, made=made
                    )
                    for axis in range(min(self.dimensions, 2)):
                        show = partial(pages.coordinate, axis)
                        yield Step(EIGENVECTORS, "coordinate", show, axis, key=True, made=made)
            yield None
        yield from self.unrolling(self.bottom)

    def apply(self) -> Iterator[Step]:
        self.picked_rows()  # a row that is not there is reported even if no page is shown
        yield Step(MAP, "result", WholePages(self).result, key=True, made=self.bottom)

    @property
    def i(self) -> int:
        """Left to itself, a row whose neighbours are far enough away to be seen."""
        sample = picked_sample(self, POINT)
        if sample is None:
            reaches = np.take_along_axis(self.dist, self.near.Q, axis=1).mean(axis=1)
            sample = int(np.argsort(reaches, kind="stable")[3 * len(reaches) // 4])
        self.automatic[POINT] = self.row_number(sample)
        return sample

    def picked_rows(self) -> list[int]:
        return [self.i]

    def fit_call(self) -> "partial[LocalFit]":
        X, rows = self.samples.X, [self.i]
        return partial(local_fit, X[rows], X[self.near.Q[rows]], self.model.regularization)

    def local(self) -> LocalFit:
        """Of row i alone."""
        return self.fit_call()()

    @cached_property
    def groups(self) -> int:
        return closed_groups(self.near.Q)

    @property
    def is_too_sparse(self) -> bool:
        """Even a graph in one piece may hold groups that lean on no row outside."""
        return self.groups > 1

    def overlay(self, view: View) -> list[Mark]:
        spokes = view.spokes(self.i, self.near.Q[self.i])
        return [*self.graph_marks(view), view.points(), spokes, *view.handles()]

    def map_chart(self) -> Figure:
        return close_up(self, _("The same weights, on the map"), self.embedding, weighted=True)

    def map_formula(self) -> Formula:
        return Formula(r"z_i \approx \sum_{j \in Q_i} w_{ij} z_j", blend(self, "z", self.embedding))

    def result(self) -> Mapping[str, object]:
        return {
            "embedding": self.embedding,
            "eigenvalues": self.model.eigenvalues_,
            "reconstruction_error": self.model.reconstruction_error_,
            "k": self.k,
            "pieces": self.near.piece_count,
            "closed_groups": self.groups,
            "point": self.row_number(self.i),
            "neighbors": self.samples.rows[self.near.Q[self.i]] + 1,
            "weights": self.local().w[0],
        }

    def scores(self) -> Mapping[str, str]:
        return {
            _("Rebuilding error on the map"): self.digits(self.model.reconstruction_error_),
            _("Pieces of the graph"): str(self.near.piece_count),
        }

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "from sklearn import manifold\n\n"
            "estimator = manifold.LocallyLinearEmbedding(\n"
            f"    n_neighbors={self.k}, n_components={self.dimensions}, "
            f"reg={self.model.regularization}, eigen_solver='dense'\n).fit(X)",
            Text(
                "Its axes may point the other way, and it may choose differently among equally "
                "near neighbours."
            ),
        )

    def weight_bars(self) -> Figure:
        title = _("Weights of row {row}", row=self.samples.row_label(self.i))
        return charts.row_bars(self, title, self.near.Q[self.i], self.local().w[0])

    def _local_steps(self, whole: WholePages) -> Iterator[Step]:
        pages = LocalPages(self)
        if self.near.piece_count > 1:
            yield Step(GRAPH, "apart", whole.apart, key=True, made=self.near)
        yield Step(GRAPH, "neighbors", pages.neighbors, key=True, made=self.near)
        yield Step(WEIGHTS, "products", pages.products, made=self.fit_call)
        ask = pages.ask_weight
        yield Step(WEIGHTS, "weights", pages.weights, key=True, question=ask, made=self.fit_call)
        yield Step(WEIGHTS, "rebuild", pages.rebuild, key=True, made=self.fit_call)
