"""Eigenvectors: the directions that a matrix leaves on their own line."""

from collections.abc import Iterator, Mapping
from functools import partial

from algorithms.algebra import eigen
from algorithms.algebra.plane import determinant
from gui import kit
from gui.lessons.algebra.eigen import (
    factor_pages,
    questions,
    search_pages,
    settings,
    solving_pages,
)
from gui.lessons.algebra.eigen.state import State
from gui.lessons.algebra.shared import moves
from gui.text import Text, _


class Eigen(State, declared=settings):
    def train(self) -> Iterator[kit.Step]:
        self.model = model = eigen.Eigendecomposition()
        polynomial, _values, *vectors, factors, form = self.watch(model.steps(self.A))
        assert isinstance(polynomial, eigen.Characteristic)
        assert isinstance(form, eigen.QuadraticForm)
        self.polynomial = polynomial
        yield from self._search()

        self.phase("solve", Text("Solve"))
        step = partial(self.step, key=True)
        code: list[object] = [eigen.characteristic, determinant]
        yield step("polynomial", solving_pages.polynomial, traced=polynomial, code=code)
        solver = eigen.real_roots if len(model.eigenvalues_) else eigen.complex_root
        solve = partial(solver, polynomial)
        yield step("eigenvalues", solving_pages.eigenvalues, ask=questions.root, traced=solve)
        for index, found in enumerate(vectors):
            assert isinstance(found, eigen.Eigenvector)
            page = partial(solving_pages.eigenvector, index=index, found=found)
            code = [model.steps, eigen.null_direction]
            yield step(
                "eigenvector", page, number=index + 1, key=index == 0, traced=found, code=code
            )

        self.phase("moves", moves.TITLE)
        three = factor_pages.three_moves(self)
        code = [model.steps, eigen.next_best_basis]
        yield step("basis", factor_pages.basis, three, traced=factors, code=code)
        yield from moves.steps(self, three)

        self.phase("form", Text("Form and summary"))
        code = [model.steps, eigen.symmetric_part]
        yield step("form", factor_pages.form, form, ask=questions.form, traced=form, code=code)
        yield step("result", solving_pages.result, traced=solve)

    def _search(self) -> Iterator[kit.Step]:
        self.phase("search", Text("Search by hand"))
        step = partial(self.step, code=[eigen.image_of])
        yield self.with_notes(step("circle", search_pages.circle, key=True))
        yield step("deform", search_pages.deform, key=True, traced=partial(self.image, 0))
        yield from self.sweep(search_pages.one_direction, self.image, eigen.image_of)
        yield step("hand", search_pages.one_direction, number=180, key=True, traced=self.image)
        yield step("lines", search_pages.kept_lines, number=180, key=True, ask=questions.line_count)

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "matrix": self.A,
            "spectrum": model.spectrum_.value,
            "eigenvalues": model.eigenvalues_,
            "eigenvectors": model.eigenvectors_.T,
            "Q": model.factors_.Q,
            "middle": model.factors_.middle,
            "form": factor_pages.definiteness(model.form_bounds_).message.lower(),
            "form_bounds": model.form_bounds_,
        }

    def scores(self) -> Mapping[str, str]:
        values = self.model.eigenvalues_
        return {_("Real eigenvalues"): ", ".join(map(self.digits, values)) or "—"}

    def counterpart(self) -> kit.Counterpart:
        return kit.Counterpart(
            "eigenvalues, eigenvectors = np.linalg.eig(A)",
            Text(
                "scikit-learn leaves this to numpy, which may give another order and other signs, "
                "and also gives complex eigenvalues."
            ),
        )
