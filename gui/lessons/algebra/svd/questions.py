"""What "Try it first" asks in the SVD lesson."""

import numpy as np

from algorithms.algebra.svd import gram_spectrum
from gui import kit
from gui.lessons.algebra.shared.moves import marks_after
from gui.lessons.algebra.shared.plane import IDENTITY
from gui.lessons.algebra.svd import figures, picture_pages, plane_pages
from gui.lessons.algebra.svd.settings import RANK, SIDE
from gui.lessons.algebra.svd.state import State
from gui.page.arithmetic import number
from gui.text import _


def largest_value(lesson: State) -> kit.Question:
    largest = lesson.digits(gram_spectrum(lesson.A).eigenvalues[0])
    given = _("AᵀA's largest eigenvalue is λ₁ = {value}", value=largest)
    return kit.TypeNumber(
        _("How long will Av₁ be?"),
        _("Its squared length is the eigenvalue λ₁ of AᵀA."),
        [figures.plane_after(lesson, IDENTITY, figures.BEFORE)],
        formulas=[kit.Formula(plane_pages.VALUES, [given])],
        value=float(lesson.factors.sigma[0]),
    )


def area(lesson: State) -> kit.Question:
    plane, sigma, V = lesson.canvas, lesson.factors.sigma, lesson.factors.V
    return kit.TypeNumber(
        _("By what factor will Σ multiply areas?"),
        _("A unit square becomes a rectangle with sides σ₁ and σ₂."),
        [plane.main_figure(marks_after(plane, V.T, V, ("e₁", "e₂")))],
        formulas=[kit.Formula(plane_pages.FACTORS, [["Σ =", number(np.diag(sigma))]])],
        value=float(sigma.prod()),
    )


def storage(lesson: State) -> kit.Question:
    k = lesson.settings[RANK]
    return kit.TypeNumber(
        _("How many numbers does it take to store {k} {k:layer|layers}?", k=k),
        _("Each layer has a column u, a row v and one singular value."),
        [figures.layer_panels(lesson, k)],
        formulas=[kit.Formula(picture_pages.SUM, [f"B: {SIDE} × {SIDE},  k = {k}"])],
        value=k * picture_pages.LAYER_SIZE,
        counted=True,
    )
