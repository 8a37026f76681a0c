"""Locally linear embedding: every row stays the same blend of its neighbours."""

from collections.abc import Iterator, Mapping
from functools import partial

from algorithms.arrays import Floats
from algorithms.reduction import graph, lle
from gui import kit
from gui.lessons.reduction.lle import pages, questions, settings
from gui.lessons.reduction.lle.state import State
from gui.text import Text, _


class Lle(State, declared=settings):
    opening_page = pages.data

    def new_model(self) -> lle.LocallyLinearEmbedding:
        self.model = lle.LocallyLinearEmbedding(
            self.neighbor_count(), self.dimensions, self.settings[settings.REGULARIZATION]
        )
        return self.model

    def steps_showing(self, found: object) -> Iterator[kit.Step]:
        step = partial(self.step, key=True, traced=found)
        match found:
            case graph.Neighbors():
                if found.piece_count > 1:
                    yield step("apart", pages.apart, code=[graph.neighbors])
                yield step("neighbors", pages.neighbors, code=[graph.nearest])
                yield from self._one_row_steps()
            case lle.Weights():
                yield step("all", pages.all_weights, traced=self.fit, code=[lle.best_weights])
            case lle.Cost():
                self.M = found.M
                self.phase("eigenvectors", Text("Eigenvectors"))
                yield step("cost", pages.cost, code=[lle.cost_matrix])
            case lle.BottomEigenvectors():
                self.embedding = found.Z
                step = partial(step, code=[lle.LocallyLinearEmbedding.steps])
                yield step("constant", pages.constant, ask=questions.eigenvectors)
                for axis in range(min(self.dimensions, 2)):
                    yield step("coordinate", pages.coordinate, axis, number=axis)
                yield from self.unrolling_steps(pages.unrolling, partial(self._rebuilding, found.Z))

    def _one_row_steps(self) -> Iterator[kit.Step]:
        self.phase("weights", Text("Weights"))
        step = partial(self.step, key=True, traced=self.fit)
        yield step("products", pages.products, code=[lle.local_fit])
        yield step("weights", pages.weights, ask=questions.weight, code=[lle.best_weights])
        yield step("rebuild", pages.rebuild, traced=partial(self._rebuilding, self.samples.X))

    def _rebuilding(self, places: Floats) -> object:
        """A call to trace, for whichever row is picked by then."""
        return partial(lle.rebuilt, self.fit().w, places[self.Q])

    def apply(self) -> Iterator[kit.Step]:
        self.picked_rows()  # a row that is not there is reported even if no page is shown
        rebuild = partial(self._rebuilding, self.embedding)
        yield self.step("result", pages.result, key=True, traced=rebuild)

    def result(self) -> Mapping[str, object]:
        return {
            "embedding": self.embedding,
            "eigenvalues": self.model.eigenvalues_,
            "reconstruction_error": self.model.reconstruction_error_,
            "k": self.k,
            "pieces": self.near.piece_count,
            "closed_groups": self.groups,
            "point": self.row_number(self.i),
            "neighbors": self.samples.rows[self.Q] + 1,
            "weights": self.fit().w,
        }

    def scores(self) -> Mapping[str, str]:
        return {
            _("Rebuilding error on the map"): self.digits(self.model.reconstruction_error_),
            _("Pieces of the graph"): str(self.near.piece_count),
        }

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            "manifold.LocallyLinearEmbedding(\n"
            f"    n_neighbors={self.k}, n_components={self.dimensions}, "
            f"reg={self.model.regularization}, eigen_solver='dense'\n)",
            Text(
                "Its axes may point the other way, and it may choose differently among equally "
                "near neighbours."
            ),
            fit="X",
        )
