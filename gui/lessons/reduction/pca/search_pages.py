"""The first pages of the PCA lesson: centring, the covariance, and the widest axis."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.algebra.plane import product
from algorithms.angles import heading
from algorithms.reduction.spectral import scatter
from gui import kit
from gui.lessons.reduction.pca import figures, many_columns
from gui.lessons.reduction.pca.state import GUESSES, State
from gui.lessons.reduction.shared.projecting import Marks
from gui.page.arithmetic import (
    Expression,
    column,
    fraction,
    given,
    number,
    stated,
    total_over,
    typed,
    worked,
)
from gui.text import _


def data(lesson: State) -> kit.Page:
    dial, w = lesson.centred_dial(), heading(lesson.angle)
    z = dial.centred @ w
    squares = total_over(lambda value: number(value) ** 2, z)
    line = worked("", fraction(squares, typed(len(z)) - 1), equals=lesson.variance_by_rows())
    latex = r"\mathrm{Var}(z) = \frac{1}{m-1}\sum_i (z_i - \bar{z})^2"
    # It holds still as w turns, so that the spread is seen to change.
    axis = replace(
        dial.axes[0], label=_("z, in standardised units") if lesson.model.standardize else "z"
    )
    return kit.Page(
        _("Which axis keeps the most?"),
        _(
            "Dropped onto an axis, each point keeps one number, z. The more those "
            "numbers spread, the less is lost."
        ),
        lesson.opening_figures(z, axis),
        [kit.Formula(latex, [["w =", number(w)], line])],
        values={"w": w},
    )


def centre(lesson: State) -> kit.Page:
    X, mu = lesson.samples.X, lesson.mean
    mean = kit.spot("mean", mu[lesson.canvas.shown], "μ", color=kit.INK)
    lines: list[kit.Working] = [
        worked("μ", total_over(given, X) / len(X), equals=mu),
        kit.for_row(lesson.samples.row_label(0)),
        worked("x − μ", given(X[0]) - mu, equals=X[0] - mu),
    ]
    return kit.Page(
        _("Move the mean to the origin"),
        _("Spread is measured from the mean, so subtract it. The cloud keeps its shape."),
        [_shifted(lesson, mean)],
        [kit.Formula(r"\mu = \frac{1}{m}\sum_i x_i, \quad x_i \leftarrow x_i - \mu", lines)],
        values={"mean": mu},
    )


def _shifted(lesson: State, mean: kit.Label) -> kit.Figure:
    """The centred cloud, in a frame that also holds a pale one where it was."""
    canvas = lesson.canvas
    centred = canvas.xy - mean.at
    both = np.vstack([canvas.xy, centred])
    x, y = (kit.Axis.around(axis.label, at) for axis, at in zip(canvas.axes, both.T, strict=True))
    marks = [
        replace(canvas.copies(canvas.xy), key="originals", opacity=0.18),
        canvas.copies(centred),
        kit.Arrow("shift", mean.at, (0, 0), color=kit.MUTED, dashed=True),
        replace(mean, at=(0, 0)),
    ]
    return lesson.moving_figure(_("Centred"), x, y, marks, equal=canvas.can_be_equal)


def standardize(lesson: State) -> kit.Page:
    lines: list[kit.Working] = [
        kit.for_row(lesson.samples.row_label(0)),
        stated("x", lesson.centred[0]),
    ]
    notes = [_("σ is taken over m, as in scikit-learn, so C's diagonal is m/(m − 1).")]
    if not np.diag(lesson.C).all():
        notes.append(_("A constant column is the exception: its variance stays 0."))
    return kit.Page(
        _("Give every column the same spread"),
        _(
            "Each column is divided by its standard deviation, so none can dominate merely "
            "by its unit."
        ),
        [figures.centred(lesson), figures.spreads(lesson)],
        [kit.Formula(r"x_{ij} \leftarrow x_{ij} / \sigma_j", lines)],
        notes=notes,
        values={"scale": lesson.scale},
    )


def covariance(lesson: State) -> kit.Page:
    C, shown = lesson.shown_C, lesson.canvas.shown
    xy = lesson.centred_xy
    products = xy[:, 0] * xy[:, 1]
    row = int(np.abs(products).argmax())  # so that its rectangle is large enough to see
    x, y = xy[row]
    lines: list[kit.Working] = [
        kit.for_row(lesson.samples.row_label(row)),
        worked("", number(x) * y, equals=scatter(xy[[row]])[0, 1]),
    ]
    formulas = [
        kit.Formula(r"C = \frac{1}{m-1}\sum_i x_i\,x_i^{\mathrm{T}}", lines),
        kit.Formula("", [_covariance_entry(lesson, min(shown), max(shown))]),
    ]
    corners = np.array([[0, 0], [x, 0], [x, y], [0, y], [0, 0]])
    area = kit.Curve("product", corners, color=kit.FOCUS, width=1.3, fill=kit.FOCUS.faded(0.2))
    corner = kit.spot("row", xy[row], lesson.samples.row_label(row))
    shown_figures = [figures.centred(lesson, [figures.outline(C)], [area, corner])]
    if lesson.is_planar:
        diagonal = [_covariance_entry(lesson, i, i) for i in range(2) if lesson.is_by_hand]
        formulas.append(kit.Formula("", [*diagonal, stated("C", lesson.C)]))
    else:
        shown_figures.append(many_columns.covariance(lesson))
    return kit.Page(
        _("The covariance matrix"),
        _(
            "Each entry adds up the products of two centred columns, over m − 1. The "
            "rectangle is one row's product; the ellipse reaches two standard deviations."
        ),
        shown_figures,
        formulas,
        values={"covariance": lesson.C},
    )


def _covariance_entry(lesson: State, i: int, j: int) -> kit.Working:
    def term(first: float, second: float) -> Expression:
        if not lesson.is_by_hand:
            return number(first * second)
        return number(first) ** 2 if i == j else number(first) * second

    terms = total_over(term, lesson.centred[:, i], lesson.centred[:, j])
    entry = fraction(terms, typed(len(lesson.centred)) - 1)
    return worked(f"C[{i + 1}, {j + 1}]", entry, equals=lesson.C[i, j])


def best_guess(lesson: State) -> kit.Page:
    angle = GUESSES[lesson.best_guesses()[0]]
    others = [
        replace(_reading(lesson, other), key=f"guess {other}", color=kit.MUTED)
        for other in GUESSES
        if other != angle
    ]
    title = _("Of four axes, none beats {angle}°", angle=angle)
    return _along(
        lesson, angle, title, swept=-1, readings=others, marks=figures.guessed_axes(lesson)
    )


def sweep(lesson: State, angle: int) -> kit.Page:
    return _along(lesson, angle, _("Try w at {angle}°", angle=angle), swept=angle)


def peak(lesson: State) -> kit.Page:
    angle = lesson.peak_angle
    title = _("The variance peaks at {angle}°", angle=round(angle))
    if math.isclose(*lesson.shown_eigenpairs.variances):
        title = _("The variance is the same at every angle")
    page = _along(lesson, angle, title, swept=180)
    aim = r"\max_W \mathrm{tr}(W^{\mathrm{T}}C\,W), \quad W^{\mathrm{T}}W = I"
    return replace(
        page,
        caption=_(
            "W's columns are axes at right angles. PCA maximises tr(WᵀCW), the sum of their "
            "variances."
        ),
        formulas=[kit.Formula(aim, page.formulas[0].lines, "10.16")],
        notes=lesson.plane_note(),
    )


def _along(
    lesson: State,
    angle: float,
    title: str,
    swept: float,
    readings: Sequence[kit.Reading] = (),
    marks: Marks = (),
) -> kit.Page:
    """The variance along w, with its curve drawn as far as `swept`."""
    C, w, variance = lesson.shown_C, heading(angle), lesson.variance_at(angle)
    lines: list[kit.Working] = [
        ["w =", number(w)],
        worked("Cw", number(C) @ column(w), equals=product(C, w)),
        worked("wᵀCw", number(w) @ product(C, w), equals=variance),
    ]
    return kit.Page(
        title,
        _("C gives the variance along any axis, with no need to visit the rows again."),
        [
            figures.centred(lesson, [*marks, *lesson.centred_dial().shadows(w)]),
            figures.variance_chart(lesson, [*readings, _reading(lesson, angle)], swept),
        ],
        [kit.Formula(r"\mathrm{Var}(z) = w^{\mathrm{T}}C\,w", lines)],
        values={"w": w, "variance": variance},
    )


def _reading(lesson: State, angle: float) -> kit.Reading:
    return kit.Reading("now", angle, lesson.digits(lesson.variance_at(angle)))
