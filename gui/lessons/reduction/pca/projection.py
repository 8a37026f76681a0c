"""The later pages of the PCA lesson: turning the cloud, dropping axes, and rebuilding the rows."""

from dataclasses import replace

import numpy as np

from algorithms.algebra.plane import angle_of, heading
from gui.kit.dial import Reading
from gui.kit.lines import for_row
from gui.kit.phrases import first_and_last
from gui.lessons.reduction.pca.pictures import loadings, rebuilt_pictures
from gui.lessons.reduction.pca.settings import STANDARDIZE
from gui.lessons.reduction.pca.stage import Stage
from gui.lessons.reduction.shared.projecting import share_text
from gui.page.color import ALARM, MODEL
from gui.page.marks import Mark
from gui.page.numbers import subscript, summed
from gui.page.page import Formula, Offer, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Text, _

MOST_LISTED = 6
DOMINANT = 0.9  # of the total variance, in one column


class ProjectionPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

    def turning(self, share: float) -> Page:
        """Part of the way round, in two dimensions."""
        stage, digits = self.stage, self.lesson.digits
        directions = stage.axes.W[stage.shown]
        angle = share * angle_of(directions[:, 0])
        turn = heading(np.array([angle, angle + 90]))
        C = turn.T @ stage.plane_covariance @ turn
        moving = stage.centred_figure(
            [stage.outline(C)], stage.arrows(turn.T @ directions), stage.X[:, stage.shown] @ turn
        )
        x, y = (replace(axis, label="") for axis in (moving.x, moving.y))
        return Page(
            _("Turn the cloud"),
            _("Watch the covariance of the two coordinates: it is zero once w₁ lies level."),
            self.lesson.arranged(
                stage.canvas_with_axes(),
                replace(moving, title=_("Turned by {angle}°", angle=f"{abs(angle):.0f}"), x=x, y=y),
                stage.variance_figure([Reading("now", angle, digits(C[0, 0]))]),
            ),
            [
                Formula(
                    r"R^{\mathrm{T}}C\,R",
                    [["R =", digits.matrix(turn)], ["RᵀCR =", digits.matrix(C)]],
                )
            ],
            values={"angle": angle},
        )

    def rotate(self) -> Page:
        stage = self.stage
        diagonal = self.lesson.digits.matrix(np.diag(stage.axes.variances))
        peak = Reading("now", angle_of(stage.axes.W[stage.shown, 0]), "λ₁", MODEL)
        third = stage.variance_figure([peak]) if self.lesson.is_planar else loadings(stage)
        return Page(
            _("The eigenvectors become the axes"),
            _(
                "W is a rotation, so it loses nothing. The new coordinates are uncorrelated, and "
                "their variances are the eigenvalues."
            ),
            self.lesson.arranged(stage.canvas_with_axes(), stage.turned_figure(), third),
            [Formula(r"W^{\mathrm{T}}C\,W = \mathrm{diag}(\lambda_i)", [["WᵀCW =", diagonal]])],
        )

    def scree(self) -> Page:
        stage, digits = self.stage, self.lesson.digits
        figure = stage.turned_figure()
        if stage.kept == 1:
            level = np.column_stack([stage.turned[:, 0], np.zeros(len(stage.X))])
            drops = replace(stage.about_origin(), centred=stage.turned).drops(level, ALARM)
            figure = replace(figure, marks=[drops, *figure.marks])
        else:
            figure = stage.embedding_figure()
        totals = np.cumsum(stage.shares)
        rows = [
            TableRow(
                [
                    f"w{subscript(j + 1)}",
                    digits(value),
                    share_text(stage.shares[j]),
                    share_text(totals[j]),
                ],
                current=j < stage.kept,
            )
            for j, value in enumerate(stage.axes.variances)
            if j < MOST_LISTED or j == stage.kept - 1
        ]
        return Page(
            _("How many axes to keep?"),
            _(
                "Each eigenvalue is its axis's part of the total variance. Keeping {kept} of the "
                "{count} axes keeps {share} of it.",
                kept=stage.kept,
                count=len(stage.C),
                share=share_text(stage.kept_share),
            ),
            self.lesson.arranged(stage.canvas_with_axes(), figure, stage.scree()),
            [self._kept_share()],
            Table([_("axis"), "λ", _("share"), _("cumulative")], rows),
            values={"explained_variance_ratio": stage.shares},
        )

    def project(self) -> Page:
        stage, Z = self.stage, self.stage.model.embedding_
        lines = self.lesson.projection_lines(stage.X[0], stage.model.components_)
        under: list[Mark] = []
        if self.lesson.is_planar and stage.kept == 1:
            under = stage.on_canvas().shadows(stage.axes.W[stage.shown, 0], MODEL)
        row = self.lesson.first_row(Z)
        canvas = stage.canvas(under, [self.lesson.first_row(self.lesson.canvas.xy)])
        return Page(
            _("Project onto the kept axes"),
            _("Each new coordinate is the centred row's inner product with one kept axis."),
            self.lesson.arranged(canvas, stage.embedding_figure([row]), stage.scree()),
            [Formula(r"z = W^{\mathrm{T}}x", lines)],
            values={"embedding": Z},
        )

    def rebuild(self) -> Page:
        stage, digits, canvas = self.stage, self.lesson.digits, self.lesson.canvas
        Z, components = stage.model.embedding_, stage.model.components_
        rebuilt, dial = Z @ components[:, stage.shown], stage.on_canvas()
        points = canvas.points()
        marks = [
            dial.drops(rebuilt, ALARM),
            replace(points, key="originals", opacity=0.35),
            replace(points, xy=dial.place(rebuilt), labels=(), movable=False),
        ]
        moving = stage.centred_figure([stage.about_origin().drops(rebuilt, ALARM)], xy=rebuilt)
        row: list[Working] = [
            for_row(self.samples.row_label(0)),
            f"x = {digits.vector(self.samples.X[0])}",
            ["x̂ =", Result(digits.vector(stage.model.inverse_transform(Z[:1])[0]))],
        ]
        dropped = summed(first_and_last(stage.axes.variances[stage.kept :], digits), 3) or "0"
        error: Working = [f"{len(Z) - 1} × ({dropped}) =", Result(digits(stage.squared_error))]
        scaled = stage.model.standardize
        moving = replace(moving, title=_("Rebuilt, about the mean"))
        if canvas.picture is None:
            figures = self.lesson.arranged(canvas.figure(marks, equal=True), moving, stage.scree())
        else:
            figures = self.lesson.stacked(rebuilt_pictures(stage), moving, stage.scree())
        return Page(
            _("Rebuild the rows"),
            _(
                "Going back, each row gets only its part along the kept axes. No other choice of "
                "this many axes leaves a smaller squared error."
            ),
            figures,
            [
                Formula(
                    r"\hat{x} = \mu + \sigma \odot W z" if scaled else r"\hat{x} = \mu + W z", row
                ),
                Formula(
                    r"\sum_i \|\hat{x}_i - x_i\|^2 = (m-1)\sum_{j>d'} \lambda_j",
                    [error],
                    "10.14, 10.15",
                ),
            ],
            notes=[_("The error is measured in standardised units.")] if scaled else [],
            values={"squared_error": stage.squared_error},
        )

    def result(self) -> Page:
        stage, digits = self.stage, self.lesson.digits
        lines: list[Working] = [
            [f"w{subscript(number)} =", Result(digits.vector(w))]
            for number, w in enumerate(stage.model.components_[:2], 1)
        ]
        toggle = Offer(Text("Standardise the columns"), (STANDARDIZE.to(True),))
        if stage.model.standardize:
            toggle = Offer(Text("Use the columns' own units"), (STANDARDIZE.to(False),))
        return Page(
            _("The principal components"),
            _(
                "Each row had {count} numbers and now has {kept}, with {share} of the "
                "variance kept.",
                count=len(stage.C),
                kept=stage.kept,
                share=share_text(stage.kept_share),
            ),
            self.lesson.arranged(stage.canvas_with_axes(), stage.embedding_figure(), stage.scree()),
            [Formula("", lines), self._kept_share()],
            notes=self._warnings(),
            offers=[toggle, self.lesson.passing_on()],
            values=self.lesson.result(),
        )

    def _warnings(self) -> list[str]:
        notes, shares = [], np.diag(self.stage.C) / np.trace(self.stage.C)
        if shares.max() > DOMINANT and not self.stage.model.standardize:
            notes.append(
                _(
                    "“{name}” alone has {share} of the variance, so w₁ is little more than that "
                    "column. If its unit is the reason, standardise.",
                    name=self.samples.names[shares.argmax()],
                    share=share_text(shares.max()),
                )
            )
        if len(self.lesson.canvas.class_legend()) > 1:
            notes.append(_("PCA never sees the classes, so what parts them may be what it drops."))
        return notes

    def _kept_share(self) -> Formula:
        stage, digits, variances = self.stage, self.lesson.digits, self.stage.axes.variances
        kept = summed(first_and_last(variances[: stage.kept], digits), 3)
        line: Working = [
            Fraction(kept, digits(variances.sum())),
            "=",
            Result(share_text(stage.kept_share)),
        ]
        return Formula(r"\sum_{j \le d'} \lambda_j \,/\, \sum_j \lambda_j", [line], "10.18")
