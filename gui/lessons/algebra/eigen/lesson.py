"""Eigenvectors: the directions that a matrix leaves on their own line."""

from collections.abc import Iterator, Mapping
from functools import partial

from algorithms.algebra.eigen import Eigendecomposition, Eigenvector
from gui.engine.book import Reference
from gui.engine.lesson import Counterpart, Phase, Step
from gui.lessons.algebra.eigen.factors import FactorPages, definiteness
from gui.lessons.algebra.eigen.search import SearchPages
from gui.lessons.algebra.eigen.solving import SolvingPages
from gui.lessons.algebra.shared import matrices
from gui.lessons.algebra.shared.matrices import ANGLE, MATRIX, MATRIX_SYMBOL
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.lessons.algebra.shared.moves import MOVES
from gui.lessons.algebra.shared.plane import SWEEP_DEGREES
from gui.page.page import Symbol
from gui.text import Text, _

SEARCH = Phase("search", Text("Search by hand"))
SOLVE = Phase("solve", Text("Solve"))
FORM = Phase("form", Text("Form and summary"))

PRESETS = (
    matrices.SYMMETRIC,
    matrices.SKEWED,
    matrices.REFLECTION,
    matrices.ROTATION,
    matrices.SHEAR,
    matrices.SINGULAR,
    matrices.UNIFORM,
)
SCRIPT_OUTPUTS = {"eigenvalues": "model.eigenvalues_", "eigenvectors": "model.eigenvectors_.T"}


class Eigen(MatrixLesson):
    idea = Text(
        "A matrix knocks most vectors off their line. Those that it only stretches are its "
        "eigenvectors, and the factors of stretch are its eigenvalues."
    )
    examples = tuple(preset.example() for preset in PRESETS)
    own_parameters = (MATRIX, ANGLE)
    references = (
        Reference(Text("Eigenvector"), "hand"),
        Reference(Text("Eigenvalue"), "eigenvalues"),
        Reference(Text("Characteristic polynomial"), "polynomial"),
        Reference(Text("Eigendecomposition"), "basis"),
        Reference(Text("Quadratic form"), "form"),
        Reference(Text("Positive semidefinite matrix"), "form", "singular"),
        Reference(Text("Complex eigenvalues"), "eigenvalues", "rotation"),
        Reference(Text("A repeated eigenvalue"), "eigenvalues", "repeated"),
    )
    symbols = (
        MATRIX_SYMBOL,
        Symbol("v", "v", Text("A unit vector to try"), ("v", "turn")),
        Symbol("λ", r"\lambda", Text("An eigenvalue"), ("root", "polynomial")),
        Symbol("q", "q", Text("An eigenvector of length 1"), ("basis", "kept")),
        Symbol("Q", "Q", Text("The eigenvectors, as columns"), ("basis",)),
        Symbol("Λ", r"\Lambda", Text("The eigenvalues, on a diagonal"), ("root", "circle")),
    )
    script_outputs = SCRIPT_OUTPUTS
    model: Eigendecomposition

    def train(self) -> Iterator[Step]:
        self.model = Eigendecomposition()
        polynomial, values, *vectors, factors, form = self.watch(self.model.steps(self.A))
        search, solving = SearchPages(self, self.model), SolvingPages(self, self.model)
        factoring, noted = FactorPages(self, solving), self.on_plane
        step = partial(Step, key=True)

        yield step(SEARCH, "circle", noted(search.circle))
        yield step(SEARCH, "deform", noted(search.deform), made=partial(search.apply_to, 0))
        for angle in range(0, 180, SWEEP_DEGREES):
            show = noted(partial(search.sweep, angle))
            yield Step(SEARCH, "sweep", show, angle, 0.8, made=partial(search.apply_to, angle))
        yield step(SEARCH, "hand", noted(search.by_hand), 180)

        show, ask = noted(solving.polynomial), search.ask_lines
        yield step(SOLVE, "polynomial", show, question=ask, made=polynomial)
        show = noted(solving.eigenvalues)
        yield step(SOLVE, "eigenvalues", show, question=solving.ask_root, made=values)
        for index, vector in enumerate(vectors):
            assert isinstance(vector, Eigenvector)
            show = noted(partial(solving.eigenvector, index, vector))
            yield step(SOLVE, "eigenvector", show, index + 1, made=vector)

        yield step(MOVES, "basis", noted(factoring.basis), made=factors)
        yield from factoring.moves.steps(factors)
        yield step(FORM, "form", noted(factoring.form), question=factoring.ask_form, made=form)
        yield step(FORM, "result", noted(partial(solving.result, PRESETS[3:])), made=values)

    def result(self) -> Mapping[str, object]:
        model = self.model
        return {
            "matrix": self.A,
            "spectrum": model.spectrum_.value,
            "eigenvalues": model.eigenvalues_,
            "eigenvectors": model.eigenvectors_.T,
            "Q": model.factors_.Q,
            "middle": model.factors_.middle,
            "form": definiteness(model.form_bounds_).message.lower(),
            "form_bounds": model.form_bounds_,
        }

    def scores(self) -> Mapping[str, str]:
        values = self.model.eigenvalues_
        return {_("Real eigenvalues"): ", ".join(map(self.digits, values)) or "—"}

    def counterpart(self) -> Counterpart:
        return Counterpart(
            "eigenvalues, eigenvectors = np.linalg.eig(A)",
            Text(
                "scikit-learn leaves this to numpy, which may give another order and other signs, "
                "and also gives complex eigenvalues."
            ),
        )
