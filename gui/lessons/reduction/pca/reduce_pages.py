"""The later pages of the PCA lesson: turning the cloud, dropping axes, and rebuilding the rows."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.reduction.pca import figures, many_columns
from gui.lessons.reduction.pca.settings import STANDARDIZE
from gui.lessons.reduction.pca.state import State
from gui.lessons.reduction.shared.projecting import share_text
from gui.lessons.reduction.shared.straight_axes import projection_page
from gui.page.arithmetic import Worked, fraction, given, named, number, stated, total_over, worked
from gui.text import Text, _

DOMINANT = 0.9  # of the total variance, in one column


def turning(lesson: State, share: float) -> kit.Page:
    """Part of the way round, in two dimensions."""
    angle = lesson.turn_angle(share)
    R = lesson.rotation(share)
    C = lesson.turned_covariance(share)
    arrows = figures.arrows(lesson, R.T @ lesson.shown_axes)
    moving = figures.centred(lesson, [figures.outline(C)], arrows, lesson.centred_xy @ R)
    x, y = (replace(axis, label="") for axis in (moving.x, moving.y))
    lines: list[kit.Working] = [["R =", number(R)], _turned_line("R", R, lesson.shown_C, C)]
    return kit.Page(
        _("Turn the cloud"),
        _("Watch the covariance of the two coordinates: it is zero once w₁ lies level."),
        [replace(moving, title=_("Turned by {angle}°", angle=f"{abs(angle):.0f}"), x=x, y=y)],
        [kit.Formula(r"R^{\mathrm{T}}C\,R", lines)],
        values={"angle": angle},
    )


def rotate(lesson: State) -> kit.Page:
    line = _turned_line("W", lesson.W, lesson.C, np.diag(lesson.variances))
    aside = [] if lesson.is_planar else [many_columns.loadings(lesson)]
    return kit.Page(
        _("The eigenvectors become the axes"),
        _(
            "W is a rotation, so it loses nothing. The new coordinates are uncorrelated, and "
            "their variances are the eigenvalues."
        ),
        [figures.turned(lesson), *aside],
        [kit.Formula(r"W^{\mathrm{T}}C\,W = \mathrm{diag}(\lambda_i)", [line])],
    )


def _turned_line(name: str, R: Floats, C: Floats, turned: Floats) -> Worked:
    return worked("", named(f"{name}ᵀ", R.T) @ named("C", C) @ named(name, R), equals=turned)


def scree(lesson: State) -> kit.Page:
    variances, shares, share = lesson.variances, lesson.shares, lesson.kept_share()
    lines = [worked("λ₁ / tr C", fraction(variances[0], variances.sum()), equals=shares[0])]
    if lesson.kept > 1:
        ratio = fraction(total_over(number, variances[: lesson.kept]), variances.sum())
        lines.append(worked("", ratio, equals=named(share_text(share), share)))
        kept = lesson.embedding_figure()
    else:
        dial = replace(lesson.centred_dial(), centred=lesson.turned)
        kept = figures.turned(lesson, [dial.drops(lesson.turned * (1, 0), kit.ALARM)])
    return kit.Page(
        _("How many axes to keep?"),
        _(
            "Each eigenvalue is its axis's part of the total variance. Keeping {kept} of the "
            "{count} axes keeps {share} of it.",
            kept=lesson.kept,
            count=len(shares),
            share=share_text(share),
        ),
        [figures.scree(lesson), kept],
        [kit.Formula(r"\sum_{j \le d'} \lambda_j \,/\, \sum_j \lambda_j", lines, "10.18")],
        values={"explained_variance_ratio": shares},
    )


def project(lesson: State) -> kit.Page:
    return projection_page(lesson, lesson.model.components_.T, r"z = W^{\mathrm{T}}x")


def rebuild(lesson: State) -> kit.Page:
    model, Z, is_scaled = lesson.model, lesson.embedding, lesson.model.standardize
    row: list[kit.Working] = [
        kit.for_row(lesson.samples.row_label(0)),
        ["x =", given(lesson.samples.X[0])],
        stated("x̂", model.inverse_transform(Z[:1])[0]),
    ]
    row_latex = r"\hat{x} = \mu + \sigma \odot W z" if is_scaled else r"\hat{x} = \mu + W z"
    dropped = total_over(number, lesson.variances[lesson.kept :])
    error = worked("", (len(Z) - 1) * dropped, equals=lesson.squared_error())
    error_latex = r"\sum_i \|\hat{x}_i - x_i\|^2 = (m-1)\sum_{j>d'} \lambda_j"
    return kit.Page(
        _("Rebuild the rows"),
        _(
            "Going back, each row gets only its part along the kept axes. No other choice of "
            "this many axes leaves a smaller squared error."
        ),
        [_rebuilt_figure(lesson)],
        [kit.Formula(row_latex, row), kit.Formula(error_latex, [error], "10.14, 10.15")],
        notes=[_("The error is measured in standardised units.")] if is_scaled else [],
        values={"squared_error": lesson.squared_error()},
    )


def _rebuilt_figure(lesson: State) -> kit.Figure:
    canvas, dial, points = lesson.canvas, lesson.dial(), lesson.canvas.points()
    if canvas.picture is not None:
        return many_columns.rebuilt_pictures(lesson)
    xy = lesson.embedding @ lesson.model.components_[:, canvas.shown]
    marks = [
        replace(dial.drops(xy, kit.ALARM), legend=_("what is lost")),
        replace(points, key="originals", opacity=0.35),
        replace(points, xy=dial.place(xy), movable=False),
    ]
    return canvas.figure(marks, equal=True)


def result(lesson: State) -> kit.Page:
    lines = [
        stated(kit.indexed("w", axis), w) for axis, w in enumerate(lesson.model.components_[:2])
    ]
    toggle = kit.Offer(Text("Standardise the columns"), (STANDARDIZE.to(True),))
    if lesson.model.standardize:
        toggle = kit.Offer(Text("Use the columns' own units"), (STANDARDIZE.to(False),))
    shown = [lesson.embedding_figure()]
    if lesson.is_planar:
        shown = lesson.arranged(figures.with_axes(lesson), *shown)
    return kit.Page(
        _("The principal components"),
        _(
            "Each row had {count} numbers and now has {kept}, with {share} of the variance kept.",
            count=len(lesson.C),
            kept=lesson.kept,
            share=share_text(lesson.kept_share()),
        ),
        shown,
        [kit.Formula("", lines)],
        notes=_warnings(lesson),
        offers=[toggle, lesson.passing_on()],
        values=lesson.result(),
    )


def _warnings(lesson: State) -> list[str]:
    notes, shares = [], np.diag(lesson.C) / np.trace(lesson.C)
    if shares.max() > DOMINANT and not lesson.model.standardize:
        notes.append(
            _(
                "“{name}” alone has {share} of the variance, so w₁ is little more than that "
                "column. If its unit is the reason, standardise.",
                name=lesson.samples.names[shares.argmax()],
                share=share_text(shares.max()),
            )
        )
    if len(lesson.canvas.class_legend()) > 1:
        notes.append(_("PCA never sees the classes, so what parts them may be what it drops."))
    return notes
