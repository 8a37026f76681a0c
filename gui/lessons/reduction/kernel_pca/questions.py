"""What "Try it first" asks in the kernel PCA lesson."""

import numpy as np

from gui import kit
from gui.lessons.reduction.kernel_pca import axes_pages, figures, matrix_pages
from gui.lessons.reduction.kernel_pca.state import State
from gui.page.arithmetic import number
from gui.text import _


def kernel(lesson: State) -> kit.Question:
    row, latex = lesson.followed, matrix_pages.KERNEL_LATEX[lesson.model.kernel]
    x, other = lesson.samples.X[[row, lesson.partner(row)]]
    givens = matrix_pages.kernel_givens(lesson, row)
    if lesson.model.kernel == "linear":  # the others are given their inner product or distance
        givens += kit.left_out_terms("x·x′", x * other)
    value = float(lesson.K[row, lesson.partner(row)])
    argument = kit.as_shown(float(lesson.model.argument_between(x, other)), lesson.digits)
    misread = abs(float(lesson.model.kappa(np.array(argument))) - value)
    return kit.TypeNumber(
        _("What is the kernel's value for the two marked rows?"),
        _("Put the numbers into the formula, working from the inside out."),
        [lesson.data_figure(over=figures.pair(lesson, row))],
        formulas=[kit.Formula(latex, givens)],
        value=value,
        slack=_last_digit(lesson) + misread,
    )


def centred(lesson: State) -> kit.Question:
    row = lesson.followed
    entry, first, second, grand = map(lesson.digits, lesson.centring_terms())
    givens = [
        matrix_pages.for_pair(lesson, row),
        f"κ = {entry}",
        _("The two rows' means in K: {first} and {second}", first=first, second=second),
        _("The mean of all of K: {value}", value=grand),
    ]
    return kit.TypeNumber(
        _("What does this entry of K become after centring?"),
        _("Subtract both rows' means, then add the overall mean."),
        [figures.matrix(lesson, _("The kernel matrix"), lesson.K)],
        formulas=[kit.Formula(matrix_pages.CENTRING_LATEX, givens)],
        value=float(lesson.K_tilde[row, lesson.partner(row)]),
        slack=2 * _last_digit(lesson) + kit.reading_error(lesson.digits, lesson.centring_terms()),
    )


def _last_digit(lesson: State) -> float:
    """Of the followed row's kernel values. Small ones are shown with more decimals."""
    largest = float(np.abs(lesson.K[lesson.followed]).max())
    return 10.0**-lesson.digits.decimals * min(largest, 1)


def coordinate(lesson: State) -> kit.Question:
    model, row = lesson.model, lesson.followed
    givens = [("λ₁ =", number(model.eigenvalues_[0])), ("α =", number(model.eigenvectors_[row, 0]))]
    return kit.TypeNumber(
        _("What is z₁ for row {row}?", row=lesson.samples.row_label(row)),
        _("Scale the row's entry of the eigenvector by the root of the eigenvalue."),
        [figures.eigenvector(lesson)],
        formulas=[kit.Formula(axes_pages.COORDINATE_LATEX, givens)],
        value=float(lesson.embedding[row, 0]),
    )
