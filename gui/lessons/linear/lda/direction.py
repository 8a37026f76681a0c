"""The pages of the LDA lesson that look for the best direction."""

import math
from dataclasses import replace

import numpy as np

from gui.lessons.linear.lda.settings import ANGLE
from gui.lessons.linear.lda.stage import Stage
from gui.page.color import FOCUS
from gui.page.marks import Arrow, Point
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import _


class DirectionPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson = stage, stage.lesson

    def question(self) -> Page:
        stage = self.stage
        angle = self.lesson.settings[ANGLE] or 0
        projection = stage.turned(angle)
        canvas = stage.canvas([*stage.with_feet(projection), stage.handle(projection)])
        return Page(
            _("Which line separates them best?"),
            _(
                "Dropping every point onto a line leaves one number for each. Turn w: the score J "
                "is high where the classes land far apart and each stays tight."
            ),
            stage.figures(projection, canvas, swept=angle),
            [stage.first_row(projection)],
            values={"w": projection.w},
        )

    def sweep(self, angle: int) -> Page:
        stage = self.stage
        projection = stage.turned(angle)
        caption = _(
            "J divides the squared gap between the projected means by the projected "
            "scatter. Larger is better."
        )
        if angle == 180:
            caption = _(
                "Half a turn gives the same line as at 0°, and the same J: w and −w are "
                "equally good."
            )
        return Page(
            _("Try w at {angle}°", angle=angle),
            caption,
            stage.figures(projection, stage.canvas(stage.with_feet(projection)), swept=angle),
            [
                Formula("", [f"w = {self.lesson.digits.vector(projection.w)}"]),
                stage.criterion_formula(projection),
            ],
            values={"w": projection.w, "J": stage.criterion(projection)},
        )

    def peak(self) -> Page:
        stage, digits, projection = self.stage, self.lesson.digits, self.stage.optimum()
        mu0, mu1 = (Point.of(stage.mean_on_canvas(label)) for label in (0, 1))
        gap = Arrow("gap", mu1, mu0, color=FOCUS, width=2.5)
        marks = [*stage.ellipses(), projection.axis_line(), self.lesson.canvas.points(), gap]
        lines: list[Working] = [
            ["λ = J =", Result(digits(stage.best.J))],
            [
                f"{digits(stage.best.J)} ×",
                digits.column(stage.means.mu0 - stage.means.mu1),
                "=",
                digits.column(stage.Sb @ projection.w),
            ],
        ]
        return Page(
            _("At the peak of J"),
            _(
                "Only w's direction matters, so fix the denominator at 1. At the peak, Sw·w must "
                "then point along Sb·w, and that always points along the gap between the means."
            ),
            stage.figures(projection, stage.canvas(marks)),
            [
                Formula(
                    r"\min_w {-}w^{\mathrm{T}}S_b\,w, \quad w^{\mathrm{T}}S_w\,w = 1", [], "3.36"
                ),
                Formula(r"S_b\,w = \lambda\,S_w\,w", lines[:1], "3.37"),
                Formula(r"S_b\,w = \lambda\,(\mu_0 - \mu_1)", lines[1:], "3.38"),
            ],
            values={"lambda": stage.best.J},
        )

    def solution(self) -> Page:
        stage, best, digits = self.stage, self.stage.best, self.lesson.digits
        caption, formula = self._how_solved()
        lines: list[Working] = [*formula.lines, ["w =", Result(digits.vector(best.w))]]
        unit = _(
            "Every nonzero multiple of w gives the same line. At length 1 it is {w}.",
            w=digits.vector(best.w / np.linalg.norm(best.w)),
        )
        projection = stage.chosen()
        marks = [*stage.direction_marks(projection), self.lesson.canvas.points()]
        page = Page(
            _("The best direction"),
            caption,
            stage.figures(projection, stage.canvas([*marks, stage.handle(projection)])),
            [replace(formula, lines=lines)],
            values={"w": best.w, "J": best.J},
            notes=[unit],
        )
        return stage.by_hand(page)

    def _how_solved(self) -> tuple[str, Formula]:
        best, digits, Sw = self.stage.best, self.lesson.digits, self.stage.within.Sw
        gap = digits.column(self.stage.means.mu0 - self.stage.means.mu1)
        lines: list[Working] = [[digits.matrix(Sw), "w =", gap]]
        if math.isinf(best.J):
            caption = _(
                "Sw has no inverse: in some direction neither class spreads at all. The means "
                "differ there, so that direction separates perfectly and J is infinite."
            )
            return caption, Formula(r"S_w\,w = 0", [[digits.matrix(Sw), "w = 0"]])
        if best.rank < len(best.w):
            caption = _(
                "Sw has no inverse: its rank is only {rank}, since a column is constant or follows "
                "from others. A pseudo-inverse picks one of the equally good w.",
                rank=best.rank,
            )
            return caption, Formula(r"S_w\,w = \mu_0 - \mu_1", lines)
        caption = _(
            "No search is needed: J peaks where w is the gap between the means, corrected for the "
            "way the classes spread."
        )
        if len(Sw) == 2:  # as large as anybody inverts by hand
            inverse = digits.matrix(np.linalg.inv(Sw).astype(np.float64))
            lines = [["Sw =", digits.matrix(Sw)], ["w =", inverse, gap]]
        return caption, Formula(r"w = S_w^{-1}(\mu_0 - \mu_1)", lines, "3.39")
