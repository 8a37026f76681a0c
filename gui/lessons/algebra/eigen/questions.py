"""What "Try it first" asks in the eigenvector lesson."""

from algorithms.algebra.eigen import Spectrum
from gui import kit
from gui.kit.eigen_lines import UNKNOWN
from gui.lessons.algebra.eigen import figures
from gui.lessons.algebra.eigen.factor_pages import FORM, NEGATIVE_SEMIDEFINITE, SHAPES, definiteness
from gui.lessons.algebra.eigen.solving_pages import POLYNOMIAL, ROOTS
from gui.lessons.algebra.eigen.state import State
from gui.page.arithmetic import beside, number, typed
from gui.text import _


def line_count(lesson: State) -> kit.Question:
    plane = lesson.canvas
    marks = [*figures.unit_vectors(plane, moved=True), *plane.faded_deformed(lesson.A)]
    order = [Spectrum.COMPLEX, Spectrum.DEFECTIVE, Spectrum.DISTINCT, Spectrum.UNIFORM]
    return kit.ChooseOne(
        _("How many lines through the origin hold eigenvectors of A?"),
        _("Count the angles below 180° at which the curve is at 0."),
        [plane.main_figure(marks), figures.off_chart(lesson.A)],
        options=["0", "1", "2", _("All of them")],
        right={order.index(lesson.model.spectrum_)},
    )


def root(lesson: State) -> kit.Question:
    values, terms = lesson.model.eigenvalues_, lesson.polynomial
    # Unrounded, since t² and 4 det A may cancel in all but their last digits.
    left = UNKNOWN**2 + beside(typed(-terms.trace), UNKNOWN) + typed(terms.det)
    return kit.TypeNumber(
        _("What is the largest eigenvalue?") if len(values) else _("What is the discriminant Δ?"),
        _("Read t and det A off the equation, and put them into the formula."),
        [figures.parabola(lesson, solved=False)],
        formulas=[kit.Formula(POLYNOMIAL, [[left, "= 0"]]), kit.Formula(ROOTS)],
        value=float(values[0]) if len(values) else lesson.polynomial.discriminant,
    )


def form(lesson: State) -> kit.Question:
    plane, bounds = lesson.canvas, lesson.model.form_bounds_
    fitting = [definiteness(bounds)]
    if not bounds.any():  # the form is 0 everywhere, and so semidefinite both ways
        fitting.append(NEGATIVE_SEMIDEFINITE)
    return kit.ChooseOne(
        _("Which name fits the form xᵀAx best?"),
        _("On the unit circle, xᵀAx runs between the two eigenvalues of S."),
        [plane.main_figure(plane.deformed(lesson.A))],
        formulas=[kit.Formula(FORM, [[_("eigenvalues of S"), "=", number(bounds)]])],
        options=[str(kind) for kind in SHAPES],
        right={list(SHAPES).index(kind) for kind in fitting},
    )
