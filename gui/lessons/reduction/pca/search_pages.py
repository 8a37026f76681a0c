"""The first pages of the PCA lesson: centring, the covariance, and the search for an axis."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.plane import product
from algorithms.angles import angle_of, heading
from algorithms.reduction.spectral import scatter
from gui import kit
from gui.lessons.reduction.pca import figures, many_columns
from gui.lessons.reduction.pca.state import State
from gui.lessons.reduction.shared.projecting import indexed
from gui.lessons.reduction.shared.straight_axes import eigenpair_lines
from gui.page.arithmetic import (
    column,
    fraction,
    given,
    named,
    number,
    stated,
    total_over,
    typed,
    worked,
)
from gui.text import Text, _


def data(lesson: State) -> kit.Page:
    dial, w = lesson.centred_dial(), heading(lesson.angle)
    z = dial.centred @ w
    squares = total_over(lambda value: number(value) ** 2, z)
    line = worked("", fraction(squares, typed(len(z)) - 1), equals=lesson.variance_by_rows())
    latex = r"\mathrm{Var}(z) = \frac{1}{m-1}\sum_i (z_i - \bar{z})^2"
    reading = replace(_reading(lesson, lesson.angle), turns=kit.W_ANGLE)
    # It holds still as w turns, so that the spread is seen to change.
    axis = replace(dial.axes[0], label="z")
    notes = lesson.plane_note()
    if lesson.model.standardize:
        notes.append(_("The angle and the variance are measured in standardised units."))
    return kit.Page(
        _("Which axis keeps the most?"),
        _(
            "Dropped onto an axis, each point keeps one number. Turn w: the more the points "
            "spread along it, the less is lost."
        ),
        lesson.opening_figures(z, axis, figures.variance_chart(lesson, [reading], lesson.angle)),
        [kit.Formula(latex, [["w =", number(w)], line])],
        notes=notes,
        values={"w": w},
    )


def centre(lesson: State) -> kit.Page:
    X, mu = lesson.samples.X, lesson.mean
    mean = kit.spot("mean", mu[lesson.canvas.shown], "μ", color=kit.INK)
    lines: list[kit.Working] = [
        worked("μ", total_over(given, X) / len(X), equals=mu),
        kit.for_row(lesson.samples.row_label(0)),
        stated("x − μ", X[0] - mu),
    ]
    spreads = figures.spreads(lesson, scaled=False)
    return kit.Page(
        _("Move the mean to the origin"),
        _("Spread is measured from the mean, so subtract it. The cloud keeps its shape."),
        lesson.arranged(lesson.data_figure(over=[mean]), _shifted(lesson, mean), spreads),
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
        ["σ =", number(lesson.scale)],
        kit.for_row(lesson.samples.row_label(0)),
        stated("x", lesson.centred[0]),
    ]
    spreads = figures.spreads(lesson, scaled=True)
    return kit.Page(
        _("Give every column the same spread"),
        _(
            "Each column is divided by its standard deviation, so none can dominate merely "
            "by its unit."
        ),
        lesson.arranged(lesson.data_figure(), figures.centred(lesson), spreads),
        [kit.Formula(r"x_{ij} \leftarrow x_{ij} / \sigma_j", lines)],
        notes=[_("σ is taken over m, as in scikit-learn, so C's diagonal is m/(m − 1).")],
        values={"scale": lesson.scale},
    )


def covariance(lesson: State) -> kit.Page:
    C, shown = lesson.shown_C, lesson.canvas.shown
    xy = lesson.centred[:, shown]
    products = xy[:, 0] * xy[:, 1]
    row = int(np.abs(products).argmax())  # so that its rectangle is large enough to see
    x, y = xy[row]
    entry = fraction(total_over(number, products), typed(len(xy)) - 1)
    lines: list[kit.Working] = [
        kit.for_row(lesson.samples.row_label(row)),
        worked("", number(x) * y, equals=scatter(xy[[row]])[0, 1]),
        worked(f"C[{min(shown) + 1}, {max(shown) + 1}]", entry, equals=C[0, 1]),
        stated("C", lesson.C),
    ]
    corners = np.array([[0, 0], [x, 0], [x, y], [0, y], [0, 0]])
    area = kit.Curve("product", corners, color=kit.FOCUS, width=1.3, fill=kit.FOCUS.faded(0.2))
    diagonal = [
        kit.Reading(f"diagonal {angle}", angle, f"C{kit.subscript(feature + 1) * 2}", kit.MODEL)
        for angle, feature in zip((0, 90), shown, strict=True)
    ]
    return kit.Page(
        _("The covariance matrix"),
        _(
            "Each entry adds up the products of two centred columns, over m − 1. The "
            "rectangle is one row's product; the ellipse reaches two standard deviations."
        ),
        lesson.arranged(
            lesson.data_figure([figures.outline(C, lesson.dial())]),
            figures.centred(lesson, [figures.outline(C)], [area]),
            figures.variance_chart(lesson, diagonal, swept=-1)
            if lesson.is_planar
            else many_columns.covariance(lesson),
        ),
        [kit.Formula(r"C = \frac{1}{m-1}\sum_i x_i\,x_i^{\mathrm{T}}", lines)],
        values={"covariance": lesson.C},
    )


def sweep(lesson: State, angle: int) -> kit.Page:
    C, w, variance = lesson.shown_C, heading(angle), lesson.variance_at(angle)
    lines: list[kit.Working] = [
        ["w =", number(w)],
        worked("Cw", number(C) @ column(w), equals=product(C, w)),
        worked("wᵀCw", number(w) @ product(C, w), equals=variance),
    ]
    return kit.Page(
        _("Try w at {angle}°", angle=angle),
        _("C gives the variance along any axis, with no need to visit the rows again."),
        lesson.arranged(
            lesson.data_figure(lesson.dial().shadows(w)),
            figures.centred(lesson, lesson.centred_dial().shadows(w)),
            figures.variance_chart(lesson, [_reading(lesson, angle)], angle),
        ),
        [kit.Formula(r"\mathrm{Var}(z) = w^{\mathrm{T}}C\,w", lines)],
        notes=lesson.plane_note(),
        values={"w": w, "variance": variance},
    )


def eigen(lesson: State) -> kit.Page:
    variances, W = lesson.variances, lesson.W
    check = worked("", named("C", lesson.C) @ named("w₁", W[:, 0]), equals=variances[0] * W[:, 0])
    lines = [*eigenpair_lines(variances, W), (check, "= λ₁w₁")]
    aim = r"\max_W \mathrm{tr}(W^{\mathrm{T}}C\,W), \quad W^{\mathrm{T}}W = I"
    notes = [_("The watermelon book uses XXᵀ = (m − 1)C: the same axes, with λ times m − 1.")]
    if variances[1] > 0.95 * variances[0]:
        notes.append(_("λ₁ and λ₂ are nearly equal, so a small change can swing the axes far."))
    is_turned = lesson.settings[kit.W_ANGLE] is not None and lesson.is_planar
    return kit.Page(
        _("The peak is an eigenvector"),
        _(
            "The variance peaks along the eigenvector of C with the largest eigenvalue, and "
            "that eigenvalue is the variance. Each later axis is the best at right angles to "
            "those before."
        ),
        _eigen_figures(lesson),
        [kit.Formula(aim, [], "10.16"), kit.Formula(r"C\,w_i = \lambda_i\,w_i", lines, "10.17")],
        notes=notes,
        offers=[kit.Offer(Text("Back to the best w"), (kit.W_ANGLE.to(None),))]
        if is_turned
        else [],
        values={"eigenvalues": variances, "eigenvectors": W.T},
    )


def _eigen_figures(lesson: State) -> list[kit.Figure]:
    axes, angle = lesson.shown_axes, lesson.settings[kit.W_ANGLE]
    outline = figures.outline(lesson.shown_C)
    moving = figures.centred(lesson, [outline], figures.arrows(lesson, axes))
    if not lesson.is_planar:
        moving = replace(moving, hint=_("The arrows are the axes' shadows on this plane"))
        return lesson.arranged(lesson.data_figure(), moving, many_columns.loadings(lesson))
    readings = [
        kit.Reading(f"peak {axis + 1}", angle_of(w), indexed("λ", axis), kit.MODEL)
        for axis, w in enumerate(axes.T)
    ]
    if angle is not None:
        readings.append(replace(_reading(lesson, angle), turns=kit.W_ANGLE))
    canvas = figures.with_axes(lesson, axes[:, 0] if angle is None else heading(angle))
    return lesson.arranged(canvas, moving, figures.variance_chart(lesson, readings))


def _reading(lesson: State, angle: float) -> kit.Reading:
    return kit.Reading("now", angle, lesson.digits(lesson.variance_at(angle)))
