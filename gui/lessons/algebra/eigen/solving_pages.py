"""The pages that calculate the eigenvalues and eigenvectors."""

from algorithms.algebra.eigen import Eigenvector, Spectrum, complex_root
from gui import kit
from gui.kit.eigen_lines import can_be_worked, equation, slope_line, unit_line
from gui.lessons.algebra.eigen import figures
from gui.lessons.algebra.eigen.settings import PRESETS
from gui.lessons.algebra.eigen.state import State
from gui.lessons.algebra.shared.matrices import determinant_terms
from gui.page.arithmetic import fraction, given, number, root, stated, worked
from gui.text import Text, _

POLYNOMIAL = r"\det(A - \lambda I) = \lambda^2 - t\,\lambda + \det\,A"
ROOTS = r"\lambda = \frac{t \pm \sqrt{\Delta}}{2}, \quad \Delta = t^2 - 4\,\det\,A"
TITLES = {
    Spectrum.DISTINCT: Text("Two lines are kept"),
    Spectrum.UNIFORM: Text("Every line is kept"),
    Spectrum.DEFECTIVE: Text("Only one line is kept"),
    Spectrum.COMPLEX: Text("No real eigenvector"),
}
CAPTIONS = {
    Spectrum.DISTINCT: Text(
        "The parabola crosses zero twice. Each root is the factor by which A stretches one line."
    ),
    Spectrum.UNIFORM: Text(
        "The eigenvalue is repeated, and A is a multiple of I. It scales all directions alike, so "
        "every vector but 0 is an eigenvector."
    ),
    Spectrum.DEFECTIVE: Text(
        "The eigenvalue is repeated, but as in a shear it has only one line of eigenvectors. That "
        "is too few for a basis, so A cannot be diagonalised."
    ),
    Spectrum.COMPLEX: Text(
        "The parabola never reaches zero, so the eigenvalues are complex. Like a rotation, A turns "
        "every vector off its line."
    ),
}


def polynomial(lesson: State) -> kit.Page:
    A, terms = lesson.A, lesson.polynomial
    lines = [
        worked("t", given(A[0, 0]) + given(A[1, 1]), equals=terms.trace),
        worked("det A", determinant_terms(A), equals=terms.det),
        equation(terms),
    ]
    return kit.Page(
        _("Characteristic polynomial"),
        _(
            "Av = λv means that A − λI sends v to 0. It must then flatten the plane, so its "
            "determinant is 0. Here t is the trace, the sum of A's diagonal."
        ),
        [figures.parabola(lesson, solved=False)],
        [kit.Formula(POLYNOMIAL, lines)],
        values={"trace": terms.trace, "determinant": terms.det},
    )


def eigenvalues(lesson: State) -> kit.Page:
    model = lesson.model
    t, discriminant = lesson.polynomial.trace, lesson.polynomial.discriminant
    terms = number(t) ** 2 - 4 * number(lesson.polynomial.det)
    lines: list[kit.Working] = [worked("Δ", terms, equals=discriminant)]
    if model.spectrum_ is Spectrum.COMPLEX:
        value = complex_root(lesson.polynomial)
        lines += [
            worked("α = t/2", fraction(t, 2), equals=value.real),
            worked("β = √(−Δ)/2", fraction(root(-discriminant), 2), equals=value.imag),
            f"λ = α ± βi = {_complex_pair(lesson)}",
        ]
    else:
        lines += [
            worked("λ₁", fraction(t + root(discriminant), 2), equals=model.eigenvalues_[0]),
            worked("λ₂", fraction(t - root(discriminant), 2), equals=model.eigenvalues_[1]),
        ]
    return kit.Page(
        _("Its roots are the eigenvalues"),
        str(CAPTIONS[model.spectrum_]),
        [figures.parabola(lesson)],
        [kit.Formula(ROOTS, lines)],
        values={"discriminant": discriminant, "eigenvalues": model.eigenvalues_},
    )


def eigenvector(lesson: State, index: int, found: Eigenvector) -> kit.Page:
    plane, i = lesson.canvas, kit.subscript(index + 1)
    marks = [
        *figures.moved_circle(plane, found.shifted),
        figures.kept_line(plane, index, found.q),
        *plane.named_arrow(f"basis {index}", found.q, f"q{i}", kit.FOCUS),
    ]
    lines: list[kit.Working] = [
        [f"λ{i} =", number(found.value)],
        stated(f"A − λ{i}I", found.shifted),
    ]
    q: kit.Working = stated(f"q{i}", found.q)
    if can_be_worked(lesson.A, lesson.model.eigenvalues_):
        lines.append(slope_line(f"q{i}", lesson.A, found.value, found.q))
        q = unit_line(f"q{i}", found.q)
    return kit.Page(
        _("The eigenvector of λ{i}", i=i),
        _(
            "A − λI flattens the plane, and crushes the dashed line into the origin. That line "
            "stands at a right angle to its rows, and holds the eigenvector."
        )
        if found.shifted.any()
        else _("A − λI is all zeros and sends everything to the origin. Any q will do."),
        [plane.main_figure(marks), figures.parabola(lesson, current=index)],
        [kit.Formula(r"(A - \lambda I)\,q = 0", lines), kit.Formula("", [q])],
        values={"eigenvalue": found.value, "eigenvector": found.q},
    )


def result(lesson: State) -> kit.Page:
    model = lesson.model
    lines: list[kit.Working] = [
        [f"q{i} = {lesson.digits.vector(q)},", stated(f"λ{i}", value)]
        for i, value, q in zip("₁₂", model.eigenvalues_, model.eigenvectors_.T, strict=False)
    ]
    return kit.Page(
        str(TITLES[model.spectrum_]),
        _summary(lesson),
        [figures.with_eigenvectors(lesson), figures.parabola(lesson)],
        [kit.Formula(r"A q = \lambda q", lines or [f"λ = {_complex_pair(lesson)}"])],
        offers=lesson.offers(PRESETS[3:]),
    )


def _summary(lesson: State) -> str:
    values, spectrum = lesson.model.eigenvalues_, lesson.model.spectrum_
    if spectrum is not Spectrum.DISTINCT:
        return str(CAPTIONS[spectrum])
    if not values.all():
        return _("An eigenvalue of 0 crushes its line into the origin: A is singular.")
    if values[1] < 0:
        return _("A negative eigenvalue keeps its line too, but reverses each vector on it.")
    return _("Along each dashed line, A is only a multiplication by that line's eigenvalue.")


def _complex_pair(lesson: State) -> str:
    value = complex_root(lesson.polynomial)
    return f"{lesson.digits(value.real)} ± {lesson.digits(value.imag)}i"
